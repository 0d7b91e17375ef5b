"""What was classified, as rows for Qt."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt

from dclex_gui.corpus.instances import Instance
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.concordance.table import REACH, RIGHT, KeywordModel, Role
from dclex_gui.ui.names import plain_tooltip, sense_abbreviation, sense_name
from dclex_gui.ui.theme import sense_colour
from dclex_gui.workflows.excerpts import surrounded

if TYPE_CHECKING:
    from dclex_gui.workflows.classify import Classified

PREDICTED, DECIDED_BY, FIRST_PROBABILITY = range(RIGHT + 1, RIGHT + 4)


class ClassifiedModel(KeywordModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.classified: Classified | None = None
        self._hierarchy = Hierarchy(())

    def show(self, hierarchy: Hierarchy, classified: "Classified | None") -> None:
        self.beginResetModel()
        self._hierarchy, self.classified = hierarchy, classified
        self.count = 0 if classified is None else len(classified)
        senses = hierarchy.children() if classified is None else classified.senses
        names = (sense_abbreviation(hierarchy, sense) for sense in senses)
        self.headers = (self.tr("Predicted"), self.tr("Decided by"), *names)
        self.endResetModel()

    def in_context(self, row: int) -> Instance:
        assert self.classified is not None
        instance, text = self.classified.instance(row), self.classified.text
        end = instance.start + len(instance.passage)
        return surrounded(instance, text[max(instance.start - REACH, 0) : instance.start], text[end : end + REACH])

    def further(self, row: int, column: int, role: int) -> Any:
        classified = self.classified
        assert classified is not None
        if column == PREDICTED:
            return self._predicted(classified.predicted[row], classified.finest[row], role)
        if column == DECIDED_BY and role == Role.DisplayRole:
            names = {"model": self.tr("model"), "override": self.tr("◆ override")}
            return names.get(classified.decided_by[row], classified.decided_by[row])
        if column >= FIRST_PROBABILITY and role == Role.DisplayRole:
            return f"{classified.probabilities[row, column - FIRST_PROBABILITY]:.0%}"
        if column >= FIRST_PROBABILITY and role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return None

    def _predicted(self, sense: str, finest: str, role: int) -> Any:
        if role == Role.DisplayRole:
            return sense_name(self._hierarchy, sense)
        if role == Role.ToolTipRole:
            return plain_tooltip(sense_name(self._hierarchy, finest, full=True))
        return sense_colour(self._hierarchy, sense) if role == Role.DecorationRole else None
