"""A ranked list with small bars, whose rows are chosen by a click or by Enter."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from dclex_gui.formats.tables import Table
from dclex_gui.ui.names import plain_tooltip
from dclex_gui.ui.widgets.mini_bars import BARS_ROLE, MiniBarDelegate, MiniBars
from dclex_gui.ui.widgets.row_views import show_as_list
from dclex_gui.ui.widgets.rows_model import Index, RowsModel

SHOWN = 300
"""How much of a ranking is listed. An export has all of it."""


@dataclass(frozen=True, slots=True)
class Line:
    item: Any
    cells: Sequence[object]
    """Text, numbers and `MiniBars`."""
    tooltip: Sequence[str] = ()
    formats: Mapping[int, str] = field(default_factory=dict)
    """Format specifications for numbers, by column."""


class _Model(RowsModel):
    lines: Sequence[Line] = ()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        line = self.lines[self.source_row(index.row())]
        cell = line.cells[index.column()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tooltip(*line.tooltip) if line.tooltip else None
        if isinstance(cell, MiniBars):
            return (
                cell if role == BARS_ROLE else cell.description if role == Qt.ItemDataRole.AccessibleTextRole else None
            )
        if role == Qt.ItemDataRole.DisplayRole and isinstance(cell, int | float):
            return format(cell, line.formats.get(index.column(), ","))
        return super().data(index, role)


class RankedTable(QTableView):
    chosen = Signal(object)
    """A line's item, on a click or Enter."""
    reached = Signal(object)
    """A line's item, whenever it becomes the current one."""

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._model = _Model(parent=self)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setItemDelegate(MiniBarDelegate(self))
        show_as_list(self)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.horizontalHeader().setResizeContentsPrecision(20)
        self.clicked.connect(self._choose)

    @property
    def items(self) -> list[Any]:
        return [line.item for line in self._model.lines]

    @property
    def current(self) -> Any:
        index = self.currentIndex()
        return self._model.lines[index.row()].item if index.isValid() else None

    def show_lines(self, header: Sequence[str], lines: Sequence[Line], *, keep_place: bool = False) -> None:
        """With `keep_place`, the same row number stays current, so dealing with one line brings up the next."""
        row, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        self._model.lines = lines
        self._model.set_table(Table("", header, [line.cells for line in lines]))
        self.verticalHeader().setDefaultSectionSize(int(self.fontMetrics().height() * 1.5))
        columns = self.horizontalHeader()
        columns.setMinimumSectionSize(self.fontMetrics().height() * 2)
        wide = [at for at, cell in enumerate(lines[0].cells if lines else ()) if isinstance(cell, MiniBars)] or [0]
        for column in range(len(header)):
            mode = QHeaderView.ResizeMode.Stretch if column in wide else QHeaderView.ResizeMode.Interactive
            columns.setSectionResizeMode(column, mode)
            if column not in wide:
                fitting = max(self.sizeHintForColumn(column), columns.sectionSizeHint(column))
                columns.resizeSection(column, min(fitting, self.fontMetrics().height() * 8))
        if keep_place and row >= 0 and lines:
            self.selectRow(min(row, len(lines) - 1))
        self.verticalScrollBar().setValue(scrolled if keep_place else 0)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid():
            self.reached.emit(self.current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self._model.lines[index.row()].item)
