import gc

import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QFileDialog

from dclex_gui.progress import quiet
from dclex_gui.ui.messages import open_messages
from dclex_gui.ui.session import Session
from dclex_gui.ui.theme import use_chinese_font


@pytest.fixture(autouse=True)
def _desktop(qapp, tmp_path, monkeypatch):
    """Keep each test away from the user's settings and data, and from the widgets of the test before."""
    qapp.setOrganizationName("dclex")
    qapp.setApplicationName("dclex")
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    for name in ("user_data_path", "user_log_path"):
        monkeypatch.setattr(f"platformdirs.{name}", lambda *_, name=name, **__: tmp_path / name)
    use_chinese_font()
    # As in the editor, no worker thread may be the one that collects a widget.
    gc.disable()
    yield
    for box in open_messages():
        box.close()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(0)
    gc.enable()


@pytest.fixture
def settle(qtbot):
    """`settle(session)` waits until its jobs, and any that they start, have delivered."""

    def wait(session):
        while True:
            qtbot.waitUntil(lambda: not session.jobs.busy, timeout=60_000)
            qtbot.wait(1)
            if not session.jobs.busy:
                return

    return wait


@pytest.fixture
def messages():
    """`messages()` gives the texts of the open message boxes, and closes them."""

    def take():
        texts = [box.text() for box in open_messages()]
        for box in open_messages():
            box.close()
        return texts

    return take


@pytest.fixture
def session(starter):
    session = Session(starter)
    yield session
    session.close()


@pytest.fixture
def empty_session(empty):
    session = Session(empty)
    yield session
    session.close()


@pytest.fixture
def estimated_session(session, settle):
    """The starter, with a small raw Chinese corpus and a run of it on show."""
    from dclex_gui.corpus.instances import Document
    from dclex_gui.lexicon.runs import Settings
    from dclex_gui.workflows.estimate import estimate

    who = ["我", "他", "她", "我們", "老師", "哥哥"]
    patterns = [
        "雖然{}很累，但是工作還沒做完。",
        "雖然{}住得很遠，每天都準時到校。",
        "{}還是出門了，雖然外面下著大雨。",
        "因為{}生病了，所以會議改到明天。",
        "如果{}明天有空，我們就去爬山。",
        "{}喜歡安靜，而妹妹喜歡熱鬧。",
        "{}先寫完作業，然後去公園散步。",
        "{}找了很久。但是鑰匙一直沒有出現。",
    ]
    documents = [Document(f"diary {n}", "\n".join(one.format(name) for one in patterns)) for n, name in enumerate(who)]
    session.project.corpora.add("diaries", "zh", documents)
    estimate(session.project, Settings(), quiet)
    session.reload()
    settle(session)
    return session


@pytest.fixture
def window(session, qtbot):
    from dclex_gui.ui.window import Window

    window = Window(session)
    qtbot.addWidget(window)
    window.show()
    return window


@pytest.fixture
def save_as():
    """`save_as(widget, path)` answers the file dialog that `widget` has opened."""

    def answer(widget, path):
        dialog = widget.findChild(QFileDialog)
        dialog.fileSelected.emit(str(path))
        dialog.reject()

    return answer
