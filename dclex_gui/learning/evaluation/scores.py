"""Scoring held-out answers. Either of a label's two senses counts as right."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

import numpy as np
from scipy.stats import binomtest, ttest_1samp
from sklearn.metrics import precision_recall_fscore_support

from dclex_gui.arrays import Flags, Floats, Ints, Key, rows_by
from dclex_gui.learning.evaluation.design import Gold
from dclex_gui.learning.evaluation.results import Accuracy, Difference, Outcome, Score, Step
from dclex_gui.lexicon.distributions import cosine

FREQUENT = 10
"""The cosine is taken over constructions with more instances than this."""


def human_shares(gold: Gold) -> Floats:
    """For each instance, its label as a distribution. Two senses have a half each."""
    shares = np.zeros((len(gold.answers), len(gold.classes)), np.float32)
    for row, answer in enumerate(gold.answers):
        shares[row, list(answer)] = 1 / len(answer)
    return shares


def score(gold: Gold, probabilities: Floats, steps: Sequence[Step] = ()) -> Outcome:
    human, predicted = human_shares(gold), probabilities.argmax(1)
    correct = human[np.arange(len(human)), predicted] > 0
    truth = np.where(correct, predicted, [answer[0] for answer in gold.answers])
    by_class = _by_class(truth, predicted)
    return Outcome(
        probabilities=probabilities,
        correct=correct,
        accuracy=_accuracy(correct),
        by_class=by_class,
        average=_average(by_class),
        by_connective={
            connective: (_accuracy(correct[rows]), _average(_by_class(truth[rows], predicted[rows])))
            for connective, rows in _commonest_first(label.instance.connective for label in gold.labels).items()
        },
        cosines={
            construction: cosine(human[rows].mean(0).tolist(), probabilities[rows].mean(0).tolist())
            for construction, rows in _commonest_first(label.instance.construction for label in gold.labels).items()
            if len(rows) > FREQUENT
        },
        steps=steps,
    )


def differences(outcomes: Mapping[str, Outcome], folds: Ints) -> list[Difference]:
    found = []
    for other, one in combinations(outcomes, 2):
        lead = outcomes[one].correct.astype(int) - outcomes[other].correct
        wins, losses = int((lead > 0).sum()), int((lead < 0).sum())
        mcnemar = float(binomtest(wins, wins + losses).pvalue) if wins + losses else 1.0
        by_fold = [lead[folds == fold].mean() for fold in np.unique(folds)]
        t_test = float(ttest_1samp(by_fold, 0).pvalue) if np.ptp(by_fold) > 1e-9 else None
        found.append(Difference(one, other, wins, losses, mcnemar, t_test))
    return found


def _commonest_first(keys: Iterable[Key]) -> dict[Key, list[int]]:
    return dict(sorted(rows_by(keys).items(), key=lambda item: -len(item[1])))


def _accuracy(correct: Flags) -> Accuracy:
    right = int(correct.sum())
    interval = binomtest(right, len(correct)).proportion_ci(method="wilson")
    return Accuracy(right, len(correct), float(interval.low), float(interval.high))


def _by_class(truth: Ints, predicted: Ints) -> dict[int, Score]:
    classes = np.union1d(truth, predicted)
    # As indicator columns, so that scikit-learn does not take many fine senses for a regression.
    columns = np.append(classes, -1)
    figures = precision_recall_fscore_support(truth[:, None] == columns, predicted[:, None] == columns, zero_division=0)
    return {
        int(number): Score(float(precision), float(recall), float(f), int(count))
        for number, precision, recall, f, count in zip(classes, *figures, strict=False)
    }


def _average(by_class: Mapping[int, Score]) -> Score:
    counts = [one.instances for one in by_class.values()]
    figures = [(one.precision, one.recall, one.f) for one in by_class.values()]
    precision, recall, f = np.average(figures, 0, counts).tolist()
    return Score(precision, recall, f, sum(counts))
