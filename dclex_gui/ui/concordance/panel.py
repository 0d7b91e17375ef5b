"""The concordance, as other views embed it."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QPushButton, QSplitter, QToolButton, QVBoxLayout, QWidget

from dclex_gui.corpus.instances import Instance, Placement
from dclex_gui.lexicon.connectives import Connective, Position, notation
from dclex_gui.progress import Progress
from dclex_gui.ui.concordance.filters import FilterBar
from dclex_gui.ui.concordance.model import CONFIDENCE, NOTE, ORDERS, SENSE, ConcordanceModel
from dclex_gui.ui.concordance.notices import notice_for
from dclex_gui.ui.concordance.passage import PassagePane
from dclex_gui.ui.concordance.repair import PASSAGE_REACH
from dclex_gui.ui.concordance.row_actions import RowActions
from dclex_gui.ui.concordance.subjects import Found, Listed
from dclex_gui.ui.concordance.table import KeywordTable
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.plain_label import plain_label
from dclex_gui.workflows.concordance import Concordance, Order, Query, arrange, concordance_table, renewed
from dclex_gui.workflows.excerpts import source_of, widened

_SLOW_ROWS = 20_000
"""From here on, sorting and filtering show their progress and can be cancelled."""


class ConcordancePanel(QWidget):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._subject: Found | Listed | None = None
        self._shown_run: int | None = None
        self._asked_run: int | None = None
        self._stale = self._awaited = False
        self._job = f"concordance {id(self)}"
        self.model = ConcordanceModel(session, self)
        self.table = KeywordTable(self.model, self)
        self.rows = RowActions(session, self.table, self.model)
        self.title = plain_label(self)
        self.notice = plain_label(self, wrap=True)
        self.filters = FilterBar(session.lexicon.hierarchy, self)
        self.passage = PassagePane(self)
        self.passage_button = QToolButton(self)
        self.passage_button.setText(self.tr("Passage"))
        self.passage_button.setCheckable(True)
        self.passage_button.setToolTip(self.tr("Show the wider passage and its source (Enter)"))
        self.rows.selection = self.passage.text.selected_span
        self.rows.menu.addSeparator()
        self.export = self.rows.menu.addAction(self.tr("Export these sentences…"), self._export)
        self._lay_out()
        header = self.table.horizontalHeader()
        header.setSortIndicator(CONFIDENCE, Qt.SortOrder.DescendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._load)
        self.filters.changed.connect(self._load)
        self.passage_button.toggled.connect(self._show_passage)
        self.rows.passage_toggled.connect(self.passage_button.toggle)
        self.table.selectionModel().currentRowChanged.connect(self._show_passage)
        for signal in (session.labels_changed, session.runs_changed, session.lexicon_changed, session.corpora_changed):
            signal.connect(self._follow)
        session.run_changed.connect(self._follow_run)
        session.jobs.ended.connect(self._job_ended)
        self.show_connectives([])

    def show_construction(
        self,
        connective: Connective,
        position: Position | None = None,
        sense: str | None = None,
        placement: Placement | None = None,
    ) -> None:
        """The sentences behind a chart, or with a `sense`, behind one of its bars."""
        self._turn_to(Found((connective,), position, placement, sense))

    def show_connectives(self, connectives: Sequence[Connective]) -> None:
        self._turn_to(Found(tuple(connectives)) if connectives else None)

    def show_instances(self, instances: Sequence[Instance], title: str, notes: Sequence[str] | None = None) -> None:
        """`notes` holds a remark for each instance."""
        self._turn_to(Listed(instances, title, notes or ()))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self._load()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow panel the title gets a line of its own."""
        super().resizeEvent(event)
        narrow = self.width() - self._controls.sizeHint().width() < 26 * self.fontMetrics().averageCharWidth()
        self._bar.setDirection(QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight)
        self._bar.setStretchFactor(self.title, int(not narrow))

    def _lay_out(self) -> None:
        more = QPushButton(self.tr("Sentence"), self)
        more.setToolTip(self.tr("Label, repair, pin or export"))
        more.setMenu(self.rows.menu)
        self._controls = QHBoxLayout()
        for widget in (self.filters, self.passage_button, more):
            self._controls.addWidget(widget)
        self._bar = QHBoxLayout()
        self._bar.addWidget(self.title)
        self._bar.addLayout(self._controls)
        splitter = QSplitter(Qt.Orientation.Vertical, self, childrenCollapsible=False)
        splitter.addWidget(self.table)
        splitter.addWidget(self.passage)
        splitter.setSizes([300, 200])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        layout.addLayout(self._bar)
        layout.addWidget(self.notice)
        layout.addWidget(splitter, 1)

    def _turn_to(self, subject: Found | Listed | None) -> None:
        if subject != self._subject or subject is None:
            self._subject = subject
            self.filters.follow(self._session.lexicon.hierarchy)
            self.filters.restore(Query(sense=subject.sense if isinstance(subject, Found) else None))
            # Rows of the last subject must not be labelled under the new title.
            self.model.show(None)
            self._describe()
        self._load()

    def _follow(self) -> None:
        self._stale = True
        if self.isVisible():
            self._load()

    def _follow_run(self) -> None:
        """Lines are weighed from the project, so a run's newer figures tell them nothing."""
        run = self._session.run
        if self._asked_run != (run.info.id if run else None):
            self._follow()

    def _query(self) -> Query:
        header, filters = self.table.horizontalHeader(), self.filters
        column = header.sortIndicatorSection()
        listed_unsorted = isinstance(self._subject, Listed) and column in (SENSE, CONFIDENCE)
        order = Order.CORPUS if column < 0 or listed_unsorted else ORDERS[column]
        descending = order != Order.CORPUS and header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        return Query(filters.text.text(), filters.sense.sense, filters.labelled.currentData(), order, descending)

    def _load(self) -> None:
        """Read the subject afresh. Unless the query or the run is another, the rows on show stay where they are."""
        self._stale = False
        subject, project, run = self._subject, self._session.project, self._session.run
        if subject is None:
            self._session.jobs.cancel(self._job)
            return
        self.filters.follow(self._session.lexicon.hierarchy)
        query, old, run_id = self._query(), self.model.concordance, run.info.id if run else None
        staying = old if old and old.query == query and run_id == self._shown_run else None

        def work(progress: Progress) -> tuple[int | None, bool, Concordance]:
            lines = subject.lines(project, run, progress)
            if staying:
                return run_id, True, renewed(project, staying, lines, progress)
            return run_id, False, arrange(project, lines, query, progress)

        slow = old and not staying and len(old.lines) >= _SLOW_ROWS
        title = self.tr("Arranging sentences") if slow else ""
        self._awaited, self._asked_run = True, run_id
        self._session.jobs.start(self._job, work, self._loaded, title)

    def _job_ended(self, name: str) -> None:
        """After a cancelled sort or search, the controls go back to describing the rows on show."""
        if name == self._job and self._awaited and (concordance := self.model.concordance):
            query, header = concordance.query, self.table.horizontalHeader()
            self.filters.restore(query)
            direction = Qt.SortOrder.DescendingOrder if query.descending else Qt.SortOrder.AscendingOrder
            with QSignalBlocker(header):
                header.setSortIndicator(ORDERS.index(query.order) if query.order in ORDERS else -1, direction)

    def _loaded(self, result: tuple[int | None, bool, Concordance]) -> None:
        run_id, staying, concordance = result
        old, row, scrolled = (
            self.model.concordance,
            self.table.currentIndex().row(),
            self.table.verticalScrollBar().value(),
        )
        self._shown_run, self._awaited = run_id, False
        self.model.show(concordance)
        if staying and old and row >= 0:
            same = np.flatnonzero(concordance.lines.keys[concordance.shown] == old.lines.keys[old.shown[row]])
            row = int(same[0]) if len(same) else row
        else:
            row = scrolled = 0
        self.table.go_to(row)
        self._describe()
        self.table.verticalScrollBar().setValue(scrolled)
        self.table.fit_columns()

    def _describe(self) -> None:
        subject, concordance = self._subject, self.model.concordance
        title = subject.title if isinstance(subject, Listed) else self._name(subject) if subject else ""
        if concordance:
            title = self.tr("{subject}: {shown} of {total}").format(
                subject=title, shown=f"{self.model.count:,}", total=f"{len(concordance.lines):,}"
            )
        self.title.setText(title)
        self.notice.setText(notice_for(self._session, subject, concordance))
        self.notice.setVisible(bool(self.notice.text()))
        self.export.setEnabled(self.model.count > 0)
        self.filters.setEnabled(subject is not None)
        self.filters.sense.setVisible(not isinstance(subject, Listed))
        written = concordance is not None and concordance.lines.model_written
        self.table.setColumnHidden(SENSE, isinstance(subject, Listed))
        self.table.setColumnHidden(CONFIDENCE, isinstance(subject, Listed) or written)
        self.table.setColumnHidden(NOTE, not (isinstance(subject, Listed) and subject.notes))
        self._show_passage()

    def _name(self, subject: Found) -> str:
        forms = [self._session.lexicon.form(connective) for connective in subject.connectives]
        return notation(forms[0], subject.position) if subject.position else ", ".join(forms)

    def _show_passage(self) -> None:
        self.passage.setVisible(self.passage_button.isChecked())
        instance, project = self.rows.current(), self._session.project
        if instance and self.passage_button.isChecked():
            self.passage.show_instance(widened(project, instance, PASSAGE_REACH), source_of(project, instance))
        else:
            self.passage.show_instance(None)

    def _export(self) -> None:
        from dclex_gui.ui.exchange.actions import export_tables

        project, concordance = self._session.project, self.model.concordance
        if concordance:
            export_tables(self._session, self, lambda progress: [concordance_table(project, concordance, progress)])
