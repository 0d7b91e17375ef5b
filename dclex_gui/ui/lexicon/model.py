"""The table of entries. It sorts and filters itself, which is far quicker than a proxy."""

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal

from dclex_gui.lexicon.connectives import Entry
from dclex_gui.lexicon.distributions import Evidence
from dclex_gui.ui import names
from dclex_gui.ui.lexicon.rows import Facts, gather_facts, leaning
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.mini_bars import BARS_ROLE, MiniBars
from dclex_gui.ui.widgets.rows_model import ROOT, Index
from dclex_gui.ui.widgets.sense_chooser import sense_icon
from dclex_gui.workflows.search import matching

_Role = Qt.ItemDataRole


class Column(IntEnum):
    FORM = 0
    SENSE = 1
    LEARNED = 2
    FOUND = 3
    GLOSS = 4
    STATUS = 5
    DIRECTION = 6
    WORD_CLASS = 7
    NOTES = 8


_TEXT_FIELDS: dict[int, str] = {Column.GLOSS: "gloss", Column.WORD_CLASS: "word_class", Column.NOTES: "notes"}


class EntriesModel(QAbstractTableModel):
    counted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.entries: list[Entry] = []
        self.facts = self._gathered = Facts()
        self._own: tuple[str, ...] = ()
        self._sorted: list[Entry] = []
        self._order = (int(Column.FOUND), Qt.SortOrder.DescendingOrder)
        self._typed = ""
        self._wanted: Callable[[Entry], bool] | None = None

    def reload(self) -> None:
        session = self._session
        self.facts = replace(self.facts, evidence={}, leanings={})
        self.sort(*self._order)
        gather = partial(gather_facts, session.lexicon, session.run, self._gathered)
        # The first time, loading the pinyin dictionary would hold up the drawing of the window.
        session.jobs.start("lexicon.facts", gather, self._take_facts, delay=0 if self.facts.spellings else 0.2)

    def narrow(self, typed: str, wanted: Callable[[Entry], bool] | None) -> None:
        self._typed, self._wanted = typed, wanted
        self._filter()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column if 0 <= column < len(Column) + len(self._session.lexicon.columns) else 0, order)
        key = self._sort_key(self._order[0])
        self._sorted = sorted(self._session.lexicon.entries, key=key, reverse=order == Qt.SortOrder.DescendingOrder)
        self._filter()

    def evidence(self, entry: Entry) -> Evidence | None:
        known, run = self.facts.evidence, self._session.run
        if (connective := entry.connective) not in known:
            known[connective] = run.evidence(connective) if run else None
        return known[connective]

    def header(self) -> list[str]:
        fixed = [self.tr("Connective"), self.tr("Sense"), self.tr("Learned"), self.tr("Found"), self.tr("Gloss")]
        return [*fixed, self.tr("Status"), self.tr("Direction"), self.tr("Word class"), self.tr("Notes"), *self._own]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column) + len(self._own)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self.header()[section]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.column() in _TEXT_FIELDS or index.column() >= len(Column)
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable if editable else super().flags(index)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role not in _ROLES or not index.isValid():
            return None
        entry, column, hierarchy = self.entries[index.row()], index.column(), self._session.lexicon.hierarchy
        if role in _TEXT_ROLES:
            return self._text(entry, column)
        if role == _TOOLTIP:
            return names.plain_tooltip(*self._explain(entry, column))
        if column == Column.LEARNED and role in (BARS_ROLE, _SPOKEN) and (evidence := self.evidence(entry)):
            bars = MiniBars(hierarchy, evidence.distribution, evidence.thin)
            return bars if role == BARS_ROLE else bars.description
        if column == Column.SENSE and role == _ICON:
            override = self._session.lexicon.binding_override(entry)
            sense = max(override.weights, key=override.weights.__getitem__) if override else entry.sense
            return sense_icon(hierarchy, sense) if sense else None
        if column == Column.FOUND and role == _ALIGNMENT:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        if not self.flags(index) & Qt.ItemFlag.ItemIsEditable:
            return False
        entry, column = self.entries[index.row()], index.column()
        if value == self._text(entry, column):
            return True
        if column in _TEXT_FIELDS:
            changed = replace(entry, **{_TEXT_FIELDS[column]: value})
        else:
            changed = replace(entry, columns={**entry.columns, self._own[column - len(Column)]: value})
        return self._session.edit(self.tr("Edit {form}").format(form=entry.form), [changed])

    def _take_facts(self, facts: Facts) -> None:
        self.facts = self._gathered = facts
        self._filter()

    def _filter(self) -> None:
        entries = list(filter(self._wanted, self._sorted)) if self._wanted else self._sorted
        entries, own = matching(entries, self._typed, self.facts.spellings), self._session.lexicon.columns
        # Where the rows stay, so must an editor that is open on one of them.
        if entries and own == self._own and _same_rows(entries, self.entries):
            self.entries = entries
            self.dataChanged.emit(self.index(0, 0), self.index(len(entries) - 1, self.columnCount() - 1))
        else:
            self.beginResetModel()
            self.entries, self._own = entries, own
            self.endResetModel()
        self.counted.emit()

    def _found(self, entry: Entry) -> int:
        profile = self._session.run.profiles.get(entry.connective) if self._session.run else None
        return profile.found if profile else 0

    def _sort_key(self, column: int) -> Callable[[Entry], Any]:
        lexicon = self._session.lexicon
        tops, spellings = lexicon.hierarchy.children(), self.facts.spellings

        def learned(entry: Entry) -> tuple[int, float]:
            return self.facts.leanings.get(entry.connective) or leaning(self.evidence(entry), tops)

        keys: dict[int, Callable[[Entry], Any]] = {
            Column.FORM: lambda entry: f"{entry.language}\0{spellings.get(entry.connective, '')}\0{entry.key}",
            Column.SENSE: lambda entry: entry.sense or "",
            Column.LEARNED: learned,
            Column.FOUND: self._found,
            Column.STATUS: lambda entry: entry.status,
            Column.DIRECTION: lambda entry: entry.direction or "",
        }
        return keys.get(column, lambda entry: self._typed_text(entry, column, lexicon.columns).casefold())

    def _typed_text(self, entry: Entry, column: int, own: tuple[str, ...]) -> str:
        if column in _TEXT_FIELDS:
            return str(getattr(entry, _TEXT_FIELDS[column]))
        return entry.columns.get(own[column - len(Column)], "")

    def _text(self, entry: Entry, column: int) -> str:
        match column:
            case Column.FORM:
                return entry.form + " *" * (entry.attested is False)
            case Column.SENSE:
                return self._sense(entry)
            case Column.LEARNED:
                return ""
            case Column.FOUND:
                return f"{found:,}" if (found := self._found(entry)) else ""
            case Column.STATUS:
                return names.status_name(entry.status)
            case Column.DIRECTION:
                return names.direction_name(entry.direction)
        return self._typed_text(entry, column, self._own)

    def _sense(self, entry: Entry) -> str:
        lexicon = self._session.lexicon
        overrides = lexicon.overrides_of(entry)
        whole = next((one.weights for one in overrides if not one.position), {entry.sense: 1} if entry.sense else {})
        marks = "! " * (entry.connective in self.facts.disagreeing) + "◆ " * bool(overrides)
        return marks + names.weights_name(lexicon.hierarchy, whole)

    def _explain(self, entry: Entry, column: int) -> list[str]:
        lexicon, evidence = self._session.lexicon, self.evidence(entry)
        if column == Column.LEARNED and evidence:
            return [MiniBars(lexicon.hierarchy, evidence.distribution).description, names.evidence_counts(evidence)]
        notes = [
            (column == Column.FORM and entry.attested is False, self.tr("* Not attested in the reference corpus.")),
            (column == Column.SENSE and lexicon.overrides_of(entry), self.tr("◆ Overridden.")),
            (
                column == Column.SENSE and entry.connective in self.facts.disagreeing,
                self.tr("! The evidence disagrees."),
            ),
        ]
        return [self._text(entry, column), *(text for applies, text in notes if applies)]


def _same_rows(these: list[Entry], those: list[Entry]) -> bool:
    return len(these) == len(those) and all(one.id == other.id for one, other in zip(these, those, strict=True))


# Plain integers, since a repaint asks for thousands of roles and Qt's enums are slow to look up.
_TEXT_ROLES = (int(_Role.DisplayRole), int(_Role.EditRole))
_TOOLTIP, _SPOKEN = int(_Role.ToolTipRole), int(_Role.AccessibleTextRole)
_ICON, _ALIGNMENT = int(_Role.DecorationRole), int(_Role.TextAlignmentRole)
_ROLES = frozenset((*_TEXT_ROLES, _TOOLTIP, _SPOKEN, _ICON, _ALIGNMENT, int(BARS_ROLE)))
