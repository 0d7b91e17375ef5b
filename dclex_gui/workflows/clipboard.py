"""Entries as the tab-separated rows that spreadsheets copy and paste."""

import io
from collections.abc import Sequence

from dclex_gui.errors import DclexError
from dclex_gui.formats.delimited import write_delimited
from dclex_gui.formats.lexicon_cells import cells_of
from dclex_gui.formats.lexicon_export import editable_columns, titles
from dclex_gui.formats.lexicon_table import Choices
from dclex_gui.formats.tables import text_sheet
from dclex_gui.lexicon.connectives import Entry
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.progress import quiet
from dclex_gui.project.project import Project
from dclex_gui.workflows.lexicon_files import read_lexicon_sheets, require_entries
from dclex_gui.workflows.merging import Merge, plan_merge

_SOURCE = "The clipboard"


def entries_as_text(lexicon: Lexicon, entries: Sequence[Entry]) -> str:
    """With a header, and only the columns that hold something."""
    cells = [cells_of(entry, lexicon.overrides_of(entry)) for entry in entries]
    columns = [name for name in editable_columns(lexicon, entries) if any(one.get(name) for one in cells)]
    text = io.StringIO()
    write_delimited(text, [titles(columns), *([one.get(name, "") for name in columns] for one in cells)], "\t")
    return text.getvalue()


def read_pasted(project: Project, text: str) -> Merge:
    """Rows with or without a header. Pasting never removes an entry."""
    if not text.strip():
        raise DclexError("The clipboard holds no rows. Copy some from a spreadsheet first.")
    sheets = [text_sheet(text, _SOURCE)]
    incoming = read_lexicon_sheets(_SOURCE, sheets, project.lexicon(), Choices(), quiet).incoming
    require_entries(incoming)
    incoming.whole = False
    return plan_merge(project, incoming)
