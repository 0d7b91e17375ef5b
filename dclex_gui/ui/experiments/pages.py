"""The pages of one experiment's results."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QGraphicsView, QHBoxLayout, QLabel, QSplitter, QVBoxLayout, QWidget

from dclex_gui.learning.evaluation.design import BASELINE
from dclex_gui.ui.experiments.grids import CrossingTable, ResultTable
from dclex_gui.ui.experiments.plots import CountPlot, RoundsPlot
from dclex_gui.ui.experiments.wording import class_name
from dclex_gui.workflows import experiment_tables as sheets
from dclex_gui.workflows.experiment import Experiment


class Page(QWidget):
    """Shows one side of `experiment`, for `model` where it can show only one."""

    opened = Signal(object, str)
    """The indices of instances to read, and a title for them."""
    experiment: Experiment
    model: str
    figure: QGraphicsView | None = None

    def show_results(self, experiment: Experiment, model: str) -> None:
        self.experiment, self.model = experiment, model
        self.fill()

    def fill(self) -> None:
        raise NotImplementedError

    def _arrange(self, about: str, body: Sequence[QWidget], control: QWidget | None = None) -> None:
        self.about = QLabel(about)
        self.about.setWordWrap(True)
        top = QHBoxLayout()
        top.addWidget(self.about, 1)
        if control:
            top.addWidget(control)
        self._splitter = QSplitter()
        for widget in body:
            self._splitter.addWidget(widget)
        self._splitter.setSizes([1000] * len(body))
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self._splitter, 1)


class AccuracyPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.table, self.tests = ResultTable(self.tr("Accuracy")), ResultTable(self.tr("Significance"))
        about = self.tr(
            "The baseline is each connective's commonest sense in training. Below, a small p means that two models "
            "differ by more than chance. Click a row to read the errors, or where the two disagree."
        )
        self._arrange(about, [self.table, self.tests])
        self._splitter.setOrientation(Qt.Orientation.Vertical)
        self.table.row_chosen.connect(self._open_errors)
        self.tests.row_chosen.connect(self._open_difference)

    def fill(self) -> None:
        self.table.show_table(sheets.accuracy_table(self.experiment.evaluation))
        self.tests.show_table(sheets.significance_table(self.experiment.evaluation))

    def _open_errors(self, row: int) -> None:
        model, outcome = list(self.experiment.evaluation.outcomes.items())[row]
        self.opened.emit(np.flatnonzero(~outcome.correct).tolist(), self.tr("Errors of {model}").format(model=model))

    def _open_difference(self, row: int) -> None:
        found = self.experiment.evaluation
        pair = found.differences[row]
        rows = np.flatnonzero(found.outcomes[pair.one].correct != found.outcomes[pair.other].correct)
        title = self.tr("Only one of {one} and {other} is right").format(one=pair.one, other=pair.other)
        self.opened.emit(rows.tolist(), title)


class SensePage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.table = ResultTable(self.tr("By sense"))
        self._arrange(self.tr("Huang et al.'s Table 3. The average weighs each sense by its instances."), [self.table])

    def fill(self) -> None:
        table = sheets.sense_table(self.experiment.evaluation)
        hierarchy, average = self.experiment.lexicon.hierarchy, self.tr("Average")
        rows = [
            [model, average if sense == sheets.AVERAGE else class_name(hierarchy, sense), *figures]
            for model, sense, *figures in sorted(table.rows, key=lambda row: row[0] != self.model)
        ]
        self.table.show_table(replace(table, rows=rows))


class ConfusionPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.table = CrossingTable(self.tr("Confusion"))
        self._arrange(
            self.tr("Labels by row, predictions by column. Click a cell to read its sentences."), [self.table]
        )
        self.table.cell_chosen.connect(self._open)

    def fill(self) -> None:
        self.table.show_crossing(self.experiment.evaluation.confusion(self.model), self.experiment.lexicon.hierarchy)

    def _open(self, rows: list[int], label: str, predicted: str) -> None:
        title = self.tr("Labelled {label}; {model} says {predicted}")
        self.opened.emit(rows, title.format(label=label, model=self.model, predicted=predicted))


class ConnectivePage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.table = ResultTable(self.tr("By connective"))
        self.plot = self.figure = CountPlot(self.tr("Score against instance count"))
        self.measure = QComboBox()
        self.measure.setAccessibleName(self.tr("Score"))
        self.measure.addItems([self.tr("F-score"), self.tr("Precision"), self.tr("Recall")])
        about = self.tr("Huang et al.'s Figure 2. Click a connective or its point to read its sentences.")
        self._arrange(about, [self.table, self.plot], self.measure)
        self.measure.currentIndexChanged.connect(self._draw)
        self.table.row_chosen.connect(self._open)
        self.plot.point_chosen.connect(self._open)

    def fill(self) -> None:
        self.table.show_table(
            sheets.connective_table(self.experiment.evaluation, self.experiment.lexicon, [self.model])
        )
        self.table.hideColumn(1)
        self._draw()

    def _draw(self) -> None:
        form, measure = self.experiment.lexicon.form, self.measure.currentIndex()
        points = [
            (form(connective), score.instances, (score.f, score.precision, score.recall)[measure])
            for connective, (_, score) in self.experiment.evaluation.outcomes[self.model].by_connective.items()
        ]
        self.plot.show_points(points, f"{self.measure.currentText()} ({self.model})")

    def _open(self, row: int) -> None:
        found = self.experiment.evaluation
        connective = list(found.outcomes[self.model].by_connective)[row]
        self.opened.emit(found.rows_of(connective), self.experiment.lexicon.form(connective))


class CosinePage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.table = ResultTable(self.tr("Cosine"))
        about = self.tr(
            "How near each model's distribution is to the annotators', for constructions with more than 10 instances."
        )
        self._arrange(about, [self.table])
        self.table.row_chosen.connect(self._open)

    def fill(self) -> None:
        self._cosines = sheets.cosine_table(self.experiment.evaluation, self.experiment.lexicon)
        self.table.show_table(self._cosines)

    def _open(self, row: int) -> None:
        found = self.experiment.evaluation
        self.opened.emit(found.rows_of(list(found.outcomes[BASELINE].cosines)[row]), self._cosines.rows[row][0])


class RoundsPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.table = ResultTable(self.tr("Rounds"))
        self.plot = self.figure = RoundsPlot(self.tr("Label changes by round"))
        self._arrange("", [self.table, self.plot])

    def fill(self) -> None:
        found = self.experiment.evaluation
        model = next((one for one in (self.model, *found.outcomes) if found.outcomes[one].steps), self.model)
        steps = found.outcomes[model].steps
        self.about.setText(
            self.tr("In {model}, Algorithm 1 relabels until under 1% of labels change.").format(model=model)
            if steps
            else self.tr("Only m3 and m4 work in rounds. Run one of them to see its labels settle.")
        )
        table = sheets.round_table(found)
        self.table.show_table(replace(table, rows=[row for row in table.rows if row[0] == model]))
        self.plot.show_steps(steps)


class FeaturePage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.table = CrossingTable(self.tr("Features and senses"))
        self.connective = QComboBox()
        self.connective.setAccessibleName(self.tr("Connective"))
        self._arrange("", [self.table], self.connective)
        self.connective.activated.connect(self._count)
        self.table.cell_chosen.connect(self._open)

    def fill(self) -> None:
        found, chosen = self.experiment.evaluation, self.connective.currentText()
        self.about.setText(
            self.tr("Miltsakaki et al.'s Tables 7, 9 and 11. Click a cell to read its sentences.")
            if found.patterns
            else self.tr("Run maxent, or choose a single connective, to see how its features go with its senses.")
        )
        self._connectives = list(found.outcomes[BASELINE].by_connective)
        self.connective.clear()
        self.connective.addItems(list(map(self.experiment.lexicon.form, self._connectives)))
        self.connective.setCurrentText(chosen)
        self._count()

    def _count(self) -> None:
        connective = self._connectives[self.connective.currentIndex()]
        self.table.show_crossing(self.experiment.evaluation.cooccurrence(connective), self.experiment.lexicon.hierarchy)

    def _open(self, rows: list[int], feature: str, sense: str) -> None:
        self.opened.emit(rows, f"{self.connective.currentText()} · {feature} · {sense}")
