"""Colours and fonts."""

from functools import cache

from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette

from dclex_gui.lexicon.colours import sense_hex
from dclex_gui.lexicon.senses import Hierarchy

_Role = QPalette.ColorRole


def sense_colour(hierarchy: Hierarchy, path: str) -> QColor:
    return QColor(sense_hex(hierarchy, path))


def blend(one: QColor, other: QColor, share: float) -> QColor:
    """`one`, with `share` of `other` mixed in."""
    return QColor.fromRgbF(
        one.redF() + (other.redF() - one.redF()) * share,
        one.greenF() + (other.greenF() - one.greenF()) * share,
        one.blueF() + (other.blueF() - one.blueF()) * share,
    )


def is_dark(palette: QPalette) -> bool:
    return palette.color(_Role.Base).lightness() < 128


def muted_colour(palette: QPalette) -> QColor:
    """For secondary text. Dark tab panes are lighter than the base, and it must be legible there too."""
    return blend(palette.color(_Role.Text), palette.color(_Role.Base), 0.25 if is_dark(palette) else 0.36)


def rule_colour(palette: QPalette) -> QColor:
    return blend(palette.color(_Role.Text), palette.color(_Role.Base), 0.85)


def warning_colour(palette: QPalette) -> QColor:
    return QColor("#ffab70" if is_dark(palette) else "#b34700")


def scheme_palette(dark: bool) -> QPalette:
    """For where the platform has no scheme of its own to offer, and for figures on paper."""
    window, base, stripe, text, link = (
        ("#2b2d31", "#1e1f22", "#25272b", "#e6e6e6", "#7ab8ff")
        if dark
        else ("#f3f3f3", "#ffffff", "#f7f8fa", "#1b1b1b", "#0b5cad")
    )
    palette = QPalette(QColor("#313338" if dark else "#f6f6f6"), QColor(window))
    colours = {_Role.Base: base, _Role.AlternateBase: stripe, _Role.ToolTipBase: base, _Role.Link: link}
    colours |= {_Role.Highlight: "#2f65a8", _Role.Accent: "#2f65a8", _Role.HighlightedText: "#ffffff"}
    for role, colour in colours.items():
        palette.setColor(role, QColor(colour))
    for role in (_Role.Text, _Role.WindowText, _Role.ButtonText, _Role.ToolTipText):
        palette.setColor(role, QColor(text))
        palette.setColor(QPalette.ColorGroup.Disabled, role, blend(QColor(text), QColor(window), 0.55))
    palette.setColor(_Role.PlaceholderText, muted_colour(palette))
    return palette


def outlining_palette(palette: QPalette) -> QPalette:
    """For widgets with check boxes, which Fusion outlines in a shade of the window's colour that is lost on dark."""
    outlining = QPalette(palette)
    if is_dark(palette):
        outlining.setColor(_Role.Window, muted_colour(palette))
    return outlining


def scaled_font(font: QFont, factor: float, *, bold: bool = False) -> QFont:
    scaled = QFont(font)
    scaled.setPointSizeF(font.pointSizeF() * factor)
    scaled.setBold(bold)
    return scaled


def use_chinese_font(simplified: bool = False) -> None:
    """Back the system's font with the bundled one, since a bare Linux draws boxes for Chinese."""
    _load_bundled_font()
    font = QGuiApplication.font()
    font.setFamilies([font.family(), "Noto Sans CJK SC" if simplified else "Noto Sans CJK TC"])
    QGuiApplication.setFont(font)


@cache
def _load_bundled_font() -> None:
    from noto_cjk_sans_otc import FONT_PATH

    QFontDatabase.addApplicationFont(str(FONT_PATH))
