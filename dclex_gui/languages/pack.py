"""What dclex needs to know about a language. `Pack` itself serves any language that is written with spaces."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from dclex_gui.arrays import Flags, Hashes, Ints
from dclex_gui.languages.arguments import Arguments, Search, years
from dclex_gui.shipped import data_path, data_words

if TYPE_CHECKING:
    from dclex_gui.languages.tokens import Tokens


class Kind(IntEnum):
    """As much of a token's class as the splitting of units needs."""

    OTHER = 0
    NOUN = 1
    VERB = 2
    MARK = 3
    CLAUSE_END = 4
    SENTENCE_END = 5
    PASSAGE_END = 6


@dataclass(frozen=True)
class Words:
    """A pack's tokens, in order. Each newline is a token; spaces are not."""

    starts: Ints
    ends: Ints
    tag_names: Sequence[str]
    tag_ids: Ints

    @classmethod
    def tagged(cls, starts: Ints, ends: Ints, tags: Sequence[str]) -> "Words":
        numbers = {tag: number for number, tag in enumerate(dict.fromkeys(tags))}
        return cls(starts, ends, list(numbers), np.fromiter(map(numbers.__getitem__, tags), np.int64, len(tags)))


class Pack:
    spaced = True
    """Whether words are written with spaces between them."""
    encoder = "google-bert/bert-base-multilingual-cased"
    encoder_layers = 8
    encoder_reach = 60
    """How many characters the encoder reads on each side of a part."""
    clause_marks = ",;:—–"
    sentence_marks = ".!?"
    _token = re.compile(r"\d+(?:[.,:]\d+)*|\w+(?:[\u0300-\u036f\u0900-\u0dff]+\w*)*['’]?|\n|\S")

    def __init__(self, code: str, name: str = "") -> None:
        self.code = code
        self.name = name or code

    def fold(self, text: str) -> str:
        """The spelling that matching uses. It keeps the length, so offsets hold."""
        return text.replace("İ", "i").lower().replace("’", "'")

    def words(self, folded: str, written: str) -> Words:
        """Split and tag a text, given both folded and as written."""
        spans = np.array([match.span() for match in self._token.finditer(folded)], np.int64).reshape(-1, 2)
        tags = ["word" if folded[at].isalnum() else "mark" for at in spans[:, 0]]
        return Words.tagged(spans[:, 0], spans[:, 1], tags)

    def kind_of(self, tag: str) -> Kind:
        """With no tagger, any word may be the verb."""
        return Kind.VERB if tag == "word" else Kind.MARK

    def inner_marks(self, codes: NDArray[np.uint32], starts: Ints, words: Hashes) -> Flags:
        """Which tokens end nothing even if they are marks: the stops in `example.org` or `3.5`."""
        following = np.append(codes, 32)[starts + 1] | 32
        return np.asarray((codes[starts] == ord(".")) & (following >= ord("0")) & (following <= ord("z")))

    def unmarked_clause_ends(self, tokens: "Tokens", after: Ints, limit: Ints) -> Ints:
        """Where the clause that starts at each token of `after` ends if no comma says so; else its `limit`."""
        return limit

    def modified(self, tokens: "Tokens", starts: Ints, words: Hashes) -> Ints:
        """The token at which the modifier of each connective begins (*two days* after); else its own start."""
        return starts

    def cues(self, tokens: "Tokens", hosts: Ints, others: Ints) -> list[Hashes]:
        """Further features of each instance, from the token ranges of its connective's unit and the other unit."""
        return []

    def arguments(self, tokens: "Tokens", clauses: Ints, others: Ints) -> Arguments:
        """Tense, time and negation in each token range of `clauses`, whose fellow argument is in `others`."""
        return Arguments(dated=Search(clauses, others).first(years(tokens)) > 0, forms={})

    def search_keys(self, form: str) -> list[str]:
        """Other ways to type `form` into a search box."""
        bare = unicodedata.normalize("NFKD", self.fold(form))
        return ["".join(char for char in bare if not unicodedata.combining(char))]

    def reading(self, form: str) -> str:
        """How `form` is pronounced, where its script does not show that."""
        return ""

    def word_list(self, name: str) -> frozenset[str]:
        """A shipped list such as `negation`; empty if this language has none."""
        file = (self.code, f"{name}.txt")
        return frozenset(map(self.fold, data_words(*file))) if data_path(*file).exists() else frozenset()

    def join(self, one: str, other: str) -> str:
        """What to put between two units to read them as one passage."""
        return " " if one and other else ""
