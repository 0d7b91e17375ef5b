"""The page of context words that set two senses, or two connectives, apart."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from dclex_gui.formats.tables import Table
from dclex_gui.learning.rankings import reading_of
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.ui.names import sense_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.plain_label import plain_label
from dclex_gui.ui.widgets.ranked_table import Line, RankedTable
from dclex_gui.ui.widgets.sense_chooser import SenseChooser
from dclex_gui.ui.widgets.when_shown import WhenShown
from dclex_gui.workflows.telling_words import Contrast, Side, TellingWord, contrast_table, telling_words

_JOB = "compare words"


class WordsPage(QWidget):
    word_chosen = Signal(object, str)
    """The instances that have the word, and a title for them."""

    figure = None

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._connectives: Sequence[Connective] = ()
        self._contrast: Contrast | None = None
        names = (self.tr("One side"), self.tr("The other side"))
        self.choices = [QComboBox(self) for _ in names]
        self.senses = [SenseChooser(session.lexicon.hierarchy, self.tr("Any sense"), self) for _ in names]
        self.lists = [RankedTable(name, self) for name in names]
        self.note = plain_label(self, wrap=True)
        layout = QGridLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.addWidget(self.note, 2, 0, 1, 2)
        for side in range(2):
            for row, widgets in ((0, self.choices), (1, self.senses), (3, self.lists)):
                layout.addWidget(widgets[side], row, side)
            self.choices[side].setAccessibleName(names[side])
            layout.setColumnStretch(side, 1)
            self.lists[side].chosen.connect(partial(self._choose, side))
        choices = [box.activated for box in (*self.choices, *self.senses)]
        self._update = WhenShown(self, self._load, session.run_changed, session.corpora_changed, *choices)

    def show_connectives(self, connectives: Sequence[Connective]) -> None:
        """The first two against each other, or if there is only one, its two largest senses."""
        self._connectives, lexicon, run = connectives, self._session.lexicon, self._session.run
        senses: list[str | None] = [None, None]
        entry = lexicon.by_connective.get(connectives[0]) if len(connectives) == 1 else None
        if entry and run and (evidence := run.evidence(entry.connective)):
            senses = [*(sense for sense, _ in reading_of(entry, None, evidence).ranked), *senses]
        for side, box in enumerate(self.choices):
            box.clear()
            box.addItems([lexicon.form(connective) for connective in connectives])
            box.addItems([self.tr("All of them")] * (len(connectives) > 1))
            box.setCurrentIndex(min(side, len(connectives) - 1))
            self.senses[side].set_hierarchy(lexicon.hierarchy)
            self.senses[side].set_sense(senses[side])
        self._update.request()

    def tables(self) -> list[Table]:
        return [contrast_table(self._contrast, [self._name(0), self._name(1)])] if self._contrast else []

    def _side(self, side: int) -> Side:
        at = self.choices[side].currentIndex()
        return Side(tuple(self._connectives[at : at + 1] or self._connectives), self.senses[side].sense)

    def _name(self, side: int) -> str:
        lexicon, chosen = self._session.lexicon, self._side(side)
        forms = ", ".join(map(lexicon.form, chosen.connectives))
        return f"{forms} ({sense_name(lexicon.hierarchy, chosen.sense)})" if chosen.sense else forms

    def _load(self) -> None:
        self._session.jobs.cancel(_JOB)
        self._contrast = None
        for side in range(2):
            self.senses[side].set_hierarchy(self._session.lexicon.hierarchy)
            self.lists[side].show_lines([], [])
        one, other = self._side(0), self._side(1)
        if not self._connectives:
            self.note.setText(self.tr("Choose a connective from the list on the left."))
        elif one == other:
            self.note.setText(self.tr("Choose two different senses or connectives above."))
        else:
            self.note.setText(self.tr("Reading the sentences…"))
            work = partial(telling_words, self._session.project, self._session.run, one, other)
            self._session.jobs.start(_JOB, work, self._show)

    def _show(self, contrast: Contrast) -> None:
        self._contrast = contrast
        header = [self.tr("Word"), self.tr("Here"), self.tr("There"), "z"]
        tooltip = [self.tr("Sentences with the word on this side and the other. A z under 2 may be chance.")]
        for table, words in zip(self.lists, contrast.words, strict=True):
            lines = [Line(one, [one.word, one.here, one.there, one.score], tooltip, {3: ".1f"}) for one in words]
            table.show_lines(header, lines)
        one, other = contrast.sizes
        notes = [self.tr("{one:,} sentences against {other:,}.").format(one=one, other=other)]
        if contrast.model_written:
            notes.append(
                self.tr("They are model-written examples, not corpus evidence. Import a corpus and re-estimate.")
            )
        elif not any(contrast.words):
            notes.append(self.tr("That is too few to tell. Choose commoner senses, or add a corpus."))
        elif any(chooser.sense for chooser in self.senses):
            notes.append(self.tr("The model guessed the sense of each unlabelled sentence."))
        self.note.setText(" ".join(notes))

    def _choose(self, side: int, word: TellingWord) -> None:
        title = self.tr("{side} with {word}").format(side=self._name(side), word=word.word)
        if self._contrast and self._contrast.model_written:
            title = self.tr("{title} (model-written)").format(title=title)
        self.word_chosen.emit(word.instances, title)
