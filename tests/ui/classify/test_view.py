import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from dclex_gui.formats.tables import read_sheets
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import Override
from dclex_gui.ui.classify.editor import LONGEST_PASTE
from dclex_gui.ui.classify.model import DECIDED_BY, PREDICTED
from dclex_gui.ui.classify.view import ClassifyView

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")

TEXT = "😀𠮷田先生來了。\n雖然他很累，但是工作還沒做完。"


@pytest.fixture
def view(session, qtbot):
    view = ClassifyView(session)
    qtbot.addWidget(view)
    view.resize(1366, 680)
    view.show()
    return view


def test_typed_text_is_highlighted_and_follows_an_override(view, session, qtbot, settle, qtmodeltester):
    view.editor.insertPlainText(TEXT)
    qtbot.waitUntil(lambda: view.model.count == 1, timeout=60_000)
    qtmodeltester.check(view.model)
    assert [one.cursor.selectedText() for one in view.editor.extraSelections()] == ["雖然", "但是"]
    assert [view.model.index(0, column).data() for column in (PREDICTED, DECIDED_BY)] == ["Comparison", "model"]

    entry = session.lexicon.by_connective[connective_of("雖然…但是", "zh")]
    session.edit("Override", [Override(entry.id, None, {"Temporal": 1.0})])
    settle(session)
    assert [view.model.index(0, column).data() for column in (PREDICTED, DECIDED_BY)] == ["Temporal", "◆ override"]

    view.editor.clear()
    qtbot.waitUntil(lambda: view.model.count == 0)


def test_a_table_is_classified_and_exported(view, session, settle, save_as, monkeypatch, tmp_path):
    source, target = tmp_path / "pairs.tsv", tmp_path / "out.xlsx"
    source.write_text("unit1\tunit2\tconnective\n因為下雨\t比賽取消了\t因為\n天亮了\t我們出發\t\n", "utf-8")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, **__: (str(source), ""))
    view.open_button.click()
    settle(session)
    assert not view.grab().isNull()
    view.export.click()
    save_as(view, target)
    settle(session)
    header, first, _ = read_sheets(target)[0].rows
    assert first[header.index("predicted")] == "Contingency"


def test_a_long_paste_stays_out_of_the_editor(view, session, settle):
    copies = LONGEST_PASTE // len(TEXT) + 1
    QGuiApplication.clipboard().setText(TEXT * copies)
    view.editor.paste()
    settle(session)
    assert (view.editor.toPlainText(), view.model.count) == ("", copies)
    view.close_file.click()
    assert (view.editor.isVisible(), view.model.count) == (True, 0)


def test_a_bad_file_is_explained(view, session, settle, tmp_path):
    view.open_file(tmp_path / "missing.txt")
    settle(session)
    assert "missing.txt" in view.status.text()
    assert not view.export.isEnabled()
