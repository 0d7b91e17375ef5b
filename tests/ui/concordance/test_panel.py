import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QTextCursor
from PySide6.QtWidgets import QDialogButtonBox

from dclex_gui.corpus.instances import Instance, Verdict
from dclex_gui.formats.tables import read_sheets
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import Position
from dclex_gui.lexicon.runs import Settings
from dclex_gui.progress import quiet
from dclex_gui.ui.concordance.marking import PassageView
from dclex_gui.ui.concordance.model import CONFIDENCE, LABEL, NOTE, ConcordanceModel
from dclex_gui.ui.concordance.panel import ConcordancePanel
from dclex_gui.ui.concordance.pins import PinsDialog
from dclex_gui.ui.concordance.repair import RepairDialog
from dclex_gui.ui.concordance.table import KEYWORD, LEFT, KeywordTable, Role
from dclex_gui.workflows.concordance import Concordance, Lines, Query
from dclex_gui.workflows.estimate import estimate

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")

ALTHOUGH = connective_of("雖然", "zh")
AWKWARD = Instance(
    "𠮷<b>田\r\n累了，但是沒停。", connective_of("但是", "zh"), Position.SECOND, ((10, 12),), ((0, 10),), ((10, 15),)
)


@pytest.fixture
def open_panel(qtbot, settle):
    def open_(session, *subject):
        panel = ConcordancePanel(session)
        qtbot.addWidget(panel)
        panel.resize(900, 260)
        panel.show()
        if subject:
            panel.show_construction(*subject)
        settle(session)
        return panel

    return open_


def ids(panel):
    return [panel.model.instance(row).id for row in range(panel.model.count)]


def select(view, text):
    view.moveCursor(QTextCursor.MoveOperation.Start)
    assert view.find(text)


def test_a_label_is_given_in_place_and_the_rows_stay(estimated_session, open_panel, qtbot, settle, qtmodeltester):
    session = estimated_session
    panel = open_panel(session, ALTHOUGH, Position.FIRST, "Comparison")
    qtmodeltester.check(panel.model)
    before = ids(panel)
    panel.table.selectRow(2)
    qtbot.keyClick(panel.table, "1")
    settle(session)
    (label,) = session.project.own_labels()
    assert (label.instance.id, label.senses) == (before[2], ("Temporal",))
    assert (label.annotator, bool(label.time)) == (session.project.history.author, True)
    assert (ids(panel), panel.table.currentIndex().row()) == (before, 2)
    assert panel.model.index(2, LABEL).data() == "Temporal"

    qtbot.keyClick(panel.table, "l")
    menu = {action.text(): action for action in panel.rows.label_menu.actions()}
    menu["Add a second sense"].menu().actions()[1].menu().actions()[0].trigger()
    panel.rows.label_menu.close()
    assert session.project.own_labels()[0].senses == ("Temporal", "Contingency")

    qtbot.keyClick(panel.table, "0")
    settle(session)
    assert session.project.own_labels()[0].verdict == Verdict.NOT_CONNECTIVE
    assert ids(panel) == before
    panel.filters.labelled.setCurrentIndex(2)
    settle(session)
    assert set(ids(panel)) == set(before) - {before[2]}


def test_sorting_filtering_the_passage_and_export(estimated_session, open_panel, qtbot, settle, save_as, tmp_path):
    session = estimated_session
    panel = open_panel(session, ALTHOUGH)
    header = panel.table.horizontalHeader()
    qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(30, 5))
    settle(session)
    assert panel.model.index(0, LEFT).data().strip().endswith("。")
    assert panel.model.index(panel.model.count - 1, LEFT).data().endswith("，")

    with qtbot.waitSignal(panel.filters.changed):
        panel.filters.text.setText("老师还是出门")
    settle(session)
    assert panel.model.count == 1
    qtbot.keyClick(panel.table, Qt.Key.Key_Return)
    assert "因為老師生病了" in panel.passage.text.toPlainText()
    assert "diaries / diary 4" in panel.passage.source.text()

    panel.export.trigger()
    save_as(panel, tmp_path / "lines.xlsx")
    settle(session)
    assert [row[:2] for row in read_sheets(tmp_path / "lines.xlsx")[0].rows[1:]] == [["老師還是出門了，", "雖然"]]


