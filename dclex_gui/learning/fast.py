"""The fast model: what the words around a connective say of its sense."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from dclex_gui.arrays import Floats
from dclex_gui.corpus.batch import batches
from dclex_gui.corpus.instances import Instance
from dclex_gui.learning.features import sense_features
from dclex_gui.learning.linear import Buckets, Linear
from dclex_gui.learning.tree import Tree
from dclex_gui.shipped import data_path


@dataclass(frozen=True)
class FastModel:
    tree: Tree
    linear: Linear
    taught: Mapping[str, float]
    """For each connective's key, how much corpus evidence the model learned it from."""

    def probabilities(self, features: Buckets) -> Floats:
        """A row for each instance, a column for each of the tree's leaves."""
        return self.tree.probabilities(self.linear.scores(features))

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            "nodes": self.tree.nodes,
            "keys": list(self.taught),
            "taught": list(self.taught.values()),
        }
        np.savez_compressed(path, **arrays, **self.linear.arrays("senses"))


@cache
def shipped_model(language: str) -> FastModel | None:
    path = data_path(language, "senses.npz")
    if not path.exists():
        return None
    with np.load(path) as arrays:
        taught = dict(zip(arrays["keys"].tolist(), arrays["taught"].tolist(), strict=True))
        return FastModel(Tree(tuple(arrays["nodes"].tolist())), Linear.from_arrays(arrays, "senses"), taught)


def blank_model(nodes: tuple[str, ...]) -> FastModel:
    """A model that knows nothing, for a language or hierarchy with no weights and no labels."""
    zeros = np.zeros((1, len(nodes)), np.float32)
    return FastModel(Tree(nodes), Linear(np.zeros(0, np.int32), zeros, zeros[0]), Counter())


def features_of(instances: Sequence[Instance], *, anonymous: bool = False) -> Buckets:
    """The features of given instances of one language."""
    return np.concatenate([sense_features(batch, anonymous=anonymous)[0] for _, batch, _ in batches(instances)], axis=1)
