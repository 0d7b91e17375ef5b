"""Settling ties, one key each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QLabel, QListWidget, QListWidgetItem, QPushButton, QVBoxLayout, QWidget

from dclex_gui.corpus.instances import Label, Verdict
from dclex_gui.ui.annotators.tables import label_name
from dclex_gui.ui.concordance.marking import PassageView, unit_legend
from dclex_gui.ui.phrases import sense_text
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.empty_state import EmptyState
from dclex_gui.ui.widgets.sense_chooser import SenseChooser
from dclex_gui.workflows.annotators import Tie, decision
from dclex_gui.workflows.excerpts import widened

_CONTEXT = 200


class AdjudicationPage(QWidget):
    open_ties_changed = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._ties: list[Tie] = []
        self._at = 0
        self.heading, self.state = (QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True) for _ in range(2))
        self.passage = PassageView(scale=1.25)
        self.answers = QListWidget()
        self.answers.setWordWrap(True)
        self.answers.setSpacing(3)
        self.answers.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.answers.setAccessibleName(self.tr("The annotators' answers"))
        self.other = SenseChooser(session.lexicon.hierarchy, self.tr("Another sense… (S)"))
        self.other.setMinimumContentsLength(20)
        self.both = self._button(self.tr("Both at once (B)"), self._choose_both, "B")
        self.neither = self._button(self.tr("Not a connective (N)"), self._choose_no_connective, "N")
        self.withdraw = self._button(self.tr("Withdraw (Backspace)"), self._withdraw, "Backspace")
        self.previous = self._button(self.tr("← Previous"), partial(self._step, -1), "Left")
        self.next = self._button(self.tr("Next →"), partial(self._step, 1), "Right")
        self.empty = EmptyState(
            self.tr("There are no ties. A sentence comes here when no answer to it has more votes than every other.")
        )
        self._body = QWidget()
        self._lay_out()
        for number in range(9):
            self._key(str(number + 1), partial(self._choose, number))
        self._key("S", self.other.showPopup)
        self.answers.activated.connect(lambda index: self._choose(index.row()))
        self.other.activated.connect(self._choose_other)
        self.setFocusProxy(self.answers)
        self._show()

    def show_ties(self, ties: Sequence[Tie]) -> None:
        """Stay at the tie on show, or else start at the first that is open."""
        shown = [tie.instance.id for tie in self._ties[self._at : self._at + 1]]
        self._ties = list(ties)
        same = [at for at, tie in enumerate(ties) if tie.instance.id in shown]
        self._at = next(iter(same + self._open()), 0)
        self.other.set_hierarchy(self._session.lexicon.hierarchy)
        self._show()

    def _lay_out(self) -> None:
        top, bar = QHBoxLayout(), QHBoxLayout()
        top.addWidget(self.heading, 1)
        top.addWidget(QLabel(unit_legend()))
        for widget in (self.both, self.other, self.neither, self.withdraw):
            bar.addWidget(widget)
        bar.addStretch()
        bar.addWidget(self.previous)
        bar.addWidget(self.next)
        body = QVBoxLayout(self._body)
        body.setContentsMargins(0, 0, 0, 0)
        body.addLayout(top)
        body.addWidget(self.passage, 1)
        body.addWidget(self.state)
        body.addWidget(self.answers, 1)
        body.addLayout(bar)
        layout = QVBoxLayout(self)
        layout.addWidget(self._body)
        layout.addWidget(self.empty)

    def _button(self, text: str, action: Callable[[], object], key: str) -> QPushButton:
        button = QPushButton(text)
        button.clicked.connect(lambda: action())
        self._key(key, button.click)
        return button

    def _key(self, key: str, action: Callable[[], object]) -> None:
        """It works while this page is on show, and a held key does not run through the ties."""
        shortcut = QShortcut(QKeySequence(key), self)
        shortcut.setAutoRepeat(key in ("Left", "Right"))
        shortcut.activated.connect(lambda: self._ties and action())

    def _open(self) -> list[int]:
        return [at for at, tie in enumerate(self._ties) if tie.decision is None]

    def _show(self) -> None:
        self._body.setVisible(bool(self._ties))
        self.empty.setVisible(not self._ties)
        self.open_ties_changed.emit(len(self._open()))
        if not self._ties:
            return
        tie, hierarchy = self._ties[self._at], self._session.lexicon.hierarchy
        heading = self.tr("Tie {number} of {count} · still open: {open}").format(
            number=self._at + 1, count=len(self._ties), open=len(self._open())
        )
        self.heading.setText(" · ".join(filter(None, (heading, tie.instance.form, tie.instance.document))))
        self.passage.show_instance(widened(self._session.project, tie.instance, _CONTEXT))
        if tie.decision:
            state = self.tr("Decided by {name}: {answer}. Choose again to change it.")
            self.state.setText(state.format(name=tie.decision.annotator, answer=label_name(hierarchy, tie.decision)))
        else:
            self.state.setText(self.tr("Press an answer's number, or select it and press Enter."))
        self.answers.clear()
        for number, votes in enumerate(tie.votes(), 1):
            voters = ", ".join(label.annotator for label in votes)
            paths = filter(None, map(hierarchy.nearest, votes[0].senses))
            texts = [text for path in paths for text in (hierarchy[path].definition, hierarchy[path].test)]
            help_ = " ".join(map(sense_text, texts)).strip()
            text = f"{number}   {label_name(hierarchy, votes[0])}   —   {voters}\n{help_}"
            self.answers.addItem(QListWidgetItem(text.strip()))
        self.both.setEnabled(len(_senses(tie)) == 2)
        self.withdraw.setEnabled(tie.decision is not None)
        self.previous.setEnabled(self._at > 0)
        self.next.setEnabled(self._at < len(self._ties) - 1)

    def _step(self, by: int) -> None:
        self._at += by
        self._show()

    def _choose(self, number: int) -> None:
        for votes in self._ties[self._at].votes()[number : number + 1]:
            self._decide(votes[0].senses, votes[0].verdict)

    def _choose_both(self) -> None:
        self._decide(_senses(self._ties[self._at]))

    def _choose_no_connective(self) -> None:
        self._decide((), Verdict.NOT_CONNECTIVE)

    def _choose_other(self) -> None:
        if sense := self.other.sense:
            self.other.set_sense(None)
            self._decide([sense])

    def _decide(self, senses: Sequence[str], verdict: Verdict = Verdict.SENSES) -> None:
        tie = self._ties[self._at]
        label = decision(self._session.project, tie, senses, verdict)
        summary = self.tr("Adjudicate {form}: {answer}").format(
            form=tie.instance.form, answer=label_name(self._session.lexicon.hierarchy, label)
        )
        if self._replace_decision(summary, label):
            waiting = self._open()
            self._at = next((at for at in waiting if at > self._at), next(iter(waiting), self._at))
            self._show()

    def _withdraw(self) -> None:
        summary = self.tr("Withdraw an adjudication of {form}").format(form=self._ties[self._at].instance.form)
        if self._replace_decision(summary, None):
            self._show()

    def _replace_decision(self, summary: str, label: Label | None) -> bool:
        tie = self._ties[self._at]
        if not self._session.edit(summary, [label] if label else [], [tie.decision] if tie.decision else []):
            return False
        self._ties[self._at] = replace(tie, decision=label)
        self.answers.setFocus()
        return True


def _senses(tie: Tie) -> list[str]:
    return sorted({sense for label in tie.labels for sense in label.senses})
