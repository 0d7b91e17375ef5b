"""Accepting or refusing a file's changes row by row."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QLabel,
    QPlainTextEdit,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.formats.lexicon_cells import as_text
from dclex_gui.lexicon.connectives import Override
from dclex_gui.ui.exchange.wording import field_name, problem_line
from dclex_gui.ui.names import plain_tooltip
from dclex_gui.ui.theme import outlining_palette
from dclex_gui.ui.widgets.rows_model import ROOT, Index
from dclex_gui.workflows.merging import Kind, Merge, Proposal

_ORDER = (Kind.CONFLICT, Kind.REMOVED, Kind.CHANGED, Kind.ADDED)


class ProposalsModel(QAbstractTableModel):
    def __init__(self, merge: Merge, parent: QObject) -> None:
        super().__init__(parent)
        self.proposals = sorted(merge.proposals, key=lambda one: _ORDER.index(one.kind))
        self._ticked = [one.kind != Kind.CONFLICT for one in self.proposals]
        self._header = [
            self.tr("Accept"),
            self.tr("Connective"),
            self.tr("As exported"),
            self.tr("In the project"),
            self.tr("In the file"),
        ]
        self._kinds = {
            Kind.ADDED: self.tr("added"),
            Kind.CHANGED: self.tr("changed"),
            Kind.REMOVED: self.tr("removed"),
            Kind.CONFLICT: self.tr("conflict"),
        }

    @property
    def accepted(self) -> list[Proposal]:
        return [one for one, ticked in zip(self.proposals, self._ticked, strict=True) if ticked]

    def tick_all(self, ticked: bool) -> None:
        self.beginResetModel()
        self._ticked = [ticked] * len(self.proposals)
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.proposals)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._header)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._header[section] if shown else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsUserCheckable if index.column() == 0 else flags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.CheckStateRole and index.column() == 0:
            return Qt.CheckState.Checked if self._ticked[index.row()] else Qt.CheckState.Unchecked
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        text = self._cells(self.proposals[index.row()])[index.column()]
        return text if role == Qt.ItemDataRole.DisplayRole else plain_tooltip(text)

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if role != Qt.ItemDataRole.CheckStateRole or index.column() != 0:
            return False
        self._ticked[index.row()] = Qt.CheckState(value) == Qt.CheckState.Checked
        self.dataChanged.emit(index, index)
        return True

    def _cells(self, one: Proposal) -> list[str]:
        def side(name: str) -> str:
            return "\n".join(f"{field_name(each.field)}: {_shown(getattr(each, name))}" for each in one.differences)

        if one.kind == Kind.ADDED and one.result:
            overrides = [f"{field_name('override')}: {_shown(override)}" for override in one.overrides]
            sides = ["", "", "\n".join([one.result.sense or self.tr("no sense"), *overrides])]
        else:
            ours = side("ours") if one.ours else self.tr("deleted")
            sides = [side("base") if one.based else "", ours, side("theirs") if one.result else self.tr("deleted")]
        return [self._kinds[one.kind], one.form, *sides]


class MergeDialog(QDialog):
    def __init__(self, merge: Merge, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Merge changes"))
        self.resize(1000, 560)
        self.model = ProposalsModel(merge, self)
        counts = {kind.value: sum(one.kind == kind for one in merge.proposals) for kind in Kind}
        summary = self.tr(
            "{added} added, {changed} changed, {removed} removed, {conflict} in conflict, {same} unchanged."
        )
        advice = self.tr("A conflict would replace an override or an edit of yours, so it is not ticked.")
        heading = QLabel(f"{summary.format(same=merge.unchanged, **counts)}\n{advice}", wordWrap=True)
        self.table = QTableView()
        self.table.setPalette(outlining_palette(self.palette()))
        self.table.setAccessibleName(self.tr("Changes"))
        self.table.setTabKeyNavigation(False)
        self.table.setAlternatingRowColors(True)
        self.table.setModel(self.model)
        self.table.verticalHeader().hide()
        for column in (2, 3, 4):
            self.table.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self.table.setColumnHidden(2, not any(one.based for one in merge.proposals))
        self.table.setColumnWidth(1, 150)
        self.model.modelReset.connect(self._fit_rows)
        self._fit_rows()
        problems = QPlainTextEdit()
        problems.setReadOnly(True)
        problems.setAccessibleName(self.tr("Rows that could not be read"))
        problems.setPlainText("\n".join(map(problem_line, merge.problems[:2000])))
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(self.tr("Apply Ticked"))
        for text, ticked in ((self.tr("Tick &All"), True), (self.tr("Tick &None"), False)):
            button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ResetRole)
            button.clicked.connect(lambda _=False, ticked=ticked: self.model.tick_all(ticked))
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for widget, stretch in ((heading, 0), (self.table, 4), (problems, 1), (self.buttons, 0)):
            layout.addWidget(widget, stretch)
        problems.setVisible(bool(merge.problems))

    def _fit_rows(self) -> None:
        """By counting lines, since measuring thousands of rows would stall the window."""
        for row, one in enumerate(self.model.proposals):
            if (lines := len(one.differences) or 1 + len(one.overrides)) > 1:
                self.table.setRowHeight(row, (self.fontMetrics().lineSpacing() + 4) * lines + 10)


def _shown(value: object) -> str:
    note = f" ({value.note})" if isinstance(value, Override) and value.note else ""
    return " ".join((as_text(value) + note).split())[:300] or "—"
