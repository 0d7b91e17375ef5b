"""The concordance's filters."""

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QWidget

from dclex_gui.lexicon.senses import Hierarchy, level_of
from dclex_gui.ui.names import sense_name

_TYPING_PAUSE_MS = 250


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._hierarchy: Hierarchy | None = None
        self.text = QLineEdit(self, placeholderText=self.tr("Filter by text"), clearButtonEnabled=True)
        self.text.setAccessibleName(self.tr("Filter sentences by text"))
        self.text.setMinimumWidth(10 * self.fontMetrics().averageCharWidth())
        self.sense = QComboBox(self)
        self.sense.setAccessibleName(self.tr("Filter sentences by sense"))
        self.sense.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.sense.setMinimumContentsLength(8)
        self.labelled = QComboBox(self)
        self.labelled.setAccessibleName(self.tr("Filter sentences by label"))
        for name, value in ((self.tr("All"), None), (self.tr("Labelled"), True), (self.tr("Unlabelled"), False)):
            self.labelled.addItem(name, value)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.text, self.sense, self.labelled):
            layout.addWidget(widget)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.changed)
        self.text.textChanged.connect(lambda: self._pause.start())
        self.sense.currentIndexChanged.connect(self.changed)
        self.labelled.currentIndexChanged.connect(self.changed)

    def offer(self, hierarchy: Hierarchy, chosen: str | None) -> None:
        """List `hierarchy`'s senses and choose one, without signalling a change."""
        with QSignalBlocker(self.sense):
            if hierarchy != self._hierarchy:
                self._hierarchy = hierarchy
                self.sense.clear()
                self.sense.addItem(self.tr("Any sense"), None)
                for path in hierarchy.paths:
                    self.sense.addItem("   " * (level_of(path) - 1) + sense_name(hierarchy, path), path)
                self.sense.view().setMinimumWidth(self.sense.view().sizeHintForColumn(0) + 24)
            self.sense.setCurrentIndex(max(self.sense.findData(chosen and hierarchy.nearest(chosen)), 0))

    def clear(self) -> None:
        """Drop the text and label filters, without signalling a change."""
        with QSignalBlocker(self):
            self.text.clear()
            self.labelled.setCurrentIndex(0)
        self._pause.stop()
