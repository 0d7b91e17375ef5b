"""What Qt needs from Linux. Without it Qt aborts, and often blames the wrong library, so this imports no Qt."""

import ctypes
import os
import sys

from dclex_gui.shipped import data_rows


def explain_missing_libraries() -> str | None:
    """Why the window cannot open and what to do about it, or None if nothing is known to be missing."""
    if sys.platform != "linux":
        return None
    platforms = _platforms()
    if not platforms:
        return "There is no display to open the editor on. The commands that dclex --help lists work without one."
    libraries = data_rows("system-libraries.tsv")
    lacking = []
    for platform in platforms:
        missing = [row for row in libraries if row["platform"] in ("any", platform) and not _loads(row["library"])]
        if not missing:
            return None
        lacking.append(missing)

    def listed(column: str) -> str:
        return " ".join(dict.fromkeys(row[column] for row in lacking[0]))

    return (
        f"The editor needs system libraries that are not installed: {listed('library')}\n"
        f"On Debian or Ubuntu, run: sudo apt install {listed('debian')}\n"
        f"On Fedora, run: sudo dnf install {listed('fedora')}"
    )


def _platforms() -> list[str]:
    """The platform plugins that Qt would try. One that works is enough."""
    displays = {
        "wayland": os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland",
        "xcb": os.environ.get("DISPLAY"),
    }
    asked = [name.partition(":")[0] for name in os.environ.get("QT_QPA_PLATFORM", "").split(";") if name]
    return [name for name in asked or displays if displays.get(name, True)]


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
