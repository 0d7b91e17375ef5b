"""What Import, Export and Paste do."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSettings, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from dclex_gui.formats.lexicon_table import Choices
from dclex_gui.formats.tables import Table
from dclex_gui.progress import Progress
from dclex_gui.ui.exchange.queue import ImportQueue
from dclex_gui.ui.session import Session
from dclex_gui.workflows import exporting, tables

_FOLDER = "exchange/folder"


def import_files(
    session: Session, parent: QWidget | None, paths: Sequence[Path] | None = None, choices: Choices | None = None
) -> None:
    """Lexicons get a preview. Without `paths`, ask for some."""
    if paths is not None:
        ImportQueue(session, parent, choices).add(paths)
        return
    dialog = _file_dialog(parent, QCoreApplication.translate("Exchange", "Import lexicons or corpora"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(lambda names: import_files(session, parent, [Path(name) for name in names], choices))
    dialog.open()


def paste_rows(session: Session, parent: QWidget | None, text: str) -> None:
    ImportQueue(session, parent).paste(text)


def export_lexicon(session: Session, parent: QWidget | None) -> None:
    kinds = _table_kinds() | {
        QCoreApplication.translate("Exchange", "DiMLex XML (*.xml)"): "xml",
        QCoreApplication.translate("Exchange", "Web page (*.html)"): "html",
    }
    project, run = session.project, session.run
    _save(session, parent, project.path.stem, kinds, lambda path, p: exporting.export_lexicon(project, path, run, p))


def export_tables(
    session: Session, parent: QWidget | None, source: Sequence[Table] | Callable[[Progress], Sequence[Table]]
) -> None:
    """A callable `source` is called in the job."""

    def write(path: Path, progress: Progress) -> None:
        tables.export_tables(path, source(progress) if callable(source) else source, progress)

    _save(session, parent, "", _table_kinds(), write)


def _table_kinds() -> dict[str, str]:
    return {
        QCoreApplication.translate("Exchange", "Excel workbook (*.xlsx)"): "xlsx",
        QCoreApplication.translate("Exchange", "Comma-separated text (*.csv)"): "csv",
        QCoreApplication.translate("Exchange", "Tab-separated text (*.tsv)"): "tsv",
    }


def _save(
    session: Session, parent: QWidget | None, name: str, kinds: dict[str, str], write: Callable[[Path, Progress], None]
) -> None:
    def start(chosen: str) -> None:
        path = Path(chosen)
        done = QCoreApplication.translate("Exchange", "Exported {file}").format(file=path.name)
        title = QCoreApplication.translate("Exchange", "Exporting {file}").format(file=path.name)
        session.jobs.start(f"export {path}", lambda p: write(path, p), lambda _: session.announced.emit(done), title)

    dialog = _file_dialog(parent, QCoreApplication.translate("Exchange", "Export"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(kinds))
    dialog.setDefaultSuffix("xlsx")
    dialog.selectFile(name)
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
    dialog.fileSelected.connect(start)
    dialog.open()


def _file_dialog(parent: QWidget | None, title: str) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(QSettings().value(_FOLDER, "")))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: QSettings().setValue(_FOLDER, dialog.directory().absolutePath()))
    return dialog
