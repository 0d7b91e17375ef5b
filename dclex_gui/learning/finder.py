"""Finding connectives in raw text: match the lexicon, filter by context, and place what remains."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from dclex_gui.arrays import Floats, Ints
from dclex_gui.corpus.batch import Batch, batches
from dclex_gui.corpus.instances import Instance, Label, Verdict
from dclex_gui.corpus.matcher import Candidates, Matcher, winners
from dclex_gui.corpus.units import place
from dclex_gui.languages import pack_for
from dclex_gui.languages.tokens import Tokens
from dclex_gui.learning.features import KEYED_FILTER_FEATURES, filter_features
from dclex_gui.learning.linear import Linear
from dclex_gui.learning.shift import Shift, fit_shift
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.shipped import data_path

THRESHOLD = 0.5
_UNTRAINED_ODDS = 1.5
"""Log odds of any match in a language that has no shipped filter."""
_LABEL_SCALE = 0.5


@dataclass(frozen=True)
class Found:
    batch: Batch
    discourse: Floats
    """The filter's probability for each instance."""
    rejected: Ints
    """The entries of the matches that were judged no connective."""
    rejected_at: Ints
    """Where those stand in the text."""


class Finder:
    def __init__(
        self, lexicon: Lexicon, language: str, labels: Iterable[Label] = (), weights: Linear | None = None
    ) -> None:
        """`labels` are gold labels of found instances. Those that say "not a connective here" train the filter."""
        self.pack = pack_for(language)
        self.matcher = Matcher([entry for entry in lexicon.entries if entry.language == language], self.pack)
        self._weights = weights or shipped_filter(language)
        self._shift: Shift | None = None
        self._learn([label for label in labels if label.instance.connective.language == language])

    def find(self, tokens: Tokens, threshold: float = THRESHOLD) -> Found:
        candidates = self.matcher.candidates(tokens)
        chances = self.chances(candidates)
        likely = np.flatnonzero(chances >= threshold)
        kept = likely[winners(candidates.take(likely), chances[likely])]
        used = np.zeros(len(tokens), bool)
        used[candidates.parts[kept, :, 0]] = used[candidates.parts[kept, :, 1] - 1] = True
        unused = candidates.take(np.flatnonzero(~used[candidates.parts[:, :, 0]].any(axis=1)))
        return Found(
            batch=place(candidates.take(kept)),
            discourse=chances[kept],
            rejected=unused.which,
            rejected_at=tokens.origin[tokens.starts[unused.parts[:, 0, 0]]],
        )

    def chances(self, candidates: Candidates) -> Floats:
        """The probability that each candidate is a connective."""
        features = filter_features(candidates)
        odds = self._weights.scores(features)[:, 0]
        if self._shift:
            odds += self._shift.scores(features[KEYED_FILTER_FEATURES])[:, 1]
        return np.asarray(1 / (1 + np.exp(-np.clip(odds, -30, 30))), np.float32)

    def _learn(self, labels: Sequence[Label]) -> None:
        # Only what the filter let through gets labelled, so a connective's "yes" counts only beside a "no".
        doubted = {label.instance.connective for label in labels if label.verdict == Verdict.NOT_CONNECTIVE}
        labels = [label for label in labels if label.instance.connective in doubted]
        features, chances, answers = [], [], []
        for indices, candidates in given_candidates([label.instance for label in labels], self.matcher):
            features.append(filter_features(candidates)[KEYED_FILTER_FEATURES])
            chances.append(self.chances(candidates))
            answers += [labels[index].verdict == Verdict.SENSES for index in indices]
        if answers:
            yes = np.concatenate(chances)
            self._shift = fit_shift(
                np.concatenate(features, axis=1),
                np.full(len(KEYED_FILTER_FEATURES), _LABEL_SCALE, np.float32),
                np.column_stack([1 - yes, yes]),
                np.eye(2, dtype=np.float32)[np.array(answers, int)],
                np.array([[0, 1]], np.float32),
            )


def given_candidates(instances: Sequence[Instance], matcher: Matcher) -> Iterable[tuple[list[int], Candidates]]:
    """In batches, the instances that the matcher would propose, by index, and the candidates that they are."""
    for indices, batch, _ in batches(instances):
        candidates = matcher.candidates(batch.tokens)
        spans = batch.tokens.extent(candidates.parts)
        proposed = {row.tobytes(): number for number, row in enumerate(spans)}
        matched = {index: proposed.get(row.tobytes()) for index, row in zip(indices, batch.parts, strict=True)}
        numbers = {index: number for index, number in matched.items() if number is not None}
        yield list(numbers), candidates.take(np.array(list(numbers.values()), np.int64))


@cache
def shipped_filter(language: str) -> Linear:
    path = data_path(language, "filter.npz")
    if not path.exists():
        return Linear(np.zeros(0, np.int32), np.zeros((1, 1), np.float32), np.array([_UNTRAINED_ODDS], np.float32))
    with np.load(path) as arrays:
        return Linear.from_arrays(arrays, "filter")
