"""Naming a file's encoding and language, where dclex would guess them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.formats.lexicon_table import Choices

_ENCODINGS = ("utf-8", "cp950", "big5hkscs", "gb18030", "utf-16", "cp1252")


class Guesses(QWidget):
    """An empty box means guessed."""

    changed = Signal()

    def __init__(self, languages: Sequence[str], choices: Choices | None = None) -> None:
        super().__init__()
        choices = choices or Choices()
        self.encoding, self.language = QComboBox(editable=True), QComboBox(editable=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for text, combo, items, chosen in (
            (self.tr("E&ncoding:"), self.encoding, _ENCODINGS, choices.encoding),
            (self.tr("&Language:"), self.language, ("zh", "en", *languages), choices.language),
        ):
            combo.addItems(["", *dict.fromkeys(items)])
            combo.setCurrentText(chosen or "")
            combo.setMinimumContentsLength(10)
            combo.currentTextChanged.connect(self.changed)
            form = QFormLayout()
            form.addRow(text, combo)
            row.addLayout(form)
        self.show_guesses(self.tr("guessed"), self.tr("guessed"))

    @property
    def choices(self) -> Choices:
        return Choices(self.encoding.currentText().strip() or None, self.language.currentText().strip() or None)

    def show_guesses(self, encoding: str, language: str) -> None:
        for combo, guess in ((self.encoding, encoding), (self.language, language)):
            if edit := combo.lineEdit():
                edit.setPlaceholderText(guess)


class RetryDialog(QDialog):
    """Says why a file could not be decoded, and asks for its encoding."""

    def __init__(self, parent: QWidget | None, title: str, failure: str, guesses: Guesses) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.guesses = guesses
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Retry | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for widget in (QLabel(failure, textFormat=Qt.TextFormat.PlainText, wordWrap=True), guesses, buttons):
            layout.addWidget(widget)
