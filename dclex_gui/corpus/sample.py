"""The instances behind a run, as columns: small enough to keep for a whole corpus."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dclex_gui.arrays import Flags, Ints
from dclex_gui.corpus.instances import Instance, Span
from dclex_gui.lexicon.connectives import MAX_PARTS, Connective, Position

POSITIONS = tuple(Position)
CUES = 10

ROW = np.dtype(
    [
        ("id", "<i8"),
        ("corpus", "<i4"),
        ("start", "<i8"),  # of the passage, in its corpus
        ("length", "<i4"),
        ("parts", "<i4", (MAX_PARTS, 2)),  # spans of the passage; unused ones are empty
        ("units", "<i4", (2, 2)),  # each unit from its start to its end, gaps included
        ("position", "u1"),  # index into POSITIONS
        ("weight", "<f4"),  # how many of the corpus's instances it stands for
        ("discourse", "<f2"),  # the filter's probability that it is a connective
        ("cues", "<u2", (CUES,)),  # hashed context, through which a label informs similar instances
    ]
)


@dataclass(frozen=True)
class Sample:
    """One connective's instances, with what the model made of each before the lexicon and the labels spoke."""

    rows: NDArray[np.void]
    senses: tuple[str, ...]
    context: NDArray[np.float16]
    """A probability for each row and each of `senses`."""

    def __len__(self) -> int:
        return len(self.rows)

    def take(self, chosen: Ints | Flags | slice) -> "Sample":
        return Sample(self.rows[chosen], self.senses, self.context[chosen])


def joined(samples: Sequence[Sample]) -> Sample:
    """Samples over the same senses, as one."""
    rows = np.concatenate([sample.rows.view(f"V{ROW.itemsize}") for sample in samples]).view(ROW)
    return Sample(rows, samples[0].senses, np.concatenate([sample.context for sample in samples]))


def grouped(connectives: Sequence[Connective], which: Ints) -> dict[Connective, Ints]:
    """The rows of each connective, given each row's index into `connectives`."""
    order = np.argsort(which, kind="stable")
    present, starts = np.unique(which[order], return_index=True)
    return {connectives[index]: rows for index, rows in zip(present, np.split(order, starts)[1:], strict=True)}


def numbered(instances: Sequence[Instance]) -> tuple[list[Connective], Ints]:
    """The distinct connectives of `instances`, and each one's index into them."""
    numbers: dict[Connective, int] = {}
    which = [numbers.setdefault(instance.connective, len(numbers)) for instance in instances]
    return list(numbers), np.array(which, np.int64)


def interposed(rows: NDArray[np.void]) -> Flags:
    units = rows["units"]
    return np.asarray((units[:, 1, 0] < units[:, 0, 0]) & (units[:, 0, 0] < units[:, 0, 1]))


def instance_from(row: np.void, connective: Connective, passage: str, document: str = "") -> Instance:
    (start1, end1), (start2, end2) = row["units"].tolist()
    inside = start2 < start1 < end1 <= end2
    return Instance(
        passage=passage,
        connective=connective,
        position=POSITIONS[row["position"]],
        parts=_filled(row["parts"].tolist()),
        unit1=_filled([(start1, end1)]),
        unit2=_filled([(start2, start1), (end1, end2)] if inside else [(start2, end2)]),
        document=document,
        id=int(row["id"]),
        corpus=int(row["corpus"]),
        start=int(row["start"]),
    )


def _filled(spans: Sequence[Sequence[int]]) -> tuple[Span, ...]:
    return tuple((start, end) for start, end in spans if end > start)
