"""Argument pairs: instances as the words and tags of their two discourse units, ds1 and ds2."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from dclex_gui.corpus.batch import tokenize_passages
from dclex_gui.corpus.instances import Instance, Span
from dclex_gui.languages.pack import Kind
from dclex_gui.languages.tokens import Tokens
from dclex_gui.lexicon.connectives import Connective, Position
from dclex_gui.progress import Progress, quiet

_BATCH = 200


@dataclass(frozen=True, slots=True)
class Unit:
    words: tuple[str, ...]
    """Folded, and without punctuation."""
    tags: tuple[str, ...]
    end: str = ""
    """The mark that ends its sentence, if the sentence ends with it."""


@dataclass(frozen=True, slots=True)
class ArgumentPair:
    connective: Connective
    position: Position
    ds1: Unit
    ds2: Unit


def argument_pairs(instances: Sequence[Instance], progress: Progress = quiet) -> list[ArgumentPair]:
    """One pair for each of `instances`, which are all in one language."""
    pairs: list[ArgumentPair] = []
    for at in range(0, len(instances), _BATCH):
        progress("Tagging words", at / len(instances))
        pairs += _batch(instances[at : at + _BATCH])
    return pairs


def _batch(instances: Sequence[Instance]) -> Iterator[ArgumentPair]:
    tokens, starts = tokenize_passages(instances)
    for instance, shift in zip(instances, starts.tolist(), strict=True):
        ds1, ds2 = (_unit(tokens, spans, shift) for spans in (instance.unit1, instance.unit2))
        yield ArgumentPair(instance.connective, instance.position, ds1, ds2)


def _unit(tokens: Tokens, spans: Sequence[Span], shift: int) -> Unit:
    ranges = tokens.covering(tokens.in_folded(np.array(spans, np.int64).reshape(-1, 2) + shift))
    words = [
        token for first, last in ranges.tolist() for token in range(first, last) if tokens.kinds[token] < Kind.MARK
    ]
    # Corpora differ on whether a unit includes its final mark, so look just after its last word.
    mark = tokens.word(words[-1] + 1) if words else ""
    return Unit(
        tuple(sys.intern(tokens.word(token)) for token in words),
        tuple(tokens.tag(token) for token in words),
        mark if mark in tokens.pack.sentence_marks else "",
    )
