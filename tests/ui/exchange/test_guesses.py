import pytest
from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QWidget

from dclex_gui.ui.corpora.actions import manage_corpora
from dclex_gui.ui.exchange.actions import import_files
from dclex_gui.ui.exchange.guesses import RetryDialog

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


def test_the_corpora_dialog_names_language_and_encoding(empty_session, parent, settle, tmp_path):
    text = "Wir blieben zu Hause, weil es draußen stürmte."
    (tmp_path / "a.txt").write_text(text, "cp850")
    dialog = manage_corpora(empty_session, parent)
    dialog.guesses.encoding.setCurrentText("cp850")
    dialog.guesses.language.setCurrentText("de")
    dialog.files_button.click()
    chooser = parent.findChild(QFileDialog)
    chooser.filesSelected.emit([str(tmp_path / "a.txt")])
    chooser.reject()
    settle(empty_session)
    (corpus,) = empty_session.corpora
    assert corpus.language == "de"
    assert text in empty_session.project.corpora.text(corpus.id, 0, 100)


@pytest.mark.parametrize("name", ["late.txt", "late.text"])
def test_a_failed_guess_asks_for_the_encoding(empty_session, parent, settle, messages, tmp_path, name):
    (tmp_path / name).write_text("We stayed in, because it rained all day.\n" * 7000 + "So the café shut.", "cp1252")
    import_files(empty_session, parent, [tmp_path / name])
    settle(empty_session)
    dialog = parent.findChild(RetryDialog)
    dialog.guesses.encoding.setCurrentText("cp1252")
    dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Retry).click()
    settle(empty_session)
    assert [corpus.name for corpus in empty_session.corpora] == [name]
    assert not messages()
