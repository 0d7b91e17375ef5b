"""Which instances to label next."""

import numpy as np

from dclex_gui.arrays import Flags, Floats, Ints

_FILTER_DOUBT = 0.25
_REPEAT_COST = 0.35


def most_useful(top: Floats, discourse: Floats, constructions: Ints, open_: Flags, size: int) -> Ints:
    """The `open_` instances that the model is least sure of, spread over constructions.

    `top` holds top-level probabilities. A label teaches the rest of its construction too, so doubt counts for more
    where the whole construction is in doubt, and for less with each further pick from it.
    """
    doubt = 1 - top.max(axis=1) + _FILTER_DOUBT * (1 - discourse)
    shared = np.bincount(constructions, doubt * open_)[constructions]
    worth = np.where(open_, doubt * (1 + np.log1p(shared)) ** 0.5, 0)
    order = np.lexsort((-worth, constructions))
    rank = np.arange(len(order)) - np.searchsorted(constructions[order], constructions[order])
    worth[order] /= (1 + rank) ** _REPEAT_COST
    return np.argsort(-worth, kind="stable")[: min(size, int(open_.sum()))]
