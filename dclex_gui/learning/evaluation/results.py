"""What an experiment found. Plain data, which the window can hold without importing scikit-learn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from dclex_gui.arrays import Flags, Floats, Ints
from dclex_gui.corpus.instances import Instance
from dclex_gui.learning.evaluation.design import Design, Gold, Split
from dclex_gui.learning.huang.groups import Group
from dclex_gui.lexicon.connectives import Connective, Construction


@dataclass(frozen=True, slots=True)
class Accuracy:
    right: int
    total: int
    low: float
    high: float
    """With `low`, Wilson's 95% interval."""

    @property
    def share(self) -> float:
        return self.right / self.total


@dataclass(frozen=True, slots=True)
class Score:
    precision: float
    recall: float
    f: float
    instances: int


@dataclass(frozen=True, slots=True)
class Step:
    """One round of Algorithm 1 in one fold. Both count from 1."""

    fold: int
    round: int
    changed: float | None
    accuracy: float


@dataclass(frozen=True)
class Outcome:
    """One model's answers, each given by the fold in which the instance was held out."""

    probabilities: Floats
    correct: Flags
    accuracy: Accuracy
    by_class: Mapping[int, Score]
    average: Score
    """Over the classes, weighted by their instances, as in Huang et al.'s Table 3."""
    by_connective: Mapping[Connective, tuple[Accuracy, Score]]
    """The commonest connective first."""
    cosines: Mapping[Construction, float]
    """Against the annotators' distribution, for constructions with more than 10 instances."""
    steps: Sequence[Step] = ()

    @cached_property
    def predicted(self) -> Ints:
        return np.asarray(self.probabilities.argmax(1), np.int64)

    @property
    def cosine(self) -> float | None:
        return sum(self.cosines.values()) / len(self.cosines) if self.cosines else None


@dataclass(frozen=True, slots=True)
class Difference:
    """Whether two models differ by more than chance."""

    one: str
    other: str
    only_one: int
    """Instances that only `one` got right."""
    only_other: int
    mcnemar: float
    """The p-value of McNemar's exact test."""
    t_test: float | None
    """The p-value of a paired t-test over the folds' accuracies; None if the difference never varies."""


@dataclass(frozen=True)
class Crossing:
    """Instances sorted into rows and columns. Each cell holds their indices."""

    rows: Sequence[str]
    columns: Sequence[str]
    cells: Sequence[Sequence[Ints]]


@dataclass(frozen=True)
class Evaluation:
    design: Design
    gold: Gold
    split: Split
    """The design's, unless there was only one document."""
    folds: Ints
    outcomes: Mapping[str, Outcome]
    """By model; the baseline is first."""
    differences: Sequence[Difference]
    lacking: frozenset[Group]
    """Feature groups that the design asked for, but that lack a word list."""
    tuned: Sequence[tuple[float, float]]
    """The SVM's cost and gamma in each fold."""
    patterns: Mapping[str, Flags]
    """Which instances show each of Miltsakaki et al.'s features. Given for `maxent`, or for a single connective."""

    @cached_property
    def instances(self) -> list[Instance]:
        return [label.instance for label in self.gold.labels]

    @property
    def fold_count(self) -> int:
        return int(self.folds.max()) + 1

    def rows_of(self, key: Connective | Construction) -> list[int]:
        """The indices of a connective's or a construction's instances."""
        return self._rows[key]

    def answer_name(self, answer: Sequence[int]) -> str:
        return "/".join(self.gold.classes.names[number] for number in sorted(answer))

    def confusion(self, model: str) -> Crossing:
        """Labels by row, where one with two senses has a row of its own, and predictions by column."""
        predicted = self.outcomes[model].predicted
        used = sorted(set(predicted.tolist()).union(*self.gold.answers))
        cells = [[np.flatnonzero(row & (predicted == number)) for number in used] for row in self._answers.values()]
        return Crossing(list(self._answers), [self.gold.classes.names[number] for number in used], cells)

    def cooccurrence(self, connective: Connective) -> Crossing:
        """Features by row and labels by column, as in Miltsakaki et al.'s Tables 7, 9 and 11."""
        own = np.isin(np.arange(len(self.folds)), self.rows_of(connective))
        rows = {name: flags & own for name, flags in self.patterns.items() if (flags & own).any()}
        columns = {name: flags for name, flags in self._answers.items() if (flags & own).any()}
        cells = [[np.flatnonzero(row & column) for column in columns.values()] for row in rows.values()]
        return Crossing(list(rows), list(columns), cells)

    @cached_property
    def _rows(self) -> dict[Connective | Construction, list[int]]:
        rows: dict[Connective | Construction, list[int]] = {}
        for row, instance in enumerate(self.instances):
            rows.setdefault(instance.connective, []).append(row)
            rows.setdefault(instance.construction, []).append(row)
        return rows

    @cached_property
    def _answers(self) -> dict[str, Flags]:
        answers = sorted({tuple(sorted(answer)) for answer in self.gold.answers}, key=lambda one: (len(one), one))
        names = np.array([self.answer_name(answer) for answer in self.gold.answers])
        return {self.answer_name(answer): names == self.answer_name(answer) for answer in answers}
