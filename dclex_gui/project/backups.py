"""Backups: whole copies of a project, each beside a note of what it holds, thinned out as they age."""

import shutil
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import msgspec

from dclex_gui.errors import DclexError
from dclex_gui.formats.atomic import replacing
from dclex_gui.project.project import Project

_KEPT: tuple[tuple[Callable[[datetime], object], int], ...] = (
    (lambda time: time, 5),
    (lambda time: time.date(), 7),
    (lambda time: time.isocalendar()[:2], 4),
)
"""The last five are kept, and the last one of each of seven days and of four weeks on which there was work."""
MAX_BYTES = 2_000_000_000
"""For one project's backups. The three newest stay even so."""


@dataclass(frozen=True, slots=True)
class Note:
    project: str
    source: str
    """Where the project lay. Copies of a project share its id, but not their backups."""
    time: datetime
    last_edit: str
    entries: int
    state: str
    """Differs whenever there is something new to back up."""


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    size: int
    note: Note


def list_backups(root: Path) -> list[Backup]:
    """Those of all projects, the newest first."""
    backups = []
    for path in root.glob("*/*.dclex"):
        try:
            note = msgspec.json.decode(path.with_suffix(".json").read_bytes(), type=Note)
            backups.append(Backup(path, path.stat().st_size, note))
        except (OSError, msgspec.DecodeError):
            continue
    return sorted(backups, key=lambda backup: backup.note.time.timestamp(), reverse=True)


def make_backup(project: Project, root: Path, time: datetime) -> Backup | None:
    """None if the last backup holds all that the project does."""
    source, latest = str(project.path.resolve()), project.history.latest()
    contents = [[one.id for one in project.corpora.all()], [one.id for one in project.runs.all()]]
    state = f"{latest.id} {latest.time} {contents}"
    note = Note(project.id, source, time, latest.summary, len(project.lexicon().entries), state)
    earlier = [one for one in list_backups(root) if (one.note.project, one.note.source) == (note.project, source)]
    if earlier and earlier[0].note.state == state:
        return None
    # The id is read from the file, so it cannot serve as a folder's name as it stands.
    folder = root / uuid.uuid5(uuid.NAMESPACE_OID, note.project).hex
    path = folder / f"{time:%Y-%m-%d %H%M%S} {uuid.uuid4().hex[:6]}.dclex"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        project.save_copy(path)
        path.with_suffix(".json").write_bytes(msgspec.json.encode(note))
        backup = Backup(path, path.stat().st_size, note)
        for old in _surplus([backup, *earlier]):
            old.path.unlink(missing_ok=True)
            old.path.with_suffix(".json").unlink(missing_ok=True)
    except OSError as error:
        raise DclexError(f"Could not back up {project.path.name} to {folder}: {error.strerror}.") from error
    return backup


def restore(backup: Backup, target: Path) -> None:
    """Make `target`, a new file, of `backup`. Nothing that exists is changed."""
    if target.exists() or Path(f"{target}-wal").exists():
        raise DclexError(f"{target} already exists. A backup is restored as a new file, so choose another name.")
    if not backup.path.is_file():
        raise DclexError(f"The backup {backup.path} is no longer there. Choose another.")
    with replacing(target) as draft:
        shutil.copyfile(backup.path, draft)
        try:
            with Project(draft) as project:
                project.lexicon()
        except DclexError as error:
            raise DclexError(str(error).replace(str(draft), str(backup.path))) from error


def _surplus(newest_first: Sequence[Backup]) -> list[Backup]:
    wanted: set[Path] = set()
    for period, count in _KEPT:
        last_of: dict[object, Path] = {}
        for backup in newest_first:
            last_of.setdefault(period(backup.note.time), backup.path)
        wanted.update(list(last_of.values())[:count])
    surplus, size = [], 0
    for number, backup in enumerate(newest_first):
        if backup.path in wanted and (number < 3 or size + backup.size <= MAX_BYTES):
            size += backup.size
        else:
            surplus.append(backup)
    return surplus
