"""A Brill tagger: each word's commonest Penn tag, from textblob's lexicon, then corrections by context."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dclex_gui.arrays import Flags, Ints
from dclex_gui.errors import DclexError
from dclex_gui.languages.english_words import word_classes
from dclex_gui.shipped import data_rows

_MARKS = {"-": "HYPH", "\n": ".", "“": '"', "”": '"', "‘": '"', "[": "(", "]": ")", "—": ":", "–": ":", "…": ":"}
_SUFFIXES = {"ing": "VBG", "ed": "VBN", "ly": "RB", "ous": "JJ", "al": "JJ", "ic": "JJ", "ble": "JJ", "s": "NNS"}
_AUXILIARIES = ("has", "have", "had", "is", "was", "been", "be", "do", "did", "nominative")


class Condition(NamedTuple):
    """That a neighbour has some tag, word or shape. It is written `tag@-1=MD`."""

    column: str
    neighbour: str
    value: str


@dataclass(frozen=True)
class Rule:
    old: str
    new: str
    conditions: tuple[Condition, ...]


class Tagging:
    """The tags of a text while rules correct them. Tags, words and shapes are all numbered in `numbers`."""

    def __init__(self, words: Sequence[str]) -> None:
        types = {word: number for number, word in enumerate(dict.fromkeys(words))}
        of = np.fromiter(map(types.__getitem__, words), np.int64, len(words))
        self.numbers: dict[str, int] = {}
        entries = np.array([[self.number(name) for name in _look_up(word)] for word in types], np.int64).reshape(-1, 4)
        tags, opening_tags, lowered, shapes = entries[of].T
        opens = np.roll(np.isin(tags, self._all(".", '"')), 1)
        opens[:1] = True
        tags = np.where(opens, opening_tags, tags)
        # One more stop at the end is the neighbour of tokens that have none.
        self.columns = {
            name: np.append(column, self.number("."))
            for name, column in (("tag", tags), ("word", lowered), ("shape", shapes))
        }
        index = np.arange(len(words))
        verbs = np.isin(tags, self._all("MD", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "."))
        self.neighbours = {f"{step:+d}": np.clip(index + step, -1, len(words)) for step in range(-3, 3)}
        self.neighbours["before-adverbs"] = _previous(tags != self.number("RB"))
        self.neighbours["last-verb"] = _previous(verbs)
        self.neighbours["next-verb"] = len(words) - 1 - _previous(verbs[::-1])[::-1]
        self._tagged: dict[int, Ints] = {}

    def number(self, name: str) -> int:
        return self.numbers.setdefault(name, len(self.numbers))

    def matches(self, rule: Rule) -> Ints:
        old = self.number(rule.old)
        if old not in self._tagged:
            self._tagged[old] = np.flatnonzero(self.columns["tag"][:-1] == old)
        found = self._tagged[old]
        for column, neighbour, value in rule.conditions:
            if len(found):
                found = found[self.columns[column][self.neighbours[neighbour][found]] == self.number(value)]
        return found

    def apply(self, rule: Rule) -> None:
        if len(found := self.matches(rule)):
            self.columns["tag"][found] = self.number(rule.new)
            for changed in (rule.old, rule.new):
                self._tagged.pop(self.number(changed), None)

    def tags(self) -> list[str]:
        return list(map(list(self.numbers).__getitem__, self.columns["tag"][:-1].tolist()))

    def _all(self, *names: str) -> list[int]:
        return [self.number(name) for name in names]


def tag(words: Sequence[str]) -> list[str]:
    tagging = Tagging(words)
    for rule in _rules():
        tagging.apply(rule)
    return tagging.tags()


def _previous(flags: Flags) -> Ints:
    """For each token, the last flagged one before it, or -1."""
    return np.maximum.accumulate(np.append(-1, np.where(flags, np.arange(len(flags)), -1)))[:-1]


@cache
def _rules() -> list[Rule]:
    def condition(text: str) -> Condition:
        place, _, value = text.partition("=")
        column, neighbour = place.split("@")
        return Condition(column, neighbour, value)

    rows = data_rows("en", "tag-rules.tsv")
    return [Rule(row["old"], row["new"], tuple(map(condition, row["conditions"].split()))) for row in rows]


@cache
def _lexicon() -> dict[str, str]:
    # Importing textblob would import nltk, which takes seconds.
    spec = find_spec("textblob")
    if spec is None or spec.origin is None:
        raise DclexError("English needs the package textblob, which is missing. Install dclex again.")
    text = (Path(spec.origin).parent / "en" / "en-lexicon.txt").read_text(encoding="utf-8")
    pairs = (line.split(" ") for line in text.splitlines())
    return {pair[0]: pair[1].partition("|")[0] for pair in pairs if len(pair) == 2} | _MARKS


@lru_cache(maxsize=200_000)
def _look_up(word: str) -> tuple[str, str, str, str]:
    """A word's tag, its tag at the start of a sentence, its lower-case form and its shape."""
    lexicon, lower = _lexicon(), word.lower()
    usual = lexicon.get(word) or ("NNP" if word[0].isupper() else _guess(lower))
    opening = lexicon.get(lower, usual) if usual != "NNP" or lexicon.get(lower) != "NN" else usual
    return usual, opening, lower.strip() or ".", _shape(word, lexicon.get(lower, usual))


def _guess(word: str) -> str:
    if word[0].isdigit():
        return "CD"
    if not any(char.isalnum() for char in word):
        return ":" if len(word) > 1 else "SYM"
    return next((tag for suffix, tag in _SUFFIXES.items() if word.endswith(suffix)), "NN")


def _shape(word: str, usual: str) -> str:
    """What else a word may be: `NN+verb` for *work*, since the lexicon also has *working*."""
    lexicon, lower = _lexicon(), word.lower()
    if auxiliary := next((name for name in _AUXILIARIES if lower in word_classes()[name]), None):
        return auxiliary
    if word[0].isupper() and usual[0] in "NVJ":
        return f"{usual}+capital"
    if usual in ("VBD", "VBN"):
        return f"{usual}+ed" if lower.endswith("ed") else usual
    if usual in ("NN", "NNS", "JJ"):
        base = lower.removesuffix("s") if usual == "NNS" else lower
        if any(lexicon.get(f"{root}ing") == "VBG" for root in (base, base.removesuffix("e"), base + base[-1:])):
            return f"{usual}+verb"
        return next((f"{usual}+{suffix}" for suffix in ("ing", "ed") if lower.endswith(suffix)), usual)
    return usual
