"""Which words set two groups of sentences apart: log-odds with an informative prior (Monroe et al., 2008)."""

import math
from collections import Counter
from collections.abc import Mapping

PRIOR = 500
"""How many words, drawn from both groups together, are added to each. It keeps rare words from winning by luck."""


def log_odds(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, float]:
    """Each word's log-odds ratio over its standard error: positive if it leans to `one`, negative if to `other`."""
    both = Counter(one) + Counter(other)
    size1, size2 = sum(one.values()), sum(other.values())
    if not size1 or not size2 or len(both) < 2:
        return {}
    scores = {}
    for word, count in both.items():
        prior = PRIOR * count / (size1 + size2)
        count1, count2 = one.get(word, 0) + prior, other.get(word, 0) + prior
        ratio = math.log(count1 / (size1 + PRIOR - count1)) - math.log(count2 / (size2 + PRIOR - count2))
        scores[word] = ratio / math.sqrt(1 / count1 + 1 / count2)
    return scores
