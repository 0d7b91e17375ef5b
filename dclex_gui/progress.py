"""How long work reports where it is, and learns that it should stop."""

from collections.abc import Callable

Progress = Callable[[str, float | None], None]
"""Called with a stage and the share done (None if unknown) several times a second. It may raise `Cancelled`."""


class Cancelled(Exception):
    """Raised inside a job, by its `Progress`, once the user has cancelled it."""


def quiet(stage: str, done: float | None) -> None:
    """Report to nobody."""


def portion(progress: Progress, start: float, end: float) -> Progress:
    """A reporter for a step that takes the work from `start` to `end`."""
    return lambda stage, done: progress(stage, None if done is None else start + (end - start) * done)
