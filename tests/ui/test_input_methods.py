import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QInputMethodEvent
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QLineEdit

from dclex_gui.languages import new_entry
from dclex_gui.ui.lexicon.model import Column
from dclex_gui.ui.window import Window

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


class InputMethod:
    """Stands in for the platform's, which holds text back until it is told to commit."""

    pending = ""

    def compose(self, text):
        self.pending = text
        QApplication.sendEvent(QApplication.focusWidget(), QInputMethodEvent(text, []))

    def commit(self):
        if self.pending:
            event = QInputMethodEvent()
            event.setCommitString(self.pending)
            self.pending = ""
            QApplication.sendEvent(QApplication.focusWidget(), event)


@pytest.fixture
def method(monkeypatch):
    method = InputMethod()
    monkeypatch.setattr(QGuiApplication, "inputMethod", lambda: method)
    return method


@pytest.fixture
def view(empty_session, qtbot, settle):
    empty_session.edit("Add", [new_entry(form, "zh", sense="Comparison") for form in ("可是", "雖然")])
    window = Window(empty_session)
    qtbot.addWidget(window)
    window.show()
    qtbot.waitUntil(window.isActiveWindow)
    settle(empty_session)
    yield window.lexicon  # noqa: PT022  The window must outlive the test.


def test_a_composition_on_a_cell_edits_it_and_fires_no_shortcut(view, method, qtbot, empty_session):
    view.table.setFocus()
    view.table.setCurrentIndex(view.model.index(0, Column.GLOSS))
    method.compose("ㄓ")
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Delete)
    assert len(empty_session.lexicon.entries) == 2
    method.compose("轉折")
    method.commit()
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: view.entry.gloss == "轉折")


def test_a_composition_in_the_search_box_outlasts_a_refresh(view, method, qtbot, empty_session, settle):
    method.compose("雖")
    qtbot.keyClick(view.search, Qt.Key.Key_Delete)
    empty_session.lexicon_changed.emit()
    settle(empty_session)
    method.commit()
    method.compose("然")
    method.commit()
    assert view.search.text() == view.entry.form == "雖然"
    assert len(empty_session.lexicon.entries) == 2


@pytest.mark.parametrize(
    ("name", "field", "stored"),
    [
        ("Edit…", "gloss", lambda view, session: view.entry.gloss),
        ("Override…", "note", lambda view, session: session.lexicon.overrides[0].note),
        ("Bulk Edit…", "text", lambda view, session: view.entry.notes),
        ("Your Name…", None, lambda view, session: session.project.history.author),
    ],
)
def test_ok_takes_a_pending_composition(view, method, qtbot, empty_session, settle, name, field, stored):
    next(one for one in view.window().findChildren(QAction) if one.text().replace("&", "") == name).trigger()
    dialog = next(one for one in view.window().findChildren(QDialog) if one.isVisible())
    if name == "Bulk Edit…":
        dialog.action.setCurrentText("Replace the notes")
        dialog.text.setText("王")
    qtbot.waitUntil(dialog.isActiveWindow)
    settle(empty_session)
    (getattr(dialog, field) if field else dialog.findChild(QLineEdit)).setFocus()
    method.compose("美玲")
    box = dialog.findChild(QDialogButtonBox)
    # As on a Mac, the button does not take the focus.
    next(one for one in box.buttons() if box.buttonRole(one) == QDialogButtonBox.ButtonRole.AcceptRole).click()
    settle(empty_session)
    assert stored(view, empty_session).endswith("美玲")
