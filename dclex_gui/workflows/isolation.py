"""Running a step that cannot be interrupted, or that holds the GIL for long, in a process that Cancel ends."""

import multiprocessing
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
        ours.send(work)
        while True:
            if ours.poll(0.1):
                kind, value = ours.recv()
                if kind == "result":
                    result: Result = value
                    return result
                if kind == "error":
                    raise value
                report = value
            progress(*report)
    except (EOFError, ConnectionError) as error:
        raise DclexError("The work stopped before its end. The computer may have run out of memory.") from error
    finally:
        process.kill()
        process.join()
        ours.close()


def _serve(connection: "Connection[Any, Any]") -> None:
    try:
        work = connection.recv()
        connection.send(("result", work(lambda stage, done: connection.send(("progress", (stage, done))))))
    except Exception as error:
        connection.send(("error", error))
