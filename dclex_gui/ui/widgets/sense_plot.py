"""The drawing of a sense chart: a row of bars for each group, all on one scale."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QFontMetricsF, QPalette, QPen, QResizeEvent
from PySide6.QtWidgets import QScrollBar, QWidget

from dclex_gui.lexicon.distributions import shares
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.theme import blend, scaled_font, sense_colour
from dclex_gui.ui.widgets.bar_groups import BarGroup, Grid
from dclex_gui.ui.widgets.chart_lettering import MARGIN, Lettering

_ROW_LINES = (4.3, 9.0)
_HEADER_LINES, _LEGEND_LINES = 1.9, 1.4


class SensePlot(pg.GraphicsView):  # type: ignore[misc]
    """Its few items are made once and given new data. A bar's `height` is its share."""

    _built = False

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, background=None)
        self.hierarchy = Hierarchy(())
        self.groups: Sequence[BarGroup] = ()
        self.senses: Sequence[str] = ()
        self.box = pg.ViewBox(enableMouse=False, enableMenu=False, defaultPadding=0)
        self.box.disableAutoRange()
        self.bars = pg.BarGraphItem(x=[0], height=[0], width=0, pen=QPen(Qt.PenStyle.NoPen))
        self.intervals = pg.ErrorBarItem()
        self.box.addItem(self.bars, ignoreBounds=True)
        self.box.addItem(self.intervals, ignoreBounds=True)
        self.scroller = QScrollBar(Qt.Orientation.Vertical, self)
        self.scroller.hide()
        self.scroller.valueChanged.connect(self.redraw)
        self.letters = Lettering()
        self.addItem(self.box)
        self.addItem(self.letters)
        self._built = True

    @property
    def grid(self) -> Grid:
        return self.letters.grid

    def full_height(self, row_lines: float = _ROW_LINES[0]) -> int:
        """The height at which no row is out of sight."""
        return int(self._line() * (len(self.groups) * row_lines + _HEADER_LINES + _LEGEND_LINES)) + 2

    def sizeHint(self) -> QSize:
        return QSize(int(self._line() * 26), int(self._line() * 18))

    def minimumSizeHint(self) -> QSize:
        return QSize(int(self._line() * 14), int(self._line() * 8))

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        self.redraw()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self.redraw()

    def redraw(self) -> None:
        # pyqtgraph's constructor sends events before there is anything to draw on.
        if not self._built or self.closed:
            return
        letters = self.letters
        letters.hierarchy, letters.groups, letters.senses = self.hierarchy, self.groups, self.senses
        letters.colours, letters.face, letters.grid = self.palette(), self.font(), self._lay_out()
        letters.setGeometry(QRectF(self.rect()))
        letters.update()
        self.setBackgroundBrush(self.palette().brush(QPalette.ColorRole.Base))
        self._draw_bars()

    def _line(self) -> float:
        return float(self.font().pointSizeF() * self.logicalDpiY() / 72 * 1.35)

    def _lay_out(self) -> Grid:
        line, rows = self._line(), len(self.groups)
        height = max(self.height() - line * (_HEADER_LINES + _LEGEND_LINES), 1)
        row_height = min(max(height / max(rows, 1), line * _ROW_LINES[0]), line * _ROW_LINES[1])
        overflow = max(int(rows * row_height - height), 0)
        bar = self.scroller
        blocked = bar.blockSignals(True)
        bar.setRange(0, overflow)
        bar.blockSignals(blocked)
        bar.setPageStep(int(height))
        bar.setSingleStep(int(row_height / 3))
        bar.setVisible(overflow > 0)
        bar_width = bar.sizeHint().width()
        bar.setGeometry(self.width() - bar_width, int(line * _HEADER_LINES), bar_width, int(height))
        bold = QFontMetricsF(scaled_font(self.font(), 1, bold=True))
        widest = max(map(bold.horizontalAdvance, [self.letters.corner, *(group.title for group in self.groups)]))
        left = min(max(widest + 2 * MARGIN, line * 7.2), self.width() * 0.36)
        width = max(self.width() - left - (bar_width if overflow else 0) - 4, 1)
        area = QRectF(left, line * _HEADER_LINES, width, height)
        return Grid(area, line, row_height, rows, len(self.senses), bar.value())

    def _draw_bars(self) -> None:
        grid, palette = self.grid, self.palette()
        paper, ink = palette.color(QPalette.ColorRole.Base), palette.color(QPalette.ColorRole.Text)
        colours = [sense_colour(self.hierarchy, sense) for sense in self.senses]
        bars, brushes = [], []
        for row in grid.visible_rows:
            if evidence := self.groups[row].evidence:
                base = (grid.area.bottom() - grid.baseline(row)) / grid.bar_height
                width = grid.bar_width / grid.column_width * (0.4 if evidence.thin else 1)
                faint = 0.45 if evidence.weak else 0
                for column, share in enumerate(shares(evidence.distribution, self.senses)):
                    bars.append((column, base, share, width, *evidence.interval(share)))
                    brushes.append(QBrush(blend(colours[column], paper, faint)))
        self.box.setVisible(bool(bars))
        if not bars:
            return
        self.box.setGeometry(grid.area)
        self.box.setRange(xRange=(-0.5, grid.columns - 0.5), yRange=(0, grid.area.height() / grid.bar_height))
        x, bases, heights, widths, low, high = np.array(bars).T
        self.bars.setOpts(x=x, y0=bases, height=heights, width=widths, brushes=brushes)
        pen = pg.mkPen(blend(ink, paper, 0.3))
        beam = 5 / grid.column_width
        self.intervals.setData(x=x, y=bases + heights, top=high - heights, bottom=heights - low, beam=beam, pen=pen)
