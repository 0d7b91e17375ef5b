import threading

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog

from dclex_gui.errors import DclexError
from dclex_gui.languages import new_entry
from dclex_gui.project.project import Project
from dclex_gui.ui.app import Editor, report_bug
from dclex_gui.ui.messages import open_messages


def trigger(window, text):
    next(one for one in window.findChildren(QAction) if one.text().replace("&", "") == text).trigger()


def endless(progress):
    while True:
        progress("Reading", 0.5)
        threading.Event().wait(0.005)


@pytest.fixture
def editor():
    editor = Editor()
    yield editor
    editor.close()


def test_each_dialog_opens_from_its_menu(window, settle):
    names = ["New…", "History…", "Sense Hierarchy…", "Your Name…", "Re-estimate…", "Corpora…", "Get Public Data…"]
    for name in [*names, "Annotators…", "Manual", "About dclex", "Bulk Edit…", "Pinned Examples…"]:
        trigger(window, name)
        settle(window.session)
        dialogs = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
        assert len(dialogs) == 1, name
        dialogs[0].close()


def test_cancel_ends_the_job_and_a_stale_result_never_arrives(window, settle):
    jobs, results = window.session.jobs, []
    jobs.start("twice", lambda _: "stale", results.append)
    jobs.start("twice", lambda _: "fresh", results.append)
    jobs.start("long", endless, results.append, "Importing")
    assert window.job_bar.isVisible()
    window.job_bar.cancel.click()
    settle(window.session)
    assert results == ["fresh"]
    assert not window.job_bar.isVisible()


def test_a_failed_job_is_a_message(session, settle, messages):
    def fail(_):
        raise DclexError("notes.txt is empty.")

    session.jobs.start("import", fail, print)
    settle(session)
    assert messages() == ["notes.txt is empty."]


def test_the_run_can_be_deleted_and_added_again(window, settle):
    trigger(window, "Delete This Run…")
    next(button for button in open_messages()[0].buttons() if button.text() == "Delete").click()
    settle(window.session)
    assert "No evidence yet" in window.lexicon.page.basis.text()
    trigger(window, "Add the Reference Run")
    settle(window.session)
    assert window.run_chooser.runs.count() == 1
    assert window.session.run is not None


def test_another_programs_edit_shows(window, qtbot):
    with Project(window.session.project.path) as other:
        other.history.edit("Add weil", [new_entry("weil", "de")])
    qtbot.waitUntil(lambda: "Add weil" in window.menus.undo.text(), timeout=30_000)
    assert "weil" in [entry.form for entry in window.lexicon.model.entries]


def test_a_bad_or_busy_project_leaves_the_editor_usable(editor, empty, tmp_path, messages):
    for name in ("window", "recent", "lexicon/columns"):
        QSettings().setValue(name, 7)
    (tmp_path / "bad.dclex").write_text("not a project at all")
    assert editor.start(tmp_path / "bad.dclex")
    assert "not a dclex project" in messages()[0]
    editor.open(empty.path)
    assert "another dclex window" in messages()[0]
    path = editor.window.session.project.path
    editor.window.session.jobs.start("long", endless, print, "Importing")
    editor.close()
    assert [file.name for file in path.parent.glob("Starter*")] == ["Starter.dclex"]


def test_a_bug_is_shown_and_logged(tmp_path, messages):
    report_bug(ValueError, ValueError("boom"), None)
    assert "errors.log" in messages()[0]
    assert "boom" in (tmp_path / "user_log_path" / "errors.log").read_text(encoding="utf-8")
