"""What needs a linguist's attention, most pressing first: Huang et al.'s Tables 4, 5 and 9, and contradictions.

The paper ranks by shares alone and keeps the connectives with 500 instances. Here each list ranks by the cautious
end of a 90% interval instead, so thin evidence sinks without a cut-off.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from dclex_gui.lexicon.connectives import Connective, Entry, Override, Position
from dclex_gui.lexicon.distributions import THIN, Distribution, Evidence, cosine
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run
from dclex_gui.lexicon.senses import at_level, is_under

ECHO = 0.2
"""What evidence counts for when it only echoes the assigned sense."""
WEIGHT_TOLERANCE = 0.25
"""How far a share may surely exceed an override's weight for it before that is a contradiction."""
NOTABLE = 0.1
"""A second sense or a flip of this size is listed even where it is not sure, after those that are."""

_at_level = lru_cache(maxsize=4096)(at_level)


@dataclass(frozen=True, slots=True)
class Reading:
    """A construction's evidence at one level of the hierarchy."""

    entry: Entry
    position: Position | None
    """None for the whole connective."""
    evidence: Evidence
    ranked: tuple[tuple[str, float], ...]
    """Senses with their shares, the largest first."""

    @property
    def main(self) -> str:
        return self.ranked[0][0]

    def share(self, sense: str) -> float:
        return sum(share for path, share in self.ranked if is_under(path, sense))

    def at_least(self, sense: str) -> float:
        return self.evidence.interval(min(self.share(sense), 1.0))[0]


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of a ranked list."""

    reading: Reading
    score: float
    sense: str
    """The sense that put it on the list, whose sentences are the ones to read."""
    other: Reading | None = None
    """For a flip, the position with the other main sense."""
    override: Override | None = None
    """For a contradiction, the override that is contradicted; None if it is the assigned sense."""


def at_depth(distribution: Distribution, level: int) -> dict[str, float]:
    """`distribution` with every sense below `level` counted as its ancestor there."""
    summed: dict[str, float] = defaultdict(float)
    for path, share in distribution.items():
        summed[_at_level(path, level)] += share
    return summed


def reading_of(entry: Entry, position: Position | None, evidence: Evidence, level: int = 1) -> Reading:
    ranked = sorted(at_depth(evidence.distribution, level).items(), key=lambda item: -item[1])
    return Reading(entry, position, evidence, tuple(ranked))


def least_ambiguous(lexicon: Lexicon, run: Run, level: int = 1) -> list[Finding]:
    """Constructions by their largest sense (Table 4)."""
    return _ranked(
        Finding(reading, reading.at_least(reading.main) * _trust(reading.evidence), reading.main)
        for entry in lexicon.entries
        for reading in _readings(entry, run, level)
    )


def most_ambiguous(lexicon: Lexicon, run: Run, level: int = 1) -> list[Finding]:
    """Constructions by their second largest sense (Table 5)."""
    return _by_second_sense(reading for entry in lexicon.entries for reading in _readings(entry, run, level))


def most_ambiguous_connectives(lexicon: Lexicon, run: Run, level: int = 1) -> list[Finding]:
    """The same for whole connectives, with their positions pooled."""
    return _by_second_sense(_overall_readings(lexicon.entries, run, level))


def flips(lexicon: Lexicon, run: Run, level: int = 1) -> list[Finding]:
    """Connectives whose main sense changes with position (Table 9), each with its clearest two positions."""
    clearest = (
        max(map(_flip, combinations(readings, 2)), key=lambda finding: finding.score)
        for entry in lexicon.entries
        if len(readings := _readings(entry, run, level)) > 1
    )
    return _ranked(clearest)


def contradictions(lexicon: Lexicon, run: Run, level: int = 1) -> list[Finding]:
    """Constructions whose evidence goes against the override that binds them, or else the assigned sense."""
    return _ranked(finding for entry in lexicon.entries for finding in _contradictions(lexicon, entry, run, level))


def disagreement(lexicon: Lexicon, entry: Entry, run: Run | None, level: int = 1) -> float:
    """Above 0, and at most 1, when more than thin evidence for one of `entry`'s constructions contradicts it."""
    found = _contradictions(lexicon, entry, run, level) if run else ()
    return max([0.0, *(finding.score for finding in found if not finding.reading.evidence.thin)])


