"""Exporting any table."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from dclex_gui.formats.atomic import replacing
from dclex_gui.formats.tables import Table, write_draft
from dclex_gui.progress import Progress, quiet
from dclex_gui.workflows.isolation import isolated

_MANY_CELLS = 100_000


def export_tables(path: Path, tables: Sequence[Table], progress: Progress = quiet) -> None:
    """Write .xlsx, .csv or .tsv. A large workbook is written in another process, as openpyxl holds the GIL."""
    cells = sum(len(table.header) * len(table.rows) for table in tables)
    with replacing(path) as draft:
        if path.suffix.lower() == ".xlsx" and cells > _MANY_CELLS:
            plain = [Table(table.name, list(table.header), list(table.rows)) for table in tables]
            isolated(partial(write_draft, draft, plain), progress)
        else:
            write_draft(draft, tables, progress)
