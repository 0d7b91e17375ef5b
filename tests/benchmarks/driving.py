"""Running the real editor under a script, with a heartbeat that notes every pause of its event loop."""

import os
import sys
import time
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication

_BEAT_MS = 4

# As `dclex` does, but a script imports NumPy before that has the chance.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
if os.environ.setdefault("QT_QPA_PLATFORM", "offscreen") == "offscreen":
    # That platform complains of every dialog.
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")


def drive(folder, project, script):
    """Start as `dclex [project]` does, with settings and data in `folder`, and call `script(window)`."""
    import platformdirs

    from dclex_gui.cli import main

    def instead_of_the_event_loop(application):
        sys.excepthook = _stop
        script(next(one for one in application.topLevelWidgets() if hasattr(one, "session")))
        return 0

    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    platformdirs.user_data_path = lambda *_, **__: folder
    QApplication.exec = instead_of_the_event_loop
    if main([str(project)] if project else []):
        raise SystemExit("The editor did not start.")


def _stop(kind, error, trace):
    """An error in a slot must end the benchmark, or a job that failed would pass for a fast one."""
    import traceback

    traceback.print_exception(error)
    os._exit(1)


@dataclass(frozen=True)
class Watched:
    seconds: float
    pauses: list[float]
    """Between beats, in milliseconds, the shortest first."""

    def __str__(self):
        usual = self.pauses[int(len(self.pauses) * 0.99)]
        return f"{self.seconds:.2f} s; longest pause {self.pauses[-1]:.0f} ms, 99% under {usual:.0f} ms"


def watch(act, until):
    """Call `act` in the event loop and run it until `until()`, and for a beat more, to draw what that changed."""
    loop, beats, ending = QEventLoop(), [time.perf_counter()], []

    def beat():
        beats.append(time.perf_counter())
        ending[:] = [*ending, True] if until() else []
        if len(ending) > 1:
            loop.quit()

    def begin():
        act()
        timer.start()

    timer = QTimer(interval=_BEAT_MS, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(beat)
    QTimer.singleShot(0, begin)
    loop.exec()
    timer.stop()
    return Watched(beats[-1] - beats[0], sorted((b - a) * 1000 for a, b in pairwise(beats)))


def finish(session, act=lambda: None):
    """Watch `act` and all the jobs that follow from it. Then close any notice, and stop at any error."""
    from PySide6.QtWidgets import QMessageBox

    from dclex_gui.ui.messages import open_messages

    watched = watch(act, lambda: not session.jobs.busy)
    for box in open_messages():
        if box.icon() != QMessageBox.Icon.Information:
            raise SystemExit(box.text())
        box.close()
    return watched


def rest(session, seconds=0.3):
    """Let what waits for a pause happen."""
    end = time.perf_counter() + seconds
    return watch(lambda: None, lambda: time.perf_counter() > end and not session.jobs.busy)


def drawn(act):
    """Milliseconds from `act` to the end of the painting that it causes."""
    start = time.perf_counter()
    act()
    # A chart's scene asks for its repaint from an event of its own.
    for _ in range(3):
        QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def spread(times):
    return f"median {sorted(times)[len(times) // 2]:.0f} ms, worst {max(times):.0f} ms"
