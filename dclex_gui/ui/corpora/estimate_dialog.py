"""The choices for a re-estimation, and starting it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.lexicon.runs import Run, Settings
from dclex_gui.progress import Progress
from dclex_gui.project.corpora import Corpus
from dclex_gui.project.project import Project
from dclex_gui.ui.corpora.model_choice import ModelChoice, ensure_model
from dclex_gui.ui.names import language_name, run_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.empty_state import EmptyState


class EstimateDialog(QDialog):
    import_wanted = Signal()
    public_data_wanted = Signal()

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._corpora: list[Corpus] = []
        self.setWindowTitle(self.tr("Re-estimate"))
        self.resize(620, 400)
        self.corpora = QListWidget()
        self.model = ModelChoice(session)
        self.sample = QSpinBox()
        self.everything = QCheckBox(self.tr("Use &all instances"))
        self.criteria = QCheckBox(self.tr("Keep only sentences that meet the &paper's three criteria"))
        self.about_model = _note("")
        self.form = self._form()
        self.empty = EmptyState(self.tr("There is no corpus to estimate from. Import one first."))
        self.empty.add_button(self.tr("&Import Files…"), self.import_wanted.emit)
        self.empty.add_button(self.tr("Get &Public Data…"), self.public_data_wanted.emit)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.start_button = buttons.addButton(self.tr("Re-estimate"), QDialogButtonBox.ButtonRole.AcceptRole)
        layout = QVBoxLayout(self)
        layout.addWidget(self.form, 1)
        layout.addWidget(self.empty, 1)
        layout.addWidget(buttons)
        self.start_button.setDefault(True)

        buttons.accepted.connect(self._start)
        buttons.rejected.connect(self.reject)
        self.everything.toggled.connect(self.sample.setDisabled)
        self.model.currentIndexChanged.connect(self._update)
        self.corpora.itemChanged.connect(self._update)
        session.corpora_changed.connect(self._fill)
        self._start_from(session.run.info.settings if session.run and not session.run.info.credit else Settings())
        self._fill()

    @property
    def settings(self) -> Settings:
        return Settings(
            model=self.model.model,
            corpora=tuple(corpus.id for corpus in self._chosen()),
            per_construction=None if self.everything.isChecked() else self.sample.value(),
            paper_criteria=self.criteria.isChecked(),
        )

    def _form(self) -> QWidget:
        self.sample.setRange(1, 1_000_000)
        self.sample.setSingleStep(100)
        self.sample.setAccessibleName(self.tr("Instances to sample per construction"))
        sampling = QHBoxLayout()
        sampling.addWidget(self.sample)
        sampling.addWidget(QLabel(self.tr("instances per construction")))
        sampling.addSpacing(16)
        sampling.addWidget(self.everything, 1)
        label = QLabel(self.tr("&Sample:"))
        label.setBuddy(self.sample)
        widget = QWidget()
        form = QFormLayout(widget)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(self.tr("C&orpora:"), self.corpora)
        form.addRow(self.tr("&Model:"), self.model)
        form.addRow("", self.about_model)
        form.addRow(label, sampling)
        form.addRow("", self.criteria)
        form.addRow("", _note(self.tr("Two clauses, up to 20 characters in each, and one connective (Huang et al.).")))
        return widget

    def _start_from(self, settings: Settings) -> None:
        self.model.model = settings.model
        self.sample.setValue(settings.per_construction or Settings().per_construction or 1)
        self.everything.setChecked(settings.per_construction is None)
        self.criteria.setChecked(settings.paper_criteria)

    def _fill(self) -> None:
        unticked = set(self._corpora) - set(self._chosen())
        self._corpora = list(self._session.corpora)
        self.corpora.clear()
        for corpus in self._corpora:
            text = self.tr("{name}  ({language}; characters: {characters:,}; labels: {labels:,})").format(
                name=corpus.name,
                language=language_name(corpus.language),
                characters=corpus.characters,
                labels=corpus.labels,
            )
            item = QListWidgetItem(text)
            item.setCheckState(Qt.CheckState.Unchecked if corpus in unticked else Qt.CheckState.Checked)
            self.corpora.addItem(item)
        self.form.setVisible(bool(self._corpora))
        self.empty.setVisible(not self._corpora)
        self._update()

    def _chosen(self) -> list[Corpus]:
        ticked = (self.corpora.item(row).checkState() == Qt.CheckState.Checked for row in range(self.corpora.count()))
        return [corpus for corpus, on in zip(self._corpora, ticked, strict=False) if on]

    def _update(self) -> None:
        self.about_model.setText(self.model.description)
        self.start_button.setEnabled(bool(self._chosen()))

    def _start(self) -> None:
        languages = list(dict.fromkeys(corpus.language for corpus in self._chosen()))
        _start_when_ready(self._session, self.parentWidget(), self.settings, languages)
        self.accept()


def _start_when_ready(session: Session, parent: QWidget | None, settings: Settings, languages: Sequence[str]) -> None:
    if languages:
        rest = partial(_start_when_ready, session, parent, settings, languages[1:])
        ensure_model(session, parent, settings.model, languages[0], rest)
        return

    def show(run: Run) -> None:
        session.reload()
        done = QCoreApplication.translate("EstimateDialog", "Re-estimated from {run}")
        session.announced.emit(done.format(run=run_name(run.info)))

    title = QCoreApplication.translate("EstimateDialog", "Re-estimating")
    session.jobs.start("estimate", partial(_estimate, session.project, settings), show, title)


def _estimate(project: Project, settings: Settings, progress: Progress) -> Run:
    from dclex_gui.workflows.estimate import estimate

    return estimate(project, settings, progress)


def _note(text: str) -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    return label
