"""Experiments: cross-validating models on the project's labels."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QStackedWidget, QVBoxLayout, QWidget

from dclex_gui.learning.evaluation.design import Design
from dclex_gui.ui.corpora.model_choice import ensure_model
from dclex_gui.ui.experiments.design_form import DesignForm
from dclex_gui.ui.experiments.results import Results
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.empty_state import EmptyState
from dclex_gui.ui.widgets.when_shown import WhenShown
from dclex_gui.workflows.evaluate import Census, census, evaluate_project
from dclex_gui.workflows.experiment import Experiment

_EXPERIMENT = "experiments.run"


class ExperimentsView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.form = DesignForm(session)
        self.run = QPushButton(self.tr("Run experiment"))
        self.empty = EmptyState()
        self._offers = [
            self.empty.add_button(self.tr("Import a labelled corpus…"), self._import),
            self.empty.add_button(self.tr("Label in Review"), lambda: session.show_review.emit(None)),
        ]
        self.results: Results | None = None
        self._stack = QStackedWidget()
        self._stack.addWidget(self.empty)
        self._lay_out()
        self.run.clicked.connect(self._run_or_cancel)
        shortcut = QShortcut(QKeySequence("Ctrl+Return"), self, self.run.click)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.form.changed.connect(self._update_button)
        session.jobs.changed.connect(self._update_button)
        WhenShown(self, self._count_labels, session.labels_changed)
        self.form.show_census({})

    def _lay_out(self) -> None:
        scroll = QScrollArea()
        scroll.setWidget(self.form)
        scroll.setWidgetResizable(True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 48))
        left = QVBoxLayout()
        left.addWidget(scroll)
        left.addWidget(self.run)
        layout = QHBoxLayout(self)
        layout.addLayout(left)
        layout.addWidget(self._stack, 1)

    def _import(self) -> None:
        from dclex_gui.ui.exchange.actions import import_files

        import_files(self._session, self)

    def _count_labels(self) -> None:
        self._session.jobs.start("experiments.census", partial(census, self._session.project), self._show_census)

    def _show_census(self, counts: Census) -> None:
        self.form.show_census(counts)
        self.empty.set_text(
            self.tr("Choose labels, senses and models on the left, then press Run experiment.")
            if counts
            else self.tr(
                "Experiments test models against people's labels, and this project has none yet. "
                "The starter's model-written examples do not count."
            )
        )
        for button in self._offers:
            button.setVisible(not counts)

    def _update_button(self) -> None:
        running = self._session.jobs.running(_EXPERIMENT)
        self.run.setText(self.tr("Cancel") if running else self.tr("Run experiment"))
        self.run.setEnabled(running or self.form.ready)

    def _run_or_cancel(self) -> None:
        design = self.form.design()
        if self._session.jobs.running(_EXPERIMENT):
            self._session.jobs.cancel(_EXPERIMENT)
        elif "encoder" in design.models:
            ensure_model(self._session, self, "encoder", self.form.language, partial(self._start, design))
        else:
            self._start(design)

    def _start(self, design: Design) -> None:
        work = partial(evaluate_project, self._session.project, design)
        self._session.jobs.start(_EXPERIMENT, work, self._show_experiment, self.tr("Experiment"))

    def _show_experiment(self, experiment: Experiment) -> None:
        if self.results is None:
            self.results = Results(self._session)
            self._stack.addWidget(self.results)
            self._stack.setCurrentWidget(self.results)
        self.results.add(experiment)
