"""The features of section 3.1, but for the connective's distribution, which Algorithm 1 changes in every round."""

import math
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, Self

from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.feature_extraction import DictVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MaxAbsScaler

from dclex_gui.learning.huang.arguments import ArgumentPair
from dclex_gui.learning.huang.groups import ALL_GROUPS, Group, WordLists

# The paper does not say how it mines collocations. These limits are ours.
FEWEST_COOCCURRENCES = 3
MOST_COLLOCATIONS = 2000

Collocations = dict[str, set[str]]
"""For a word of ds1, the words of ds2 that it goes with."""


def mine_collocations(pairs: Sequence[ArgumentPair]) -> Collocations:
    """The word pairs, one word from each unit, that stand together most clearly above chance."""
    first = Counter(word for pair in pairs for word in set(pair.ds1.words))
    second = Counter(word for pair in pairs for word in set(pair.ds2.words))
    together = Counter(words for pair in pairs for words in product(set(pair.ds1.words), set(pair.ds2.words)))
    strengths = [
        (count * math.log(count * len(pairs) / (first[one] * second[other])), one, other)
        for (one, other), count in together.items()
        if count >= FEWEST_COOCCURRENCES
    ]
    collocations = defaultdict(set)
    for strength, one, other in sorted(strengths, reverse=True)[:MOST_COLLOCATIONS]:
        if strength > 0:
            collocations[one].add(other)
    return dict(collocations)


def describe(pair: ArgumentPair, lists: WordLists, collocations: Collocations) -> Iterator[tuple[Group, str, int]]:
    """Each feature of `pair` with its group and value. A feature that comes several times adds up, as in a bag."""
    for name, unit in (("ds1", pair.ds1), ("ds2", pair.ds2)):
        yield Group.LENGTH, name, len(unit.words)
        for word, tag in zip(unit.words, unit.tags, strict=True):
            yield Group.WORDS, f"{name} {word}", 1
            yield Group.PARTS_OF_SPEECH, f"{name} {tag}", 1
            for hypernym in lists.hypernyms.get(word, ()):
                yield Group.HYPERNYMS, f"{name} {hypernym}", 1
        score = sum((word in lists.positive) - (word in lists.negative) for word in unit.words)
        yield Group.POLARITY, f"{name} score", score
        yield Group.POLARITY, f"{name} negation", int(not lists.negation.isdisjoint(unit.words))
    if pair.ds2.end:
        yield Group.PUNCTUATION, unicodedata.normalize("NFKC", pair.ds2.end), 1
    first, second = set(pair.ds1.words), set(pair.ds2.words)
    yield Group.SHARED_WORDS, "count", len(first & second)
    for word in first & collocations.keys():
        for partner in collocations[word] & second:
            yield Group.COLLOCATIONS, f"{word} {partner}", 1
    yield Group.POSITION, pair.position, 1


class ContextFeatures(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Argument pairs as a sparse matrix. Vocabulary, collocations and scales come from the training pairs alone."""

    def __init__(self, groups: frozenset[Group] = ALL_GROUPS, lists: WordLists | None = None) -> None:
        self.groups = groups
        self.lists = lists

    def fit(self, pairs: Sequence[ArgumentPair], senses: object = None) -> Self:
        self.collocations_ = mine_collocations(pairs) if Group.COLLOCATIONS in self.groups else {}
        # Scaling to [-1, 1], as LIBSVM's guide asks, keeps the lengths from swamping the kernel.
        self.vectorizer_ = make_pipeline(DictVectorizer(), MaxAbsScaler()).fit(list(self._rows(pairs)))
        return self

    def transform(self, pairs: Sequence[ArgumentPair]) -> Any:
        return self.vectorizer_.transform(self._rows(pairs))

    def _rows(self, pairs: Sequence[ArgumentPair]) -> Iterator[dict[str, int]]:
        lists = self.lists or WordLists()
        for pair in pairs:
            # No distance depends on a constant. It keeps the matrix from being empty when every group is off.
            row = {"constant": 1}
            for group, name, value in describe(pair, lists, self.collocations_):
                if value and group in self.groups:
                    feature = f"{group}: {name}"
                    row[feature] = row.get(feature, 0) + value
            yield row
