"""Bringing a run's instances together with the labels, repairs and lexicon as they are now."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from dclex_gui.arrays import Ints
from dclex_gui.corpus.instances import Instance, by_instance, gold_labels, rows_by_language
from dclex_gui.corpus.sample import Sample, grouped, joined, numbered
from dclex_gui.learning.posterior import Posterior, in_leaves, posterior
from dclex_gui.learning.summary import profile_of
from dclex_gui.lexicon.connectives import GAP, Connective
from dclex_gui.lexicon.runs import Profile, RunInfo
from dclex_gui.progress import Progress
from dclex_gui.project.project import Project
from dclex_gui.workflows.scoring import Scorer


@dataclass(frozen=True)
class Weighed:
    connective: Connective
    sample: Sample
    """With repairs applied, and with weight 0 the labelled instances from elsewhere, which only teach."""
    posterior: Posterior


class Weighing:
    """Everything that has been said about some connectives, ready to be applied to their samples."""

    def __init__(self, scorer: Scorer, connectives: Collection[Connective] | None) -> None:
        self.scorer = scorer
        self._connectives = connectives
        labels = scorer.labels if connectives is None else scorer.project.labels(_filed_under(connectives))
        self.labels = by_instance(labels)
        self.gold = gold_labels(labels)
        self.repairs = {repair.instance.id: repair.instance for repair in scorer.project.repairs()}

    def weigh(
        self, samples: Mapping[Connective, Sample], corpora: Collection[int], progress: Progress
    ) -> Iterator[Weighed]:
        sampled = np.concatenate([np.zeros(0, np.int64), *(sample.rows["id"] for sample in samples.values())])
        judged = np.fromiter(self.gold, np.int64, len(self.gold))
        # `setdiff1d` hashes its arguments and holds the GIL meanwhile, so it gets only the few that matter.
        elsewhere = np.setdiff1d(judged, sampled[np.isin(sampled, judged)])
        teaching = [] if self.scorer.follows_paper else [self.gold[id_] for id_ in elsewhere.tolist()]
        extra: dict[Connective, list[Sample]] = {}
        self._score(extra, [one.instance for one in teaching if one.senses and one.instance.id not in self.repairs])
        self._score(extra, list(self.repairs.values()), corpora)
        connectives = [one for one in {**samples, **extra} if self._connectives is None or one in self._connectives]
        for done, connective in enumerate(connectives):
            progress("Weighing the evidence", done / len(connectives))
            own = [self._unrepaired(samples[connective])] if connective in samples else []
            sample = self._together([*own, *extra.get(connective, ())])
            entry = self.scorer.lexicon.by_connective.get(connective)
            taught = self.scorer.taught(connective)
            yield Weighed(connective, sample, posterior(sample, self.scorer.hierarchy, entry, self.gold, taught))

    def profile(self, weighed: Weighed, filtered: int) -> Profile:
        documents = document_numbers(self.scorer.project, weighed.sample.rows)
        return profile_of(weighed.sample, documents, weighed.posterior, self.scorer.hierarchy, self.gold, filtered)

    def _score(
        self,
        extra: dict[Connective, list[Sample]],
        instances: Sequence[Instance],
        counted: Collection[int] | None = None,
    ) -> None:
        """Repairs count in the `counted` corpora, and keep their parts as the linguist left them."""
        for own in rows_by_language(instances).values():
            given, sample = self.scorer.given([instances[row] for row in own], partners=counted is None)
            sample.rows["weight"] = np.isin(sample.rows["corpus"], list(counted or ()))
            for connective, rows in grouped(*numbered(given)).items():
                extra.setdefault(connective, []).append(sample.take(rows))

    def _unrepaired(self, sample: Sample) -> Sample:
        """Without the instances that were repaired, or whose place a repair has taken."""
        if not self.repairs:
            return sample
        rows = sample.rows
        taken = [(one.corpus << 40) + one.start + start for one in self.repairs.values() for start, _ in one.parts]
        places = (rows["corpus"].astype(np.int64) << 40) + rows["start"] + rows["parts"][:, 0, 0]
        repaired = np.isin(rows["id"], list(self.repairs)) | np.isin(places, taken)
        rest = sample.take(~repaired)
        # Only the repaired instances themselves leave; those that they stood for are still in the corpus.
        total = float(sample.rows["weight"].sum()) - repaired.sum()
        rest.rows["weight"] *= total / max(float(rest.rows["weight"].sum()), 1)
        return rest

    def _together(self, samples: Sequence[Sample]) -> Sample:
        if len({sample.senses for sample in samples}) > 1:
            hierarchy = self.scorer.hierarchy
            samples = [
                Sample(one.rows, hierarchy.leaves, in_leaves(one.context, one.senses, hierarchy).astype(np.float16))
                for one in samples
            ]
        return samples[0] if len(samples) == 1 else joined(samples)


def keeps_sentences(project: Project, info: RunInfo) -> bool:
    present = {corpus.id for corpus in project.corpora.all()}
    return present >= set(info.settings.corpora) and project.runs.has_samples(info.id)


def weighed_run(
    project: Project, info: RunInfo, connectives: Collection[Connective] | None, progress: Progress
) -> tuple[Weighing, Iterator[Weighed]]:
    """A stored run's samples of some connectives, or of all."""
    weighing = Weighing(Scorer(project, info.settings.model, trains=False), connectives)
    samples = {}
    for connective in project.runs.sampled(info.id) if connectives is None else connectives:
        progress("Reading the run", None)
        if sample := project.runs.sample(info.id, connective):
            samples[connective] = sample
    return weighing, weighing.weigh(samples, info.settings.corpora, progress)


def document_numbers(project: Project, rows: np.ndarray) -> Ints:
    numbers = rows["corpus"].astype(np.int64) << 24
    for corpus in np.unique(rows["corpus"]).tolist():
        inside = rows["corpus"] == corpus
        numbers[inside] += project.corpora.documents(corpus).at(rows["start"][inside])
    return numbers


def _filed_under(connectives: Collection[Connective]) -> set[Connective]:
    """A treebank's label of 如果…就 is filed under 如果, which is all that its annotator marked."""
    return {
        Connective(connective.language, GAP.join(parts))
        for connective in connectives
        for size in range(1, len(connective.parts) + 1)
        for parts in combinations(connective.parts, size)
    }
