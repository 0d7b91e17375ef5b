"""The paper's groups of features (section 3.1), and the word lists that two of them consult."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from dclex_gui.languages import pack_for


class Group(StrEnum):
    LENGTH = "length"
    PUNCTUATION = "punctuation"
    WORDS = "words"
    HYPERNYMS = "hypernyms"
    SHARED_WORDS = "shared words"
    COLLOCATIONS = "collocated words"
    PARTS_OF_SPEECH = "parts of speech"
    POLARITY = "polarity"
    CONNECTIVE = "connective"
    POSITION = "position"


ALL_GROUPS = frozenset(Group)


@dataclass(frozen=True)
class WordLists:
    """All words are folded."""

    positive: frozenset[str] = frozenset()
    negative: frozenset[str] = frozenset()
    negation: frozenset[str] = frozenset()
    hypernyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each word's categories at the fourth level of Tongyici Cilin."""

    @property
    def lacking(self) -> frozenset[Group]:
        """The groups that are off for lack of a list."""
        lists = {Group.HYPERNYMS: self.hypernyms, Group.POLARITY: self.positive or self.negative or self.negation}
        return frozenset(group for group, words in lists.items() if not words)


def shipped_word_lists(language: str) -> WordLists:
    """Small polarity and negation lists, where the language has them. No thesaurus is shipped."""
    pack = pack_for(language)
    return WordLists(pack.word_list("positive"), pack.word_list("negative"), pack.word_list("negation"))
