"""Several annotators: sending a sample out, taking answers back, and settling ties."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from itertools import count
from pathlib import Path

import numpy as np

from dclex_gui.corpus.instances import Instance, Label, Verdict, by_instance, gold
from dclex_gui.errors import DclexError
from dclex_gui.formats.annotation_sheet import read_answers, write_sheet
from dclex_gui.formats.tables import read_sheets
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.progress import Progress, quiet
from dclex_gui.project.history import now
from dclex_gui.project.project import Project
from dclex_gui.workflows.import_report import ImportReport
from dclex_gui.workflows.isolation import isolated
from dclex_gui.workflows.sentences import sentences

_MANY_ROWS = 2000


class Pool(Enum):
    """Which instances a sample is drawn from."""

    ALL = auto()
    UNLABELLED = auto()
    LABELLED = auto()


@dataclass(frozen=True)
class Tie:
    """An instance on which no answer has the most votes."""

    labels: Sequence[Label]
    decision: Label | None

    @property
    def instance(self) -> Instance:
        return self.labels[0].instance

    def votes(self) -> list[list[Label]]:
        """The labels that say the same, with the largest groups first. "Uncertain" casts no vote."""
        groups: dict[tuple[Verdict, frozenset[str]], list[Label]] = {}
        for label in self.labels:
            if label.verdict != Verdict.UNCERTAIN:
                groups.setdefault((label.verdict, frozenset(label.senses)), []).append(label)
        # In the senses' order, so that no annotator's answer always has the first key.
        return sorted(groups.values(), key=lambda group: (-len(group), group[0].senses))


def listed(typed: str) -> list[str]:
    """The items of a list typed with commas, in English or Chinese."""
    return list(dict.fromkeys(filter(None, map(str.strip, re.split("[,，、;；]", typed)))))


def connectives_named(lexicon: Lexicon, forms: Iterable[str]) -> list[Connective]:
    found: list[Connective] = []
    for form in forms:
        spelt = (connective_of(form, language) for language in lexicon.languages)
        if not (known := [connective for connective in spelt if connective in lexicon.by_connective]):
            raise DclexError(f"The lexicon has no entry for “{form}”.")
        found += known
    return list(dict.fromkeys(found))


def draw_sample(
    project: Project,
    run: Run | None,
    connectives: Sequence[Connective],
    size: int,
    pool: Pool = Pool.ALL,
    progress: Progress = quiet,
    seed: int | None = None,
) -> list[Instance]:
    """Up to `size` instances of each connective, or with none named, of all together. The order is random too."""
    found = sentences(project, run, connectives or None, progress)
    if found.model_written:
        raise DclexError("There are no corpus sentences to send out. Import a corpus and re-estimate first.")
    # A run keeps only some instances of a common connective, and the weights restore its share.
    weights = found.rows["weight"].astype(float)
    if pool != Pool.ALL:
        weights *= np.isin(found.rows["id"], list(found.labels)) == (pool == Pool.LABELLED)
    groups = found.connective_of if connectives else np.zeros(len(found), int)
    random, chosen = np.random.default_rng(seed), []
    for group in np.unique(groups[weights > 0]):
        rows = np.flatnonzero((groups == group) & (weights > 0))
        chosen += random.choice(rows, min(size, len(rows)), False, weights[rows] / weights[rows].sum()).tolist()
    instances = (found.instance(row) for row in random.permutation(chosen).tolist())
    if not (sample := list({instance.id: instance for instance in instances}.values())):
        raise DclexError("The run on show has no such sentences. Choose other connectives, or another run.")
    return sample


def send_out(
    project: Project,
    sample: Sequence[Instance],
    annotators: Sequence[str],
    folder: Path,
    level: int,
    progress: Progress = quiet,
) -> list[Path]:
    """A workbook for each annotator. None replaces a file, which might hold somebody's answers."""
    paths: dict[Path, str] = {}
    for annotator in annotators:
        stem = re.sub(r'[\\/:*?"<>|\0-\x1f]', "_", f"{project.path.stem[:40]} - {annotator[:30]}")
        names = (folder / (f"{stem} ({number}).xlsx" if number > 1 else f"{stem}.xlsx") for number in count(1))
        taken = {path.name.casefold() for path in paths}
        paths[next(path for path in names if not path.exists() and path.name.casefold() not in taken)] = annotator
    work = partial(_write_sheets, paths, project.id, sample, project.lexicon().hierarchy, level)
    if len(sample) * len(paths) > _MANY_ROWS:
        isolated(work, progress)
    else:
        work(progress)
    return list(paths)


