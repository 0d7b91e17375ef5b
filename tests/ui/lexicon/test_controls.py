from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from dclex_gui.languages import connective_of
from dclex_gui.learning.rankings import disagreement
from dclex_gui.lexicon.connectives import Direction, Status
from dclex_gui.lexicon.distributions import shares
from dclex_gui.ui.lexicon.override_dialog import OverrideDialog

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


@pytest.fixture
def view(window, settle):
    window.lexicon.reveal(connective_of("而", "zh"))
    settle(window.session)
    return window.lexicon


def test_each_filter_keeps_its_entries(view, session, settle):
    session.edit("Review", [replace(view.entry, status=Status.REVIEWED)])
    settle(session)
    filters, lexicon, direction = view.filters, session.lexicon, next(iter(Direction))
    view.show_filters.click()
    for combo, choice, keeps in (
        (filters.language, "en", lambda entry: entry.language == "en"),
        (filters.sense, "Temporal", lambda entry: (entry.sense or "").startswith("Temporal")),
        (filters.shape, "pair", lambda entry: entry.is_pair),
        (filters.shape, "single", lambda entry: not entry.is_pair),
        (filters.direction, direction.value, lambda entry: entry.direction == direction),
        (filters.status, Status.REVIEWED.value, lambda entry: entry.form == "而"),
        (None, None, lambda entry: disagreement(lexicon, entry, session.run) > 0),
    ):
        if combo is None:
            filters.disagrees.click()
        else:
            combo.setCurrentIndex(combo.findData(choice))
        shown = {entry.id for entry in view.model.entries}
        assert shown, choice
        assert shown == {entry.id for entry in lexicon.entries if keeps(entry)}, choice
        assert view.show_filters.text() == "Filters (1)"
        filters.clear()
    assert len(view.model.entries) == len(lexicon.entries)


@pytest.mark.parametrize("from_the_menu", [False, True])
def test_the_learned_shares_become_an_override_which_is_reverted(view, session, from_the_menu):
    view.commands.override.trigger()
    dialog = view.findChild(OverrideDialog)
    dialog.learned.click()
    dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Save).click()
    (override,) = session.lexicon.overrides
    tops, learned = session.lexicon.hierarchy.children(), session.run.evidence(view.entry.connective).distribution
    assert shares(override.weights, tops) == pytest.approx(shares(learned, tops), abs=0.02)
    if from_the_menu:
        view.commands.revert.trigger()
    else:
        view.commands.override.trigger()
        view.findChildren(OverrideDialog)[-1].revert.click()
    assert not session.lexicon.overrides
    assert "◆" not in view.page.decisions.text()


def test_the_charts_menu_drills_copies_and_saves(view, window, qtbot, save_as, tmp_path):
    chart = view.page.by_position

    def choose(text):
        point = QPoint(100, 60)
        QApplication.sendEvent(chart.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
        menu = QApplication.activePopupWidget()
        action = next(one for one in menu.actions() if one.text() == text)
        qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())

    choose("Finer Senses of Comparison")
    assert view.page.by_pairing.under == "Comparison"
    choose("Coarser Senses")
    assert chart.under is None
    choose("Copy Figure")
    assert not QApplication.clipboard().image().isNull()
    choose("Save Figure…")
    save_as(window, tmp_path / "chart.svg")
    assert (tmp_path / "chart.svg").stat().st_size
