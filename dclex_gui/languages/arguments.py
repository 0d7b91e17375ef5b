"""What a pack can say about the arguments of a connective, for Miltsakaki et al.'s features."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from dclex_gui.arrays import Flags, Hashes, Ints, hash_strings

if TYPE_CHECKING:
    from dclex_gui.languages.tokens import Tokens

_YEAR = re.compile(r"(?:1[0-9]|20)[0-9][0-9](?<![0-9$£€.]....)(?![0-9])")


@dataclass(frozen=True)
class Arguments:
    """One value for each argument. None where the pack cannot tell."""

    dated: Flags
    forms: Mapping[str, Sequence[str]]
    """Tense, aspect and modality, by feature name."""
    negated: Flags | None = None
    verbs: Hashes | None = None
    """The head verb, whatever its form; 0 where there is none."""


class Search:
    """Finds tokens in clauses, passing over the range of `others` that is interposed in each, if any."""

    def __init__(self, clauses: Ints, others: Ints) -> None:
        self.starts, self.ends = clauses.T
        inside = (others[:, 0] > self.starts) & (others[:, 1] < self.ends)
        self._gap_starts, self._gap_ends = np.where(inside, others.T, 0)

    def onward(self, table: Ints, starts: Ints) -> Ints:
        """The next token from `starts` in a table made by `following`. It may lie beyond the clause."""
        found = table[starts]
        return np.where((found >= self._gap_starts) & (found < self._gap_ends), table[self._gap_ends], found)

    def first(self, flags: Flags) -> Ints:
        """The first flagged token in each clause, or 0."""
        found = self.onward(following(flags), self.starts)
        return np.where((found < self.ends) & flags[found], found, 0)


def following(flags: Flags) -> Ints:
    """For each token, and two more, the first flagged token from there on; else the last token."""
    last = len(flags) - 1
    return np.minimum.accumulate(np.append(np.where(flags, np.arange(len(flags)), last), [last, last])[::-1])[::-1]


def tagged(tokens: "Tokens", *tags: str) -> Flags:
    return np.array([name in tags for name in tokens.tag_names])[tokens.tag_ids]


def listed(tokens: "Tokens", name: str) -> Flags:
    """Which tokens are in one of the pack's word lists."""
    return np.isin(tokens.words, hash_strings(list(tokens.pack.word_list(name))))


def years(tokens: "Tokens") -> Flags:
    """Which tokens are years or decades in figures."""
    found = np.zeros(len(tokens), bool)
    found[tokens.token_at[[match.start() for match in _YEAR.finditer(tokens.folded)]]] = True
    return np.asarray(found & (tokens.words != 0))
