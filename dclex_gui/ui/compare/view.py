"""The Compare view: the choice of connectives, what sets them apart, and their sentences."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QSplitter, QTabWidget, QWidget

from dclex_gui.corpus.instances import Instance
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.progress import Progress
from dclex_gui.ui.compare.distributions import DistributionsPage
from dclex_gui.ui.compare.pairs import PairsPage
from dclex_gui.ui.compare.picker import Picker
from dclex_gui.ui.compare.saved import SavedMenu
from dclex_gui.ui.compare.words import WordsPage
from dclex_gui.ui.concordance.panel import ConcordancePanel
from dclex_gui.ui.publish.figures import copy_figure, save_figure
from dclex_gui.ui.session import Session
from dclex_gui.workflows.comparisons import Column, Comparison, sentences_behind

_OTHER_RUN = "compare sentences"


class CompareView(QWidget):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.picker = Picker(session, self)
        self.tabs = QTabWidget(self)
        self.tabs.setAccessibleName(self.tr("Ways to compare"))
        self.distributions = DistributionsPage(session, self)
        self.pairs = PairsPage(session, self)
        self.words = WordsPage(session, self)
        self._pages = (self.distributions, self.pairs, self.words)
        self.concordance = ConcordancePanel(session, self)
        self.saved = SavedMenu(session, lambda: self.distributions.comparison, self)
        self.exports = QMenu(self)
        self._lay_out()
        self.picker.changed.connect(self._show)
        self.distributions.start_wanted.connect(self.picker.choose_first)
        self.distributions.figure.bar_clicked.connect(self._show_bar)
        self.pairs.figure.pair_chosen.connect(self._show_pair)
        self.words.word_chosen.connect(self._show_instances)
        self.saved.opened.connect(self._open)
        self.exports.aboutToShow.connect(self._offer_exports)
        self.setFocusProxy(self.picker.search)

    def compare(self, connectives: Sequence[Connective]) -> None:
        self.picker.choose(connectives)

    def _lay_out(self) -> None:
        for page, name in zip(
            self._pages, (self.tr("Senses"), self.tr("Pairs"), self.tr("Context Words")), strict=True
        ):
            self.tabs.addTab(page, name)
        corner = QWidget()
        buttons = QHBoxLayout(corner)
        buttons.setContentsMargins(0, 0, 0, 2)
        for menu, name in ((self.saved, self.tr("Saved")), (self.exports, self.tr("Export"))):
            button = QPushButton(name)
            button.setMenu(menu)
            buttons.addWidget(button)
        self.tabs.setCornerWidget(corner)
        splitter = QSplitter(self, childrenCollapsible=False)
        splitter.setObjectName("compare")
        for place, widget in enumerate((self.picker, self.tabs, self.concordance)):
            splitter.addWidget(widget)
            splitter.setStretchFactor(place, min(place, 1))
        splitter.setSizes([280, 500, 580])
        layout = QHBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.addWidget(splitter)

    def _show(self) -> None:
        self._session.jobs.cancel(_OTHER_RUN)
        for page in self._pages:
            page.show_connectives(self.picker.connectives)
        self.concordance.show_connectives(self.picker.connectives)

    def _open(self, comparison: Comparison) -> None:
        self.distributions.set_mode(comparison.mode)
        self.compare(comparison.connectives)
        self.tabs.setCurrentWidget(self.distributions)

    def _show_bar(self, column: Column, sense: str | None) -> None:
        session, info = self._session, column.run
        session.jobs.cancel(_OTHER_RUN)
        if info is None or (session.run and session.run.info.id == info.id):
            self.concordance.show_construction(column.connective, column.position, sense)
            return
        title = f"{session.lexicon.form(column.connective)} · {info.corpus}"
        stand_ins = self.tr("{title} (model-written)").format(title=title)

        def work(progress: Progress) -> tuple[Sequence[Instance], str]:
            instances, model_written = sentences_behind(session.project, info, column.connective, sense, progress)
            return instances, stand_ins if model_written else title

        session.jobs.start(_OTHER_RUN, work, lambda found: self._show_instances(*found))

    def _show_pair(self, pair: Connective) -> None:
        self._session.jobs.cancel(_OTHER_RUN)
        self.concordance.show_construction(pair)

    def _show_instances(self, instances: Sequence[Instance], title: str) -> None:
        self._session.jobs.cancel(_OTHER_RUN)
        self.concordance.show_instances(instances, title)

    def _offer_exports(self) -> None:
        from dclex_gui.ui.exchange.actions import export_tables

        page, menu = self._pages[self.tabs.currentIndex()], self.exports
        figure, tables, ranking = page.figure, page.tables(), self.picker.tables()
        menu.clear()
        if figure is not None:
            menu.addAction(self.tr("Save Figure…"), lambda: save_figure(figure, self)).setEnabled(bool(tables))
            menu.addAction(self.tr("Copy Figure"), lambda: copy_figure(figure)).setEnabled(bool(tables))
        for name, chosen in ((self.tr("Export Its Numbers…"), tables), (self.tr("Export the Ranked List…"), ranking)):
            action = menu.addAction(name, partial(export_tables, self._session, self, chosen))
            action.setEnabled(bool(chosen))
