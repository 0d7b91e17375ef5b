"""The page that shows distributions side by side, on one scale."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from dclex_gui.formats.tables import Table
from dclex_gui.lexicon.connectives import Connective, notation
from dclex_gui.ui.names import run_name, time_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.bar_groups import BarGroup
from dclex_gui.ui.widgets.empty_state import EmptyState
from dclex_gui.ui.widgets.plain_label import plain_label
from dclex_gui.ui.widgets.sense_chart import SenseChart
from dclex_gui.ui.widgets.when_shown import WhenShown
from dclex_gui.workflows.comparisons import Column, Comparison, Mode, columns, columns_table


class DistributionsPage(QWidget):
    start_wanted = Signal()
    """The user asks for the most ambiguous connectives to begin with."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._connectives: tuple[Connective, ...] = ()
        self._columns: Sequence[Column] = ()
        self.modes = QComboBox(self)
        self.modes.setAccessibleName(self.tr("How to compare"))
        self.modes.addItems([self.tr("Overall"), self.tr("By position"), self.tr("By pairing"), self.tr("Across runs")])
        self.basis = plain_label(self)
        self.figure = SenseChart(parent=self)
        self.figure.setAccessibleName(self.tr("Connectives side by side"))
        self.empty = EmptyState(self.tr("Choose two to eight connectives from the list on the left."), self)
        self.start = self.empty.add_button(self.tr("Start with the First Four"), self.start_wanted.emit)
        self._pages = QStackedWidget(self)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self.figure)
        options = QHBoxLayout()
        options.addWidget(self.modes)
        options.addWidget(self.basis, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.addLayout(options)
        layout.addWidget(self._pages, 1)
        changes = (session.lexicon_changed, session.run_changed, session.runs_changed, self.modes.currentIndexChanged)
        self._update = WhenShown(self, self._load, *changes)

    @property
    def comparison(self) -> Comparison:
        return Comparison(self._connectives, list(Mode)[self.modes.currentIndex()])

    def set_mode(self, mode: Mode) -> None:
        self.modes.setCurrentIndex(list(Mode).index(mode))

    def show_connectives(self, connectives: Sequence[Connective]) -> None:
        self._connectives = tuple(connectives)
        self._update.request()

    def tables(self) -> list[Table]:
        return [columns_table(self._columns, self._session.lexicon, self._session.run)] if self._columns else []

    def _load(self) -> None:
        work = partial(columns, self._session.project, self._session.run, self.comparison)
        # Other runs are first brought up to date, which can take seconds.
        title = self.modes.currentText() if self.comparison.mode == Mode.RUNS else ""
        self._session.jobs.start("compare distributions", work, self._show, title)

    def _show(self, found: Sequence[Column]) -> None:
        self._columns, run = found, self._session.run
        self.figure.show_groups(self._session.lexicon.hierarchy, [self._group(column) for column in found])
        self._pages.setCurrentWidget(self.figure if found else self.empty)
        if run is None:
            self.basis.setText(self.tr("No evidence yet: import a corpus and re-estimate."))
        elif self.comparison.mode != Mode.RUNS:
            self.basis.setText(run_name(run.info))
        else:
            alone = len(found) == len(self._connectives)
            self.basis.setText(self.tr("There is one run so far. Re-estimate on another corpus.") if alone else "")

    def _group(self, column: Column) -> BarGroup:
        lexicon = self._session.lexicon
        form, entry = lexicon.form(column.connective), lexicon.by_connective.get(column.connective)
        title, subtitle = notation(form, column.position), entry.gloss if entry else ""
        if info := column.run:
            states = {True: self.tr("as estimated"), False: self.tr("now"), None: time_name(info.time)}
            title, subtitle = f"{form} · {info.corpus}", f"{info.settings.model}, {states[column.as_estimated]}"
        weights = column.override.weights if column.override else None
        return BarGroup(title, column.evidence, column.assigned, weights, column, subtitle)
