import re

import pytest
from PySide6.QtWidgets import QLabel

from dclex_gui.ui.corpora.actions import get_public_data
from dclex_gui.workflows.public_data import public_datasets
from dclex_gui.workflows.word_lists import word_lists

# The offscreen platform says this of every dialog.
pytestmark = pytest.mark.qt_log_ignore(".*propagateSizeHints.*")


def test_every_file_is_pinned_to_a_commit_and_a_hash():
    files = [file for dataset in public_datasets() for file in dataset.files]
    assert len(files) == 34
    assert all(re.match(r"https://raw\.githubusercontent\.com/[^/]+/[^/]+/[0-9a-f]{40}/", file.url) for file in files)
    assert all(re.fullmatch("[0-9a-f]{64}", file.sha256) for file in files)


def test_download_shows_licences_and_brings_the_data_in(session, served, settle, messages):
    dialog = get_public_data(session, None)
    shown = " ".join(label.text() for label in dialog.findChildren(QLabel))
    assert "CC BY 4.0" in shown
    assert "MIT" in shown
    dialog.download_button.click()
    settle(session)
    [corpus] = session.corpora
    assert (corpus.name, corpus.labels) == ("ted16", 1)
    assert "CC BY 4.0" in corpus.credit
    assert word_lists(session.project, "zh").positive == {"开心", "美好"}
    assert "Re-estimate" in messages()[0]


@pytest.mark.parametrize(("content", "cause"), [(b"changed", "another hash"), (None, "answered 404")])
def test_a_bad_download_changes_nothing(session, served, settle, messages, content, cause):
    file, revision = served / "negative.txt", session.project.history.revision
    file.write_bytes(content) if content else file.unlink()
    dialog = get_public_data(session, None)
    dialog.download_button.click()
    settle(session)
    assert cause in messages()[0]
    assert (session.project.corpora.all(), session.project.history.revision) == ([], revision)
