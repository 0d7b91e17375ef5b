"""A linear model over hashed features: the one function that predicts, and the stored form of its weights."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dclex_gui.arrays import Floats, Hashes, stir

BITS = 21
Buckets = NDArray[np.int32]
"""Hashed features: one row for each template, one column for each instance."""

_STEP = 128
"""Stored weights are whole multiples of 1/128."""


def bucketed(columns: Sequence[Hashes], templates: Sequence[int] | None = None) -> Buckets:
    """Columns that share a template number share their weights, which makes them a bag."""
    salts = stir(np.array(templates or range(len(columns)), np.uint64) + np.uint64(1)) | np.uint64(1)
    buckets = np.empty((len(columns), len(columns[0])), np.int32)
    for row, column, salt in zip(buckets, columns, salts, strict=True):
        # A zero hash means "nothing here", and lands in bucket 0, which has no weights.
        row[:] = (column * salt) >> np.uint64(64 - BITS)
    return buckets


@dataclass(frozen=True)
class Linear:
    buckets: Buckets
    """The features that have weights."""
    weights: Floats
    """One row for each of them, after a first row of zeros for all others."""
    bias: Floats

    def scores(self, features: Buckets) -> Floats:
        scores = np.tile(self.bias, (features.shape[1], 1))
        for rows in self._rows.take(features):
            scores += self.weights.take(rows, axis=0)
        return scores

    @cached_property
    def _rows(self) -> Buckets:
        rows = np.zeros(1 << BITS, np.int32)
        rows[self.buckets] = np.arange(1, len(self.buckets) + 1)
        return rows

    def arrays(self, prefix: str) -> dict[str, Any]:
        weights = np.round(self.weights[1:] * _STEP).astype(np.int16)
        used = np.abs(weights).max(axis=1) > 1
        return {
            f"{prefix}_buckets": np.diff(self.buckets[used], prepend=0),
            f"{prefix}_weights": np.ascontiguousarray(weights[used].T),
            f"{prefix}_bias": self.bias,
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Any], prefix: str) -> "Linear":
        stored = arrays[f"{prefix}_weights"]
        weights = np.zeros((stored.shape[1] + 1, len(stored)), np.float32)
        np.multiply(stored.T, np.float32(1 / _STEP), out=weights[1:])
        return cls(arrays[f"{prefix}_buckets"].cumsum().astype(np.int32), weights, arrays[f"{prefix}_bias"])
