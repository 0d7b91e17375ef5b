"""The drawing of the heat map: its parts, cells and legend."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPen,
    qGray,
)
from PySide6.QtWidgets import QGraphicsWidget, QStyleOptionGraphicsItem, QWidget

from dclex_gui.learning.pair_grid import Cell, PairGrid
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.names import sense_abbreviation
from dclex_gui.ui.theme import blend, muted_colour, rule_colour, scaled_font, sense_colour

_HEAT = "#2b7bba"
_MARGIN = 8
_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class HeatCanvas(QGraphicsWidget):
    def __init__(self) -> None:
        super().__init__()
        self.grid, self.hierarchy, self.by_sense = PairGrid((), (), {}), Hierarchy(()), False
        self.marked: tuple[int, int] | None = None

    def box(self, row: int, column: int) -> QRectF:
        area = self._area()
        width, height = area.width() / max(len(self.grid.seconds), 1), area.height() / max(len(self.grid.firsts), 1)
        return QRectF(area.left() + column * width, area.top() + row * height, width, height)

    def place_at(self, point: QPointF) -> tuple[int, int] | None:
        return next((place for place in self.grid.cells if self.box(*place).contains(point)), None)

    def _line(self) -> float:
        return QFontMetricsF(self.font()).height()

    def _widest(self, side: int) -> float:
        parts = (self.grid.firsts, self.grid.seconds)[side]
        return min(max(map(QFontMetricsF(self.font()).horizontalAdvance, parts), default=0), self._line() * 7)

    def _width(self) -> float:
        return min(self.size().width() - self._widest(0) - 3 * _MARGIN, len(self.grid.seconds) * self._line() * 3.5)

    def _upright(self) -> bool:
        """Whether the second parts fit above their columns without being turned."""
        return self._widest(1) * 0.88 * len(self.grid.seconds) <= self._width()

    def _area(self) -> QRectF:
        top = (self._line() if self._upright() else self._widest(1)) + _MARGIN
        height = min(self.size().height() - top - self._line() * 1.6, len(self.grid.firsts) * self._line() * 2)
        return QRectF(self._widest(0) + 2 * _MARGIN, top, self._width(), height)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        grid, palette, area, first = self.grid, self.palette(), self._area(), self.box(0, 0)
        painter.fillRect(self.rect(), palette.base())
        painter.setFont(self.font())
        painter.setPen(palette.text().color())
        for row, part in enumerate(grid.firsts):
            top = first.top() + row * first.height()
            painter.drawText(QRectF(0, top, area.left() - _MARGIN, first.height()), _RIGHT, part)
            painter.fillRect(QRectF(area.left(), top + first.height() - 0.5, area.width(), 1), rule_colour(palette))
        painter.setFont(scaled_font(self.font(), 0.88))
        upright = self._upright()
        for column, part in enumerate(grid.seconds):
            painter.save()
            painter.translate(first.center().x() + column * first.width(), area.top() - 3)
            if upright:
                painter.drawText(QRectF(-first.width(), -self._line(), 2 * first.width(), self._line()), _CENTRE, part)
            else:
                painter.rotate(-90)
                painter.drawText(QRectF(0, -first.width() / 2, area.top(), first.width()), _LEFT, part)
            painter.restore()
        painter.setPen(muted_colour(palette))
        key = self.tr("main sense, faint if mixed or thin") if self.by_sense else self.tr("instances found")
        legend = self.tr("first part ↓  second part →   {key};  · entry never found").format(key=key)
        painter.drawText(QRectF(_MARGIN, area.bottom(), self.size().width(), self._line() * 1.6), _LEFT, legend)
        most = max((cell.reading.evidence.found for cell in grid.cells.values() if cell.reading), default=1)
        painter.setFont(scaled_font(self.font(), 0.8))
        for (row, column), cell in grid.cells.items():
            self._paint_cell(painter, first.translated(column * first.width(), row * first.height()), cell, most)
        if self.marked:
            painter.setPen(QPen(palette.text().color(), 2))
            painter.drawRect(self.box(*self.marked))

    def _paint_cell(self, painter: QPainter, box: QRectF, cell: Cell, most: int) -> None:
        colour, text, reading = self.palette().base().color(), "·", cell.reading
        if reading and self.by_sense:
            weak = reading.evidence.weak
            hue, strength = sense_colour(self.hierarchy, reading.main), 0.25 if weak else reading.share(reading.main)
            colour, text = blend(colour, hue, min(strength, 1)), sense_abbreviation(self.hierarchy, reading.main)
        elif reading:
            found = reading.evidence.found
            colour = blend(colour, QColor(_HEAT), 0.05 + 0.95 * (math.log1p(found) / math.log1p(max(most, 1))) ** 1.5)
            text = str(found) if found < 10_000 else f"{found / 1000:.0f}k"
        painter.fillRect(box.adjusted(1, 1, -1, -1), colour)
        painter.setPen(QColor("black" if qGray(colour.rgb()) > 115 else "white"))
        painter.drawText(box, _CENTRE | Qt.TextFlag.TextDontClip, text)
