"""The bar chart of distributions that every view uses, with its mouse and keyboard."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QMenu, QToolTip, QWidget

from dclex_gui.lexicon.senses import Hierarchy, parent_of
from dclex_gui.ui.names import plain_tooltip, sense_name
from dclex_gui.ui.phrases import sense_text
from dclex_gui.ui.theme import scheme_palette
from dclex_gui.ui.widgets.bar_groups import BarGroup
from dclex_gui.ui.widgets.sense_plot import SensePlot

_STEPS = {Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0), Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1)}


class SenseChart(SensePlot):
    bar_clicked = Signal(object, object)
    """A group's tag, and the bar's sense, or None for a click on the row's caption."""
    drilled = Signal(object)
    """The sense whose children are now shown; None for the top level."""

    def __init__(self, title: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.title = title
        self.under: str | None = None
        self._fixed_senses: Sequence[str] = ()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(title or self.tr("Chart of senses"))

    def show_groups(self, hierarchy: Hierarchy, groups: Sequence[BarGroup], senses: Sequence[str] = ()) -> None:
        """Draw `senses`, by default the top level. If the rows are the same ones, the scrolling and mark stay."""
        same = [group.title for group in groups] == [group.title for group in self.groups]
        if not same or hierarchy is not self.hierarchy or senses != self._fixed_senses:
            self.letters.marked = None
            blocked = self.scroller.blockSignals(True)
            self.scroller.setValue(0)
            self.scroller.blockSignals(blocked)
        self.hierarchy, self.groups, self._fixed_senses = hierarchy, groups, senses
        if not hierarchy.children(self.under):
            self.under = None
        self._show_senses()

    def drill(self, sense: str | None) -> None:
        """Show the finer senses of `sense`, still as shares of all instances. None shows the top level."""
        if sense != self.under and self.hierarchy.children(sense):
            self.under, self.letters.marked = sense, None
            self._show_senses()
            self.drilled.emit(sense)

    def mark(self, tag: object, sense: str) -> None:
        """Mark that bar, if it is drawn, as a click would, but without the signal."""
        self.unmark()
        for row, group in enumerate(self.groups):
            if group.tag == tag and sense in self.senses:
                self._mark(row, self.senses.index(sense))

    def unmark(self) -> None:
        self.letters.marked = None
        self.letters.update()

    def for_paper(self) -> "SenseChart":
        """An unshown copy for export: dark on white, with every row in sight. The caller deletes it."""
        copy = SenseChart(self.title)
        copy.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        copy.setPalette(scheme_palette(dark=False))
        copy.setFont(self.font())
        copy.under, copy.letters.clickable = self.under, False
        copy.show_groups(self.hierarchy, self.groups, self._fixed_senses)
        copy.resize(int(self.grid.line * max(34, 10 + 3.5 * len(self.senses))), copy.full_height(row_lines=5.5))
        copy.show()
        return copy

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or not self.groups:
            return
        point = event.position()
        row, column = self.grid.row_at(point), self.grid.column_at(point)
        if row is not None:
            self._choose(row, column)
        elif point.y() < self.grid.area.top():
            self.drill(self._above() if column is None else self.senses[column])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.grid.row_at(event.position()) is not None and (sense := self._sense_at(event.position())):
            self.drill(sense)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        live = self.groups and (self.grid.row_at(point) is not None or point.y() < self.grid.area.top())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor)

    def wheelEvent(self, event: QWheelEvent) -> None:
        QCoreApplication.sendEvent(self.scroller, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, marked = event.key(), self.letters.marked
        row, column = marked or (0, 0)
        if not self.groups or not self.senses:
            event.ignore()
        elif key in _STEPS:
            down, right = _STEPS[Qt.Key(key)] if marked else (0, 0)
            self._choose(min(max(row + down, 0), len(self.groups) - 1), (column + right) % len(self.senses))
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(row, column)
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal):
            self.drill(self.senses[column])
        elif key in (Qt.Key.Key_Minus, Qt.Key.Key_Backspace):
            self.drill(self._above())
        else:
            event.ignore()

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent) or event.type() != QEvent.Type.ToolTip:
            return bool(super().viewportEvent(event))
        point = QPointF(event.pos())
        row, sense = self.grid.row_at(point), self._sense_at(point)
        lines = [] if row is None else self.groups[row].description(self.hierarchy, sense)
        if sense and point.y() < self.grid.area.top():
            lines = [sense_name(self.hierarchy, sense, full=True), sense_text(self.hierarchy[sense].definition)]
            lines.append(self.tr("Click for its finer senses.") if self.hierarchy.children(sense) else "")
        QToolTip.showText(event.globalPos(), plain_tooltip(*lines) if lines else "", self)
        return True

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        from dclex_gui.ui.publish.figures import copy_figure, save_figure

        if not self.groups:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(self.tr("Save Figure…"), lambda: save_figure(self, self))
        menu.addAction(self.tr("Copy Figure"), lambda: copy_figure(self))
        menu.addSeparator()
        for sense in filter(self.hierarchy.children, self.senses):
            name = sense_name(self.hierarchy, sense).replace("&", "&&")
            menu.addAction(self.tr("Finer Senses of {sense}").format(sense=name), partial(self.drill, sense))
        if self.under:
            menu.addAction(self.tr("Coarser Senses"), lambda: self.drill(self._above()))
        menu.popup(event.globalPos())

    def _above(self) -> str | None:
        return self.under and parent_of(self.under)

    def _sense_at(self, point: QPointF) -> str | None:
        column = self.grid.column_at(point)
        return None if column is None else self.senses[column]

    def _show_senses(self) -> None:
        self.senses = (not self.under and self._fixed_senses) or self.hierarchy.children(self.under)
        back = "‹ " if self.letters.clickable else ""
        self.letters.corner = back + sense_name(self.hierarchy, self.under) if self.under else self.title
        self.redraw()

    def _mark(self, row: int, column: int | None) -> None:
        grid = self.grid
        self.letters.marked = None if column is None else (row, column)
        top = row * grid.row_height
        self.scroller.setValue(int(min(max(grid.scroll, top + grid.row_height - grid.area.height()), top)))
        self.letters.update()

    def _choose(self, row: int, column: int | None) -> None:
        group, sense = self.groups[row], None if column is None else self.senses[column]
        self._mark(row, column)
        self.setAccessibleDescription(" ".join(group.description(self.hierarchy, sense)))
        self.bar_clicked.emit(group.tag, sense)
