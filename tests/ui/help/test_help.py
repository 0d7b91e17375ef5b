import pytest
from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QWidget

from dclex_gui.ui.help.actions import about, open_help


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


def test_every_page_opens_under_its_title(parent):
    manual = open_help(parent)
    assert manual.contents.count() > 3
    for row in range(manual.contents.count()):
        manual.contents.setCurrentRow(row)
        assert manual.page.toPlainText().startswith(manual.contents.item(row).text())
    assert open_help(parent) is manual


def test_search_narrows_the_pages_and_links_lead_on(parent, qtbot):
    manual = open_help(parent)
    qtbot.keyClicks(manual.search, "back up now")
    assert manual.page.textCursor().selectedText() == "Back up now"
    qtbot.keyClicks(manual.search, " or never")
    assert manual.page.toPlainText().startswith("No page")
    manual.page.anchorClicked.emit(QUrl("curation.md#senses"))
    assert manual.contents.currentItem().text() == "Curation"
    assert manual.page.verticalScrollBar().value() > 0


def test_about_credits_the_data_and_the_libraries(parent, qtbot):
    box = about(parent)
    qtbot.waitUntil(lambda: not box.jobs.busy, timeout=30_000)
    assert all(name in box.credits.toPlainText() for name in ("Long, Cai", "GUM", "CC BY-SA", "model-written"))
    assert all(name in box.libraries.toPlainText() for name in ("shiboken6", "LGPL", "scikit-learn", "BSD"))
    box.reject()
