"""PyInstaller's recipe for the desktop bundle. Run it through build_bundle.py."""

import sys
from importlib.metadata import files, version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

here = Path(SPECPATH)
root = here.parent

icon = None
if suffix := {"win32": "ico", "darwin": "icns"}.get(sys.platform):
    icon = str(Path(workpath, f"dclex.{suffix}"))
    picture = QImage(str(root / "resources" / "dclex.png"))
    if not picture.scaledToWidth(256, Qt.TransformationMode.SmoothTransformation).save(icon):
        raise SystemExit(f"Could not write {icon}.")

# These folders lie beside the package in the checkout, and inside it once installed. PyInstaller cannot follow an
# editable install's mapping, so they go in as plain folders, __init__.py included.
FOLDERS = ("data", "resources", "docs")
datas = [
    (str(path), str(Path("dclex_gui", path.parent.relative_to(root))))
    for folder in FOLDERS
    for path in (root / folder).rglob("*")
    if path.is_file() and "__pycache__" not in path.parts
]
for package in ("chardet", "noto_cjk_sans_otc", "opencc", "pypinyin"):
    datas += collect_data_files(package, excludes=["**/bin", "**/include", "**/*.a", "**/*.lib"])
# The English tagger looks textblob up to read its word list, and never imports it.
datas += collect_data_files("textblob", include_py_files=True, includes=["__init__.py", "en/en-lexicon.txt"])
# The About box reads these, and they hold each library's licence.
datas += copy_metadata("dclex", recursive=True)

# Views and workflows are imported when first needed, some of them by name.
modules = [
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    for path in (root / "dclex_gui").rglob("*.py")
    if path.name != "__main__.py"
]
# chardet is compiled, so its imports cannot be read.
compiled = collect_submodules("chardet") + [
    Path(file).name.partition(".")[0] for file in files("chardet") if "__mypyc" in file.name and len(file.parts) == 1
]

ENCODER = ["torch", "transformers", "huggingface_hub", "tokenizers", "safetensors"]
UNUSED = [
    "IPython",
    "PIL",
    "hypothesis",
    "matplotlib",
    "mypy",
    "pyqtgraph.examples",
    "pyqtgraph.opengl",
    "pytest",
    "tkinter",
]

analysis = Analysis(
    [str(here / "launch.py")],
    pathex=[str(root)],
    datas=datas,
    hiddenimports=[*modules, *compiled, *collect_submodules("fontTools.ttLib.tables")],
    excludes=[*ENCODER, *UNUSED, *(f"dclex_gui.{folder}" for folder in FOLDERS)],
)
archive = PYZ(analysis.pure)


def program(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


# On Windows and macOS a program has either a console or none, so the editor and the commands are two.
if sys.platform == "linux":
    programs = [program("dclex", console=True)]
else:
    programs = [program("dclex-editor", console=False), program("dclex", console=True)]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="dclex", upx=False)

if sys.platform == "darwin":
    project_type = {
        "CFBundleTypeName": "dclex project",
        "CFBundleTypeRole": "Editor",
        "CFBundleTypeExtensions": ["dclex"],
    }
    BUNDLE(
        folder,
        name="dclex.app",
        icon=icon,
        version=version("dclex"),
        info_plist={
            "CFBundleExecutable": "dclex-editor",
            "CFBundleDocumentTypes": [project_type],
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )
