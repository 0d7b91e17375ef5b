"""Writing a file so that a failure leaves the old one whole."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dclex_gui.errors import DclexError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary path with the same name. What is written there takes the place of `path` if the block succeeds."""
    target = path.resolve()
    try:
        _check(target)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".dclex", ignore_cleanup_errors=True) as folder:
            draft = Path(folder, path.name)
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except PermissionError as error:
        raise DclexError(
            f"Could not write {path}: it is read-only, or open in another program. Close it, or choose another place."
        ) from error
    except FileNotFoundError as error:
        raise DclexError(f"Could not write {path}: the folder {path.parent} does not exist.") from error
    except OSError as error:
        raise DclexError(f"Could not write {path}: {error.strerror or error}.") from error


def _check(target: Path) -> None:
    """A rename would get past all of these, and the spreadsheet program would later save over our file."""
    if not target.exists():
        return
    if not target.is_file():
        raise OSError(errno.EINVAL, "it is a folder or a device, not a file")
    if not target.stat().st_mode & 0o222 or not os.access(target, os.W_OK):
        raise PermissionError
    for lock in (f".~lock.{target.name}#", f"~${target.name}"):
        if target.with_name(lock).exists():
            raise OSError(errno.EBUSY, f"it is open in a spreadsheet program. Close it there, or else delete {lock}")
