"""Reading .xlsx, .xls and .ods as rows of text."""

import re
import zipfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import IO
from xml.parsers.expat import ExpatError

import python_calamine as calamine

from dclex_gui.errors import DclexError
from dclex_gui.formats.delimited import MAX_CELLS, check_size
from dclex_gui.formats.ods import Merge, ods_merges
from dclex_gui.formats.text import reading
from dclex_gui.progress import Progress

MAX_UNPACKED = 500_000_000

_FILLED = re.compile(rb' r="([A-Z]+)(\d+)"[^>]*(?<!/)>')
_FAR = re.compile(rb' r="(?:[A-Z]{2,}\d+|[A-Z](?:[2-9]\d{5}|\d{7,}))"[^>]*(?<!/)>')


def workbook_rows(path: Path, progress: Progress) -> dict[str, list[list[str]]]:
    """Each sheet's rows by its name. A cell merged over several rows gives its value to each."""
    with reading(path), path.open("rb") as file:
        try:
            spans = _inspect(file, path.name) if zipfile.is_zipfile(file) else None
            progress(f"Reading {path.name}", None)
            file.seek(0)
            with calamine.CalamineWorkbook.from_filelike(file) as book:
                names = [one.name for one in book.sheets_metadata if one.typ == calamine.SheetTypeEnum.WorkSheet]
                return {name: _rows(book, name, spans, path.name, progress) for name in names}
        except calamine.PasswordError as error:
            raise DclexError(f"{path.name} is protected by a password. Save a copy without one.") from error
        except (calamine.CalamineError, zipfile.BadZipFile, ExpatError, ValueError, RuntimeError) as error:
            if "limit exceeded" in str(error):
                raise DclexError(f"{path.name} spans more than {MAX_CELLS:,} cells. Delete any stray ones.") from error
            raise DclexError(f"{path.name} is damaged, or is not a workbook.") from error


def column_name(index: int) -> str:
    """A for 0, AA for 26."""
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _rows(
    book: calamine.CalamineWorkbook, name: str, spans: dict[str, list[Merge]] | None, source: str, progress: Progress
) -> list[list[str]]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=spans is None)
    if sheet.end is None:
        return []
    check_size(source, sheet.end[0] + 1, sheet.end[1] + 1)
    # Row by row, since `to_python` holds the GIL for the whole sheet. Empty columns on the left may be missing.
    rows: list[list[str]] = []
    width = sheet.end[1] + 1
    for cells in sheet.iter_rows(preserve_errors=True):
        if not len(rows) % 2000:
            progress(f"Reading {source}", None)
        rows.append([""] * (width - len(cells)) + [cell if type(cell) is str else _text(cell) for cell in cells])
    if spans is None:
        spans = {name: [(column, top, bottom) for (top, column), (bottom, _) in sheet.merged_cell_ranges]}
    for column, top, bottom in spans.get(name, ()):
        if column < len(rows[0]):
            for row in rows[top + 1 : bottom + 1]:
                row[column] = rows[top][column]
    return rows


def _text(cell: object) -> str:
    match cell:
        case bool():
            return str(cell).upper()
        case float():
            return f"{cell:.15g}"
        case datetime():
            return cell.isoformat(" ")
        case calamine.CellError():
            return cell.value
        case _:
            return str(cell)


def _inspect(file: IO[bytes], source: str) -> dict[str, list[Merge]] | None:
    """Refuse what would exhaust memory. For an .ods, give its merged cells, which calamine does not report."""
    with zipfile.ZipFile(file) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise DclexError(f"{source} unpacks to more than {MAX_UNPACKED // 10**6} MB. Split it into smaller files.")
        for name in archive.namelist():
            # calamine allocates the whole rectangle, and aborts the process if one stray cell makes that too large.
            if "worksheets/" in name and any(map(_FAR.search, _blocks(archive, name))):
                rows = columns = 0
                for block in _blocks(archive, name):
                    if cells := _FILLED.findall(block):
                        rows = max(rows, *(int(row) for _, row in cells))
                        columns = max(columns, *map(_column_number, {column for column, _ in cells}))
                        check_size(source, rows, columns)
        if "content.xml" not in archive.namelist():
            return None
        with archive.open("content.xml") as content:
            return ods_merges(content, source)


def _blocks(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    """Overlapping, so that no tag is seen only in halves."""
    with archive.open(name) as member:
        block = b""
        while more := member.read(1 << 20):
            block = block[-200:] + more
            yield block


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1]))
