"""One sitting's way through the review queue: the sentences seen so far, and those to come."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from dclex_gui.corpus.instances import Instance, Label
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.distributions import Distribution
from dclex_gui.lexicon.runs import Run
from dclex_gui.progress import Progress
from dclex_gui.project.project import Project
from dclex_gui.workflows.review import review_queue

QUEUE_SIZE = 50
LABELS_PER_REFILL = 4
_RUNNING_LOW = 10


@dataclass(frozen=True, slots=True)
class Question:
    instance: Instance
    suggestion: Distribution


@dataclass(frozen=True, slots=True)
class Decisions:
    """The author's labels, and the repaired instances, by id."""

    labels: Mapping[int, Label]
    repaired: Mapping[int, Instance]


def questions(
    project: Project, run: Run, connective: Connective | None, size: int, progress: Progress
) -> list[Question]:
    queue = review_queue(project, run, connective, progress, size)
    return [
        Question(queue.instance(number), dict(zip(queue.senses, row, strict=True)))
        for number, row in enumerate(queue.probabilities.tolist())
    ]


def decisions(project: Project, connectives: Iterable[Connective]) -> Decisions:
    repaired = {repair.instance.id: repair.instance for repair in project.repairs()}
    labels = project.own_labels({*connectives, *(instance.connective for instance in repaired.values())})
    mine = (label for label in labels if label.annotator == project.history.author and not label.adjudicated)
    return Decisions({label.instance.id: label for label in mine}, repaired)


class Trail:
    """A refill changes only what has not been seen, so the sentence on show never changes under the reader."""

    def __init__(self) -> None:
        self.seen: list[Question] = []
        self.decisions = Decisions({}, {})
        self._coming: list[Question] = []
        self._at = 0
        self._labels_since_refill = 0
        self._more_to_fetch = True

    @property
    def current(self) -> Question | None:
        if self._at == len(self.seen):
            return None
        question = self.seen[self._at]
        return Question(self.decisions.repaired.get(question.instance.id, question.instance), question.suggestion)

    @property
    def label(self) -> Label | None:
        """What the author has already said of the current sentence."""
        return self.decisions.labels.get(self.current.instance.id) if self.current else None

    @property
    def can_go_back(self) -> bool:
        return self._at > 0

    @property
    def labelled(self) -> int:
        return sum(question.instance.id in self.decisions.labels for question in self.seen)

    @property
    def skipped(self) -> int:
        passed = self.seen[:-1] if self.current else self.seen
        return sum(question.instance.id not in self.decisions.labels for question in passed)

    @property
    def wants_refill(self) -> bool:
        running_low = self._more_to_fetch and len(self._coming) < _RUNNING_LOW
        return running_low or self._labels_since_refill >= LABELS_PER_REFILL

    def begin_refill(self) -> int:
        """How many questions to ask for. Skipped ones stay at the head of the queue, so it looks past them."""
        self._labels_since_refill = 0
        return QUEUE_SIZE + len(self.seen) - self.labelled

    def refill(self, fresh: Sequence[Question]) -> None:
        seen = {question.instance.id for question in self.seen}
        self._coming = [question for question in fresh if question.instance.id not in seen]
        self._more_to_fetch = len(fresh) >= QUEUE_SIZE and bool(self._coming)
        self._draw()

    def answer(self, label: Label) -> None:
        self.decisions = Decisions({**self.decisions.labels, label.instance.id: label}, self.decisions.repaired)
        self._labels_since_refill += 1
        self.forward()

    def forward(self) -> None:
        self._at = min(self._at + 1, len(self.seen))
        self._draw()

    def back(self) -> None:
        self._at = max(self._at - 1, 0)

    def _draw(self) -> None:
        if self._at == len(self.seen) and self._coming:
            self.seen.append(self._coming.pop(0))
