"""What the tables that are read by rows have in common."""

from PySide6.QtWidgets import QTableView


def show_as_list(table: QTableView) -> None:
    """Striped rows of one line, selected whole. Tab leaves the table."""
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setAlternatingRowColors(True)
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setTabKeyNavigation(False)
    table.verticalHeader().hide()
    table.horizontalHeader().setHighlightSections(False)


def selected_rows(table: QTableView) -> list[int]:
    """From the selection's ranges, since Qt's `selectedRows` asks the model about every cell."""
    selection = table.selectionModel().selection()
    ranges = map(selection.at, range(selection.count()))
    return sorted({row for one in ranges for row in range(one.top(), one.bottom() + 1)})
