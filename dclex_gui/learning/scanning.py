"""Running the finder and the fast model over a long text, a block at a time and on every core."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dclex_gui.arrays import Ints
from dclex_gui.corpus.batch import Batch
from dclex_gui.corpus.instances import Span
from dclex_gui.corpus.sample import Sample
from dclex_gui.corpus.units import meets_paper_criteria
from dclex_gui.languages.tokens import tokenize
from dclex_gui.learning.fast import FastModel
from dclex_gui.learning.features import sense_features
from dclex_gui.learning.finder import Finder

BLOCK = 80_000
_MARGIN = 2000
"""Text read on each side of a block, enough for two sentences, so that no result depends on where blocks meet."""
_MOST_THREADS = 8


@dataclass(frozen=True)
class Scanned:
    """What one block holds. Connectives are indices into the finder's entries."""

    sample: Sample
    which: Ints
    rejected: Ints
    characters: int


def scan(
    read: Callable[[int, int], str],
    stretches: Iterable[Span],
    finder: Finder,
    model: FastModel,
    paper_criteria: bool = False,
) -> Iterator[Scanned]:
    """The blocks of each stretch of a text, in order. `read` is called on this thread only."""
    if not finder.matcher.entries:
        return

    def work(text: str, offset: int, own: Span) -> Scanned:
        tokens = tokenize(text, finder.pack)
        found = finder.find(tokens)
        at = offset + tokens.origin[found.batch.parts[:, 0, 0]]
        kept = (own[0] <= at) & (at < own[1])
        if paper_criteria:
            kept &= meets_paper_criteria(found.batch)
        batch = found.batch.take(kept)
        rows = batch.rows()
        rows["start"] += offset
        rows["discourse"] = found.discourse[kept]
        inside = (own[0] <= offset + found.rejected_at) & (offset + found.rejected_at < own[1])
        rejected = found.rejected[inside & (not paper_criteria)]
        return Scanned(scored(batch, rows, model), batch.which, rejected, own[1] - own[0])

    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    pool = ThreadPoolExecutor(threads)
    running: deque[Future[Scanned]] = deque()
    try:
        for start, end in stretches:
            for at in range(start, end, BLOCK):
                low, high = max(at - _MARGIN, start), min(at + BLOCK + _MARGIN, end)
                running.append(pool.submit(work, read(low, high), low, (at, min(at + BLOCK, end))))
                if len(running) > threads:
                    yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def scored(batch: Batch, rows: NDArray[np.void], model: FastModel) -> Sample:
    features, rows["cues"] = sense_features(batch)
    return Sample(rows, model.tree.leaves, model.probabilities(features).astype(np.float16))


def merged(spans: Sequence[Span], gap: int) -> list[Span]:
    """Spans that lie at most `gap` apart, as one, so that a thousand short documents make one block."""
    result: list[Span] = []
    for start, end in spans:
        if result and start - result[-1][1] <= gap:
            start = result.pop()[0]
        result.append((start, end))
    return result
