"""Instances, labels and the documents that hold them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from dclex_gui.arrays import Hashes, Ints, combine, hash_strings, rows_by
from dclex_gui.lexicon.connectives import GAP, Connective, Construction, Position

Span = tuple[int, int]

MODEL_WRITTEN = "model-written"
"""The source of the starter's entries, and the annotator of its examples."""


class Placement(StrEnum):
    """Where the clause that hosts the connective stands, in Miltsakaki et al.'s words."""

    PREPOSED = "preposed"
    POSTPOSED = "postposed"
    INTERPOSED = "interposed"


@dataclass(frozen=True, slots=True)
class Instance:
    """One use of a connective. Spans count code points of `passage`."""

    passage: str
    connective: Connective
    position: Position
    parts: tuple[Span, ...]
    """One span for each part. Empty where a table names a connective that its units do not contain."""
    unit1: tuple[Span, ...]
    unit2: tuple[Span, ...]
    document: str = ""
    id: int = 0
    """A hash of the passage and the first part's offset (`instance_ids`). It stays when the instance is repaired."""
    corpus: int = 0
    start: int = 0
    """Where the passage starts in its document, or once it is in a project, in its corpus."""
    annotated_as: str = ""
    """The annotator's own form, where the connective has since gained a partner or lost a modifier."""
    tags: tuple[tuple[int, int, str], ...] = ()
    """Gold part-of-speech tags by span, where the corpus has them."""

    @property
    def construction(self) -> Construction:
        return Construction(self.connective, self.position)

    @property
    def form(self) -> str:
        """The connective as this passage spells it."""
        return GAP.join(self.passage[start:end] for start, end in self.parts) or self.connective.key

    @property
    def placement(self) -> Placement:
        if self.position in (Position.SECOND, Position.OPENING):
            return Placement.POSTPOSED
        inside = self.unit1 and self.unit2 and self.unit2[0][0] < self.unit1[0][0]
        return Placement.INTERPOSED if inside else Placement.PREPOSED

    def text(self, spans: Iterable[Span]) -> str:
        """The text of `unit1` or `unit2`, with ` … ` where it is discontinuous."""
        return f" {GAP} ".join(self.passage[start:end].strip() for start, end in spans)


class Verdict(StrEnum):
    SENSES = "senses"
    UNCERTAIN = "uncertain"
    NOT_CONNECTIVE = "not a connective"


@dataclass(frozen=True, slots=True)
class Label:
    """One annotator's judgement. It carries its instance, so it outlasts the corpus."""

    instance: Instance
    senses: tuple[str, ...] = ()
    """One sense, or two at once, as named when the label was given: read them through `Hierarchy.nearest`."""
    annotator: str = ""
    verdict: Verdict = Verdict.SENSES
    adjudicated: bool = False
    """A final decision, which outranks the other annotators' labels."""
    time: str = ""

    @property
    def id(self) -> str:
        return f"{self.instance.id}/{self.annotator}/{self.adjudicated:d}"


@dataclass(frozen=True, slots=True)
class Repair:
    """A linguist's correction of an instance's parts, position or units, or an instance that the finder missed."""

    instance: Instance

    @property
    def id(self) -> str:
        return str(self.instance.id)


@dataclass(frozen=True, slots=True)
class Document:
    """What a corpus file gives."""

    name: str
    text: str
    instances: Sequence[Instance] | None = None
    """The instances that the file marks, each with its passage at `start` in `text`. None for raw text."""
    labels: Sequence[Label] = ()


def passage_ids(passages: Hashes, offsets: Ints) -> Ints:
    """Instance ids from the hashes of passages and the offsets of first parts. They are positive, as SQLite likes."""
    return (combine(passages, offsets) >> np.uint64(1)).astype(np.int64)


def instance_ids(passages: Sequence[str], offsets: Sequence[int]) -> list[int]:
    """The ids of instances whose first parts start at `offsets`."""
    ids: list[int] = []
    for at in range(0, len(passages), 2000):
        ids += passage_ids(hash_strings(passages[at : at + 2000]), np.array(offsets[at : at + 2000])).tolist()
    return ids


def rows_by_language(instances: Iterable[Instance]) -> dict[str, list[int]]:
    return rows_by(instance.connective.language for instance in instances)


def gold(labels: Sequence[Label]) -> list[Label]:
    """The winning labels of one instance: the adjudicated one, or the majority. Several mean a tie.

    "Uncertain" casts no vote, so an instance with no other label has no winner.
    """
    voting = [label for label in labels if label.verdict != Verdict.UNCERTAIN]
    if len(voting) <= 1:
        return voting
    if final := [label for label in voting if label.adjudicated]:
        return [max(final, key=lambda label: label.time)]
    by_answer = {(label.verdict, frozenset(label.senses)): label for label in voting}
    votes = Counter((label.verdict, frozenset(label.senses)) for label in voting)
    return [by_answer[answer] for answer, count in votes.items() if count == max(votes.values())]


def gold_labels(labels: Iterable[Label]) -> dict[int, Label]:
    """The gold label of each instance, by id. Ties await adjudication and are left out."""
    winners = {instance: gold(group) for instance, group in by_instance(labels).items()}
    return {instance: group[0] for instance, group in winners.items() if len(group) == 1}


def by_instance(labels: Iterable[Label]) -> dict[int, list[Label]]:
    groups: dict[int, list[Label]] = {}
    for label in labels:
        groups.setdefault(label.instance.id, []).append(label)
    return groups
