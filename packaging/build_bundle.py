"""Build the desktop bundle for this system, and pack it into one archive."""

import argparse
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent


def build(out: Path) -> Path:
    """Returns the folder, or on macOS the application, that users get."""
    places = ["--distpath", str(out), "--workpath", str(out / "work")]
    subprocess.run([sys.executable, "-m", "PyInstaller", "--noconfirm", *places, str(HERE / "dclex.spec")], check=True)
    if sys.platform == "darwin":
        return out / "dclex.app"
    bundle = out / "dclex"
    shutil.copy(ROOT / "LICENSE", bundle / "LICENSE.txt")
    shutil.copytree(HERE / ("windows" if sys.platform == "win32" else "linux"), bundle, dirs_exist_ok=True)
    return bundle


def pack(bundle: Path) -> str:
    """A tar file keeps the links and permissions that a bundle has everywhere but on Windows."""
    name = f"dclex-{version('dclex')}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    return shutil.make_archive(str(bundle.parent / name), kind, bundle.parent, bundle.name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder to build in (default: dist)")
    print(pack(build(parser.parse_args().out.resolve())))
