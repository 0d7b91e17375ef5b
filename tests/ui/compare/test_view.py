import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QInputDialog

from dclex_gui.corpus.instances import Document, Label
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.runs import Settings
from dclex_gui.ui.compare.view import CompareView
from dclex_gui.ui.publish.figures import write_figure
from dclex_gui.workflows.comparisons import Comparison, Mode, saved_comparisons
from dclex_gui.workflows.estimate import estimate

LEFT = Qt.MouseButton.LeftButton


def zh(*forms):
    return [connective_of(form, "zh") for form in forms]


@pytest.fixture
def open_view(qtbot, settle):
    def opened(session, *forms, page=0, mode=Mode.OVERALL):
        view = CompareView(session)
        qtbot.addWidget(view)
        view.resize(1366, 660)
        view.tabs.setCurrentIndex(page)
        view.distributions.set_mode(mode)
        view.compare(zh(*forms))
        with qtbot.waitActive(view):
            view.show()
        settle(session)
        return view

    return opened


def titles(view):
    return [group.title for group in view.distributions.figure.groups]


def click_row(qtbot, table, row):
    qtbot.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(row, 0)).center())


def choose(menu, text):
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == text).trigger()


def test_the_ranked_list_adds_up_to_eight_and_removes(session, open_view, qtbot, settle):
    view = open_view(session)
    table = view.picker.table
    view.distributions.start.click()
    for row in range(4, 9):
        click_row(qtbot, table, row)
    settle(session)
    assert view.picker.connectives == table.items[:8]
    assert len(titles(view)) == 8
    click_row(qtbot, table, 1)
    view.picker.chosen.setFocus()
    qtbot.keyClick(view.picker.chosen, Qt.Key.Key_Delete)
    assert view.picker.connectives == table.items[2:8]


@pytest.mark.parametrize("typed", ["雖然", "虽然", "suiran"])
def test_enter_adds_the_best_match(session, open_view, qtbot, settle, typed):
    view = open_view(session)
    view.picker.search.setText(typed)
    qtbot.keyClick(view.picker.search, Qt.Key.Key_Return)
    settle(session)
    assert titles(view) == ["雖然"]


def test_a_bar_shows_its_sentences_by_position_and_by_pairing(estimated_session, open_view, qtbot, settle):
    view = open_view(estimated_session, "雖然", "而", mode=Mode.POSITION)
    assert titles(view) == ["[雖然, ]", "[ , 雖然]", "[ , 而]"]
    chart = view.distributions.figure
    qtbot.mouseClick(chart.viewport(), LEFT, pos=chart.grid.cell(1, 2).center().toPoint())
    settle(estimated_session)
    assert "雖然外面下著大雨" in view.concordance.model.instance(0).passage
    assert view.concordance.model.instance(0).position == "second"
    qtbot.keyClick(view.distributions.modes, Qt.Key.Key_Down)
    settle(estimated_session)
    assert titles(view)[:2] == ["雖然", "雖然…但是"]
    (table,) = view.distributions.tables()
    assert table.rows[1][table.header.index("found")] == 6


def test_across_runs_and_before_and_after_labelling(estimated_session, open_view, qtbot, settle):
    session, project = estimated_session, estimated_session.project
    news = project.corpora.add("news", "zh", [Document("news", "北部下著大雨，而南部十分晴朗。")])
    estimate(project, Settings(corpora=(news.id,)))
    session.reload()
    view = open_view(session, "而", mode=Mode.RUNS)
    assert titles(view)[-2:] == ["而 · diaries", "而 · news"]
    session.edit("Label", [Label(view.concordance.model.instance(0), ("Temporal",), "mei")])
    settle(session)
    chart = view.distributions.figure
    *_, diaries, before, after = chart.groups
    assert (before.subtitle, after.subtitle) == ("fast, as estimated", "fast, now")
    assert (before.evidence.labelled, after.evidence.labelled) == (0, 1)
    chart.bar_clicked.emit(diaries.tag, None)
    settle(session)
    assert "妹妹" in view.concordance.model.instance(0).passage


def test_neighbours_follow_the_selected_connective(estimated_session, open_view, settle):
    view = open_view(estimated_session, "雖然")
    view.picker.lists.setCurrentIndex(1)
    settle(estimated_session)
    assert view.picker.table.items[0] in zh("雖然…但是", "但是")
    assert view.picker.tables()[0].name == "Neighbours"


def test_the_heat_map_leads_to_a_pair_by_mouse_and_keyboard(estimated_session, open_view, qtbot, settle, tmp_path):
    view = open_view(estimated_session, "雖然", page=1)
    heat = view.pairs.figure
    assert (heat.canvas.grid.firsts[0], heat.canvas.grid.seconds[0]) == ("雖然", "但是")
    assert view.pairs.tables()[0].rows[0][1] == 6
    qtbot.mouseClick(heat.viewport(), LEFT, pos=heat.canvas.box(0, 0).center().toPoint())
    settle(estimated_session)
    assert view.concordance.model.instance(0).form == "雖然…但是"
    with qtbot.waitSignal(heat.pair_chosen) as moved:
        qtbot.keyClick(heat, Qt.Key.Key_Right)
    assert moved.args[0].parts[0] == "虽然"
    write_figure(heat, tmp_path / "counts.png")
    view.pairs.measure.setCurrentIndex(1)
    settle(estimated_session)
    write_figure(heat, tmp_path / "senses.png")
    assert QImage(str(tmp_path / "counts.png")) != QImage(str(tmp_path / "senses.png"))


def test_context_words_leave_out_the_connective_and_lead_to_sentences(estimated_session, open_view, qtbot, settle):
    view = open_view(estimated_session, "而", "因為…所以", page=2)
    one, other = ({word.word for word in table.items} for table in view.words.lists)
    assert {"熱鬧", "妹妹"} <= one - other
    assert "會議" in other
    assert not {"而", "因為", "所以"} & (one | other)
    click_row(qtbot, view.words.lists[0], 0)
    settle(estimated_session)
    assert view.concordance.model.count == 6
    assert "model-written" not in view.words.note.text()


def test_words_from_the_starters_examples_say_so(session, open_view):
    view = open_view(session, "而", "然後", page=2)
    assert "model-written" in view.words.note.text()
    assert view.words.tables()[0].rows[0][-1] == "model-written examples"


def test_a_comparison_is_saved_opened_and_deleted(session, open_view, settle):
    view = open_view(session, "雖然", "而", mode=Mode.POSITION)
    choose(view.saved, "Save This Comparison…")
    dialog = view.findChild(QInputDialog)
    dialog.setTextValue("R&D")
    dialog.accept()
    saved = Comparison(tuple(zh("雖然", "而")), Mode.POSITION)
    assert saved_comparisons(session.project) == {"R&D": saved}
    view.picker.clear.click()
    view.distributions.set_mode(Mode.OVERALL)
    choose(view.saved, "R&&D")
    assert view.distributions.comparison == saved
    view.saved.actions()[-1].menu().actions()[0].trigger()
    settle(session)
    assert not saved_comparisons(session.project)


@pytest.mark.parametrize("forms", [(), ("雖然",)])
def test_an_empty_project_has_nothing_to_export_but_every_page_opens(empty_session, open_view, settle, forms):
    view = open_view(empty_session, *forms, mode=Mode.RUNS)
    assert "Add or import" in view.picker.note.text()
    for page in range(view.tabs.count()):
        view.tabs.setCurrentIndex(page)
        settle(empty_session)
        view.grab()
        view.exports.aboutToShow.emit()
        assert not any(action.isEnabled() for action in view.exports.actions())
