"""Learning from a project's labels: a small correction to a model's scores, which leaves the model as it is."""

from dataclasses import dataclass

import numpy as np

from dclex_gui.arrays import Floats, Ints
from dclex_gui.learning.linear import Buckets


@dataclass(frozen=True)
class Shift:
    features: Ints
    """Sorted."""
    weights: Floats
    """A row for each feature and a last one of zeros; a column for each outcome."""

    def scores(self, features: Ints | Buckets) -> Floats:
        """`features` has one row for each template and one column for each instance."""
        rows = np.full(max(features.max(initial=0), self.features[-1]) + 1, len(self.features), np.int32)
        rows[self.features] = np.arange(len(self.features))
        scores = np.zeros((features.shape[1], self.weights.shape[1]), np.float32)
        for template in rows[features]:
            known = np.flatnonzero(template < len(self.features))
            scores[known] += self.weights[template[known]]
        return scores


def fit_shift(features: Ints, scales: Floats, prior: Floats, allowed: Floats, sharing: Floats) -> Shift:
    """Logistic regression on top of `prior`, with a Gaussian prior that holds the correction near zero.

    `scales` is each template's standard deviation. `allowed` marks the outcomes that each label permits, so a label
    may stop high in the hierarchy. `sharing` maps parameters (rows) to outcomes, so that a label moves a sense's
    siblings too. scikit-learn's regression takes neither an offset nor such labels, hence the explicit loss.
    """
    from scipy.optimize import minimize
    from scipy.sparse import csr_matrix

    known, columns = np.unique(features.T, return_inverse=True)
    count, width = features.shape[1], len(features)
    matrix = csr_matrix((np.tile(scales, count), columns.ravel(), np.arange(count + 1) * width), (count, len(known)))
    transposed = matrix.T
    offset = np.log(np.maximum(prior, 1e-7)).astype(np.float64)

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        scores = offset + matrix @ flat.reshape(len(known), -1) @ sharing
        odds = np.exp(scores - scores.max(axis=1, keepdims=True)) + 1e-30
        right = odds * allowed
        total, total_right = odds.sum(axis=1, keepdims=True), right.sum(axis=1, keepdims=True)
        slope = transposed @ ((odds / total - right / total_right) @ sharing.T)
        return np.log(total / total_right).sum() + flat @ flat / 2, slope.ravel() + flat

    start = np.zeros(len(known) * len(sharing))
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 40, "maxcor": 5, "ftol": 1e-4}).x
    spread = np.zeros(len(known))
    spread[columns.ravel()] = matrix.data
    weights = (best.reshape(len(known), -1) * spread[:, None]) @ sharing
    return Shift(known, np.pad(weights, ((0, 1), (0, 0))).astype(np.float32))
