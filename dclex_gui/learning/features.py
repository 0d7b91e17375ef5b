"""What the fast model sees of an instance, and what the filter sees of a candidate.

A feature is a hash, computed for a whole batch at once. Changing one means rebuilding the shipped weights.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from dclex_gui.arrays import Flags, Hashes, Ints, hash_strings
from dclex_gui.corpus.batch import Batch
from dclex_gui.corpus.matcher import Candidates, Matcher
from dclex_gui.corpus.sample import CUES, POSITIONS
from dclex_gui.languages import pack_for
from dclex_gui.languages.pack import Kind
from dclex_gui.languages.tokens import Tokens
from dclex_gui.learning.linear import Buckets, bucketed
from dclex_gui.lexicon.connectives import Connective, Position

_PRIME = np.uint64(0x100000001B3)
_PIECES = 5
_BAG = 7
KEYED_FILTER_FEATURES = [0, 2, 6, 7, *range(11, 31, 2)]
"""The filter's templates that belong to one connective, so that a label of it changes no other."""
_LENGTHS = np.array([0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7], np.int64)


def both(one: Hashes, other: Hashes | Ints | Flags) -> Hashes:
    """The feature that holds when two others do."""
    return np.asarray(one * _PRIME + other.astype(np.uint64, copy=False) + np.uint64(1))


