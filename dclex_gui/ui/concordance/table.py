"""A table of keywords in context, which reads and draws only the rows on screen."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from dclex_gui.corpus.instances import Instance
from dclex_gui.ui.concordance.marking import faded, part_colour, printable
from dclex_gui.ui.names import plain_tooltip
from dclex_gui.ui.widgets.row_views import show_as_list
from dclex_gui.ui.widgets.rows_model import ROOT, Index
from dclex_gui.workflows.excerpts import KeywordLine, Piece, Zone, anchor, keyword_line, sentence

Role = Qt.ItemDataRole

LEFT, KEYWORD, RIGHT = range(3)
REACH = 160
"""Characters of context on each side: enough to fill a wide column."""
_ROWS_TO_FIT = 12


class KeywordModel(QAbstractTableModel):
    """Left context, connective and right context. A subclass gives the instances, and any further columns."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.count = 0
        self.headers: Sequence[str] = ()
        """Of the further columns."""
        self.line = lru_cache(maxsize=512)(self._cut)
        self.modelAboutToBeReset.connect(self.line.cache_clear)

    def in_context(self, row: int) -> Instance:
        raise NotImplementedError

    def further(self, row: int, column: int, role: int) -> Any:
        raise NotImplementedError

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else RIGHT + 1 + len(self.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return (self.tr("Left context"), self.tr("Form"), self.tr("Right context"), *self.headers)[section]
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if index.column() > RIGHT:
            return self.further(index.row(), index.column(), role)
        if role == Role.DisplayRole:
            return "".join(piece.text for piece in self.line(index.row())[index.column()])
        if role == Role.ToolTipRole:
            instance = self.in_context(index.row())
            return plain_tooltip(printable(sentence(instance))[: 6 * REACH])
        return None

    def _cut(self, row: int) -> KeywordLine:
        instance = self.in_context(row)
        left, keyword, right = keyword_line(instance, REACH)
        if anchor(instance)[0] == anchor(instance)[1] and instance.form:
            keyword = [Piece(f"({instance.form})", Zone.OUTSIDE, False)]
        return KeywordLine(*([_on_one_line(piece) for piece in side] for side in (left, keyword, right)))


def _on_one_line(piece: Piece) -> Piece:
    return piece._replace(text=re.sub(r"\s+", " ", printable(piece.text)))


class _KeywordDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model = index.model()
        assert isinstance(model, KeywordModel)
        background = QStyleOptionViewItem(option)
        self.initStyleOption(background, index)
        background.text = ""
        option.widget.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, background, painter, option.widget)
        bold = QFont(option.font)
        bold.setBold(True)
        pieces = model.line(index.row())[index.column()]
        fonts = [bold if piece.is_part else option.font for piece in pieces]
        widths = [QFontMetricsF(font).horizontalAdvance(piece.text) for piece, font in zip(pieces, fonts, strict=True)]
        cell = QRectF(option.rect).adjusted(2, 1, -2, -1)
        x = cell.left() + (cell.width() - sum(widths)) * (1, 0.5, 0)[index.column()]
        selected = option.state & QStyle.StateFlag.State_Selected
        ink = (option.palette.highlightedText() if selected else option.palette.text()).color()
        # One baseline for all pieces, whichever fonts their characters come from.
        metrics = QFontMetricsF(option.font)
        baseline = cell.center().y() + (metrics.ascent() - metrics.descent()) / 2
        painter.save()
        painter.setClipRect(cell, Qt.ClipOperation.IntersectClip)
        for piece, font, width in zip(pieces, fonts, widths, strict=True):
            if piece.is_part:
                painter.fillRect(QRectF(x, cell.top(), width, cell.height()), part_colour(option.palette))
                painter.setPen(option.palette.text().color())
            else:
                painter.setPen(faded(ink) if piece.zone == Zone.OUTSIDE else ink)
            painter.setFont(font)
            painter.drawText(round(x), round(baseline), piece.text)
            x += width
        painter.restore()


class KeywordTable(QTableView):
    """Rows have one height and columns never measure them all, so the number of rows costs nothing."""

    def __init__(self, model: KeywordModel, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._model = model
        self._left_share = 0.45
        self.setIconSize(QSize(10, 10))
        self.setModel(model)
        self.setAccessibleName(self.tr("Sentences"))
        show_as_list(self)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setResizeContentsPrecision(0)
        self._delegate = _KeywordDelegate(self)
        for column in (LEFT, KEYWORD, RIGHT):
            self.setItemDelegateForColumn(column, self._delegate)

    def keyboardSearch(self, search: str) -> None:
        """Qt's search by typing would read every row."""

    def go_to(self, row: int) -> None:
        """Select the nearest row that exists, and bring it into sight."""
        self.doItemsLayout()
        self.setCurrentIndex(self._model.index(min(max(row, 0), self._model.count - 1), 0))
        self.scrollTo(self.currentIndex())

    def fit_columns(self) -> None:
        """Fit the connective and the further columns to the rows on screen; the contexts share the rest."""
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 1.15) + 6)
        widest = 26 * self.fontMetrics().averageCharWidth()
        for column in (KEYWORD, *range(RIGHT + 1, self._model.columnCount())):
            wanted = max(self.sizeHintForColumn(column) + 8, self.horizontalHeader().sectionSizeHint(column))
            self.setColumnWidth(column, min(wanted, widest))
        lines = [self._model.line(row) for row in range(min(self._model.count, _ROWS_TO_FIT))]
        # Where the connective opens most passages, the right context has more use for the room.
        with_left = sum(bool(line.left) for line in lines) / len(lines) if lines else 1
        self._left_share = 0.2 + 0.25 * with_left
        self._share_width()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self.fit_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        fixed = self.horizontalHeader().length() - self.columnWidth(LEFT) - self.columnWidth(RIGHT)
        room = max(self.viewport().width() - fixed, 200)
        left = round(room * self._left_share)
        self.setColumnWidth(LEFT, left)
        self.setColumnWidth(RIGHT, room - left)
