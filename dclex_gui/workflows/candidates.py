"""The connectives on offer for a comparison: the most ambiguous, or one's nearest neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass

from dclex_gui.formats.tables import Table
from dclex_gui.learning.rankings import Finding, most_ambiguous_connectives, neighbours, reading_of
from dclex_gui.lexicon.connectives import Connective, Entry
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run
from dclex_gui.workflows.attention import findings_table
from dclex_gui.workflows.search import matching, spellings_of


@dataclass(frozen=True, slots=True)
class Candidate:
    entry: Entry
    finding: Finding | None
    """None where there is no evidence."""


@dataclass(frozen=True, slots=True)
class Candidates:
    lexicon: Lexicon
    run: Run | None
    query: str
    near: Connective | None
    found: Sequence[Candidate]

    def table(self) -> Table | None:
        findings = [one.finding for one in self.found if one.finding and one.finding.score]
        name, level = ("Neighbours", 2) if self.near else ("Most ambiguous", 1)
        return findings_table(name, findings, self.lexicon, self.run, level) if findings and self.run else None


def candidates(lexicon: Lexicon, run: Run | None, query: str = "", near: Connective | None = None) -> Candidates:
    if near:
        found = [Candidate(one.reading.entry, one) for one in (neighbours(lexicon, run, near) if run else ())]
    else:
        ranked = {one.reading.entry.id: one for one in (most_ambiguous_connectives(lexicon, run) if run else ())}
        rest = [_unranked(entry, run) for entry in lexicon.entries if entry.id not in ranked]
        rest.sort(key=lambda one: -one.finding.reading.evidence.found if one.finding else 0)
        found = [Candidate(one.reading.entry, one) for one in ranked.values()] + rest
    if query := query.strip():
        by_id = {one.entry.id: one for one in found}
        spellings = {one.entry.connective: spellings_of(one.entry.connective) for one in found}
        found = [by_id[entry.id] for entry in matching([one.entry for one in found], query, spellings)]
    return Candidates(lexicon, run, query, near, found)


def _unranked(entry: Entry, run: Run | None) -> Candidate:
    evidence = run.evidence(entry.connective) if run else None
    reading = reading_of(entry, None, evidence) if evidence and evidence.distribution else None
    return Candidate(entry, Finding(reading, 0.0, reading.main) if reading else None)
