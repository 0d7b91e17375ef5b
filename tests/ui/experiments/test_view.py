from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from dclex_gui.formats.corpus_files import read_documents
from dclex_gui.learning.huang.groups import Group
from dclex_gui.ui.experiments.groups_dialog import GroupsDialog
from dclex_gui.ui.experiments.view import ExperimentsView
from dclex_gui.ui.publish.figures import write_figure

DIARIES = Path(__file__).parents[2] / "learning" / "diaries.tsv"


@pytest.fixture
def unlabelled(session, qtbot, settle):
    view = ExperimentsView(session)
    qtbot.addWidget(view)
    view.resize(1300, 700)
    view.show()
    settle(session)
    return view


@pytest.fixture
def view(unlabelled, session, settle):
    session.project.corpora.add("diaries", "en", read_documents(DIARIES))
    session.reload()
    settle(session)
    return unlabelled


def click(qtbot, table, row, column):
    index = table.model().index(row, column)
    table.scrollTo(index)
    qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualRect(index).center())


def test_the_starters_examples_are_nothing_to_test_on(unlabelled):
    assert not unlabelled.run.isEnabled()
    assert "none yet" in unlabelled.empty.label.text()


def test_groups_are_chosen_by_mouse_or_typed(view, qtbot):
    form = view.form
    form.scope.setCurrentText("since (36)")
    form.choose.click()
    dialog = form.findChild(GroupsDialog)
    for reading in (("Temporal",), ("Temporal", "Contingency")):
        dialog.choices[reading].setCurrentText("group A")
    dialog.ok.click()
    assert form.design().senses == "(Contingency, {Temporal, Temporal/Contingency})"
    form.notation.clear()
    qtbot.keyClicks(form.notation, "(T,Banana)")
    assert "“Banana” is not a sense" in form.problem.text()
    assert not view.run.isEnabled()


def test_a_thesaurus_switches_hypernyms_on(view, session, settle, tmp_path, monkeypatch):
    huang, path = view.form.huang, tmp_path / "cilin.txt"
    assert "lack of a word list: Hypernyms" in huang.note.text()
    path.write_text("Br12A01= tea coffee\n", encoding="utf-8")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    huang.menu.actions()[0].trigger()
    settle(session)
    assert huang.boxes[Group.HYPERNYMS].isChecked()
    assert huang.note.text() == "Using cilin.txt."
    huang.boxes[Group.WORDS].click()
    assert set(Group) - view.form.design().groups == {Group.WORDS}


def test_cancel_leaves_no_results(view, session, settle):
    view.run.click()
    assert view.run.text() == "Cancel"
    view.run.click()
    settle(session)
    assert (view.results, view.run.text()) == (None, "Run experiment")


def test_figures_open_their_sentences(view, session, qtbot, settle, qtmodeltester, tmp_path):
    form = view.form
    for model, box in form.models.items():
        box.setChecked(model in ("maxent", "m4"))
    form.notation.setText("(T,C,T/C)")
    view.run.click()
    settle(session)
    results = view.results
    assert results.basis.text().startswith("54 labelled instances in 6 folds")

    def page(title):
        results.tabs.setCurrentIndex([results.tabs.tabText(n) for n in range(results.tabs.count())].index(title))
        return results.tabs.currentWidget()

    def opened(table, row, column):
        click(qtbot, table, row, column)
        settle(session)
        return [results.sentences.model.instance(row).passage for row in range(results.sentences.model.count)]

    confusion = page("Confusion").table
    qtmodeltester.check(confusion.model())
    assert confusion.model().index(2, 2).data() == "6  (100%)"
    assert ["slept badly" in passage for passage in opened(confusion, 2, 2)] == [True] * 6
    assert len(opened(page("By connective").table, 0, 0)) == len(opened(page("Cosine").table, 0, 0)) == 36
    features = page("Features and senses").table
    assert len(opened(features, features.model().crossing.rows.index("Arg1 tense: Perfective"), 0)) == 12
    assert len(opened(page("Accuracy").table, 0, 0)) == 18
    assert page("By sense").table.rows.rowCount() == 12
    results.model.setCurrentText("m4")
    for title in ("Rounds", "By connective"):
        write_figure(page(title).plot, tmp_path / "figure.svg")
        assert (tmp_path / "figure.svg").stat().st_size > 2000
    assert page("All experiments").rows.rowCount() == 3
