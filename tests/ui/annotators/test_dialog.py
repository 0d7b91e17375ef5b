import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from dclex_gui.corpus.instances import Instance, Label, Verdict, gold_labels
from dclex_gui.formats.tables import read_sheets
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import Position
from dclex_gui.ui.annotators.actions import open_annotators

SINCE = connective_of("since", "en")
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


@pytest.fixture
def opened(qtbot, settle):
    editor = QWidget()
    qtbot.addWidget(editor)

    def open_for(session):
        dialog = open_annotators(session, editor)
        settle(session)
        qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    return open_for


@pytest.fixture
def study(empty_session, opened):
    """Ann and Bo agree on two sentences and tie on four."""
    answers = [("Temporal", "Temporal"), ("Contingency", "Contingency"), *[("Temporal", "Contingency")] * 4]
    labels = []
    for id_, senses in enumerate(answers):
        spans = ((10, 15),), ((0, 9),), ((10, 25),)
        instance = Instance(f"We waited since {id_} of us left.", SINCE, Position.SECOND, *spans, id=id_)
        labels += [Label(instance, (sense,), name) for name, sense in zip(("Ann", "Bo"), senses, strict=True)]
    empty_session.edit("Label", labels)
    return opened(empty_session)


def press(qtbot, *keys):
    for key in keys:
        qtbot.keyClick(QApplication.focusWidget(), key)


def decided(session):
    gold = gold_labels(session.project.labels())
    return {id_: label.senses or label.verdict for id_, label in gold.items() if label.adjudicated}


def test_an_empty_study_says_what_to_do(session, opened):
    dialog = opened(session)
    dialog.sending.annotators.setText("Ann")
    assert dialog.tabs.currentWidget() is dialog.sending
    assert not dialog.sending.send_button.isEnabled()
    assert "Import a corpus" in dialog.sending.source.text()
    assert not dialog.agreement.empty.isHidden()
    assert not dialog.adjudication.empty.isHidden()
    assert opened(session) is dialog


def test_out_and_back(estimated_session, opened, qtbot, settle, messages, monkeypatch, tmp_path):
    dialog = opened(estimated_session)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    dialog.sending.connectives.setText("虽然…但是")
    dialog.sending.count.setValue(3)
    qtbot.keyClicks(dialog.sending.annotators, "Ann, Bo")
    qtbot.keyClick(dialog.sending.annotators, Qt.Key.Key_Return)
    settle(estimated_session)
    paths = sorted(tmp_path.glob("*.xlsx"))
    for path, answers in zip(
        paths, [("Concession", "Contrast", "Contrast"), ("Concession", "Cause", "oops")], strict=True
    ):
        book = openpyxl.load_workbook(path)
        for row, answer in enumerate(answers, 2):
            book.worksheets[0].cell(row, 4, answer)
        book.save(path)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (list(map(str, paths)), ""))
    dialog.take_back_button.click()
    settle(estimated_session)
    assert "Bo.xlsx, cell D4" in messages()[0]
    assert dialog.agreement.pairs.rows.table.rows[0][:4] == ["Ann / Bo", 2, 1, 50.0]
    assert dialog.tabs.tabText(2).endswith("(1)")


def test_agreement_opens_the_confused_sentences_and_follows_the_chosen_annotators(study, settle):
    page = study.agreement
    assert study.tabs.currentWidget() is page
    assert page.distributions.rows.table.rows[0] == ["Temporal", 5, 83.3, 1, 16.7]
    assert page.pairs.rows.index(0, 3).data() == "33.3"
    assert page.confusions.rows.table.rows == [[4, "Ann", "Temporal", "Bo", "Contingency", "none"]]
    assert page.sentences.model.rowCount() == 4
    page.annotators.actions()[0].trigger()
    settle(study.session)
    assert page.empty.isVisible()


def test_export(study, settle, tmp_path):
    study.agreement.export_button.click()
    chooser = study.findChild(QFileDialog)
    chooser.fileSelected.emit(str(tmp_path / "study.xlsx"))
    chooser.reject()
    settle(study.session)
    sheets = read_sheets(tmp_path / "study.xlsx")
    assert [sheet.name for sheet in sheets] == ["Pairs", "All annotators", "Distributions", "Confusions", "Answers"]
    assert [row[-1] for row in sheets[-1].rows[1:]] == ["Temporal", "Contingency", *["tie"] * 4]


def test_ties_are_settled_from_the_keyboard(study, qtbot, settle):
    session = study.session
    press(qtbot, "1")
    assert not decided(session)
    study.tabs.setCurrentWidget(study.adjudication)
    press(qtbot, "7", "2", "b", "n")
    settle(session)
    assert decided(session) == {2: ("Temporal",), 3: ("Contingency", "Temporal"), 4: Verdict.NOT_CONNECTIVE}
    assert study.tabs.tabText(2).endswith("(1)")
    press(qtbot, Qt.Key.Key_Left, Qt.Key.Key_Backspace, Qt.Key.Key_Left, "1")
    settle(session)
    assert decided(session) == {2: ("Temporal",), 3: ("Contingency",)}
    press(qtbot, "s")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
        qtbot.keyClick(study.adjudication.other.view(), key)
    assert decided(session)[4] == ("Temporal.Synchronous",)
    session.undo()
    settle(session)
    assert study.tabs.tabText(2).endswith("(2)")
    assert sum(not label.adjudicated for label in session.project.labels()) == 12
