"""Reading the sense names that people and other lexicons write."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache

import msgspec

from dclex_gui.formats.tables import header_key
from dclex_gui.lexicon.connectives import tidy_form
from dclex_gui.lexicon.senses import Hierarchy, Sense, at_level, name_of, parent_of, shipped_hierarchy
from dclex_gui.shipped import data_rows

_LISTED = re.compile(r"[;；\r\n]")
_LOOSELY_LISTED = re.compile(r"[,，、/／|&]|\+(?!\s*(?:belief|speech))|\s(?:or|and)\s|或", re.IGNORECASE)
BLANK = re.compile(r"(?i)|[-–—_]+|n/?a|nan|null|none|#n/a")
"""What people and programs write in a cell that has no value."""
_BRACKETS = re.compile(r"[()（）]")


class SenseNames:
    """Reads cells against a hierarchy, and remembers what each name was taken for."""

    def __init__(self, hierarchy: Hierarchy, chosen: Mapping[str, str | None], own: Hierarchy | None = None) -> None:
        self._hierarchy = hierarchy
        self._own = own
        self._resolved: dict[str, str | None] = {}
        self._split: dict[str, list[str]] = {}
        self._paths: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {}
        self.read = dict(chosen)
        self.chosen = frozenset(chosen)

    def split(self, cell: str) -> list[str]:
        """The names in a cell. A name that is known as a whole, such as `Temporal/Causal`, is not split."""
        if cell not in self._split:
            self._split[cell] = self._names_in(cell)
        return self._split[cell]

    def _names_in(self, cell: str) -> list[str]:
        if BLANK.fullmatch(cell.strip()):
            return []
        if self.knows(cell):
            return [cell.strip()]
        names: list[str] = []
        for item in _LISTED.split(cell):
            for name in [item] if self.knows(item) else _LOOSELY_LISTED.split(item):
                words = name.split()
                names += words if not self.knows(name) and all(map(self.knows, words)) else [name.strip()]
        return [name for name in names if any(char.isalnum() for char in name)]

    def knows(self, name: str) -> bool:
        path = self._resolve(name.strip())
        return path is not None and (path in self._hierarchy or (self._own is not None and path in self._own))

    def path(self, name: str) -> str | None:
        if name not in self.read:
            self.read[name] = self._resolve(name)
        return self.read[name]

    def paths(self, cell: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The senses that a cell names, and its names that are none."""
        if cell not in self._paths:
            paths = {written: self.path(written) for written in self.split(cell)}
            unknown = tuple(written for written, path in paths.items() if path is None)
            self._paths[cell] = tuple(dict.fromkeys(filter(None, paths.values()))), unknown
        return self._paths[cell]

    def adopt_if_foreign(self, cells: Iterable[str]) -> bool:
        """Where most names are unknown they are a scheme of the user's own, not slips: take them as new senses."""
        names = dict.fromkeys(name for cell in dict.fromkeys(cells) for name in self.split(cell))
        unknown = [name for name in names if self._resolve(name) is None]
        if len(unknown) < 2 or 2 * len(unknown) <= len(names):
            return False
        spelt: dict[str, str] = {}
        for name in unknown:
            self.read.setdefault(name, spelt.setdefault(header_key(name), as_new_sense(name)))
        return True

    def _resolve(self, name: str) -> str | None:
        if name not in self._resolved:
            self._resolved[name] = self._interpret(name) if len(name) <= 300 else None
        return self._resolved[name]

    def _interpret(self, name: str) -> str | None:
        found = self._hierarchy.resolve(name) or self._hierarchy.resolve(unicodedata.normalize("NFKC", name))
        if found in self._hierarchy:
            return found
        if self._own is not None and name in self._own:
            return name
        # A name may be given twice, as in 轉折 (Comparison).
        halves = [self._hierarchy.resolve(half) for half in _BRACKETS.split(tidy_form(name))]
        bare = self._hierarchy.resolve(_trimmings().sub("", name))
        return next((path for path in (*halves, bare) if path in self._hierarchy), found)


def as_new_sense(name: str) -> str:
    return ".".join(filter(None, map(str.strip, re.split("[.:：]", tidy_form(name)))))


@cache
def dialect_sense(name: str, scheme: str, hierarchy: Hierarchy) -> str | None:
    """The path for a DiMLex relation. `scheme` is `pdtb2`, `pdtb3` or `sdrt`."""
    if name in hierarchy:
        return name
    if (mapped := _other_schemes().get((scheme, header_key(name)))) is not None:
        return (hierarchy.resolve(mapped) or as_new_sense(name)) if mapped else None
    name = name.partition("(")[0] or name
    path = hierarchy.resolve(name)
    if path in hierarchy:
        return path
    # PDTB-2 files some senses under other parents, and dialects shorten the upper levels.
    last = hierarchy.resolve(re.split(r"[.:_]|-(?=arg\d)", name)[-1])
    if last in hierarchy and (path is None or at_level(str(last), 1) == at_level(path, 1)):
        return last
    spellings = {header_key(one): one for one in hierarchy.paths}
    if slip := difflib.get_close_matches(header_key(name), spellings, n=1, cutoff=0.9):
        return spellings[slip[0]]
    # A lone child would take over all of its parent's evidence.
    parent = path and parent_of(path)
    if path and parent:
        path = f"{parent}.{name_of(path).capitalize()}"
    return parent if parent in hierarchy.leaves else path or as_new_sense(name) or None


def packed_hierarchy(hierarchy: Hierarchy) -> str:
    """For formats with no room for a sheet of senses. A sense that is as shipped is given by its path alone."""
    shipped = shipped_hierarchy()
    if hierarchy == shipped:
        return ""
    return msgspec.json.encode([one.path if one in shipped.senses else one for one in hierarchy]).decode()


def unpacked_hierarchy(text: str) -> Hierarchy | None:
    try:
        items = msgspec.json.decode(text, type=list[str | Sense])
        return hierarchy_of([shipped_hierarchy()[one] if isinstance(one, str) else one for one in items])
    except (msgspec.DecodeError, KeyError):
        return None


def hierarchy_of(senses: Iterable[Sense]) -> Hierarchy | None:
    """A sound hierarchy from a list that someone may have sorted or cut."""
    by_path = {sense.path: sense for sense in senses if all(sense.path.split("."))}
    paths = Hierarchy(()).including(by_path)
    return Hierarchy(tuple(by_path.get(sense.path, sense) for sense in paths)) if by_path else None


@cache
def _trimmings() -> re.Pattern[str]:
    """The numbering and the general word in `2. 轉折複句` or `Temporal connectives`."""
    words = "|".join(row["suffix"] for row in data_rows("senses", "suffixes.tsv"))
    return re.compile(rf"(?i)^\s*(?:\d+[\W_]*|[一二三四五六七八九十]+[、.]|[a-z]{{1,3}}[.)] )|\s*(?:{words})\s*$")


@cache
def _other_schemes() -> dict[tuple[str, str], str]:
    return {(row["scheme"], header_key(row["name"])): row["sense"] for row in data_rows("senses", "other-schemes.tsv")}
