"""The window that holds the steps of an annotation study."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QFileDialog, QHBoxLayout, QLabel, QPushButton, QTabWidget, QVBoxLayout, QWidget

from dclex_gui.corpus.instances import Label
from dclex_gui.progress import Progress
from dclex_gui.project.project import Project
from dclex_gui.ui.annotators.adjudication import AdjudicationPage
from dclex_gui.ui.annotators.agreement import AgreementPage
from dclex_gui.ui.annotators.sending import SendingPage
from dclex_gui.ui.messages import show_error, show_notice
from dclex_gui.ui.session import Session
from dclex_gui.workflows.annotators import Tie, shared_labels, take_back, ties
from dclex_gui.workflows.import_report import ImportReport

_PROBLEMS_SHOWN = 8


class AnnotatorsDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self._opened = False
        self.setWindowTitle(self.tr("Several annotators"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(1060, 660)

        self.sending, self.agreement = SendingPage(session), AgreementPage(session)
        self.adjudication = AdjudicationPage(session)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.sending, self.tr("&Send out"))
        self.tabs.addTab(self.agreement, self.tr("A&greement"))
        self.tabs.addTab(self.adjudication, self.tr("Ad&judicate"))
        self.take_back_button = QPushButton(self.tr("&Take back sheets…"))
        self.status = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        close = QPushButton(self.tr("Close"))
        bottom = QHBoxLayout()
        bottom.addWidget(self.take_back_button)
        bottom.addWidget(self.status, 1)
        bottom.addWidget(close)
        layout = QVBoxLayout(self)
        layout.addWidget(self.tabs)
        layout.addLayout(bottom)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)

        self.take_back_button.clicked.connect(self._choose_sheets)
        close.clicked.connect(self.reject)
        self.adjudication.open_ties_changed.connect(self._count_ties)
        session.labels_changed.connect(self._load)
        session.announced.connect(self.status.setText)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(session.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(session.redo)
        self._load()

    def _load(self) -> None:
        self.session.jobs.start("annotators.labels", partial(_study, self.session.project), self._show_study)

    def _show_study(self, study: tuple[list[Label], list[Tie]]) -> None:
        labels, tied = study
        self.agreement.show_labels(labels)
        self.adjudication.show_ties(tied)
        if labels and not self._opened and self.tabs.currentWidget() is self.sending:
            self.tabs.setCurrentWidget(self.agreement)
        self._opened = True

    def _count_ties(self, count: int) -> None:
        title = self.tr("Ad&judicate ({count})").format(count=count) if count else self.tr("Ad&judicate")
        self.tabs.setTabText(self.tabs.indexOf(self.adjudication), title)

    def _choose_sheets(self) -> None:
        kinds = self.tr("Annotation sheets") + " (*.xlsx *.xls *.ods *.csv *.tsv)"
        names, _ = QFileDialog.getOpenFileNames(self, self.tr("Take back sheets"), self.sending.folder, kinds)
        if names:
            session, parent = self.session, self.parentWidget()
            work = partial(take_back, session.project, [Path(name) for name in names])
            # The answers must reach the editor even if this window is closed meanwhile.
            done = partial(_taken_back, session, parent)
            session.jobs.start(f"annotators.take_back {names}", work, done, self.tr("Taking back sheets"))
            self.tabs.setCurrentWidget(self.agreement)


def _study(project: Project, progress: Progress) -> tuple[list[Label], list[Tie]]:
    labels = shared_labels(project)
    return labels, ties(labels)


def _taken_back(session: Session, editor: QWidget | None, report: ImportReport) -> None:
    session.reload()
    parent = (editor and editor.findChild(AnnotatorsDialog)) or editor
    if not report.failures:
        show_notice(parent, "\n".join(report.lines))
        return
    heading = QCoreApplication.translate(
        "AnnotatorsDialog", "Not taken back: {count}. Correct these and take the sheets back again."
    ).format(count=len(report.failures))
    text = "\n".join([*report.lines, "", heading, *report.failures[:_PROBLEMS_SHOWN]]).strip()
    show_error(parent, text, "\n".join(report.failures) if len(report.failures) > _PROBLEMS_SHOWN else "")
