"""Guessing where a sheet keeps its header, connectives and senses."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from dclex_gui.formats import lexicon_columns as columns
from dclex_gui.formats.lexicon_columns import IGNORED, NEXT_PART, OWN_COLUMN, SHARE, STAMP
from dclex_gui.formats.lexicon_forms import is_known_pair, known_share
from dclex_gui.formats.lexicon_rows import OWN
from dclex_gui.formats.sense_names import SenseNames
from dclex_gui.formats.tables import HEADER_ROWS, Sheet, find_header, header_key
from dclex_gui.languages import guess_language, pack_for
from dclex_gui.lexicon.connectives import Direction, Status
from dclex_gui.lexicon.senses import Hierarchy

UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")

_SAMPLE = 200
_SENTENCE = re.compile(r"[。！？]|\w[.!?]\W{0,3}$")
# A column with one of our titles but other contents, such as an id of 1, 2, 3, is the user's own.
_FITS: dict[str, Callable[[str], object]] = {
    "id": UUID.fullmatch,
    "direction": lambda cell: columns.word_for(cell) in list(Direction),
    "status": lambda cell: columns.word_for(cell) in list(Status),
    "attested": lambda cell: columns.word_for(cell) in ("yes", "no"),
}


@dataclass(frozen=True, slots=True)
class Layout:
    header: int | None
    """The index of the header row."""
    roles: tuple[str, ...]
    """What each column holds, as `lexicon_columns` names it."""
    included: bool = True
    """Whether the sheet is read. In a guess: whether it looks like a lexicon."""


def guess_layouts(sheets: Sequence[Sheet], hierarchy: Hierarchy) -> list[Layout]:
    names = SenseNames(hierarchy, {})
    layouts = [layout_at(sheet, _header_row(sheet, names), hierarchy) for sheet in sheets]
    if any(STAMP in layout.roles for layout in layouts):
        # In our own workbook, the other sheets hold evidence and senses.
        ours = [find_header(sheet, ["position", "sampled"]) is not None or is_senses(sheet) for sheet in sheets]
        return [
            replace(layout, included=STAMP in layout.roles or (layout.included and not other))
            for layout, other in zip(layouts, ours, strict=True)
        ]
    return layouts


def layout_at(sheet: Sheet, header: int | None, hierarchy: Hierarchy) -> Layout:
    """The likeliest layout that has its header in row `header`."""
    names = SenseNames(hierarchy, {})
    start = 0 if header is None else header + 1
    body = sheet.rows[start : start + _SAMPLE]
    cells = [[row[at].strip() for row in body if row[at].strip()] for at in range(len(sheet.rows[0]))]
    titles = [""] * len(cells) if header is None else sheet.rows[header]
    roles = _roles_by_title(titles, cells, names)
    titled = "connective" in roles
    free = [at for at, role in enumerate(roles) if role == OWN_COLUMN and cells[at]]
    if STAMP in roles:
        return Layout(header, tuple(roles), titled)
    known = {at: known_share(cells[at]) for at in free[:20]} if not titled else {}
    if not titled and (wordy := [at for at in known if any(char.isalpha() for char in "".join(cells[at]))]):
        # Words such as 結果 and 同時 are both connectives and senses.
        fit = {at: known[at] - _sense_share(cells[at], names) / 2 for at in wordy}
        first = next((at for at in wordy if fit[at] >= 0.3), max(wordy, key=fit.__getitem__))
        roles[first] = "connective"
    if "sense" not in roles and SHARE not in roles:
        senses = (at for at in free if roles[at] == OWN_COLUMN and _sense_share(cells[at], names) > 0.5)
        if (at_sense := next(senses, None)) is not None:
            roles[at_sense] = "sense"
    if titled and (second := roles.index("connective") + 1) in free and roles[second] == OWN_COLUMN:
        pairs = [row[second - 1 : second + 1] for row in body if row[second - 1].strip() and row[second].strip()]
        if 2 * sum(map(is_known_pair, pairs)) >= max(len(pairs), 1):
            roles[second] = NEXT_PART
    if titled or "connective" not in roles:
        return Layout(header, tuple(roles), titled and _is_list(sheet, header, roles, cells))
    first = roles.index("connective")
    language = guess_language(" ".join(cells[first]))
    if known.get(first + 1, 0) >= 0.3 and roles[first + 1] == OWN_COLUMN:
        roles[first + 1] = NEXT_PART if guess_language(" ".join(cells[first + 1])) == language else OWN_COLUMN
    short = sum(map(len, cells[first])) < 25 * len(cells[first])
    letters = 15 if pack_for(language).spaced else 6
    short_forms = sum(map(len, cells[first])) <= letters * len(cells[first])
    # Running text that is split at its commas may well start its lines with connectives.
    prose = any(_SENTENCE.search(cell) for at in free if roles[at] == OWN_COLUMN for cell in cells[at])
    # A text may be called `contrast` or `時間` too, so a sense's name counts only over a column of connectives.
    sentences = 3 * sum(bool(_SENTENCE.search(cell)) for cell in cells[first]) > len(cells[first])
    named = names.knows(sheet.name) and not sentences and (known[first] >= 0.3 or (short_forms and not prose))
    likely = "sense" in roles or SHARE in roles or named or (known[first] >= 0.5 and not prose)
    return Layout(header, tuple(roles), short and likely and _is_list(sheet, header, roles, cells))


def is_senses(sheet: Sheet) -> bool:
    return find_header(sheet, ["sense", "abbreviation", "aliases"]) is not None


def sense_titled(title: str) -> str:
    """`Temporal` for `Temporal (%)` and `p_temporal`."""
    return re.sub(r"^p_|[(（]?[%％][)）]?", "", title).strip()


def _header_row(sheet: Sheet, names: SenseNames) -> int | None:
    top = sheet.rows[:HEADER_ROWS]
    named = [set(filter(None, map(columns.column_named, row[:200]))) for row in top]
    # A title above the header may itself be the word for connectives, so the fullest row wins.
    if found := [at for at, row in enumerate(named) if "connective" in row]:
        at = max(found, key=lambda at: (len(named[at]), -at))
        # In a header of two rows, the titles that are not subdivided are merged over both.
        below = zip(top[at], top[at + 1], strict=True) if at + 1 < len(top) else ()
        return at + any(title == cell and columns.column_named(title) for title, cell in below)
    for at, row in enumerate(top[:-1]):
        filled = [cell for cell in row if cell.strip()]
        if known_share(filled[:3]) and not named[at]:
            return None
        shares = sum(names.knows(sense_titled(cell)) for cell in filled)
        above_senses = any(
            cell.strip() and not names.knows(cell) and names.knows(below)
            for cell, below in zip(row, top[at + 1], strict=True)
        )
        if len(filled) > 1 and (named[at] or shares > 2 or (above_senses and not shares)):
            return at
        if shares:
            return None
    return None


def _roles_by_title(titles: Sequence[str], cells: Sequence[Sequence[str]], names: SenseNames) -> list[str]:
    named = [None if title.startswith(OWN) else columns.column_named(title) for title in titles]
    exported = STAMP in named
    roles = [OWN_COLUMN] * len(titles)
    # Our own name for a column wins over another word for it.
    exact = [header_key(title) == header_key(name or "-") for title, name in zip(titles, named, strict=True)]
    for at in sorted(range(len(titles)), key=lambda at: not exact[at]):
        name, fits = named[at], _FITS.get(named[at] or "")
        if exported:
            if name in columns.COLUMNS and exact[at] and name not in roles:
                roles[at] = str(name)
            elif columns.is_evidence(titles[at]):
                roles[at] = IGNORED
        elif name:
            if name not in columns.REPEATABLE and name in roles:
                continue
            if not fits or 2 * sum(bool(fits(cell)) for cell in cells[at]) >= len(cells[at]):
                roles[at] = name
    shares = [
        at
        for at, title in enumerate(titles)
        if roles[at] == OWN_COLUMN and names.knows(sense_titled(title)) and all(len(cell) < 20 for cell in cells[at])
    ]
    if len(shares) > 1 and "sense" not in roles and not exported:
        for at in shares:
            roles[at] = SHARE
    return roles


def _sense_share(cells: Sequence[str], names: SenseNames) -> float:
    return sum(len(cell) < 200 and any(map(names.knows, names.split(cell))) for cell in cells) / len(cells)


def _is_list(sheet: Sheet, header: int | None, roles: Sequence[str], cells: Sequence[Sequence[str]]) -> bool:
    """Rather than a corpus table, which also has connectives and senses."""
    if find_header(sheet, ["unit1"]) is not None or find_header(sheet, ["unit2"]) is not None:
        return False
    forms = cells[roles.index("connective")]
    sentences = header is not None and {"sentence", "text"} & set(map(header_key, sheet.rows[header]))
    return not sentences or ("sense" in roles and len(set(forms)) > 0.8 * len(forms))
