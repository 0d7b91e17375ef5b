"""Which fields of one entry a file would change, and which of those changes would overwrite someone's work."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from dclex_gui.formats.lexicon_rows import Values
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import Override
from dclex_gui.lexicon.distributions import mixture
from dclex_gui.lexicon.senses import Hierarchy, is_under

# They describe where our own entry came from, which another list cannot contradict.
_PROVENANCE = ("source", "attested")
_NUMBER = re.compile(r"[+-]?[0-9]{1,40}(\.[0-9]{1,40})?([eE][+-]?[0-9]{1,3})?%?")
_DATE = re.compile(r"\d{1,4}[-/:]\d{1,4}([-/:]\d{1,4})?")
_CONTROL = re.compile("[\0-\x08\x0b-\x1f]")


@dataclass(frozen=True, slots=True)
class Difference:
    field: str
    base: Any
    ours: Any
    theirs: Any
    conflict: bool


def differences(base: Values | None, ours: Values, theirs: Values, fields: Collection[str]) -> list[Difference]:
    """Without a `base` there is no telling who changed what, so the file may only fill in blanks."""
    found = []
    for name in {**theirs, **ours}:
        mine, new = ours.get(name), theirs.get(name)
        if name not in fields or _same(mine, new):
            continue
        if isinstance(mine, Override) and isinstance(new, Override):
            new = replace(
                new, **{key: getattr(mine, key) for key in ("note", "author", "time") if f"{name}_{key}" not in fields}
            )
            if new == mine:
                continue
        if base is None:
            if not _says_no_more(name, ours, theirs):
                found.append(Difference(name, None, mine, new, conflict=mine is not None))
        elif not _same(base.get(name), new):
            conflict = mine != base.get(name) or isinstance(mine, Override) or _made_a_date(mine, new)
            found.append(Difference(name, base.get(name), mine, new, conflict))
    return found


def renamed(values: Values, hierarchy: Hierarchy) -> dict[str, Any]:
    """`values` under the names that their senses have now, since a rename is no edit of the entry."""

    def path(sense: str) -> str:
        return hierarchy.resolve(sense) or sense

    current = dict(values)
    for name, value in values.items():
        if name == "sense":
            current[name] = path(value)
        elif name == "further_senses":
            current[name] = tuple(dict.fromkeys(map(path, value)))
        elif isinstance(value, Override) and not all(sense in hierarchy for sense in value.weights):
            weights = mixture(({path(sense): 1}, weight) for sense, weight in value.weights.items())
            current[name] = replace(value, weights=weights)
    return current


def _same(old: Any, new: Any) -> bool:
    """Spreadsheet programs change line ends, and when they open a CSV they respell 007, 1.50, true and long numbers."""
    if isinstance(old, tuple) and isinstance(new, tuple):
        return len(old) == len(new) and all(map(_same, old, new))
    if isinstance(old, str) and isinstance(new, str) and old != new:
        if _NUMBER.fullmatch(old) and _NUMBER.fullmatch(new):
            return _respelt(old, new)
        lines = re.sub("\r\n?", "\n", old)
        return new in (lines, _CONTROL.sub("", lines)) or (new in ("TRUE", "FALSE") and old.upper() == new)
    return bool(old == new)


def _respelt(old: str, new: str) -> bool:
    """Whether `new` is the number `old` as a spreadsheet shows it. Nobody's edit of 7 to 007 is."""
    if "%" in old + new:
        return old[-1] == new[-1] and float(old[:-1]) == float(new[:-1])
    if "E" in new:
        digits = len(new.partition("E")[0].partition(".")[2])
        return float(f"{float(old):.{digits}E}") == float(new)
    return new == f"{float(old):.15g}"


def _made_a_date(old: Any, new: Any) -> bool:
    """Whether a spreadsheet may have turned 1/2 into 2-Jan, which nobody can tell from an edit."""
    return isinstance(old, str) and isinstance(new, str) and bool(_DATE.fullmatch(old) and re.search(r"\d", new))


def _says_no_more(name: str, ours: Values, theirs: Values) -> bool:
    mine, new = ours.get(name), theirs.get(name)
    if new is None or (name in _PROVENANCE and mine is not None):
        return True
    if name == "connective":
        return connective_of(new, theirs["language"]) == connective_of(ours[name], ours["language"])
    if name == "sense":
        return mine is not None and is_under(mine, new)
    if name == "further_senses":
        return all(any(is_under(one, sense) for one in (ours.get("sense", ""), *(mine or ()))) for sense in new)
    return False
