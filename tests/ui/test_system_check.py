import pytest

from dclex_gui.ui import system_check
from dclex_gui.ui.system_check import explain_missing_libraries


@pytest.fixture
def explain(monkeypatch):
    def on(missing, system="linux", **environment):
        with monkeypatch.context() as patch:
            patch.setattr(system_check.sys, "platform", system)
            patch.setattr(system_check.os, "environ", environment)
            patch.setattr(system_check, "_loads", lambda library: library not in missing)
            return explain_missing_libraries()

    return on


def test_it_names_the_packages_of_just_the_missing_libraries(explain):
    text = explain({"libxcb-icccm.so.4", "libxcb-keysyms.so.1"}, DISPLAY=":0")
    assert "apt install libxcb-icccm4 libxcb-keysyms1\n" in text
    assert text.endswith("dnf install xcb-util-wm xcb-util-keysyms")


def test_only_the_platform_in_use_matters(explain):
    assert explain({"libxcb-icccm.so.4"}, DISPLAY=":0", WAYLAND_DISPLAY="wayland-0") is None
    assert explain({"libwayland-cursor.so.0"}, DISPLAY=":0", WAYLAND_DISPLAY="wayland-0") is None
    assert explain({"libxcb-icccm.so.4"}, QT_QPA_PLATFORM="offscreen") is None
    assert "libegl1" in explain({"libEGL.so.1"}, QT_QPA_PLATFORM="offscreen")
    assert explain({"libEGL.so.1"}, system="win32") is None


def test_it_says_when_there_is_no_display(explain):
    assert "no display" in explain(set())
    assert "no display" in explain(set(), QT_QPA_PLATFORM="xcb")
