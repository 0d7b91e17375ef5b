"""Many instances as columns over one tokenized text, which is how models read them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from dclex_gui.arrays import Flags, Ints, SpanHasher, code_points
from dclex_gui.corpus.instances import Instance, Span, passage_ids
from dclex_gui.corpus.sample import POSITIONS, ROW, numbered
from dclex_gui.languages import pack_for
from dclex_gui.languages.tokens import PASSAGE_BREAK, Tokens, tokenize
from dclex_gui.lexicon.connectives import MAX_PARTS, Connective

_CHARACTERS_PER_BATCH = 60_000


@dataclass(frozen=True)
class Batch:
    tokens: Tokens
    connectives: Sequence[Connective]
    which: Ints
    """Each instance's index into `connectives`."""
    parts: Ints
    """Spans of the folded text: instance, part, start or end. The last part is repeated to fill the row."""
    units: Ints
    """Token ranges: instance, unit, start or end."""
    position: Ints
    """Indices into `POSITIONS`."""

    def __len__(self) -> int:
        return len(self.which)

    def take(self, chosen: Ints | Flags) -> "Batch":
        return replace(
            self,
            which=self.which[chosen],
            parts=self.parts[chosen],
            units=self.units[chosen],
            position=self.position[chosen],
        )

    @cached_property
    def first(self) -> Ints:
        """The token range of the first part."""
        return self.tokens.covering(self.parts[:, 0])

    @cached_property
    def last(self) -> Ints:
        return self.tokens.covering(self.parts[:, -1])

    def spans(self, instance: int) -> tuple[Span, ...]:
        """One instance's parts, as spans of the original text."""
        return tuple(dict.fromkeys(map(tuple, self.tokens.in_text(self.parts[instance]).tolist())))

    def rows(self) -> NDArray[np.void]:
        """Found instances as `ROW`s. A passage is the first part's sentence and its neighbours, in any lexicon."""
        tokens, sentences = self.tokens, self.tokens.sentences
        head = self.first[:, 0]
        neighbours = np.clip(sentences.of[head][:, None] + np.array([-1, 1]), 0, len(sentences.starts) - 1)
        related = tokens.passages.of[sentences.starts[neighbours]] == tokens.passages.of[head][:, None]
        neighbours = np.where(related, neighbours, sentences.of[head][:, None])
        ranges = np.stack([sentences.starts[neighbours[:, 0]], sentences.ends[neighbours[:, 1]]], -1)
        passages = tokens.in_text(tokens.extent(tokens.trimmed(ranges)))
        start = passages[:, 0]
        parts = tokens.in_text(self.parts) - start[:, None, None]
        parts[:, 1:][parts[:, 1:, 0] == parts[:, :-1, 0]] = 0
        rows = np.zeros(len(self), ROW)
        rows["id"] = passage_ids(SpanHasher(code_points(tokens.text))(start, passages[:, 1]), parts[:, 0, 0])
        rows["start"] = start
        rows["length"] = passages[:, 1] - start
        rows["parts"] = parts
        units = tokens.in_text(tokens.extent(tokens.trimmed(self.units))) - start[:, None, None]
        rows["units"] = np.clip(units, 0, rows["length"][:, None, None])
        rows["position"] = self.position
        return rows


def rows_of(instances: Sequence[Instance]) -> NDArray[np.void]:
    """Given instances as `ROW`s."""
    rows = np.zeros(len(instances), ROW)
    if instances:
        rows["id"] = [instance.id for instance in instances]
        rows["corpus"] = [instance.corpus for instance in instances]
        rows["start"] = [instance.start for instance in instances]
        rows["length"] = [len(instance.passage) for instance in instances]
        rows["parts"] = [(*instance.parts, *[(0, 0)] * MAX_PARTS)[:MAX_PARTS] for instance in instances]
        rows["units"] = [(hull(instance.unit1), hull(instance.unit2)) for instance in instances]
        rows["position"] = [POSITIONS.index(instance.position) for instance in instances]
        rows["discourse"] = 1
    return rows


def batches(instances: Sequence[Instance]) -> Iterator[tuple[list[int], Batch, Ints]]:
    """Given instances in batches of one language: their indices, the batch, and where each passage starts in it."""
    waiting: dict[str, list[int]] = {}
    sizes: dict[str, int] = {}
    for index, instance in enumerate(instances):
        language = instance.connective.language
        waiting.setdefault(language, []).append(index)
        sizes[language] = sizes.get(language, 0) + len(instance.passage)
        if sizes[language] >= _CHARACTERS_PER_BATCH:
            indices, sizes[language] = waiting.pop(language), 0
            yield indices, *_batch([instances[index] for index in indices])
    for indices in waiting.values():
        yield indices, *_batch([instances[index] for index in indices])


def _batch(instances: Sequence[Instance]) -> tuple[Batch, Ints]:
    tokens, starts = tokenize_passages(instances)
    return batch_over(tokens, instances, starts), starts


def tokenize_passages(instances: Sequence[Instance]) -> tuple[Tokens, Ints]:
    """The passages of instances of one language as one text, and where each starts in it."""
    pack = pack_for(instances[0].connective.language)
    tokens = tokenize(PASSAGE_BREAK.join(instance.passage for instance in instances), pack)
    lengths = np.array([len(instance.passage) + len(PASSAGE_BREAK) for instance in instances])
    return tokens, lengths.cumsum() - lengths


def batch_over(tokens: Tokens, instances: Sequence[Instance], starts: Ints) -> Batch:
    """Given instances whose passages begin at `starts` in a text that is tokenized already."""
    rows = rows_of(instances)
    parts = rows["parts"].astype(np.int64)
    # A connective that its units lack is read as if it stood at the start of the second.
    absent = parts[:, 0, 1] == 0
    parts[absent, 0] = rows["units"][absent, 1, :1]
    for part in range(1, MAX_PARTS):
        unused = parts[:, part, 1] == 0
        parts[unused, part] = parts[unused, part - 1]
    connectives, which = numbered(instances)
    return Batch(
        tokens=tokens,
        connectives=connectives,
        which=which,
        parts=tokens.in_folded(parts + starts[:, None, None]),
        units=tokens.covering(tokens.in_folded(rows["units"] + starts[:, None, None])),
        position=rows["position"].astype(np.int64),
    )


def hull(spans: Sequence[Span]) -> Span:
    """A unit from its start to its end, gaps included."""
    return (spans[0][0], spans[-1][1]) if spans else (0, 0)
