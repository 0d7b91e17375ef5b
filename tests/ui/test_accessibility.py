from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QPalette
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QLabel, QScrollArea, QTabBar, QTabWidget, QWidget

from dclex_gui.ui.theme import muted_colour, scheme_palette


def is_control(widget):
    if isinstance(widget, QTabBar | QTabWidget | QScrollArea) or widget.focusProxy():
        return False
    parent = widget.parentWidget()
    inner = widget.window().windowType() == Qt.WindowType.Popup or isinstance(parent, QComboBox | QAbstractSpinBox)
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and not inner


def is_named(widget):
    if isinstance(widget, QComboBox):  # On Linux, Qt gives the current choice as its name.
        return widget.accessibleName() or any(one.buddy() is widget for one in widget.window().findChildren(QLabel))
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def test_every_control_of_the_five_views_has_a_name(window, settle):
    for index in range(window.tabs.count()):
        window.tabs.setCurrentIndex(index)
        settle(window.session)
        for tabs in window.tabs.currentWidget().findChildren(QTabWidget):
            for page in range(tabs.count()):
                tabs.setCurrentIndex(page)
                settle(window.session)
    controls = list(filter(is_control, window.findChildren(QWidget)))
    assert len(controls) > 50
    assert [f"{type(one).__name__} in {type(one.parent()).__name__}" for one in controls if not is_named(one)] == []


def luminance(colour):
    red, green, blue = (((part + 0.055) / 1.055) ** 2.4 for part in colour.getRgbF()[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_muted_text_is_legible_on_a_dark_tab_pane(qtbot):
    tabs, palette = QTabWidget(), scheme_palette(dark=True)
    qtbot.addWidget(tabs)
    tabs.setPalette(palette)
    tabs.addTab(QWidget(), "Tab")
    tabs.resize(200, 200)
    pane = tabs.grab().toImage().pixelColor(100, 120)
    assert palette.color(QPalette.ColorRole.PlaceholderText).name() == muted_colour(palette).name()
    assert (luminance(muted_colour(palette)) + 0.05) / (luminance(pane) + 0.05) >= 4.5
