"""A drop-down list of a hierarchy's senses."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QWidget

from dclex_gui.lexicon.senses import Hierarchy, level_of
from dclex_gui.ui.names import plain_tooltip, sense_name
from dclex_gui.ui.phrases import sense_text
from dclex_gui.ui.theme import sense_colour


def sense_icon(hierarchy: Hierarchy, path: str) -> QIcon:
    swatch = QPixmap(10, 10)
    swatch.fill(sense_colour(hierarchy, path))
    return QIcon(swatch)


class SenseChooser(QComboBox):
    sense_changed = Signal()

    def __init__(self, hierarchy: Hierarchy, none: str | None = None, parent: QWidget | None = None) -> None:
        """With `none`, a first item of that name stands for no sense."""
        super().__init__(parent)
        self._none = none
        self.setAccessibleName(self.tr("Sense"))
        self.setMaxVisibleItems(24)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self.set_hierarchy(hierarchy)
        self.currentIndexChanged.connect(self.sense_changed)

    @property
    def sense(self) -> str | None:
        sense: str | None = self.currentData()
        return sense

    def set_sense(self, path: str | None) -> None:
        self.setCurrentIndex(max(self.findData(path), 0) if path else 0)

    def set_hierarchy(self, hierarchy: Hierarchy) -> None:
        """The choice stays if the new hierarchy has it, under any name."""
        chosen, blocked = self.sense, self.blockSignals(True)
        self.clear()
        if self._none is not None:
            self.addItem(self._none, None)
        for path in hierarchy.paths:
            name = "\u2003" * (level_of(path) - 1) + sense_name(hierarchy, path)
            self.addItem(sense_icon(hierarchy, path), name, path)
            tooltip = plain_tooltip(path, sense_text(hierarchy[path].definition), sense_text(hierarchy[path].test))
            self.setItemData(self.count() - 1, tooltip, Qt.ItemDataRole.ToolTipRole)
        self.set_sense(chosen and hierarchy.nearest(chosen))
        self.blockSignals(blocked)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()
