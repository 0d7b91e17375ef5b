import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QFileDialog, QInputDialog, QLineEdit, QSplitter

from dclex_gui.formats.tables import Table, write_tables
from dclex_gui.languages import new_entry
from dclex_gui.project.backups import list_backups
from dclex_gui.ui.app import Editor
from dclex_gui.ui.curation.backups_dialog import BackupsDialog
from dclex_gui.ui.exchange.preview import PreviewDialog
from dclex_gui.ui.project_dialogs import NewProjectDialog
from dclex_gui.workflows.backups import backup_folder
from dclex_gui.workflows.projects import new_project

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


@pytest.fixture
def editor(tmp_path):
    for name in ("first", "second"):
        new_project(tmp_path / f"{name}.dclex", empty=True).close()
    editor = Editor()
    editor.start(tmp_path / "first.dclex")
    yield editor
    editor.close()


def trigger(editor, text):
    next(one for one in editor.window.findChildren(QAction) if one.text().replace("&", "") == text).trigger()


def ok(dialog):
    dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok).click()


def pick(editor, path):
    dialog = next(one for one in editor.window.findChildren(QFileDialog) if one.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def opened(editor, qtbot, name):
    qtbot.waitUntil(lambda: editor.window.session.project.path.stem.startswith(name), timeout=30_000)
    return editor.window.session


def create(editor, qtbot, path, start, senses="pdtb3"):
    trigger(editor, "New…")
    dialog = editor.window.findChild(NewProjectDialog)
    dialog.start.setCurrentIndex(dialog.start.findData(start))
    dialog.hierarchy.setCurrentIndex(dialog.hierarchy.findData(senses))
    ok(dialog)
    pick(editor, path)
    session = opened(editor, qtbot, path.stem)
    assert session.project.path.name == f"{path.stem}.dclex"
    return session


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    for kind in (QDragEnterEvent, QDropEvent):
        copy, button = Qt.DropAction.CopyAction, Qt.MouseButton.LeftButton
        event = kind(QPointF(200, 300), copy, data, button, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(window, event)
        assert event.isAccepted()


def test_new_from_the_starter(editor, qtbot, tmp_path):
    session = create(editor, qtbot, tmp_path / "full", "starter")
    assert set(session.lexicon.languages) == {"zh", "en"}
    assert session.run is not None


def test_new_and_empty_with_other_senses(editor, qtbot, tmp_path):
    session = create(editor, qtbot, tmp_path / "bare", "empty", "miltsakaki")
    assert not session.lexicon.entries
    assert "Expansion" not in session.lexicon.hierarchy
    assert editor.window.lexicon.empty.isVisible()


def test_new_from_a_workbook_alone(editor, qtbot, settle, tmp_path):
    write_tables(tmp_path / "mine.xlsx", [Table("Mine", ["connective", "sense"], [["可是", "Comparison"]])])
    session = create(editor, qtbot, tmp_path / "own", "workbook")
    pick(editor, tmp_path / "mine.xlsx")
    settle(session)
    editor.window.findChild(PreviewDialog).import_button.click()
    settle(session)
    assert [entry.form for entry in editor.window.lexicon.model.entries] == ["可是"]


def test_open_and_open_recent(editor, qtbot, tmp_path):
    trigger(editor, "Open…")
    pick(editor, tmp_path / "second.dclex")
    opened(editor, qtbot, "second")
    recent = editor.window.menus.recent
    recent.popup(QPoint())
    qtbot.mouseClick(recent, Qt.MouseButton.LeftButton, pos=recent.actionGeometry(recent.actions()[1]).center())
    opened(editor, qtbot, "first")
    assert editor.window.windowTitle().startswith("first")


def test_the_timer_makes_a_backup_and_the_menu_restores_it(editor, qtbot, settle, monkeypatch, tmp_path):
    monkeypatch.setattr("dclex_gui.ui.window._FIRST_BACKUP_MS", 1)
    editor.window.session.edit("Add", [new_entry("weil", "de")])
    editor.close()
    editor.start(None)
    qtbot.waitUntil(lambda: bool(list_backups(backup_folder())), timeout=30_000)
    editor.window.session.edit("Add", [new_entry("denn", "de")])
    settle(editor.window.session)
    # The dialog runs its own event loop. The button does nothing until the list has come.
    clicker = QTimer(editor.window)
    clicker.timeout.connect(lambda: editor.window.findChild(BackupsDialog).restore.click())
    clicker.start(10)
    trigger(editor, "Restore a Backup…")
    clicker.stop()
    assert [entry.form for entry in opened(editor, qtbot, "first ").lexicon.entries] == ["weil"]


def test_a_dropped_corpus_is_imported_and_a_dropped_project_opened(editor, qtbot, settle, tmp_path):
    (tmp_path / "diary.txt").write_text("雖然今天下雨，但是我們還是出門了。", "utf-8")
    drop(editor.window, tmp_path / "diary.txt")
    qtbot.waitUntil(lambda: bool(editor.window.session.corpora), timeout=30_000)
    settle(editor.window.session)
    drop(editor.window, tmp_path / "second.dclex")
    assert not opened(editor, qtbot, "second").corpora


def test_layout_and_name_outlast_a_restart(editor, qtbot):
    def layout():
        view = editor.window.lexicon
        return editor.window.height(), view.findChild(QSplitter).sizes(), view.table.columnWidth(0)

    editor.window.resize(760, 555)
    editor.window.lexicon.findChild(QSplitter).moveSplitter(300, 1)
    editor.window.lexicon.table.setColumnWidth(0, 211)
    trigger(editor, "Your Name…")
    dialog = editor.window.findChild(QInputDialog)
    qtbot.keyClicks(dialog.findChild(QLineEdit), "Mei")
    ok(dialog)
    qtbot.wait(1)
    before = layout()
    editor.close()
    editor.start(None)
    qtbot.wait(1)
    assert layout() == before
    editor.window.session.edit("Add", [new_entry("weil", "de")])
    assert editor.window.session.project.history.next_undo().author == "Mei"


def test_text_grows_to_a_limit_and_returns(editor, qtbot):
    table = editor.window.lexicon.table
    normal = table.font().pointSizeF()
    for _ in range(10):
        trigger(editor, "Larger Text")
    qtbot.wait(1)
    largest, widest, headword = table.font().pointSizeF(), table.columnWidth(0), editor.window.lexicon.page.form.font()
    editor.window.resize(700, 400)
    qtbot.wait(1)
    size = editor.window.size().toTuple()
    trigger(editor, "Normal Text")
    qtbot.wait(1)
    assert (largest, table.font().pointSizeF()) == (normal + 8, normal)
    assert widest > 1.5 * table.columnWidth(0)
    assert headword.pointSizeF() > 1.5 * largest
    assert size == (700, 400)
