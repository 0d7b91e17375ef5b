"""Everything on a sense chart but the learned bars: names, counts, values, decisions and the legend."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPalette, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsWidget, QStyleOptionGraphicsItem, QWidget

from dclex_gui.lexicon.distributions import shares
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.names import sense_abbreviation, sense_name
from dclex_gui.ui.theme import muted_colour, rule_colour, scaled_font, sense_colour, warning_colour
from dclex_gui.ui.widgets.bar_groups import BarGroup, Grid

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter
MARGIN = 8


class Lettering(QGraphicsWidget):
    """One item that paints only the rows in sight, since an item for each word would make redrawing slow."""

    def __init__(self) -> None:
        super().__init__()
        self.hierarchy = Hierarchy(())
        self.groups: Sequence[BarGroup] = ()
        self.senses: Sequence[str] = ()
        self.corner = ""
        """What stands above the captions: the chart's title, or the way back from finer senses."""
        self.clickable = True
        self.marked: tuple[int, int] | None = None
        self.grid = Grid(QRectF(0, 0, 1, 1), 1, 2, 0, 0, 0)
        self.colours, self.face = QPalette(), QFont()
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if not self.groups:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._ink, self._muted = self.colours.color(QPalette.ColorRole.Text), muted_colour(self.colours)
        self._small, self._bold = scaled_font(self.face, 0.88), scaled_font(self.face, 1, bold=True)
        self._header(painter)
        self._legend(painter)
        area = self.grid.area
        painter.save()
        painter.setClipRect(QRectF(0, area.top(), area.right(), area.height()))
        for row in self.grid.visible_rows:
            self._caption(painter, row)
            for column in range(len(self.senses)):
                self._cell(painter, row, column)
        if self.marked:
            painter.setPen(QPen(self.colours.color(QPalette.ColorRole.Highlight), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(self.grid.cell(*self.marked).adjusted(1, 2, -1, -1), 4, 4)
        painter.restore()

    def _header(self, painter: QPainter) -> None:
        grid, hierarchy = self.grid, self.hierarchy
        height = grid.area.top() - 4
        _write(painter, QRectF(MARGIN, 0, grid.area.left() - MARGIN, height), self.corner, self._bold, self._ink, _LEFT)
        painter.setFont(self._small)
        tails = [" ›" if self.clickable and hierarchy.children(sense) else "" for sense in self.senses]
        for name in (sense_name, sense_abbreviation):
            names = [name(hierarchy, sense) + tail for sense, tail in zip(self.senses, tails, strict=True)]
            widest = max(map(painter.fontMetrics().horizontalAdvance, names), default=1)
            if widest < grid.column_width - 2:
                break
        font = scaled_font(self._small, min(max((grid.column_width - 2) / widest, 0.75), 1))
        for column, sense in enumerate(self.senses):
            box = QRectF(grid.cell(0, column).left(), 0, grid.column_width, height)
            _write(painter, box, names[column], font, self._ink)
            painter.fillRect(QRectF(box.left() + 2, height - 1, box.width() - 4, 3), sense_colour(hierarchy, sense))

    def _caption(self, painter: QPainter, row: int) -> None:
        grid, group = self.grid, self.groups[row]
        rule = rule_colour(self.colours)
        painter.fillRect(QRectF(grid.area.left(), grid.baseline(row), grid.area.width(), 1), rule)
        count = f"n = {group.evidence.found:,}" if group.evidence else ""
        lines = [(group.title, self._bold, self._ink), (group.subtitle, self._small, self._muted)]
        lines += [(count, self._small, self._muted), (group.caveat, self._small, warning_colour(self.colours))]
        lines = [line for line in lines if line[0]]
        top = grid.cell(row, 0).center().y() - len(lines) * grid.line / 2
        for at, (text, font, colour) in enumerate(lines):
            box = QRectF(MARGIN, top + at * grid.line, grid.area.left() - MARGIN, grid.line)
            _write(painter, box, text, font, colour, _LEFT)

    def _cell(self, painter: QPainter, row: int, column: int) -> None:
        grid, group, sense = self.grid, self.groups[row], self.senses[column]
        cell, base = grid.cell(row, column), grid.baseline(row)
        middle, value = cell.center().x(), ""
        if group.evidence:
            (share,), (labels,) = shares(group.evidence.distribution, [sense]), shares(group.evidence.labels, [sense])
            value = f"{share:.0%}"
            if labels:
                room = (cell.width() - grid.bar_width) / 2 - 2
                beside = QRectF(cell.left() - grid.line, base - grid.line, room + grid.line, grid.line)
                text = f"({round(labels, 1):g})"
                _write(painter, beside, text, scaled_font(self.face, 0.75), self._muted, _RIGHT)
        assigned = group.is_assigned(sense)
        font = scaled_font(self.face, 0.88, bold=assigned)
        under = QRectF(cell.left() - MARGIN, base + 1, cell.width() + 2 * MARGIN, grid.line)
        colour = self._muted if value == "0%" and not assigned else self._ink
        _write(painter, under, "▲" * assigned + value, font, colour)
        if group.override and (weight := shares(group.override, [sense])[0]):
            x, y, reach = middle + grid.bar_width / 2 + grid.line * 0.4, base - weight * grid.bar_height, grid.line / 4
            painter.setPen(QPen(self._ink, 1))
            painter.setBrush(self._ink)
            painter.drawLine(QPointF(x, base), QPointF(x, y))
            corners = [QPointF(x - reach, y), QPointF(x, y - reach), QPointF(x + reach, y), QPointF(x, y + reach)]
            painter.drawPolygon(QPolygonF(corners))

    def _legend(self, painter: QPainter) -> None:
        groups, area = self.groups, self.grid.area
        keys = [
            (any(group.assigned for group in groups), self.tr("▲ assigned")),
            (any(group.override for group in groups), self.tr("◆ override")),
            (any(group.evidence and group.evidence.labels for group in groups), self.tr("(n) labels")),
            (any(group.evidence for group in groups), self.tr("lines: 90% intervals")),
        ]
        box = QRectF(MARGIN, area.bottom(), area.right() - MARGIN, self.size().height() - area.bottom())
        _write(painter, box, "    ".join(text for used, text in keys if used), self._small, self._muted, _LEFT)


def _write(
    painter: QPainter, box: QRectF, text: str, font: QFont, colour: QColor, alignment: Qt.AlignmentFlag = _CENTRE
) -> None:
    painter.setFont(font)
    painter.setPen(colour)
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, alignment | Qt.TextFlag.TextDontClip, fitted)
