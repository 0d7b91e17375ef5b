"""How far annotators agree, as in Tables 1 to 5 of Miltsakaki et al. (2005), and by Cohen's and Fleiss' kappa."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import combinations

from dclex_gui.corpus.instances import Label, Verdict, by_instance
from dclex_gui.lexicon.senses import Hierarchy, at_level, is_under

Answer = tuple[str, ...]
"""A label's senses in the hierarchy's order, or its verdict alone."""

UNCERTAIN: Answer = (Verdict.UNCERTAIN.value,)
Answers = Mapping[int, Mapping[str, Answer]]
"""By instance id, then by annotator."""


class Match(Enum):
    EXACT = auto()
    PARTIAL = auto()
    """They share one of two senses, or one is a kind of the other."""
    NONE = auto()


@dataclass(frozen=True)
class Pair:
    annotators: tuple[str, str]
    uncertain: int
    """Instances that are left out, because either was uncertain."""
    matches: Counter[Match]
    kappa: float | None
    """Cohen's, over exact agreement. None where it is undefined: both always gave the one same answer."""

    @property
    def compared(self) -> int:
        return self.matches.total()


@dataclass(frozen=True)
class Confusion:
    annotators: tuple[str, str]
    answers: tuple[Answer, Answer]
    instances: Sequence[int]


@dataclass(frozen=True)
class Agreement:
    """Over the instances that two or more annotators judged."""

    answers: Answers
    distributions: Mapping[str, Counter[Answer]]
    pairs: Sequence[Pair]
    confusions: Sequence[Confusion]
    """The commonest first."""
    judged_by_all: int
    """The instances behind Fleiss' kappa: every annotator judged them, and none was uncertain."""
    fleiss: float | None


def agreement(labels: Iterable[Label], hierarchy: Hierarchy, level: int) -> Agreement:
    """Senses are compared at `level`. Adjudications are decisions, not independent judgements, and do not count."""
    answer = cache(lambda senses, verdict: answer_of(senses, verdict, hierarchy, level))
    answers = {
        instance: {label.annotator: answer(label.senses, label.verdict) for label in group}
        for instance, group in by_instance(label for label in labels if not label.adjudicated).items()
        if len(group) > 1
    }
    distributions: dict[str, Counter[Answer]] = defaultdict(Counter)
    tables: dict[tuple[str, str], dict[tuple[Answer, Answer], list[int]]] = defaultdict(lambda: defaultdict(list))
    for instance, given in answers.items():
        for annotator in given:
            distributions[annotator][given[annotator]] += 1
        for one, other in combinations(sorted(given), 2):
            tables[one, other][given[one], given[other]].append(instance)
    confusions = [
        Confusion(annotators, said, instances)
        for annotators, table in tables.items()
        for said, instances in table.items()
        if said[0] != said[1] and UNCERTAIN not in said
    ]
    complete = [list(given.values()) for given in answers.values() if len(given) == len(distributions)]
    complete = [row for row in complete if UNCERTAIN not in row]
    return Agreement(
        answers=answers,
        distributions=dict(sorted(distributions.items())),
        pairs=[_pair(annotators, tables[annotators]) for annotators in sorted(tables)],
        confusions=sorted(confusions, key=lambda one: (-len(one.instances), one.annotators, one.answers)),
        judged_by_all=len(complete),
        fleiss=_fleiss(complete),
    )


def answer_of(senses: Sequence[str], verdict: Verdict, hierarchy: Hierarchy, level: int) -> Answer:
    """A sense such as the paper's Temporal/Causal is the same answer as its two senses given together."""
    if verdict != Verdict.SENSES:
        return (verdict.value,)
    paths = {at_level(half, level) for sense in senses for half in hierarchy.halves(hierarchy.nearest(sense) or sense)}
    return (*(path for path in hierarchy.paths if path in paths), *sorted(paths - {*hierarchy.paths}))


def match(one: Answer, other: Answer) -> Match:
    if one == other:
        return Match.EXACT
    return Match.PARTIAL if any(is_under(a, b) or is_under(b, a) for a in one for b in other) else Match.NONE


def _pair(annotators: tuple[str, str], table: Mapping[tuple[Answer, Answer], Sequence[int]]) -> Pair:
    judged = [said for said, instances in table.items() for _ in instances]
    sure = [said for said in judged if UNCERTAIN not in said]
    return Pair(annotators, len(judged) - len(sure), Counter(match(*said) for said in sure), _cohen(sure))


def _cohen(rows: Sequence[Sequence[Answer]]) -> float | None:
    if not (numbers := _numbered(rows)):
        return None
    from sklearn.metrics import cohen_kappa_score

    return float(cohen_kappa_score(*zip(*numbers, strict=True)))


def _fleiss(rows: Sequence[Sequence[Answer]]) -> float | None:
    if not (numbers := _numbered(rows)):
        return None
    from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

    return float(fleiss_kappa(aggregate_raters(numbers)[0]))


def _numbered(rows: Sequence[Sequence[Answer]]) -> list[list[int]]:
    """Answers as category numbers. Empty with fewer than two categories, where chance explains everything."""
    numbers: dict[Answer, int] = {}
    numbered = [[numbers.setdefault(answer, len(numbers)) for answer in row] for row in rows]
    return numbered if len(numbers) > 1 else []
