"""A random sample of each construction, drawn while a corpus streams past."""

from collections.abc import Collection, Sequence

import numpy as np

from dclex_gui.arrays import Hashes, Ints, combine
from dclex_gui.corpus.sample import POSITIONS, Sample, grouped, joined
from dclex_gui.lexicon.connectives import Connective

_ROWS_BETWEEN_PRUNINGS = 60_000


class Reservoir:
    """Every instance draws a lot from its place and the seed, and the lowest lots stay, in whatever order they come.

    A labelled instance always stays, and stands only for itself. The others stand for all that are unlabelled.
    """

    def __init__(self, size: int | None, seed: int, labelled: Collection[int]) -> None:
        self._size = size
        self._seed = seed
        self._labelled = np.fromiter(labelled, np.int64, len(labelled))
        self._numbers: dict[Connective, int] = {}
        self._samples: list[Sample] = []
        self._constructions: list[Ints] = []
        self._unlabelled = np.zeros(0, np.int64)
        self._waiting = 0

    def add(self, sample: Sample, connectives: Sequence[Connective], which: Ints) -> None:
        present, inverse = np.unique(which, return_inverse=True)
        numbers = [self._numbers.setdefault(connectives[index], len(self._numbers)) for index in present.tolist()]
        constructions = np.array(numbers, np.int64)[inverse] * len(POSITIONS) + sample.rows["position"]
        counts = np.bincount(constructions[~self._is_labelled(sample)], minlength=len(self._numbers) * len(POSITIONS))
        counts[: len(self._unlabelled)] += self._unlabelled
        self._unlabelled = counts
        self._samples.append(sample)
        self._constructions.append(constructions)
        self._waiting += len(sample)
        if self._waiting > _ROWS_BETWEEN_PRUNINGS:
            self._prune()

    def samples(self) -> dict[Connective, Sample]:
        """Each connective's rows, weighted, in the order of the corpora."""
        if not self._samples:
            return {}
        self._prune()
        sample, constructions = joined(self._samples), np.concatenate(self._constructions)
        self._samples, self._constructions = [], []
        labelled = self._is_labelled(sample)
        kept = np.bincount(constructions[~labelled], minlength=len(self._unlabelled))
        sample.rows["weight"] = np.where(labelled, 1, (self._unlabelled / np.maximum(kept, 1))[constructions])
        groups = grouped(list(self._numbers), constructions // len(POSITIONS))
        return {connective: sample.take(rows) for connective, rows in groups.items()}

    def _is_labelled(self, sample: Sample) -> np.ndarray:
        return np.isin(sample.rows["id"], self._labelled)

    def _lots(self, sample: Sample) -> Hashes:
        rows = sample.rows
        return combine(combine(np.full(len(rows), self._seed + 1, np.uint64), rows["id"]), rows["start"])

    def _prune(self) -> None:
        self._waiting = 0
        if self._size is None:
            return
        sample, constructions = joined(self._samples), np.concatenate(self._constructions)
        stays = self._is_labelled(sample)
        drawn = np.flatnonzero(~stays)
        drawn = drawn[np.argsort((constructions[drawn] << 40) | (self._lots(sample)[drawn] >> 24).astype(np.int64))]
        rank = np.arange(len(drawn)) - np.searchsorted(constructions[drawn], constructions[drawn])
        stays[drawn[rank < self._size]] = True
        self._samples, self._constructions = [sample.take(stays)], [constructions[stays]]
