"""A dialog that shows what an edit would change, and makes it as one undo step."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLabel, QVBoxLayout, QWidget

from dclex_gui.progress import Progress
from dclex_gui.project.history import Change
from dclex_gui.project.project import Project
from dclex_gui.project.revert import Reversal
from dclex_gui.ui.curation.tables import Preview, RowsView, preview_of
from dclex_gui.ui.phrases import phrase
from dclex_gui.ui.session import Session

Planner = Callable[[Project], Sequence[Change] | Reversal]
"""Called in a job, and again whenever the project changes. A `DclexError` says why the edit cannot be made."""


class PreviewDialog(QDialog):
    made = Signal()

    def __init__(self, session: Session, parent: QWidget | None, title: str, verb: str) -> None:
        super().__init__(parent)
        self.session = session
        self.preview = Preview()
        self._job = f"curation.preview.{id(self)}"
        self._planner: Planner = lambda project: []
        self._summary: Callable[[Sequence[Change]], str] = lambda changes: title
        self._saving = self._accept_when_ready = False
        self.setWindowTitle(title)
        self.form = QFormLayout()
        header = [self.tr("What"), self.tr("Field"), self.tr("Now"), self.tr("Will be")]
        self.table = RowsView(self.tr("Preview"), header, [22, 16, 0, 0])
        self.notice = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.go_ahead = buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self.go_ahead.setEnabled(False)
        buttons.accepted.connect(self._make)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addLayout(self.form)
        layout.addWidget(self.table, 1)
        layout.addWidget(self.notice)
        layout.addWidget(buttons)
        self.go_ahead.setDefault(True)
        self.resize(940, 520)
        session.history_changed.connect(self._replan)
        session.jobs.ended.connect(self._job_ended)

    def follow_form(self) -> None:
        """Start the keyboard's round at the form's fields, which were made after the table."""
        rows = range(self.form.rowCount())
        items = [self.form.itemAt(row, QFormLayout.ItemRole.FieldRole) for row in rows]
        widgets = [widget for item in items if item and (widget := item.widget())]
        for one, other in pairwise([*widgets, self.table, self.go_ahead]):
            self.setTabOrder(one, other)
        widgets[0].setFocus()

    def plan(self, planner: Planner, summary: Callable[[Sequence[Change]], str]) -> None:
        self._planner, self._summary = planner, summary
        self._replan()

    def done(self, result: int) -> None:
        """It stays open while its edit is being saved, to tell the session when that is done."""
        if not self._saving:
            self._planner = lambda project: []
            self.session.jobs.cancel(self._job)
            super().done(result)

    def _replan(self) -> None:
        project, planner = self.session.project, self._planner

        def work(progress: Progress) -> Preview:
            plan = planner(project)
            progress("", None)
            if isinstance(plan, Reversal):
                return preview_of(project.lexicon(), plan.changes, plan.clashes)
            return preview_of(project.lexicon(), plan)

        if not self._saving:
            self._accept_when_ready = False
            self.go_ahead.setEnabled(True)
            self.session.jobs.start(self._job, work, self._show, failed=self._refuse)

    def _show(self, preview: Preview) -> None:
        self.preview = preview
        self.table.show_rows(preview.rows)
        self.go_ahead.setEnabled(bool(preview.changes))
        said = [self.tr("Nothing would change.")]
        if preview.changes:
            said = [self.tr("Changes: {count:,}. One Undo takes them all back.").format(count=len(preview.changes))]
        if preview.clashes:
            clashes = self.tr("⚠ Clashes with later work, which stays as it is: {count:,}.")
            said.append(clashes.format(count=len(preview.clashes)))
        self.notice.setText(" ".join(said))
        if self._accept_when_ready and not preview.clashes:
            self._make()

    def _refuse(self, reason: str) -> None:
        self._saving = self._accept_when_ready = False
        self._show(Preview())
        self.notice.setText(phrase(reason))

    def _make(self) -> None:
        QGuiApplication.inputMethod().commit()
        # Enter can come hard on the last keystroke, before its preview.
        self._accept_when_ready = self.session.jobs.running(self._job)
        if self._accept_when_ready or self._saving or not self.preview.changes:
            return
        history, changes = self.session.project.history, self.preview.changes
        summary = self._summary(changes)

        def work(progress: Progress) -> str:
            history.make(summary, changes)
            return summary

        self._saving = True
        self.go_ahead.setEnabled(False)
        self.session.jobs.start(f"{self._job}.save", work, self._made, failed=self._refuse)

    def _job_ended(self, name: str) -> None:
        if name == f"{self._job}.save":
            self._saving = False
            self.session.reload()

    def _made(self, summary: str) -> None:
        self.session.reload()
        self.session.announced.emit(summary)
        self._saving = False
        self.made.emit()
        self.accept()
