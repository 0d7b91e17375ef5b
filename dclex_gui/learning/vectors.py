"""The encoder's vector for each instance, cached on disk so that only new instances cost anything."""

import hashlib
import re
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np

from dclex_gui.arrays import Floats
from dclex_gui.corpus.instances import Instance
from dclex_gui.errors import DclexError
from dclex_gui.languages import pack_for
from dclex_gui.languages.pack import Pack
from dclex_gui.learning.pretrained import (
    INSTALL_HINT,
    NotDownloaded,
    Window,
    cache_folder,
    encode,
    folder_of,
    installed,
)
from dclex_gui.progress import Progress, quiet

_MOST_CACHED = 300_000
_SPACES = re.compile(r"\s+")


def window_of(instance: Instance, pack: Pack) -> Window:
    """The connective's parts with a little context each. More costs time and gains nothing."""

    def tidy(text: str) -> str:
        return _SPACES.sub(" " if pack.spaced else "", text)

    reach, passage = pack.encoder_reach, instance.passage
    parts = instance.parts or tuple((start, start + 1) for start, _ in instance.unit2[:1]) or ((0, 1),)
    text = tidy(passage[max(parts[0][0] - 3 * reach, 0) : parts[0][0]])[-reach:]
    spans = []
    for (start, end), (following, _) in zip(parts, (*parts[1:], (None, None)), strict=True):
        part = tidy(passage[start:end])
        spans.append((len(text), len(text) + len(part)))
        after = tidy(passage[end : following or end + 3 * reach])
        if following is None:
            after = after[:reach]
        elif len(after) > 1.5 * reach:
            after = after[: reach * 3 // 4] + after[-reach * 3 // 4 :]
        text += part + after
    return pack.fold(text), tuple(spans)


def vectors_of(
    instances: Sequence[Instance],
    progress: Progress = quiet,
    run: Callable[[Callable[[Progress], None], Progress], None] = lambda work, progress: work(progress),
) -> Floats:
    """One row for each of `instances`, which share a language: the mean of its parts' vectors.

    What the cache lacks is computed through `run`, which may take it to another process.
    """
    pack = pack_for(instances[0].connective.language)
    if not installed():
        raise DclexError(INSTALL_HINT)
    folder = folder_of(pack)
    if folder is None:
        raise NotDownloaded(pack.encoder, pack.code)
    windows: list[Window] = []
    for instance in instances:
        if not len(windows) % 2000:
            progress("Looking for cached vectors", len(windows) / len(instances))
        windows.append(window_of(instance, pack))
    keys = [hashlib.sha1(ascii((str(folder), pack.encoder_layers, window)).encode()).digest() for window in windows]
    with closing(_cache()) as cache:
        with cache:
            cache.execute("DELETE FROM vectors WHERE rowid < (SELECT max(rowid) FROM vectors) - ?", (_MOST_CACHED,))
        known = {key for key in keys if cache.execute("SELECT 1 FROM vectors WHERE key = ?", (key,)).fetchone()}
        if missing := {key: window for key, window in zip(keys, windows, strict=True) if key not in known}:
            run(partial(_compute, missing, folder, pack.encoder_layers), progress)
        data = b"".join(cache.execute("SELECT data FROM vectors WHERE key = ?", (key,)).fetchone()[0] for key in keys)
    return np.frombuffer(data, "<f2").reshape(len(keys), -1).astype(np.float32)


def _compute(windows: Mapping[bytes, Window], folder: Path, layers: int, progress: Progress) -> None:
    progress("Loading the encoder", None)
    keys, done = list(windows), 0
    with closing(_cache()) as cache:
        for indices, vectors in encode(list(windows.values()), folder, layers):
            means = [parts.mean(axis=0).astype("<f2").tobytes() for parts in vectors]
            with cache:
                rows = [(keys[index], mean) for index, mean in zip(indices, means, strict=True)]
                cache.executemany("REPLACE INTO vectors VALUES (?, ?)", rows)
            progress("Reading with the encoder", (done := done + len(indices)) / len(keys))


def _cache() -> sqlite3.Connection:
    cache = sqlite3.connect(cache_folder() / "vectors.sqlite", timeout=60)
    cache.executescript("PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS vectors (key BLOB UNIQUE, data BLOB)")
    return cache
