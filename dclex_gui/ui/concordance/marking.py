"""How parts and units are marked, and a read-only passage that shows them."""

import re

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QColor, QFont, QPalette, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from dclex_gui.corpus.instances import Instance, Span
from dclex_gui.ui.theme import is_dark
from dclex_gui.workflows.excerpts import Piece, Zone, anchor, pieces

# A text document would drop or merge these, and its positions would no longer match the passage's.
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0\ufdd1\ufffc]")


def printable(text: str) -> str:
    """`text`, at the same length, with spaces for what cannot be drawn."""
    return _UNPRINTABLE.sub(" ", text)


def qt_length(text: str) -> int:
    """Qt counts UTF-16 units, where Python counts code points."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def part_colour(palette: QPalette) -> QColor:
    """A highlighter's yellow, under which the palette's text stays legible."""
    return QColor("#6e5a12" if is_dark(palette) else "#ffe387")


def faded(colour: QColor) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), 150)


def unit_legend() -> str:
    return QCoreApplication.translate("PassageView", "Unit 1 is underlined; unit 2 is shaded.")


class PassageView(QTextEdit):
    """One instance in its passage. Text can be selected with the mouse or the keyboard."""

    def __init__(self, parent: QWidget | None = None, scale: float = 1.0) -> None:
        super().__init__(parent)
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setAccessibleName(self.tr("Passage"))
        self._scale = scale
        self._instance: Instance | None = None

    def show_instance(self, instance: Instance | None) -> None:
        """Draw `instance`, with its connective in the middle."""
        self._draw(instance, keep_place=False)

    def redraw(self, instance: Instance) -> None:
        """Mark the text on show anew, without moving it."""
        self._draw(instance, keep_place=True)

    def selected_span(self) -> Span:
        """The selection, in code points of the passage."""
        units = printable(self._instance.passage if self._instance else "").encode("utf-16-le")
        cursor = self.textCursor()
        start, end = (units[: 2 * at] for at in (cursor.selectionStart(), cursor.selectionEnd()))
        return len(start.decode("utf-16-le", "ignore")), len(end.decode("utf-16-le", "ignore"))

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange) and getattr(self, "_instance", None):
            self._draw(self._instance, keep_place=True)
        elif event.type() in (QEvent.Type.Show, QEvent.Type.Resize):
            self._centre()
        return handled

    def _draw(self, instance: Instance | None, *, keep_place: bool) -> None:
        scrolled, position = self.verticalScrollBar().value(), self.textCursor().position()
        self._instance = instance
        self.clear()
        if instance is None:
            return
        cursor = QTextCursor(self.document())
        for piece in pieces(instance):
            cursor.insertText(printable(piece.text), self._format(piece))
        cursor.setPosition(position if keep_place else qt_length(instance.passage[: anchor(instance)[0]]))
        self.setTextCursor(cursor)
        if keep_place:
            self.verticalScrollBar().setValue(scrolled)
        else:
            self._centre()

    def _centre(self) -> None:
        bar = self.verticalScrollBar()
        self.document().size()  # Lays out the text, which sets the bar's range.
        bar.setValue(bar.value() + self.cursorRect().center().y() - self.viewport().height() // 2)

    def _format(self, piece: Piece) -> QTextCharFormat:
        style, ink = QTextCharFormat(), self.palette().text().color()
        style.setFontPointSize(self.fontInfo().pointSizeF() * self._scale)
        if piece.zone == Zone.OUTSIDE and self._instance and self._instance.unit1 and self._instance.unit2:
            style.setForeground(faded(ink))
        elif piece.zone == Zone.UNIT1:
            style.setFontUnderline(True)
        elif piece.zone == Zone.UNIT2:
            style.setBackground(QColor(ink.red(), ink.green(), ink.blue(), 30))
        if piece.is_part:
            style.setFontWeight(QFont.Weight.Bold)
            style.setBackground(part_colour(self.palette()))
        return style
