"""What the Help menu does."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dclex_gui.ui.help.about_dialog import AboutDialog
from dclex_gui.ui.help.manual_dialog import ManualDialog


def open_help(parent: QWidget) -> ManualDialog:
    """A window has one manual, which keeps its place when it is closed."""
    dialog = parent.findChild(ManualDialog) or ManualDialog(parent)
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()
    return dialog


def about(parent: QWidget) -> AboutDialog:
    dialog = AboutDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog
