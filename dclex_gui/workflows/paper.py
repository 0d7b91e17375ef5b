"""Huang et al.'s models at work on a project: for re-estimating and classifying, rather than for testing."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from dclex_gui.arrays import Floats
from dclex_gui.corpus.instances import Instance, Label, gold_labels, rows_by_language
from dclex_gui.errors import DclexError
from dclex_gui.formats.examples import examples
from dclex_gui.languages import pack_for
from dclex_gui.learning.huang.arguments import argument_pairs
from dclex_gui.learning.huang.groups import WordLists
from dclex_gui.learning.model_names import PAPER_MODELS
from dclex_gui.learning.sense_groups import Classes, level_classes
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.progress import Progress, portion
from dclex_gui.project.project import Project
from dclex_gui.workflows.isolation import isolated
from dclex_gui.workflows.word_lists import word_lists

ENOUGH_LABELS = 200
"""With fewer of the project's own, the starter's examples are trained on as well."""


def paper_probabilities(
    project: Project, model: str, instances: Sequence[Instance], progress: Progress
) -> tuple[tuple[str, ...], Floats]:
    """The top-level senses, and each instance's probabilities for them. Overrides are not applied."""
    if model not in PAPER_MODELS:
        raise DclexError(f"“{model}” is not one of the paper's models. Choose from {', '.join(PAPER_MODELS)}.")
    lexicon = project.lexicon()
    classes = level_classes(lexicon.hierarchy, 1)
    probabilities = np.zeros((len(instances), len(classes)), np.float32)
    labels = list(gold_labels(project.labels()).values())
    for language, rows in rows_by_language(instances).items():
        training = _training_set(labels, classes, language)
        asked = [instances[row] for row in rows]
        work = partial(_label, model, training, asked, classes.assigned(lexicon), word_lists(project, language))
        learned, answers = isolated(work, progress)
        probabilities[np.ix_(rows, learned)] = answers
    return classes.names, probabilities


def _training_set(labels: Sequence[Label], classes: Classes, language: str) -> list[tuple[Instance, int]]:
    def usable(labels: Sequence[Label]) -> list[tuple[Instance, int]]:
        own = (label for label in labels if label.instance.connective.language == language)
        return [(label.instance, answer[0]) for label in own if (answer := classes.of(label.senses))]

    training = usable(labels)
    if len(training) < ENOUGH_LABELS:
        training += usable(examples(language))
    if not training:
        raise DclexError(
            f"The paper's models need labels to train on, and the project has none in {pack_for(language).name}. "
            "Label some instances in Review, or use the fast model."
        )
    return training


def _label(
    name: str,
    training: Sequence[tuple[Instance, int]],
    instances: Sequence[Instance],
    assigned: dict[Connective, tuple[int, ...]],
    lists: WordLists,
    progress: Progress,
) -> tuple[list[int], Floats]:
    from dclex_gui.learning.huang.classifier import RelationClassifier
    from dclex_gui.learning.huang.models import VARIANTS, LexiconModel, SvmModel

    known, senses = argument_pairs([instance for instance, _ in training]), [sense for _, sense in training]
    pairs = argument_pairs(instances, portion(progress, 0, 0.2))
    if name == "m0":
        m0 = LexiconModel(assigned).fit(known, senses)
        return m0.classes_.tolist(), m0.predict_proba(pairs)
    model = SvmModel(RelationClassifier(lists=lists), assigned).set_params(**VARIANTS[name])
    model.fit(known, senses, portion(progress, 0.2, 0.4))
    progress("Labelling: round 1", None)
    for number, last in enumerate(model.rounds(pairs), 1):
        if model.loop:
            progress(f"Labelling: round {number + 1}", None)
        probabilities = last.probabilities
    return model.classes_.tolist(), probabilities
