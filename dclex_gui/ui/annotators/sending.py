"""The form that sends a random sample out."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QComboBox,
    QFileDialog,
    QFormLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.errors import DclexError
from dclex_gui.progress import Progress
from dclex_gui.ui.annotators.levels import LevelChoice
from dclex_gui.ui.messages import show_error
from dclex_gui.ui.names import run_name
from dclex_gui.ui.session import Session
from dclex_gui.workflows.annotators import Pool, connectives_named, draw_sample, listed, send_out
from dclex_gui.workflows.evidence import keeps_sentences

_JOB = "annotators.send_out"


class SendingPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._has_sentences = False
        self.folder = str(session.project.path.parent)
        self.annotators = QLineEdit(placeholderText=self.tr("Names, with commas between them"))
        self.connectives = QLineEdit(session.lexicon.form(session.selected) if session.selected else "")
        self.connectives.setPlaceholderText(self.tr("All; or name some, with commas between them"))
        self.count = QSpinBox(minimum=1, maximum=5000, value=100)
        self.pool = QComboBox()
        self.pool.addItem(self.tr("All sentences"), Pool.ALL)
        self.pool.addItem(self.tr("Sentences that nobody has labelled"), Pool.UNLABELLED)
        self.pool.addItem(self.tr("Sentences that somebody has labelled"), Pool.LABELLED)
        self.level = LevelChoice(session)
        self.send_button = QPushButton(self.tr("&Write sheets…"))
        self.source = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.outcome = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.outcome.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        explanation = self.tr(
            "Each annotator gets the same random sample as an Excel workbook, with the connective marked, drop-down "
            "lists and the senses' definitions. It shows nothing of what the lexicon or the model thinks."
        )

        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.ExpandingFieldsGrow)
        form.addRow(self.tr("Run:"), self.source)
        form.addRow(self.tr("&Annotators:"), self.annotators)
        form.addRow(self.tr("&Connectives:"), self.connectives)
        form.addRow(self.tr("Se&ntences:"), self.count)
        form.addRow(self.tr("&Drawn from:"), self.pool)
        form.addRow(self.tr("Senses &offered:"), self.level)
        form.addRow("", self.send_button)
        layout = QVBoxLayout(self)
        layout.setSpacing(14)
        layout.addWidget(QLabel(explanation, wordWrap=True))
        layout.addLayout(form)
        layout.addWidget(self.outcome)
        layout.addStretch()

        self.send_button.clicked.connect(self._send)
        self.annotators.returnPressed.connect(self.send_button.click)
        for signal in (self.annotators.textChanged, self.connectives.textChanged, session.jobs.changed):
            signal.connect(self._update)
        session.run_changed.connect(self._show_run)
        session.corpora_changed.connect(self._show_run)
        self._show_run()

    def _show_run(self) -> None:
        run = self._session.run
        self._has_sentences = run is not None and keeps_sentences(self._session.project, run.info)
        if run and self._has_sentences:
            self.source.setText(run_name(run.info))
        else:
            self.source.setText(self.tr("None with sentences. Import a corpus and re-estimate first."))
        self._update()

    def _update(self) -> None:
        ready = self._has_sentences and bool(listed(self.annotators.text()))
        self.send_button.setEnabled(ready and not self._session.jobs.running(_JOB))
        self.count.setSuffix(" " + (self.tr("of each") if listed(self.connectives.text()) else self.tr("in all")))

    def _send(self) -> None:
        QGuiApplication.inputMethod().commit()
        project, run = self._session.project, self._session.run
        try:
            connectives = connectives_named(self._session.lexicon, listed(self.connectives.text()))
        except DclexError as error:
            show_error(self, str(error))
            return
        if not (folder := QFileDialog.getExistingDirectory(self, self.tr("Folder for the sheets"), self.folder)):
            return
        self.folder = folder
        annotators, size = listed(self.annotators.text()), self.count.value()
        pool, level = self.pool.currentData(), self.level.level

        def work(progress: Progress) -> tuple[int, list[Path]]:
            sample = draw_sample(project, run, connectives, size, pool, progress)
            return len(sample), send_out(project, sample, annotators, Path(folder), level, progress)

        self.outcome.clear()
        self._session.jobs.start(_JOB, work, self._sent, self.tr("Writing annotation sheets"))

    def _sent(self, result: tuple[int, list[Path]]) -> None:
        count, paths = result
        heading = self.tr("Sentences on each sheet: {count}. When the sheets are filled in, choose Take back sheets.")
        self.outcome.setText("\n".join([heading.format(count=count), *map(str, paths)]))
