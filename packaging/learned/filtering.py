"""Training the connective-or-not filter."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from dclex_gui.arrays import Flags, Floats, Ints
from dclex_gui.corpus.instances import Label, Span, Verdict
from dclex_gui.corpus.matcher import Candidates, Matcher
from dclex_gui.formats.examples import examples, other_uses
from dclex_gui.languages.tokens import PASSAGE_BREAK, tokenize
from dclex_gui.learning.features import filter_features
from dclex_gui.learning.finder import given_candidates
from dclex_gui.learning.fitting import fit_filter
from dclex_gui.learning.linear import Buckets, Linear
from learned.sources import Marked

STRENGTH = 0.15
UNKNOWN = -1.0


@dataclass(frozen=True)
class Lessons:
    """Features of candidates or instances, with what a model should make of each and how much that counts."""

    features: Buckets
    targets: Floats
    weights: Floats


@dataclass(frozen=True)
class Judged:
    candidates: Candidates
    targets: Floats
    """1, 0, or `UNKNOWN` where nobody judged it or a longer match decides anyway."""
    senses: list[tuple[str, ...]]


def judged(texts: Sequence[Marked], matcher: Matcher) -> Iterator[Judged]:
    for at in range(0, len(texts), 200):
        some = texts[at : at + 200]
        starts = np.cumsum([0, *(len(one.text) + len(PASSAGE_BREAK) for one in some)]).tolist()
        gold = {
            tuple((shift + start, shift + end) for start, end in spans): senses
            for one, shift in zip(some, starts, strict=False)
            for spans, senses in one.senses.items()
        }
        tokens = tokenize(PASSAGE_BREAK.join(one.text for one in some), matcher.pack)
        candidates = matcher.candidates(tokens)
        covered = np.zeros(len(tokens.text) + 1, bool)
        for start, end in (span for spans in gold for span in spans):
            covered[start:end] = True
        proposed = [
            tuple(dict.fromkeys(map(tuple, row))) for row in tokens.in_text(tokens.extent(candidates.parts)).tolist()
        ]
        if some[0].exhaustive:
            senses = [_senses(spans, gold) for spans in proposed]
            unknown = [all(covered[start] for start, _ in spans) for spans in proposed]
        else:
            senses = [gold.get(spans, ()) for spans in proposed]
            unknown = [spans not in gold for spans in proposed]
        yield Judged(candidates, np.where(list(map(bool, senses)), 1, np.where(unknown, UNKNOWN, 0)), senses)


def _senses(spans: tuple[Span, ...], gold: dict[tuple[Span, ...], tuple[str, ...]]) -> tuple[str, ...]:
    """Treebanks often mark 如果 alone where 就 follows, so a marked beginning vouches for the whole pair."""
    return next((gold[spans[:size]] for size in range(len(spans), 0, -1) if spans[:size] in gold), ())


def times_marked(judgements: Sequence[Judged]) -> Ints:
    """How often each entry was marked as a connective."""
    which = np.concatenate([one.candidates.which[one.targets == 1] for one in judgements])
    return np.bincount(which, minlength=len(judgements[0].candidates.matcher.entries))


def from_judged(one: Judged, weight: float, ignored: Flags | None = None) -> Lessons:
    known = one.targets != UNKNOWN
    if ignored is not None:
        known &= ~ignored[one.candidates.which]
    return Lessons(filter_features(one.candidates.take(known)), one.targets[known], np.full(known.sum(), weight))


def from_examples(matcher: Matcher, weight: float) -> Iterator[Lessons]:
    labels: list[Label] = examples(matcher.pack.code) + other_uses(matcher.pack.code)
    for indices, candidates in given_candidates([label.instance for label in labels], matcher):
        targets = np.array([labels[index].verdict == Verdict.SENSES for index in indices], np.float32)
        yield Lessons(filter_features(candidates), targets, np.full(len(indices), weight))


def together(lessons: Sequence[Lessons]) -> Lessons:
    return Lessons(
        np.concatenate([one.features for one in lessons], axis=1),
        np.concatenate([one.targets for one in lessons]).astype(np.float32),
        np.concatenate([one.weights for one in lessons]).astype(np.float32),
    )


def train_filter(lessons: Sequence[Lessons], strength: float = STRENGTH) -> Linear:
    whole = together(lessons)
    return fit_filter(whole.features, whole.targets, whole.weights, strength, rarest=2)
