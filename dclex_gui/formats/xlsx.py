"""Writing .xlsx, in which text stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from dclex_gui.errors import DclexError
from dclex_gui.formats.delimited import MAX_ROWS
from dclex_gui.formats.tables import display_width
from dclex_gui.formats.workbooks import column_name

MAX_CELL = 32_767

# XML cannot hold most control characters, so the format spells them _x0001_, and then must escape that spelling too.
# openpyxl would let a cell of nothing but spaces be read as empty.
_ESCAPED = re.compile(r"[\x00-\x08\x0b-\x1f]|_(?=x[0-9A-Fa-f]{4})|^[ \t\n](?=\s*\Z)|(?<=\s)[ \t\n]\Z")
_IMPOSSIBLE = re.compile("[\ud800-\udfff\ufffe\uffff]")
_SPECIAL = re.compile(f"^[=#]|{_ESCAPED.pattern}|{_IMPOSSIBLE.pattern}")


@contextmanager
def new_workbook(path: Path) -> Iterator[Workbook]:
    book = Workbook(write_only=True)
    try:
        yield book
        book.save(path)
    except BaseException:
        # An unfinished sheet keeps a temporary file open, and complains when it is collected.
        sheets: list[Any] = list(book.worksheets)
        for sheet in sheets:
            with suppress(Exception):
                sheet.close()
            with suppress(Exception):
                sheet._writer.cleanup()
        raise


def add_sheet(
    book: Workbook,
    name: str,
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    editable: bool = False,
    hidden: Sequence[str] = (),
    percentages: Sequence[str] = (),
    wrapped: bool = False,
) -> Any:
    """A sheet with a frozen header, filters and fitted widths. In an `editable` one, what is typed stays text too."""
    sheet: Any = book.create_sheet(re.sub(r"[\\/*?:\[\]\x00-\x1f]", " ", name).strip("' ")[:29] or "Sheet")
    rows = iter(rows)
    sample = list(islice(rows, 300))
    for index, title in enumerate(header):
        column = sheet.column_dimensions[column_name(index)]
        widths = sorted(_width(row[index]) for row in sample if index < len(row)) or [0]
        column.width = min(max(_width(title) + 4, widths[len(widths) * 19 // 20] + 2), 100 if wrapped else 44)
        column.hidden = title in hidden
        if editable:
            column.number_format = "@"
    sheet.freeze_panes = "B2" if editable else "A2"
    titles = [_cell(sheet, title) for title in header]
    for cell in titles:
        cell.font, cell.fill = Font(name="Calibri", size=11, bold=True), PatternFill("solid", fgColor="DDE6F0")
    sheet.append(titles)
    formats = ["@" if editable else "0%" if title in percentages else "" for title in header]
    formatted = [(index, one) for index, one in enumerate(formats) if one]
    count = 1
    for count, row in enumerate(chain(sample, rows), 2):
        if count > MAX_ROWS:
            raise DclexError(f"A workbook holds at most {MAX_ROWS:,} rows. Export as .csv or .tsv instead.")
        cells: list[Any] = [_plain(sheet, value, count) for value in row]
        for index, number_format in formatted:
            # Excel shows a long cell as #### if it is formatted as text.
            if cells[index] is not None and len(str(row[index])) <= 255:
                cells[index] = styled = _cell(sheet, row[index])
                styled.number_format = number_format
        if wrapped:
            cells = [_cell(sheet, value) for value in row]
            for cell in cells:
                cell.alignment = Alignment(wrap_text=True, vertical="top")
        sheet.append(cells)
    if header:
        sheet.auto_filter.ref = f"A1:{column_name(len(header) - 1)}{count}"
    return sheet


def add_drop_down(sheet: Any, column: int, choices: str) -> None:
    """Offer `choices`, a range or a quoted list, without forbidding anything else."""
    validation = DataValidation(type="list", formula1=choices, allow_blank=True, showErrorMessage=False)
    validation.add(f"{column_name(column)}2:{column_name(column)}{MAX_ROWS}")
    sheet.data_validations.append(validation)


def _plain(sheet: Any, value: object, row: int) -> object:
    if not isinstance(value, str):
        return value
    if len(value) > MAX_CELL // 7 and len(_escaped(value)) > MAX_CELL:
        raise DclexError(f"Row {row} has a cell longer than a workbook allows. Export as .csv or .tsv instead.")
    return _cell(sheet, value) if _SPECIAL.search(value) else value or None


def _cell(sheet: Any, value: Any) -> Any:
    if not isinstance(value, str):
        return WriteOnlyCell(sheet, value)
    cell = WriteOnlyCell(sheet, _escaped(value))
    cell.data_type = "s"
    return cell


def _escaped(text: str) -> str:
    return _ESCAPED.sub(lambda match: f"_x{ord(match[0]):04X}_", _IMPOSSIBLE.sub("\ufffd", text))


def _width(value: object) -> int:
    text = f"{value:.3f}" if isinstance(value, float) else str(value or "")[:100]
    return display_width(text)
