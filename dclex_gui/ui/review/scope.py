"""What to review, at which level, and whether blind."""

from PySide6.QtCore import QSettings, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QLabel, QWidget

from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.ui.session import Session

_LEVEL, _BLIND = "review/level", "review/blind"


class ScopeBar(QWidget):
    chosen = Signal(object)
    """A `Connective`, or None for the whole lexicon."""
    changed = Signal()
    """The level, or whether suggestions are hidden."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._listed: list[Connective | None] = []
        self.connective = QComboBox(self, editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.connective.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.connective.setMinimumContentsLength(16)
        if completer := self.connective.completer():
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(completer.CompletionMode.PopupCompletion)
        self.levels = QComboBox(self, sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.blind = QCheckBox(self.tr("&Hide suggestions"), self)
        self.blind.setToolTip(self.tr("Label blind: hide the model's suggestions and the chart"))
        self.blind.setChecked(bool(QSettings().value(_BLIND, False, bool)))
        self.tally = QLabel(self)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for text, box in ((self.tr("&Connective"), self.connective), (self.tr("Sense &level"), self.levels)):
            label = QLabel(text, self)
            label.setBuddy(box)
            layout.addWidget(label)
            layout.addWidget(box)
        layout.addWidget(self.blind)
        layout.addStretch()
        layout.addWidget(self.tally)
        self.connective.activated.connect(lambda row: self.chosen.emit(self._listed[row]))
        if editor := self.connective.lineEdit():
            editor.returnPressed.connect(self._look_up)
        self.levels.currentIndexChanged.connect(self._remember)
        self.blind.toggled.connect(self._remember)

    @property
    def level(self) -> int:
        return max(self.levels.currentIndex(), 0) + 1

    def offer(self, current: Connective | None) -> None:
        """List the connectives that the run found, the commonest first, and the hierarchy's levels."""
        lexicon, profiles = self._session.lexicon, self._session.run.profiles if self._session.run else {}
        found = {one: profile.found for one, profile in profiles.items()}
        self._listed = list(
            dict.fromkeys([None, *sorted(filter(found.get, found), key=lambda one: -found[one]), current])
        )
        self.connective.clear()
        self.connective.addItems([lexicon.form(one) if one else self.tr("Whole lexicon") for one in self._listed])
        self.connective.setCurrentIndex(self._listed.index(current))
        with QSignalBlocker(self.levels):
            self.levels.clear()
            for level in range(1, lexicon.hierarchy.depth + 1):
                count = len(lexicon.hierarchy.level(level))
                self.levels.addItem(self.tr("{level} ({count} senses)").format(level=level, count=count))
            self.levels.setCurrentIndex(min(int(str(QSettings().value(_LEVEL, 1, int))), self.levels.count()) - 1)

    def _look_up(self) -> None:
        """A form typed in the other script, or another letter case, is the same connective."""
        typed = self.connective.currentText()
        if self.connective.findText(typed) < 0:
            spelt = (connective_of(typed, language) for language in self._session.lexicon.languages)
            if match := next((one for one in spelt if one in self._listed), None):
                self.chosen.emit(match)
            else:
                self._session.announced.emit(self.tr("This run found no “{form}”.").format(form=typed))

    def _remember(self) -> None:
        QSettings().setValue(_LEVEL, self.level)
        QSettings().setValue(_BLIND, self.blind.isChecked())
        self.changed.emit()
