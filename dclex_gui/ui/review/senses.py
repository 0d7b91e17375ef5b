"""The senses to answer with: each with its key, the model's suggestion and its substitution test."""

import string
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from dclex_gui.lexicon.distributions import Distribution, shares
from dclex_gui.lexicon.senses import Hierarchy, is_under
from dclex_gui.ui.names import plain_tooltip, sense_name
from dclex_gui.ui.phrases import sense_text
from dclex_gui.ui.theme import sense_colour
from dclex_gui.ui.widgets.rows_model import Index
from dclex_gui.ui.widgets.sense_chooser import sense_icon

KEYS = string.digits[1:] + string.ascii_lowercase
KEY, NAME, SUGGESTION, TEST = range(4)
_BAR = Qt.ItemDataRole.UserRole


class _ShareDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if bar := index.data(_BAR):
            share, colour = bar
            area = QRectF(option.rect).adjusted(option.fontMetrics.horizontalAdvance("100%") + 8, 0, -4, 0)
            height = option.fontMetrics.height() * 0.6
            painter.fillRect(QRectF(area.left(), area.center().y() - height / 2, area.width() * share, height), colour)


class SenseList(QTreeWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.senses: tuple[str, ...] = ()
        self._hierarchy = Hierarchy(())
        self._rows: list[QTreeWidgetItem] = []
        self.setHeaderLabels([self.tr("Key"), self.tr("Sense"), self.tr("Suggestion"), self.tr("Substitution test")])
        self.setAccessibleName(self.tr("Senses"))
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        # A selected row would look like a suggested answer.
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setAllColumnsShowFocus(True)
        self.setItemDelegateForColumn(SUGGESTION, _ShareDelegate(self))
        self.header().setSectionsMovable(False)
        for column in (KEY, NAME):
            self.header().setSectionResizeMode(column, QHeaderView.ResizeMode.ResizeToContents)
        self.setColumnWidth(SUGGESTION, 16 * self.fontMetrics().averageCharWidth())

    def offer(self, hierarchy: Hierarchy, level: int) -> None:
        if (hierarchy, hierarchy.level(level)) == (self._hierarchy, self.senses):
            return
        self.clear()
        self._hierarchy, self.senses, self._rows = hierarchy, hierarchy.level(level), []
        for number, path in enumerate(self.senses):
            sense = hierarchy[path]
            row = QTreeWidgetItem([KEYS[number : number + 1].upper(), "", "", sense_text(sense.test)])
            row.setIcon(NAME, sense_icon(hierarchy, path))
            row.setToolTip(NAME, plain_tooltip(sense_name(hierarchy, path, full=True), sense_text(sense.definition)))
            row.setToolTip(TEST, plain_tooltip(sense_text(sense.test)))
            self._rows.append(row)
        self.addTopLevelItems(self._rows)
        self.mark(None, ())
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        """Room for every sense, and no more: the passage has the rest."""
        rows = len(self.senses) * self.sizeHintForRow(0) + self.header().sizeHint().height()
        return QSize(super().sizeHint().width(), rows + 2 * self.frameWidth() + 2)

    def mark(self, suggestion: Distribution | None, chosen: Sequence[str]) -> None:
        """Show the model's shares, unless there is no `suggestion`, and tick what the user has `chosen`."""
        self.setColumnHidden(SUGGESTION, suggestion is None)
        for row, path, share in zip(self._rows, self.senses, shares(suggestion or {}, self.senses), strict=True):
            tick = "  ✓" if any(is_under(sense, path) for sense in chosen) else ""
            row.setText(NAME, sense_name(self._hierarchy, path) + tick)
            row.setText(SUGGESTION, f"{share:.0%}" if share >= 0.005 else "")
            row.setData(SUGGESTION, _BAR, (share, sense_colour(self._hierarchy, path)))

    def sense_for(self, key: str) -> str | None:
        return dict(zip(KEYS, self.senses, strict=False)).get(key)

    def sense_at(self, index: QModelIndex) -> str | None:
        return self.senses[index.row()] if index.isValid() else None
