"""Lexicons that have no row for each entry with its sense beside it."""

import re
from collections.abc import Sequence

from dclex_gui.formats.lexicon_forms import MAX_FORM, known_share
from dclex_gui.formats.sense_names import SenseNames
from dclex_gui.formats.tables import HEADER_ROWS, Sheet
from dclex_gui.lexicon.senses import Hierarchy

NumberedRows = Sequence[tuple[int, list[str]]]

_SAMPLE = 200
_LAST_WORD = re.compile(r"(.*[^\s，|:：])[\s，|:：]+([^\s，|:：]+)")


def reshaped(sheets: Sequence[Sheet], hierarchy: Hierarchy) -> list[Sheet]:
    """Sheets with a column of connectives, each in the row and column that it has in the file."""
    names = SenseNames(hierarchy, {})
    return [new for sheet in sheets for new in _by_sense_columns(sheet, names) or [_split(sheet, names)]]


def group_senses(body: NumberedRows, form: int, sense: int | None, names: SenseNames) -> dict[int, str]:
    """By row, the sense that is written once for a group: in a heading row, or left of the group's first entry.

    A heading row gets an empty one. The result is empty if the rows are not grouped.
    """
    if not body or not (_heading(body[0][1], form, names) or (sense is not None and sense < form)):
        return {}
    starts = {index: name for index, row in body if (name := _heading(row, form, names))}
    headings = dict.fromkeys(starts, "")
    if not starts and sense is not None:
        starts = {index: row[sense] for index, row in body if row[sense].strip()}
        if not 1 < len(set(starts.values())) == len(starts) <= len(body) / 2:
            return {}
    if body[0][0] not in starts:
        return {}
    current = ""
    return {index: (current := starts.get(index, current)) for index, _ in body} | headings


def _heading(row: list[str], form: int, names: SenseNames) -> str | None:
    """Words such as 結果 and 同時 name senses, but in the column of connectives they are connectives."""
    filled = [cell for cell in row if cell.strip()]
    if len(filled) == 1 and names.knows(filled[0]) and not (row[form].strip() and known_share(filled)):
        return filled[0]
    return None


def _by_sense_columns(sheet: Sheet, names: SenseNames) -> list[Sheet]:
    """Where senses head columns of connectives, a sheet for each."""
    for header, row in enumerate(sheet.rows[:HEADER_ROWS]):
        titles = {at: cell for at, cell in enumerate(row[:_SAMPLE]) if cell.strip()}
        if len(titles) > 1:
            below = sheet.rows[header + 1 :]
            cells = [one[at] for one in below[:_SAMPLE] for at in titles if one[at].strip()]
            if not all(map(names.knows, titles.values())) or known_share(cells) < 0.7:
                return []
            return [
                Sheet(
                    title, [[""] * at + [cell] for cell in [*[""] * header, "connective", *(one[at] for one in below)]]
                )
                for at, title in titles.items()
            ]
    return []


def _split(sheet: Sheet, names: SenseNames) -> Sheet:
    """Lines typed as `但是 轉折`, in two columns."""
    if len(sheet.rows[0]) > 1:
        return sheet

    def halves(line: str) -> list[str]:
        match = len(line) < 2 * MAX_FORM and _LAST_WORD.fullmatch(line.strip())
        return list(match.groups()) if match else [line, ""]

    sample = [halves(line) for (line,) in sheet.rows[:_SAMPLE] if line.strip()]
    forms = [form for form, sense in sample if names.knows(sense)]
    if 2 * len(forms) <= len(sample) or known_share(forms) < 0.5:
        return sheet
    return Sheet(sheet.name, [halves("" if line.startswith("#") else line) for (line,) in sheet.rows])
