"""Tables with a whole sentence in each row. They are read as text."""

from collections import defaultdict

from dclex_gui.corpus.instances import Document
from dclex_gui.errors import DclexError
from dclex_gui.formats.corpus_table import column_cells, header_row, named_columns
from dclex_gui.formats.tables import Sheet

_SHORTEST = 8
"""The mean length from which a column without a known header is taken for sentences."""


def sentence_documents(sheet: Sheet, source: str) -> list[Document]:
    """A line for each row, grouped by a `document` column. Empty if no column holds sentences."""
    at = header_row(sheet.rows, "text")
    if at is not None:
        columns, rows = named_columns(sheet.rows[at]), sheet.rows[at + 1 :]
    else:
        for has, lacks in (("unit1", "unit2"), ("unit2", "unit1")):
            if header_row(sheet.rows, has) is not None:
                raise DclexError(f"{source} has a {has} column but no {lacks} column. A corpus table needs both.")
        if header_row(sheet.rows, "connective") is not None:
            return []
        columns, rows = _longest_column(sheet), sheet.rows
    lines = defaultdict(list)
    documents = column_cells(rows, columns.get("document"))
    for name, text in zip(documents, column_cells(rows, columns.get("text")), strict=True):
        if text:
            lines[name or source].append(text + "\n")
    return [Document(name, "".join(texts)) for name, texts in lines.items()]


def _longest_column(sheet: Sheet) -> dict[str, int]:
    sample = [row for row in sheet.rows[:500] if any(row)]
    lengths = [sum(map(len, column_cells(sample, at))) for at in range(max(map(len, sample), default=0))]
    return {"text": lengths.index(max(lengths))} if lengths and max(lengths) >= _SHORTEST * len(sample) else {}
