"""The way in from the menu."""

from PySide6.QtWidgets import QWidget

from dclex_gui.ui.annotators.dialog import AnnotatorsDialog
from dclex_gui.ui.session import Session


def open_annotators(session: Session, parent: QWidget) -> AnnotatorsDialog:
    """Show the window, which leaves the editor usable. There is one for each session."""
    shown = (one for one in parent.findChildren(AnnotatorsDialog) if one.session is session and one.isVisible())
    if dialog := next(shown, None):
        dialog.raise_()
        dialog.activateWindow()
        return dialog
    dialog = AnnotatorsDialog(session, parent)
    dialog.show()
    return dialog
