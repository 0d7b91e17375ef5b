"""English tokens, and the classes of words that the pack's rules name."""

import re
from functools import cache

import numpy as np

from dclex_gui.arrays import Flags, Hashes, Ints, hash_strings
from dclex_gui.shipped import data_rows, data_words


@cache
def word_classes() -> dict[str, list[str]]:
    return {row["class"]: row["words"].split() for row in data_rows("en", "word-classes.tsv")}


def among(words: Hashes, *classes: str) -> Flags:
    """Which words belong to any of the classes."""
    members = _members(classes)
    return np.asarray(members[np.searchsorted(members, words) % len(members)] == words)


@cache
def _members(classes: tuple[str, ...]) -> Hashes:
    return np.sort(hash_strings([word for name in classes for word in word_classes()[name]]))


def unwrapped(text: str) -> str:
    """With a space for the end of each long line that stops in mid-sentence, as in plain-text books and mail."""
    return re.sub(r"\n(?=[a-z])(?<=[^\n]{50}[a-z]\n)", " ", text)


def split(written: str) -> tuple[Ints, Ints, list[str]]:
    """The starts, ends and spellings of the tokens, which are the same for `didn't` as for a treebank's `did n't`."""
    pieces = _token().split(unwrapped(written).replace("’", "'"))
    ends = np.fromiter(map(len, pieces), np.int64, len(pieces)).cumsum()
    return ends[:-1:2], ends[1::2], pieces[1::2]


@cache
def _token() -> re.Pattern[str]:
    abbreviations = "|".join(word_classes()["abbreviation"])
    return re.compile(
        rf"""(?=[^ ])(
            (?=\w{{1,6}}\.) (?: (?:[^\W\d]\.){{2,}} | (?i:{abbreviations})\. | [A-HJ-Z]\.(?=\ [A-Z]) )
          | https?://\S*[\w/]
          | (?i: n't\b | '(?:s|m|d|re|ve|ll)\b | can(?=not\b) | [gw][oa]n(?=na\b) | got(?=ta\b) | o'(?=\w)\w+ )
          | \d+(?:[.,:]\d+)+
          | \w+(?!'[tT]\b)
          | \.{{3,}} | -{{2,}} | \S | \n
        )""",
        re.VERBOSE,
    )


def stem(verb: str) -> str:
    """What the forms of one verb have in common."""
    base = _base_forms().get(verb) or re.sub(r"(?<=\w\w)(?:ing|(?<!e)ed|(?<=ee)d|(?<!s)s)$", "", verb)
    return re.sub(r"(\w)\1$", r"\1", base.removesuffix("e")).replace("y", "i")


def is_past(verb: str) -> bool:
    """Whether its spelling shows it to be a past tense or a participle, and no infinitive."""
    return _base_forms().get(verb, verb) != verb or (verb.endswith("ed") and not verb.endswith("eed"))


@cache
def _base_forms() -> dict[str, str]:
    return {form: line.split()[0] for line in data_words("en", "irregular-verbs.txt") for form in line.split()}
