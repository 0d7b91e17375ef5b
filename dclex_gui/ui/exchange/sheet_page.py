"""The top of a sheet, with a chooser above each column."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QSpinBox,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.formats.lexicon_columns import OWN_COLUMN, REPEATABLE
from dclex_gui.formats.lexicon_layout import Layout, layout_at
from dclex_gui.formats.tables import Sheet
from dclex_gui.formats.workbooks import column_name
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.exchange.wording import field_name, role_names

_ROWS, _COLUMNS = 40, 60


class SheetPage(QWidget):
    corrected = Signal(object)
    """All sheets' layouts."""

    def __init__(self, hierarchy: Hierarchy) -> None:
        super().__init__()
        self._hierarchy = hierarchy
        self._sheets: Sequence[Sheet] = ()
        self._layouts: tuple[Layout, ...] = ()
        self.roles: list[QComboBox] = []
        self.sheet, self.included = QComboBox(), QCheckBox(self.tr("Rea&d this sheet"))
        self.sheet.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.header = QSpinBox()
        self.header.setSpecialValueText(self.tr("none"))
        self.header.setKeyboardTracking(False)
        self._grid = QTableWidget()
        self._grid.setAccessibleName(self.tr("The file's first rows"))
        self._grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self._grid.horizontalHeader().setDefaultSectionSize(170)
        self.sheet.activated.connect(self._draw)
        self.included.clicked.connect(lambda on: self._correct(replace(self._layout, included=on)))
        self.header.valueChanged.connect(self._take_header)
        top = QHBoxLayout()
        for text, widget in ((self.tr("Shee&t:"), self.sheet), (self.tr("&Header row:"), self.header)):
            form = QFormLayout()
            form.addRow(text, widget)
            top.addLayout(form)
        top.addWidget(self.included, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self._grid)

    def show_sheets(self, sheets: Sequence[Sheet], layouts: tuple[Layout, ...]) -> None:
        same = [one.rows[:_ROWS] for one in sheets] == [one.rows[:_ROWS] for one in self._sheets]
        if same and layouts == self._layouts:
            return
        self._sheets, self._layouts = sheets, layouts
        self.sheet.clear()
        self.sheet.addItems([one.name for one in sheets])
        self.sheet.setCurrentIndex(next((at for at, one in enumerate(layouts) if one.included), 0))
        self._draw()

    @property
    def _layout(self) -> Layout:
        return self._layouts[self.sheet.currentIndex()]

    def _draw(self) -> None:
        layout, rows = self._layout, self._sheets[self.sheet.currentIndex()].rows[:_ROWS]
        self.included.setChecked(layout.included)
        self.header.blockSignals(True)
        self.header.setRange(0, len(rows))
        self.header.setValue(0 if layout.header is None else layout.header + 1)
        self.header.blockSignals(False)
        grid, width, names = self._grid, min(len(layout.roles), _COLUMNS), role_names()
        grid.setRowCount(0)
        grid.setRowCount(len(rows) + 1)
        grid.setColumnCount(width)
        grid.setHorizontalHeaderLabels([column_name(at) for at in range(width)])
        grid.setVerticalHeaderLabels(["", *(str(at + 1) for at in range(len(rows)))])
        self.roles = [QComboBox() for _ in range(width)]
        for column, (chooser, role) in enumerate(zip(self.roles, layout.roles, strict=False)):
            chooser.setAccessibleName(self.tr("What column {name} holds").format(name=column_name(column)))
            for one, name in (names | {role: field_name(role)}).items():
                chooser.addItem(name, one)
            chooser.setCurrentIndex(chooser.findData(role))
            chooser.activated.connect(partial(self._take_role, column))
            grid.setCellWidget(0, column, chooser)
        for at, row in enumerate(rows):
            for column, cell in enumerate(row[:width]):
                item = QTableWidgetItem(cell[:200])
                if at == layout.header:
                    font = self.font()
                    font.setBold(True)
                    item.setFont(font)
                grid.setItem(at + 1, column, item)

    def _take_header(self, row: int) -> None:
        guess = layout_at(self._sheets[self.sheet.currentIndex()], row - 1 if row else None, self._hierarchy)
        self._correct(replace(guess, included=self._layout.included))
        self._draw()

    def _take_role(self, column: int, index: int) -> None:
        role = self.roles[column].itemData(index)
        roles = [OWN_COLUMN if old == role and role not in REPEATABLE else old for old in self._layout.roles]
        roles[column] = role
        for chooser, one in zip(self.roles, roles, strict=False):
            chooser.setCurrentIndex(chooser.findData(one))
        self._correct(replace(self._layout, roles=tuple(roles)))

    def _correct(self, layout: Layout) -> None:
        shown = self.sheet.currentIndex()
        self._layouts = tuple(layout if at == shown else old for at, old in enumerate(self._layouts))
        self.corrected.emit(self._layouts)
