"""The menu of saved comparisons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from dclex_gui.ui.messages import ask_for_text
from dclex_gui.ui.session import Session
from dclex_gui.workflows.comparisons import Comparison, comparison_record, saved_comparisons


class SavedMenu(QMenu):
    """Saving, replacing and deleting are edits, so each can be undone."""

    opened = Signal(object)

    def __init__(self, session: Session, current: Callable[[], Comparison], parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._current, self._owner = session, current, parent
        self._deleting = QMenu(self.tr("Delete"), self)
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        self._deleting.clear()
        self.addAction(self.tr("Save This Comparison…"), self._ask_name).setEnabled(bool(self._current().connectives))
        self.addSeparator()
        saved = saved_comparisons(self._session.project)
        for name, comparison in saved.items():
            self.addAction(name.replace("&", "&&"), partial(self.opened.emit, comparison))
            self._deleting.addAction(name.replace("&", "&&"), partial(self._delete, name))
        if saved:
            self.addSeparator()
            self.addMenu(self._deleting)

    def _ask_name(self) -> None:
        ask_for_text(self._owner, self.tr("Save Comparison"), self.tr("Name:"), self._plain_name(), self._save)

    def _plain_name(self) -> str:
        return ", ".join(map(self._session.lexicon.form, self._current().connectives))

    def _save(self, typed: str) -> None:
        name = typed.strip() or self._plain_name()
        summary = self.tr("Save the comparison {name}").format(name=name)
        self._session.edit(summary, [comparison_record(name, self._current())])

    def _delete(self, name: str) -> None:
        summary = self.tr("Delete the comparison {name}").format(name=name)
        self._session.edit(summary, remove=[comparison_record(name, Comparison())])
