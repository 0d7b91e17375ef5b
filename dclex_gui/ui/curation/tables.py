"""The read-only tables of the curation dialogs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from dclex_gui.formats.tables import Table
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.project.history import Change
from dclex_gui.project.revert import Clash
from dclex_gui.ui.curation.wording import Row, Wording
from dclex_gui.ui.names import plain_tooltip
from dclex_gui.ui.widgets.row_views import selected_rows, show_as_list
from dclex_gui.ui.widgets.rows_model import Index, RowsModel


@dataclass(frozen=True, slots=True)
class Preview:
    changes: Sequence[Change] = ()
    clashes: Sequence[Clash] = ()
    rows: Sequence[Row] = ()
    owners: Sequence[Change | None] = ()
    """The change behind each row; None for a clash."""


def preview_of(lexicon: Lexicon, changes: Sequence[Change], clashes: Sequence[Clash] = ()) -> Preview:
    """Clashes come first, where they cannot be missed."""
    wording = Wording(lexicon, [*(change.record for change in changes), *(clash.record for clash in clashes)])
    owned: list[tuple[Row, Change | None]] = [(wording.clash_row(clash), None) for clash in clashes]
    owned += [(row, change) for change in changes for row in wording.rows(change)]
    return Preview(changes, clashes, [row for row, _ in owned], [owner for _, owner in owned])


class _TippedRows(RowsModel):
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole:
            text = super().data(index)
            return plain_tooltip(text) if text else None
        return super().data(index, role)


class RowsView(QTableView):
    def __init__(self, name: str, header: Sequence[str], widths: Sequence[int]) -> None:
        """`widths` count letters. A column of width 0 takes a share of the rest."""
        super().__init__()
        self._header = list(header)
        self._model = _TippedRows(parent=self)
        self.setModel(self._model)
        self.setAccessibleName(name)
        show_as_list(self)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self._widths = widths
        self.show_rows([])

    def show_rows(self, rows: Sequence[Sequence[str | int]]) -> None:
        self.rows = rows
        self._model.set_table(Table("", self._header, rows))
        for column, width in enumerate(self._widths):
            if width:
                self.setColumnWidth(column, width * self.fontMetrics().horizontalAdvance("0"))
            else:
                self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    def selected_rows(self) -> list[int]:
        return selected_rows(self)
