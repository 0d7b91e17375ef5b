"""Stored runs. Each keeps its figures as estimated, and a current copy that follows later labels and edits."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import msgspec
import numpy as np

from dclex_gui.corpus.sample import ROW, Sample, joined
from dclex_gui.errors import DclexError
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.runs import Profile, Run, RunInfo, in_hierarchy
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.progress import Progress, quiet
from dclex_gui.project.database import Database
from dclex_gui.project.records import EVERY_TOPIC, connective_in, topic

_PROFILE = msgspec.msgpack.Decoder(Profile)
_ROWS_PER_BATCH = 20_000


class Runs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._loaded: tuple[Hierarchy | None, dict[bytes, Profile]] = (None, {})

    @property
    def stamp(self) -> int:
        """Grows whenever something happens that bears on evidence."""
        return int(self._database.value("SELECT max(stamp) FROM touched") or 0)

    def all(self) -> list[RunInfo]:
        """The newest first."""
        rows = self._database.query("SELECT data FROM runs WHERE data NOT NULL ORDER BY id DESC")
        return [msgspec.json.decode(data, type=RunInfo) for (data,) in rows]

    def load(self, info: RunInfo, hierarchy: Hierarchy, *, as_estimated: bool = False) -> Run:
        """A profile that has not changed since the last load is the same object, so views can skip it."""
        column = "estimated" if as_estimated else "coalesce(current, estimated)"
        rows = self._database.query(f"SELECT topic, {column} FROM profiles WHERE run = ?", (info.id,))
        earlier, known = self._loaded
        if earlier is not hierarchy:
            known = {}
        loaded = {data: known.get(data) or in_hierarchy(_PROFILE.decode(data), hierarchy) for _, data in rows if data}
        self._loaded = hierarchy, loaded
        return Run(info, {connective_in(name): loaded[data] for name, data in rows if data})

    def estimated(self, run: int, connective: Connective) -> Profile | None:
        data = self._database.value(
            "SELECT estimated FROM profiles WHERE run = ? AND topic = ?", (run, topic(connective))
        )
        return _PROFILE.decode(data) if data else None

    def add(self, run: Run, samples: Mapping[Connective, Sample], stamp: int, progress: Progress = quiet) -> Run:
        """Store `run`, whose inputs were read at `stamp`. It appears whole or not at all."""
        with self._database.transaction() as connection:
            id_ = connection.execute("INSERT INTO runs VALUES (NULL, NULL, ?)", (stamp,)).lastrowid or 0
        try:
            self._write_samples(id_, samples, progress)
            info = replace(run.info, id=id_)
            rows = [(id_, topic(one), msgspec.msgpack.encode(profile)) for one, profile in run.profiles.items()]
            progress("Storing the run", 1.0)
            with self._database.transaction() as connection:
                if not connection.execute(
                    "UPDATE runs SET data = ? WHERE id = ?", (msgspec.json.encode(info), id_)
                ).rowcount:
                    raise DclexError(f"Another program changed {self._database.path.name}, so the run was not stored.")
                connection.executemany("INSERT INTO profiles VALUES (?, ?, ?, NULL)", rows)
        except BaseException:
            self.remove(id_)
            raise
        return Run(info, run.profiles)

    def remove(self, run: int) -> None:
        with self._database.transaction() as connection:
            connection.execute("UPDATE runs SET data = NULL WHERE id = ?", (run,))
        self.drop_samples(run)
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM runs WHERE id = ?", (run,))

    def drop_samples(self, run: int) -> None:
        """Free the space that a run's instances take. Its figures stay, but no longer follow new labels."""
        while self.has_samples(run):
            with self._database.transaction() as connection:
                some = "SELECT rowid FROM samples WHERE run = ? LIMIT 50"
                connection.execute(f"DELETE FROM samples WHERE rowid IN ({some})", (run,))

    def has_samples(self, run: int) -> bool:
        return bool(self._database.value("SELECT 1 FROM samples WHERE run = ? LIMIT 1", (run,)))

    def sampled(self, run: int) -> list[Connective]:
        topics = self._database.query("SELECT DISTINCT topic FROM samples WHERE run = ?", (run,))
        return [connective_in(name) for (name,) in topics]

    def sample(self, run: int, connective: Connective) -> Sample | None:
        rows = self._database.query(
            "SELECT senses, rows, context FROM samples WHERE run = ? AND topic = ? ORDER BY rowid",
            (run, topic(connective)),
        )
        pieces = []
        for names, data, context in rows:
            senses = msgspec.json.decode(names, type=tuple[str, ...])
            matrix = np.frombuffer(context, "<f2").reshape(-1, len(senses))
            pieces.append(Sample(np.frombuffer(data, ROW), senses, matrix))
        return joined(pieces) if pieces else None

    def stale(self, run: int) -> set[Connective] | None:
        """The connectives touched since the run was last brought up to date. None means all of them."""
        since = "SELECT topic FROM touched WHERE stamp > (SELECT stamp FROM runs WHERE id = ?)"
        topics = [name for (name,) in self._database.query(since, (run,))]
        return None if EVERY_TOPIC in topics else set(map(connective_in, topics))

    def update(self, run: int, profiles: Iterable[tuple[Connective, Profile]], stamp: int) -> None:
        """Store current figures that reflect everything up to `stamp`, unless newer ones are there already."""
        rows = [(run, topic(connective), msgspec.msgpack.encode(profile)) for connective, profile in profiles]
        with self._database.transaction() as connection:
            if connection.execute(
                "UPDATE runs SET stamp = ? WHERE id = ? AND stamp <= ?", (stamp, run, stamp)
            ).rowcount:
                connection.executemany(
                    "INSERT INTO profiles VALUES (?, ?, NULL, ?) "
                    "ON CONFLICT (run, topic) DO UPDATE SET current = excluded.current",
                    rows,
                )

    def _write_samples(self, run: int, samples: Mapping[Connective, Sample], progress: Progress) -> None:
        total = sum(map(len, samples.values()))
        batch: list[tuple[int, str, bytes, bytes, bytes]] = []
        done = written = 0
        for connective, sample in samples.items():
            senses = msgspec.json.encode(sample.senses)
            for at in range(0, len(sample), _ROWS_PER_BATCH):
                piece = sample.take(slice(at, at + _ROWS_PER_BATCH))
                batch.append((run, topic(connective), senses, piece.rows.tobytes(), piece.context.tobytes()))
                done += len(piece)
                if done - written >= _ROWS_PER_BATCH or done == total:
                    progress("Storing the run", done / total)
                    with self._database.transaction() as connection:
                        connection.executemany("INSERT INTO samples VALUES (?, ?, ?, ?, ?)", batch)
                    batch, written = [], done
