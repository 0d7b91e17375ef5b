"""How the rankings and their findings are worded."""

from PySide6.QtCore import QCoreApplication

from dclex_gui.learning.rankings import Finding, Reading
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.senses import Hierarchy, at_level
from dclex_gui.ui.names import evidence_counts, sense_abbreviation, weights_name
from dclex_gui.ui.widgets.bar_groups import BarGroup
from dclex_gui.ui.widgets.mini_bars import MiniBars
from dclex_gui.ui.widgets.ranked_table import Line
from dclex_gui.workflows.attention import Ranking, title_of


def ranking_name(ranking: Ranking) -> str:
    return {
        Ranking.CONTRADICTED: QCoreApplication.translate("Attention", "Contradicted by the evidence"),
        Ranking.MOST_AMBIGUOUS: QCoreApplication.translate("Attention", "Most ambiguous"),
        Ranking.LEAST_AMBIGUOUS: QCoreApplication.translate("Attention", "Least ambiguous"),
        Ranking.FLIPS: QCoreApplication.translate("Attention", "Main sense flips with position"),
    }[ranking]


def explanation(ranking: Ranking) -> str:
    return {
        Ranking.CONTRADICTED: QCoreApplication.translate(
            "Attention", "The corpus favours another sense than the assigned one or your override (◆)."
        ),
        Ranking.MOST_AMBIGUOUS: QCoreApplication.translate(
            "Attention", "By the share that the second sense surely has. Thin evidence ranks lower."
        ),
        Ranking.LEAST_AMBIGUOUS: QCoreApplication.translate(
            "Attention", "By the share that the main sense surely has. Thin evidence ranks lower."
        ),
        Ranking.FLIPS: QCoreApplication.translate(
            "Attention", "The main sense in one position is not the main sense in another."
        ),
    }[ranking]


def nothing_found(ranking: Ranking) -> str:
    if ranking == Ranking.CONTRADICTED:
        return QCoreApplication.translate(
            "Attention", "No entry or override is clearly contradicted. Try the finer senses, or the most ambiguous."
        )
    if ranking == Ranking.FLIPS:
        return QCoreApplication.translate(
            "Attention", "No main sense flips in this run. Try the finer senses, or label each position in Review."
        )
    return QCoreApplication.translate(
        "Attention", "The evidence is too thin to put anything here. Add a corpus, or label some sentences in Review."
    )


def header_of(ranking: Ranking) -> list[str]:
    construction = QCoreApplication.translate("Attention", "Construction")
    learned = QCoreApplication.translate("Attention", "Learned")
    if ranking == Ranking.FLIPS:
        return [
            QCoreApplication.translate("Attention", "Here"),
            learned,
            QCoreApplication.translate("Attention", "There"),
            learned,
        ]
    if ranking == Ranking.CONTRADICTED:
        return [construction, QCoreApplication.translate("Attention", "Lexicon"), learned, "n"]
    return [construction, QCoreApplication.translate("Attention", "Share"), learned, "n"]


def finding_line(ranking: Ranking, finding: Finding, lexicon: Lexicon, level: int) -> Line:
    hierarchy, reading = lexicon.hierarchy, finding.reading
    title, bars, tooltip = title_of(reading), bars_of(hierarchy, reading, level), described(hierarchy, reading)
    if other := finding.other:
        cells = [title, bars, title_of(other), bars_of(hierarchy, other, level)]
        return Line(finding, cells, tooltip + described(hierarchy, other))
    if ranking != Ranking.CONTRADICTED:
        said = f"{sense_abbreviation(hierarchy, finding.sense)} {reading.share(finding.sense):.0%}"
    elif finding.override:
        said = "◆ " + "+".join(sense_abbreviation(hierarchy, sense) for sense in finding.override.weights)
        tooltip += [f"◆ {weights_name(hierarchy, finding.override.weights)}", finding.override.note]
    else:
        said = sense_abbreviation(hierarchy, at_level(reading.entry.sense or "", level))
    return Line(finding, [title, said, bars, reading.evidence.found], tooltip)


def bars_of(hierarchy: Hierarchy, reading: Reading, level: int = 1) -> MiniBars:
    evidence = reading.evidence
    return MiniBars(hierarchy, evidence.distribution, evidence.weak, hierarchy.level(level))


def described(hierarchy: Hierarchy, reading: Reading) -> list[str]:
    """A reading in words, with what it rests on."""
    largest = {sense: share for sense, share in reading.ranked[:4] if share >= 0.005}
    caveat = BarGroup("", reading.evidence).caveat
    heading = f"{title_of(reading)} {reading.entry.gloss}"
    return [heading, weights_name(hierarchy, largest), evidence_counts(reading.evidence), caveat]
