"""Long work in worker threads. Only `work` runs there; everything else here belongs to the window's thread."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from dclex_gui.errors import DclexError
from dclex_gui.progress import Cancelled, Progress

Result = TypeVar("Result")

# Enough that a redraw never queues behind long jobs. The threads are kept, since each holds a connection.
_THREADS = 8
_LONGEST_WAIT = 0.1


class RightOfWay(QObject):
    """Holds jobs at their next report while the window works through its events. It filters the window's events.

    Qt gives up the GIL at each call, and a busy job would make a repaint's thousand calls each wait to get it back.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._until = 0.0
        self._free = threading.Event()
        self._idle = QTimer(self, singleShot=True, interval=0)
        self._idle.timeout.connect(self._release)

    def take(self) -> None:
        self._free.clear()
        self._until = time.monotonic() + _LONGEST_WAIT
        self._idle.start()

    def wait(self) -> None:
        if not self._free.is_set():
            self._free.wait(self._until - time.monotonic())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            self.take()
        return False

    def _release(self) -> None:
        self._free.set()


@dataclass(eq=False)
class Job:
    name: str
    title: str
    done: Callable[[Any], object]
    failed: Callable[[str], object] | None
    give_way: Callable[[], None]
    cancelled: threading.Event = field(default_factory=threading.Event)
    report: tuple[str, float | None] = ("", None)
    """The latest stage and share done. The status bar polls it, so a job may report as often as it likes."""

    def progress(self, stage: str, done: float | None) -> None:
        self.give_way()
        if self.cancelled.is_set():
            raise Cancelled
        self.report = (stage, done)


class Jobs(QObject):
    changed = Signal()
    """A job has started, been cancelled or ended."""
    failed = Signal(str)
    ended = Signal(str)
    """The name of a job that is over, however it ended, unless another has taken its name."""
    _finished = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(_THREADS, "dclex-job")
        self._current: dict[str, Job] = {}
        self._unfinished: set[Job] = set()
        self._closed = False
        self.right_of_way = RightOfWay(self)
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        """Whether any job, even a cancelled one, has yet to end."""
        return bool(self._unfinished)

    @property
    def titled(self) -> list[Job]:
        return [job for job in self._current.values() if job.title]

    def running(self, name: str) -> bool:
        return name in self._current

    def start(
        self,
        name: str,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object],
        title: str = "",
        failed: Callable[[str], object] | None = None,
        delay: float = 0,
    ) -> None:
        """Cancel any job of this name and run `work`. A `DclexError` goes to `failed`, or else to a message."""
        if self._closed:
            return
        self.cancel(name)
        job = self._current[name] = Job(name, title, done, failed, self.right_of_way.wait)
        self.right_of_way.take()
        self._unfinished.add(job)

        def attempt() -> Result:
            job.cancelled.wait(delay)
            job.progress("", None)
            return work(job.progress)

        self._pool.submit(attempt).add_done_callback(lambda future: self._finished.emit(job, future))
        self.changed.emit()

    def cancel(self, name: str) -> None:
        if job := self._current.pop(name, None):
            job.cancelled.set()
            self.changed.emit()

    def cancel_all(self) -> None:
        for name in list(self._current):
            self.cancel(name)

    def close(self) -> None:
        """Cancel everything and wait for the threads, after which the project may be closed."""
        self._closed = True
        self.cancel_all()
        self._pool.shutdown()
        self._unfinished.clear()

    def _deliver(self, job: Job, future: Future[Any]) -> None:
        if self._closed:
            return
        self._unfinished.discard(job)
        self.right_of_way.take()
        try:
            if not job.cancelled.is_set():
                del self._current[job.name]
                self._conclude(job, future)
        finally:
            if not self.running(job.name):
                self.ended.emit(job.name)
            self.changed.emit()

    def _conclude(self, job: Job, future: Future[Any]) -> None:
        """Any error but a `DclexError` is a bug, and goes on to `sys.excepthook`."""
        receiver = getattr(job.done, "__self__", None)
        if isinstance(receiver, QObject) and not isValid(receiver):
            return
        try:
            job.done(future.result())
        except Cancelled:
            pass
        except DclexError as error:
            (job.failed or self.failed.emit)(str(error))
