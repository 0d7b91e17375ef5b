"""Pairs of known parts that are frequent in the corpora and have no entry."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from dclex_gui.corpus.instances import Instance
from dclex_gui.corpus.sample import POSITIONS
from dclex_gui.formats.tables import Table
from dclex_gui.languages import new_entry
from dclex_gui.learning.cooccurrence import neighbouring, surprise
from dclex_gui.lexicon.connectives import GAP, Connective, Direction, Entry, Position
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.progress import Progress
from dclex_gui.project.corpora import Corpus
from dclex_gui.project.project import Project
from dclex_gui.workflows.scoring import Scorer

MOST_PAIRS = 200
MOST_EXAMPLES = 30
_REPEATED = 0.2
"""Speakers repeat words whether or not they form a pair, so a part that follows itself ranks lower."""

_Parts = tuple[Connective, Connective]


@dataclass(frozen=True, slots=True)
class MissingPair:
    first: Entry
    second: Entry
    sense: str | None
    """A suggestion, from the senses of its parts and of their other pairs."""
    found: int
    expected: float
    documents: int
    examples: Sequence[Instance]

    @property
    def form(self) -> str:
        return self.first.form + GAP + self.second.form

    @property
    def connective(self) -> Connective:
        return _joined((self.first.connective, self.second.connective))

    def entry(self, sense: str | None) -> Entry:
        classes = [self.first.word_class_at(Position.FIRST), self.second.word_class_at(Position.SECOND)]
        word_class = " + ".join(classes) if all(classes) else ""
        return new_entry(self.form, self.first.language, sense=sense, direction=Direction.COUPLE, word_class=word_class)


@dataclass
class _Tally:
    """One language's counts."""

    anywhere: Counter[Connective] = field(default_factory=Counter)
    second: Counter[Connective] = field(default_factory=Counter)
    together: Counter[_Parts] = field(default_factory=Counter)
    documents: dict[_Parts, set[tuple[int, int]]] = field(default_factory=lambda: defaultdict(set))
    examples: dict[_Parts, list[NDArray[np.void]]] = field(default_factory=lambda: defaultdict(list))
    characters: int = 0
    instances: int = 0
    unit_characters: int = 0

    def expected(self, parts: _Parts) -> float:
        """If each part fell into the corpus's units at random."""
        units = self.characters * 2 * self.instances / max(self.unit_characters, 1)
        return self.anywhere[parts[0]] * self.second[parts[1]] / max(units, 1)


def missing_pairs(project: Project, progress: Progress) -> list[MissingPair]:
    """The most surprising first. It reads all raw text, since two samples seldom hold both halves of one sentence."""
    scorer, corpora = Scorer(project, "fast", progress), project.corpora.all()
    lexicon, tallies = scorer.lexicon, defaultdict[str, _Tally](_Tally)
    for corpus in corpora:
        _count(scorer, corpus, tallies[corpus.language], progress)
    scored = [
        (score * _REPEATED if parts[0] == parts[1] else score, parts)
        for tally in tallies.values()
        for parts, found in tally.together.items()
        if (score := surprise(found, tally.expected(parts))) and _joined(parts) not in lexicon.by_connective
    ]
    pairs = []
    for _, parts in sorted(scored, reverse=True)[:MOST_PAIRS]:
        progress("Reading the sentences", None)
        tally, (first, second) = tallies[parts[0].language], (lexicon.by_connective[part] for part in parts)
        examples = [_example(project, rows, _joined(parts)) for rows in tally.examples[parts]]
        counts = tally.together[parts], tally.expected(parts), len(tally.documents[parts])
        pairs.append(MissingPair(first, second, suggested_sense(lexicon, first, second), *counts, examples))
    return pairs


def suggested_sense(lexicon: Lexicon, first: Entry, second: Entry) -> str | None:
    """A vote of the two parts and the pairs that have either in the same place. The first part counts double."""
    votes: Counter[str] = Counter()
    for part, place, weight in ((first, 0, 200), (second, -1, 100)):
        pairs = [one for one in lexicon.pairings(part) if one.is_pair and one.connective.parts[place] == part.key]
        senses = [one.sense for one in (part, *pairs) if one.sense]
        votes.update({sense: weight * count // len(senses) for sense, count in Counter(senses).items()})
    return next((sense for sense, _ in votes.most_common(1)), None)


def missing_pairs_table(pairs: Sequence[MissingPair]) -> Table:
    """With a lexicon table's first columns, so that a checked copy can be imported."""
    header = ["connective", "sense", "language", "found", "expected by chance", "documents", "example"]
    rows = [
        [
            one.form,
            one.sense,
            one.first.language,
            one.found,
            round(one.expected, 2),
            one.documents,
            one.examples[0].passage,
        ]
        for one in pairs
    ]
    return Table("Missing pairs", header, rows)


def _joined(parts: _Parts) -> Connective:
    return Connective(parts[0].language, parts[0].key + GAP + parts[1].key)


def _count(scorer: Scorer, corpus: Corpus, tally: _Tally, progress: Progress) -> None:
    documents = scorer.project.corpora.documents(corpus.id)
    connectives = scorer.finder(corpus.language).matcher.connectives
    single = np.array([GAP not in connective.key for connective in connectives], bool)
    for block in scorer.scan(corpus, progress):
        rows, which = block.sample.rows[single[block.which]], block.which[single[block.which]]
        tally.characters += block.characters
        tally.instances += len(rows)
        tally.unit_characters += int(np.diff(rows["units"]).sum())
        tally.anywhere.update(map(connectives.__getitem__, which.tolist()))
        seconds = which[rows["position"] == POSITIONS.index(Position.SECOND)]
        tally.second.update(map(connectives.__getitem__, seconds.tolist()))
        links = neighbouring(rows)
        places = documents.at(rows["start"][links[:, 0]])
        for link, (one, other), document in zip(links, which[links].tolist(), places.tolist(), strict=True):
            parts = connectives[one], connectives[other]
            tally.together[parts] += 1
            tally.documents[parts].add((corpus.id, document))
            if len(tally.examples[parts]) < MOST_EXAMPLES:
                tally.examples[parts].append(rows[link])


def _example(project: Project, rows: NDArray[np.void], connective: Connective) -> Instance:
    """Two instances as one of the pair. It has no corpus, so that it cannot be labelled before it has an entry."""
    first, second = rows
    row = first.copy()
    shift = int(second["start"] - first["start"])
    row["parts"][1] = second["parts"][0] + shift
    if first["position"] != POSITIONS.index(Position.FIRST):
        row["units"] = np.maximum(second["units"] + shift, 0)
    row["length"] = max(int(first["length"]), shift + int(second["length"]))
    return replace(project.corpora.instance(row, connective), position=Position.PAIR, corpus=0)
