"""The lexicon as the table sees it, with what searching and sorting need worked out once."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from dclex_gui.learning.rankings import disagreement
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.distributions import Evidence, shares
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run
from dclex_gui.progress import Progress
from dclex_gui.workflows.search import spellings_of


@dataclass(frozen=True)
class Facts:
    """What is too slow to work out between two keystrokes."""

    spellings: dict[Connective, str] = field(default_factory=dict)
    evidence: dict[Connective, Evidence | None] = field(default_factory=dict)
    leanings: dict[Connective, tuple[int, float]] = field(default_factory=dict)
    disagreeing: frozenset[Connective] = frozenset()
    grounds: dict[Connective, object] = field(default_factory=dict)
    """What each connective's facts were worked out from."""


def gather_facts(lexicon: Lexicon, run: Run | None, earlier: Facts, progress: Progress) -> Facts:
    """Only the entries whose grounds have changed since `earlier` are looked at again."""
    facts, disagreeing = Facts(), set()
    tops, profiles = lexicon.hierarchy.children(), run.profiles if run else {}
    for entry in lexicon.entries:
        progress("", None)
        connective = entry.connective
        facts.spellings[connective] = spellings_of(connective)
        facts.grounds[connective] = (entry, profiles.get(connective), lexicon.overrides_of(entry), tops)
        if facts.grounds[connective] == earlier.grounds.get(connective):
            evidence, leans = earlier.evidence[connective], earlier.leanings[connective]
            disagrees = connective in earlier.disagreeing
        else:
            evidence = run.evidence(connective) if run else None
            leans, disagrees = leaning(evidence, tops), disagreement(lexicon, entry, run) > 0
        facts.evidence[connective], facts.leanings[connective] = evidence, leans
        if disagrees:
            disagreeing.add(connective)
    return replace(facts, disagreeing=frozenset(disagreeing))


def leaning(evidence: Evidence | None, tops: Sequence[str]) -> tuple[int, float]:
    """Orders entries by their main sense, and within it the clearest first."""
    values = shares(evidence.distribution, tops) if evidence else []
    return (values.index(max(values)), -max(values)) if values else (len(tops), 0)
