"""What the Evidence menu does."""

from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from dclex_gui.formats.lexicon_table import Choices
from dclex_gui.ui.corpora.corpora_dialog import CorporaDialog
from dclex_gui.ui.corpora.estimate_dialog import EstimateDialog
from dclex_gui.ui.corpora.public_data_dialog import PublicDataDialog
from dclex_gui.ui.session import Session

Dialog = TypeVar("Dialog", bound=QDialog)


def manage_corpora(session: Session, parent: QWidget | None) -> CorporaDialog:
    dialog = CorporaDialog(session, parent)
    dialog.import_wanted.connect(lambda paths: _import(session, parent, paths, dialog.guesses.choices))
    dialog.public_data_wanted.connect(lambda: get_public_data(session, parent))
    dialog.estimate_wanted.connect(lambda: reestimate(session, parent))
    return _opened(dialog)


def get_public_data(session: Session, parent: QWidget | None) -> PublicDataDialog:
    return _opened(PublicDataDialog(session, parent))


def reestimate(session: Session, parent: QWidget | None) -> EstimateDialog:
    dialog = EstimateDialog(session, parent)
    dialog.import_wanted.connect(lambda: _import(session, parent, None))
    dialog.public_data_wanted.connect(lambda: get_public_data(session, parent))
    return _opened(dialog)


def _import(session: Session, parent: QWidget | None, paths: list[Path] | None, choices: Choices | None = None) -> None:
    from dclex_gui.ui.exchange.actions import import_files

    import_files(session, parent, paths, choices)


def _opened(dialog: Dialog) -> Dialog:
    """None of these is modal, so that a job's Cancel stays within reach. Each replaces an open one of its kind."""
    parent = dialog.parentWidget()
    for earlier in parent.window().findChildren(type(dialog)) if parent else ():
        if earlier.isVisible():
            earlier.close()
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.show()
    return dialog