def filter_features(found: Candidates) -> Buckets:
    """The neighbours of a candidate's first and last part, and the shape of the clause around it."""
    tokens, matcher = found.tokens, found.matcher
    head, inner = found.parts[:, 0, 0], found.parts[:, 0, 1]
    tail, after = found.parts[:, -1, 0], found.parts[:, -1, 1]
    key = matcher.keys[found.which]
    # What a connective shares with others, so that a new or rare one is judged as its like are.
    kind, shape = (column[found.which] for column in _likenesses(matcher))
    word = tokens.hasher(tokens.starts[head], tokens.ends[inner - 1])
    word = both(word, np.where(matcher.sizes[found.which] > 1, 1 + matcher.couples[found.which], 0))
    near = [np.maximum(head - 2, 0), head - 1, inner, np.minimum(inner + 1, len(tokens) - 1)]
    left2, left, right, right2 = (tokens.words[at] for at in near)
    tag_left2, tag_left, tag_right, tag_right2 = (both(tokens.tags[at], tokens.kinds[at]) for at in near)
    clause_start, clause_end = tokens.clauses.start_of(head), tokens.clauses.end_of(after - 1)
    sentence_start = tokens.sentences.start_of(head)
    verbs = tokens.verbs_before
    into = _sized(head - clause_start)
    verb_before = np.minimum(verbs[head] - verbs[clause_start], 2)
    verb_after = np.minimum(verbs[clause_end] - verbs[after], 2)
    outline = (
        ((verbs[clause_start] > verbs[sentence_start]) * 2 + (clause_end < tokens.sentences.end_of(after - 1))) * 3
        + verb_before
    ) * 3 + verb_after
    next_verb = _sized(np.minimum(np.searchsorted(verbs, verbs[inner], "right") - 1, clause_end) - inner)
    apart = np.minimum(tokens.clauses.of[tail] - tokens.clauses.of[head], 3) * 8 + _sized(tail - inner)
    partner = np.minimum(tail - tokens.clauses.start_of(tail), 4) * 4 + np.minimum(apart // 8, 3)
    opener = tokens.words[clause_start]
    next_clause = np.minimum(clause_end, len(tokens) - 1)
    columns = [key, kind, both(key, apart), both(kind, apart), both(key, partner), both(shape, partner)]
    columns += [both(key, tokens.words[after]), both(key, tokens.words[tail - 1]), both(shape, tokens.tags[after])]
    columns += [both(key, tokens.tags[tail - 1]), both(key, tokens.tags[after])]
    for context in (
        left,
        right,
        tag_left,
        tag_right,
        both(tag_left, tag_right),
        both(tag_left2, tag_left),
        both(tag_right, tag_right2),
        into * 2 + (head == sentence_start),
        outline,
        next_verb * 8 + _sized(clause_end - after),
    ):
        columns += [both(word, context), both(kind, context)]
    columns += [both(word, context) for context in (left2, right2, opener, tokens.words[next_clause])]
    columns += [both(word, both(left, right)), both(word, both(right, right2)), both(word, both(left2, left))]
    columns += [both(word, tokens.words[clause_end - 1]), both(word, tokens.tags[head])]
    columns += [both(shape, both(tag_left, into)), both(shape, outline), both(shape, tokens.tags[head])]
    kinds = tokens.kinds[head - 1] * np.int64(8) + tokens.kinds[inner]
    before = both(tokens.words[np.maximum(clause_start - 2, 0)], head == sentence_start)
    columns += [both(word, context) for context in (verb_before, verb_after, kinds * 2 + (verb_before > 0), before)]
    columns += [
        both(word, both(left, tag_right)),
        both(word, both(tag_left, right)),
        both(shape, left),
        both(shape, right),
    ]
    return bucketed(columns)


def sense_features(batch: Batch, *, anonymous: bool = False) -> tuple[Buckets, NDArray[np.uint16]]:
    """All the features of each instance, and the few through which a label informs its neighbours.

    An `anonymous` instance has only the features that would still be known if its connective were new.
    """
    tokens = batch.tokens
    present, which = np.unique(batch.which, return_inverse=True)
    spelt = np.array([_spelling(batch.connectives[index]) for index in present], np.uint64).reshape(-1, 5 + _PIECES)
    key, first_part, last_part, initial, final, *pieces = spelt[which].T
    # Tables from elsewhere say `second` for `opening` too.
    position = np.where(
        batch.position == POSITIONS.index(Position.OPENING), POSITIONS.index(Position.SECOND), batch.position
    )
    in_first = position != POSITIONS.index(Position.SECOND)
    host = np.where(in_first[:, None], batch.units[:, 0], batch.units[:, 1])
    other = np.where(in_first[:, None], batch.units[:, 1], batch.units[:, 0])
    start, end = batch.first[:, 0], batch.first[:, 1]
    right = [_within(tokens, end + step, host) for step in range(_BAG)]
    left = [_within(tokens, start - 1 - step, host) for step in range(_BAG - 3)]
    # The other unit is read from the end that faces the connective, and from its start.
    facing = [
        _within(tokens, np.where(in_first, other[:, 0] + step, other[:, 1] - 1 - step), other) for step in range(_BAG)
    ]
    opening = _within(tokens, other[:, 0], other)
    partner = _within(tokens, batch.last[:, 1], batch.units[:, 1])
    words, tags = tokens.words, tokens.tags
    cues = [
        words[right[0]],
        words[right[1]],
        words[left[0]],
        both(tags[right[0]], tags[right[1]]),
        both(tags[left[0]], tags[right[0]]),
        words[opening],
        words[facing[1]],
        both(tags[facing[0]], tags[facing[1]]),
        both(tags[right[0]], _sized(host[:, 1] - end)),
        both(words[partner], words[right[2]]),
    ]
    extra = tokens.pack.cues(tokens, host, other)
    everywhere = np.ones_like(key)
    by_name = [key, key, both(key, position), both(first_part, position), last_part]
    by_name += [both(first_part, cue) for cue in (*cues, *extra, tags[right[0]], words[right[0]] == words[opening])]
    named = [[column] for column in by_name]
    named += [[np.where(at > 0, both(first_part, words[at]), 0) for at in side] for side in (right, facing)]
    shared = [[both(cue, position)] for cue in (everywhere, tags[start], *cues[:6])]
    shared += [[column] for column in (*extra, initial, final)]
    shared += [pieces, *([words[at] for at in side] for side in (right, facing, left))]
    bags = [*shared, *([np.zeros_like(key)] * len(bag) if anonymous else bag for bag in named)]
    columns = [column for bag in bags for column in bag]
    templates = [number for number, bag in enumerate(bags) for _ in bag]
    salient = [*extra[: CUES // 2], *cues][:CUES]
    return bucketed(columns, templates), np.ascontiguousarray(bucketed(salient).T.astype(np.uint16))


def _within(tokens: Tokens, at: Ints, ranges: Ints) -> Ints:
    """`at` where it is a word inside its range; else token 0, which is empty."""
    at = np.where((at >= ranges[:, 0]) & (at < ranges[:, 1]), at, 0)
    return np.where(tokens.kinds[at] < Kind.MARK, at, 0)


def _sized(counts: Ints) -> Ints:
    return _LENGTHS.take(counts, mode="clip")


@lru_cache(maxsize=65536)
def _spelling(connective: Connective) -> Hashes:
    """Hashes of the key, its first and last part, its first and last character or word, and all of those."""
    parts = connective.parts
    pieces = " ".join(parts).split() if pack_for(connective.language).spaced else list("".join(parts))
    edges = (pieces[0], pieces[-1]) if pieces else ("", "")
    pieces = list(dict.fromkeys(pieces))[:_PIECES]
    return hash_strings([connective.key, parts[0], parts[-1], *edges, *pieces, *[""] * (_PIECES - len(pieces))])


@lru_cache(maxsize=8)
def _likenesses(matcher: Matcher) -> tuple[Hashes, Hashes]:
    shapes = [
        f"{size} {couples} {closes} {min(len(key.split() if matcher.pack.spaced else key), size * 4) // size}"
        for size, couples, closes, (_, key) in zip(
            matcher.sizes, matcher.couples, matcher.closes, matcher.connectives, strict=True
        )
    ]
    kinds = [f"{shape} {entry.word_class_at()}" for shape, entry in zip(shapes, matcher.entries, strict=True)]
    return hash_strings(kinds), hash_strings(shapes)
