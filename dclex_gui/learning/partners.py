"""Finding partners in labelled text as in raw text, so that the pairing chart does not show annotation habits."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from dclex_gui.arrays import Ints
from dclex_gui.corpus.batch import Batch, batch_over, batches
from dclex_gui.corpus.instances import Instance, Span
from dclex_gui.learning.finder import THRESHOLD, Finder
from dclex_gui.lexicon.connectives import Connective, Position
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.progress import Progress, quiet


def with_partners(instances: Sequence[Instance], lexicon: Lexicon, progress: Progress = quiet) -> list[Instance]:
    """Each instance with the parts that its annotator left unmarked: 如果 becomes 如果…就 where 就 follows.

    One that names no connective gets the likeliest that links its units, if there is one.
    """
    finder = cache(lambda language: Finder(lexicon, language))
    result = list(instances)
    done = 0
    for indices, batch, starts in batches(instances):
        progress("Finding partners", done / len(instances))
        given = [instances[index] for index in indices]
        given, _ = completed(given, batch, starts, finder(batch.tokens.pack.code))
        for index, instance in zip(indices, given, strict=True):
            result[index] = instance
        done += len(indices)
    return result


def completed(
    instances: Sequence[Instance], batch: Batch, starts: Ints, finder: Finder
) -> tuple[list[Instance], Batch]:
    """`with_partners` for one batch, whose passages begin at `starts`."""
    result = list(instances)
    if not finder.matcher.entries:
        return result, batch
    unnamed = np.array([not instance.connective.key for instance in instances])
    found = finder.find(batch.tokens, THRESHOLD / 4 if unnamed.all() else THRESHOLD)
    parts = batch.tokens.in_text(found.batch.parts)
    owners = np.searchsorted(starts, parts[:, 0, 0], "right") - 1
    useful = np.flatnonzero(unnamed[owners] | (parts[:, 0, 0] != parts[:, -1, 0]))
    merits: dict[int, float] = {}
    for number, owner, row in zip(useful, owners[useful], (parts - starts[owners, None, None])[useful], strict=True):
        spans: tuple[Span, ...] = tuple(dict.fromkeys(map(tuple, row.tolist())))
        instance = instances[owner]
        entry = found.batch.which[number]
        new = _with_parts(instance, finder.matcher.connectives[entry], spans, finder.matcher.couples[entry])
        if new and unnamed[owner]:
            merit = found.discourse[number] + len(spans) + (spans[-1][0] in _starts(instance))
            if merit > merits.get(owner, 0):
                result[owner], merits[owner] = new, merit
        elif new and instance.parts and set(instance.parts) < set(spans):
            result[owner] = replace(new, annotated_as=instance.annotated_as or instance.form)
    return result, batch_over(batch.tokens, result, starts)


def _with_parts(instance: Instance, connective: Connective, spans: tuple[Span, ...], couple: bool) -> Instance | None:
    """None unless the parts fit the units: one in each for a pair, and otherwise all in one."""
    in_first, in_second = (
        sum(any(start <= part < end for start, end in unit) for part, _ in spans)
        for unit in (instance.unit1, instance.unit2)
    )
    if in_first + in_second < len(spans) or couple != bool(in_first and in_second):
        return None
    later = instance.position if instance.position == Position.OPENING else Position.SECOND
    position = Position.PAIR if couple else Position.FIRST if in_first else later
    return replace(instance, connective=connective, parts=spans, position=position)


def _starts(instance: Instance) -> list[int]:
    return [unit[0][0] for unit in (instance.unit1, instance.unit2) if unit]
