"""A concordance as rows for Qt."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject

from dclex_gui.corpus.instances import Instance, Label, Verdict
from dclex_gui.lexicon.senses import Hierarchy, at_level
from dclex_gui.ui.concordance.table import REACH, RIGHT, KeywordModel, Role
from dclex_gui.ui.names import plain_tooltip, sense_abbreviation, sense_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.theme import sense_colour
from dclex_gui.workflows.concordance import Concordance, Order
from dclex_gui.workflows.excerpts import widened
from dclex_gui.workflows.labelling import is_pinned, label_by, standing_labels

ORDERS = (Order.LEFT, Order.CONNECTIVE, Order.RIGHT, Order.SENSE, Order.CONFIDENCE, Order.LABEL, Order.NOTE)
"""What each column sorts by."""
SENSE, CONFIDENCE, LABEL, NOTE = range(RIGHT + 1, len(ORDERS))


def answer_text(hierarchy: Hierarchy, label: Label, *, full: bool = False) -> str:
    """In brief, a sense is named at the second level, since `Arg2-as-denier` says little by itself."""
    if label.verdict == Verdict.UNCERTAIN:
        return QCoreApplication.translate("ConcordanceModel", "Uncertain")
    if label.verdict == Verdict.NOT_CONNECTIVE:
        return QCoreApplication.translate("ConcordanceModel", "Not a connective")
    paths = (hierarchy.nearest(sense) or sense for sense in label.senses)
    return " + ".join(sense_name(hierarchy, path if full else at_level(path, 2), full=full) for path in paths)


class ConcordanceModel(KeywordModel):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.concordance: Concordance | None = None
        self.headers = (self.tr("Sense"), self.tr("Conf."), self.tr("Label"), self.tr("Note"))

    def show(self, concordance: Concordance | None) -> None:
        """With as many rows as before, the view keeps its selection and its place."""
        count = len(concordance.shown) if concordance else 0
        if count and count == self.count:
            self.concordance = concordance
            self.line.cache_clear()
            self.dataChanged.emit(self.index(0, 0), self.index(count - 1, NOTE))
        else:
            self.beginResetModel()
            self.concordance, self.count = concordance, count
            self.endResetModel()

    def instance(self, row: int) -> Instance:
        assert self.concordance
        return self.concordance.lines.instance(int(self.concordance.shown[row]))

    def labels(self, row: int) -> Sequence[Label]:
        assert self.concordance
        return self.concordance.labels(int(self.concordance.shown[row]))

    def in_context(self, row: int) -> Instance:
        return widened(self._session.project, self.instance(row), REACH)

    def further(self, row: int, column: int, role: int) -> Any:
        assert self.concordance
        line, hierarchy = int(self.concordance.shown[row]), self._session.lexicon.hierarchy
        if column == LABEL:
            return self._label(row, role)
        if column == NOTE:
            note = self.concordance.lines.notes[line] if self.concordance.lines.notes else ""
            return note if role == Role.DisplayRole else plain_tooltip(note) if role == Role.ToolTipRole else None
        if not (reading := self.concordance.reading(line)):
            return None
        sense, confidence = reading
        if role in (Role.ToolTipRole, Role.AccessibleTextRole):
            said = self.tr("{sense}, with a confidence of {confidence:.0%}")
            said = said.format(sense=sense_name(hierarchy, sense, full=True), confidence=confidence)
            return plain_tooltip(said) if role == Role.ToolTipRole else said
        if role == Role.DisplayRole:
            return sense_abbreviation(hierarchy, sense) if column == SENSE else f"{confidence:.0%}"
        return sense_colour(hierarchy, sense) if (column, role) == (SENSE, Role.DecorationRole) else None

    def _label(self, row: int, role: int) -> str | None:
        lexicon, labels = self._session.lexicon, self.labels(row)
        if role == Role.DisplayRole:
            mine = label_by(self._session.project.history.author, labels)
            shown = filter(None, (mine, *standing_labels(labels)))
            answers = " / ".join(dict.fromkeys(answer_text(lexicon.hierarchy, label) for label in shown))
            return f"★ {answers}" if is_pinned(lexicon, self.instance(row)) else answers
        if role == Role.ToolTipRole:
            said = [f"{label.annotator}: {answer_text(lexicon.hierarchy, label, full=True)}" for label in labels]
            if is_pinned(lexicon, self.instance(row)):
                said.append(self.tr("★ Pinned to its entry"))
            return plain_tooltip(*said) if said else None
        return None
