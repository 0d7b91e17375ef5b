import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from dclex_gui.languages import connective_of
from dclex_gui.ui.review.senses import SUGGESTION
from dclex_gui.ui.review.view import ReviewView

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")

ALTHOUGH = connective_of("雖然", "zh")


@pytest.fixture
def view(estimated_session, qtbot, settle):
    view = ReviewView(estimated_session)
    qtbot.addWidget(view)
    view.resize(1366, 680)
    view.show()
    settle(estimated_session)
    return view


def answers(session):
    return [label.senses or label.verdict for label in session.project.own_labels()]


def test_every_key_answers_and_the_next_sentence_needs_no_job(view, estimated_session, qtbot, settle):
    session, senses = estimated_session, view.card.senses
    qtbot.keyClicks(senses, "3+12?0 ")
    assert set(answers(session)) == {("Comparison",), ("Temporal", "Contingency"), "uncertain", "not a connective"}
    settle(session)
    assert view.scope.tally.text() == "4 labelled, 1 skipped"

    for _ in range(2):
        qtbot.keyClick(senses, Qt.Key.Key_Backspace)
    assert "Not a connective" in view.card.status.text()
    qtbot.keyClick(view.card.passage.text, "4")
    assert set(answers(session)) == {("Comparison",), ("Temporal", "Contingency"), "uncertain", ("Expansion",)}
    session.undo()
    session.undo()
    settle(session)
    assert view.scope.tally.text().startswith("3 labelled")


def test_the_chart_follows_and_the_queue_ends(view, estimated_session, qtbot, settle):
    session = estimated_session
    view.scope.connective.setEditText("虽然")
    qtbot.keyClick(view.scope.connective, Qt.Key.Key_Return)
    settle(session)
    assert view.trail.current.instance.connective == ALTHOUGH
    qtbot.keyClicks(view.card.senses, " 3")
    settle(session)
    assert max(group.evidence.labelled for group in view.chart.groups if group.evidence) == 1

    qtbot.keyClicks(view.card.senses, "3" * 30)
    settle(session)
    assert view.trail.current is None
    view.again.click()
    settle(session)
    qtbot.keyClick(view.card.senses, "3")
    assert view.trail.current is None
    assert len(answers(session)) >= 12


def test_keys_survive_an_input_method_and_leave_editors_alone(view, estimated_session, qtbot):
    senses = view.card.senses
    qtbot.keyClicks(view.scope.connective.lineEdit(), "1")
    QApplication.sendEvent(senses, QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, "1", True))
    assert answers(estimated_session) == []
    QApplication.sendEvent(senses, QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, "２"))
    assert answers(estimated_session) == [("Contingency",)]
    assert not any(
        one.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled) for one in (senses, view.card.passage.text)
    )


def test_finer_senses_and_blind_labelling(view, estimated_session, qtbot):
    view.scope.levels.setCurrentIndex(1)
    view.scope.blind.click()
    assert view.card.senses.isColumnHidden(SUGGESTION)
    assert not view.chart.isVisible()
    hierarchy = estimated_session.lexicon.hierarchy
    assert hierarchy["Comparison.Concession"].definition in view.guide.toPlainText()
    qtbot.keyClick(view.card.senses, "a")
    assert answers(estimated_session) == [(hierarchy.level(2)[9],)]


def test_without_a_corpus_it_says_what_to_do(session, qtbot, settle):
    view = ReviewView(session)
    qtbot.addWidget(view)
    view.show()
    view.review(ALTHOUGH)
    settle(session)
    assert view.empty.isVisible()
    assert view.trail.current is None
