"""The encoder as the filter's teacher: it judges the matches in open text, and the filter learns from that."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from joblib import Memory
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from dclex_gui.arrays import Flags, Floats
from dclex_gui.corpus.matcher import Candidates, Matcher
from dclex_gui.languages.tokens import PASSAGE_BREAK, tokenize
from dclex_gui.learning.features import filter_features
from dclex_gui.learning.linear import Linear
from dclex_gui.learning.pretrained import Window, cache_folder, encode, folder_of
from learned.filtering import UNKNOWN, Judged, Lessons
from learned.sources import lines

LAYERS = 8
STRENGTH = 0.003
ENCODER_SHARE = 0.7
WEIGHT = 1.0
EVERY = {"speech.txt.gz": 16, "wiki.txt.gz": 6, "manual.txt.gz": 8}
"""One line in this many is read, about 1.5 million characters in all."""
_LEAD = 8
_OWN_BIAS_FROM = 5


class Teacher:
    """A logistic regression on the encoder's vectors, with a bias for each connective that it saw often enough."""

    def __init__(self, judged: Sequence[tuple[Judged, float]], plain: Linear) -> None:
        known = [(one, one.targets != UNKNOWN, weight) for one, weight in judged]
        vectors = np.concatenate([vectors_at(one.candidates)[kept] for one, kept, _ in known])
        which = np.concatenate([one.candidates.which[kept] for one, kept, _ in known])
        self._plain = plain
        self._frequent = np.flatnonzero(np.bincount(which) >= _OWN_BIAS_FROM)
        self._scaler = StandardScaler().fit(vectors)
        self._model = LogisticRegression(C=STRENGTH, max_iter=200).fit(
            self._design(vectors, which),
            np.concatenate([one.targets[kept] for one, kept, _ in known]),
            np.concatenate([np.full(kept.sum(), weight) for _, kept, weight in known]),
        )

    def lessons(self, candidates: Candidates, familiar: Flags) -> Lessons:
        """Its view of the `familiar` entries' matches, blended with that of a filter that had only labels."""
        known = familiar[candidates.which]
        features = filter_features(candidates.take(known))
        odds = self._model.decision_function(self._design(vectors_at(candidates)[known], candidates.which[known]))
        odds = ENCODER_SHARE * odds + (1 - ENCODER_SHARE) * self._plain.scores(features)[:, 0]
        return Lessons(features, 1 / (1 + np.exp(-odds)), np.full(len(odds), WEIGHT))

    def _design(self, vectors: Floats, which: np.ndarray) -> Floats:
        # The large value keeps the regularisation off these biases.
        return np.hstack([self._scaler.transform(vectors), np.float32(12) * (which[:, None] == self._frequent)])


def open_candidates(data: Path, matcher: Matcher) -> Iterator[Candidates]:
    for name, step in EVERY.items():
        chosen = lines(data, name)[::step]
        for at in range(0, len(chosen), 500):
            yield matcher.candidates(tokenize(PASSAGE_BREAK.join(chosen[at : at + 500]), matcher.pack))


def vectors_at(candidates: Candidates) -> Floats:
    """The mean of each candidate's first and last part. Each sentence is encoded once for all its matches."""
    tokens, sentences = candidates.tokens, candidates.tokens.sentences
    parts, inverse = np.unique(candidates.parts[:, [0, -1]].reshape(-1, 2), axis=0, return_inverse=True)
    numbers, firsts = np.unique(sentences.of[parts[:, 0]], return_index=True)
    windows = []
    for number, spans in zip(numbers, np.split(tokens.extent(parts), firsts)[1:], strict=True):
        first = sentences.starts[number]
        start = max(tokens.starts[first] - _LEAD, tokens.starts[tokens.passages.start_of(first)])
        text = tokens.folded[start : tokens.ends[sentences.ends[number] - 1]]
        windows.append((text, tuple(map(tuple, (spans - start).tolist()))))
    remembered = Memory(cache_folder() / "teacher", verbose=0).cache(_encoded)
    vectors = remembered(windows, folder_of(tokens.pack), LAYERS)
    return np.asarray(vectors[inverse.reshape(-1, 2)].mean(axis=1, dtype=np.float32))


def _encoded(windows: Sequence[Window], folder: Path, layers: int) -> np.ndarray:
    found = {index: one for batch in encode(windows, folder, layers) for index, one in zip(*batch, strict=True)}
    return np.concatenate([found[index] for index in range(len(windows))]).astype(np.float16)
