"""Running a step that cannot be interrupted, or that holds the GIL for long, in a process that Cancel ends."""

import multiprocessing
import pickle
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from dclex_gui.errors import DclexError
from dclex_gui.progress import Progress

Result = TypeVar("Result")


def isolated(work: Callable[[Progress], Result], progress: Progress) -> Result:
    """Call `work`, a `functools.partial` of a module's function, with a reporter that reaches `progress`."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    report: tuple[str, float | None] = ("Starting", None)
    try:
        parcel = _Parcel(progress)
        pickle.dump(work, parcel)
        while True:
            if ours.poll(0.1):
                kind, value = ours.recv()
                if kind == "result":
                    result: Result = value
                    return result
                if kind == "error":
                    raise value
                if kind == "ready":
                    ours.send_bytes(b"".join(parcel.pieces))
                    parcel.pieces.clear()
                else:
                    report = value
            progress(*report)
    except (EOFError, ConnectionError) as error:
        raise DclexError("The work stopped before its end. The computer may have run out of memory.") from error
    finally:
        process.kill()
        process.join()
        ours.close()


class _Parcel:
    """Takes a pickle piece by piece, so that other threads and Cancel get their turn in between."""

    def __init__(self, progress: Progress) -> None:
        self.pieces: list[bytes] = []
        self._progress = progress

    def write(self, piece: bytes) -> None:
        self._progress("Starting", None)
        self.pieces.append(piece)


def _serve(connection: "Connection[Any, Any]") -> None:
    try:
        # Sending blocks until this side reads, and until then Cancel would go unheard.
        connection.send(("ready", None))
        work = connection.recv()
        connection.send(("result", work(lambda stage, done: connection.send(("progress", (stage, done))))))
    except Exception as error:
        connection.send(("error", error))
