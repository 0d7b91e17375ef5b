"""What can be done to the current row of a concordance."""

import unicodedata
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from dclex_gui.corpus.instances import Instance, Span, Verdict
from dclex_gui.ui.concordance.labels import LabelMenu, give_label
from dclex_gui.ui.concordance.model import LABEL, ConcordanceModel
from dclex_gui.ui.concordance.pins import PinsDialog, toggle_pin
from dclex_gui.ui.concordance.repair import RepairDialog
from dclex_gui.ui.concordance.table import KeywordTable
from dclex_gui.ui.session import Session
from dclex_gui.workflows.excerpts import sentence
from dclex_gui.workflows.labelling import is_evidence, is_pinned
from dclex_gui.workflows.repairs import with_part


def typed_key(event: QKeyEvent) -> str:
    """The character of a plain key press, in half width and lower case; empty for a shortcut."""
    if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
        return ""
    return unicodedata.normalize("NFKC", event.text()).lower()


class RowActions(QObject):
    """The keys act only while the table has the focus, so they never reach past an editor."""

    passage_toggled = Signal()

    def __init__(self, session: Session, table: KeywordTable, model: ConcordanceModel) -> None:
        super().__init__(table)
        self._session, self._table, self._model = session, table, model
        self.selection: Callable[[], Span] = lambda: (0, 0)
        """What is selected in the wider passage."""
        self.menu = QMenu(table)
        self.label_menu = LabelMenu(session, self.menu)
        self.menu.addMenu(self.label_menu)
        self.repair = self._add(self.tr("Repair…"), "R", partial(self._repair, missed=False))
        self.missed = self._add(self.tr("Mark a missed connective…"), "M", partial(self._repair, missed=True))
        self.menu.addSeparator()
        self.pin = self._add(self.tr("Pin to its entry"), "P", self._pin)
        self.pin.setCheckable(True)
        self.pins = self._add(self.tr("Pinned examples…"), "", self._list_pins)
        self.copy = self._add(self.tr("Copy the sentence"), "", self._copy)
        self._keys = {"r": self.repair, "m": self.missed, "p": self.pin}
        self.label_menu.aboutToShow.connect(self._fill_labels)
        self.menu.aboutToShow.connect(self.update)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(self._pop_up)
        table.clicked.connect(self._clicked)
        table.doubleClicked.connect(self.passage_toggled)
        table.installEventFilter(self)

    def current(self) -> Instance | None:
        index = self._table.currentIndex()
        return self._model.instance(index.row()) if index.isValid() else None

    def update(self) -> None:
        instance, lexicon = self.current(), self._session.lexicon
        for action in (self.label_menu.menuAction(), self.repair, self.missed):
            action.setEnabled(self._editable() is not None)
        for action in (self.pin, self.pins):
            action.setEnabled(instance is not None and instance.connective in lexicon.by_connective)
        self.pin.setChecked(instance is not None and is_pinned(lexicon, instance))
        self.copy.setEnabled(instance is not None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride):
            return False
        assert isinstance(event, QKeyEvent)
        act = self._copy if event.matches(QKeySequence.StandardKey.Copy) else self._act_for(typed_key(event))
        if act is None:
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            self.update()
            act()
        return True

    def _act_for(self, key: str) -> Callable[[], object] | None:
        if key in self._keys:
            return self._keys[key].trigger
        if key == "\r":
            return self.passage_toggled.emit
        if key == "l":
            return self._pop_up_labels
        if key in ("0", "?", "/"):
            return partial(self._label, (), Verdict.NOT_CONNECTIVE if key == "0" else Verdict.UNCERTAIN)
        sense = dict(zip("123456789", self._session.lexicon.hierarchy.children(), strict=False)).get(key)
        return partial(self._label, (sense,), Verdict.SENSES) if sense else None

    def _add(self, text: str, key: str, act: Callable[[], None]) -> QAction:
        action = self.menu.addAction(f"{text}\t{key}" if key else text)
        action.triggered.connect(lambda: act())
        return action

    def _editable(self) -> Instance | None:
        instance, concordance = self.current(), self._model.concordance
        real = instance and concordance and is_evidence(instance) and not concordance.lines.model_written
        return instance if real else None

    def _label(self, senses: tuple[str, ...], verdict: Verdict) -> None:
        if instance := self._editable():
            give_label(self._session, instance, senses, verdict)

    def _fill_labels(self) -> None:
        if instance := self._editable():
            self.label_menu.fill(instance, self._model.labels(self._table.currentIndex().row()))

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() == LABEL:
            self._pop_up_labels()

    def _pop_up(self, point: QPoint) -> None:
        self.menu.popup(self._table.viewport().mapToGlobal(point))

    def _pop_up_labels(self) -> None:
        if self._editable():
            cell = self._table.visualRect(self._table.currentIndex().siblingAtColumn(LABEL))
            self.label_menu.popup(self._table.viewport().mapToGlobal(cell.bottomLeft()))

    def _repair(self, *, missed: bool) -> None:
        if instance := self._editable():
            dialog = RepairDialog(self._session, instance, self._table, missed=missed)
            start, end = self.selection()
            if missed and start < end:
                dialog.edit(partial(with_part, alone=True), (start, end))
            dialog.open()

    def _pin(self) -> None:
        if instance := self.current():
            toggle_pin(self._session, instance.connective, sentence(instance))

    def _list_pins(self) -> None:
        if instance := self.current():
            PinsDialog(self._session, instance.connective, self._table).open()

    def _copy(self) -> None:
        if instance := self.current():
            QGuiApplication.clipboard().setText(sentence(instance))
