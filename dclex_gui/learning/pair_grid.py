"""The lexicon's pairs as a grid of first parts against second parts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dclex_gui.learning.rankings import Reading, reading_of
from dclex_gui.lexicon.connectives import GAP, Connective, Entry
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run


@dataclass(frozen=True, slots=True)
class Cell:
    entry: Entry
    reading: Reading | None
    """None for a pair that the run never found."""


@dataclass(frozen=True, slots=True)
class PairGrid:
    firsts: Sequence[str]
    seconds: Sequence[str]
    cells: Mapping[tuple[int, int], Cell]
    """By row and column. A place with no cell has no entry."""


def pair_grid(
    lexicon: Lexicon, run: Run | None, language: str, wanted: Sequence[Connective] = (), size: int = 14
) -> PairGrid:
    """The commonest parts, led by those of the `wanted` connectives and their partners."""
    cells: dict[tuple[str, str], Cell] = {}
    spellings: dict[str, str] = {}
    for entry in lexicon.entries:
        if entry.language == language and entry.is_pair:
            evidence = run.evidence(entry.connective) if run else None
            cells[_halves(entry.key)] = Cell(entry, reading_of(entry, None, evidence) if evidence else None)
            spellings = dict(zip(_halves(entry.key), _halves(entry.form), strict=True)) | spellings
    own = {half for connective in wanted for half in (connective.key, *_halves(connective.key))}

    def axis(side: int) -> list[str]:
        counts: Counter[str] = Counter()
        partnered: Counter[str] = Counter()
        for pair, cell in cells.items():
            found = cell.reading.evidence.found if cell.reading else 0
            counts[pair[side]] += found
            partnered[pair[side]] += found * (pair[1 - side] in own)
        return sorted(counts, key=lambda part: (part not in own, -partnered[part], -counts[part]))[:size]

    firsts, seconds = axis(0), axis(1)
    firsts = [first for first in firsts if any((first, second) in cells for second in seconds)]
    seconds = [second for second in seconds if any((first, second) in cells for first in firsts)]
    placed = {
        (row, column): cells[first, second]
        for row, first in enumerate(firsts)
        for column, second in enumerate(seconds)
        if (first, second) in cells
    }
    return PairGrid([spellings[part] for part in firsts], [spellings[part] for part in seconds], placed)


def _halves(form: str) -> tuple[str, str]:
    first, _, second = form.rpartition(GAP)
    return first, second
