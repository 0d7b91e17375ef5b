"""The concordance's filters."""

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QWidget

from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.widgets.sense_chooser import SenseChooser
from dclex_gui.workflows.concordance import Query

_LABELLED = (None, True, False)
_TYPING_PAUSE_MS = 250


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, hierarchy: Hierarchy, parent: QWidget) -> None:
        super().__init__(parent)
        self._hierarchy = hierarchy
        self.text = QLineEdit(self, placeholderText=self.tr("Filter by text"), clearButtonEnabled=True)
        self.text.setAccessibleName(self.tr("Filter sentences by text"))
        self.text.setMinimumWidth(10 * self.fontMetrics().averageCharWidth())
        self.sense = SenseChooser(hierarchy, self.tr("Any sense"), self)
        self.sense.setAccessibleName(self.tr("Filter sentences by sense"))
        self.labelled = QComboBox(self)
        self.labelled.setAccessibleName(self.tr("Filter sentences by label"))
        for name, value in zip((self.tr("All"), self.tr("Labelled"), self.tr("Unlabelled")), _LABELLED, strict=True):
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

    def follow(self, hierarchy: Hierarchy) -> None:
        if hierarchy is not self._hierarchy:
            self._hierarchy = hierarchy
            self.sense.set_hierarchy(hierarchy)

    def restore(self, query: Query) -> None:
        """Show `query`'s filters, without signalling a change."""
        with QSignalBlocker(self):
            self.text.setText(query.text)
            self.sense.set_sense(query.sense)
            self.labelled.setCurrentIndex(_LABELLED.index(query.labelled))
        self._pause.stop()
