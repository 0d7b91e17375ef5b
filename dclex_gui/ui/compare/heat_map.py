"""A heat map of first parts against second parts, with its mouse and keyboard."""

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from dclex_gui.learning.pair_grid import PairGrid
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.attention.lines import described
from dclex_gui.ui.compare.heat_canvas import HeatCanvas
from dclex_gui.ui.names import plain_tooltip
from dclex_gui.ui.publish.figures import add_figure_actions
from dclex_gui.ui.theme import scheme_palette

_STEPS = {Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0), Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1)}


class HeatMap(pg.GraphicsView):  # type: ignore[misc]
    pair_chosen = Signal(object)
    """The pair's connective."""

    _built = False

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, background=None)
        self.canvas = HeatCanvas()
        self.addItem(self.canvas)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(self.tr("First parts against second parts"))
        add_figure_actions(self)
        self._built = True

    def show_grid(self, grid: PairGrid, hierarchy: Hierarchy, by_sense: bool) -> None:
        canvas = self.canvas
        if (grid.firsts, grid.seconds) != (canvas.grid.firsts, canvas.grid.seconds):
            canvas.marked = None
        canvas.grid, canvas.hierarchy, canvas.by_sense = grid, hierarchy, by_sense
        self._redraw()

    def for_paper(self) -> "HeatMap":
        copy, canvas, line = HeatMap(), self.canvas, self.fontMetrics().height()
        copy.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        copy.setPalette(scheme_palette(dark=False))
        copy.setFont(self.font())
        copy.show_grid(canvas.grid, canvas.hierarchy, canvas.by_sense)
        copy.resize(
            int(line * max(7 + 3 * len(canvas.grid.seconds), 32)), int(line * (5 + 1.7 * len(canvas.grid.firsts)))
        )
        copy.show()
        return copy

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        self._redraw()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        self._redraw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (place := self.canvas.place_at(event.position())):
            self._choose(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows go to the nearest pair that lies in their direction."""
        cells, marked = self.canvas.grid.cells, self.canvas.marked
        if event.key() not in _STEPS or not cells:
            event.ignore()
        elif marked is None:
            self._choose(min(cells))
        else:
            down, right = _STEPS[Qt.Key(event.key())]
            ahead = {
                (row, column): (abs((row - marked[0]) * right + (column - marked[1]) * down), distance)
                for row, column in cells
                if (distance := (row - marked[0]) * down + (column - marked[1]) * right) > 0
            }
            if ahead:
                self._choose(min(ahead, key=ahead.__getitem__))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            place = self.canvas.place_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), plain_tooltip(*self._described(place)) if place else "", self)
            return True
        return bool(super().viewportEvent(event))

    def _described(self, place: tuple[int, int]) -> list[str]:
        cell = self.canvas.grid.cells[place]
        return (
            described(self.canvas.hierarchy, cell.reading)
            if cell.reading
            else [cell.entry.form, self.tr("never found")]
        )

    def _choose(self, place: tuple[int, int]) -> None:
        self.canvas.marked = place
        self.canvas.update()
        self.setAccessibleDescription(" ".join(self._described(place)))
        self.pair_chosen.emit(self.canvas.grid.cells[place].entry.connective)

    def _redraw(self) -> None:
        # pyqtgraph's constructor sends events before there is anything to draw on.
        if self._built and not self.closed:
            self.canvas.setPalette(self.palette())
            self.canvas.setFont(self.font())
            self.canvas.setGeometry(QRectF(self.rect()))
            self.canvas.update()
