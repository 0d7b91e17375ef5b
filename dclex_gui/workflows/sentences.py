"""The sentences behind a run's distributions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from dclex_gui.arrays import Flags, Floats, Ints
from dclex_gui.corpus.batch import rows_of
from dclex_gui.corpus.instances import Instance, Label, Placement, by_instance
from dclex_gui.corpus.sample import POSITIONS, ROW, interposed, numbered
from dclex_gui.formats.examples import examples
from dclex_gui.learning.tree import even, membership, under_any
from dclex_gui.lexicon.connectives import Connective, Position
from dclex_gui.lexicon.runs import Run
from dclex_gui.lexicon.senses import at_level, level_of
from dclex_gui.progress import Progress, quiet
from dclex_gui.project.project import Project
from dclex_gui.workflows.evidence import keeps_sentences, weighed_run

_WORTH_READING = 0.02
_NEAREST = 20
_shipped = cache(examples)


@dataclass(frozen=True)
class Sentences:
    """Instances as columns. The text of one is read only when it is asked for."""

    senses: tuple[str, ...]
    probabilities: Floats
    """By instance and sense; a labelled instance has its label."""
    rows: NDArray[np.void]
    connectives: Sequence[Connective]
    connective_of: Ints
    labels: Mapping[int, list[Label]]
    model_written: bool
    """The run keeps no sentences, so the starter's examples stand in."""
    read: Callable[[np.void, Connective], Instance]

    def __len__(self) -> int:
        return len(self.rows)

    def instance(self, index: int) -> Instance:
        return self.read(self.rows[index], self.connectives[self.connective_of[index]])

    def shares(self, senses: Sequence[str]) -> Floats:
        return self.probabilities @ membership(self.senses, tuple(senses))

    def take(self, chosen: Ints | Flags | Sequence[int]) -> "Sentences":
        at = np.asarray(chosen, None if isinstance(chosen, np.ndarray) else np.int64)
        return replace(
            self, probabilities=self.probabilities[at], rows=self.rows[at], connective_of=self.connective_of[at]
        )

    def at(self, position: Position, placement: Placement | None = None) -> "Sentences":
        chosen = self.rows["position"] == POSITIONS.index(position)
        if placement in (Placement.PREPOSED, Placement.INTERPOSED):
            chosen &= interposed(self.rows) == (placement == Placement.INTERPOSED)
        return self.take(chosen)

    def behind(self, sense: str) -> "Sentences":
        """Those whose likeliest sense at its level is `sense`, best first. Failing that, those that come nearest."""
        rivals = list(dict.fromkeys([sense, *(at_level(leaf, level_of(sense)) for leaf in self.senses)]))
        shares = self.shares(rivals)
        order = np.argsort(-shares[:, 0], kind="stable")
        order = order[self.rows["weight"][order] > 0]
        leading = order[shares[order, 0] >= shares[order].max(axis=1, initial=0)]
        return self.take(leading if len(leading) else order[shares[order, 0] >= _WORTH_READING][:_NEAREST])


def sentences(
    project: Project, run: Run | None, connectives: Sequence[Connective] | None, progress: Progress = quiet
) -> Sentences:
    """The sampled instances of `connectives`, or with None of all."""
    if run is None or not keeps_sentences(project, run.info):
        return _examples(project, connectives)
    weighing, weighed = weighed_run(project, run.info, connectives and dict.fromkeys(connectives), progress)
    leaves = weighing.scorer.hierarchy.leaves
    found, rows, probabilities = [], [np.zeros(0, ROW)], [np.zeros((0, len(leaves)), np.float32)]
    for one in weighed:
        counted = one.sample.rows["weight"] > 0
        found.append(one.connective)
        rows.append(one.sample.rows[counted])
        rows[-1]["weight"][one.posterior.rejected[counted]] = 0
        probabilities.append(one.posterior.probabilities[counted])

    def read(row: np.void, connective: Connective) -> Instance:
        id_ = int(row["id"])
        if id_ in weighing.repairs:
            return weighing.repairs[id_]
        instance = project.corpora.instance(row, connective)
        given = weighing.labels[id_][0].instance if id_ in weighing.labels else instance
        written = given.annotated_as or (given.form if given.connective != connective else "")
        return replace(instance, annotated_as=written, tags=given.tags if given.passage == instance.passage else ())

    connective_of = np.repeat(np.arange(len(found)), [len(some) for some in rows[1:]])
    return Sentences(
        leaves, np.concatenate(probabilities), np.concatenate(rows), found, connective_of, weighing.labels, False, read
    )


def _examples(project: Project, connectives: Sequence[Connective] | None) -> Sentences:
    lexicon = project.lexicon()
    wanted = set(lexicon.by_connective if connectives is None else connectives)
    languages = sorted({connective.language for connective in wanted})
    labels = [one for language in languages for one in _shipped(language) if one.instance.connective in wanted]
    instances = [label.instance for label in labels]
    hierarchy = lexicon.hierarchy
    allowed = np.array([under_any(hierarchy, label.senses) for label in labels]).reshape(-1, len(hierarchy.leaves))
    odds = (allowed + 1e-9) * even(hierarchy)
    rows = rows_of(instances)
    rows["weight"] = 1
    by_id = {instance.id: instance for instance in instances}
    return Sentences(
        hierarchy.leaves,
        (odds / odds.sum(axis=1, keepdims=True)).astype(np.float32),
        rows,
        *numbered(instances),
        by_instance(labels),
        True,
        lambda row, _: by_id[int(row["id"])],
    )
