"""Labelling one sentence from a menu."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QMenu, QWidget

from dclex_gui.corpus.instances import Instance, Label, Verdict
from dclex_gui.ui.concordance.model import answer_text
from dclex_gui.ui.names import sense_name
from dclex_gui.ui.session import Session
from dclex_gui.workflows.labelling import label_by, new_label


def give_label(
    session: Session, instance: Instance, senses: Sequence[str] = (), verdict: Verdict = Verdict.SENSES
) -> Label | None:
    """Store the user's judgement as one undo step. None if it could not be stored."""
    label = new_label(session.project, instance, senses, verdict)
    summary = QCoreApplication.translate("LabelMenu", "Label {connective} as {answer}").format(
        connective=instance.form, answer=answer_text(session.lexicon.hierarchy, label, full=True)
    )
    return label if session.edit(summary, put=[label]) else None


class LabelMenu(QMenu):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.setTitle(self.tr("Label"))

    def fill(self, instance: Instance, labels: Sequence[Label]) -> None:
        for submenu in self.findChildren(QMenu):
            submenu.deleteLater()
        self.clear()
        mine = label_by(self._session.project.history.author, labels)
        self._add_senses(self, None, instance, ())
        self.addSeparator()
        second = self.addMenu(self.tr("Add a second sense"))
        second.setEnabled(bool(mine and mine.senses))
        if mine and mine.senses:
            self._add_senses(second, None, instance, mine.senses[:1])
        for text, verdict in (
            (self.tr("Uncertain") + "\t?", Verdict.UNCERTAIN),
            (self.tr("Not a connective") + "\t0", Verdict.NOT_CONNECTIVE),
        ):
            self.addAction(text, partial(give_label, self._session, instance, (), verdict))
        if mine:
            self.addAction(self.tr("Remove my label"), partial(self._remove, mine))

    def _add_senses(self, menu: QMenu, parent: str | None, instance: Instance, kept: tuple[str, ...]) -> None:
        hierarchy = self._session.lexicon.hierarchy
        for number, path in enumerate(hierarchy.children(parent), 1):
            name = sense_name(hierarchy, path).replace("&", "&&")
            holder = menu.addMenu(name) if hierarchy.children(path) else menu
            key = f"\t{number}" if parent is None and not kept and number < 10 else ""
            holder.addAction(name + key, partial(give_label, self._session, instance, (*kept, path), Verdict.SENSES))
            if holder is not menu:
                holder.addSeparator()
                self._add_senses(holder, path, instance, kept)

    def _remove(self, label: Label) -> None:
        self._session.edit(
            self.tr("Remove the label of {connective}").format(connective=label.instance.form), remove=[label]
        )
