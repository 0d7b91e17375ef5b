"""Edits: each is saved at once, and stays in a history from which it can be undone or reverted."""

import getpass
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from dclex_gui.errors import DclexError
from dclex_gui.lexicon.connectives import Entry, Override
from dclex_gui.project.database import Database
from dclex_gui.project.records import Record, address, decode, encode, topic_of


class State(StrEnum):
    DONE = "done"
    UNDONE = "undone"
    """Undone, and still open to redo."""
    CLOSED = "closed"
    """In the history only: the starting state, an undo, a redo, or an undone edit that a later one overtook."""


@dataclass(frozen=True, slots=True)
class Revision:
    id: int
    time: str
    author: str
    summary: str
    state: State


@dataclass(frozen=True, slots=True)
class Change:
    before: Record | None
    after: Record | None

    @property
    def record(self) -> Record:
        """What it changed, in its later form if there is one."""
        record = self.before if self.after is None else self.after
        assert record is not None
        return record


Write = tuple[str, str, Record | None]
"""A kind, an id, and the record to store there or None to remove it."""


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.author = _login()
        """Whom new edits are credited to."""

    @property
    def revision(self) -> int:
        """Grows with every edit, undo and redo."""
        return int(self._database.value("SELECT max(id) FROM revisions") or 0)

    def edit(
        self, summary: str, put: Iterable[Record] = (), remove: Iterable[Record] = (), *, undoable: bool = True
    ) -> None:
        """Store and remove records as one step. A removed entry takes its overrides along, but not its labels."""
        writes: list[Write] = [(*address(record), None) for record in remove]
        writes += [(*address(record), record) for record in put]
        with self._database.transaction() as connection:
            if self._apply(connection, summary, writes, State.DONE if undoable else State.CLOSED):
                connection.execute("UPDATE revisions SET state = 'closed' WHERE state = 'undone'")

    def make(self, summary: str, changes: Sequence[Change]) -> None:
        """Make previewed changes as one step, provided that what they start from is still so."""
        with self._database.transaction():
            if any(self.current(change.record) != change.before for change in changes):
                raise DclexError("The project has changed since this was previewed, so nothing was done. Try again.")
            put = [change.after for change in changes if change.after is not None]
            self.edit(summary, put, [change.record for change in changes if change.after is None])

    def current(self, record: Record) -> Record | None:
        """What is stored now in the place of `record`."""
        kind, id_ = address(record)
        data = self._database.value("SELECT data FROM records WHERE kind = ? AND id = ?", (kind, id_))
        return decode(kind, data) if data else None

    def next_undo(self) -> Revision | None:
        return next(iter(self._revisions("WHERE state = 'done' ORDER BY id DESC LIMIT 1")), None)

    def next_redo(self) -> Revision | None:
        return next(iter(self._revisions("WHERE state = 'undone' ORDER BY id LIMIT 1")), None)

    def size(self, revision: int) -> int:
        """How many records it changed."""
        return int(self._database.value("SELECT count(*) FROM changes WHERE revision = ?", (revision,)))

    def undo(self) -> None:
        with self._database.transaction() as connection:
            if revision := self.next_undo():
                self._apply(connection, f"Undo: {revision.summary}", self._writes(revision.id, "before"), State.CLOSED)
                connection.execute("UPDATE revisions SET state = 'undone' WHERE id = ?", (revision.id,))

    def redo(self) -> None:
        with self._database.transaction() as connection:
            if revision := self.next_redo():
                self._apply(connection, f"Redo: {revision.summary}", self._writes(revision.id, "after"), State.CLOSED)
                connection.execute("UPDATE revisions SET state = 'done' WHERE id = ?", (revision.id,))

    def revisions(self) -> list[Revision]:
        """The newest first."""
        return self._revisions("ORDER BY id DESC")

    def latest(self) -> Revision:
        return self._revisions("ORDER BY id DESC LIMIT 1")[0]

    def revisions_of(self, entry: Entry) -> list[Revision]:
        """Those that changed `entry` or its overrides, the newest first."""
        touching = "SELECT revision FROM changes WHERE kind IN ('entry', 'override') AND substr(id || '/', 1, ?) = ?"
        return self._revisions(f"WHERE id IN ({touching}) ORDER BY id DESC", (len(entry.id) + 1, f"{entry.id}/"))

    def changes(self, revision: int) -> list[Change]:
        rows = self._database.query("SELECT kind, before, after FROM changes WHERE revision = ?", (revision,))
        with self._database.explained("read"):
            return [Change(old and decode(kind, old), new and decode(kind, new)) for kind, old, new in rows]

    def _revisions(self, clause: str, values: Sequence[object] = ()) -> list[Revision]:
        rows = self._database.query(f"SELECT id, time, author, summary, state FROM revisions {clause}", values)
        return [Revision(id_, time, author, summary, State(state)) for id_, time, author, summary, state in rows]

    def _writes(self, revision: int, side: str) -> list[Write]:
        rows = self._database.query(f"SELECT kind, id, {side} FROM changes WHERE revision = ?", (revision,))
        return [(kind, id_, data and decode(kind, data)) for kind, id_, data in rows]

    def _apply(self, connection: sqlite3.Connection, summary: str, writes: Sequence[Write], state: State) -> bool:
        """Make the writes that change anything, and log them. Returns whether there were any."""
        wanted = {(kind, id_): record for kind, id_, record in writes}
        removed = {id_ for (kind, id_), record in wanted.items() if kind == "entry" and record is None}
        if removed:
            for (id_,) in connection.execute("SELECT id FROM records WHERE kind = 'override'"):
                if id_.rpartition("/")[0] in removed:
                    wanted["override", id_] = None
        changes, stored = [], []
        topics: set[str | None] = set()
        for (kind, id_), record in wanted.items():
            old = connection.execute(
                "SELECT data, topic FROM records WHERE kind = ? AND id = ?", (kind, id_)
            ).fetchone()
            before, after = old and old[0], None if record is None else encode(record)
            if before != after:
                changes.append((kind, id_, before, after))
                topic = None if record is None else topic_of(record)
                topics.update([topic, old[1] or None] if old else [topic])
                if record is not None:
                    stored.append((kind, id_, topic or "", after))
        if not changes:
            return False
        connection.executemany(
            "DELETE FROM records WHERE kind = ? AND id = ?", [change[:2] for change in changes if change[3] is None]
        )
        connection.executemany(
            "INSERT INTO records VALUES (?, ?, ?, ?) "
            "ON CONFLICT (kind, id) DO UPDATE SET topic = excluded.topic, data = excluded.data",
            stored,
        )
        _check(connection, wanted.values())
        revision = connection.execute(
            "INSERT INTO revisions VALUES (NULL, ?, ?, ?, ?)", (now(), self.author, summary, state)
        ).lastrowid
        connection.executemany("INSERT INTO changes VALUES (?, ?, ?, ?, ?)", [(revision, *one) for one in changes])
        touch(connection, [topic for topic in topics if topic is not None])
        return True


def touch(connection: sqlite3.Connection, topics: Iterable[str]) -> None:
    """Note that the evidence for `topics` must be brought up to date."""
    connection.executemany("REPLACE INTO touched (topic) VALUES (?)", [(topic,) for topic in topics])


def _check(connection: sqlite3.Connection, records: Iterable[Record | None]) -> None:
    """No edit may leave two entries for one connective, or an override without its entry."""
    for record in records:
        if isinstance(record, Entry):
            twins = "SELECT count(*) FROM records WHERE kind = 'entry' AND topic = ?"
            if connection.execute(twins, (topic_of(record),)).fetchone()[0] > 1:
                raise DclexError(f"The lexicon already has an entry for {record.form}, perhaps in another spelling.")
        elif isinstance(record, Override):
            entry = "SELECT 1 FROM records WHERE kind = 'entry' AND id = ?"
            if not connection.execute(entry, (record.entry_id,)).fetchone():
                raise DclexError("That override belongs to an entry that has been deleted.")


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return ""
