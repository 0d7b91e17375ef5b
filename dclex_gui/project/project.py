"""An open project. Every method may be called from any thread."""

import tempfile
import threading
import uuid
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Self

from dclex_gui.corpus.instances import Label, Repair
from dclex_gui.errors import DclexError
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.project.corpora import Corpora
from dclex_gui.project.database import Database, put_in_place
from dclex_gui.project.history import History
from dclex_gui.project.records import Setting, decode, topic
from dclex_gui.project.runs import Runs

_LEXICON_KINDS = "('entry', 'override', 'hierarchy')"


class Project:
    def __init__(self, path: Path, *, _new: bool = False) -> None:
        self.path = path
        self._database = Database(path, new=_new)
        self.history = History(self._database)
        self.corpora = Corpora(self._database)
        self.runs = Runs(self._database)
        self._reading = threading.Lock()
        self._records: dict[str, dict[str, Any]] = {"entry": {}, "override": {}, "hierarchy": {}}
        self._lexicon: Lexicon | None = None
        self._revision = 0

    @classmethod
    def create(cls, path: Path, hierarchy: Hierarchy, fill: Callable[["Project"], object] | None = None) -> Self:
        """A new project. It appears at `path` only once `fill` has finished with it."""
        try:
            if path.exists():
                raise DclexError(f"{path} already exists. Choose another name, or delete it first.")
            with tempfile.TemporaryDirectory(dir=path.parent, prefix=".dclex") as folder:
                with cls(Path(folder, path.name), _new=True) as draft:
                    identity = Setting("project", str(uuid.uuid4()))
                    draft.history.edit("Create the project", [hierarchy, identity], undoable=False)
                    if fill:
                        fill(draft)
                put_in_place(draft.path, path)
        except OSError as error:
            raise DclexError(f"Could not create {path}: {error.strerror}.") from error
        return cls(path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def save_copy(self, target: Path) -> None:
        self._database.copy_to(target)

    @property
    def id(self) -> str:
        """Tells this project and its copies from others."""
        return str(self.setting("project"))

    @property
    def open_elsewhere(self) -> bool:
        return self._database.shared

    def lexicon(self) -> Lexicon:
        """The lexicon now. It is the same object until an edit changes it."""
        with self._reading:
            revision = self.history.revision
            if self._lexicon is not None and revision == self._revision:
                return self._lexicon
            if self._lexicon is None:
                # In the order of their first appearance, which deleting an entry and undoing that does not change.
                first = "SELECT min(rowid) FROM changes WHERE changes.kind = records.kind AND changes.id = records.id"
                sql = f"SELECT kind, id, data FROM records WHERE kind IN {_LEXICON_KINDS} ORDER BY ({first})"
                rows = self._database.query(sql)
            else:
                # The plus keeps SQLite from going by kind, which would read the whole history.
                sql = f"SELECT kind, id, after FROM changes WHERE revision > ? AND +kind IN {_LEXICON_KINDS}"
                rows = self._database.query(f"{sql} ORDER BY revision, rowid", (self._revision,))
            if rows or self._lexicon is None:
                self._lexicon = _replayed(self._records, rows)
            self._revision = revision
            return self._lexicon

    def lexicon_at(self, revision: int) -> Lexicon:
        """The lexicon as it stood after `revision`."""
        self.lexicon()
        with self._reading:
            records = {kind: dict(by_id) for kind, by_id in self._records.items()}
        sql = f"SELECT kind, id, before FROM changes WHERE revision > ? AND +kind IN {_LEXICON_KINDS}"
        return _replayed(records, self._database.query(f"{sql} ORDER BY revision DESC", (max(revision, 1),)))

    def own_labels(self, connectives: Iterable[Connective] | None = None) -> list[Label]:
        """The labels that were given in dclex or on its sheets, which can be edited and undone."""
        return self._read("label", connectives)

    def labels(self, connectives: Iterable[Connective] | None = None) -> list[Label]:
        """All labels. Where an annotator labelled an instance twice, the later one counts."""
        wanted = None if connectives is None else list(connectives)
        return list({label.id: label for label in (*self.corpora.labels(wanted), *self.own_labels(wanted))}.values())

    def repairs(self) -> list[Repair]:
        return self._read("repair", None)

    def setting(self, name: str) -> Any:
        data = self._database.value("SELECT data FROM records WHERE kind = 'setting' AND id = ?", (name,))
        return decode("setting", data).value if data else None

    def settings(self, prefix: str) -> list[Setting]:
        sql = "SELECT data FROM records WHERE kind = 'setting' AND substr(id, 1, ?) = ? ORDER BY id"
        return [decode("setting", data) for (data,) in self._database.query(sql, (len(prefix), prefix))]

    def run(self, id_: int | None = None, *, as_estimated: bool = False) -> Run | None:
        """A run by its id; by default the newest."""
        info = next((info for info in self.runs.all() if id_ in (None, info.id)), None)
        return self.runs.load(info, self.lexicon().hierarchy, as_estimated=as_estimated) if info else None

    def _read(self, kind: str, connectives: Iterable[Connective] | None) -> list[Any]:
        sql = "SELECT data FROM records WHERE kind = ?"
        if connectives is None:
            rows = self._database.query(sql, (kind,))
        else:
            by_topic = f"{sql} AND topic = ?"
            rows = [row for one in connectives for row in self._database.query(by_topic, (kind, topic(one)))]
        return [decode(kind, data) for (data,) in rows]


def _replayed(records: dict[str, dict[str, Any]], rows: Iterable[tuple[str, str, bytes | None]]) -> Lexicon:
    for kind, id_, data in rows:
        records[kind][id_] = data and decode(kind, data)
    entries, overrides = (tuple(filter(None, records[kind].values())) for kind in ("entry", "override"))
    return Lexicon(records["hierarchy"][""], entries, overrides)
