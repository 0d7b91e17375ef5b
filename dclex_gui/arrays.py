"""Array types, grouping rows, and stable hashes that are computed for many strings at once."""

import threading
from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Hashes = NDArray[np.uint64]
Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Key = TypeVar("Key", bound=Hashable)

# Shipped weights and the ids of stored labels depend on these constants.
_BASE = 0x9E3779B97F4A7C15
_STIR = np.uint64(0xD6E8FEB86659FD93)
_powers = threading.local()


def rows_by(keys: Iterable[Key]) -> dict[Key, list[int]]:
    """The rows at which each key stands, with the keys in the order of their first rows."""
    rows: dict[Key, list[int]] = {}
    for row, key in enumerate(keys):
        rows.setdefault(key, []).append(row)
    return rows


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def from_code_points(codes: NDArray[np.uint32]) -> str:
    return codes.tobytes().decode("utf-32-le", "surrogatepass")


def stir(hashes: Hashes) -> Hashes:
    """Spread every input bit over the output."""
    hashes = (hashes ^ (hashes >> np.uint64(32))) * _STIR
    return hashes ^ (hashes >> np.uint64(29))


def combine(one: Hashes, other: Hashes | Ints | Flags) -> Hashes:
    """A hash of two things together, in order."""
    return stir(one * np.uint64(_BASE) + other.astype(np.uint64, copy=False))


class SpanHasher:
    """Hashes any spans of one text by their content, from a running polynomial sum."""

    def __init__(self, codes: NDArray[np.uint32]) -> None:
        size = len(codes) + 1
        if getattr(_powers, "size", 0) < size:
            _powers.size = size
            _powers.up = np.full(size, _BASE, np.uint64).cumprod()
            _powers.down = np.full(size, pow(_BASE, -1, 2**64), np.uint64).cumprod()
        self._down: Hashes = _powers.down
        self._sums = np.zeros(size, np.uint64)
        np.cumsum(codes * _powers.up[: size - 1], out=self._sums[1:])

    def __call__(self, starts: Ints, ends: Ints) -> Hashes:
        return stir((self._sums[ends] - self._sums[starts]) * self._down[starts])


def hash_strings(strings: Sequence[str]) -> Hashes:
    """What `SpanHasher` gives for the same strings inside a text."""
    lengths = np.fromiter(map(len, strings), np.int64, len(strings))
    ends = lengths.cumsum()
    return SpanHasher(code_points("".join(strings)))(ends - lengths, ends)
