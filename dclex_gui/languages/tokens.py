"""A text as arrays of tokens, with its clauses and sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from dclex_gui.arrays import Flags, Hashes, Ints, SpanHasher, code_points, from_code_points, hash_strings
from dclex_gui.languages.pack import Kind, Pack

PASSAGE_BREAK = "\n\f\n"
"""Joins texts that have nothing to do with each other. No unit or feature reaches across it."""

LONGEST_SENTENCE = 150
"""Tokens after which a sentence with no end is cut, which keeps the work linear."""

_SPACES = code_points(" \t\r\v\xa0\u3000\ufeff\u200b\u2002\u2003\u2009\u202f\0")
_CLOSING_QUOTES = "」』”’）)】》"


@dataclass(frozen=True)
class Tokens:
    """Offsets count characters of `folded`, which has lost the spaces that carry no meaning.

    The first and last tokens are empty passage ends, so every word has neighbours.
    """

    pack: Pack
    text: str
    folded: str
    origin: Ints
    """Where each character of `folded`, and its end, lies in `text`."""
    hasher: SpanHasher
    starts: Ints
    ends: Ints
    words: Hashes
    tags: Hashes
    kinds: NDArray[np.uint8]
    tag_names: Sequence[str]
    tag_ids: Ints
    """Indices into `tag_names`."""

    def __len__(self) -> int:
        return len(self.starts)

    def word(self, token: int) -> str:
        return self.folded[self.starts[token] : self.ends[token]]

    def tag(self, token: int) -> str:
        return self.tag_names[int(self.tag_ids[token])]

    def in_text(self, spans: Ints) -> Ints:
        """Spans of `folded`, along the last axis, as spans of `text`."""
        starts = self.origin[spans[..., 0]]
        ends = np.where(spans[..., 1] > spans[..., 0], self.origin[spans[..., 1] - 1] + 1, starts)
        return np.stack([starts, ends], -1)

    def in_folded(self, offsets: Ints) -> Ints:
        return np.searchsorted(self.origin, offsets)

    def covering(self, spans: Ints) -> Ints:
        """Spans of `folded`, along the last axis, as ranges of the tokens that they touch."""
        first = self.token_at[spans[..., 0]]
        last = np.where(spans[..., 1] > spans[..., 0], self.token_at[spans[..., 1] - 1] + 1, first)
        return np.stack([first, last], -1)

    def extent(self, ranges: Ints) -> Ints:
        """Token ranges, along the last axis, as spans of `folded`."""
        starts = self.starts[np.minimum(ranges[..., 0], len(self) - 1)]
        return np.stack([starts, np.where(ranges[..., 1] > ranges[..., 0], self.ends[ranges[..., 1] - 1], starts)], -1)

    def trimmed(self, ranges: Ints) -> Ints:
        """Token ranges, along the last axis, without the line ends that trail them."""
        return np.stack([ranges[..., 0], np.maximum(self._printed_before[ranges[..., 1]], ranges[..., 0])], -1)

    @cached_property
    def _printed_before(self) -> Ints:
        printed = (self.ends > self.starts) & (np.append(code_points(self.folded), 0)[self.starts] > 32)
        return np.concatenate([[0], np.maximum.accumulate(np.where(printed, np.arange(1, len(self) + 1), 0))])

    @cached_property
    def token_at(self) -> Ints:
        """For each character, and the end, the first token that ends after it."""
        ending = np.bincount(self.ends[:-1], minlength=len(self.folded) + 1)
        return ending.cumsum()

    @cached_property
    def clauses(self) -> "Segments":
        return self._segments(Kind.CLAUSE_END)

    @cached_property
    def sentences(self) -> "Segments":
        return self._segments(Kind.SENTENCE_END)

    @cached_property
    def passages(self) -> "Segments":
        return self._segments(Kind.PASSAGE_END)

    @cached_property
    def words_before(self) -> Ints:
        return _running(self.kinds < Kind.MARK)

    @cached_property
    def verbs_before(self) -> Ints:
        return _running(self.kinds == Kind.VERB)

    @cached_property
    def nouns_before(self) -> Ints:
        return _running(self.kinds == Kind.NOUN)

    def _segments(self, strength: Kind) -> "Segments":
        closing = self.kinds >= strength
        # A run of marks closes one segment, not several.
        opens = np.ones(len(self), bool)
        opens[1:] = closing[:-1] & ~closing[1:]
        starts = np.flatnonzero(opens)
        return Segments(opens.cumsum() - 1, starts, np.append(starts[1:], len(self)))


@dataclass(frozen=True)
class Segments:
    """Clauses, sentences or passages, as token ranges that include their closing marks."""

    of: Ints
    """The segment of each token."""
    starts: Ints
    ends: Ints

    def start_of(self, tokens: Ints) -> Ints:
        return self.starts[self.of[tokens]]

    def end_of(self, tokens: Ints) -> Ints:
        return self.ends[self.of[tokens]]


def tokenize(text: str, pack: Pack) -> Tokens:
    original = code_points(text)
    origin = np.flatnonzero(_meaningful(original, pack))
    kept = original[origin]
    written = from_code_points(np.where(_table(_SPACES.tobytes())[np.minimum(kept, 0xFFFF)], np.uint32(32), kept))
    folded = pack.fold(written)
    codes = code_points(folded)
    found = pack.words(folded, written)
    names = ["", *found.tag_names]
    visible = codes[found.starts] != 32
    starts, ends, tag_ids = found.starts[visible], found.ends[visible], found.tag_ids[visible] + 1
    hasher = SpanHasher(codes)
    words = hasher(starts, ends)
    kinds = np.array([pack.kind_of(tag) if tag else Kind.MARK for tag in names], np.uint8)[tag_ids]
    _mark_ends(kinds, codes, starts, ends, words, pack)
    tag_ids = np.pad(tag_ids, 1)
    return Tokens(
        pack=pack,
        text=text,
        folded=folded,
        origin=np.append(origin, len(text)),
        hasher=hasher,
        starts=np.pad(starts, 1, constant_values=(0, len(codes))),
        ends=np.pad(ends, 1, constant_values=(0, len(codes))),
        words=np.pad(words, 1),
        tags=hash_strings(names)[tag_ids],
        kinds=np.pad(kinds, 1, constant_values=Kind.PASSAGE_END),
        tag_names=names,
        tag_ids=tag_ids,
    )


def _meaningful(codes: NDArray[np.uint32], pack: Pack) -> Flags:
    """Keep one space of each run, and where words are not spaced, only between two Latin words."""
    space = _table(_SPACES.tobytes())[np.minimum(codes, 0xFFFF)]
    keep = ~space
    solid = np.flatnonzero(keep)
    gaps = np.flatnonzero(np.diff(solid) > 1)
    before, after = codes[solid[gaps]], codes[solid[gaps + 1]]
    wanted = (before > 32) & (after > 32)
    if not pack.spaced:
        wanted &= (before < 128) & (after < 128)
    keep[solid[gaps[wanted]] + 1] = True
    return keep


def _mark_ends(
    kinds: NDArray[np.uint8], codes: NDArray[np.uint32], starts: Ints, ends: Ints, words: Hashes, pack: Pack
) -> None:
    """Set the kinds of the tokens that end a clause, a sentence or a passage."""
    initial = np.where(ends - starts == 1, np.minimum(codes[starts], 0xFFFF), 0)
    counts = ~pack.inner_marks(codes, starts, words)
    kinds[_one_of(initial, pack.clause_marks) & counts] = Kind.CLAUSE_END
    kinds[_one_of(initial, pack.sentence_marks) & counts] = Kind.SENTENCE_END
    quotes = np.flatnonzero(_one_of(initial, _CLOSING_QUOTES)[1:]) + 1
    kinds[quotes] = np.maximum(kinds[quotes - 1], Kind.MARK)
    # A line that ends in a comma goes on, as subtitles do. Any other line ends its sentence.
    newlines = np.flatnonzero(initial == 10)
    kinds[newlines] = np.where(kinds[newlines - 1] == Kind.CLAUSE_END, Kind.CLAUSE_END, Kind.SENTENCE_END)
    after_feeds = np.searchsorted(starts, np.flatnonzero(codes == 12))
    kinds[after_feeds[after_feeds < len(kinds)]] = Kind.PASSAGE_END
    index = np.arange(len(kinds))
    since_end = index - np.maximum.accumulate(np.where(kinds >= Kind.SENTENCE_END, index, -1))
    kinds[(since_end > 0) & (since_end % LONGEST_SENTENCE == 0)] = Kind.SENTENCE_END


def _one_of(codes: NDArray[np.uint32], characters: str) -> Flags:
    return _table(code_points(characters).tobytes())[codes]


@cache
def _table(codes: bytes) -> Flags:
    table = np.zeros(0x10000, bool)
    table[np.frombuffer(codes, np.uint32)] = True
    return table


def _running(flags: Flags) -> Ints:
    return np.concatenate([[0], flags.cumsum()])