def neighbours(lexicon: Lexicon, run: Run, connective: Connective, level: int = 2) -> list[Finding]:
    """Synonym candidates: the language's other connectives, scored by the cosine of their distributions.

    Those with thin or echoing evidence come after the rest, however close they seem.
    """
    evidence = run.evidence(connective)
    if evidence is None:
        return []
    senses = lexicon.hierarchy.level(level)

    def vector(distribution: Distribution) -> list[float]:
        return [distribution.get(sense, 0.0) for sense in senses]

    own = vector(at_depth(evidence.distribution, level))
    others = [one for one in lexicon.entries if one.language == connective.language and one.key != connective.key]
    found = [
        Finding(reading, cosine(own, vector(dict(reading.ranked))), reading.main)
        for reading in _overall_readings(others, run, level)
    ]
    return sorted(found, key=lambda finding: -finding.score * _trust(finding.reading.evidence))


def _readings(entry: Entry, run: Run, level: int) -> list[Reading]:
    profile = run.profiles.get(entry.connective)
    positions = profile.positions.items() if profile else ()
    return [reading_of(entry, position, evidence, level) for position, evidence in positions if evidence.distribution]


def _overall_readings(entries: Iterable[Entry], run: Run, level: int) -> Iterator[Reading]:
    for entry in entries:
        if (evidence := run.evidence(entry.connective)) and evidence.distribution:
            yield reading_of(entry, None, evidence, level)


def _trust(evidence: Evidence) -> float:
    return (ECHO if evidence.echoes_lexicon else 1.0) * min(evidence.sampled / THIN, 1.0)


def _cautious(sure: float, estimated: float) -> float:
    return max(sure, estimated / 100 if estimated >= NOTABLE else 0.0)


def _ranked(findings: Iterable[Finding]) -> list[Finding]:
    kept = [finding for finding in findings if finding.score > 0]
    return sorted(kept, key=lambda finding: (-finding.score, -finding.reading.evidence.found))


def _by_second_sense(readings: Iterable[Reading]) -> list[Finding]:
    return _ranked(
        Finding(reading, _cautious(reading.at_least(second), share) * _trust(reading.evidence), second)
        for reading in readings
        for second, share in reading.ranked[1:2]
    )


def _flip(pair: tuple[Reading, Reading]) -> Finding:
    """Scored by how much of its share each position's main sense surely loses in the other position."""
    one, other = sorted(pair, key=lambda reading: -reading.evidence.found)
    ways = ((one, other), (other, one))
    sure = min(here.at_least(here.main) - there.share(here.main) for here, there in ways)
    loss = _cautious(sure, min(here.share(here.main) - there.share(here.main) for here, there in ways))
    score = loss * min(_trust(one.evidence), _trust(other.evidence)) if one.main != other.main else 0.0
    return Finding(one, score, one.main, other)


def _contradictions(lexicon: Lexicon, entry: Entry, run: Run, level: int) -> Iterator[Finding]:
    readings = _readings(entry, run, level)
    found = sum(reading.evidence.found for reading in readings)
    for reading in readings:
        override = lexicon.binding_override(entry, reading.position)
        claim = override.weights if override else {entry.sense: 1.0} if entry.sense else {}
        # An echo of the assigned sense is no witness against the linguist who overrode it.
        if not claim or reading.evidence.echoes_lexicon:
            continue
        score = _margin(reading, at_depth(claim, level)) * _trust(reading.evidence)
        if not override and any(is_under(sense, reading.main) for sense in entry.further_senses):
            score /= 2
        # Of two equal contradictions, the one in the connective's usual position matters more.
        score *= 0.5 + 0.5 * reading.evidence.found / max(found, 1)
        yield Finding(reading, score, reading.main, override=override)


def _margin(reading: Reading, claim: Distribution) -> float:
    """By how much the main sense surely beats the claimed ones, or exceeds the weight that it was given."""
    if weight := sum(weight for sense, weight in claim.items() if is_under(reading.main, sense)):
        return reading.at_least(reading.main) - weight - WEIGHT_TOLERANCE
    return reading.at_least(reading.main) - max(map(reading.share, claim))
