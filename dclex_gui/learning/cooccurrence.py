"""Single connectives that stand in neighbouring units more often than chance would have it."""

import math

import numpy as np
from numpy.typing import NDArray

from dclex_gui.arrays import Ints
from dclex_gui.corpus.sample import POSITIONS
from dclex_gui.lexicon.connectives import Position

LEAST_FOUND = 3
LEAST_RATIO = 4
"""How many times commoner than by chance a pair must be. Connectives cluster, so twice as common says little."""
LEAST_SURPRISE = 7.0
"""Half a likelihood-ratio statistic, for p of about 0.0002: thousands of pairs are tried."""
_REACH = 4


def neighbouring(rows: NDArray[np.void]) -> Ints:
    """Pairs of indices into `rows`: an instance, and one in second position, of which either links to the other."""
    parts = rows["start"][:, None] + rows["parts"][:, 0]
    units = rows["start"][:, None, None] + rows["units"]
    leads, follows = (rows["position"] == POSITIONS.index(one) for one in (Position.FIRST, Position.SECOND))
    order = np.argsort(parts[:, 0], kind="stable")
    one = np.concatenate([order[:-step] for step in range(1, _REACH + 1)])
    other = np.concatenate([order[step:] for step in range(1, _REACH + 1)])

    def within(instances: Ints, spans: Ints) -> NDArray[np.bool_]:
        return np.asarray((spans[:, 0] <= parts[instances, 0]) & (parts[instances, 1] <= spans[:, 1]))

    linked = within(one, units[other, 0]) | (leads[one] & within(other, units[one, 1]))
    return np.asarray(np.stack([one, other], -1)[linked & follows[other]])


def surprise(found: int, expected: float) -> float:
    """The Poisson log-likelihood ratio of a pair's count, which grows with its evidence; 0 if it is unremarkable."""
    if found < max(LEAST_FOUND, LEAST_RATIO * expected):
        return 0.0
    ratio = found * math.log(found / expected) - (found - expected)
    return ratio if ratio >= LEAST_SURPRISE else 0.0
