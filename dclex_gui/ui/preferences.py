"""What is remembered between launches. A value that is missing or damaged gives the default."""

from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QByteArray, QCoreApplication, QLibraryInfo, QLocale, QSettings, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from dclex_gui.ui.theme import is_dark, outlining_palette, scheme_palette

Default = TypeVar("Default", str, QByteArray)

LANGUAGES = {"en": "English", "zh_TW": "繁體中文", "zh_CN": "简体中文"}
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_TEXT_STEPS = range(-2, 9)
_RECENT = 8


def recall(name: str, default: Default) -> Default:
    value = QSettings().value(name)
    return value if isinstance(value, type(default)) else default


def remember(name: str, value: str | QByteArray) -> None:
    QSettings().setValue(name, value)


def recent_projects() -> list[Path]:
    return [Path(line) for line in recall("recent", "").splitlines() if line]


def note_recent(path: Path) -> None:
    paths = dict.fromkeys([path.resolve(), *recent_projects()])
    remember("recent", "\n".join(map(str, list(paths)[:_RECENT])))


def apply_scheme() -> None:
    choice, hints = recall("scheme", ""), QApplication.styleHints()
    hints.setColorScheme(_SCHEMES.get(choice, Qt.ColorScheme.Unknown))
    dark = choice == "dark" if choice in _SCHEMES else hints.colorScheme() == Qt.ColorScheme.Dark
    # Native styles follow the scheme by themselves, but a bare X11 has none.
    if QApplication.style().name() == "fusion" or is_dark(QApplication.palette()) != dark:
        QApplication.setPalette(scheme_palette(dark))
        for kind in ("QCheckBox", "QListWidget"):  # PySide6 takes only a str here, though its stubs say bytes.
            QApplication.setPalette(outlining_palette(scheme_palette(dark)), kind)  # type: ignore[arg-type]


def change_text_size(change: int | None) -> None:
    """By so many points, or with None back to the system's size."""
    before = _text_step()
    after = 0 if change is None else min(max(before + change, _TEXT_STEPS[0]), _TEXT_STEPS[-1])
    remember("text_size", str(after))
    _grow_text(after - before)


def apply_text_size() -> None:
    _grow_text(_text_step())


def apply_language() -> str:
    """Install the translations of the chosen language, or else the system's. Returns its code."""
    from importlib.resources import files

    code = recall("language", "")
    if code not in LANGUAGES:
        system = QLocale(QLocale.system().uiLanguages()[0])
        script = "zh_CN" if system.script() == QLocale.Script.SimplifiedHanScript else "zh_TW"
        code = script if system.language() == QLocale.Language.Chinese else "en"
    QLocale.setDefault(QLocale(code))
    for name, folder in (
        (f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        (f"dclex_{code}", str(files("dclex_gui.resources") / "translations")),
    ):
        translator = QTranslator(QCoreApplication.instance())
        if code != "en" and translator.load(name, folder):
            QCoreApplication.installTranslator(translator)
    return code


def _text_step() -> int:
    return {str(step): step for step in _TEXT_STEPS}.get(recall("text_size", ""), 0)


def _grow_text(points: int) -> None:
    if points:
        font = QApplication.font()
        font.setPointSizeF(font.pointSizeF() + points)
        QApplication.setFont(font)
