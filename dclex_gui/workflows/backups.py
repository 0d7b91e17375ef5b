"""Keeping backups in the user's data folder, and restoring one."""

from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from dclex_gui.progress import Progress
from dclex_gui.project.backups import Backup, make_backup
from dclex_gui.project.project import Project

INTERVAL_SECONDS = 15 * 60


def backup_folder() -> Path:
    return platformdirs.user_data_path("dclex", appauthor=False) / "backups"


def back_up(project: Project, progress: Progress) -> Backup | None:
    """None if nothing has changed since the last backup."""
    progress("Backing up", None)
    return make_backup(project, backup_folder(), datetime.now().astimezone())


def restored_path(backup: Backup, other_folder: Path) -> Path:
    """A free name beside the project that `backup` was made of, or if that folder is gone, in `other_folder`."""
    source = Path(backup.note.source)
    folder = source.parent if source.parent.is_dir() else other_folder
    stem = f"{source.stem} {backup.note.time:%Y-%m-%d %H.%M}"
    paths = (folder / f"{stem}{f' ({number})' if number > 1 else ''}.dclex" for number in count(1))
    return next(path for path in paths if not path.exists())
