"""Every place where a lexicon's connectives might stand in a text, and the choice among those that compete."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

import numpy as np

from dclex_gui.arrays import Flags, Floats, Hashes, Ints, hash_strings
from dclex_gui.languages.pack import Pack
from dclex_gui.languages.tokens import Tokens
from dclex_gui.lexicon.connectives import MAX_PARTS, Direction, Entry

_SIEVE_BITS = 17
_MOST_TOKENS_APART = 60
_MOST_MATCHES_APART = 14
_MOST_CLAUSES_APART = 4
_MOST_CLAUSES_WRAPPED = 2


@dataclass(frozen=True)
class Candidates:
    """Matches of whole connectives on word boundaries. They may overlap, and most are not connectives."""

    matcher: "Matcher"
    tokens: Tokens
    which: Ints
    """Indices into the matcher's entries."""
    parts: Ints
    """Token ranges: candidate, part, start or end. The last part is repeated to fill the row."""

    def __len__(self) -> int:
        return len(self.which)

    def take(self, chosen: Ints | Flags) -> "Candidates":
        return replace(self, which=self.which[chosen], parts=self.parts[chosen])


class Matcher:
    """The entries of one language, ready for matching, with what the rules need to know of each as arrays."""

    def __init__(self, entries: Sequence[Entry], pack: Pack) -> None:
        self.pack = pack
        self.entries = entries
        self.connectives = [entry.connective for entry in entries]
        split = [connective.parts[:MAX_PARTS] for connective in self.connectives]
        numbers = {part: number for number, part in enumerate(dict.fromkeys(chain.from_iterable(split)))}
        # Every beginning of a part, by hash, with the number of the part that it completes.
        beginnings = {part[:size]: -1 for part in numbers for size in range(1, len(part))} | numbers
        hashes = hash_strings(list(beginnings))
        self._beginnings = np.sort(hashes)
        self._completed = np.array(list(beginnings.values()), np.int64)[hashes.argsort()]
        self._sieve = np.zeros(1 << _SIEVE_BITS, bool)
        self._sieve[_sieved(hashes)] = True
        self._part_count = len(numbers)
        self.clause_openers = hash_strings(list(pack.word_list("clause-openers")))
        final = pack.word_list("clause-final")

        # A trie over parts: state 0 is the root, and a state that completes an entry names it.
        steps: dict[int, int] = {}
        completes = [-1]
        for index, parts in enumerate(split):
            state = 0
            for part in parts:
                state = steps.setdefault(state * len(numbers) + numbers[part], len(completes))
                if state == len(completes):
                    completes.append(-1)
            completes[state] = index
        self._steps = np.array(sorted(steps), np.int64)
        self._targets = np.array([steps[step] for step in sorted(steps)], np.int64)
        self._completes = np.array(completes)
        later = self._steps[self._steps >= len(numbers)]
        self._goes_on = np.isin(np.arange(len(completes)), later // max(len(numbers), 1))
        self._continues = np.isin(np.arange(len(numbers)), later % max(len(numbers), 1))

        self.sizes = np.array([len(parts) for parts in split], np.int64)
        self.closes = np.array([_closes(e, p, final) for e, p in zip(entries, split, strict=True)], bool)
        """Whether its last part follows the clause that it marks."""
        self.couples = np.array([entry.is_pair for entry in entries], bool)
        self.couples &= ~self.closes | self.linking(Direction.COUPLE)
        self.adverbial = np.array([entry.word_class_at() in ("adverb", "noun", "phrase") for entry in entries], bool)

    def linking(self, direction: Direction) -> Flags:
        return np.asarray(self._directions == direction)

    @cached_property
    def _directions(self) -> np.ndarray:
        return np.array([entry.direction or "" for entry in self.entries], str)

    @cached_property
    def keys(self) -> np.ndarray:
        return hash_strings([connective.key for connective in self.connectives])

    def candidates(self, tokens: Tokens) -> Candidates:
        part, ranges = self._matches(tokens)
        state = self._step(np.zeros_like(part), part)
        chains = np.flatnonzero(state >= 0)[:, None]
        state = state[chains[:, 0]]
        which, members = [], []
        for size in range(1, MAX_PARTS + 1):
            entry = self._completes[state]
            which.append(entry[entry >= 0])
            members.append(np.pad(chains[entry >= 0], ((0, 0), (0, MAX_PARTS - size)), "edge"))
            open_ = self._goes_on[state]
            chains, state = self._extended(tokens, part, ranges, chains[open_], state[open_])
        found = Candidates(self, tokens, np.concatenate(which), ranges[np.concatenate(members)])
        first, last = found.parts[:, 0, 0], found.parts[:, -1, 0]
        one_unit = (tokens.clauses.of[last] - tokens.clauses.of[first] <= _MOST_CLAUSES_WRAPPED) & (
            tokens.sentences.of[last] == tokens.sentences.of[first]
        )
        return found.take(self.couples[found.which] | one_unit)

    def _matches(self, tokens: Tokens) -> tuple[Ints, Ints]:
        """The parts that stand on word boundaries, in order, and their token ranges."""
        first, hashes, size = np.arange(len(tokens)), tokens.words, 1
        found = [np.zeros((0, 3), np.int64)]
        while len(first):
            possible = self._sieve[_sieved(hashes)] & (first + size < len(tokens))
            first, hashes = first[possible], hashes[possible]
            at = np.minimum(np.searchsorted(self._beginnings, hashes), len(self._beginnings) - 1)
            begun = self._beginnings[at] == hashes
            first, part = first[begun], self._completed[at[begun]]
            found.append(np.column_stack([part, first, first + size])[part >= 0])
            hashes = tokens.hasher(tokens.starts[first], tokens.ends[first + size])
            size += 1
        matches = np.concatenate(found)
        matches = matches[np.argsort(matches[:, 1], kind="stable")]
        return matches[:, 0], matches[:, 1:]

    def _step(self, state: Ints, part: Ints) -> Ints:
        wanted = state * self._part_count + part
        at = np.minimum(np.searchsorted(self._steps, wanted), len(self._steps) - 1)
        return np.where(self._steps[at] == wanted, self._targets[at], -1)

    def _extended(self, tokens: Tokens, part: Ints, ranges: Ints, chains: Ints, state: Ints) -> tuple[Ints, Ints]:
        """Each chain with each part that may come next: its nearest match in the same clause, and in a later one."""
        following = np.flatnonzero(self._continues[part])
        starts = ranges[following, 0]
        end = ranges[chains[:, -1], 1]
        sentences, clauses = tokens.sentences, tokens.clauses
        # A partner may open the next sentence, but stand no further into it.
        limit = np.minimum(sentences.end_of(ranges[chains[:, 0], 0]), end + _MOST_TOKENS_APART)
        low = np.searchsorted(starts, end + 1)
        counts = np.clip(np.searchsorted(starts, limit, "right") - low, 0, _MOST_MATCHES_APART)
        row = np.repeat(np.arange(len(chains)), counts)
        match = following[low[row] + np.arange(len(row)) - np.repeat(counts.cumsum() - counts, counts)]
        reached = self._step(state[row], part[match])
        row, match, reached = row[reached >= 0], match[reached >= 0], reached[reached >= 0]
        here, there = end[row] - 1, ranges[match, 0]
        apart = clauses.of[there] - clauses.of[here]
        near = (apart <= _MOST_CLAUSES_APART) & (tokens.passages.of[there] == tokens.passages.of[here])
        near &= tokens.words_before[there] > tokens.words_before[here + 1]
        row, match, reached, apart = row[near], match[near], reached[near], apart[near]
        _, nearest = np.unique((row * len(self._completes) + reached) * 2 + (apart > 0), return_index=True)
        return np.column_stack([chains[row[nearest]], match[nearest]]), reached[nearest]


def _sieved(hashes: Hashes) -> Ints:
    return (hashes >> np.uint64(64 - _SIEVE_BITS)).view(np.int64)


def _closes(entry: Entry, parts: Sequence[str], final: frozenset[str]) -> bool:
    return parts[-1] in final or (len(parts) == 1 and entry.word_class_at() in ("localizer", "postposition"))


def winners(candidates: Candidates, merit: Floats) -> Ints:
    """The candidates that stand, in text order: longer matches first, then pairs before their parts, then merit."""
    tokens, parts = candidates.tokens, candidates.parts
    starts, ends = parts[..., 0], parts[..., 1]
    reach = np.zeros(len(tokens) + 1, np.int64)
    np.maximum.at(reach, starts.ravel(), ends.ravel())
    from_before = np.concatenate([[0], np.maximum.accumulate(reach)])
    live = np.flatnonzero(~((reach[starts] > ends) | (from_before[starts] >= ends)).any(axis=1))

    # Of two partners, prefer the one in the other clause; of two first parts, the one nearer to it.
    crosses = tokens.clauses.of[starts[:, -1]] > tokens.clauses.of[starts[:, 0]]
    merit = merit + 0.2 * (crosses & candidates.matcher.couples[candidates.which]) - 0.004 * np.ptp(starts, axis=1)
    live = live[np.lexsort((-merit[live], -candidates.matcher.sizes[candidates.which[live]]))]
    claims = np.concatenate([starts, ends - 1], axis=1)
    won = np.zeros(len(candidates), bool)
    while len(live):
        rank = np.arange(len(live))
        best = np.full(len(tokens), len(live))
        np.minimum.at(best, claims[live].ravel(), np.repeat(rank, claims.shape[1]))
        winning = live[(best[claims[live]] == rank[:, None]).all(axis=1)]
        won[winning] = True
        taken = np.zeros(len(tokens), bool)
        taken[claims[winning]] = True
        live = live[~taken[claims[live]].any(axis=1)]
    chosen = np.flatnonzero(won)
    return chosen[np.argsort(starts[chosen, 0], kind="stable")]
