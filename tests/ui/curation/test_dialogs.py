from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from dclex_gui.languages import new_entry
from dclex_gui.lexicon.connectives import Override, Status
from dclex_gui.progress import quiet
from dclex_gui.project.project import Project
from dclex_gui.ui.curation import actions
from dclex_gui.ui.curation.preview_dialog import PreviewDialog
from dclex_gui.workflows.backups import back_up

ENTRIES = (
    new_entry("雖然", "zh", sense="Comparison.Concession", notes="=1+1"),
    new_entry("但是", "zh", sense="Comparison.Contrast", status=Status.REVIEWED),
    new_entry("since", "en", sense="Temporal"),
)


@pytest.fixture
def session(empty_session):
    empty_session.project.history.author = "Mei"
    empty_session.edit("Add three", ENTRIES)
    return empty_session


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


def choose(box, data):
    box.setCurrentIndex(box.findData(data))


def test_a_bulk_edit_is_previewed_and_is_one_undo_step(session, parent, settle, qtmodeltester):
    dialog = actions.bulk_edit(session, parent, ENTRIES)
    settle(session)
    assert dialog.table.rows == [("雖然", "status", "draft", "reviewed"), ("since", "status", "draft", "reviewed")]
    qtmodeltester.check(dialog.table.model())
    assert session.lexicon.entries == ENTRIES
    dialog.go_ahead.click()
    settle(session)
    assert {entry.status for entry in session.lexicon.entries} == {Status.REVIEWED}
    assert session.project.history.next_undo().summary == "Set the status (2): 雖然, since"
    session.undo()
    assert session.lexicon.entries == ENTRIES


def test_enter_straight_after_typing_saves_all_that_was_typed(session, parent, settle, qtbot):
    dialog = actions.bulk_edit(session, parent, ENTRIES[:2])
    choose(dialog.action, "column")
    qtbot.keyClicks(dialog.column, "page")
    settle(session)
    qtbot.keyClicks(dialog.text, "007")
    qtbot.keyClick(dialog.text, Qt.Key.Key_Return)
    settle(session)
    assert [entry.columns for entry in session.lexicon.entries] == [{"page": "007"}, {"page": "007"}, {}]


def test_a_deletion_shows_the_overrides_that_would_go_and_cancel_keeps_all(session, parent, settle, qtbot):
    session.edit("Override", [Override(ENTRIES[0].id, None, {"Temporal": 1.0}, "why")])
    dialog = actions.bulk_edit(session, parent, ENTRIES[:1])
    choose(dialog.action, "delete")
    settle(session)
    assert dialog.table.rows[1] == ("雖然", "override", "Temporal · why", "")
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    settle(session)
    assert session.project.lexicon().entries == ENTRIES


def test_with_nothing_selected_or_copied_it_says_what_to_do(session, parent, messages):
    QGuiApplication.clipboard().clear()
    actions.bulk_edit(session, parent, [])
    actions.paste_entries(session, parent)
    assert [text.split()[0] for text in messages()] == ["Select", "There"]


def test_the_history_shows_who_and_what_and_a_revert_says_its_clash(session, parent, settle, qtbot):
    session.edit("Gloss and note", [first := replace(ENTRIES[0], gloss="although", notes="first")])
    session.edit("Note again", [replace(first, notes="second")])
    dialog = actions.show_history(session, parent)
    qtbot.keyClicks(dialog.search, "mei gloss")
    settle(session)
    assert [row[1:] for row in dialog.steps.rows] == [("Mei", "Gloss and note")]
    assert dialog.details.rows == [("雖然", "gloss", "", "although"), ("雖然", "notes", "=1+1", "first")]
    dialog.revert.click()
    settle(session)
    preview = dialog.findChild(PreviewDialog)
    assert preview.table.rows[0] == ("雖然", "notes", "second", "⚠ Left as it is: edited again since")
    preview.go_ahead.click()
    settle(session)
    assert session.lexicon.entries[0] == replace(ENTRIES[0], notes="second")
    assert dialog.steps.rows[0][2] == "Revert: Gloss and note"


