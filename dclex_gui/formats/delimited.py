"""CSV and TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TextIO

from dclex_gui.errors import DclexError

MAX_LINE = 10_000_000
MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELLS = 30_000_000

csv.field_size_limit(MAX_LINE)

# A spreadsheet program would compute these cells, so they are written behind an apostrophe, which reading removes.
# TSV is mostly for scripts: there a dash or a plus that only opens a sentence is left alone.
_FORMULA = {",": re.compile(r"'*[=+\-@]"), "\t": re.compile(r"'+[=+\-@]|=|[+\-@]\S*[(|!]")}
_GUARDED = re.compile(r"'+[=+\-@]")
_NUMBER = re.compile(r"[+-]?[\d.]*")
_DECLARED = re.compile(r'"?sep=(.)"?(?=[\r\n])')


def delimited_rows(text: str, source: str, separators: str = "\t,;") -> list[list[str]]:
    """The rows of `text`, split at whichever of `separators` fits it best."""
    if declared := _DECLARED.match(text):
        separators, text = declared[1], text[declared.end() :]
    separator = max(separators, key=lambda one: _regularity(text, one))
    check_size(source, max(text.count("\n"), text.count("\r")) - 1, 1)
    if text.count(separator) > MAX_CELLS:
        raise DclexError(f"{source} has more than {MAX_CELLS:,} cells. Split it into smaller files.")
    rows = _tabbed(text, source) if separator == "\t" else _parsed(text, source, separator)
    if _GUARDED.search(text):
        rows = [[cell[1:] if cell[:1] == "'" and _GUARDED.match(cell) else cell for cell in row] for row in rows]
    return rows


def write_delimited(file: TextIO, rows: Iterable[Sequence[object]], separator: str) -> None:
    formula = _FORMULA[separator].match
    csv.writer(file, delimiter=separator).writerows(
        [
            f"'{cell}" if isinstance(cell, str) and formula(cell) and not _NUMBER.fullmatch(cell) else cell
            for cell in row
        ]
        for row in rows
    )


def check_size(source: str, rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise DclexError(f"{source} has more than {MAX_ROWS:,} rows. Split it into smaller files.")
    if columns > MAX_COLUMNS:
        raise DclexError(f"{source} has more than {MAX_COLUMNS:,} columns, as no spreadsheet can.")
    if rows * columns > MAX_CELLS:
        raise DclexError(
            f"{source} spans {rows:,} rows and {columns:,} columns, which is more than {MAX_CELLS:,} cells. "
            "Delete any stray cells far from the table, or split it."
        )


def _regularity(text: str, separator: str) -> float:
    """How many of the first rows `separator` splits, with more credit where they come out equally wide."""
    rows = islice(csv.reader(io.StringIO(text[:100_000], newline=""), delimiter=separator), 60)
    widths = [len(row) for row in rows if row]
    split = Counter(width for width in widths if width > 1)
    if not split or (len(widths) > 2 and widths[0] == 1 and split.total() < len(widths) / 2):
        return 0
    # Sentences are full of commas, but hardly ever hold a tab.
    return (split.total() + max(split.values())) * (2 if separator == "\t" and widths[0] > 1 else 1)


def _tabbed(text: str, source: str) -> list[list[str]]:
    """Excel quotes a TSV's cells as in CSV, while scripts write quotation marks as they stand."""
    if '"' not in text:
        return _parsed(text, source, "\t", quoted=False)
    try:
        rows = _parsed(text, source, "\t")
    except DclexError:
        return _parsed(text, source, "\t", quoted=False)
    if sum(len(row) - 1 for row in rows if row) < text.count("\t"):
        # A tab inside quotes: more likely a quotation that runs over two cells, if the table is regular that way.
        literal = _parsed(text, source, "\t", quoted=False)
        if len({len(row) for row in literal if row}) == 1:
            return literal
    return rows


def _parsed(text: str, source: str, separator: str, *, quoted: bool = True) -> list[list[str]]:
    quote = '"' if quoted else None
    rows: list[list[str]] = []
    try:
        rows.extend(csv.reader(io.StringIO(text, newline=""), delimiter=separator, quotechar=quote, strict=True))
    except csv.Error as error:
        cause = f"more than {MAX_LINE:,} characters" if "limit" in str(error) else "a quotation mark with no partner"
        raise DclexError(f"{source}, row {len(rows) + 1}: a cell has {cause}.") from error
    return rows
