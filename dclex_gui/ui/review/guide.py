"""The definitions, tests and examples of the senses on offer."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextBrowser, QWidget

from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.names import sense_name
from dclex_gui.ui.phrases import sense_text
from dclex_gui.ui.review.senses import KEYS
from dclex_gui.ui.theme import sense_colour


class SenseGuide(QTextBrowser):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._senses: Sequence[str] = ()
        self._html = ""
        self.setAccessibleName(self.tr("Definitions of the senses"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def describe(self, hierarchy: Hierarchy, senses: Sequence[str]) -> None:
        self._senses = senses
        html = "".join(_section(hierarchy, path, number) for number, path in enumerate(senses))
        if html != self._html:
            self._html = html
            self.setHtml(html)

    def turn_to(self, sense: str) -> None:
        if sense in self._senses:
            self.scrollToAnchor(f"sense{self._senses.index(sense)}")


def _section(hierarchy: Hierarchy, path: str, number: int) -> str:
    sense = hierarchy[path]
    swatch = f"<a name='sense{number}'><span style='color: {sense_colour(hierarchy, path).name()}'>■</span></a>"
    heading = f"{swatch} <b>{KEYS[number : number + 1].upper()} {escape(sense_name(hierarchy, path, full=True))}</b>"
    texts = [escape(sense_text(text)) for text in (sense.definition, sense.test)]
    lines = [heading, *texts, sense.example and f"▸ {escape(sense.example)}"]
    return f"<p>{'<br>'.join(filter(None, lines))}</p>"
