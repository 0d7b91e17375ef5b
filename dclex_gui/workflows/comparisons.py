"""Connectives side by side, and comparisons saved in the project."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

import msgspec

from dclex_gui.corpus.instances import Instance
from dclex_gui.formats.tables import Table
from dclex_gui.learning.pair_grid import PairGrid
from dclex_gui.lexicon.connectives import Connective, Override, Position
from dclex_gui.lexicon.distributions import Evidence, shares
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run, RunInfo
from dclex_gui.progress import Progress
from dclex_gui.project.project import Project
from dclex_gui.project.records import Setting
from dclex_gui.workflows.estimate import refresh
from dclex_gui.workflows.sentences import sentences

MOST_CONNECTIVES = 8
MOST_PAIRINGS = 12
_MOST_SENTENCES = 500
_PREFIX = "comparison/"


class Mode(StrEnum):
    OVERALL = "overall"
    POSITION = "position"
    PAIRING = "pairing"
    RUNS = "runs"


@dataclass(frozen=True, slots=True)
class Comparison:
    connectives: tuple[Connective, ...] = ()
    mode: Mode = Mode.OVERALL


@dataclass(frozen=True, slots=True)
class Column:
    """One distribution in a comparison."""

    connective: Connective
    evidence: Evidence | None
    assigned: str | None
    override: Override | None
    position: Position | None = None
    run: RunInfo | None = None
    """Given when runs are compared."""
    as_estimated: bool | None = None
    """Where labels and edits have changed a run since: True for its figures then, False for those now."""


def columns(project: Project, run: Run | None, comparison: Comparison, progress: Progress) -> list[Column]:
    """What `comparison` sets side by side. A connective without evidence keeps its place, with none."""
    lexicon = project.lexicon()
    if comparison.mode == Mode.RUNS:
        return _across_runs(project, run, comparison, progress)
    found: dict[tuple[Connective, Position | None], Column] = {}
    for connective in comparison.connectives:
        for one, position in _constructions(lexicon, run, connective, comparison):
            evidence = run.evidence(one, position) if run else None
            found.setdefault((one, position), Column(one, evidence, *_decisions(lexicon, one, position), position))
    return list(found.values())


def saved_comparisons(project: Project) -> dict[str, Comparison]:
    return {one.id.removeprefix(_PREFIX): msgspec.convert(one.value, Comparison) for one in project.settings(_PREFIX)}


def comparison_record(name: str, comparison: Comparison) -> Setting:
    """What to put in an edit to save `comparison`, or to remove in one to delete it."""
    return Setting(_PREFIX + name, msgspec.to_builtins(comparison))


def _constructions(
    lexicon: Lexicon, run: Run | None, connective: Connective, comparison: Comparison
) -> Iterator[tuple[Connective, Position | None]]:
    profile = run.profiles.get(connective) if run else None
    if comparison.mode == Mode.POSITION and profile and profile.positions:
        yield from ((connective, position) for position in Position if position in profile.positions)
        return
    yield connective, None
    entry = lexicon.by_connective.get(connective)
    if comparison.mode == Mode.PAIRING and run and entry:
        counts = {
            pair.connective: evidence.found
            for pair in lexicon.pairings(entry)
            if (evidence := run.evidence(pair.connective))
        }
        room = max(MOST_PAIRINGS // len(comparison.connectives), 3)
        yield from ((pair, None) for pair in sorted(counts, key=lambda pair: -counts[pair])[:room])


def _decisions(
    lexicon: Lexicon, connective: Connective, position: Position | None = None
) -> tuple[str | None, Override | None]:
    entry = lexicon.by_connective.get(connective)
    return (entry.sense, lexicon.binding_override(entry, position)) if entry else (None, None)


def _across_runs(project: Project, shown: Run | None, comparison: Comparison, progress: Progress) -> list[Column]:
    lexicon = project.lexicon()
    infos = project.runs.all()[::-1]
    found: dict[Connective, list[Column]] = {connective: [] for connective in comparison.connectives}
    for number, info in enumerate(infos):
        progress("Reading the runs", number / len(infos))
        then = project.runs.load(info, lexicon.hierarchy, as_estimated=True)
        # The run on show is kept up to date by whoever shows it.
        on_show = shown if shown and shown.info.id == info.id else None
        now = on_show or refresh(project, project.runs.load(info, lexicon.hierarchy), progress)
        for connective, own in found.items():
            before, after = then.evidence(connective), now.evidence(connective)
            states = [(before, True), (after, False)] if _changed(before, after) else [(after, None)]
            decisions = _decisions(lexicon, connective)
            own += [Column(connective, evidence, *decisions, None, info, state) for evidence, state in states]
    return [column for own in found.values() for column in own]


def _changed(before: Evidence | None, after: Evidence | None) -> bool:
    if before is None or after is None:
        return before is not after
    senses = {*before.distribution, *after.distribution}
    moved = any(abs(before.distribution.get(one, 0) - after.distribution.get(one, 0)) > 0.005 for one in senses)
    return moved or (before.found, before.labelled) != (after.found, after.labelled)


def sentences_behind(
    project: Project, info: RunInfo, connective: Connective, sense: str | None, progress: Progress
) -> tuple[list[Instance], bool]:
    """The first sentences behind a bar of a run that is not on show, and whether they are model-written stand-ins."""
    found = sentences(project, project.runs.load(info, project.lexicon().hierarchy), [connective], progress)
    found = found.behind(sense) if sense else found
    return [found.instance(row) for row in range(min(len(found), _MOST_SENTENCES))], found.model_written


def columns_table(found: Sequence[Column], lexicon: Lexicon, run: Run | None) -> Table:
    senses = list(dict.fromkeys(lexicon.hierarchy.level(1) + lexicon.hierarchy.level(2)))
    header = ["connective", "position", "assigned", "corpus", "model", "figures"]
    header += ["found", "sampled", "labelled", "documents", *senses]
    rows = []
    for column in found:
        info, one = column.run or (run.info if run else None), column.evidence
        row: list[object] = [lexicon.form(column.connective), str(column.position or "any"), column.assigned]
        if info and one:
            row += [info.corpus, info.settings.model, "as estimated" if column.as_estimated else "now"]
            row += [one.found, one.sampled, one.labelled, one.documents]
            row += [round(share, 4) for share in shares(one.distribution, senses)]
        rows.append(row + [None] * (len(header) - len(row)))
    return Table("Comparison", header, rows)


def grid_table(grid: PairGrid) -> Table:
    """Instances found, with an empty cell where the lexicon has no such pair."""
    found = {place: cell.reading.evidence.found if cell.reading else 0 for place, cell in grid.cells.items()}
    rows = [
        [first, *(found.get((row, column)) for column in range(len(grid.seconds)))]
        for row, first in enumerate(grid.firsts)
    ]
    return Table("Pairs", ["first part", *grid.seconds], rows)
