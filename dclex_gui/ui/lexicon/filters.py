"""The filters above the table."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QWidget

from dclex_gui.lexicon.connectives import Direction, Entry, Status
from dclex_gui.lexicon.senses import is_under
from dclex_gui.ui.lexicon.model import EntriesModel
from dclex_gui.ui.names import direction_name, language_name, status_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.sense_chooser import SenseChooser


class Filters(QWidget):
    changed = Signal()

    def __init__(self, session: Session, model: EntriesModel) -> None:
        super().__init__()
        self._session, self._model = session, model
        self.sense = SenseChooser(session.lexicon.hierarchy, self.tr("Any sense"))
        self.language = _combo(self.tr("Any language"))
        self.shape = _combo(self.tr("Single or pair"), [(self.tr("single"), "single"), (self.tr("pair"), "pair")])
        self.direction = _combo(self.tr("Any direction"), [(direction_name(one), one.value) for one in Direction])
        self.status = _combo(self.tr("Any status"), [(status_name(one), one.value) for one in Status])
        self.column = _combo(self.tr("Any of my columns"))
        self.value = QLineEdit(placeholderText=self.tr("contains…"))
        self.value.setAccessibleName(self.tr("Text in my columns"))
        self.overridden = QCheckBox(self.tr("◆ Overridden"))
        self.disagrees = QCheckBox(self.tr("! Evidence disagrees"))
        self._combos = (self.language, self.sense, self.shape, self.direction, self.status, self.column)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for at, widget in enumerate((*self._combos[:5], self.overridden, self.disagrees, self.column, self.value)):
            grid.addWidget(widget, at // 3, at % 3)
        for combo in self._combos:
            combo.currentIndexChanged.connect(self.changed)
        self.value.textChanged.connect(self.changed)
        self.overridden.toggled.connect(self.changed)
        self.disagrees.toggled.connect(self.changed)

    def follow_lexicon(self) -> None:
        lexicon = self._session.lexicon
        self.sense.set_hierarchy(lexicon.hierarchy)
        _offer(self.language, [(language_name(code), code) for code in lexicon.languages])
        _offer(self.column, [(name, name) for name in lexicon.columns])
        self.column.setVisible(bool(lexicon.columns))
        self.value.setVisible(bool(lexicon.columns))

    def clear(self) -> None:
        with QSignalBlocker(self):
            for combo in self._combos:
                combo.setCurrentIndex(0)
            self.value.clear()
            self.overridden.setChecked(False)
            self.disagrees.setChecked(False)
        self.changed.emit()

    def tests(self) -> list[Callable[[Entry], bool]]:
        """One for each filter in use."""
        language, sense, shape, direction, status, column = (combo.currentData() for combo in self._combos)
        session, value = self._session, self.value.text().casefold()

        def has_sense(entry: Entry) -> bool:
            overriding = [path for override in session.lexicon.overrides_of(entry) for path in override.weights]
            return any(is_under(path or "", sense) for path in (entry.sense, *overriding))

        def has_value(entry: Entry) -> bool:
            return any(
                text and value in text.casefold() for name, text in entry.columns.items() if column in (None, name)
            )

        tests: list[tuple[object, Callable[[Entry], bool]]] = [
            (language, lambda entry: entry.language == language),
            (sense, has_sense),
            (shape, lambda entry: entry.is_pair == (shape == "pair")),
            (direction, lambda entry: entry.direction == direction),
            (status, lambda entry: entry.status == status),
            (session.lexicon.columns and (column or value), has_value),
            (self.overridden.isChecked(), lambda entry: bool(session.lexicon.overrides_of(entry))),
            (self.disagrees.isChecked(), lambda entry: entry.connective in self._model.facts.disagreeing),
        ]
        return [test for used, test in tests if used]


def _combo(anything: str, choices: Iterable[tuple[str, str]] = ()) -> QComboBox:
    combo = QComboBox()
    combo.setAccessibleName(anything)
    combo.addItem(anything)
    _offer(combo, choices)
    return combo


def _offer(combo: QComboBox, choices: Iterable[tuple[str, str]]) -> None:
    chosen = combo.currentData()
    with QSignalBlocker(combo):
        while combo.count() > 1:
            combo.removeItem(1)
        for name, value in choices:
            combo.addItem(name, value)
        combo.setCurrentIndex(max(combo.findData(chosen), 0))
