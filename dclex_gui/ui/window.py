"""The main window: one project, and a tab for each view."""

from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QScrollArea, QTabWidget

from dclex_gui.lexicon.connectives import Connective
from dclex_gui.ui import preferences
from dclex_gui.ui.job_bar import JobBar
from dclex_gui.ui.lexicon.view import LexiconView
from dclex_gui.ui.menus import Menus
from dclex_gui.ui.project_dialogs import SUFFIX
from dclex_gui.ui.run_chooser import RunChooser
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.lazy_page import LazyPage

_FIRST_BACKUP_MS = 30_000
_WATCH_MS = 2000


class Window(QMainWindow):
    open_requested = Signal(object, bool)
    """A project's path, and whether to go on to ask for a lexicon to import."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.setWindowTitle(f"{session.project.path.stem} — dclex")
        self.setAcceptDrops(True)
        self.lexicon = LexiconView(session)
        self.compare = LazyPage(self.deferred("compare.view", "CompareView", session))
        self.review = LazyPage(self.deferred("review.view", "ReviewView", session))
        self.run_chooser = RunChooser(session)
        reestimate = self.deferred("corpora.actions", "reestimate", session, self)
        self.run_chooser.reestimate.clicked.connect(reestimate)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.addTab(self.lexicon, self.tr("Lexicon"))
        self.tabs.addTab(self.compare, self.tr("Compare"))
        self.tabs.addTab(self.review, self.tr("Review"))
        self.tabs.addTab(LazyPage(self.deferred("classify.view", "ClassifyView", session)), self.tr("Classify"))
        experiments = LazyPage(self.deferred("experiments.view", "ExperimentsView", session))
        self.tabs.addTab(experiments, self.tr("Experiments"))
        self.tabs.setCornerWidget(self.run_chooser)
        # With large text on a small screen the views scroll, or they would push the window past its edge.
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(self.tabs)
        self.setCentralWidget(scroller)
        self.job_bar = JobBar(session.jobs)
        self.statusBar().addPermanentWidget(self.job_bar)
        self.statusBar().setMinimumHeight(self.job_bar.sizeHint().height() + 6)
        self.job_bar.follow()
        self.menus = Menus(self)

        session.announced.connect(self._announce)
        session.show_entry.connect(self._show_entry)
        session.show_bar.connect(self.lexicon.reveal_bar)
        session.show_comparison.connect(self._show_comparison)
        session.show_review.connect(self._show_review)
        self._watch, self._backups = QTimer(self), QTimer(self)
        self._watch.timeout.connect(self._notice_other_programs)
        self._watch.start(_WATCH_MS)
        self._backups.timeout.connect(self.back_up)
        self._backups.start(_FIRST_BACKUP_MS)
        if not self.restoreGeometry(preferences.recall("window", QByteArray())):
            room = self.screen().availableGeometry()
            self.resize(min(1400, room.width() - 20), min(880, room.height() - 50))
        self.lexicon.search.setFocus()

    def deferred(self, module: str, name: str, *arguments: object) -> Callable[[], Any]:
        """A call into another part of the window, which is imported only then, to keep the launch quick."""
        return lambda: getattr(import_module(f"dclex_gui.ui.{module}"), name)(*arguments)

    def import_files(self, paths: list[Path] | None = None) -> None:
        self.deferred("exchange.actions", "import_files", self.session, self, paths)()

    def back_up(self) -> None:
        from dclex_gui.workflows import backups

        project = self.session.project
        self._backups.start(backups.INTERVAL_SECONDS * 1000)
        self.session.jobs.start("backup", lambda progress: backups.back_up(project, progress), lambda _: None)

    def remember_layout(self) -> None:
        preferences.remember("window", self.saveGeometry())
        self.lexicon.remember_layout()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            self.remember_layout()
        self._watch.stop()
        self._backups.stop()
        self.session.jobs.cancel_all()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.acceptProposedAction()
        if len(paths) == 1 and paths[0].suffix.lower() == SUFFIX:
            self.open_requested.emit(paths[0], False)
        elif paths:
            # The program that the files came from waits until this returns.
            QTimer.singleShot(0, self, lambda: self.import_files(paths))

    def _notice_other_programs(self) -> None:
        if not self.session.jobs.busy:
            self._watch.stop()  # If the file cannot be read, say so once.
            self.session.reload()
            self._watch.start()

    def _announce(self, text: str) -> None:
        self.statusBar().showMessage(text, 8000)

    def _show_entry(self, connective: Connective) -> None:
        self.tabs.setCurrentWidget(self.lexicon)
        self.lexicon.reveal(connective)

    def _show_comparison(self, connectives: Sequence[Connective]) -> None:
        self.compare.view().compare(connectives)
        self.tabs.setCurrentWidget(self.compare)

    def _show_review(self, connective: Connective | None) -> None:
        self.review.view().review(connective)
        self.tabs.setCurrentWidget(self.review)
