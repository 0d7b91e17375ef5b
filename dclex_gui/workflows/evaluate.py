"""Running an experiment, on labelled files or on the project's labels."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from dclex_gui.corpus.instances import MODEL_WRITTEN, Label, gold_labels
from dclex_gui.errors import DclexError
from dclex_gui.formats.corpus_files import read_documents
from dclex_gui.languages import language_code
from dclex_gui.learning.evaluation.cues import Cue
from dclex_gui.learning.evaluation.design import Design, Split, select_gold
from dclex_gui.learning.evaluation.results import Evaluation
from dclex_gui.learning.huang.groups import ALL_GROUPS, Group, WordLists
from dclex_gui.learning.sense_groups import Reading, reading_of
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.progress import Progress
from dclex_gui.project.project import Project
from dclex_gui.workflows.experiment import Experiment
from dclex_gui.workflows.isolation import isolated
from dclex_gui.workflows.word_lists import word_lists

Census = dict[Connective, Counter[Reading]]
"""How often each connective has each gold label, the commonest connective first."""


def evaluate_files(
    project: Project,
    paths: Sequence[Path],
    progress: Progress,
    split: str = "documents",
    models: Sequence[str] = ("fast",),
    level: int = 1,
    senses: str | None = None,
    connective: str | None = None,
    language: str | None = None,
    *,
    without: Sequence[str] = (),
    full_grid: bool = False,
    encoding: str | None = None,
) -> Experiment:
    """Cross-validate on the labels in `paths`. The project gives its lexicon and word lists, and is left as it is.

    `without` names groups of either paper's features to switch off.
    """
    from dclex_gui.learning.partners import with_partners

    if split not in tuple(Split):
        raise DclexError(f"“{split}” is not a way to make folds. Choose from {', '.join(Split)}.")
    language = language_code(language) if language else None
    off = set(map(_feature, without))
    groups, cues = ALL_GROUPS - off, frozenset(Cue) - off
    design = Design(tuple(models), Split(split), level, senses, connective, language, groups, full_grid, cues)
    labels = [label for path in paths for label in _file_labels(path, language, encoding, progress)]
    lexicon = project.lexicon()
    # As an import would, add the lower senses that the files bring.
    named = (lexicon.hierarchy.resolve(sense) for label in labels for sense in label.senses)
    lexicon = replace(lexicon, hierarchy=lexicon.hierarchy.including(filter(None, named)))
    partnered = with_partners([label.instance for label in labels], lexicon, lambda stage, _: progress(stage, None))
    labels = [replace(label, instance=instance) for label, instance in zip(labels, partnered, strict=True)]
    return _run(project, lexicon, labels, design, ", ".join(path.name for path in paths), progress)


def evaluate_project(project: Project, design: Design, progress: Progress) -> Experiment:
    """Cross-validate on the project's gold labels."""
    progress("Reading labels", None)
    return _run(project, project.lexicon(), project.labels(), design, project.path.name, progress)


def census(project: Project, progress: Progress) -> Census:
    """What there is to experiment on."""
    hierarchy = project.lexicon().hierarchy
    counts: Census = {}
    for label in gold_labels(label for label in project.labels() if label.annotator != MODEL_WRITTEN).values():
        if reading := reading_of(hierarchy, label.senses):
            counts.setdefault(label.instance.connective, Counter())[reading] += 1
    return dict(sorted(counts.items(), key=lambda item: -item[1].total()))


def _feature(name: str) -> Group | Cue:
    known: dict[str, Group | Cue] = {feature.replace(" ", "-"): feature for feature in (*Group, *Cue)}
    if (feature := known.get(name.lower().replace(" ", "-"))) is None:
        raise DclexError(f"“{name}” is not a group of features. Choose from {', '.join(known)}.")
    return feature


def _file_labels(path: Path, language: str | None, encoding: str | None, progress: Progress) -> list[Label]:
    labels: list[Label] = []
    for document in read_documents(path, language, encoding):
        progress(f"Reading {path.name}", None)
        labels += document.labels
    if not labels:
        raise DclexError(
            f"{path.name} has no labelled instances. A corpus table needs a connective and a sense column."
        )
    return labels


def _run(
    project: Project, lexicon: Lexicon, labels: Sequence[Label], design: Design, source: str, progress: Progress
) -> Experiment:
    lists = word_lists(project, select_gold(lexicon.hierarchy, labels, design).language)
    return Experiment(source, lexicon, isolated(partial(_evaluate, lexicon, labels, design, lists), progress))


def _evaluate(
    lexicon: Lexicon, labels: Sequence[Label], design: Design, lists: WordLists, progress: Progress
) -> Evaluation:
    """Runs in its own process, which alone imports scikit-learn."""
    from dclex_gui.learning.evaluation.cross_validation import evaluate

    return evaluate(lexicon, labels, design, progress, lists)
