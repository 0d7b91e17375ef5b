"""The ranked lists of what needs attention, and each as a table to send on."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from dclex_gui.formats.tables import Table
from dclex_gui.learning import rankings
from dclex_gui.learning.rankings import Finding, Reading
from dclex_gui.lexicon.connectives import notation
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run


class Ranking(StrEnum):
    CONTRADICTED = "Contradicted"
    MOST_AMBIGUOUS = "Most ambiguous"
    LEAST_AMBIGUOUS = "Least ambiguous"
    FLIPS = "Flips with position"


_RANKERS: dict[Ranking, Callable[[Lexicon, Run, int], list[Finding]]] = {
    Ranking.CONTRADICTED: rankings.contradictions,
    Ranking.MOST_AMBIGUOUS: rankings.most_ambiguous,
    Ranking.LEAST_AMBIGUOUS: rankings.least_ambiguous,
    Ranking.FLIPS: rankings.flips,
}


def ranked(ranking: Ranking, lexicon: Lexicon, run: Run, level: int = 1, language: str | None = None) -> list[Finding]:
    findings = _RANKERS[ranking](lexicon, run, level)
    return [finding for finding in findings if language in (None, finding.reading.entry.language)]


def title_of(reading: Reading) -> str:
    return notation(reading.entry.form, reading.position)


def findings_table(name: str, findings: Sequence[Finding], lexicon: Lexicon, run: Run, level: int = 1) -> Table:
    """A row for each construction, so a flip has two."""
    senses = lexicon.hierarchy.level(level)
    header = ["rank", "construction", "language", "gloss", "assigned", "override", "main sense", *senses, "score"]
    header += ["found", "sampled", "labelled", "documents", "thin", "echoes lexicon", "corpus", "model"]
    rows = []
    for rank, finding in enumerate(findings, 1):
        for reading in filter(None, (finding.reading, finding.other)):
            entry, evidence, shares = reading.entry, reading.evidence, dict(reading.ranked)
            override = lexicon.binding_override(entry, reading.position)
            weights = (
                "; ".join(f"{sense} {weight:.0%}" for sense, weight in override.weights.items()) if override else ""
            )
            rows.append(
                [
                    *(rank, title_of(reading), entry.language, entry.gloss, entry.sense, weights, reading.main),
                    *(round(shares.get(sense, 0.0), 4) for sense in senses),
                    *(round(finding.score, 4), evidence.found, evidence.sampled, evidence.labelled, evidence.documents),
                    *("yes" if flag else "no" for flag in (evidence.thin, evidence.echoes_lexicon)),
                    *(run.info.corpus, run.info.settings.model),
                ]
            )
    return Table(name, header, rows)
