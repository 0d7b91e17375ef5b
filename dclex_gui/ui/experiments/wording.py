"""What the Experiments view calls things, in the interface's language."""

import re
from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from dclex_gui.formats.tables import Table
from dclex_gui.learning.evaluation.cues import Cue
from dclex_gui.learning.evaluation.design import BASELINE, Omission, Split
from dclex_gui.learning.evaluation.results import Evaluation
from dclex_gui.learning.huang.groups import Group
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.names import sense_name


def model_descriptions() -> dict[str, str]:
    return {
        "fast": QCoreApplication.translate("Experiments", "The default model, without its shipped weights"),
        "encoder": QCoreApplication.translate("Experiments", "A classifier on a pretrained encoder"),
        "maxent": QCoreApplication.translate("Experiments", "Miltsakaki et al.: maximum entropy, per connective"),
        "svm": QCoreApplication.translate("Experiments", "Huang et al.'s SVM, used once, as in M2"),
        "m0": QCoreApplication.translate("Experiments", "Huang et al.: the lexicon's assigned sense"),
        "m1": QCoreApplication.translate("Experiments", "Huang et al.: SVM; unknown connectives start equal"),
        "m2": QCoreApplication.translate(
            "Experiments", "Huang et al.: SVM; unknown connectives start from the lexicon"
        ),
        "m3": QCoreApplication.translate("Experiments", "Huang et al.: M1, relabelling until it settles"),
        "m4": QCoreApplication.translate("Experiments", "Huang et al.: M2, relabelling until it settles"),
    }


def feature_name(feature: Group | Cue) -> str:
    names: dict[Group | Cue, str] = {
        Group.LENGTH: QCoreApplication.translate("Experiments", "Length"),
        Group.PUNCTUATION: QCoreApplication.translate("Experiments", "Punctuation"),
        Group.WORDS: QCoreApplication.translate("Experiments", "Words"),
        Group.HYPERNYMS: QCoreApplication.translate("Experiments", "Hypernyms"),
        Group.SHARED_WORDS: QCoreApplication.translate("Experiments", "Shared words"),
        Group.COLLOCATIONS: QCoreApplication.translate("Experiments", "Collocations"),
        Group.PARTS_OF_SPEECH: QCoreApplication.translate("Experiments", "Parts of speech"),
        Group.POLARITY: QCoreApplication.translate("Experiments", "Polarity"),
        Group.CONNECTIVE: QCoreApplication.translate("Experiments", "Connective"),
        Group.POSITION: QCoreApplication.translate("Experiments", "Position"),
        Cue.TENSE: QCoreApplication.translate("Experiments", "Tense, aspect"),
        Cue.TIME_MARKER: QCoreApplication.translate("Experiments", "Time marker"),
        Cue.PLACEMENT: QCoreApplication.translate("Experiments", "Placement"),
        Cue.SAME_VERB: QCoreApplication.translate("Experiments", "Same verb"),
        Cue.SINGLE_NOT: QCoreApplication.translate("Experiments", "Single not"),
    }
    return names[feature]


def class_name(hierarchy: Hierarchy, name: str) -> str:
    """A class such as `{Temporal, Temporal/Contingency}`, with each of its senses translated."""

    def sense(match: re.Match[str]) -> str:
        return sense_name(hierarchy, match[0], full=True) if match[0] in hierarchy else match[0]

    return re.sub(r"[^{},/ ][^{},/]*", sense, name)


def split_name(split: Split) -> str:
    return {
        Split.DOCUMENTS: QCoreApplication.translate("Experiments", "no document shared"),
        Split.CONNECTIVES: QCoreApplication.translate("Experiments", "no connective shared"),
        Split.STRATIFIED: QCoreApplication.translate("Experiments", "stratified"),
    }[split]


def level_name(level: int) -> str:
    if level == 1:
        return QCoreApplication.translate("Experiments", "top level")
    return QCoreApplication.translate("Experiments", "level {level}").format(level=level)


def design_name(found: Evaluation) -> str:
    """Enough to tell one experiment from another."""
    design = found.design
    parts = [design.connective or "", design.senses or level_name(design.level), split_name(found.split)]
    if off := ", ".join(map(feature_name, design.switched_off)):
        parts.append(QCoreApplication.translate("Experiments", "without {features}").format(features=off))
    if design.full_grid and design.uses_svm:
        parts.append(QCoreApplication.translate("Experiments", "full grid"))
    return " · ".join(filter(None, parts))


def basis(found: Evaluation) -> str:
    """What the figures rest on."""
    reasons = {
        Omission.LANGUAGE: QCoreApplication.translate("Experiments", "Left out: {count:,} in another language."),
        Omission.UNDECIDED: QCoreApplication.translate("Experiments", "Left out: {count:,} uncertain or tied."),
        Omission.NO_CONNECTIVE: QCoreApplication.translate("Experiments", "Left out: {count:,} with no connective."),
        Omission.SENSE: QCoreApplication.translate("Experiments", "Left out: {count:,} outside the chosen senses."),
    }
    sentences = [
        QCoreApplication.translate("Experiments", "{count:,} labelled instances in {folds} folds ({split}).").format(
            count=len(found.folds), folds=found.fold_count, split=split_name(found.split)
        )
    ]
    if found.split != found.design.split:
        sentences.append(QCoreApplication.translate("Experiments", "They all come from one document."))
    sentences += [reasons[why].format(count=count) for why, count in found.gold.omitted.items()]
    return " ".join([*sentences, lacking_note(found.lacking)]).strip()


def lacking_note(groups: frozenset[Group]) -> str:
    note = QCoreApplication.translate("Experiments", "Off for lack of a word list: {features}.")
    return note.format(features=", ".join(map(feature_name, sorted(groups)))) if groups else ""


def translated(table: Table) -> Table:
    """`table` with its headings in the interface's language. Exports keep the English ones, for scripts."""
    headings = {
        "model": QCoreApplication.translate("Experiments", "Model"),
        "accuracy": QCoreApplication.translate("Experiments", "Accuracy"),
        "95% from": QCoreApplication.translate("Experiments", "95% from"),
        "95% to": QCoreApplication.translate("Experiments", "95% to"),
        "right": QCoreApplication.translate("Experiments", "Right"),
        "instances": QCoreApplication.translate("Experiments", "Instances"),
        "cosine": QCoreApplication.translate("Experiments", "Cosine"),
        "sense": QCoreApplication.translate("Experiments", "Sense"),
        "precision": QCoreApplication.translate("Experiments", "Precision"),
        "recall": QCoreApplication.translate("Experiments", "Recall"),
        "against": QCoreApplication.translate("Experiments", "Against"),
        "only model right": QCoreApplication.translate("Experiments", "Only model right"),
        "only other right": QCoreApplication.translate("Experiments", "Only other right"),
        "p (t-test)": QCoreApplication.translate("Experiments", "p (t-test)"),
        "connective": QCoreApplication.translate("Experiments", "Connective"),
        "construction": QCoreApplication.translate("Experiments", "Construction"),
        "fold": QCoreApplication.translate("Experiments", "Fold"),
        "round": QCoreApplication.translate("Experiments", "Round"),
        "labels changed": QCoreApplication.translate("Experiments", "Labels changed"),
        "experiment": QCoreApplication.translate("Experiments", "Experiment"),
        BASELINE: QCoreApplication.translate("Experiments", "Baseline"),
    }
    return replace(table, header=[headings.get(name, name) for name in table.header])
