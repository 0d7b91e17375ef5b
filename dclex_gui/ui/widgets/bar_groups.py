"""What a sense chart shows, and where each part of it lies."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QCoreApplication, QPointF, QRectF

from dclex_gui.lexicon.distributions import Evidence, shares
from dclex_gui.lexicon.senses import Hierarchy, is_under
from dclex_gui.ui.names import evidence_counts, sense_name


@dataclass(frozen=True, slots=True)
class BarGroup:
    """One row of bars. With no evidence it has no learned bars, only the decisions."""

    title: str
    evidence: Evidence | None
    assigned: str | None = None
    override: Mapping[str, float] | None = None
    """An override's weights."""
    tag: Any = None
    """Handed back when one of the row's bars is clicked."""
    subtitle: str = ""

    def is_assigned(self, sense: str) -> bool:
        return self.assigned is not None and is_under(self.assigned, sense)

    @property
    def caveat(self) -> str:
        if self.evidence is None:
            return QCoreApplication.translate("BarGroup", "no evidence")
        if self.evidence.echoes_lexicon:
            return QCoreApplication.translate("BarGroup", "echoes the lexicon")
        if self.evidence.thin:
            return QCoreApplication.translate("BarGroup", "thin evidence")
        return ""

    def description(self, hierarchy: Hierarchy, sense: str | None) -> list[str]:
        """One bar in words, or with no `sense`, what the row rests on."""
        lines, evidence = [f"{self.title} {self.subtitle}".strip()], self.evidence
        if sense and evidence:
            (share,), (labels,) = shares(evidence.distribution, [sense]), shares(evidence.labels, [sense])
            low, high = evidence.interval(share)
            bar = QCoreApplication.translate(
                "BarGroup", "{sense}: {share:.1%} (90% interval {low:.0%} to {high:.0%}); labels: {labels:g}"
            )
            lines.append(bar.format(sense=sense_name(hierarchy, sense), share=share, low=low, high=high, labels=labels))
        if sense and self.is_assigned(sense):
            lines.append(QCoreApplication.translate("BarGroup", "This is the assigned sense."))
        if sense and self.override and (weight := shares(self.override, [sense])[0]):
            lines.append(QCoreApplication.translate("BarGroup", "Override: {weight:.0%}").format(weight=weight))
        lines.append(evidence_counts(evidence) if evidence else self.caveat)
        if evidence and evidence.echoes_lexicon:
            lines.append(
                QCoreApplication.translate(
                    "BarGroup", "The model had little to go on besides the assigned sense. A few labels will help."
                )
            )
        return lines


@dataclass(frozen=True, slots=True)
class Grid:
    """In pixels: captions on the left, sense names on top, a row for each group, and the legend at the foot."""

    area: QRectF
    """Where the bars are."""
    line: float
    """The height of a line of text."""
    row_height: float
    rows: int
    columns: int
    scroll: float

    @property
    def column_width(self) -> float:
        return self.area.width() / max(self.columns, 1)

    @property
    def bar_width(self) -> float:
        return min(self.column_width * 0.52, self.line * 3.6)

    @property
    def bar_height(self) -> float:
        """Of a bar of 100%. Its value is written under it."""
        return self.row_height - self.line * 1.75

    @property
    def visible_rows(self) -> range:
        last = int((self.scroll + self.area.height()) / self.row_height)
        return range(int(self.scroll / self.row_height), min(last + 1, self.rows))

    def cell(self, row: int, column: int) -> QRectF:
        top = self.area.top() + row * self.row_height - self.scroll
        return QRectF(self.area.left() + column * self.column_width, top, self.column_width, self.row_height)

    def baseline(self, row: int) -> float:
        return self.cell(row, 0).bottom() - self.line * 1.25

    def column_at(self, point: QPointF) -> int | None:
        column = int((point.x() - self.area.left()) // self.column_width)
        return column if 0 <= column < self.columns else None

    def row_at(self, point: QPointF) -> int | None:
        row = int((point.y() - self.area.top() + self.scroll) // self.row_height)
        return row if self.area.top() <= point.y() < self.area.bottom() and row < self.rows else None
