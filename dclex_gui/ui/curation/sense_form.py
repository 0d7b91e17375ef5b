"""The fields that define a sense."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from dclex_gui.lexicon.senses import Sense


class SenseForm(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.shown: Sense | None = None
        self.chinese, self.abbreviation, self.aliases = QLineEdit(), QLineEdit(), QLineEdit()
        self.definition, self.test, self.example = (QPlainTextEdit(tabChangesFocus=True) for _ in range(3))
        self.aliases.setPlaceholderText(self.tr("Separate them with semicolons"))
        self.aliases.setToolTip(self.tr("Imports accept these names. Former names keep older labels and runs valid."))
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(self.tr("C&hinese name:"), self.chinese)
        form.addRow(self.tr("A&bbreviation:"), self.abbreviation)
        form.addRow(self.tr("&Other names:"), self.aliases)
        form.addRow(self.tr("&Definition:"), self.definition)
        form.addRow(self.tr("Substitution &test:"), self.test)
        form.addRow(self.tr("E&xample:"), self.example)
        for line in (self.chinese, self.abbreviation, self.aliases):
            line.textChanged.connect(self.edited)
        for box in (self.definition, self.test, self.example):
            box.textChanged.connect(self.edited)

    def show_sense(self, sense: Sense) -> None:
        self.shown = sense
        chinese, *others = sense.aliases or ("",)
        self.chinese.setText(chinese)
        self.aliases.setText("; ".join(filter(None, others)))
        self.aliases.setCursorPosition(0)
        self.abbreviation.setText(sense.abbreviation)
        self.definition.setPlainText(sense.definition)
        self.test.setPlainText(sense.test)
        self.example.setPlainText(sense.example)

    def typed(self, *, finish: bool = False) -> Sense | None:
        """The sense as the fields have it, or None if they are untouched. To `finish` is to end any composition."""
        if finish:
            QGuiApplication.inputMethod().commit()
        if self.shown is None:
            return None
        chinese, *others = self.shown.aliases or ("",)
        aliases = self.shown.aliases
        if (self.chinese.text(), self.aliases.text()) != (chinese, "; ".join(filter(None, others))):
            names = (name.strip() for name in self.aliases.text().replace("；", ";").split(";"))
            aliases = (self.chinese.text().strip(), *dict.fromkeys(filter(None, names)))
        sense = replace(
            self.shown,
            aliases=aliases,
            abbreviation=self.abbreviation.text().strip(),
            definition=self.definition.toPlainText().strip(),
            test=self.test.toPlainText().strip(),
            example=self.example.toPlainText().strip(),
        )
        return None if sense == self.shown else sense
