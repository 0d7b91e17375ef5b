"""The discourse relation classifier *drc*: LIBSVM with the radial basis function, and its grid search (section 3.2)."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from scipy import sparse
from sklearn import config_context
from sklearn.base import BaseEstimator
from sklearn.dummy import DummyClassifier
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.model_selection import KFold
from sklearn.svm import SVC

from dclex_gui.arrays import Floats, Ints, rows_by
from dclex_gui.learning.huang.arguments import ArgumentPair
from dclex_gui.learning.huang.features import ContextFeatures
from dclex_gui.learning.huang.groups import ALL_GROUPS, Group, WordLists
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.progress import Progress, quiet

COSTS = 2.0 ** np.arange(-5, 16, 2)
GAMMAS = 2.0 ** np.arange(-15, 4, 2)
SUBSAMPLE = 400

Senses = Sequence[Any] | Ints
"""One sense for each pair, by name or number."""
Distributions = Mapping[Connective, Floats]
"""The paper's Q: for each connective, the probability of each sense."""


def averages(pairs: Sequence[ArgumentPair], probabilities: Floats) -> dict[Connective, Floats]:
    """For each connective, the mean of the rows of the pairs that contain it."""
    rows = rows_by(pair.connective for pair in pairs)
    return {connective: probabilities[own].mean(0) for connective, own in rows.items()}


def grid_search(matrix: Any, senses: Ints, full: bool, progress: Progress = quiet) -> tuple[float, float]:
    """The cost and gamma with the best cross-validated accuracy; among equals, the smallest.

    Every point of the grid is tried: in three folds of a subsample, or if `full` in five folds of all the rows.
    """
    rows = np.random.default_rng(0).permutation(len(senses))[: None if full else SUBSAMPLE]
    distances, senses = euclidean_distances(matrix[rows], squared=True), senses[rows]
    folds = list(KFold(min(5 if full else 3, len(rows))).split(rows))
    right = np.zeros((len(COSTS), len(GAMMAS)))
    for done, (train, test) in enumerate(folds):
        if len(set(senses[train])) < 2:
            continue
        for column, gamma in enumerate(GAMMAS):
            progress("Searching for cost and gamma", (done + column / len(GAMMAS)) / len(folds))
            # One kernel serves all the costs.
            known, unseen = (np.exp(-gamma * distances[np.ix_(part, train)]) for part in (train, test))
            for row, cost in enumerate(COSTS):
                with config_context(assume_finite=True, skip_parameter_validation=True):
                    guesses = SVC(C=cost, kernel="precomputed").fit(known, senses[train]).predict(unseen)
                right[row, column] += (guesses == senses[test]).sum()
    best = np.unravel_index(right.argmax(), right.shape)
    return float(COSTS[best[0]]), float(GAMMAS[best[1]])


class RelationClassifier(BaseEstimator):  # type: ignore[misc]
    """Gives the senses' probabilities from a pair's context and its connective's distribution."""

    def __init__(
        self, groups: frozenset[Group] = ALL_GROUPS, lists: WordLists | None = None, full_grid: bool = False
    ) -> None:
        self.groups = groups
        self.lists = lists
        self.full_grid = full_grid

    def fit(self, pairs: Sequence[ArgumentPair], senses: Senses, progress: Progress = quiet) -> Self:
        self.classes_, numbers = np.unique(senses, return_inverse=True)
        # A connective of the training set is represented by the distribution of its labels.
        self.known_ = averages(pairs, np.eye(len(self.classes_), dtype=np.float32)[numbers])
        self.context_ = ContextFeatures(self.groups, self.lists).fit(pairs)
        matrix = self._with_connective(self.context_.transform(pairs), pairs, self.known_)
        if len(self.classes_) == 1:
            self.svm_ = DummyClassifier().fit(matrix, numbers)
            return self
        with warnings.catch_warnings():
            # Fine senses with few labels look like a regression to scikit-learn.
            warnings.filterwarnings("ignore", "The number of unique classes", UserWarning)
            # scikit-learn 1.9 deprecates LIBSVM's own probabilities, but they are the ones that the paper averages.
            warnings.filterwarnings("ignore", "The `probability` parameter", FutureWarning)
            cost, gamma = grid_search(matrix, numbers, self.full_grid, progress)
            progress("Training the SVM", 1)
            self.svm_ = SVC(C=cost, gamma=gamma, probability=True, random_state=0).fit(matrix, numbers)
        return self

    def probabilities(self, context: Any, pairs: Sequence[ArgumentPair], distributions: Distributions) -> Floats:
        """`context` is `context_.transform(pairs)`, which holds from round to round."""
        return np.asarray(self.svm_.predict_proba(self._with_connective(context, pairs, distributions)), np.float32)

    def _with_connective(self, context: Any, pairs: Sequence[ArgumentPair], distributions: Distributions) -> Any:
        if Group.CONNECTIVE in self.groups:
            connective = sparse.csr_array(np.array([distributions[pair.connective] for pair in pairs]))
            context = sparse.hstack([context, connective], format="csr")
        # LIBSVM takes only 32-bit indices.
        indices = context.indices.astype(np.int32), context.indptr.astype(np.int32)
        return sparse.csr_array((context.data, *indices), shape=context.shape)
