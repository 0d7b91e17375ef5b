import pytest
from PySide6.QtCore import Qt

from dclex_gui.corpus.instances import Document
from dclex_gui.languages import connective_of, new_entry
from dclex_gui.lexicon.connectives import Direction, Override, Position
from dclex_gui.lexicon.distributions import Evidence
from dclex_gui.lexicon.runs import Profile, Run, RunInfo, Settings
from dclex_gui.ui.attention.panel import AttentionPanel

TIME, AND = "Temporal.Synchronous", "Expansion.Conjunction"
NOW, BUT, SINCE = (
    new_entry("現在", "zh", sense=TIME),
    new_entry("而", "zh", sense=AND),
    new_entry("since", "en", sense=TIME),
)
MISSING = 4


def seen(distribution):
    return Evidence(distribution, 300, 300, 5, 20, 100)


@pytest.fixture
def ranked_session(empty_session):
    project = empty_session.project
    project.history.edit("Add", [NOW, BUT, SINCE])
    profiles = {
        NOW.connective: Profile(
            {Position.FIRST: seen({TIME: 0.8, AND: 0.2}), Position.SECOND: seen({AND: 0.9, TIME: 0.1})}
        ),
        BUT.connective: Profile({Position.SECOND: seen({AND: 0.55, "Comparison.Contrast": 0.45})}),
        SINCE.connective: Profile({Position.FIRST: seen({TIME: 1.0})}),
    }
    project.runs.add(Run(RunInfo("talks", Settings(), "2026-01-01T00:00:00"), profiles), {}, project.runs.stamp)
    empty_session.reload()
    return empty_session


@pytest.fixture
def open_panel(qtbot, settle):
    def opened(session, index=0):
        panel = AttentionPanel(session)
        qtbot.addWidget(panel)
        panel.lists.setCurrentIndex(index)
        panel.resize(600, 600)
        with qtbot.waitActive(panel):
            panel.show()
        settle(session)
        return panel

    return opened


@pytest.fixture
def exported(monkeypatch):
    tables = []

    def export(session, parent, wanted):
        tables.extend(wanted(lambda *_: None) if callable(wanted) else wanted)

    monkeypatch.setattr("dclex_gui.ui.exchange.actions.export_tables", export)
    return tables


def first_column(table):
    return [table.model().index(row, 0).data() for row in range(table.model().rowCount())]


@pytest.mark.parametrize(("index", "first"), [(0, "[ , 現在]"), (1, "[ , 而]"), (2, "[since, ]"), (3, "[現在, ]")])
def test_each_list_leads_to_its_entry_and_exports(
    ranked_session, open_panel, qtbot, qtmodeltester, exported, index, first
):
    panel = open_panel(ranked_session, index)
    table, shown = panel.table, []
    qtmodeltester.check(table.model())
    assert first_column(table)[0] == first
    ranked_session.show_entry.connect(shown.append)
    qtbot.mouseClick(
        table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualRect(table.model().index(0, 0)).center()
    )
    qtbot.keyClick(table, Qt.Key.Key_Return)
    assert shown == [table.items[0].reading.entry.connective] * 2
    panel.export.click()
    row = dict(zip(exported[0].header, exported[0].rows[0], strict=True))
    assert (row["construction"], row["found"], row["corpus"]) == (first, 300, "talks")


def test_an_override_settles_a_contradiction_until_it_is_undone(ranked_session, open_panel, settle):
    panel = open_panel(ranked_session)
    ranked_session.edit("Override", [Override(NOW.id, Position.SECOND, {AND: 1.0})])
    settle(ranked_session)
    assert panel.empty.isVisible()
    assert not panel.export.isEnabled()
    ranked_session.undo()
    settle(ranked_session)
    assert first_column(panel.table) == ["[ , 現在]"]


def test_a_list_can_keep_to_one_language(ranked_session, open_panel, qtbot, settle):
    panel = open_panel(ranked_session, 2)
    qtbot.keyClick(panel.language, Qt.Key.Key_End)
    settle(ranked_session)
    assert first_column(panel.table) == ["[since, ]"]


def test_it_is_idle_while_hidden(ranked_session, qtbot):
    panel = AttentionPanel(ranked_session)
    qtbot.addWidget(panel)
    ranked_session.run_changed.emit()
    assert not ranked_session.jobs.running("attention")


def test_with_no_evidence_it_says_what_to_do(empty_session, open_panel):
    assert "Import a corpus" in open_panel(empty_session).empty.label.text()
    assert "Import a corpus" in open_panel(empty_session, MISSING).missing.empty.label.text()


def test_one_key_adds_a_missing_pair_and_undo_brings_it_back(session, open_panel, qtbot, settle, exported):
    pair = connective_of("雖然…但是", "zh")
    session.edit("Remove", remove=[session.lexicon.by_connective[pair]])
    lines = [f"雖然{who}很累，但是工作必須做完。" for who in ("我", "他", "她", "我們", "老師", "哥哥")]
    lines += ["今天天氣很好，公園裡有很多人。"] * 60 + ["他找了很久，但是鑰匙一直沒有出現。"]
    session.project.corpora.add("diary", "zh", [Document("diary", "\n".join(lines))])
    session.reload()
    panel = open_panel(session, MISSING)
    pane = panel.missing
    assert first_column(pane.table) == ["雖然…但是"]
    assert (pane.table.current.found, pane.sense.sense) == (6, "Comparison.Concession")
    example = pane.concordance.model.instance(0)
    assert (example.form, example.text(example.unit2)) == ("雖然…但是", "但是工作必須做完。")
    panel.export.click()
    assert exported[0].rows[0][:2] == ["雖然…但是", "Comparison.Concession"]

    panel.activateWindow()
    pane.table.setFocus()
    qtbot.keyClick(pane.table, Qt.Key.Key_A)
    entry = session.lexicon.by_connective[pair]
    assert (entry.form, entry.sense, entry.direction) == ("雖然…但是", "Comparison.Concession", Direction.COUPLE)
    assert pane.empty.isVisible()
    session.undo()
    settle(session)
    assert first_column(pane.table) == ["雖然…但是"]
