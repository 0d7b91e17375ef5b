"""The classes that an experiment tells apart, and Miltsakaki et al.'s notation for them: `({T,T/C},C)`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from dclex_gui.errors import DclexError
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.senses import Hierarchy, at_level, is_under, level_of, name_of, shipped_hierarchy

Reading = tuple[str, ...]
"""What a label says: one sense, or two at once."""

_GROUP = r"\{[^{}]*\}|[^{},]+"


@dataclass(frozen=True)
class Classes:
    """Each class is a group of readings, and takes in all that lies under them."""

    hierarchy: Hierarchy
    groups: tuple[tuple[Reading, ...], ...]
    names: tuple[str, ...]
    level: int | None = None
    """Given when the classes are simply a level of the hierarchy. Either of a label's two senses then counts."""

    def __len__(self) -> int:
        return len(self.groups)

    def of(self, senses: Iterable[str]) -> tuple[int, ...]:
        """The classes that are right for a label, its own first. None of them if the experiment leaves it out."""
        reading = reading_of(self.hierarchy, senses)
        if len(reading) > 1 and (both := self._holding(reading)) is not None:
            return (both,)
        each = tuple(dict.fromkeys(self._holding((sense,)) for sense in reading))
        if self.level is None and len(each) > 1:
            return ()
        return tuple(number for number in each if number is not None)

    def meant_by(self, sense: str) -> tuple[int, ...]:
        """The class of an assigned sense, or where the classes are finer, those under it."""
        return self.of([sense]) or tuple(
            dict.fromkeys(number for reading, number in self._members if all(is_under(one, sense) for one in reading))
        )

    def assigned(self, lexicon: Lexicon) -> dict[Connective, tuple[int, ...]]:
        meant = {sense: self.meant_by(sense) for sense in {entry.sense for entry in lexicon.entries} if sense}
        return {entry.connective: meant[entry.sense] for entry in lexicon.entries if entry.sense}

    def _holding(self, reading: Reading) -> int | None:
        for member, number in self._members:
            orders = (reading, reading[::-1]) if len(member) == len(reading) else ()
            if any(all(map(is_under, order, member)) for order in orders):
                return number
        return None

    @cached_property
    def _members(self) -> list[tuple[Reading, int]]:
        """The finest first, so that `(Comparison, Concession)` sets concession against the rest of comparison."""
        members = [(reading, number) for number, group in enumerate(self.groups) for reading in group]
        return sorted(members, key=lambda member: -sum(map(level_of, member[0])))


def reading_of(hierarchy: Hierarchy, senses: Iterable[str], level: int | None = None) -> Reading:
    """A label's senses under their present names. The one sense `Temporal/Causal` reads as those two."""
    paths = [half for path in filter(None, map(hierarchy.nearest, senses)) for half in hierarchy.halves(path)]
    return tuple(dict.fromkeys(at_level(path, level) if level else path for path in paths))


def level_classes(hierarchy: Hierarchy, level: int) -> Classes:
    senses = hierarchy.level(level)
    return Classes(hierarchy, tuple((hierarchy.halves(sense),) for sense in senses), senses, level)


def parse_classes(notation: str, hierarchy: Hierarchy) -> Classes:
    """Braces group senses, a slash joins the two senses of one label, and senses that are not named are left out."""
    inner = re.sub(r"^\s*\((.*)\)\s*$", r"\1", unicodedata.normalize("NFKC", notation).replace("、", ","), flags=re.S)
    items = [item.strip() for item in re.findall(_GROUP, inner) if item.strip()]
    if "".join(inner.split()) != "".join(",".join(items).split()):
        raise DclexError(f"The braces or commas in “{notation}” are out of place. Write it like ({{T,T/C}},C).")
    if len(items) < 2:
        raise DclexError(f"“{notation}” names fewer than two classes. Write it like (T,C) or ({{T,T/C}},C).")
    written = [[name.strip() for name in item.strip("{}").split(",")] for item in items]
    groups = tuple(tuple(_parse_reading(name, hierarchy) for name in names) for names in written)
    seen: set[frozenset[str]] = set()
    for reading in (reading for group in groups for reading in group):
        if frozenset(reading) in seen:
            raise DclexError(f"“{notation}” names {'/'.join(reading)} twice. A sense may be in one group only.")
        seen.add(frozenset(reading))

    def title(reading: Reading) -> str:
        finer = (other for other in seen if len(other) == len(reading) == 1 and other != frozenset(reading))
        return "/".join(reading) + (" (rest)" if any(is_under(min(other), reading[0]) for other in finer) else "")

    return Classes(hierarchy, groups, tuple(_braced(list(map(title, group))) for group in groups))


def write_notation(groups: Iterable[Sequence[Reading]], hierarchy: Hierarchy) -> str:
    """What `parse_classes` reads back as `groups`, in the shortest names that are unambiguous."""

    def short(path: str) -> str:
        return name_of(path) if hierarchy.resolve(name_of(path)) == path else path

    return f"({', '.join(_braced(['/'.join(map(short, one)) for one in group]) for group in groups)})"


def _braced(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{{{', '.join(names)}}}"


def _parse_reading(name: str, hierarchy: Hierarchy) -> Reading:
    if name in hierarchy:
        return hierarchy.halves(name)
    return tuple(dict.fromkeys(_parse_sense(half.strip(), hierarchy) for half in name.split("/")))


def _parse_sense(name: str, hierarchy: Hierarchy) -> str:
    """The hierarchy's own names come first, then the paper's abbreviations.

    In PDTB-3 `Comp` is all of Comparison. Beside `Con` and `Opp` that leaves Similarity, the paper's comparative.
    """
    papers = [sense for sense in shipped_hierarchy("miltsakaki") if sense.abbreviation.casefold() == name.casefold()]
    for spelling in (name, *(other for sense in papers for other in (sense.path, *sense.aliases))):
        if (path := hierarchy.resolve(spelling)) and path in hierarchy:
            return path
    known = ", ".join(hierarchy.children())
    raise DclexError(f"“{name}” is not a sense of this project. Its top-level senses are {known}.")
