"""The two kinds of table that results come in. Choosing a row or a cell, by mouse or by key, opens its sentences."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QTableView

from dclex_gui.formats.tables import Table
from dclex_gui.learning.evaluation.results import Crossing
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.experiments.wording import class_name, translated
from dclex_gui.ui.theme import blend
from dclex_gui.ui.widgets.rows_model import ROOT, Index, RowsModel
from dclex_gui.workflows.experiment import cell_text

_Role = Qt.ItemDataRole


class _Grid(QTableView):
    def __init__(self, name: str, model: QAbstractTableModel, choose: Callable[[QModelIndex], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        model.setParent(self)
        self.setModel(model)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setResizeContentsPrecision(30)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.clicked.connect(choose)
        self.activated.connect(choose)


class _FiguresModel(RowsModel):
    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.DisplayRole and self.table and index.isValid():
            return cell_text(self.table.rows[self.source_row(index.row())][index.column()])
        return super().data(index, role)


class ResultTable(_Grid):
    row_chosen = Signal(int)
    """An index into the rows of the table as it was given."""

    def __init__(self, name: str) -> None:
        rows = _FiguresModel()
        super().__init__(name, rows, self._choose)
        self.rows = rows
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.setSortingEnabled(True)

    def show_table(self, table: Table) -> None:
        self.rows.set_table(translated(table))
        self.sortByColumn(-1, Qt.SortOrder.AscendingOrder)
        self.resizeColumnsToContents()

    def _choose(self, index: QModelIndex) -> None:
        self.row_chosen.emit(self.rows.source_row(index.row()))


class _CrossingModel(QAbstractTableModel):
    def __init__(self, palette: Callable[[], QPalette]) -> None:
        super().__init__()
        self._palette = palette
        self.crossing = Crossing((), (), ())

    def show_crossing(self, crossing: Crossing) -> None:
        self.beginResetModel()
        self.crossing = crossing
        self._totals = [sum(map(len, row)) for row in crossing.cells]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.crossing.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.crossing.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        across = orientation == Qt.Orientation.Horizontal
        names = self.crossing.columns if across else self.crossing.rows
        if role != _Role.DisplayRole or section >= len(names):
            return None
        return names[section].replace(".", "\n").replace(", ", ",\n").replace("/", "/\n") if across else names[section]

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        count = len(self.crossing.cells[index.row()][index.column()])
        share = count / self._totals[index.row()]
        if role == _Role.DisplayRole:
            return f"{count:,}  ({share:.0%})" if count else "·"
        if role == _Role.BackgroundRole:
            palette = self._palette()
            return blend(palette.base().color(), palette.link().color(), 0.45 * share)
        return Qt.AlignmentFlag.AlignCenter if role == _Role.TextAlignmentRole else None


class CrossingTable(_Grid):
    """Counts, with each cell's share of its row."""

    cell_chosen = Signal(object, str, str)
    """The indices of the cell's instances, and the names of its row and column."""

    def __init__(self, name: str) -> None:
        cells = _CrossingModel(self.palette)
        super().__init__(name, cells, self._choose)
        self._cells = cells
        self.horizontalHeader().setMinimumSectionSize(self.fontMetrics().horizontalAdvance("0" * 13))

    def show_crossing(self, crossing: Crossing, hierarchy: Hierarchy) -> None:
        rows, columns = ([class_name(hierarchy, name) for name in names] for names in (crossing.rows, crossing.columns))
        self._cells.show_crossing(replace(crossing, rows=rows, columns=columns))
        self.resizeColumnsToContents()

    def _choose(self, index: QModelIndex) -> None:
        crossing, row, column = self._cells.crossing, index.row(), index.column()
        self.cell_chosen.emit(crossing.cells[row][column].tolist(), crossing.rows[row], crossing.columns[column])
