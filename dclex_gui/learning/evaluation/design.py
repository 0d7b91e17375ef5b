"""What an experiment tests, on which labels, and in which folds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from dclex_gui.arrays import Ints
from dclex_gui.corpus.instances import MODEL_WRITTEN, Label, Verdict, by_instance, gold
from dclex_gui.errors import DclexError
from dclex_gui.languages import connective_of, pack_for
from dclex_gui.learning.evaluation.cues import Cue
from dclex_gui.learning.huang.groups import ALL_GROUPS, Group
from dclex_gui.learning.model_names import SVM_MODELS
from dclex_gui.learning.sense_groups import Classes, level_classes, parse_classes
from dclex_gui.lexicon.senses import Hierarchy

BASELINE = "baseline"


class Split(StrEnum):
    DOCUMENTS = "documents"
    CONNECTIVES = "connectives"
    STRATIFIED = "stratified"


class Omission(StrEnum):
    """Why a labelled instance is not in an experiment."""

    LANGUAGE = "in another language"
    UNDECIDED = "uncertain or tied"
    NO_CONNECTIVE = "with no connective"
    SENSE = "outside the chosen senses or level"


@dataclass(frozen=True, slots=True)
class Design:
    models: tuple[str, ...] = ("fast",)
    """The commonest-sense baseline always runs beside them."""
    split: Split = Split.DOCUMENTS
    level: int = 1
    senses: str | None = None
    """Sense groups and subsets, such as `({T,T/C},C)`. They take the place of `level`."""
    connective: str | None = None
    """The only connective to train and test on, in any spelling."""
    language: str | None = None
    """By default, the one with the most labels."""
    groups: frozenset[Group] = ALL_GROUPS
    """Huang et al.'s features, for `svm` and `m1` to `m4`."""
    full_grid: bool = False
    cues: frozenset[Cue] = frozenset(Cue)
    """Miltsakaki et al.'s features, for `maxent`."""

    @property
    def uses_svm(self) -> bool:
        return not set(self.models).isdisjoint(SVM_MODELS)

    @property
    def switched_off(self) -> list[Group | Cue]:
        """The features that one of the models would otherwise use."""
        groups = [group for group in Group if group not in self.groups and self.uses_svm]
        return [*groups, *(cue for cue in Cue if cue not in self.cues and "maxent" in self.models)]

    def classes(self, hierarchy: Hierarchy) -> Classes:
        if self.senses:
            return parse_classes(self.senses, hierarchy)
        if self.level < 1:
            raise DclexError(f"There is no level {self.level}. The top level of the hierarchy is 1.")
        return level_classes(hierarchy, self.level)


@dataclass(frozen=True)
class Gold:
    """The instances of an experiment, with what people said of them."""

    classes: Classes
    labels: Sequence[Label]
    answers: Sequence[tuple[int, ...]]
    """For each label, the classes that count as right. Models that take one answer train on the first."""
    omitted: Counter[Omission]

    @property
    def language(self) -> str:
        return self.labels[0].instance.connective.language


def select_gold(hierarchy: Hierarchy, labels: Iterable[Label], design: Design) -> Gold:
    """The majority or adjudicated label of each instance that `design` asks for. Model-written ones never count."""
    classes = design.classes(hierarchy)
    judged = list(by_instance(label for label in labels if label.annotator != MODEL_WRITTEN).values())
    if not judged:
        raise DclexError(
            "There are no labelled instances to test on. Import a labelled corpus, or label some in Review."
        )
    if design.connective:
        judged = [group for group in judged if _is_of(group[0], design.connective)]
        if not judged:
            raise DclexError(f"No labelled instance has the connective “{design.connective}”.")
    languages = Counter(group[0].instance.connective.language for group in judged)
    language = design.language or languages.most_common(1)[0][0]
    if language not in languages:
        raise DclexError(f"No labelled instance is in {pack_for(language).name}.")
    kept, answers, omitted = [], [], Counter[Omission]()
    for group in judged:
        winners = gold(group)
        if group[0].instance.connective.language != language:
            if not design.language:
                omitted[Omission.LANGUAGE] += 1
        elif len(winners) != 1:
            omitted[Omission.UNDECIDED] += 1
        elif winners[0].verdict == Verdict.NOT_CONNECTIVE or not winners[0].instance.connective.key:
            omitted[Omission.NO_CONNECTIVE] += 1
        elif answer := classes.of(winners[0].senses):
            kept.append(winners[0])
            answers.append(answer)
        else:
            omitted[Omission.SENSE] += 1
    return Gold(classes, kept, answers, omitted)


def _is_of(label: Label, form: str) -> bool:
    """Asking for 如果 also finds the instances that the annotator marked so, and that have since gained a 就."""
    instance = label.instance
    language = instance.connective.language
    return connective_of(form, language) in (instance.connective, connective_of(instance.annotated_as, language))


def make_folds(data: Gold, design: Design) -> tuple[Split, Ints]:
    """The split that was possible, and each instance's fold: five as in Huang et al., ten as in Miltsakaki et al."""
    if len({answer[0] for answer in data.answers}) < 2:
        raise DclexError(
            f"An experiment needs labels of at least two of the chosen senses, and the {len(data.labels)} "
            "instances that fit have fewer. Choose other senses or another level, or label more."
        )
    instances = [label.instance for label in data.labels]
    connectives = _numbered([instance.connective.key for instance in instances])
    units = connectives if design.split == Split.CONNECTIVES else _numbered([one.document for one in instances])
    if design.split == Split.CONNECTIVES and not units.any():
        raise DclexError("Folds that share no connective need at least two connectives. Split by documents instead.")
    if design.split == Split.STRATIFIED or not units.any():
        shuffled = np.random.default_rng(0).permutation(len(instances))
        order = np.lexsort((shuffled, np.array([answer[0] for answer in data.answers]), connectives))
        # Dealing in this order spreads every sense of every connective evenly, however rare it is.
        return Split.STRATIFIED, order.argsort() % 10

    from sklearn.model_selection import GroupKFold

    count = min(10 if "maxent" in design.models else 5, int(units.max()) + 1)
    folds = np.zeros(len(instances), np.int64)
    for fold, (_, test) in enumerate(GroupKFold(count).split(units, groups=units)):
        folds[test] = fold
    return design.split, folds


def _numbered(names: Sequence[str]) -> Ints:
    numbers = {name: number for number, name in enumerate(sorted(set(names)))}
    return np.array([numbers[name] for name in names], np.int64)
