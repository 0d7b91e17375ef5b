"""Connections and transactions. Every method may be called from any thread."""

import os
import sqlite3
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import msgspec
import zstandard

from dclex_gui.errors import DclexError
from dclex_gui.project.schema import APPLICATION_ID, MIGRATIONS, VERSION

_DAMAGED = "the file is damaged. The editor can restore one of its backups"
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or cannot be reached",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "its folder is missing or read-only",
    sqlite3.SQLITE_BUSY: "another program is writing to it",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: "it is not a dclex project",
}


def put_in_place(draft: Path, target: Path) -> None:
    """Move a closed project to `target`. SQLite would replay into it any log that an earlier file there has left."""
    log = Path(f"{target}-wal")
    if log.exists() and target.exists():
        raise DclexError(f"{target} is open in another window, or was not closed. Choose another name.")
    log.unlink(missing_ok=True)
    draft.replace(target)


class Database:
    def __init__(self, path: Path, *, new: bool = False) -> None:
        self.path = path
        self._local = threading.local()
        self._connections: list[sqlite3.Connection] = []
        # SQLite's own waiting polls, so a busy job could starve an edit. A lock hands over at once.
        self._writing = threading.RLock()
        try:
            with self.explained("open"):
                self._check(new)
                self.shared = self._open_elsewhere()
                """Whether another window or command had the project open when we opened it."""
                self._prepare()
        except BaseException:
            self.close()
            raise

    def query(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        with self.explained("read"):
            return self._connection().execute(sql, values).fetchall()

    def value(self, sql: str, values: Sequence[Any] = ()) -> Any:
        rows = self.query(sql, values)
        return rows[0][0] if rows else None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of the block's writes are on disk when it ends, or none are."""
        with self._writing, self.explained("save to"):
            connection = self._connection()
            if connection.in_transaction:
                yield connection
                return
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                yield connection

    def copy_to(self, target: Path) -> None:
        """Write a whole, closed copy. An older file at `target` stays as it is until the copy is complete."""
        if target.exists() and target.samefile(self.path):
            raise DclexError(f"{target.name} is the open project. Choose another name for the copy.")
        try:
            with tempfile.TemporaryDirectory(dir=target.parent, prefix=".dclex") as folder:
                draft = Path(folder, target.name)
                with self.explained("copy"), closing(sqlite3.connect(draft)) as copy:
                    self._connection().backup(copy)
                    # A damaged copy must not take the place of a sound one, or push one out of the backups.
                    if copy.execute("PRAGMA quick_check").fetchone()[0] != "ok":
                        raise self._failure("copy", _DAMAGED)
                put_in_place(draft, target)
        except OSError as error:
            raise DclexError(f"Could not write {target}: {error.strerror}.") from error

    def close(self) -> None:
        """Call it once no job is running. SQLite then folds its log back, which leaves a single file."""
        while self._connections:
            self._connections.pop().close()

    @contextmanager
    def explained(self, verb: str) -> Iterator[None]:
        """Put into words what goes wrong with the file, or with unpacking what was read from it."""
        try:
            yield
        except (msgspec.DecodeError, zstandard.ZstdError) as error:
            raise self._failure(verb, _DAMAGED) from error
        except sqlite3.Error as error:
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            if cause is None:
                raise
            raise self._failure(verb, cause) from error

    def _connection(self) -> sqlite3.Connection:
        connection: sqlite3.Connection | None = getattr(self._local, "connection", None)
        if connection is None:
            connection = sqlite3.connect(self.path, timeout=10, isolation_level=None, check_same_thread=False)
            self._connections.append(connection)
            connection.executescript("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA synchronous = FULL")
            self._local.connection = connection
        return connection

    def _check(self, new: bool) -> None:
        """Refuse a file that is not ours before anything is written to it."""
        if new:
            return
        try:
            if not self.path.is_file():
                raise DclexError(f"There is no project at {self.path}.")
        except OSError as error:
            raise DclexError(f"Could not open {self.path}: {error.strerror}.") from error
        if not os.access(self.path, os.R_OK):
            raise DclexError(f"Could not open {self.path}: you have no permission to read it.")
        if not (os.access(self.path, os.W_OK) and os.access(self.path.parent, os.W_OK)):
            raise DclexError(f"{self.path} or its folder is read-only. Copy it to a folder that you can write to.")
        with closing(sqlite3.connect(self.path)) as connection:
            if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise DclexError(f"Could not open {self.path}: it is not a dclex project.")
            if connection.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise DclexError(f"{self.path} was saved by a newer version of dclex. Update dclex to open it.")
            # Only what a linguist edits is checked: the corpora would take too long.
            garbled = "SELECT 1 FROM records WHERE NOT json_valid(CAST(data AS TEXT))"
            if connection.execute("PRAGMA quick_check(records)").fetchone()[0] != "ok" or any(
                connection.execute(garbled)
            ):
                raise self._failure("open", _DAMAGED)

    def _open_elsewhere(self) -> bool:
        """In WAL mode every open connection holds a shared lock, and the system frees a dead process's."""
        with closing(sqlite3.connect(self.path, timeout=0, isolation_level=None)) as probe:
            try:
                probe.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                    return True
                raise
        return False

    def _prepare(self) -> None:
        connection = self._connection()
        version = self.value("PRAGMA user_version")
        if version == 0:
            connection.executescript("PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL")
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            connection.executescript(
                f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT"
            )
        if not self.shared:
            with self.transaction():
                connection.execute("DELETE FROM runs WHERE data IS NULL")
                connection.execute("DELETE FROM corpora WHERE data IS NULL")

    def _failure(self, verb: str, cause: str) -> DclexError:
        return DclexError(f"Could not {verb} {self.path}: {cause}.")
