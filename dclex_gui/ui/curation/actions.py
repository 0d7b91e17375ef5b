"""What the window's curation commands do."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QWidget

from dclex_gui.lexicon.connectives import Entry
from dclex_gui.ui.curation.backups_dialog import BackupsDialog
from dclex_gui.ui.curation.bulk_dialog import BulkDialog
from dclex_gui.ui.curation.hierarchy_dialog import HierarchyDialog
from dclex_gui.ui.curation.history_dialog import HistoryDialog
from dclex_gui.ui.messages import show_notice
from dclex_gui.ui.session import Session

Dialog = TypeVar("Dialog", bound=QDialog)


def bulk_edit(session: Session, parent: QWidget | None, entries: Sequence[Entry]) -> BulkDialog | None:
    if not entries:
        show_notice(parent, QCoreApplication.translate("Curation", "Select the entries to edit first."))
        return None
    return _opened(BulkDialog(session, parent, entries))


def show_history(session: Session, parent: QWidget | None) -> HistoryDialog:
    return _opened(HistoryDialog(session, parent))


def edit_hierarchy(session: Session, parent: QWidget | None) -> HierarchyDialog:
    return _opened(HierarchyDialog(session, parent))


def copy_entries(session: Session, entries: Sequence[Entry]) -> None:
    """As rows under a header, which a spreadsheet takes and `paste_entries` takes back."""
    from dclex_gui.workflows.clipboard import entries_as_text

    lexicon, rows = session.lexicon, list(entries)

    def copied(text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        said = QCoreApplication.translate("Curation", "Rows copied: {count:,}")
        session.announced.emit(said.format(count=len(rows)))

    if rows:
        session.jobs.start("curation.copy", lambda progress: entries_as_text(lexicon, rows), copied)


def paste_entries(session: Session, parent: QWidget | None) -> None:
    from dclex_gui.ui.exchange.actions import paste_rows

    text = QGuiApplication.clipboard().text()
    if text.strip():
        paste_rows(session, parent, text)
    else:
        said = QCoreApplication.translate("Curation", "There is nothing to paste. Copy rows in a spreadsheet first.")
        show_notice(parent, said)


def restore_backup(session: Session, parent: QWidget | None) -> Path | None:
    """The new project that the chosen backup became, for the window to open."""
    dialog = BackupsDialog(session, parent)
    dialog.exec()
    dialog.deleteLater()
    return dialog.restored


def _opened(dialog: Dialog) -> Dialog:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog
