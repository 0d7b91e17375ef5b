"""The Review view."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QSplitter, QStackedLayout, QVBoxLayout, QWidget

from dclex_gui.corpus.instances import Instance, Verdict
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.ui.concordance.labels import give_label
from dclex_gui.ui.concordance.model import answer_text
from dclex_gui.ui.concordance.repair import RepairDialog
from dclex_gui.ui.lexicon.groups import position_groups
from dclex_gui.ui.review.card import Card
from dclex_gui.ui.review.guide import SenseGuide
from dclex_gui.ui.review.scope import ScopeBar
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.empty_state import EmptyState
from dclex_gui.ui.widgets.sense_chart import SenseChart
from dclex_gui.workflows.evidence import keeps_sentences
from dclex_gui.workflows.excerpts import source_of, widened
from dclex_gui.workflows.review_trail import Decisions, Question, Trail, decisions, questions

_QUEUE, _DECISIONS = "review.queue", "review.decisions"
_REACH = 200


class ReviewView(QWidget):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._connective: Connective | None = None
        self._run: int | None = None
        self._on_show: Instance | None = None
        self.trail = Trail()
        self.scope = ScopeBar(session, self)
        self.card = Card(self)
        self.chart = SenseChart(self.tr("By position"), self)
        self.guide = SenseGuide(self)
        self.again = QPushButton(self.tr("Go &through the skipped ones"), self)
        self.empty = EmptyState(self.tr("Review needs sentences from a corpus. Add one, then re-estimate."), self)
        self.empty.add_button(self.tr("Corpora…"), self._manage_corpora)
        self.empty.add_button(self.tr("Re-estimate…"), self._reestimate)
        self._lay_out()
        self.scope.chosen.connect(self.review)
        self.scope.changed.connect(self._change_senses)
        self.again.clicked.connect(lambda: self.review(self._connective))
        self.card.answered.connect(self._answer)
        self.card.choice_changed.connect(self._show_choice)
        self.card.pointed_at.connect(self.guide.turn_to)
        self.card.skip.clicked.connect(self._skip)
        self.card.back.clicked.connect(self._back)
        self.card.repair.clicked.connect(self._repair)
        for signal in (session.run_changed, session.runs_changed, session.corpora_changed):
            signal.connect(self._follow_run)
        session.lexicon_changed.connect(self._follow_lexicon)
        session.labels_changed.connect(self._follow_labels)

    def review(self, connective: Connective | None) -> None:
        """Start on one connective's queue, or with None, the whole lexicon's."""
        self._connective, self._run, self.trail = connective, self._usable_run(), Trail()
        self._session.jobs.cancel(_DECISIONS)
        self._pages.setCurrentIndex(int(self._run is not None))
        self.scope.offer(connective)
        self._refill()
        self._change_senses()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if event.spontaneous():
            return
        if self._run is None or self._run != self._usable_run():
            self.review(self._connective)
        else:
            self._refill()
            self._follow_labels()
            self._follow_lexicon()
            self.card.setFocus()

    def _lay_out(self) -> None:
        side = QSplitter(Qt.Orientation.Vertical, self, childrenCollapsible=False)
        side.addWidget(self.chart)
        side.addWidget(self.guide)
        side.setSizes([280, 320])
        halves = QSplitter(self, childrenCollapsible=False)
        halves.addWidget(self.card)
        halves.addWidget(side)
        halves.setSizes([850, 480])
        page = QWidget(self)
        layout = QVBoxLayout(page)
        layout.addWidget(self.scope)
        layout.addWidget(self.again, alignment=Qt.AlignmentFlag.AlignLeft)
        layout.addWidget(halves, 1)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(page)
        self.setFocusProxy(self.card)

    def _usable_run(self) -> int | None:
        run = self._session.run
        return run.info.id if run and keeps_sentences(self._session.project, run.info) else None

    def _follow_run(self) -> None:
        if not self.isVisible():
            return
        if self._run != self._usable_run():
            self.review(self._connective)
        else:
            self._show_chart()

    def _follow_lexicon(self) -> None:
        if self.isVisible():
            self.scope.offer(self._connective)
            self._offer_senses()

    def _follow_labels(self) -> None:
        """Undo, repairs and the concordance also change what has been said of the sentences seen."""
        if self.isVisible() and self.trail.seen:
            project, seen = self._session.project, {question.instance.connective for question in self.trail.seen}
            self._session.jobs.start(_DECISIONS, lambda _: decisions(project, seen), self._take_decisions)

    def _take_decisions(self, latest: Decisions) -> None:
        self.trail.decisions = latest
        self._show_question()

    def _refill(self) -> None:
        project, run, connective = self._session.project, self._session.run, self._connective
        if run is None or self._run is None:
            self._session.jobs.cancel(_QUEUE)
            return
        size = self.trail.begin_refill()
        self._session.jobs.start(
            _QUEUE, lambda progress: questions(project, run, connective, size, progress), self._take_questions
        )

    def _take_questions(self, fresh: list[Question]) -> None:
        self.trail.refill(fresh)
        self._moved()

    def _answer(self, senses: tuple[str, ...], verdict: str) -> None:
        question = self.trail.current
        if question and (label := give_label(self._session, question.instance, senses, Verdict(verdict))):
            self.trail.answer(label)
            self._moved()

    def _skip(self) -> None:
        self.trail.forward()
        self._moved()

    def _back(self) -> None:
        self.trail.back()
        self._moved()

    def _moved(self) -> None:
        if self.trail.wants_refill and not self._session.jobs.running(_QUEUE):
            self._refill()
        self._show_question()

    def _change_senses(self) -> None:
        self._offer_senses()
        self.card.setFocus()

    def _offer_senses(self) -> None:
        hierarchy = self._session.lexicon.hierarchy
        self.card.senses.offer(hierarchy, self.scope.level)
        self.card.two.setChecked(False)
        self.guide.describe(hierarchy, self.card.senses.senses)
        self._show_question()
        self._show_chart()

    def _show_question(self) -> None:
        trail, project = self.trail, self._session.project
        instance = trail.current.instance if trail.current else None
        if instance != self._on_show:
            self._on_show = instance
            self.card.two.setChecked(False)
            source = source_of(project, instance) if instance else ""
            self.card.passage.show_instance(instance and widened(project, instance, _REACH), source)
            self._show_chart()
        if self._session.jobs.running(_QUEUE):
            waiting = self.tr("Choosing the sentences whose labels would help most…")
        else:
            waiting = self.tr("Nothing is left to label here. Choose another connective, or add a corpus.")
        self.card.passage.text.setPlaceholderText(waiting)
        self.card.set_answerable(instance is not None)
        self.card.back.setEnabled(trail.can_go_back)
        self.again.setVisible(instance is None and trail.skipped > 0)
        tally = self.tr("{labelled} labelled, {skipped} skipped")
        self.scope.tally.setText(tally.format(labelled=trail.labelled, skipped=trail.skipped))
        self._show_choice()

    def _show_choice(self) -> None:
        card, question, label = self.card, self.trail.current, self.trail.label
        hierarchy = self._session.lexicon.hierarchy
        if card.two.isChecked():
            chosen = [card.first] if card.first else []
            status = self.tr("Now the second sense.") if card.first else self.tr("Choose the first of two senses.")
        elif label:
            chosen = [hierarchy.nearest(sense) or sense for sense in label.senses]
            said = answer_text(hierarchy, label, full=True)
            status = self.tr("You said: {answer}. Another key changes it.").format(answer=said)
        else:
            chosen, status = [], self.tr("Press a sense's key, or click it.") if question else ""
        card.status.setText(status)
        card.senses.mark(None if self.scope.blind.isChecked() else question.suggestion if question else {}, chosen)

    def _show_chart(self) -> None:
        self.chart.setVisible(not self.scope.blind.isChecked())
        last = self._on_show or (self.trail.seen[-1].instance if self.trail.seen else None)
        connective = self._connective or (last.connective if last else None)
        groups = position_groups(self._session.lexicon, self._session.run, connective) if connective else []
        self.chart.show_groups(self._session.lexicon.hierarchy, groups)

    def _repair(self) -> None:
        if question := self.trail.current:
            RepairDialog(self._session, question.instance, self).open()

    def _manage_corpora(self) -> None:
        from dclex_gui.ui.corpora.actions import manage_corpora

        manage_corpora(self._session, self)

    def _reestimate(self) -> None:
        from dclex_gui.ui.corpora.actions import reestimate

        reestimate(self._session, self)
