"""The dialog in which an instance is repaired, or a missed one marked, by selecting text."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.corpus.instances import Instance, Span
from dclex_gui.errors import DclexError
from dclex_gui.languages import new_entry
from dclex_gui.lexicon.connectives import Position
from dclex_gui.project.records import Record
from dclex_gui.ui.concordance.marking import PassageView, unit_legend
from dclex_gui.ui.names import position_name
from dclex_gui.ui.session import Session
from dclex_gui.workflows import repairs
from dclex_gui.workflows.excerpts import widened

PASSAGE_REACH = 500
"""Characters of wider passage on each side."""

Step = Callable[[Instance, Span], Instance]


class RepairDialog(QDialog):
    def __init__(self, session: Session, instance: Instance, parent: QWidget, *, missed: bool = False) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Mark a missed connective") if missed else self.tr("Repair the instance"))
        self._session = session
        self._original = None if missed else instance
        wide = widened(session.project, instance, PASSAGE_REACH)
        self._draft = repairs.blank(wide) if missed else wide
        self.passage = PassageView(self, scale=1.15)
        self.passage.show_instance(wide)
        self.buttons: dict[str, QPushButton] = {}
        self.connective, self.unit1, self.unit2 = (QLineEdit(self, readOnly=True) for _ in range(3))
        self.position = QComboBox(self)
        for position in Position:
            self.position.addItem(position_name(position), position.value)
        self.position.activated.connect(self._choose_position)
        self.add_entry = QCheckBox(self.tr("The lexicon lacks this connective: add it as a draft"), self)
        self.add_entry.setChecked(True)
        self.problem = QLabel(self, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.choice = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
        self.choice.accepted.connect(self._save)
        self.choice.rejected.connect(self.reject)
        self._lay_out()
        self._show()

    def edit(self, step: Step, selected: Span) -> None:
        try:
            self._draft = step(self._draft, selected)
        except DclexError as error:
            self.problem.setText(str(error))
        else:
            self._show()
        self.passage.setFocus()

    def _lay_out(self) -> None:
        steps: dict[str, tuple[str, Step]] = {
            "connective": (self.tr("Mark as the &connective"), partial(repairs.with_part, alone=True)),
            "partner": (self.tr("&Add as a part or partner"), partial(repairs.with_part, alone=False)),
            "remove": (self.tr("&Remove the part"), repairs.without_part),
            "unit1": (self.tr("Mark as unit &1"), partial(repairs.with_unit, first=True)),
            "unit2": (self.tr("Mark as unit &2"), partial(repairs.with_unit, first=False)),
        }
        marking = QHBoxLayout()
        for name, (text, step) in steps.items():
            button = self.buttons[name] = QPushButton(text, self, autoDefault=False)
            button.clicked.connect(lambda _=False, step=step: self.edit(step, self.passage.selected_span()))
            marking.addWidget(button)
        form = QFormLayout()
        form.addRow(self.tr("Connective"), self.connective)
        form.addRow(self.tr("Unit 1"), self.unit1)
        form.addRow(self.tr("Unit 2"), self.unit2)
        form.addRow(self.tr("&Position"), self.position)
        form.addRow(self.add_entry)
        layout = QVBoxLayout(self)
        layout.addWidget(QLabel(self.tr("Select some text, then say what it is.") + " " + unit_legend(), self))
        layout.addWidget(self.passage, 1)
        layout.addLayout(marking)
        layout.addLayout(form)
        layout.addWidget(self.problem)
        layout.addWidget(self.choice)
        self.resize(820, 520)

    def _choose_position(self) -> None:
        self._draft = repairs.with_position(self._draft, Position(self.position.currentData()))
        self._show()

    def _show(self) -> None:
        draft = self._draft
        self.passage.redraw(draft)
        self.connective.setText(draft.form if draft.parts else "")
        for field, unit in ((self.unit1, draft.unit1), (self.unit2, draft.unit2)):
            field.setText(" ".join(draft.text(unit).split()))
            field.setCursorPosition(0)
        self.position.setCurrentIndex(self.position.findData(draft.position.value))
        self.add_entry.setVisible(self._is_new())
        try:
            repairs.finished(draft, self._original)
            self.problem.clear()
        except DclexError as error:
            self.problem.setText(str(error))
        self.choice.button(QDialogButtonBox.StandardButton.Save).setEnabled(not self.problem.text())

    def _is_new(self) -> bool:
        return bool(self._draft.parts) and self._draft.connective not in self._session.lexicon.by_connective

    def _save(self) -> None:
        session, original = self._session, self._original
        project, run = session.project, session.run
        instance = repairs.finished(self._draft, original)
        wanted = self._is_new() and self.add_entry.isChecked()
        entries = [new_entry(instance.form, instance.connective.language)] if wanted else []
        summary = self.tr("Repair an instance of {connective}") if original else self.tr("Mark a missed {connective}")

        def store(records: list[Record]) -> None:
            session.edit(summary.format(connective=instance.form), put=[*entries, *records])

        session.jobs.start(
            f"repair {instance.id}", lambda _: repairs.repair_records(project, run, instance, original), store
        )
        self.accept()