def test_repairing_and_marking_by_selecting_text(estimated_session, open_panel, qtbot, settle):
    session = estimated_session
    panel = open_panel(session, ALTHOUGH, Position.FIRST)
    original, count = panel.model.instance(0), panel.model.count
    qtbot.keyClick(panel.table, "m")
    dialog = panel.findChild(RepairDialog)
    save = dialog.choice.button(QDialogButtonBox.StandardButton.Save)
    for text, button in (("先", "connective"), ("寫完作業，", "unit1"), ("然後去公園散步。", "unit2")):
        assert not save.isEnabled()
        select(dialog.passage, text)
        dialog.buttons[button].click()
    save.click()
    settle(session)
    (marked,) = (repair.instance for repair in session.project.repairs())
    assert session.project.corpora.text(marked.corpus, marked.start, marked.start + 6) == "先寫完作業，"
    assert (marked.form, marked.position) == ("先", Position.FIRST)

    qtbot.keyClick(panel.table, "r")
    dialog = next(one for one in panel.findChildren(RepairDialog) if one.isVisible())
    select(dialog.passage, "準時")
    dialog.buttons["partner"].click()
    assert dialog.add_entry.isVisible()
    dialog.choice.button(QDialogButtonBox.StandardButton.Save).click()
    settle(session)
    assert panel.model.count == count - 1
    panel.show_construction(connective_of("雖然…準時", "zh"), Position.PAIR)
    settle(session)
    assert ids(panel) == [original.id]

    estimate(session.project, Settings(), quiet)
    session.reload()
    settle(session)
    assert original.id in ids(panel)


def test_model_written_examples_can_be_pinned_but_not_labelled(session, open_panel, qtbot, settle):
    panel = open_panel(session, ALTHOUGH)
    assert "Model-written" in panel.notice.text()
    for key in "1rm":
        qtbot.keyClick(panel.table, key)
    assert (session.project.own_labels(), panel.findChild(RepairDialog)) == ([], None)

    qtbot.keyClick(panel.table, "p")
    settle(session)
    qtbot.keyClick(panel.table, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert session.lexicon.by_connective[ALTHOUGH].pinned == (QGuiApplication.clipboard().text(),)
    assert "★" in panel.model.index(0, LABEL).data()
    panel.rows.pins.trigger()
    panel.findChild(PinsDialog).unpin.click()
    assert session.lexicon.by_connective[ALTHOUGH].pinned == ()


def test_a_cancelled_sort_puts_the_controls_back(estimated_session, open_panel, settle):
    panel = open_panel(estimated_session, ALTHOUGH)
    before, header = ids(panel), panel.table.horizontalHeader()
    panel.filters.labelled.setCurrentIndex(1)
    header.setSortIndicator(LEFT, Qt.SortOrder.AscendingOrder)
    estimated_session.jobs.cancel_all()
    settle(estimated_session)
    assert (ids(panel), panel.filters.labelled.currentIndex(), header.sortIndicatorSection()) == (before, 0, CONFIDENCE)


def test_it_says_when_the_sentences_are_gone(estimated_session, open_panel):
    estimated_session.project.runs.drop_samples(estimated_session.run.info.id)
    assert "no longer keeps" in open_panel(estimated_session, ALTHOUGH).notice.text()


def test_awkward_text_stays_text(empty_session, open_panel, settle):
    panel = open_panel(empty_session)
    assert "Choose a connective" in panel.notice.text()
    panel.show_instances([AWKWARD], "<i>Errors", ["<u>note"])
    settle(empty_session)
    assert not panel.grab().isNull()
    assert [panel.model.index(0, column).data() for column in (LEFT, KEYWORD, NOTE)] == [
        "𠮷<b>田 累了，",
        "但是",
        "<u>note",
    ]
    assert "&lt;b&gt;" in panel.model.index(0, LEFT).data(Role.ToolTipRole)


def test_selections_and_highlights_count_code_points(qtbot):
    view = PassageView()
    qtbot.addWidget(view)
    view.show_instance(AWKWARD)
    select(view, "但是")
    assert view.selected_span() == AWKWARD.parts[0]
    assert view.textCursor().charFormat().font().bold()


def test_only_the_rows_on_screen_are_read(empty_session, qtbot):
    rows, read = np.arange(300_000), set()
    lines = Lines(lambda line: read.add(line) or AWKWARD, rows, rows, {})
    model = ConcordanceModel(empty_session, empty_session)
    table = KeywordTable(model)
    qtbot.addWidget(table)
    table.show()
    model.show(Concordance(lines, Query(), rows, (), np.zeros((len(rows), 0), np.float32)))
    table.fit_columns()
    table.go_to(len(rows) - 1)
    qtbot.keyClick(table, "z")
    table.grab()
    assert len(rows) - 1 in read
    assert len(read) < 100
