"""Classifying a text, or the rows of a corpus table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from dclex_gui.arrays import Flags, Floats, Ints
from dclex_gui.corpus.instances import Instance
from dclex_gui.corpus.sample import POSITIONS, ROW, Sample, grouped, instance_from, joined, numbered
from dclex_gui.errors import DclexError
from dclex_gui.formats.corpus_files import read_corpus_table, read_running_text
from dclex_gui.formats.corpus_reading import Reading
from dclex_gui.formats.corpus_table import CorpusTable
from dclex_gui.formats.tables import Table, share_titles
from dclex_gui.languages import guess_language, language_code, pack_for
from dclex_gui.learning.posterior import bound
from dclex_gui.learning.scanning import scan
from dclex_gui.learning.tree import membership
from dclex_gui.lexicon.connectives import Connective, Construction
from dclex_gui.lexicon.senses import at_level
from dclex_gui.progress import Progress, portion, quiet
from dclex_gui.project.project import Project
from dclex_gui.workflows.evidence import Weighing
from dclex_gui.workflows.scoring import Scorer


@dataclass(frozen=True)
class Classified:
    senses: tuple[str, ...]
    """The top level."""
    probabilities: Floats
    predicted: list[str]
    finest: list[str]
    """The likeliest path down from the predicted sense."""
    decided_by: list[str]
    instance: Callable[[int], Instance]
    text: str = ""
    source: CorpusTable | None = None
    document: str = ""

    def __len__(self) -> int:
        return len(self.predicted)

    def table(self) -> Table:
        header = ["predicted", *share_titles(self.senses), "decided_by", "predicted_detail"]
        shares = self.probabilities.astype(np.float64).round(6).tolist()
        added = (
            [sense, *row, decider, finest]
            for sense, row, decider, finest in zip(self.predicted, shares, self.decided_by, self.finest, strict=True)
        )
        if self.source is None:
            rows = [[*self._described(self.instance(index)), *cells] for index, cells in enumerate(added)]
            return Table(
                "Classified", ["document", "unit1", "unit2", "connective", "position", "offsets", *header], rows
            )
        # A table that has been classified before gets fresh answers in place of the old ones.
        kept = [column for column, name in enumerate(self.source.header) if name not in header]
        rows = [
            [*(row[column] for column in kept), *(next(added) if instance else [None] * len(header))]
            for row, instance in zip(self.source.rows, self.source.instances, strict=True)
        ]
        return Table("Classified", [*(self.source.header[column] for column in kept), *header], rows)

    def _described(self, instance: Instance) -> list[str]:
        offsets = ";".join(f"{instance.start + start}..{instance.start + end}" for start, end in instance.parts)
        units = instance.text(instance.unit1), instance.text(instance.unit2)
        return [self.document, *units, instance.form, instance.position.value, offsets]


def classify_file(
    project: Project,
    path: Path,
    progress: Progress = quiet,
    language: str | None = None,
    model: str = "fast",
    encoding: str | None = None,
) -> Classified:
    progress(f"Reading {path.name}", None)
    table = read_corpus_table(path, Reading(language and language_code(language), encoding, progress=progress))
    if table is None:
        text = read_running_text(path, encoding, progress)
        return replace(classify_text(project, text, progress, language, model), document=path.name)
    given = [instance for instance in table.instances if instance]
    if not given:
        raise DclexError(f"{path.name} has no rows to classify below its header.")
    return replace(classify_instances(project, given, progress, model), source=table)


def classify_instances(
    project: Project, given: Sequence[Instance], progress: Progress = quiet, model: str = "fast"
) -> Classified:
    """Instances of one language. An override of the connective as given binds unless its pair has its own."""
    scorer = Scorer(project, model, progress)
    instances, sample = scorer.given(given)
    connectives, which = numbered(instances)
    probabilities = _weighed(scorer, scorer.rescored(instances, sample), connectives, which, progress)
    constructions: dict[tuple[Construction, ...], list[int]] = {}
    for row, (instance, original) in enumerate(zip(instances, given, strict=True)):
        constructions.setdefault((instance.construction, original.construction), []).append(row)
    return _decided(scorer, probabilities, constructions, instances.__getitem__)


def classify_text(
    project: Project, text: str, progress: Progress = quiet, language: str | None = None, model: str = "fast"
) -> Classified:
    scorer = Scorer(project, model, progress)
    guess = guess_language(text, scorer.lexicon.languages, scorer.lexicon.by_connective)
    language = language_code(language) if language else guess
    if language not in scorer.lexicon.languages and text.strip():
        raise DclexError(f"The lexicon has no connectives in {pack_for(language).name}, so none can be found.")
    finder, fast = scorer.finder(language), scorer.fast(language)
    samples = [Sample(np.zeros(0, ROW), fast.tree.leaves, np.zeros((0, len(fast.tree.leaves)), np.float16))]
    entries, done = [np.zeros(0, np.int64)], 0
    for block in scan(lambda start, end: text[start:end], [(0, len(text))], finder, fast):
        samples.append(block.sample)
        entries.append(block.which)
        progress("Finding connectives", 0.9 * (done := done + block.characters) / len(text))
    sample, which, connectives = joined(samples), np.concatenate(entries), finder.matcher.connectives
    rows = sample.rows

    def instance(index: int) -> Instance:
        start = int(rows["start"][index])
        return instance_from(rows[index], connectives[which[index]], text[start : start + rows["length"][index]])

    if model != "fast":
        sample = scorer.rescored([instance(index) for index in range(len(rows))], sample)
    probabilities = _weighed(scorer, sample, connectives, which, portion(progress, 0.9, 1))
    constructions: dict[tuple[Construction, ...], Ints] = {
        (Construction(connective, POSITIONS[position]),): members[rows["position"][members] == position]
        for connective, members in grouped(connectives, which).items()
        for position in np.unique(rows["position"][members])
    }
    return replace(_decided(scorer, probabilities, constructions, instance), text=text)


def _weighed(
    scorer: Scorer, sample: Sample, connectives: Sequence[Connective], which: Ints, progress: Progress
) -> Floats:
    """What the model predicts once it has the lexicon and the project's labels. No row is looked up by its id."""
    groups = grouped(connectives, which)
    samples = {connective: sample.take(rows) for connective, rows in groups.items()}
    for one in samples.values():
        one.rows["id"] = -1
    probabilities = np.zeros((len(sample), len(scorer.hierarchy.leaves)), np.float32)
    for weighed in Weighing(scorer, groups).weigh(samples, (), progress):
        rows = groups[weighed.connective]
        probabilities[rows] = weighed.posterior.model[: len(rows)]
    return probabilities


def _decided(
    scorer: Scorer,
    probabilities: Floats,
    constructions: Mapping[tuple[Construction, ...], Ints | list[int]],
    instance: Callable[[int], Instance],
) -> Classified:
    hierarchy = scorer.hierarchy
    overridden: Flags = np.zeros(len(probabilities), bool)
    for choices, rows in constructions.items():
        if override := next(filter(None, map(scorer.lexicon.override_for, choices)), None):
            probabilities[rows] = bound(probabilities[rows], override, hierarchy)
            overridden[rows] = True
    leaves = hierarchy.leaves
    running = np.ones(probabilities.shape, np.float32)
    for level in range(1, hierarchy.depth + 1):
        member = membership(leaves, hierarchy.level(level))
        running *= member.T[((probabilities * running) @ member).argmax(axis=1)]
    finest = running.argmax(axis=1).tolist()
    tops = [at_level(leaf, 1) for leaf in leaves]
    return Classified(
        senses=hierarchy.children(),
        probabilities=probabilities @ membership(leaves, hierarchy.children()),
        predicted=[tops[leaf] for leaf in finest],
        finest=[leaves[leaf] for leaf in finest],
        decided_by=["override" if one else "model" for one in overridden.tolist()],
        instance=instance,
    )
