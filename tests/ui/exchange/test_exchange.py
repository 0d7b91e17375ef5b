import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from dclex_gui.languages import new_entry
from dclex_gui.ui.exchange.actions import export_lexicon, import_files, paste_rows
from dclex_gui.ui.exchange.merge_dialog import MergeDialog
from dclex_gui.ui.exchange.preview import PreviewDialog


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


def choose(combo, data):
    combo.setCurrentIndex(combo.findData(data))
    combo.activated.emit(combo.currentIndex())


def test_the_preview_takes_corrections(empty_session, parent, settle, tmp_path):
    (tmp_path / "a.csv").write_text("connective,sense,meaning\n於是,因果,so\n可是,怪類,but\n", "utf-8")
    import_files(empty_session, parent, [tmp_path / "a.csv"])
    settle(empty_session)
    preview = parent.findChild(PreviewDialog)
    assert "cell B3" in preview.problems.toPlainText()
    choose(preview.sheets.roles[2], "gloss")
    choose(preview.senses.chooser, "Comparison")
    settle(empty_session)
    preview.import_button.click()
    settle(empty_session)
    assert [(one.sense, one.gloss) for one in empty_session.lexicon.entries] == [
        ("Contingency", "so"),
        ("Comparison", "but"),
    ]


def test_a_conflict_waits_for_its_tick(empty_session, parent, settle, qtbot, qtmodeltester):
    empty_session.edit("Add", [new_entry("since", "en", sense="Temporal")])
    paste_rows(empty_session, parent, "since\tContingency\nyet\tComparison\n")
    settle(empty_session)
    dialog = parent.findChild(MergeDialog)
    qtmodeltester.check(dialog.model)
    assert [one.form for one in dialog.model.accepted] == ["yet"]
    dialog.table.setCurrentIndex(dialog.model.index(0, 0))
    qtbot.keyClick(dialog.table, Qt.Key.Key_Space)
    dialog.accept()
    settle(empty_session)
    assert [one.sense for one in empty_session.lexicon.entries] == ["Contingency", "Comparison"]
    empty_session.undo()
    assert [one.sense for one in empty_session.lexicon.entries] == ["Temporal"]


def test_a_missing_file_gets_a_message(empty_session, parent, settle, messages, tmp_path):
    import_files(empty_session, parent, [tmp_path / "gone.xlsx"])
    settle(empty_session)
    assert "does not exist" in messages()[0]


def test_export_writes_the_chosen_file(empty_session, parent, settle, tmp_path):
    export_lexicon(empty_session, parent)
    dialog = parent.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "out.csv"))
    dialog.reject()
    settle(empty_session)
    assert (tmp_path / "out.csv").read_text("utf-8-sig").startswith("connective,sense")
