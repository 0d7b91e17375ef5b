import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from dclex_gui.corpus.instances import Document
from dclex_gui.lexicon.distributions import Evidence
from dclex_gui.ui.attention.panel import AttentionPanel
from dclex_gui.ui.corpora.estimate_dialog import EstimateDialog
from dclex_gui.ui.names import language_name
from dclex_gui.ui.theme import scaled_font, scheme_palette
from dclex_gui.ui.widgets.bar_groups import BarGroup


def test_every_view_opens_and_follows_the_colour_scheme(window, settle, qapp):
    for index in range(window.tabs.count()):
        window.tabs.setCurrentIndex(index)
        settle(window.session)
    before = qapp.palette()
    qapp.setPalette(scheme_palette(dark=True))
    settle(window.session)
    qapp.setPalette(before)
    assert window.minimumSizeHint().width() <= 1366


def test_a_first_corpus_offers_one_reestimate_dialog_that_enter_starts(window, qtbot, settle):
    session, button = window.session, window.run_chooser.reestimate
    assert not button.isVisible()
    session.project.corpora.add("diary", "zh", [Document("a", "雖然很累，但是很開心。")])
    session.reload()
    assert button.isVisible()
    button.click()
    button.click()
    [dialog] = [one for one in window.findChildren(EstimateDialog) if one.isVisible()]
    qtbot.keyClick(dialog, Qt.Key.Key_Return)
    settle(session)
    assert session.run.info.corpus == "diary"


@pytest.mark.parametrize("level", [0, 1])
def test_an_attention_row_opens_its_construction_and_sense(window, qtbot, settle, level):
    view = window.lexicon
    view.lists.setCurrentIndex(1)
    panel = view.findChild(AttentionPanel)
    panel.lists.setCurrentIndex(1)
    panel.level.setCurrentIndex(level)
    settle(window.session)
    panel.table.selectRow(0)
    qtbot.keyClick(panel.table, Qt.Key.Key_Return)
    finding, chart = panel.table.current, view.page.by_position
    row, column = chart.letters.marked
    assert view.entry == finding.reading.entry
    assert view.position == chart.groups[row].tag.position == finding.reading.position
    assert chart.senses[column] == finding.sense


def test_the_search_box_leaves_the_menus_their_keys(window):
    def taken(key):
        event = QKeyEvent(QEvent.Type.ShortcutOverride, key, Qt.KeyboardModifier.ControlModifier)
        return window.lexicon.eventFilter(window.lexicon.search, event)

    # On X11 a text box reads Ctrl+E and Ctrl+K as Emacs does.
    assert all(map(taken, (Qt.Key.Key_E, Qt.Key.Key_K, Qt.Key.Key_Z)))
    assert not any(map(taken, (Qt.Key.Key_A, Qt.Key.Key_C, Qt.Key.Key_V)))


def test_a_language_without_a_pack_is_named():
    assert [language_name(code) for code in ("de", "qqq")] == ["German", "qqq"]


def test_thin_evidence_that_only_echoes_the_lexicon_says_so():
    evidence = Evidence({"Contingency": 1.0}, 1, 1, 0, 1, 1, echoes_lexicon=True)
    assert evidence.thin
    assert BarGroup("weil", evidence).caveat == "echoes the lexicon"


def test_the_sentences_make_room_for_larger_text(window, qtbot):
    table = window.lexicon.sentences.view().table
    qtbot.waitUntil(lambda: table.isVisible() and table.model().rowCount() > 0, timeout=30_000)
    height = table.rowHeight(0)
    table.setFont(scaled_font(table.font(), 1.5))
    assert table.rowHeight(0) > height
