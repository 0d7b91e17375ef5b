"""The page that sets the first parts of pairs against their second parts."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from dclex_gui.formats.tables import Table
from dclex_gui.learning.pair_grid import PairGrid, pair_grid
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.ui.compare.heat_map import HeatMap
from dclex_gui.ui.names import run_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.empty_state import EmptyState
from dclex_gui.ui.widgets.plain_label import plain_label
from dclex_gui.ui.widgets.when_shown import WhenShown
from dclex_gui.workflows.comparisons import grid_table


class PairsPage(QWidget):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._connectives: Sequence[Connective] = ()
        self.measure = QComboBox(self)
        self.measure.setAccessibleName(self.tr("What the colours show"))
        self.measure.addItems([self.tr("Instances found"), self.tr("Main sense")])
        self.basis = plain_label(self)
        self.figure = HeatMap(self)
        self.empty = EmptyState(self.tr("This language has no pairs in the lexicon. Add one such as either…or."), self)
        self._pages = QStackedWidget(self)
        self._pages.addWidget(self.figure)
        self._pages.addWidget(self.empty)
        options = QHBoxLayout()
        options.addWidget(self.measure)
        options.addWidget(self.basis, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.addLayout(options)
        layout.addWidget(self._pages, 1)
        changes = (session.lexicon_changed, session.run_changed, self.measure.currentIndexChanged)
        self._update = WhenShown(self, self._load, *changes)

    def show_connectives(self, connectives: Sequence[Connective]) -> None:
        self._connectives = connectives
        self._update.request()

    def tables(self) -> list[Table]:
        return [grid_table(self.figure.canvas.grid)] if self.figure.canvas.grid.cells else []

    def _load(self) -> None:
        lexicon, run, wanted = self._session.lexicon, self._session.run, self._connectives
        language = wanted[0].language if wanted else next(iter(lexicon.languages), "")
        self._session.jobs.start("compare pairs", lambda _: pair_grid(lexicon, run, language, wanted), self._show)

    def _show(self, grid: PairGrid) -> None:
        run = self._session.run
        self.basis.setText(run_name(run.info) if run else self.tr("No evidence yet: import a corpus and re-estimate."))
        self.figure.show_grid(grid, self._session.lexicon.hierarchy, self.measure.currentIndex() == 1)
        self._pages.setCurrentWidget(self.figure if grid.cells else self.empty)
