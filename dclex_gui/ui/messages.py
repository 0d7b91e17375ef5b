"""Messages and questions. They show plain text, and none of them blocks the event loop."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QInputDialog, QMessageBox, QWidget

# A box with no parent has no other owner.
_open: list[QMessageBox] = []


def show_error(parent: QWidget | None, text: str, details: str = "") -> None:
    if not any(box.text() == text for box in _open):
        _box(parent, QMessageBox.Icon.Warning, text, details).open()


def show_notice(parent: QWidget | None, text: str, details: str = "") -> None:
    _box(parent, QMessageBox.Icon.Information, text, details).open()


def confirm(parent: QWidget | None, question: str, verb: str, then: Callable[[], object]) -> None:
    """Ask before something that cannot be undone. Cancel is the default."""
    box = _box(parent, QMessageBox.Icon.Question, question, "")
    go_ahead = box.addButton(verb, QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    go_ahead.clicked.connect(lambda: then())
    box.open()


class _TextDialog(QInputDialog):
    def done(self, result: int) -> None:
        QGuiApplication.inputMethod().commit()
        super().done(result)


def ask_for_text(parent: QWidget, title: str, label: str, text: str, then: Callable[[str], object]) -> None:
    dialog = _TextDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    dialog.setLabelText(label)
    dialog.setTextValue(text)
    dialog.textValueSelected.connect(then)
    dialog.open()


def open_messages() -> list[QMessageBox]:
    return list(_open)


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str, details: str) -> QMessageBox:
    box = QMessageBox(parent or QApplication.activeWindow())
    box.setWindowTitle("dclex")
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(text)
    box.setDetailedText(details)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def forget() -> None:
        _open[:] = [other for other in _open if other is not box]

    box.finished.connect(forget)
    box.destroyed.connect(forget)
    _open.append(box)
    return box
