"""The text to classify, with its connectives highlighted."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QMimeData, QPoint, Signal
from PySide6.QtGui import QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from dclex_gui.arrays import code_points
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.theme import sense_colour

if TYPE_CHECKING:
    from dclex_gui.workflows.classify import Classified

LONGEST_PASTE = 30_000
"""Laying out more characters than this at once would stall the window."""


class Highlight(NamedTuple):
    """One part, in the editor's positions, which count UTF-16 units."""

    start: int
    end: int
    row: int
    sense: str


def highlights(text: str, classified: "Classified") -> list[Highlight]:
    positions = [0, *(1 + (code_points(text) > 0xFFFF)).cumsum().tolist()]
    found = []
    for row, sense in enumerate(classified.predicted):
        instance = classified.instance(row)
        for start, end in instance.parts:
            found.append(Highlight(positions[instance.start + start], positions[instance.start + end], row, sense))
    return sorted(found)


class TextEditor(QPlainTextEdit):
    pasted_at_length = Signal(str)
    """A paste that is too long to edit, and is to be classified as a file would be."""
    pointed_at = Signal(int)
    """The row of the connective that the cursor has been moved into."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._highlights: Sequence[Highlight] = ()
        self._hierarchy = Hierarchy(())
        self._current = -1
        self.setTabChangesFocus(True)
        self.setAccessibleName(self.tr("Text to classify"))
        self.setPlaceholderText(self.tr("Type or paste text here, or open a file. It is classified as you pause."))
        self.textChanged.connect(self._outdate)
        self.cursorPositionChanged.connect(self._point)
        self.verticalScrollBar().valueChanged.connect(self._paint)

    def highlight(self, hierarchy: Hierarchy, found: Sequence[Highlight]) -> None:
        self._hierarchy, self._highlights = hierarchy, found
        self.setExtraSelections([])
        self._paint()

    def turn_to(self, row: int) -> None:
        """Underline one instance. While the user is typing, the cursor is left alone."""
        self._current = row
        part = next((one for one in self._highlights if one.row == row), None)
        if part and not self.hasFocus():
            cursor = self.textCursor()
            cursor.setPosition(part.start)
            self.setTextCursor(cursor)
        self._paint()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if len(text := source.text()) > LONGEST_PASTE:
            self.pasted_at_length.emit(text)
        else:
            super().insertFromMimeData(source)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._paint()

    def _outdate(self) -> None:
        """What is painted moves with the text, but the stored positions do not."""
        self._highlights = ()

    def _point(self) -> None:
        at = self.textCursor().position()
        part = next((one for one in self._highlights if one.start <= at <= one.end), None)
        if part and self.hasFocus():
            self.pointed_at.emit(part.row)

    def _paint(self) -> None:
        """Only what is in sight, since Qt goes through every selection for every line that it draws."""
        if not self._highlights:
            return
        corners = (QPoint(0, 0), self.viewport().rect().bottomRight())
        top, bottom = (self.cursorForPosition(corner).position() for corner in corners)
        first = bisect_left(self._highlights, top - 100, key=lambda one: one.start)
        last = bisect_right(self._highlights, bottom + 100, key=lambda one: one.start)
        selections = []
        for one in self._highlights[first:last]:
            cursor = QTextCursor(self.document())
            cursor.setPosition(one.start)
            cursor.setPosition(one.end, QTextCursor.MoveMode.KeepAnchor)
            colour = sense_colour(self._hierarchy, one.sense)
            colour.setAlpha(190 if one.row == self._current else 110)
            selection = QTextEdit.ExtraSelection()
            selection.cursor = cursor
            selection.format.setBackground(colour)
            selection.format.setFontUnderline(one.row == self._current)
            selections.append(selection)
        self.setExtraSelections(selections)
