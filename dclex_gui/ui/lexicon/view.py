"""The Lexicon view: the entries on the left, and the selected one's charts and sentences on the right."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QSplitter,
    QStackedWidget,
    QTabWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.lexicon.connectives import Connective, Entry, Position
from dclex_gui.ui import preferences
from dclex_gui.ui.lexicon.commands import Commands
from dclex_gui.ui.lexicon.filters import Filters
from dclex_gui.ui.lexicon.groups import Source
from dclex_gui.ui.lexicon.model import EntriesModel
from dclex_gui.ui.lexicon.page import EntryPage
from dclex_gui.ui.lexicon.table import EntriesTable
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.empty_state import EmptyState
from dclex_gui.ui.widgets.lazy_page import LazyPage
from dclex_gui.ui.widgets.when_shown import WhenShown

if TYPE_CHECKING:
    from dclex_gui.ui.concordance.panel import ConcordancePanel


class LexiconView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.position: Position | None = None
        """The position of the bar last clicked, which an override starts from."""
        self._row = 0
        self._drawn: object = None
        self._listed: Connective | None = None
        self.model = EntriesModel(session)
        self.table = EntriesTable(self.model)
        self.search = QLineEdit(placeholderText=self.tr("Search by form, pinyin or gloss"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Search"))
        self.search.installEventFilter(self)
        self.filters = Filters(session, self.model)
        self.show_filters = QToolButton()
        self.show_filters.setCheckable(True)
        self.commands = commands = Commands(session, self)
        self.page = EntryPage(session, [commands.override, commands.edit, commands.pins, commands.review])
        self.empty = EmptyState()
        self.empty.add_button(self.tr("Add an Entry…"), commands.add.trigger)
        self.sentences = LazyPage(self._concordance)
        # The charts follow the selection at once, and the sentences once it rests.
        self._rest = QTimer(self, singleShot=True)
        self._lay_out()

        self._rest.timeout.connect(self._list_sentences)
        self.search.textChanged.connect(self._search)
        self.filters.changed.connect(self._narrow)
        self.show_filters.toggled.connect(self.filters.setVisible)
        self.model.modelReset.connect(self._reselect)
        self.model.counted.connect(self._show)
        self.table.selectionModel().currentRowChanged.connect(self._row_changed)
        self.table.selectionModel().selectionChanged.connect(commands.enable)
        self.table.activated.connect(self._activate)
        self.page.bar_clicked.connect(self._show_bar)
        session.selection_changed.connect(self._show)
        WhenShown(self, self._reload, session.lexicon_changed, session.run_changed)

    @property
    def entry(self) -> Entry | None:
        selected = self._session.selected
        return self._session.lexicon.by_connective.get(selected) if selected else None

    def chosen_entries(self) -> list[Entry]:
        """The selected rows, or else the entry whose charts are shown."""
        entry, rows = self.entry, self.table.selected_entries()
        return rows if entry is None or (entry in rows and self.table.isVisible()) else [entry]

    def reveal(self, connective: Connective) -> None:
        self._session.select(connective)
        if all(entry.connective != connective for entry in self.model.entries):
            self.search.clear()
            self.filters.clear()
            self._session.select(connective)
        self._reselect()

    def reveal_bar(self, position: Position | None, sense: str) -> None:
        if entry := self.entry:
            source = Source(entry.connective, position)
            self.page.mark(source, sense)
            self._show_bar(source, sense)

    def start_search(self) -> None:
        self.lists.setCurrentIndex(0)
        self.search.setFocus()
        self.search.selectAll()

    def remember_layout(self) -> None:
        preferences.remember("lexicon/across", self._across.saveState())
        preferences.remember("lexicon/columns", self.table.horizontalHeader().saveState())
        if self.sentences.isVisible():
            preferences.remember("lexicon/down", self._down.saveState())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Down and Enter lead from the search box to the table, and the menus' keys beat its editing keys."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.table.setFocus()
                return True
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys, context = QKeySequence(event.keyCombination()), Qt.ShortcutContext.WindowShortcut
            actions = self.window().findChildren(QAction)
            return any(keys in action.shortcuts() and action.shortcutContext() == context for action in actions)
        return False

    def _lay_out(self) -> None:
        add = QToolButton()
        add.setDefaultAction(self.commands.add)
        top = QHBoxLayout()
        for control in (self.search, self.show_filters, add):
            top.addWidget(control)
        entries = QWidget()
        layout = QVBoxLayout(entries)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.addLayout(top)
        layout.addWidget(self.filters)
        layout.addWidget(self.table, 1)
        self.filters.hide()
        self.lists = QTabWidget()
        self.lists.addTab(entries, "")
        self.lists.addTab(LazyPage(self._attention), self.tr("Needs attention"))
        self._pages = QStackedWidget()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self.page)
        self._down, self._across = QSplitter(Qt.Orientation.Vertical), QSplitter()
        self._later = QWidget()
        below = QVBoxLayout(self._later)
        below.setContentsMargins(4, 0, 6, 0)
        below.addWidget(self.sentences)
        self.sentences.hide()
        for splitter, widgets, sizes, name in (
            (self._down, (self._pages, self._later), [4000, 2800], "lexicon/down"),
            (self._across, (self.lists, self._down), [4900, 8500], "lexicon/across"),
        ):
            for widget in widgets:
                splitter.addWidget(widget)
            splitter.setChildrenCollapsible(False)
            splitter.setSizes(sizes)
            splitter.restoreState(preferences.recall(name, QByteArray()))
        whole = QVBoxLayout(self)
        whole.setContentsMargins(4, 4, 0, 0)
        whole.addWidget(self._across)

    def _attention(self) -> QWidget:
        from dclex_gui.ui.attention.panel import AttentionPanel

        return AttentionPanel(self._session)

    def _concordance(self) -> "ConcordancePanel":
        from dclex_gui.ui.concordance.panel import ConcordancePanel

        return ConcordancePanel(self._session)

    def _reload(self) -> None:
        self.filters.follow_lexicon()
        self.model.reload()
        self._narrow()
        if self.entry is None:
            self._reselect()

    def _narrow(self) -> None:
        tests = self.filters.tests()
        self.show_filters.setText(
            self.tr("Filters ({count})").format(count=len(tests)) if tests else self.tr("Filters")
        )
        self.model.narrow(self.search.text(), (lambda entry: all(test(entry) for test in tests)) if tests else None)

    def _search(self) -> None:
        self._narrow()
        if self.search.text() and self.model.entries:
            self.table.setCurrentIndex(self.model.index(0, 0))

    def _reselect(self) -> None:
        """Keep the selected entry, or if it has been deleted, take the one that is now in its place."""
        entries, selected = self.model.entries, self._session.selected
        nearby = min(self._row, len(entries) - 1) if self.entry is None else 0
        key = selected and selected.key
        row = next((row for row, one in enumerate(entries) if one.key == key and one.connective == selected), nearby)
        if entries:
            self.table.setCurrentIndex(self.model.index(row, 0))
            self.table.scrollTo(self.table.currentIndex())
        else:
            self._session.select(None)

    def _row_changed(self) -> None:
        if (row := self.table.currentIndex().row()) >= 0:
            self._row = row
            self._session.select(self.model.entries[row].connective)

    def _activate(self) -> None:
        if not self.model.flags(self.table.currentIndex()) & Qt.ItemFlag.ItemIsEditable:
            self.commands.edit.trigger()

    def _show(self) -> None:
        shown, total, entry = len(self.model.entries), len(self._session.lexicon.entries), self.entry
        count = self.tr("Entries ({total:,})") if shown == total else self.tr("Entries ({shown:,} of {total:,})")
        self.lists.setTabText(0, count.format(shown=shown, total=total))
        self.commands.enable()
        self._pages.setCurrentWidget(self.page if entry else self.empty)
        if entry:
            self._draw(entry)
        elif total:
            self.empty.set_text(self.tr("No entry matches. Change the search or the filters, or add the entry."))
        else:
            self.empty.set_text(
                self.tr("The lexicon is empty. Drop a workbook here, import one (Ctrl+I), or add an entry.")
            )
        if self._session.selected != self._listed:
            self._listed, self.position = self._session.selected, None
            # The first time, loading the concordance must not get ahead of drawing the window.
            self._rest.start(120 if self.sentences.isVisible() else 300)

    def _draw(self, entry: Entry) -> None:
        """Sorting and searching mostly leave the charts as they are."""
        with_reading = entry.connective in self.model.facts.spellings
        drawn = (entry, with_reading, self._session.lexicon, self._session.run, self.font())
        if drawn != self._drawn:
            self._drawn = drawn
            self.page.show_entry(entry, with_reading)

    def _list_sentences(self) -> None:
        self.sentences.setVisible(self.entry is not None)
        if entry := self.entry:
            self.sentences.view().show_construction(entry.connective)

    def _show_bar(self, source: Source, sense: str | None) -> None:
        self._rest.stop()
        self.position = source.position
        self.sentences.show()
        self.sentences.view().show_construction(source.connective, source.position, sense, source.placement)
