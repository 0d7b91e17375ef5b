"""Huang et al.'s Figure 2, and the label changes of Algorithm 1."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt, Signal

from dclex_gui.learning.evaluation.results import Step
from dclex_gui.ui.publish.figures import add_figure_actions
from dclex_gui.ui.theme import blend

_NAMED = 8
_SYMBOLS = ("o", "s", "t", "d", "+", "t1", "p", "h", "star", "x")


class _Plot(pg.PlotWidget):  # type: ignore[misc]
    """Drawn again in the new colours whenever the palette changes."""

    _built = False

    def __init__(self, name: str) -> None:
        super().__init__(enableMenu=False)
        self.setAccessibleName(name)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.setMinimumSize(260, 160)
        self.plotItem.layout.setContentsMargins(4, 10, 14, 4)
        add_figure_actions(self)
        self._built = True

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self._built and event.type() == QEvent.Type.PaletteChange:
            self.redraw()

    def redraw(self) -> None:
        raise NotImplementedError

    def _start(self, across: str, up: str) -> None:
        self.plotItem.clear()
        ink = self.palette().text().color()
        self.setBackground(self.palette().base().color())
        for side, title in (("bottom", across), ("left", up)):
            axis = self.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(ink)
            axis.setTextPen(ink)
            axis.setLabel(title, color=ink.name())

    def _ticks(self, side: str, ticks: Sequence[tuple[float, str]]) -> None:
        self.getAxis(side).setTicks([ticks])


class CountPlot(_Plot):
    """A point for each connective: its score against its number of instances, on a logarithmic scale."""

    point_chosen = Signal(int)
    _points: Sequence[tuple[str, int, float]] = ()
    _measure = ""

    def show_points(self, points: Sequence[tuple[str, int, float]], measure: str) -> None:
        self._points, self._measure = points, measure
        self.redraw()

    def redraw(self) -> None:
        self._start(self.tr("Instances of the connective"), self._measure)
        colour = self.palette().link().color()
        colour.setAlphaF(0.55)
        places = [(math.log10(count), score) for _, count, score in self._points]
        dots = pg.ScatterPlotItem(
            [{"pos": place, "data": at} for at, place in enumerate(places)], pen=None, brush=colour, size=9
        )
        dots.sigClicked.connect(self._clicked)
        self.plotItem.addItem(dots)
        right = max((x for x, _ in places), default=1) + 0.2
        named: list[tuple[float, float]] = []
        for (name, *_), (x, y) in zip(self._points, places, strict=True):
            if len(named) < _NAMED and all(abs(x - a) > right / 7 or abs(y - b) > 0.08 for a, b in named):
                named.append((x, y))
                text = pg.TextItem(name, self.palette().text().color(), anchor=(0.5, 1))
                text.setPos(x, y)
                self.plotItem.addItem(text)
        counts = [step * 10**power for power in range(math.ceil(right)) for step in (1, 3)]
        self._ticks("bottom", [(math.log10(count), f"{count:,}") for count in counts])
        self._ticks("left", [(step / 4, f"{step / 4:g}") for step in range(5)])
        self.plotItem.setRange(xRange=(-0.1, right), yRange=(-0.04, 1.15), padding=0)

    def _clicked(self, dots: object, points: Any, event: object) -> None:
        self.point_chosen.emit(int(points[0].data()))


class RoundsPlot(_Plot):
    """A line for each fold: the share of labels that each round changed, down to the dashed 1% at which it stops."""

    _steps: Sequence[Step] = ()

    def show_steps(self, steps: Sequence[Step]) -> None:
        self._steps = [step for step in steps if step.changed is not None]
        self.redraw()

    def redraw(self) -> None:
        self._start(self.tr("Round"), self.tr("Labels changed (%)"))
        palette = self.palette()
        legend = self.plotItem.addLegend(offset=(-4, 4))
        legend.setLabelTextColor(palette.text().color())
        for fold, own in groupby(self._steps, lambda step: step.fold):
            rounds, changes = zip(*((step.round, 100 * (step.changed or 0)) for step in own), strict=True)
            colour = blend(palette.link().color(), palette.text().color(), fold % 3 / 3)
            symbol, name = _SYMBOLS[(fold - 1) % len(_SYMBOLS)], self.tr("fold {number}").format(number=fold)
            self.plotItem.plot(
                rounds, changes, pen=colour, symbol=symbol, symbolBrush=colour, symbolPen=None, name=name
            )
        self.plotItem.addLine(y=1, pen=pg.mkPen(palette.text().color(), style=Qt.PenStyle.DashLine))
        last = max((step.round for step in self._steps), default=2)
        highest = max((100 * (step.changed or 0) for step in self._steps), default=0)
        self._ticks("bottom", [(number, str(number)) for number in range(2, last + 1)])
        self.plotItem.setRange(xRange=(1.7, last + 1), yRange=(0, max(highest, 2)), padding=0.05)
