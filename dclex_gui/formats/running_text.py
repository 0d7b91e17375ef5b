"""Plain text as a corpus: streamed, with hard-wrapped lines joined again."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

_SAMPLE = 60_000
_NARROWEST, _WIDEST = 10, 260
"""Columns between which text is ever wrapped. A Chinese character takes two."""
_FULL = 0.75
"""The share of the width from which a line counts as full."""
_ENDED = re.compile(r"[.!?。．！？…:：][\"'”’」』)）\]]*$")
_STOP = re.compile("[.!?。．！？]")
_FIRST_WORD = re.compile(r"[^\s\u2e80-\uffff]*")


def unwrapped(pieces: Iterable[str]) -> Iterator[str]:
    """The text with a space for each line break that only wraps a line, so that offsets hold."""
    pieces = iter(pieces)
    first = next(pieces, "")
    width = _wrap_width(first[:_SAMPLE])
    if width is None:
        yield from chain([first], pieces)
        return
    held = ""
    for piece in chain([first], pieces):
        lines = (held + piece).split("\n")
        # Whether a line wraps depends on the next, which may go on in the next piece.
        keep = 2 if len(lines[-1]) <= _WIDEST else 1
        yield _join(lines, width, len(lines) - keep)
        held = "\n".join(lines[-keep:])
        if len(lines[-1]) > _SAMPLE:
            yield held
            held = ""
    lines = held.split("\n")
    yield _join(lines, width, len(lines) - 1) + lines[-1]


def _join(lines: list[str], width: int, count: int) -> str:
    """The first `count` lines, each with its ending."""
    return "".join(
        line.replace("\r", " ") + " " if _wraps(line, following, width) else line + "\n"
        for line, following in pairwise(lines[: max(count, 0) + 1])
    )


def _wraps(line: str, following: str, width: int) -> bool:
    line, words = line.rstrip(), following.strip()
    if not line or not words or (following[0].isspace() and _ENDED.search(line[-5:])):
        return False
    word = _FIRST_WORD.match(words)
    columns = _columns(line)
    # Many programs wrap by characters, so that Chinese with digits or Latin words in it comes out narrower.
    if columns > len(line) and 2 * len(line) >= width - 2:
        return True
    return columns >= _FULL * width or columns + len(word[0] if word else "") >= width


def _wrap_width(sample: str) -> int | None:
    """The width at which the text is wrapped: lines that break off in mid-sentence are nearly all full."""
    lines = [line.rstrip() for line in sample.split("\n")]
    widths = sorted(_columns(line) for line in lines if line)
    if len(widths) < 2 or not _STOP.search(sample):
        return None
    width = widths[int(len(widths) * 0.95)]
    broken = [
        _columns(line) for line, following in pairwise(lines) if line and following and not _ENDED.search(line[-5:])
    ]
    full = sum(_FULL * width <= columns <= width / _FULL for columns in broken)
    wrapped = full >= 0.6 * len(broken) and full >= 0.15 * len(widths)
    return width if wrapped and _NARROWEST <= width <= _WIDEST else None


def _columns(line: str) -> int:
    """Characters of three bytes or more are nearly all wide ones."""
    return len(line) + (len(line.encode("utf-8", "surrogatepass")) - len(line)) // 2
