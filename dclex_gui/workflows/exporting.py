"""Exporting the lexicon with its distributions."""

from pathlib import Path

from dclex_gui.errors import DclexError
from dclex_gui.formats.atomic import replacing
from dclex_gui.formats.lexicon_export import Export, flat_table, write_workbook
from dclex_gui.formats.tables import write_tables
from dclex_gui.lexicon.runs import Run
from dclex_gui.progress import Progress
from dclex_gui.project.project import Project


def export_lexicon(project: Project, path: Path, run: Run | None, progress: Progress) -> None:
    """As .xlsx, .csv, .tsv, DiMLex .xml or .html, by the extension."""
    if path.resolve() == project.path.resolve():
        raise DclexError(f"{path.name} is the project itself. Choose another name.")
    # Read by revision, so that an edit made meanwhile cannot get in under the older stamp.
    revision = project.history.revision
    export = Export(project.lexicon_at(revision), run, project.id, revision)
    match path.suffix.lower():
        case ".xlsx":
            with replacing(path) as draft:
                write_workbook(draft, export, progress)
        case ".csv" | ".tsv":
            write_tables(path, [flat_table(export)], progress)
        case ".xml":
            from dclex_gui.formats.dimlex_export import write_dimlex

            with replacing(path) as draft:
                write_dimlex(draft, export, progress)
        case ".html" | ".htm":
            from dclex_gui.formats.html import write_html

            write_html(path, export.lexicon, run, progress)
        case _:
            raise DclexError(f"Cannot export as {path.name}. End the name in .xlsx, .csv, .tsv, .xml or .html.")
