"""Choosing sense groups and subsets by mouse."""

from collections import Counter
from string import ascii_uppercase

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QLabel,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.learning.sense_groups import Classes, Reading, reading_of, write_notation
from dclex_gui.lexicon.senses import Hierarchy, level_of
from dclex_gui.ui.experiments.wording import level_name
from dclex_gui.ui.names import sense_name

_ALONE, _LEFT_OUT = 0, 1
_GROUPS = 8


class GroupsDialog(QDialog):
    """Lists each kind of label that the data has, with two senses at once as a kind of their own."""

    def __init__(self, hierarchy: Hierarchy, counts: Counter[Reading], chosen: Classes, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Sense groups and subsets"))
        self._hierarchy, self._counts, self._chosen = hierarchy, counts, chosen
        self.choices: dict[Reading, QComboBox] = {}
        self.level = QComboBox()
        self.level.setAccessibleName(self.tr("Level"))
        self.level.addItems([level_name(level + 1) for level in range(hierarchy.depth)])
        deepest = max(level_of(sense) for group in chosen.groups for reading in group for sense in reading)
        self.level.setCurrentIndex(deepest - 1)
        self.level.currentIndexChanged.connect(self._fill)
        self._table = QTableWidget(0, 3)
        self._table.setAccessibleName(self.tr("Senses"))
        self._table.setHorizontalHeaderLabels([self.tr("Label"), self.tr("Instances"), self.tr("Treat as")])
        self._table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self._table.setTabKeyNavigation(False)
        self._table.verticalHeader().hide()
        self._table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._table.setColumnWidth(2, 160)
        self._preview = QLabel()
        self._preview.setTextFormat(Qt.TextFormat.PlainText)
        self._preview.setWordWrap(True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        layout = QVBoxLayout(self)
        layout.addWidget(QLabel(self.tr("Senses in the same group are trained and tested as one class.")))
        for widget in (self.level, self._table, self._preview, buttons):
            layout.addWidget(widget)
        self.resize(640, 460)
        self._fill()

    @property
    def notation(self) -> str:
        return write_notation(self._groups(), self._hierarchy)

    def _groups(self) -> list[list[Reading]]:
        groups: dict[int | Reading, list[Reading]] = {}
        for reading, choice in self.choices.items():
            if (index := choice.currentIndex()) != _LEFT_OUT:
                groups.setdefault(reading if index == _ALONE else index, []).append(reading)
        return list(groups.values())

    def _fill(self) -> None:
        hierarchy, counts = self._hierarchy, Counter[Reading]()
        for reading, count in self._counts.items():
            senses = reading_of(hierarchy, reading, self.level.currentIndex() + 1)
            counts[tuple(sorted(senses, key=hierarchy.paths.index))] += count
        classes = {reading: self._chosen.of(reading) for reading, _ in counts.most_common()}
        sizes = Counter(classes.values()) if self._chosen.level is None else Counter()
        shared = [number for number, size in sizes.items() if number and size > 1]
        letters = ascii_uppercase[: max(_GROUPS, len(shared))]
        names = [self.tr("a class of its own"), self.tr("left out")]
        names += [self.tr("group {letter}").format(letter=letter) for letter in letters]
        self.choices = {}
        self._table.setRowCount(len(classes))
        for row, (reading, number) in enumerate(classes.items()):
            name = " / ".join(sense_name(hierarchy, sense, full=True) for sense in reading)
            choice = self.choices[reading] = QComboBox()
            choice.setAccessibleName(name)
            choice.addItems(names)
            choice.setCurrentIndex(2 + shared.index(number) if number in shared else _ALONE if number else _LEFT_OUT)
            choice.currentIndexChanged.connect(self._show_notation)
            self._table.setItem(row, 0, QTableWidgetItem(name))
            self._table.setItem(row, 1, QTableWidgetItem(f"{counts[reading]:,}"))
            self._table.setCellWidget(row, 2, choice)
        self._show_notation()

    def _show_notation(self) -> None:
        enough = len(self._groups()) > 1
        self.ok.setEnabled(enough)
        self._preview.setText(self.notation if enough else self.tr("Keep at least two classes."))
