"""Starting the editor, and going from one project to another."""

import gc
import sys
import traceback
from importlib.resources import files
from itertools import count
from pathlib import Path
from types import TracebackType

import platformdirs
from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from dclex_gui.errors import DclexError
from dclex_gui.project.history import now
from dclex_gui.project.project import Project
from dclex_gui.ui import preferences
from dclex_gui.ui.messages import open_messages, show_error
from dclex_gui.ui.session import Session
from dclex_gui.ui.theme import use_chinese_font
from dclex_gui.ui.window import Window


def run(path: Path | None) -> int:
    """Open `path`, or else the last project, or else a new starter project."""
    # A busy job hands the interpreter back sooner, so the window stays lively.
    sys.setswitchinterval(0.0005)
    # A collection in a worker thread could destroy widgets there, so the window's thread does them all.
    gc.disable()
    app = QApplication(sys.argv[:1])
    app.setOrganizationName("dclex")
    app.setApplicationName("dclex")
    app.setDesktopFileName("dclex")
    app.setWindowIcon(QIcon(str(files("dclex_gui.resources") / "dclex.png")))
    use_chinese_font(simplified=preferences.apply_language() == "zh_CN")
    preferences.apply_text_size()
    preferences.apply_scheme()
    app.styleHints().colorSchemeChanged.connect(preferences.apply_scheme, Qt.ConnectionType.QueuedConnection)
    sys.excepthook = report_bug
    editor = Editor()
    if sys.platform == "darwin":
        app.installEventFilter(editor)
    if not editor.start(path):
        for box in open_messages():
            box.exec()
        return 1
    gc.freeze()
    collector = QTimer(app)
    ticks = count()
    collector.timeout.connect(lambda: _collect_garbage(editor.window, next(ticks)))
    collector.start(1000)
    try:
        return app.exec()
    finally:
        editor.close()


class Editor(QObject):
    """Holds the open project and its window."""

    def __init__(self) -> None:
        super().__init__()
        self.window: Window | None = None

    def start(self, path: Path | None) -> bool:
        """If the project will not open, the starter does, so that Open and Restore a Backup are at hand."""
        wanted = path or next((last for last in preferences.recent_projects()[:1] if last.exists()), None)
        failures = []
        for candidate in (wanted, None) if wanted else (None,):
            try:
                self._show(_open_alone(candidate) if candidate else _starter())
                break
            except DclexError as error:
                failures.append(str(error))
        if failures:
            show_error(self.window, failures[0])
        return self.window is not None

    def open(self, path: Path, ask_for_lexicon: bool = False) -> None:
        """The project that is open stays open if the other fails to."""
        if self.window and path.exists() and path.samefile(self.window.session.project.path):
            return
        try:
            window = self._show(_open_alone(path))
        except DclexError as error:
            show_error(self.window, str(error))
            return
        if ask_for_lexicon:
            window.import_files()

    def close(self) -> None:
        if self.window:
            _retire(self.window)
            self.window = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.type() == QEvent.Type.FileOpen:
            self.open(Path(event.file()))
        return False

    def _show(self, project: Project) -> Window:
        project.history.author = preferences.recall("author", "") or project.history.author
        old = self.window
        if old:
            old.remember_layout()
        self.window = Window(Session(project))
        self.window.open_requested.connect(self.open, Qt.ConnectionType.QueuedConnection)
        self.window.installEventFilter(self.window.session.jobs.right_of_way)
        self.window.show()
        preferences.note_recent(project.path)
        if old:
            _retire(old)
        return self.window


def report_bug(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Show an error that nothing else caught, and log it unless it is the user's to mend."""
    if isinstance(error, KeyboardInterrupt):
        QCoreApplication.quit()
        return
    if isinstance(error, DclexError):
        show_error(None, str(error))
        return
    details = "".join(traceback.format_exception(kind, error, trace))
    text = QCoreApplication.translate("Editor", "Something went wrong in dclex. Your edits are saved; you can go on.")
    log = platformdirs.user_log_path("dclex", appauthor=False) / "errors.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{now()}\n{details}\n")
        text += " " + QCoreApplication.translate("Editor", "The details are in {log}.").format(log=log)
    except OSError:
        pass  # The message carries the details too.
    show_error(None, text, details)


def _retire(window: Window) -> None:
    window.close()
    window.session.close()
    window.session.project.close()
    window.deleteLater()


def _open_alone(path: Path) -> Project:
    project = Project(path)
    if project.open_elsewhere:
        project.close()
        refusal = QCoreApplication.translate(
            "Editor", "{path} is open in another dclex window or command. Close it there first."
        )
        raise DclexError(refusal.format(path=path))
    return project


def _starter() -> Project:
    """The first starter project in the user's data folder that opens, or a new one."""
    from dclex_gui.workflows.projects import new_project

    folder = platformdirs.user_data_path("dclex", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DclexError(f"Could not create {folder}: {error.strerror}.") from error
    numbers = count(1)
    while (path := folder / f"Starter {next(numbers)}.dclex".replace(" 1.", ".")).exists():
        try:
            return _open_alone(path)
        except DclexError:
            continue
    return new_project(path)


def _collect_garbage(window: Window | None, second: int) -> None:
    """During a long job only once a minute, since what it holds is slow to search and mostly gone by its end."""
    if window and window.session.jobs.titled and second % 60:
        return
    due = [age for age, (n, limit) in enumerate(zip(gc.get_count(), gc.get_threshold(), strict=True)) if n > limit]
    if due:
        gc.collect(due[-1])
