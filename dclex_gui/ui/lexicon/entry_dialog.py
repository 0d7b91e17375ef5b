"""Adding or editing an entry."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QWidget,
)

from dclex_gui.errors import DclexError
from dclex_gui.languages import guess_language, language_code, new_entry
from dclex_gui.lexicon.connectives import Direction, Entry, Status
from dclex_gui.ui.messages import show_error
from dclex_gui.ui.names import direction_name, sense_name, status_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.sense_chooser import SenseChooser


class EntryDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget, entry: Entry | None = None, form: str = "") -> None:
        super().__init__(parent)
        self._session, self._entry = session, entry
        lexicon, old = session.lexicon, entry or Entry(form, "", "")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Edit Entry") if entry else self.tr("Add Entry"))
        self.form = QLineEdit(old.form, placeholderText=self.tr("Join parts with … or ..."))
        self.language = QLineEdit(old.language, placeholderText=self.tr("zh, en, de…; guessed if left empty"))
        self.sense = SenseChooser(lexicon.hierarchy, self.tr("Unassigned"))
        self.sense.set_sense(old.sense)
        self.further = QListWidget()
        self.further.setMaximumHeight(110)
        for path in dict.fromkeys([*old.further_senses, *lexicon.hierarchy.paths]):
            item = QListWidgetItem(sense_name(lexicon.hierarchy, path, full=True), self.further)
            item.setData(Qt.ItemDataRole.UserRole, path)
            item.setCheckState(Qt.CheckState.Checked if path in old.further_senses else Qt.CheckState.Unchecked)
        self.direction, self.status = QComboBox(), QComboBox()
        self.direction.addItems([direction_name(one) for one in (None, *Direction)])
        self.direction.setCurrentText(direction_name(old.direction))
        self.status.addItems([status_name(one) for one in Status])
        self.status.setCurrentText(status_name(old.status))
        self.word_class, self.gloss = QLineEdit(old.word_class), QLineEdit(old.gloss)
        self.notes = QPlainTextEdit(old.notes, tabChangesFocus=True)
        self.notes.setMaximumHeight(70)
        self.own = {name: QLineEdit(old.columns.get(name, "")) for name in lexicon.columns}
        self.new_column = QLineEdit(placeholderText=self.tr("Name"))
        self.new_value = QLineEdit(placeholderText=self.tr("Value"))
        self._lay_out()

    def accept(self) -> None:
        QGuiApplication.inputMethod().commit()
        try:
            entry = self._filled()
        except DclexError as error:
            show_error(self, str(error))
            return
        summary = self.tr("Edit {form}") if self._entry else self.tr("Add {form}")
        if self._session.edit(summary.format(form=entry.form), [entry]):
            self._session.show_entry.emit(entry.connective)
            super().accept()

    def _filled(self) -> Entry:
        form, typed, lexicon = self.form.text(), self.language.text().strip(), self._session.lexicon
        spelt = new_entry(form, language_code(typed) if typed else guess_language(form, lexicon.languages))
        base = lexicon.by_id.get(self._entry.id, self._entry) if self._entry else spelt
        columns = {name: box.text() for name, box in self.own.items() if box.text() or name in base.columns}
        if name := self.new_column.text().strip():
            columns[name] = self.new_value.text()
        items = map(self.further.item, range(self.further.count()))
        further = [item.data(Qt.ItemDataRole.UserRole) for item in items if item.checkState() == Qt.CheckState.Checked]
        return replace(
            base,
            form=spelt.form,
            language=spelt.language,
            key=spelt.key,
            attested=base.attested if base.connective == spelt.connective else None,
            source=base.source if self._entry else self._session.project.history.author,
            sense=self.sense.sense,
            further_senses=tuple(path for path in further if path != self.sense.sense),
            direction=(None, *Direction)[self.direction.currentIndex()],
            status=list(Status)[self.status.currentIndex()],
            word_class=self.word_class.text(),
            gloss=self.gloss.text(),
            notes=self.notes.toPlainText(),
            columns={**base.columns, **columns},
        )

    def _lay_out(self) -> None:
        form = QFormLayout(self)
        for label, widget in (
            (self.tr("&Connective:"), self.form),
            (self.tr("&Language:"), self.language),
            (self.tr("Assigned &sense:"), self.sense),
            (self.tr("&Further senses:"), self.further),
            (self.tr("&Direction:"), self.direction),
            (self.tr("S&tatus:"), self.status),
            (self.tr("&Word class:"), self.word_class),
            (self.tr("&Gloss:"), self.gloss),
            (self.tr("&Notes:"), self.notes),
        ):
            form.addRow(label, widget)
        for name, box in self.own.items():
            box.setAccessibleName(name)
            form.addRow(QLabel(f"{name}:", textFormat=Qt.TextFormat.PlainText), box)
        column = QHBoxLayout()
        for box in (self.new_column, self.new_value):
            box.setAccessibleName(box.placeholderText())
            column.addWidget(box)
        form.addRow(self.tr("New column:"), column)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form.addRow(buttons)
        self.setMinimumWidth(480)
