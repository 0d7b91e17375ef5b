"""One entry as the cells of a row, and back."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from dclex_gui.errors import DclexError
from dclex_gui.formats.lexicon_columns import OVERRIDE_DETAILS, OVERRIDE_FIELDS, word_for
from dclex_gui.formats.lexicon_rows import AS_WRITTEN, OWN, Row, Stamp, values_of
from dclex_gui.formats.sense_names import SenseNames
from dclex_gui.languages import language_code, new_entry
from dclex_gui.lexicon.connectives import Direction, Entry, Override, Status
from dclex_gui.lexicon.distributions import normalised

Complain = Callable[[str, str], None]
"""Called with a field and what is wrong with its cell."""

_TEXTS = ("word_class", "gloss", "notes", "source", "carried")
_WORDS: dict[str, dict[str, Any]] = {
    "direction": {one: one for one in Direction},
    "status": {one: one for one in Status},
    "attested": {"yes": True, "no": False},
}
_language_code = lru_cache(language_code)
_WEIGHTED = re.compile(r"(.*?\S)\s*[=:：\s]\s*(\d*[.,]?\d+(?:e-?\d+)?)\s*[%％]?")


def cells_of(entry: Entry, overrides: Iterable[Override]) -> dict[str, str]:
    """By column name; a user's own are marked with `OWN`."""
    cells = {"id": entry.id, "status": str(entry.status)}
    for name, value in values_of(entry, overrides).items():
        cells[name] = as_text(value)
        if isinstance(value, Override):
            cells |= {f"{name}_{detail}": getattr(value, detail) for detail in OVERRIDE_DETAILS}
    return cells


def as_text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case tuple():
            return "; ".join(value)
        case Override(weights=weights):
            return "; ".join(sense if weight == 1 else f"{sense}={weight}" for sense, weight in weights.items())
        case _:
            return str(value)


def row_of(cells: Mapping[str, str], place: str, stamp: Stamp | None, names: SenseNames, complain: Complain) -> Row:
    """A cell that cannot be read is complained of and left out. Without a connective, raises `DclexError`."""
    fields = set(cells)
    read: dict[str, Any] = {name: cells[name] for name in _TEXTS if name in cells}
    read["columns"] = {name.removeprefix(OWN): text for name, text in cells.items() if name.startswith(OWN) and text}
    if "pinned" in cells:
        read["pinned"] = tuple(filter(None, map(str.strip, cells["pinned"].split(";"))))
    for name, words in _WORDS.items():
        if name in cells and (cell := cells[name].strip()):
            if word_for(cell) in words:
                read[name] = words[word_for(cell)]
            else:
                complain(name, f"“{cell}” is none of {', '.join(words)}, and was left out")
                fields.remove(name)

    senses: dict[str, tuple[str, ...]] = {}
    for name in ("sense", "further_senses"):
        senses[name], unknown = names.paths(cells.get(name, ""))
        if unknown:
            read["columns"][AS_WRITTEN] = "; ".join(filter(None, [read["columns"].get(AS_WRITTEN), *unknown]))
            fields = (fields - {name}) | {OWN + AS_WRITTEN}
            if not names.chosen.issuperset(unknown):
                complain(name, f"“{unknown[0]}” is not a known sense, and was put in the column “{AS_WRITTEN}”")
    read["sense"], more = next(iter(senses["sense"]), None), senses["sense"][1:]
    read["further_senses"] = senses["further_senses"]
    if more:
        read["further_senses"] = tuple(dict.fromkeys(more + senses["further_senses"]))
        fields.add("further_senses")
    if cells.get("id"):
        read["id"] = cells["id"]
    entry = new_entry(cells["connective"], _language_code(cells["language"]), **read)

    overrides = []
    for name, position in OVERRIDE_FIELDS.items():
        if name in cells and cells[name].strip():
            try:
                details = [cells.get(f"{name}_{detail}", "") for detail in OVERRIDE_DETAILS]
                overrides.append(Override(entry.id, position, _weights(cells[name], names), *details))
            except DclexError as error:
                complain(name, f"{error}, so the override was left out")
                fields.remove(name)
    return Row(entry, tuple(overrides), place, frozenset(fields), stamp)


def _weights(cell: str, names: SenseNames) -> dict[str, float]:
    weights: dict[str, float] = {}
    given = set()
    for item in filter(None, map(str.strip, re.split(r"[;；\n]|,\s|，", cell))):
        weighted = None if names.knows(item) or len(item) > 300 else _WEIGHTED.fullmatch(item)
        given.add(weighted is not None)
        for name in names.split(weighted[1] if weighted else item):
            if (path := names.path(name)) is None:
                raise DclexError(f"“{name}” is not a known sense")
            weights[path] = float(weighted[2].replace(",", ".")) if weighted else 1.0
    total = sum(weights.values())
    if len(given) > 1 or not 0 < total < math.inf:
        raise DclexError(f"“{cell}” needs a weight above zero for each sense, or for none")
    return weights if math.isclose(total, 1) else normalised(weights)
