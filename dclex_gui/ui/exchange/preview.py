"""How a lexicon file was read, with every guess open to correction."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QPlainTextEdit,
    QTableView,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.formats.lexicon_layout import Layout
from dclex_gui.formats.lexicon_rows import senses_of
from dclex_gui.formats.lexicon_table import Choices
from dclex_gui.formats.tables import Table
from dclex_gui.languages import language_code
from dclex_gui.progress import Progress
from dclex_gui.ui.exchange.guesses import Guesses
from dclex_gui.ui.exchange.sense_page import SensePage
from dclex_gui.ui.exchange.sheet_page import SheetPage
from dclex_gui.ui.exchange.wording import field_name, problem_line
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.rows_model import RowsModel
from dclex_gui.workflows.lexicon_files import Reading, read_lexicon

_SHOWN = 2000


class PreviewDialog(QDialog):
    corpus_wanted = Signal()

    def __init__(self, session: Session, path: Path, parent: QWidget | None, choices: Choices) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Import {file}").format(file=path.name))
        self.resize(960, 620)
        self._session, self._path, self._choices = session, path, choices
        self._job = f"preview {id(self)}"
        self.reading: Reading | None = None
        self.guesses = Guesses(session.lexicon.languages, choices)
        self.guesses.changed.connect(self._take_texts)
        self.sheets, self.senses = SheetPage(session.lexicon.hierarchy), SensePage(session.lexicon.hierarchy)
        self.sheets.corrected.connect(self._take_layouts)
        self.senses.corrected.connect(self._take_sense)
        self._entries = RowsModel(parent=self)
        entries = QTableView()
        entries.setAccessibleName(self.tr("Entries"))
        entries.setTabKeyNavigation(False)
        entries.setModel(self._entries)
        entries.horizontalHeader().setDefaultSectionSize(200)
        entries.horizontalHeader().setStretchLastSection(True)
        self._tabs = QTabWidget()
        self._tabs.addTab(self.sheets, self.tr("&Columns"))
        self._tabs.addTab(self.senses, self.tr("&Sense Names"))
        self._tabs.addTab(entries, self.tr("&Result"))
        self.summary = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.problems = QPlainTextEdit()
        self.problems.setReadOnly(True)
        self.problems.setAccessibleName(self.tr("Rows that could not be read"))
        self.problems.setMaximumHeight(100)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.import_button = buttons.addButton(self.tr("Import"), QDialogButtonBox.ButtonRole.AcceptRole)
        as_corpus = buttons.addButton(self.tr("This Is a Corpus"), QDialogButtonBox.ButtonRole.ResetRole)
        as_corpus.clicked.connect(self.corpus_wanted)
        as_corpus.clicked.connect(self.reject)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.finished.connect(lambda: session.jobs.cancel(self._job))
        layout = QVBoxLayout(self)
        for widget in (self.guesses, self._tabs, self.summary, self.problems, buttons):
            layout.addWidget(widget)
        self.problems.hide()
        self._read()

    def _take_texts(self) -> None:
        encoding, language = self.guesses.choices.encoding, self.guesses.choices.language
        layouts = self._choices.layouts if encoding == self._choices.encoding else None
        self._choices = replace(self._choices, encoding=encoding, language=language, layouts=layouts)
        self._read()

    def _take_layouts(self, layouts: tuple[Layout, ...]) -> None:
        self._choices = replace(self._choices, layouts=layouts)
        self._read()

    def _take_sense(self, name: str, path: str | None) -> None:
        self._choices = replace(self._choices, senses={**self._choices.senses, name: path})
        self._read()

    def _read(self) -> None:
        self.reading = None
        self.import_button.setEnabled(False)
        self.summary.setText(self.tr("Reading…"))
        work = partial(_read, self._path, self._session, self._choices)
        self._session.jobs.start(self._job, work, self._show, failed=self.summary.setText)

    def _show(self, reading: Reading) -> None:
        self.reading, incoming = reading, reading.incoming
        self.guesses.encoding.setEnabled(reading.encoding is not None)
        languages = ", ".join(dict.fromkeys(row.entry.language for row in incoming.rows))
        self.guesses.show_guesses(reading.encoding or "", languages)
        self._tabs.setTabVisible(0, bool(reading.sheets))
        self.sheets.show_sheets(reading.sheets, reading.choices.layouts or ())
        self.senses.show_names(incoming.senses)
        entries = [row.entry for row in incoming.rows[:_SHOWN]]
        rows = [[one.form, "; ".join(senses_of(one)), one.language, one.gloss] for one in entries]
        self._entries.set_table(Table("", list(map(field_name, ("connective", "sense", "language", "gloss"))), rows))
        lines = [*map(problem_line, incoming.problems[:_SHOWN]), *incoming.notes[:_SHOWN]]
        self.problems.setPlainText("\n".join(lines))
        self.problems.setVisible(bool(lines))
        counts = self.tr("Entries: {entries}. Without a sense: {unassigned}. Cells that could not be read: {problems}.")
        unassigned = sum(row.entry.sense is None for row in incoming.rows)
        self.summary.setText(
            counts.format(entries=len(incoming.rows), unassigned=unassigned, problems=len(incoming.problems))
            if incoming.rows
            else self.tr("No connectives were found. Choose the column that holds them.")
        )
        self.import_button.setEnabled(bool(incoming.rows))
        self.import_button.setDefault(True)


def _read(path: Path, session: Session, choices: Choices, progress: Progress) -> Reading:
    choices = replace(choices, language=choices.language and language_code(choices.language))
    return read_lexicon(path, session.project.lexicon(), choices, progress)
