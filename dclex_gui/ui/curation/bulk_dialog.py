"""Changing one field of many entries, or deleting them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from dclex_gui.lexicon.connectives import Direction, Entry, Status
from dclex_gui.project.history import Change
from dclex_gui.ui.curation.preview_dialog import PreviewDialog
from dclex_gui.ui.names import direction_name, status_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.sense_chooser import SenseChooser
from dclex_gui.workflows.curation import Action, BulkEdit, plan_bulk_edit


class BulkDialog(PreviewDialog):
    def __init__(self, session: Session, parent: QWidget | None, entries: Sequence[Entry]) -> None:
        super().__init__(session, parent, "", "")
        self.setWindowTitle(self.tr("Edit the selected entries ({count:,})").format(count=len(entries)))
        self._ids = [entry.id for entry in entries]
        self.action = QComboBox()
        for action, name in (
            (Action.STATUS, self.tr("Set the status")),
            (Action.SENSE, self.tr("Assign a sense")),
            (Action.DIRECTION, self.tr("Set the direction")),
            (Action.WORD_CLASS, self.tr("Set the word class")),
            (Action.ADD_NOTE, self.tr("Add to the notes")),
            (Action.NOTES, self.tr("Replace the notes")),
            (Action.COLUMN, self.tr("Fill a column of your own")),
            (Action.DELETE, self.tr("Delete the entries")),
        ):
            self.action.addItem(name, action.value)
        self.sense = SenseChooser(session.lexicon.hierarchy, self.tr("(no sense)"))
        self.sense.set_sense(entries[0].sense)
        self.status = QComboBox()
        for status in Status:
            self.status.addItem(status_name(status), status.value)
        self.status.setCurrentIndex(self.status.findData(Status.REVIEWED.value))
        self.direction = QComboBox()
        for direction in (*Direction, None):
            self.direction.addItem(direction_name(direction) or self.tr("(none)"), direction and direction.value)
        self.column = QComboBox(editable=True)
        self.column.addItems(session.lexicon.columns)
        self.column.setCompleter(None)  # type: ignore[arg-type]
        self.text = QLineEdit()

        self.form.addRow(self.tr("&Do:"), self.action)
        self.form.addRow(self.tr("&Sense:"), self.sense)
        self.form.addRow(self.tr("S&tatus:"), self.status)
        self.form.addRow(self.tr("D&irection:"), self.direction)
        self.form.addRow(self.tr("C&olumn:"), self.column)
        self.form.addRow(self.tr("Te&xt:"), self.text)
        self.follow_form()
        for box in (self.action, self.sense, self.status, self.direction):
            box.currentIndexChanged.connect(self._choose)
        self.column.editTextChanged.connect(self._choose)
        self.text.textChanged.connect(self._choose)
        self._choose()

    def _choose(self) -> None:
        action = Action(self.action.currentData())
        box = {Action.SENSE: self.sense, Action.STATUS: self.status, Action.DIRECTION: self.direction}.get(action)
        for one in (self.sense, self.status, self.direction):
            self.form.setRowVisible(one, one is box)
        self.form.setRowVisible(self.column, action == Action.COLUMN)
        self.form.setRowVisible(self.text, box is None and action != Action.DELETE)
        self.text.setPlaceholderText("" if action == Action.ADD_NOTE else self.tr("Leave empty to clear it"))
        self.go_ahead.setText(self.tr("Delete") if action == Action.DELETE else self.tr("Apply"))
        value = self.text.text() if box is None else box.currentData() or ""
        ids, edit = self._ids, BulkEdit(action, value, self.column.currentText())
        summary = partial(_summary, self.tr("{action} ({count:,})"), self.action.currentText())
        self.plan(lambda project: plan_bulk_edit(project.lexicon(), ids, edit), summary)


def _summary(pattern: str, action: str, changes: Sequence[Change]) -> str:
    forms = [change.record.form for change in changes if isinstance(change.record, Entry)]
    return f"{pattern.format(action=action, count=len(forms))}: {', '.join(forms[:3])}{', …' if forms[3:] else ''}"
