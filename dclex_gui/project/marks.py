"""The stored form of the instances and labels that corpus files bring: compressed MessagePack, by connective."""

from collections.abc import Sequence

import msgspec
import zstandard

from dclex_gui.corpus.instances import Instance, Label, Span, Verdict
from dclex_gui.lexicon.connectives import Position
from dclex_gui.project.records import connective_in

_Spans = tuple[Span, ...]
_Tags = tuple[tuple[int, int, str], ...]
_INSTANCES = msgspec.msgpack.Decoder(list[tuple[str, Position, _Spans, _Spans, _Spans, str, int, int, str, _Tags]])
_LABELS = msgspec.msgpack.Decoder(list[tuple[int, tuple[str, ...], str, Verdict]])


def pack_marks(marks: Sequence[tuple[Instance, int, Sequence[Label]]]) -> tuple[bytes, bytes]:
    """Each mark is an instance, where its document starts in the corpus, and its labels."""
    instances = [
        (i.passage, i.position, i.parts, i.unit1, i.unit2, i.document, i.id, shift + i.start, i.annotated_as, i.tags)
        for i, shift, _ in marks
    ]
    labels = [
        (row, label.senses, label.annotator, label.verdict) for row, mark in enumerate(marks) for label in mark[2]
    ]
    return (
        zstandard.compress(msgspec.msgpack.encode(instances), 1),
        zstandard.compress(msgspec.msgpack.encode(labels), 1),
    )


def unpack_instances(corpus: int, topic: str, data: bytes) -> list[Instance]:
    connective = connective_in(topic)
    return [
        Instance(passage, connective, position, parts, unit1, unit2, document, id_, corpus, start, annotated_as, tags)
        for passage, position, parts, unit1, unit2, document, id_, start, annotated_as, tags in _INSTANCES.decode(
            zstandard.decompress(data)
        )
    ]


def unpack_labels(corpus: int, topic: str, instance_data: bytes, data: bytes) -> list[Label]:
    labels = _LABELS.decode(zstandard.decompress(data))
    instances = unpack_instances(corpus, topic, instance_data) if labels else []
    return [Label(instances[row], senses, annotator, verdict) for row, senses, annotator, verdict in labels]
