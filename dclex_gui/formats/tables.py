"""Tables in and out, whatever the file format."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from dclex_gui.errors import DclexError
from dclex_gui.formats.atomic import replacing
from dclex_gui.formats.delimited import check_size, delimited_rows, write_delimited
from dclex_gui.formats.text import read_text, reading
from dclex_gui.progress import Progress, quiet

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
TABLES = (*WORKBOOKS, ".csv", ".tsv")
WRITABLE = (".xlsx", ".csv", ".tsv")

HEADER_ROWS = 30
"""How far down a header is looked for."""


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    rows: list[list[str]]
    """All equally wide. Row i is the file's row i + 1."""


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    header: Sequence[str]
    rows: Sequence[Sequence[Any]]
    """Cells are text, numbers or None."""


def read_sheets(path: Path, encoding: str | None = None, progress: Progress = quiet) -> list[Sheet]:
    """The sheets that hold anything; there is at least one. A text file is one sheet with the file's name."""
    if is_workbook(path):
        from dclex_gui.formats.workbooks import workbook_rows

        sheets = [Sheet(name, rows) for name, rows in workbook_rows(path, progress).items()]
    else:
        sheets = [text_sheet(read_text(path, encoding), path.name, separators_for(path))]
    if filled := [sheet for sheet in sheets if any(cell.strip() for row in sheet.rows for cell in row)]:
        return filled
    raise DclexError(f"{path.name} is empty.")


def text_sheet(text: str, source: str, separators: str = "\t,;") -> Sheet:
    rows = delimited_rows(text, source, separators)
    widths = set(map(len, rows))
    width = max(widths, default=0)
    check_size(source, len(rows), width)
    if len(widths) > 1:
        for row in rows:
            row += [""] * (width - len(row))
    return Sheet(Path(source).stem, rows)


def separators_for(path: Path) -> str:
    """Those that a text file of this name may use, the likeliest first."""
    name = path.name.lower().removesuffix(".gz")
    return "\t" if name.endswith(".tsv") else ",;\t" if name.endswith(".csv") else "\t,;"


def is_workbook(path: Path) -> bool:
    """By its first bytes where it can be, since many an .xls is really text."""
    with reading(path), path.open("rb") as file:
        start = file.read(4)
    named = bool(start) and path.suffix.lower() in (".xlsx", ".xlsm", ".ods")
    return named or start in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def header_key(title: str) -> str:
    """What tells headers apart: `Unit 1`, `unit_1` and `UNIT1` are all `unit1`."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", title[:200])).casefold()


def share_titles(senses: Iterable[str]) -> list[str]:
    """The headers of the columns that hold each sense's share or probability."""
    return [f"p_{sense.lower()}" for sense in senses]


def display_width(text: str) -> int:
    """In letters. A Chinese character takes two."""
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def find_header(sheet: Sheet, names: Iterable[str]) -> int | None:
    """The index of the first row that has all of `names`, compared by `header_key`."""
    wanted = set(map(header_key, names))
    return next((at for at, row in enumerate(sheet.rows[:HEADER_ROWS]) if wanted <= set(map(header_key, row))), None)


def write_tables(path: Path, tables: Sequence[Table], progress: Progress = quiet) -> None:
    """A workbook has a sheet for each table. In CSV and TSV they follow one another, with an empty row between."""
    with replacing(path) as draft:
        write_draft(draft, tables, progress)


def write_draft(path: Path, tables: Sequence[Table], progress: Progress) -> None:
    """Like `write_tables`, for a caller that is itself `replacing` the file."""
    suffix = path.suffix.lower()
    if suffix not in WRITABLE:
        raise DclexError(f"Cannot write a table as {path.name}. End the name in .xlsx, .csv or .tsv.")
    if suffix == ".xlsx":
        from dclex_gui.formats.xlsx import add_sheet, new_workbook

        with new_workbook(path) as book:
            for table in tables:
                add_sheet(book, table.name, table.header, reported(table, progress))
        return
    # Without the byte-order mark, Excel reads a CSV in the system's legacy encoding.
    separator, encoding = (",", "utf-8-sig") if suffix == ".csv" else ("\t", "utf-8")
    with path.open("w", encoding=encoding, errors="replace", newline="") as file:
        for index, table in enumerate(tables):
            top: list[Sequence[str]] = [[], table.header] if index else [table.header]
            write_delimited(file, chain(top, reported(table, progress)), separator)


def reported(table: Table, progress: Progress) -> Iterator[Sequence[Any]]:
    for index, row in enumerate(table.rows):
        if index % 1000 == 0:
            progress("Writing", index / len(table.rows))
        yield row
