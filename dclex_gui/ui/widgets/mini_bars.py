"""A distribution drawn small, in a table's cell."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from dclex_gui.lexicon.distributions import Distribution, shares
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.names import sense_abbreviation, sense_name
from dclex_gui.ui.theme import scaled_font, sense_colour
from dclex_gui.ui.widgets.rows_model import Index

BARS_ROLE = Qt.ItemDataRole.UserRole + 1
"""The role under which a model gives `MiniBars`, or None where there is no evidence."""


@dataclass(frozen=True, slots=True)
class MiniBars:
    hierarchy: Hierarchy
    distribution: Distribution
    thin: bool = False
    senses: Sequence[str] = ()
    """By default the top level."""

    @property
    def segments(self) -> list[tuple[str, float]]:
        senses = self.senses or self.hierarchy.children()
        return list(zip(senses, shares(self.distribution, senses), strict=True))

    @property
    def description(self) -> str:
        """For tooltips and screen readers."""
        return ", ".join(f"{sense_name(self.hierarchy, sense)} {share:.0%}" for sense, share in self.segments)


class MiniBarDelegate(QStyledItemDelegate):
    """One stacked bar, with names on the segments that have room. Thin evidence gets a thin bar."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        bars: MiniBars | None = index.data(BARS_ROLE)
        if bars is None:
            return
        cell = QRectF(option.rect)
        margin = cell.height() * (0.42 if bars.thin else 0.2)
        area = cell.adjusted(4, margin, -4, -margin)
        painter.save()
        painter.setFont(scaled_font(option.font, 0.8))
        painter.setPen(QColor("black"))
        left = area.left()
        for sense, share in bars.segments:
            segment = QRectF(left, area.top(), area.width() * share, area.height())
            left = segment.right()
            painter.fillRect(segment, sense_colour(bars.hierarchy, sense))
            if share > 0.15 and not bars.thin:
                name = sense_abbreviation(bars.hierarchy, sense)
                if painter.fontMetrics().horizontalAdvance(name) + 2 < segment.width():
                    painter.drawText(segment, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, name)
        painter.restore()
