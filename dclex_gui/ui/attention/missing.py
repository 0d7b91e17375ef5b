"""Pairs that the corpus has and the lexicon lacks, with their sentences."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSplitter, QStackedLayout, QVBoxLayout, QWidget

from dclex_gui.formats.tables import Table
from dclex_gui.ui.concordance.panel import ConcordancePanel
from dclex_gui.ui.names import sense_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.empty_state import EmptyState
from dclex_gui.ui.widgets.ranked_table import Line, RankedTable
from dclex_gui.ui.widgets.sense_chooser import SenseChooser
from dclex_gui.ui.widgets.when_shown import WhenShown
from dclex_gui.workflows.missing_pairs import MissingPair, missing_pairs, missing_pairs_table

_JOB = "missing pairs"


class MissingPairsPane(QWidget):
    """The corpora are read once. Edits only hide the pairs that have entries, so an undo brings one back."""

    listed = Signal()

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._pairs: Sequence[MissingPair] | None = None
        self._shown: MissingPair | None = None
        self.table = RankedTable(self.tr("Pairs missing from the lexicon"), self)
        self.sense = SenseChooser(session.lexicon.hierarchy, self.tr("No sense"), self)
        self.add = QPushButton(self.tr("Add (A)"), self)
        self.add.setToolTip(self.tr("Add this pair to the lexicon, with the sense beside this button"))
        self.concordance = ConcordancePanel(session, self)
        self.empty = EmptyState(parent=self)
        self.search = self.empty.add_button(self.tr("Search the Corpora"), self._search)
        self._lay_out()
        key = QAction(self.table, shortcutContext=Qt.ShortcutContext.WidgetShortcut, autoRepeat=False)
        key.setShortcuts([QKeySequence(Qt.Key.Key_A), QKeySequence(Qt.Key.Key_Insert)])
        self.table.addAction(key)
        for signal in (key.triggered, self.add.clicked):
            signal.connect(self._add)
        self.table.reached.connect(self._show_sentences)
        self.table.chosen.connect(self._show_sentences)
        session.jobs.ended.connect(self._ended)
        WhenShown(self, self._list, session.lexicon_changed)
        WhenShown(self, self._search, session.corpora_changed)

    def as_table(self) -> Table:
        return missing_pairs_table(self.table.items)

    def _lay_out(self) -> None:
        adding = QHBoxLayout()
        adding.addWidget(self.sense, 1)
        adding.addWidget(self.add)
        top = QWidget()
        above = QVBoxLayout(top)
        above.setContentsMargins(0, 0, 0, 0)
        above.addWidget(self.table, 1)
        above.addLayout(adding)
        self._results = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._results.addWidget(top)
        self._results.addWidget(self.concordance)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self._results)

    def _search(self) -> None:
        self._pairs = None
        if self._session.corpora:
            work = partial(missing_pairs, self._session.project)
            self._session.jobs.start(_JOB, work, self._found, self.tr("Searching for missing pairs"))
        else:
            self._session.jobs.cancel(_JOB)
        self._list()

    def _found(self, pairs: Sequence[MissingPair]) -> None:
        self._pairs = pairs

    def _ended(self, name: str) -> None:
        if name == _JOB:
            self._list()

    def _list(self) -> None:
        lexicon, searching = self._session.lexicon, self._session.jobs.running(_JOB)
        pairs = [pair for pair in self._pairs or () if pair.connective not in lexicon.by_connective]
        self.sense.set_hierarchy(lexicon.hierarchy)
        header = [self.tr("Pair"), self.tr("Suggested"), "n", self.tr("By chance")]
        self.table.show_lines(header, [self._line(pair) for pair in pairs], keep_place=True)
        if pairs and self.table.current is None:
            self.table.selectRow(0)
        if not self._session.corpora:
            self.empty.set_text(self.tr("Missing pairs are sought in your own text. Import a corpus first."))
        elif searching:
            self.empty.set_text(self.tr("Reading the corpora…"))
        elif self._pairs is None:
            self.empty.set_text(self.tr("The search was stopped before its end."))
        else:
            self.empty.set_text(self.tr("No frequent pair is missing. A larger corpus may show some."))
        self.search.setVisible(bool(self._session.corpora) and not searching)
        self._pages.setCurrentWidget(self._results if pairs else self.empty)
        self.listed.emit()

    def _line(self, pair: MissingPair) -> Line:
        sense = sense_name(self._session.lexicon.hierarchy, pair.sense) if pair.sense else ""
        tooltip = self.tr("{found:,} found, where chance would give {expected:.1f}; documents: {documents:,}").format(
            found=pair.found, expected=pair.expected, documents=pair.documents
        )
        return Line(pair, [pair.form, sense, pair.found, pair.expected], [pair.form, tooltip], {3: ".1f"})

    def _show_sentences(self, pair: MissingPair) -> None:
        if pair is not self._shown:
            self._shown = pair
            self.sense.set_sense(pair.sense and self._session.lexicon.hierarchy.nearest(pair.sense))
            self.concordance.show_instances(pair.examples, pair.form)

    def _add(self) -> None:
        if pair := self.table.current:
            entry = pair.entry(self.sense.sense)
            if self._session.edit(self.tr("Add {connective}").format(connective=pair.form), [entry]):
                done = self.tr("Added {connective}. Re-estimate to learn its senses.")
                self._session.announced.emit(done.format(connective=pair.form))
