"""Senses as a tree of choices: a model scores every node, and siblings compete for their parent's probability."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from dclex_gui.arrays import Floats
from dclex_gui.lexicon.senses import Hierarchy, is_under, parent_of


@dataclass(frozen=True)
class Tree:
    nodes: tuple[str, ...]
    """Sense paths, in tree order."""

    @cached_property
    def families(self) -> dict[str | None, list[int]]:
        """The nodes under each parent."""
        families: dict[str | None, list[int]] = {}
        for index, node in enumerate(self.nodes):
            families.setdefault(parent_of(node), []).append(index)
        return families

    @cached_property
    def leaves(self) -> tuple[str, ...]:
        return tuple(node for node in self.nodes if node not in self.families)

    def probabilities(self, scores: Floats) -> Floats:
        """From a score for each node, a probability for each leaf."""
        odds = np.exp(np.clip(scores.T, -30, 30), order="C")
        for parent, children in self.families.items():
            above = 1 if parent is None else odds[self.nodes.index(parent)]
            odds[children] *= above / odds[children].sum(axis=0)
        return np.ascontiguousarray(odds[[self.nodes.index(leaf) for leaf in self.leaves]].T)


@lru_cache(maxsize=256)
def membership(leaves: tuple[str, ...], senses: tuple[str, ...]) -> Floats:
    """1 where a leaf (row) lies under a sense (column). Multiplying by it sums probabilities up the tree."""
    matrix = np.array([[is_under(leaf, sense) for sense in senses] for leaf in leaves], np.float32)
    return matrix.reshape(len(leaves), len(senses))


def under_any(hierarchy: Hierarchy, names: Sequence[str]) -> Floats:
    """1 for each leaf that lies under any of the senses that `names` mean now."""
    senses = tuple(filter(None, map(hierarchy.nearest, names)))
    return np.asarray(membership(hierarchy.leaves, senses).max(axis=1, initial=0), np.float32)


@lru_cache(maxsize=32)
def translation(senses: tuple[str, ...], hierarchy: Hierarchy) -> Floats:
    """Carries probabilities of a model's `senses` (rows) to the hierarchy's leaves. A row is empty if it has none."""
    matrix = np.array([under_any(hierarchy, [sense]) for sense in senses]).reshape(len(senses), -1)
    return np.asarray(matrix / np.maximum(matrix.sum(axis=1, keepdims=True), 1), np.float32)


@lru_cache(maxsize=32)
def even(hierarchy: Hierarchy) -> Floats:
    """The probabilities of the leaves when every choice in the tree is a toss-up."""
    tree = Tree(hierarchy.paths)
    return np.asarray(tree.probabilities(np.zeros((1, len(tree.nodes)), np.float32))[0])
