"""The lexicon as the table sees it, with what searching and sorting need worked out once."""

from dataclasses import dataclass, field

from dclex_gui.learning.rankings import disagreement
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.distributions import Evidence
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run
from dclex_gui.progress import Progress
from dclex_gui.workflows.search import spellings_of


@dataclass(frozen=True)
class Facts:
    """What is too slow to work out between two keystrokes."""

    spellings: dict[Connective, str] = field(default_factory=dict)
    evidence: dict[Connective, Evidence | None] = field(default_factory=dict)
    disagreeing: frozenset[Connective] = frozenset()


def gather_facts(lexicon: Lexicon, run: Run | None, progress: Progress) -> Facts:
    spellings, evidence, disagreeing = {}, {}, set()
    for entry in lexicon.entries:
        progress("", None)
        connective = entry.connective
        spellings[connective] = spellings_of(connective)
        evidence[connective] = run.evidence(connective) if run else None
        if disagreement(lexicon, entry, run) > 0:
            disagreeing.add(connective)
    return Facts(spellings, evidence, frozenset(disagreeing))