def test_one_row_of_a_bulk_edit_can_be_reverted_and_one_entry_followed(session, parent, settle):
    session.edit("Gloss all", [replace(entry, gloss="x") for entry in ENTRIES])
    session.select(ENTRIES[0].connective)
    dialog = actions.show_history(session, parent)
    settle(session)
    dialog.details.selectRow(1)
    dialog.revert.click()
    settle(session)
    dialog.findChild(PreviewDialog).go_ahead.click()
    settle(session)
    assert [entry.gloss for entry in session.lexicon.entries] == ["x", "", "x"]
    dialog.steps.selectRow(3)
    settle(session)
    assert not dialog.revert.isEnabled()
    dialog.only_selected.click()
    settle(session)
    assert [row[2] for row in dialog.steps.rows] == ["Gloss all", "Add three"]
    assert [row[0] for row in dialog.details.rows] == ["雖然"]


def test_a_sense_is_added_at_the_top_defined_and_merged_into(session, parent, settle, qtbot):
    editor = actions.edit_hierarchy(session, parent)
    editor.add.click()
    adding = editor.findChild(PreviewDialog)
    adding.under.set_sense(None)
    qtbot.keyClicks(adding.name, "Expansion")
    settle(session)
    assert "already a sense" in adding.notice.text()
    assert not adding.go_ahead.isEnabled()
    adding.name.setText("Topic")
    qtbot.keyClick(adding.name, Qt.Key.Key_Return)
    settle(session)
    assert editor.path == "Topic"

    qtbot.keyClicks(editor.form.definition, "A new subject.")
    editor.form.chinese.setText("話題")
    editor.choose("Comparison.Contrast")
    topic = session.lexicon.hierarchy["Topic"]
    assert (topic.definition, topic.aliases) == ("A new subject.", ("話題",))

    editor.merge.click()
    merging = editor.findChildren(PreviewDialog)[-1]
    merging.into.set_sense("Topic")
    settle(session)
    assert ("但是", "assigned sense", "Comparison.Contrast", "Topic") in merging.table.rows
    merging.go_ahead.click()
    settle(session)
    assert (session.lexicon.entries[1].sense, editor.path) == ("Topic", "Topic")


def test_a_sense_is_renamed_and_removed(session, parent, settle, qtbot):
    editor = actions.edit_hierarchy(session, parent)
    editor.choose("Comparison.Contrast")
    editor.rename.click()
    renaming = editor.findChild(PreviewDialog)
    qtbot.keyClicks(renaming.name, "Opposition")
    qtbot.keyClick(renaming.name, Qt.Key.Key_Return)
    settle(session)
    assert session.lexicon.entries[1].sense == editor.path == "Comparison.Opposition"
    editor.remove.click()
    editor.findChildren(PreviewDialog)[-1].go_ahead.click()
    settle(session)
    assert session.lexicon.entries[1].sense == editor.path == "Comparison"


def test_closing_the_editor_saves_what_was_typed_or_says_why_not(session, parent, messages):
    editor = actions.edit_hierarchy(session, parent)
    editor.form.aliases.setText("Expansion")
    editor.reject()
    assert editor.isVisible()
    assert "already a sense" in messages()[0]
    editor.discard.click()
    editor.form.abbreviation.setText("Tm")
    editor.reject()
    assert session.lexicon.hierarchy["Temporal"].abbreviation == "Tm"


def test_copied_rows_paste_back_as_new_entries(session, parent, settle):
    actions.copy_entries(session, ENTRIES[:2])
    settle(session)
    assert len(QGuiApplication.clipboard().text().splitlines()) == 3
    session.edit("Delete", remove=ENTRIES[:2])
    actions.paste_entries(session, parent)
    settle(session)
    pasted = {entry.form: (entry.sense, entry.status, entry.notes) for entry in session.lexicon.entries}
    assert pasted == {entry.form: (entry.sense, entry.status, entry.notes) for entry in ENTRIES}


def test_a_backup_is_restored_beside_the_present_project(session, parent):
    back_up(session.project, quiet)
    session.edit("Delete", remove=ENTRIES)

    def press_restore():
        dialog = QApplication.activeModalWidget()
        if dialog and dialog.restore.isEnabled():
            dialog.restore.click()

    timer = QTimer(parent, interval=5)
    timer.timeout.connect(press_restore)
    timer.start()
    path = actions.restore_backup(session, parent)
    timer.stop()
    with Project(path) as restored:
        assert restored.lexicon().entries == ENTRIES
    assert (path.parent, session.project.lexicon().entries) == (session.project.path.parent, ())
