"""The experiments run since the project was opened, and the sentences behind their figures."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QPushButton, QSplitter, QTabWidget, QVBoxLayout, QWidget

from dclex_gui.formats.tables import Table
from dclex_gui.learning.evaluation.design import BASELINE
from dclex_gui.ui.concordance.panel import ConcordancePanel
from dclex_gui.ui.experiments import pages
from dclex_gui.ui.experiments.grids import ResultTable
from dclex_gui.ui.experiments.wording import basis, class_name, design_name
from dclex_gui.ui.publish.figures import save_figure
from dclex_gui.ui.session import Session
from dclex_gui.workflows.experiment import Experiment
from dclex_gui.workflows.experiment_tables import accuracy_table


class Results(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.experiments: list[Experiment] = []
        self.choice, self.model = QComboBox(), QComboBox()
        self.choice.setAccessibleName(self.tr("Experiment"))
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.model.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.export, self.save_figure = QPushButton(self.tr("Export…")), QPushButton(self.tr("Save figure…"))
        self.basis = QLabel()
        self.basis.setWordWrap(True)
        self.history = ResultTable(self.tr("All experiments"))
        self.tabs = QTabWidget()
        for page, title in (
            (pages.AccuracyPage(), self.tr("Accuracy")),
            (pages.SensePage(), self.tr("By sense")),
            (pages.ConfusionPage(), self.tr("Confusion")),
            (pages.ConnectivePage(), self.tr("By connective")),
            (pages.CosinePage(), self.tr("Cosine")),
            (pages.RoundsPage(), self.tr("Rounds")),
            (pages.FeaturePage(), self.tr("Features and senses")),
        ):
            page.opened.connect(self._open)
            self.tabs.addTab(page, title)
        self.tabs.addTab(self.history, self.tr("All experiments"))
        self.sentences = ConcordancePanel(session)
        self._lay_out()
        self.choice.currentIndexChanged.connect(self._show_experiment)
        self.model.activated.connect(self._show_page)
        self.tabs.currentChanged.connect(self._show_page)
        self.export.clicked.connect(self._export)
        self.save_figure.clicked.connect(self._save_figure)

    @property
    def experiment(self) -> Experiment:
        return self.experiments[self.choice.currentIndex()]

    def add(self, experiment: Experiment) -> None:
        self.experiments.append(experiment)
        models = ", ".join(experiment.evaluation.design.models) or BASELINE
        self.choice.addItem(f"{len(self.experiments)}. {models} · {design_name(experiment.evaluation)}")
        self.choice.setCurrentIndex(len(self.experiments) - 1)
        self.history.show_table(self._comparison())

    def _lay_out(self) -> None:
        caption = QLabel(self.tr("Model"))
        caption.setBuddy(self.model)
        top = QHBoxLayout()
        top.addWidget(self.choice, 1)
        for widget in (caption, self.model, self.save_figure, self.export):
            top.addWidget(widget)
        splitter = QSplitter(Qt.Orientation.Vertical)
        splitter.addWidget(self.tabs)
        splitter.addWidget(self.sentences)
        splitter.setSizes([1100, 900])
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self.basis)
        layout.addWidget(splitter, 1)

    def _comparison(self) -> Table:
        """Every experiment's accuracies, to weigh one choice of features or groups against another."""
        tables = [accuracy_table(experiment.evaluation) for experiment in self.experiments]
        rows = [
            [f"{number}. {design_name(experiment.evaluation)}", *row]
            for number, (experiment, table) in enumerate(zip(self.experiments, tables, strict=True), 1)
            for row in table.rows
        ]
        return Table("All experiments", ["experiment", *tables[0].header], rows)

    def _show_experiment(self) -> None:
        found, chosen = self.experiment.evaluation, self.model.currentText()
        self.model.clear()
        self.model.addItems([*list(found.outcomes)[1:], BASELINE])
        if chosen != BASELINE:
            self.model.setCurrentText(chosen)
        self.basis.setText(basis(found))
        self.sentences.hide()
        self._show_page()

    def _show_page(self) -> None:
        page = self.tabs.currentWidget()
        self.save_figure.setVisible(isinstance(page, pages.Page) and page.figure is not None)
        if isinstance(page, pages.Page) and self.experiments:
            page.show_results(self.experiment, self.model.currentText())

    def _open(self, rows: list[int], title: str) -> None:
        found = self.experiment.evaluation
        names = [class_name(found.gold.classes.hierarchy, name) for name in found.gold.classes.names]
        shown = self.model.currentText()
        guesses = {model: outcome.predicted.tolist() for model, outcome in found.outcomes.items()}
        # The model on show, and any other that answers differently.
        notes = [
            ", ".join(
                f"{model}: {names[guesses[model][row]]}"
                for model in (shown, *(other for other in guesses if guesses[other][row] != guesses[shown][row]))
            )
            for row in rows
        ]
        self.sentences.show()
        self.sentences.show_instances([found.instances[row] for row in rows], title, notes)

    def _export(self) -> None:
        from dclex_gui.ui.exchange.actions import export_tables

        experiment, others = self.experiment, [self._comparison()] if len(self.experiments) > 1 else []
        export_tables(self._session, self, lambda *_: [*experiment.tables(), *others])

    def _save_figure(self) -> None:
        page = self.tabs.currentWidget()
        if isinstance(page, pages.Page) and page.figure:
            save_figure(page.figure, self)
