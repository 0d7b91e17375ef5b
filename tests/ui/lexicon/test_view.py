import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import Position
from dclex_gui.ui.lexicon.entry_dialog import EntryDialog
from dclex_gui.ui.lexicon.model import Column
from dclex_gui.ui.lexicon.override_dialog import OverrideDialog


@pytest.fixture
def view(window, settle):
    settle(window.session)
    return window.lexicon


def test_search_by_script_pinyin_and_gloss(view, qtmodeltester):
    for typed in ("雖然", "虽然", "suiran", "suī rán"):
        view.search.setText(typed)
        assert view.page.form.text() == "雖然"
    view.search.setText("although")
    assert "雖然" in [entry.form for entry in view.model.entries]
    qtmodeltester.check(view.model)
    view.search.setText("qqqq")
    assert view.empty.isVisible()


def test_every_column_sorts(view):
    for column in Column:
        view.table.sortByColumn(column, Qt.SortOrder.AscendingOrder)
    view.table.sortByColumn(Column.GLOSS, Qt.SortOrder.DescendingOrder)
    glosses = [entry.gloss.casefold() for entry in view.model.entries]
    assert glosses == sorted(glosses, reverse=True)


def test_a_clicked_construction_is_overridden_and_undone(view, window, session, qtbot, settle):
    view.reveal(connective_of("雖然", "zh"))
    chart = view.page.by_position
    learned = list(chart.bars.opts["height"])
    qtbot.mouseClick(chart.viewport(), Qt.MouseButton.LeftButton, pos=chart.grid.cell(0, 2).center().toPoint())
    settle(session)
    assert view.sentences.view().model.count > 0
    view.commands.override.trigger()
    dialog = view.findChild(OverrideDialog)
    dialog.more.click()
    dialog.rows[1][0].set_sense("Expansion")
    dialog.rows[1][1].setValue(100)
    dialog.accept()
    (override,) = session.lexicon.overrides
    assert (override.position, override.weights["Expansion"]) == (Position.FIRST, 0.5)
    assert chart.groups[0].override == override.weights
    assert list(chart.bars.opts["height"])[:4] == learned[:4]
    view.filters.overridden.click()
    assert [entry.form for entry in view.model.entries] == ["雖然"]
    window.menus.undo.trigger()
    assert not session.lexicon.overrides


def test_both_charts_drill_down_from_the_keyboard(view, session, qtbot):
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Plus):
        qtbot.keyClick(view.page.by_position, key)
    assert view.page.by_pairing.senses == session.lexicon.hierarchy.children("Contingency")


def test_an_entry_is_added_edited_by_input_method_and_deleted(view, session, qtbot, settle):
    view.commands.add.trigger()
    dialog = view.findChild(EntryDialog)
    dialog.form.setText("話雖如此...究竟")
    dialog.new_column.setText("register")
    dialog.accept()
    assert view.entry.form == "話雖如此…究竟"
    settle(session)
    view.table.edit(view.model.index(view.table.currentIndex().row(), len(Column)))
    editor, typing = view.table.findChild(QLineEdit), QInputMethodEvent()
    typing.setCommitString("書面")
    QApplication.sendEvent(editor, typing)
    session.run_changed.emit()
    settle(session)
    qtbot.keyClick(editor, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: view.entry.columns == {"register": "書面"})
    view.filters.value.setText("書")
    assert len(view.model.entries) == 1
    view.commands.delete.trigger()
    assert connective_of("話雖如此…究竟", "zh") not in session.lexicon.by_connective
