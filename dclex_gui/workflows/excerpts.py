"""An instance with the text around it, cut into the pieces that are drawn alike."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from dclex_gui.corpus.instances import Instance, Span
from dclex_gui.languages import pack_for
from dclex_gui.project.project import Project

_CLOSERS = ' 」』”’")）'


class Zone(Enum):
    OUTSIDE = auto()
    BETWEEN = auto()
    """Within the instance but in neither unit, as a comma may be."""
    UNIT1 = auto()
    UNIT2 = auto()


class Piece(NamedTuple):
    text: str
    zone: Zone
    is_part: bool


class KeywordLine(NamedTuple):
    """A passage cut at its connective's first part."""

    left: list[Piece]
    keyword: list[Piece]
    right: list[Piece]


def extent(instance: Instance) -> Span:
    """From the first of its parts and units to the last."""
    spans = (*instance.parts, *instance.unit1, *instance.unit2) or ((0, len(instance.passage)),)
    return min(start for start, _ in spans), max(end for _, end in spans)


def sentence_span(instance: Instance) -> Span:
    """The whole sentences that its units lie in. The passage may hold their neighbours too."""
    (start, end), text = extent(instance), instance.passage
    marks = pack_for(instance.connective.language).sentence_marks + "\n"
    ends = (found for mark in marks if (found := text.find(mark, max(end - 1, 0)) + 1))
    closed = text[:end].rstrip(_CLOSERS).endswith(tuple(marks))
    return max(text.rfind(mark, 0, start) for mark in marks) + 1, end if closed else min(ends, default=len(text))


def sentence(instance: Instance) -> str:
    """Its sentences on one line, as an example is quoted."""
    return " ".join(instance.passage[slice(*sentence_span(instance))].split())


def anchor(instance: Instance) -> Span:
    """What lines are aligned on: the first part, or where the passage lacks it, the start of the second unit."""
    if instance.parts:
        return instance.parts[0]
    at = instance.unit2[0][0] if instance.unit2 else 0
    return at, at


def reframed(instance: Instance, passage: str, shift: int) -> Instance:
    """`instance` in another stretch of the same text, which begins `shift` characters earlier."""

    def moved(spans: Iterable[Span]) -> tuple[Span, ...]:
        return tuple((start + shift, end + shift) for start, end in spans)

    return replace(
        instance,
        passage=passage,
        start=instance.start - shift,
        parts=moved(instance.parts),
        unit1=moved(instance.unit1),
        unit2=moved(instance.unit2),
        tags=tuple((start + shift, end + shift, tag) for start, end, tag in instance.tags),
    )


def surrounded(instance: Instance, before: str, after: str) -> Instance:
    """`instance` with as much of its neighbouring text as belongs to the same document."""
    before, after = before.rpartition("\f")[2].lstrip(), after.partition("\f")[0].rstrip()
    return reframed(instance, before + instance.passage + after, len(before))


def widened(project: Project, instance: Instance, reach: int) -> Instance:
    """`instance` with up to `reach` characters of its corpus on each side, if the project has that corpus."""
    if not instance.corpus:
        return instance
    lead, length = min(reach, instance.start), len(instance.passage)
    text = project.corpora.text(instance.corpus, instance.start - lead, instance.start + length + reach)
    if text[lead : lead + length] != instance.passage:
        return instance
    return surrounded(instance, text[:lead], text[lead + length :])


def source_of(project: Project, instance: Instance) -> str:
    """The names of its corpus and its document."""
    corpus = next((corpus.name for corpus in project.corpora.all() if corpus.id == instance.corpus), "")
    return " / ".join(filter(None, dict.fromkeys((corpus, instance.document))))


def pieces(instance: Instance, start: int = 0, end: int | None = None) -> list[Piece]:
    """A stretch of the passage, cut wherever a part or a unit starts or ends."""
    end = len(instance.passage) if end is None else end
    zones = {Zone.UNIT1: instance.unit1, Zone.UNIT2: instance.unit2, Zone.BETWEEN: (extent(instance),)}
    edges = {edge for spans in (instance.parts, *zones.values()) for span in spans for edge in span}
    return [
        Piece(
            instance.passage[here:there],
            next((zone for zone, spans in zones.items() if _covers(spans, here)), Zone.OUTSIDE),
            _covers(instance.parts, here),
        )
        for here, there in pairwise(sorted({start, end, *(edge for edge in edges if start < edge < end)}))
    ]


def keyword_line(instance: Instance, reach: int) -> KeywordLine:
    start, end = anchor(instance)
    return KeywordLine(
        pieces(instance, max(start - reach, 0), start),
        pieces(instance, start, end),
        pieces(instance, end, min(end + reach, len(instance.passage))),
    )


def _covers(spans: Iterable[Span], at: int) -> bool:
    return any(start <= at < end for start, end in spans)