def take_back(
    project: Project,
    paths: Sequence[Path],
    progress: Progress = quiet,
    annotator: str | None = None,
    encoding: str | None = None,
) -> ImportReport:
    """Store the readable answers as one undo step. An annotator's new answer replaces their earlier one."""
    report, hierarchy, time = ImportReport(), project.lexicon().hierarchy, now()
    earlier = {label.id: label for label in project.own_labels()}
    taken: dict[str, Label] = {}
    for number, path in enumerate(paths):
        progress(f"Reading {path.name}", number / len(paths))
        try:
            answers = read_answers(read_sheets(path, encoding), path.name, project.id, hierarchy, annotator)
            if twice := next((label for label in answers.labels if label.id in taken), None):
                raise DclexError(
                    f"{path.name} was left out: another of these files has the same sentences under the name "
                    f"{twice.annotator}. Correct the name in its column “annotator”."
                )
        except DclexError as error:
            report.failures.append(str(error))
            continue
        taken |= {label.id: label for label in answers.labels}
        report.failures.extend(answers.problems)
        changed = sum(label.id in earlier and not _same(label, earlier[label.id]) for label in answers.labels)
        author = f" by {answers.labels[0].annotator}" if answers.labels else ""
        counts = {"replacing earlier ones": changed, "rows left empty": len(answers.unanswered)}
        details = "".join(f"; {what}: {many:,}" for what, many in counts.items() if many)
        report.lines.append(f"{path.name}: answers{author}: {len(answers.labels):,}{details}.")
    progress("Saving", 1.0)
    new = [replace(label, time=time) for label in taken.values() if not _same(label, earlier.get(label.id))]
    project.history.edit(f"Take back answers by {', '.join(sorted({label.annotator for label in new}))}", new)
    return report


def shared_labels(project: Project) -> list[Label]:
    """The labels of the instances that more than one annotator judged."""
    groups = by_instance(project.labels()).values()
    return [label for group in groups if sum(not one.adjudicated for one in group) > 1 for label in group]


def ties(labels: Iterable[Label]) -> list[Tie]:
    """Those that have been adjudicated too, so that a decision can be changed."""
    found = []
    for group in by_instance(labels).values():
        votes = sorted((label for label in group if not label.adjudicated), key=lambda label: label.annotator)
        if len(gold(votes)) > 1:
            found.append(Tie(votes, next(iter(gold([label for label in group if label.adjudicated])), None)))
    return sorted(found, key=lambda tie: (tie.instance.connective, tie.instance.id))


def decision(project: Project, tie: Tie, senses: Sequence[str], verdict: Verdict = Verdict.SENSES) -> Label:
    return Label(tie.instance, tuple(dict.fromkeys(senses)), project.history.author, verdict, True, now())


def _same(label: Label, other: Label | None) -> bool:
    return other is not None and (label.senses, label.verdict) == (other.senses, other.verdict)


def _write_sheets(
    paths: Mapping[Path, str],
    project: str,
    sample: Sequence[Instance],
    hierarchy: Hierarchy,
    level: int,
    progress: Progress,
) -> None:
    for number, (path, annotator) in enumerate(paths.items()):
        progress(f"Writing {path.name}", number / len(paths))
        write_sheet(path, project, sample, hierarchy, level, annotator)
