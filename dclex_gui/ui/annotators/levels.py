"""The choice of how finely senses are told apart."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox

from dclex_gui.ui.session import Session


class LevelChoice(QComboBox):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._fill(2)
        session.lexicon_changed.connect(self._follow_hierarchy)

    @property
    def level(self) -> int:
        return self.currentIndex() + 1

    def _follow_hierarchy(self) -> None:
        self._fill(self.level)

    def _fill(self, chosen: int) -> None:
        hierarchy = self._session.lexicon.hierarchy
        with QSignalBlocker(self):
            self.clear()
            for level in range(1, hierarchy.depth + 1):
                self.addItem(
                    self.tr("Level {level} ({count} senses)").format(level=level, count=len(hierarchy.level(level)))
                )
            self.setCurrentIndex(min(chosen, self.count()) - 1)
