"""The encoder model: a logistic regression on a pretrained encoder's vectors at the connective."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from dclex_gui.arrays import Floats
from dclex_gui.errors import DclexError
from dclex_gui.learning.tree import Tree
from dclex_gui.progress import Progress, quiet
from dclex_gui.shipped import data_path

STRENGTH = 0.005
ENCODER_SHARE = 0.55


@dataclass(frozen=True)
class Head:
    tree: Tree
    coefficients: Floats
    bias: Floats

    def probabilities(self, vectors: Floats) -> Floats:
        if vectors.shape[1] != len(self.coefficients):
            raise DclexError("The chosen folder holds another encoder than the one that dclex's weights were made for.")
        return self.tree.probabilities(vectors @ self.coefficients + self.bias)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, nodes=self.tree.nodes, coefficients=self.coefficients, bias=self.bias)


def train_head(
    vectors: Floats,
    targets: Floats,
    weights: Floats,
    tree: Tree,
    progress: Progress = quiet,
    strength: float = STRENGTH,
) -> Head:
    from dclex_gui.learning.fitting import fit_tree

    mean, spread = vectors.mean(axis=0), vectors.std(axis=0) + np.float32(1e-3)
    coefficients, bias = fit_tree((vectors - mean) / spread, targets, weights, tree, strength, progress)
    coefficients /= spread[:, None]
    return Head(tree, coefficients, bias - mean @ coefficients)


def blended(encoder: Floats, fast: Floats, share: float = ENCODER_SHARE) -> Floats:
    """The encoder reads the nearest words well, and the fast model adds the wider units and the spelling."""
    odds = np.maximum(encoder, 1e-9) ** share * np.maximum(fast, 1e-9) ** (1 - share)
    return np.asarray(odds / odds.sum(axis=1, keepdims=True), np.float32)


@cache
def shipped_head(language: str) -> Head | None:
    path = data_path(language, "encoder.npz")
    if not path.exists():
        return None
    with np.load(path) as arrays:
        return Head(Tree(tuple(arrays["nodes"].tolist())), arrays["coefficients"], arrays["bias"])
