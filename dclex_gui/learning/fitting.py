"""Fitting the linear models with scikit-learn. Predicting needs none of this."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from dclex_gui.arrays import Floats
from dclex_gui.learning.linear import Buckets, Linear
from dclex_gui.learning.tree import Tree
from dclex_gui.lexicon.senses import Hierarchy, is_under
from dclex_gui.progress import Progress, quiet

_UNSEEN = -7.0
"""The score of a sense that no training instance has."""
_NEGLIGIBLE = 0.02


def targets_of(senses: Sequence[Sequence[str]], hierarchy: Hierarchy) -> Floats:
    """How much of each label lies at or under each node. A label that stops high up says nothing of what is below."""
    rows = {}
    for names in set(map(tuple, senses)):
        paths = list(filter(None, map(hierarchy.nearest, names)))
        rows[names] = [sum(is_under(path, node) for path in paths) / max(len(paths), 1) for node in hierarchy.paths]
    return np.array([rows[tuple(names)] for names in senses], np.float32).reshape(len(senses), -1)


def fit_tree(
    matrix: Any, targets: Floats, weights: Floats, tree: Tree, strength: float, progress: Progress = quiet
) -> tuple[Floats, Floats]:
    """One logistic regression for each choice in the tree. Returns coefficients by feature and node, and biases."""
    coefficients = np.zeros((matrix.shape[1], len(tree.nodes)), np.float32)
    bias = np.zeros(len(tree.nodes), np.float32)
    for done, children in enumerate(tree.families.values()):
        progress("Training", done / len(tree.families))
        # A soft target becomes one weighted row for each sense that it gives any weight.
        rows, classes = np.nonzero(targets[:, children] > _NEGLIGIBLE)
        seen = np.array(children)[np.unique(classes)]
        if len(seen):
            bias[np.setdiff1d(children, seen)] = _UNSEEN
        if len(seen) > 1:
            shares = targets[:, children][rows, classes] * weights[rows]
            coefficients[:, seen], bias[seen] = _regression(matrix[rows], classes, shares, strength)
    return coefficients, bias


def fit_senses(
    features: Buckets,
    targets: Floats,
    weights: Floats,
    tree: Tree,
    strength: float,
    rarest: int = 1,
    progress: Progress = quiet,
) -> Linear:
    buckets, matrix = _counted(features, rarest)
    coefficients, bias = fit_tree(matrix, targets, weights, tree, strength, progress)
    return Linear(buckets, np.pad(coefficients, ((1, 0), (0, 0))), bias)


def fit_filter(features: Buckets, targets: Floats, weights: Floats, strength: float, rarest: int = 1) -> Linear:
    """The log odds that a candidate is a connective."""
    choice = np.column_stack([1 - targets, targets])
    model = fit_senses(features, choice, weights, Tree(("no", "yes")), strength, rarest)
    return Linear(model.buckets, np.diff(model.weights), np.diff(model.bias))


def _counted(features: Buckets, rarest: int) -> tuple[Buckets, Any]:
    """The buckets that occur at least `rarest` times, and a sparse matrix of how often each instance has each."""
    counts = np.bincount(features.ravel())
    counts[0] = 0
    kept = counts >= rarest
    instances = np.broadcast_to(np.arange(features.shape[1], dtype=np.int32), features.shape)[kept[features]]
    columns = (kept.cumsum() - 1)[features[kept[features]]]
    matrix = csr_matrix((np.ones(len(columns), np.float32), (instances, columns)), (features.shape[1], kept.sum()))
    return np.flatnonzero(kept).astype(np.int32), matrix


def _regression(matrix: Any, classes: np.ndarray, weights: Floats, strength: float) -> tuple[Floats, Floats]:
    used = np.flatnonzero(np.asarray(abs(matrix).sum(axis=0)).ravel())
    with warnings.catch_warnings():
        # Stopping a little short of the optimum only regularises.
        warnings.simplefilter("ignore", ConvergenceWarning)
        model = LogisticRegression(C=strength, max_iter=150).fit(matrix[:, used], classes, sample_weight=weights)
    found, bias = model.coef_.T, model.intercept_
    if len(model.classes_) == 2:
        found, bias = found * [-0.5, 0.5], bias * [-0.5, 0.5]
    coefficients = np.zeros((matrix.shape[1], len(model.classes_)), np.float32)
    coefficients[used] = found
    return coefficients, bias
