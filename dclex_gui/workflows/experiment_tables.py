"""An experiment's results as tables, for the window and for export."""

from collections.abc import Iterator, Sequence
from typing import Any

from dclex_gui.formats.tables import Table
from dclex_gui.learning.evaluation.design import BASELINE
from dclex_gui.learning.evaluation.results import Evaluation
from dclex_gui.lexicon.connectives import notation
from dclex_gui.lexicon.lexicon import Lexicon

AVERAGE = "average"


def accuracy_table(found: Evaluation) -> Table:
    rows = [
        [
            name,
            *_figures(it.accuracy.share, it.accuracy.low, it.accuracy.high),
            it.accuracy.right,
            it.accuracy.total,
            *_figures(it.average.f, it.cosine),
        ]
        for name, it in found.outcomes.items()
    ]
    return Table("Accuracy", ["model", "accuracy", "95% from", "95% to", "right", "instances", "F", "cosine"], rows)


def sense_table(found: Evaluation) -> Table:
    """Huang et al.'s Table 3, with a row for each model and sense."""
    rows = [
        [model, sense, *_figures(score.precision, score.recall, score.f), score.instances]
        for model, outcome in found.outcomes.items()
        for sense, score in (
            *((found.gold.classes.names[number], one) for number, one in outcome.by_class.items()),
            (AVERAGE, outcome.average),
        )
    ]
    return Table("By sense", ["model", "sense", "precision", "recall", "F", "instances"], rows)


def significance_table(found: Evaluation) -> Table:
    rows = [
        [one.one, one.other, one.only_one, one.only_other, _p(one.mcnemar), _p(one.t_test)] for one in found.differences
    ]
    header = ["model", "against", "only model right", "only other right", "p (McNemar)", "p (t-test)"]
    return Table("Significance", header, rows)


def connective_table(found: Evaluation, lexicon: Lexicon, models: Sequence[str] = ()) -> Table:
    """The data of Huang et al.'s Figure 2, and Miltsakaki et al.'s Tables 6, 8 and 10."""
    rows = []
    for connective, (baseline, _) in found.outcomes[BASELINE].by_connective.items():
        for model in models or _tested(found):
            accuracy, score = found.outcomes[model].by_connective[connective]
            figures = _figures(accuracy.share, baseline.share, accuracy.low, accuracy.high)
            figures += _figures(score.precision, score.recall, score.f)
            rows.append([lexicon.form(connective), model, accuracy.total, accuracy.right, *figures])
    header = ["connective", "model", "instances", "right", "accuracy", BASELINE, "95% from", "95% to"]
    return Table("By connective", [*header, "precision", "recall", "F"], rows)


def cosine_table(found: Evaluation, lexicon: Lexicon) -> Table:
    rows = [
        [
            notation(lexicon.form(construction.connective), construction.position),
            len(found.rows_of(construction)),
            *_figures(*(outcome.cosines[construction] for outcome in found.outcomes.values())),
        ]
        for construction in found.outcomes[BASELINE].cosines
    ]
    return Table("Cosine", ["construction", "instances", *found.outcomes], rows)


def round_table(found: Evaluation) -> Table:
    rows = [
        [model, step.fold, step.round, *_figures(step.changed, step.accuracy)]
        for model, outcome in found.outcomes.items()
        for step in outcome.steps
    ]
    return Table("Rounds", ["model", "fold", "round", "labels changed", "accuracy"], rows)


def confusion_tables(found: Evaluation) -> Iterator[Table]:
    for model in _tested(found):
        crossing = found.confusion(model)
        rows = [[name, *map(len, cells)] for name, cells in zip(crossing.rows, crossing.cells, strict=True)]
        yield Table(f"Confusion {model}", ["label \\ predicted", *crossing.columns], rows)


def cooccurrence_table(found: Evaluation, lexicon: Lexicon) -> Table:
    """Miltsakaki et al.'s Tables 7, 9 and 11, for every connective that has more than one kind of label."""
    rows = []
    for connective in found.outcomes[BASELINE].by_connective:
        crossing = found.cooccurrence(connective)
        for feature, cells in zip(crossing.rows, crossing.cells, strict=True):
            total = sum(map(len, cells))
            rows += [
                [lexicon.form(connective), feature, sense, len(cell), *_figures(len(cell) / total)]
                for sense, cell in zip(crossing.columns, cells, strict=True)
                if len(cells) > 1
            ]
    return Table("Features and senses", ["connective", "feature", "sense", "instances", "share"], rows)


def instance_table(found: Evaluation) -> Table:
    names = found.gold.classes.names
    rows = [
        [one.document, one.text(one.unit1), one.text(one.unit2), one.form, one.position.value]
        + [found.answer_name(found.gold.answers[row]), int(found.folds[row]) + 1]
        + [names[outcome.predicted[row]] for outcome in found.outcomes.values()]
        for row, one in enumerate(found.instances)
    ]
    header = ["document", "unit1", "unit2", "connective", "position", "label", "fold", *found.outcomes]
    return Table("Instances", header, rows)


def _tested(found: Evaluation) -> list[str]:
    return [model for model in found.outcomes if model != BASELINE] or [BASELINE]


def _figures(*values: float | None) -> list[Any]:
    return [None if value is None else round(value, 4) for value in values]


def _p(value: float | None) -> float | None:
    return None if value is None else float(f"{value:.3g}")
