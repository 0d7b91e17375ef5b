import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from dclex_gui.corpus.instances import Document
from dclex_gui.lexicon.runs import Settings
from dclex_gui.ui.corpora.actions import manage_corpora, reestimate
from dclex_gui.ui.corpora.model_choice import EncoderQuestion, ModelChoice
from dclex_gui.ui.messages import open_messages

# The offscreen platform says this of every dialog.
pytestmark = pytest.mark.qt_log_ignore(".*propagateSizeHints.*")


def add_corpora(session):
    session.project.corpora.add("diary", "zh", [Document("a", "雖然很累，但是很開心。")])
    session.project.corpora.add("letters", "zh", [Document("b", "因為下雨，所以不去。")])
    session.reload()


def test_corpora_are_listed_and_removed_after_asking(session, settle):
    dialog = manage_corpora(session, None)
    assert dialog.empty.isVisible()
    add_corpora(session)
    assert not dialog.remove_button.isEnabled()
    dialog.table.setCurrentItem(dialog.table.topLevelItem(0))
    dialog.remove_button.click()
    [question] = open_messages()
    assert len(session.project.corpora.all()) == 2
    roles = {question.buttonRole(button): button for button in question.buttons()}
    roles[QMessageBox.ButtonRole.DestructiveRole].click()
    settle(session)
    assert dialog.table.topLevelItemCount() == 1
    assert dialog.table.topLevelItem(0).text(0) == "letters"
    dialog.close()


def test_the_dialog_gives_the_settings(session):
    dialog = reestimate(session, None)
    assert dialog.empty.isVisible()
    assert not dialog.start_button.isEnabled()
    add_corpora(session)
    assert dialog.settings == Settings(corpora=tuple(corpus.id for corpus in session.corpora))
    dialog.corpora.item(0).setCheckState(Qt.CheckState.Unchecked)
    dialog.everything.click()
    dialog.criteria.click()
    dialog.model.model = "m4"
    assert dialog.settings == Settings("m4", (session.corpora[1].id,), None, True)
    dialog.corpora.item(1).setCheckState(Qt.CheckState.Unchecked)
    assert not dialog.start_button.isEnabled()
    dialog.close()


def test_reestimating_shows_the_new_run(session, settle):
    add_corpora(session)
    dialog = reestimate(session, None)
    dialog.start_button.click()
    assert [job.title for job in session.jobs.titled] == ["Re-estimating"]
    settle(session)
    assert "diary" in session.run.info.corpus


@pytest.fixture
def choice(session, qtbot):
    choice = ModelChoice(session)
    qtbot.addWidget(choice)
    choice.model = "encoder"
    return choice


def pretend(monkeypatch, state):
    from dclex_gui.workflows import encoder

    monkeypatch.setattr(encoder, "encoder_state", lambda language: encoder.EncoderState[state])
    return encoder


def test_a_missing_extra_says_how_to_get_it(choice, session, settle, monkeypatch, messages):
    encoder, calls = pretend(monkeypatch, "NOT_INSTALLED"), []
    choice.ensure("zh", lambda: calls.append("ran"))
    settle(session)
    assert encoder.INSTALL_HINT in messages()[0]
    assert not calls


@pytest.mark.parametrize("button", ["download_button", "folder_button"])
def test_the_encoder_is_fetched_only_after_a_yes(choice, session, monkeypatch, settle, tmp_path, button):
    encoder, calls = pretend(monkeypatch, "NOT_DOWNLOADED"), []
    monkeypatch.setattr(encoder, "download_encoder", lambda language, progress: calls.append("download_button"))
    monkeypatch.setattr(encoder, "use_encoder_folder", lambda language, folder: calls.append("folder_button"))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    choice.ensure("zh", lambda: calls.append("ran"))
    settle(session)
    assert not calls
    getattr(choice.findChild(EncoderQuestion), button).click()
    settle(session)
    assert calls == [button, "ran"]
