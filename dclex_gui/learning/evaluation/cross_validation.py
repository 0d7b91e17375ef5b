"""Cross-validation of any of the models on people's labels."""

from collections.abc import Iterable
from functools import partial

import numpy as np

from dclex_gui.arrays import Floats
from dclex_gui.corpus.instances import Label
from dclex_gui.errors import DclexError
from dclex_gui.learning.evaluation.cues import patterns
from dclex_gui.learning.evaluation.design import BASELINE, Design, make_folds, select_gold
from dclex_gui.learning.evaluation.models import Fold, Material
from dclex_gui.learning.evaluation.results import Evaluation, Step
from dclex_gui.learning.evaluation.scores import differences, score
from dclex_gui.learning.huang.groups import WordLists, shipped_word_lists
from dclex_gui.learning.model_names import EXPERIMENT_MODELS, SVM_MODELS
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.progress import Progress, portion, quiet


def evaluate(
    lexicon: Lexicon,
    labels: Iterable[Label],
    design: Design,
    progress: Progress = quiet,
    lists: WordLists | None = None,
) -> Evaluation:
    """Train each model afresh in every fold, and score it on the rest. Overrides and shipped weights play no part."""
    if unknown := [model for model in design.models if model not in (BASELINE, *EXPERIMENT_MODELS)]:
        raise DclexError(f"“{unknown[0]}” is not a model. Choose from {', '.join(EXPERIMENT_MODELS)}.")
    gold = select_gold(lexicon.hierarchy, labels, design)
    split, folds = make_folds(gold, design)
    material = Material(lexicon, gold, design, lists or shipped_word_lists(gold.language))
    models = list(dict.fromkeys((BASELINE, *design.models)))
    probabilities = {model: np.zeros_like(material.human) for model in models}
    steps: dict[str, list[Step]] = {model: [] for model in models}
    tuned = []
    count = int(folds.max()) + 1
    for number in range(count):
        test = np.flatnonzero(folds == number)
        fold = Fold(material, np.flatnonzero(folds != number), test)
        for done, model in enumerate(models):
            start, end = ((number + step / len(models)) / count for step in (done, done + 1))
            report = partial(_report, portion(progress, start, end), f"Fold {number + 1} of {count}: {model}")
            report("", 0)
            rounds = _rounds(fold, model, report)
            probabilities[model][test] = rounds[-1][0]
            if len(rounds) > 1:
                steps[model] += [
                    Step(number + 1, at, changed, float((material.human[test, answers.argmax(1)] > 0).mean()))
                    for at, (answers, changed) in enumerate(rounds, 1)
                ]
        if fold.tuned:
            tuned.append(fold.tuned)
    progress("Scoring", 1)
    outcomes = {model: score(gold, probabilities[model], steps[model]) for model in models}
    return Evaluation(
        design=design,
        gold=gold,
        split=split,
        folds=folds,
        outcomes=outcomes,
        differences=differences(outcomes, folds),
        lacking=material.lists.lacking & design.groups if design.uses_svm else frozenset(),
        tuned=tuned,
        patterns=patterns(material.cues) if design.connective or "maxent" in models else {},
    )


def _rounds(fold: Fold, model: str, progress: Progress) -> list[tuple[Floats, float | None]]:
    if model in SVM_MODELS:
        return fold.svm(model, progress)
    plain = {BASELINE: fold.commonest, "m0": fold.m0, "maxent": fold.maxent}
    return [(plain[model]() if model in plain else fold.afresh(model, progress), None)]


def _report(progress: Progress, fold: str, stage: str, done: float | None) -> None:
    progress(fold, done or 0)
