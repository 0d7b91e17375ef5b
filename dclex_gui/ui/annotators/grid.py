"""A table of figures, read by rows."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableView

from dclex_gui.formats.tables import Table
from dclex_gui.ui.widgets.rows_model import Index, RowsModel


class _Rows(RowsModel):
    """Shows percentages to one decimal place."""

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        shown = super().data(index, role)
        is_share = role == Qt.ItemDataRole.DisplayRole and shown and self._header[index.column()] == "%"
        return f"{float(shown):.1f}" if is_share else shown


class Grid(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.rows = _Rows(parent=self)
        self.setModel(self.rows)
        self.verticalHeader().hide()
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.horizontalHeader().setResizeContentsPrecision(50)

    def show_table(self, table: Table) -> None:
        self.rows.set_table(table)
        self.setAccessibleName(table.name)
        self.resizeColumnsToContents()
        for column in range(len(table.header)):
            self.setColumnWidth(column, self.columnWidth(column) + self.fontMetrics().height())
