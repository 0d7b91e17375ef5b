"""What can be done to the selected entries."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence

from dclex_gui.ui.session import Session

if TYPE_CHECKING:
    from dclex_gui.ui.lexicon.view import LexiconView


class Commands(QObject):
    def __init__(self, session: Session, view: "LexiconView") -> None:
        super().__init__(view)
        self._session, self._view = session, view
        self.add = self._action(self.tr("&Add…"), self._add, "Ctrl+Shift+N")
        self.edit = self._action(self.tr("&Edit…"), self._edit, "Ctrl+Shift+E")
        self.override = self._action(self.tr("&Override…"), self._override, "Ctrl+D")
        self.revert = self._action(self.tr("Re&vert Overrides"), self._revert)
        self.pins = self._action(self.tr("&Pinned Examples…"), self._pins)
        self.compare = self._action(self.tr("&Compare"), self._compare, "Ctrl+K")
        self.review = self._action(self.tr("&Review"), lambda: session.show_review.emit(session.selected), "Ctrl+L")
        self.bulk = self._action(self.tr("&Bulk Edit…"), self._bulk, "Ctrl+B")
        self.delete = self._action(self.tr("&Delete"), self._delete, "Del")
        self.copy = self._action(self.tr("&Copy Entries"), self._copy, "Ctrl+C")
        self.paste = self._action(self.tr("&Paste Entries"), self._paste, "Ctrl+V")
        self.export = self._action(self.tr("Export the Visible &Table…"), self._export)
        self._on_one = [self.edit, self.override, self.revert, self.pins, self.compare, self.review]
        self.entry_actions = [self.add, *self._on_one, self.bulk, self.delete]
        self.clipboard_actions = [self.copy, self.paste]
        for action in (self.delete, self.copy, self.paste):
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        view.table.addActions([*self.entry_actions, *self.clipboard_actions, self.export])

    def enable(self) -> None:
        entries = self._view.chosen_entries()
        for action in (*self._on_one, self.bulk, self.delete, self.copy):
            action.setEnabled(bool(entries))
        self.revert.setEnabled(any(map(self._session.lexicon.overrides_of, entries)))
        pinned = entries[0].pinned if entries else ()
        self.pins.setIconText(self.tr("Pinned ({count})").format(count=len(pinned)))

    def _action(self, text: str, act: Callable[[], object], key: str = "") -> QAction:
        action = QAction(text, self)
        action.setIconText(text.replace("&", ""))
        action.setShortcut(QKeySequence(key))
        action.triggered.connect(lambda: act())
        return action

    def _add(self) -> None:
        from dclex_gui.ui.lexicon.entry_dialog import EntryDialog

        view = self._view
        EntryDialog(self._session, view, form="" if view.model.entries else view.search.text()).open()

    def _edit(self) -> None:
        from dclex_gui.ui.lexicon.entry_dialog import EntryDialog

        if entry := self._view.entry:
            EntryDialog(self._session, self._view, entry).open()

    def _override(self) -> None:
        from dclex_gui.ui.lexicon.override_dialog import OverrideDialog

        if entry := self._view.entry:
            OverrideDialog(self._session, self._view, entry, self._view.position).open()

    def _revert(self) -> None:
        overrides = [one for entry in self._view.chosen_entries() for one in self._session.lexicon.overrides_of(entry)]
        self._session.edit(self.tr("Revert the overrides of {entries}").format(entries=self._named()), remove=overrides)

    def _pins(self) -> None:
        from dclex_gui.ui.concordance.pins import PinsDialog

        if entry := self._view.entry:
            PinsDialog(self._session, entry.connective, self._view).open()

    def _compare(self) -> None:
        self._session.show_comparison.emit([entry.connective for entry in self._view.chosen_entries()[:8]])

    def _bulk(self) -> None:
        from dclex_gui.ui.curation.actions import bulk_edit

        bulk_edit(self._session, self._view, self._view.chosen_entries())

    def _delete(self) -> None:
        self._session.edit(
            self.tr("Delete {entries}").format(entries=self._named()), remove=self._view.chosen_entries()
        )

    def _copy(self) -> None:
        from dclex_gui.ui.curation.actions import copy_entries

        copy_entries(self._session, self._view.chosen_entries())

    def _paste(self) -> None:
        from dclex_gui.ui.curation.actions import paste_entries

        paste_entries(self._session, self._view)

    def _export(self) -> None:
        from dclex_gui.ui.exchange.actions import export_tables
        from dclex_gui.workflows.listing import listing_table

        lexicon, run, entries = self._session.lexicon, self._session.run, self._view.model.entries
        export_tables(self._session, self._view, lambda _: [listing_table(lexicon, run, entries)])

    def _named(self) -> str:
        entries = self._view.chosen_entries()
        return entries[0].form if len(entries) == 1 else self.tr("{count:,} entries").format(count=len(entries))
