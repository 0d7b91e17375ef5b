"""Choosing the run whose evidence every view shows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QToolButton, QWidget

from dclex_gui.ui.messages import confirm
from dclex_gui.ui.names import plain_tooltip, run_name
from dclex_gui.ui.session import Session


class RunChooser(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.runs = QComboBox()
        self.runs.setAccessibleName(self.tr("Evidence"))
        self.runs.setPlaceholderText(self.tr("None yet: import a corpus and re-estimate"))
        self.runs.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.runs.setMinimumContentsLength(38)
        self.runs.activated.connect(lambda row: session.show_run(self.runs.itemData(row)))
        self.reestimate = QToolButton()
        self.reestimate.setText(self.tr("Re-estimate…"))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 6, 1)
        layout.addWidget(QLabel(self.tr("Evidence:")))
        layout.addWidget(self.runs)
        layout.addWidget(self.reestimate)
        session.corpora_changed.connect(self._offer_estimate)
        session.runs_changed.connect(self._list)
        session.run_changed.connect(self._mark)
        self._list()
        self._offer_estimate()

    def delete_run(self) -> None:
        session = self._session
        if session.run is None:
            return
        info = session.run.info

        def delete() -> None:
            title = self.tr("Deleting the run")
            session.jobs.start(f"delete run {info.id}", lambda _: session.project.runs.remove(info.id), done, title)

        def done(_: None) -> None:
            session.reload()

        question = self.tr("Delete the run {run}? Entries, overrides and labels stay. This cannot be undone.")
        confirm(self, question.format(run=run_name(info)), self.tr("Delete"), delete)

    def add_reference_run(self) -> None:
        from dclex_gui.workflows.projects import add_reference_run

        session, title = self._session, self.tr("Adding the reference run")
        if reference := next((info for info in session.runs if info.credit), None):
            session.show_run(reference.id)
        else:
            session.jobs.start(
                "reference", lambda _: add_reference_run(session.project), lambda _: session.reload(), title
            )

    def _offer_estimate(self) -> None:
        """An import changes no chart, so the next step appears along with the first corpus."""
        self.reestimate.setVisible(bool(self._session.corpora))

    def _list(self) -> None:
        self.runs.clear()
        for row, info in enumerate(self._session.runs):
            self.runs.addItem(run_name(info), info.id)
            self.runs.setItemData(row, plain_tooltip(run_name(info), info.credit), Qt.ItemDataRole.ToolTipRole)
        self._mark()

    def _mark(self) -> None:
        run = self._session.run
        self.runs.setCurrentIndex(self.runs.findData(run.info.id) if run else -1)
        self.runs.setToolTip(self.runs.currentData(Qt.ItemDataRole.ToolTipRole) or "")
