"""Choosing the connectives to compare, from the most ambiguous, a search, or one's nearest neighbours."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QListWidget, QPushButton, QTabBar, QVBoxLayout, QWidget

from dclex_gui.formats.tables import Table
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.ui.attention.lines import bars_of, described
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.plain_label import plain_label
from dclex_gui.ui.widgets.ranked_table import SHOWN, Line, RankedTable
from dclex_gui.ui.widgets.when_shown import WhenShown
from dclex_gui.workflows.candidates import Candidate, Candidates, candidates
from dclex_gui.workflows.comparisons import MOST_CONNECTIVES

_JOB = "compare candidates"


class Picker(QWidget):
    changed = Signal()

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.connectives: list[Connective] = []
        self._offered: Candidates | None = None
        self._entered = False
        self.chosen = QListWidget(self)
        self.chosen.setAccessibleName(self.tr("Connectives in the comparison"))
        self.remove = QPushButton(self.tr("Remove"), self)
        self.clear = QPushButton(self.tr("Clear"), self)
        self.lists = QTabBar(self, drawBase=False)
        self.lists.setAccessibleName(self.tr("List"))
        self.lists.addTab(self.tr("Most Ambiguous"))
        self.lists.addTab(self.tr("Neighbours"))
        self.search = QLineEdit(self, clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Find a connective"))
        self.search.setPlaceholderText(self.tr("Either script, pinyin or gloss"))
        self.note = plain_label(self, wrap=True)
        self.table = RankedTable(self.tr("Connectives to choose from"), self)
        self._lay_out()
        delete = QAction(self.chosen, shortcutContext=Qt.ShortcutContext.WidgetShortcut)
        delete.setShortcuts([QKeySequence(Qt.Key.Key_Delete), QKeySequence(Qt.Key.Key_Backspace)])
        self.chosen.addAction(delete)
        for signal in (delete.triggered, self.remove.clicked):
            signal.connect(self._remove)
        self.clear.clicked.connect(lambda: self.choose([]))
        self.table.chosen.connect(self._toggle)
        self.search.returnPressed.connect(self._enter)
        changes = (self.search.textChanged, self.lists.currentChanged, session.lexicon_changed, session.run_changed)
        self._update = WhenShown(self, self._load, *changes)
        self.chosen.currentRowChanged.connect(self._follow_current)

    def choose(self, connectives: Sequence[Connective]) -> None:
        current, distinct = self._current(), list(dict.fromkeys(connectives))
        if len(distinct) > MOST_CONNECTIVES:
            self._session.announced.emit(self.tr("A comparison holds up to eight connectives. Remove one first."))
        self.connectives = distinct[:MOST_CONNECTIVES]
        with QSignalBlocker(self.chosen):
            self.chosen.clear()
            self.chosen.addItems([self._session.lexicon.form(connective) for connective in self.connectives])
            self.chosen.setCurrentRow(self.connectives.index(current) if current in self.connectives else 0)
        for button in (self.remove, self.clear):
            button.setEnabled(bool(self.connectives))
        self._list(keep_place=True)
        if self._current() != current:
            self._follow_current()
        self.changed.emit()

    def choose_first(self) -> None:
        self.choose(self.table.items[:4])

    def tables(self) -> list[Table]:
        return [table] if self._offered and (table := self._offered.table()) else []

    def _lay_out(self) -> None:
        self.chosen.setFlow(QListWidget.Flow.LeftToRight)
        self.chosen.setWrapping(True)
        self.chosen.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.chosen.setSpacing(3)
        self.chosen.setFixedHeight(self.fontMetrics().height() * 4)
        buttons = QHBoxLayout()
        for button in (self.remove, self.clear):
            button.setEnabled(False)
            buttons.addWidget(button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.chosen)
        layout.addLayout(buttons)
        for widget in (self.lists, self.search, self.note):
            layout.addWidget(widget)
        layout.addWidget(self.table, 1)

    def _current(self) -> Connective | None:
        row = self.chosen.currentRow()
        return self.connectives[row] if 0 <= row < len(self.connectives) else None

    def _follow_current(self) -> None:
        if self.lists.currentIndex() == 1:
            self._update.request()

    def _remove(self) -> None:
        self.choose([one for one in self.connectives if one != self._current()])

    def _toggle(self, connective: Connective) -> None:
        others = [one for one in self.connectives if one != connective]
        self.choose(others if connective in self.connectives else [*others, connective])

    def _enter(self) -> None:
        """Add the best match, waiting for it if the typist was quicker than the search."""
        self._entered = self._session.jobs.running(_JOB)
        if not self._entered and self.search.text().strip() and self.table.items:
            self.choose([*self.connectives, self.table.items[0]])
            self.search.clear()

    def _load(self) -> None:
        lexicon, run, query = self._session.lexicon, self._session.run, self.search.text()
        near = self._current() if self.lists.currentIndex() == 1 else None
        self._session.jobs.start(_JOB, lambda _: candidates(lexicon, run, query, near), self._take)

    def _take(self, offered: Candidates) -> None:
        old, self._offered = self._offered, offered
        self._list(keep_place=old is not None and (old.query, old.near) == (offered.query, offered.near))
        if self._entered:
            self._enter()

    def _list(self, keep_place: bool) -> None:
        offered, lexicon = self._offered, self._session.lexicon
        if offered is None:
            return
        score = self.tr("Cosine") if offered.near else self.tr("2nd")
        lines = [self._line(one, bool(offered.near)) for one in offered.found[:SHOWN]]
        self.table.show_lines([self.tr("Connective"), self.tr("Learned"), score], lines, keep_place=keep_place)
        if not lines and offered.query:
            self.note.setText(self.tr("Nothing matches. Try a shorter search."))
        elif offered.near:
            near = self.tr("Synonym candidates for {connective}, by the cosine of their finer senses.")
            alone = self.tr("{connective} has no evidence to find neighbours by. Select another above.")
            self.note.setText((near if lines else alone).format(connective=lexicon.form(offered.near)))
        elif self.lists.currentIndex() == 1:
            self.note.setText(self.tr("Choose a connective to see its neighbours."))
        elif lines:
            self.note.setText(self.tr("Click one to add or remove it."))
        else:
            self.note.setText(self.tr("The lexicon is empty. Add or import entries first."))

    def _line(self, candidate: Candidate, near: bool) -> Line:
        entry, finding, hierarchy = candidate.entry, candidate.finding, self._session.lexicon.hierarchy
        name = "✓ " * (entry.connective in self.connectives) + entry.form
        if finding is None:
            return Line(entry.connective, [name, None, None], [entry.form, entry.gloss])
        reading = finding.reading
        value = finding.score if near else reading.share(finding.sense) if finding.score else None
        cells = [name, bars_of(hierarchy, reading), value]
        return Line(entry.connective, cells, described(hierarchy, reading), {2: ".3f" if near else ".0%"})
