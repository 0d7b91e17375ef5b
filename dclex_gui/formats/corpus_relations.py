"""Relations that a treebank marks by offsets, as instances with their sentences."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

from dclex_gui.corpus.instances import Document, Instance, Label, Span
from dclex_gui.formats.corpus_reading import Reading, relation_ids
from dclex_gui.languages import connective_of
from dclex_gui.languages.pack import Pack
from dclex_gui.languages.tokens import tokenize
from dclex_gui.lexicon.connectives import GAP, MAX_PARTS, Position

MOST_SPANS = 200
LONGEST_PASSAGE = 20_000
"""Characters in the two units of a relation, and what lies between them."""


@dataclass(frozen=True, slots=True)
class Relation:
    """An explicit relation. Spans count code points of the document."""

    parts: Sequence[Span]
    arg1: Sequence[Span]
    arg2: Sequence[Span]
    senses: Sequence[str]
    place: str


@dataclass(frozen=True)
class MarkedText:
    name: str
    text: str
    relations: Sequence[Relation]
    sentences: Sequence[int] | None = None
    """Where each sentence starts, if the file says."""
    tags: Sequence[tuple[int, int, str]] = ()


def marked_document(marked: MarkedText, annotator: str, reading: Reading) -> Document:
    pack = reading.pack(marked.text)
    bounds = [0, *(marked.sentences or _sentence_starts(marked.text, pack)), len(marked.text)]
    # Some files give a second sense as a second line, with the same offsets.
    senses: dict[Instance, list[str]] = {}
    places: dict[Instance, str] = {}
    for relation in marked.relations:
        reading.progress(f"Reading {marked.name}", None)
        instance = _instance(relation, marked, bounds, pack)
        if isinstance(instance, str):
            reading.left_out.append(f"{relation.place}: {instance}.")
        else:
            senses.setdefault(instance, []).extend(relation.senses)
            places.setdefault(instance, relation.place)
    found = list(senses)
    ids = relation_ids(
        [instance.passage for instance in found],
        [instance.parts[0][0] for instance in found],
        [annotator] * len(found),
        lambda at: f"{found[at].start} {found[at].parts} {found[at].unit1} {found[at].unit2}",
    )
    instances, labels = [], []
    for bare, id_ in zip(found, ids, strict=True):
        instances.append(instance := replace(bare, id=id_))
        if judgement := reading.judgement(senses[bare], places[bare]):
            labels.append(Label(instance, judgement[0], reading.annotator or annotator, judgement[1]))
    return Document(marked.name, marked.text, instances, labels)


def _sentence_starts(text: str, pack: Pack) -> list[int]:
    tokens = tokenize(text, pack)
    starts: list[int] = tokens.origin[tokens.starts[tokens.sentences.starts]].tolist()
    return starts


def _instance(relation: Relation, marked: MarkedText, bounds: Sequence[int], pack: Pack) -> Instance | str:
    """The instance, or why there is none."""
    text = marked.text
    spans = [*relation.parts, *relation.arg1, *relation.arg2]
    if any(not 0 <= start <= end <= len(text) for start, end in spans):
        return f"its offsets lie outside the text, which has {len(text):,} characters"
    if len(spans) > MOST_SPANS:
        return f"the relation has more than {MOST_SPANS} spans"
    if not (relation.arg1 and relation.arg2):
        return "the relation lacks an argument"
    start = bounds[bisect_right(bounds, min(spans)[0], hi=len(bounds) - 1) - 1]
    end = bounds[bisect_left(bounds, max(end for _, end in spans))]
    if end - start > LONGEST_PASSAGE:
        return f"the relation stretches over more than {LONGEST_PASSAGE:,} characters"
    parts = _joined(text, [word for span in relation.parts if (word := _words(text, span))])
    if not parts or len(parts) > MAX_PARTS:
        return f"the connective has more than {MAX_PARTS} parts" if parts else "the connective has no word in it"
    args = (relation.arg2, relation.arg1)
    # A tie goes to Arg2, which by the PDTB's convention is the one that the connective belongs to.
    hosts = [
        int(
            _separation(text, part, relation.arg1, pack, may_close=not pack.spaced)
            < _separation(text, part, relation.arg2, pack, may_close=True)
        )
        for part in parts
    ]
    units = [
        _joined(text, [*args[arg], *(part for part, host in zip(parts, hosts, strict=True) if host == arg)], pack)
        for arg in (0, 1)
    ]
    first = min((0, 1), key=lambda arg: units[arg][-1][1])
    unit1, unit2 = units[first], units[1 - first]
    if len(set(hosts)) > 1:
        position = Position.PAIR
    elif hosts[0] == first:
        position = Position.FIRST
    else:
        sentence = bounds[bisect_right(bounds, parts[0][0]) - 1]
        earlier = (_words(text, unit1[-1]) or unit1[-1])[1] <= sentence
        opens = earlier and not any(char in pack.clause_marks for char in text[sentence : parts[0][0]])
        position = Position.OPENING if opens else Position.SECOND

    def shifted(spans: Sequence[Span]) -> tuple[Span, ...]:
        return tuple((left - start, right - start) for left, right in spans)

    passage = text[start : max(start + len(text[start:end].rstrip()), unit2[-1][1])]
    tags = marked.tags[bisect_left(marked.tags, (start,)) : bisect_left(marked.tags, (end,))]
    return Instance(
        passage,
        connective_of(GAP.join(text[left:right] for left, right in parts), pack.code),
        position,
        shifted(parts),
        shifted(unit1),
        shifted(unit2),
        marked.name,
        start=start,
        tags=tuple((left - start, right - start, tag) for left, right, tag in tags),
    )


def _words(text: str, span: Span) -> Span | None:
    """`span` without the spaces and marks at its ends, except the apostrophe of *'cause*."""
    start, end = span
    while start < end and not text[start].isalnum():
        start += 1
    while start < end and not text[end - 1].isalnum():
        end -= 1
    elided = start > span[0] and text[start - 1] in "'‘’" and text[start : start + 1].isascii()
    return (start - elided, end) if start < end else None


def _joined(text: str, spans: Sequence[Span], pack: Pack | None = None) -> list[Span]:
    """In order, and as one where only spaces lie between them, or with a `pack` its clause marks too."""
    joined: list[Span] = []
    between = " \t\n\u3000" + (pack.clause_marks if pack else "")
    for start, end in sorted(spans):
        if joined and not text[joined[-1][1] : start].strip(between):
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def _separation(text: str, part: Span, arg: Sequence[Span], pack: Pack, *, may_close: bool) -> tuple[int, int]:
    """How far a part stands from an argument: the sentence ends between them, then how loosely it would attach.

    A connective opens the clause that follows it, unless it touches the end of one that it `may_close`, as 的時候 does.
    """

    def between(span: Span) -> tuple[int, int]:
        start, end = _words(text, span) or span
        if start < part[1] and part[0] < end:
            return -1, 0
        gap = text[end : part[0]] + text[part[1] : start]
        ends = sum(char in pack.sentence_marks for char in gap)
        touches = not any(char.isalnum() or char in pack.clause_marks for char in gap)
        if part[1] <= start:
            return ends, 0 if touches else 1
        return ends, 0 if touches and may_close else 2

    return min(map(between, arg))
