"""Training the fast model and the encoder's head."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from dclex_gui.arrays import Floats
from dclex_gui.corpus.batch import Batch
from dclex_gui.corpus.instances import Instance, Label
from dclex_gui.corpus.matcher import Matcher, winners
from dclex_gui.corpus.sample import instance_from
from dclex_gui.corpus.units import place
from dclex_gui.formats.examples import examples
from dclex_gui.learning.fitting import targets_of
from dclex_gui.learning.partners import with_partners
from dclex_gui.lexicon.connectives import Position
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.senses import at_level
from learned.filtering import judged
from learned.sources import Marked


@dataclass(frozen=True)
class Taught:
    """Instances with how much of each lies under each sense, and how much each counts."""

    instances: list[Instance]
    targets: Floats
    weights: Floats

    def __add__(self, other: "Taught") -> "Taught":
        return Taught(
            self.instances + other.instances,
            np.concatenate([self.targets, other.targets]),
            np.concatenate([self.weights, other.weights]),
        )


def from_labels(labels: Sequence[Label], lexicon: Lexicon, weight: float) -> Taught:
    instances = with_partners([label.instance for label in labels], lexicon)
    targets = targets_of([label.senses for label in labels], lexicon.hierarchy)
    return Taught(instances, targets, np.full(len(labels), weight, np.float32))


def example_labels(language: str) -> list[Label]:
    """Sources differ on which unit of a pair is Arg2, so the examples of pairs teach only two levels."""
    return [
        replace(label, senses=tuple(s if s.startswith("Temporal") else at_level(s, 2) for s in label.senses))
        if label.instance.position == Position.PAIR
        else label
        for label in examples(language)
    ]


def placed_labels(texts: Sequence[Marked], matcher: Matcher) -> Iterator[Label]:
    """Marked connectives with the position and units that the finder would give them."""
    for one in judged(texts, matcher):
        right = np.flatnonzero(one.targets == 1)
        right = right[winners(one.candidates.take(right), np.ones(len(right), np.float32))]
        for instance, index in zip(instances_of(place(one.candidates.take(right))), right, strict=True):
            yield Label(instance, one.senses[index])


def instances_of(batch: Batch) -> list[Instance]:
    text = batch.tokens.text
    return [
        instance_from(row, batch.connectives[which], text[row["start"] : row["start"] + row["length"]])
        for row, which in zip(batch.rows(), batch.which, strict=True)
    ]


def counts(taught: Taught) -> Counter[str]:
    """How much each connective's instances count for, all told."""
    totals: Counter[str] = Counter()
    for instance, weight in zip(taught.instances, taught.weights.tolist(), strict=True):
        totals[instance.connective.key] += weight
    return totals
