"""One sentence and the keys that answer it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from dclex_gui.corpus.instances import Verdict
from dclex_gui.ui.concordance.passage import PassagePane
from dclex_gui.ui.concordance.row_actions import typed_key
from dclex_gui.ui.review.senses import SenseList
from dclex_gui.ui.widgets.plain_label import plain_label


class Card(QWidget):
    """Keys work only while one of its own widgets has the focus. None is an editor, so input methods rest there."""

    answered = Signal(object, object)
    """The senses and the `Verdict`."""
    pointed_at = Signal(str)
    """A sense whose definition is wanted."""
    choice_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.first: str | None = None
        """The first of two senses, while the second is awaited."""
        self.passage = PassagePane(self, scale=1.35)
        self.status = plain_label(self)
        self.senses = SenseList(self)
        self.two = self._button(self.tr("Two senses"), "+")
        self.two.setCheckable(True)
        self.uncertain = self._button(self.tr("Uncertain"), "?")
        self.not_connective = self._button(self.tr("Not a connective"), "0")
        self.repair = self._button(self.tr("Repair…"), "F2")
        self.back = self._button(self.tr("Back"), "←")
        self.skip = self._button(self.tr("Skip"), "→")
        self._by_text = {"+": self.two, "=": self.two, "?": self.uncertain, "/": self.uncertain}
        self._by_text |= {"0": self.not_connective}
        self._by_key: dict[int, QPushButton] = {Qt.Key.Key_Left: self.back, Qt.Key.Key_Backspace: self.back}
        self._by_key |= {Qt.Key.Key_Right: self.skip, Qt.Key.Key_Space: self.skip, Qt.Key.Key_F2: self.repair}
        self._lay_out()
        self.two.toggled.connect(self._forget_first)
        self.uncertain.clicked.connect(lambda: self.answered.emit((), Verdict.UNCERTAIN))
        self.not_connective.clicked.connect(lambda: self.answered.emit((), Verdict.NOT_CONNECTIVE))
        self.senses.pressed.connect(self._point)
        self.senses.entered.connect(self._point)
        self.senses.clicked.connect(lambda index: self._choose(self.senses.sense_at(index)))
        self.senses.selectionModel().currentChanged.connect(self._point)
        for widget in (self.senses, self.passage.text):
            widget.installEventFilter(self)
        self.setFocusProxy(self.senses)

    def set_answerable(self, answerable: bool) -> None:
        for button in (self.two, self.uncertain, self.not_connective, self.repair, self.skip):
            button.setEnabled(answerable)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        act = self._act_for(event)
        # A key held down must not label a run of sentences unread.
        if act and not event.isAutoRepeat():
            act()
        return act is not None

    def _act_for(self, event: QKeyEvent) -> Callable[[], None] | None:
        key, code = typed_key(event), event.key()
        plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if sense := self.senses.sense_for(key):
            return lambda: self._choose(sense)
        if button := self._by_text.get(key) or (self._by_key.get(code) if plain else None):
            return button.click
        if code in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return lambda: self._choose(self.senses.sense_at(self.senses.currentIndex()))
        return self.two.toggle if code == Qt.Key.Key_Escape and self.two.isChecked() else None

    def _choose(self, sense: str | None) -> None:
        if sense is None or not self.skip.isEnabled():
            return
        if not self.two.isChecked():
            self.answered.emit((sense,), Verdict.SENSES)
        elif self.first in (None, sense):
            self.first = None if self.first else sense
            self.choice_changed.emit()
        else:
            self.answered.emit((self.first, sense), Verdict.SENSES)

    def _forget_first(self) -> None:
        self.first = None
        self.choice_changed.emit()

    def _point(self, index: QModelIndex) -> None:
        if sense := self.senses.sense_at(index):
            self.pointed_at.emit(sense)

    def _button(self, text: str, key: str) -> QPushButton:
        """Each has a key, and leaves the focus where the keys work."""
        button = QPushButton(f"{text}  [{key}]", self)
        button.setAccessibleName(text)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.clicked.connect(lambda: self.senses.setFocus())
        return button

    def _lay_out(self) -> None:
        self.passage.setMinimumHeight(7 * self.fontMetrics().height())
        buttons = QHBoxLayout()
        for button in (self.two, self.uncertain, self.not_connective, self.repair):
            buttons.addWidget(button)
        buttons.addStretch()
        buttons.addWidget(self.back)
        buttons.addWidget(self.skip)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.passage, 1)
        layout.addWidget(self.senses)
        layout.addWidget(self.status)
        layout.addLayout(buttons)
