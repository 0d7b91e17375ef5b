"""A read-only, sortable model of a `Table`."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

if TYPE_CHECKING:
    from dclex_gui.formats.tables import Table

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class RowsModel(QAbstractTableModel):
    def __init__(self, table: "Table | None" = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.set_table(table)

    def set_table(self, table: "Table | None") -> None:
        self.beginResetModel()
        self.table = table
        self._header = list(table.header) if table else []
        self._rows = list(table.rows) if table else []
        self._order = list(range(len(self._rows)))
        self.endResetModel()

    def source_row(self, row: int) -> int:
        """Which of the table's rows is shown at `row`."""
        return self._order[row]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._order)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._header)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self._header[section] if section < len(self._header) else None
        return super().headerData(section, orientation, role)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        value = self._cell(self._order[index.row()], index.column())
        if role == Qt.ItemDataRole.DisplayRole:
            if isinstance(value, float):
                return "" if value != value else f"{value:.3f}"
            return "" if value is None else str(value)
        if role == Qt.ItemDataRole.TextAlignmentRole and isinstance(value, int | float):
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        def key(row: int) -> tuple[int, float, str]:
            value = self._cell(row, column)
            if isinstance(value, int | float) and value == value:
                return 1, value, ""
            return (2, 0, value.casefold()) if isinstance(value, str) and value else (0, 0, "")

        self.beginResetModel()
        if column < 0:
            self._order.sort()
        else:
            self._order.sort(key=key, reverse=order == Qt.SortOrder.DescendingOrder)
        self.endResetModel()

    def _cell(self, row: int, column: int) -> object:
        cells = self._rows[row]
        return cells[column] if column < len(cells) else None
