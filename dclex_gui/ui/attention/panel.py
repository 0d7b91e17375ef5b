"""What needs attention: one ranked list at a time, each line a click from its sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from dclex_gui.formats.tables import Table
from dclex_gui.learning.rankings import Finding
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run
from dclex_gui.progress import Progress
from dclex_gui.ui.attention.lines import explanation, finding_line, header_of, nothing_found, ranking_name
from dclex_gui.ui.attention.missing import MissingPairsPane
from dclex_gui.ui.names import language_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.empty_state import EmptyState
from dclex_gui.ui.widgets.plain_label import plain_label
from dclex_gui.ui.widgets.ranked_table import SHOWN, RankedTable
from dclex_gui.ui.widgets.when_shown import WhenShown
from dclex_gui.workflows.attention import Ranking, findings_table, ranked


@dataclass(frozen=True)
class _Listed:
    ranking: Ranking
    level: int
    language: str | None
    lexicon: Lexicon
    run: Run
    findings: Sequence[Finding]


class AttentionPanel(QWidget):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._listed: _Listed | None = None
        self.setAccessibleName(self.tr("What needs attention"))
        self.lists = QComboBox(self)
        self.lists.setAccessibleName(self.tr("List"))
        for ranking in Ranking:
            self.lists.addItem(ranking_name(ranking), ranking.value)
        self.lists.addItem(self.tr("Pairs missing from the lexicon"), None)
        self.language = QComboBox(self)
        self.language.setAccessibleName(self.tr("Language"))
        self.level = QComboBox(self)
        self.level.setAccessibleName(self.tr("Level of senses"))
        self.level.addItems([self.tr("Top senses"), self.tr("Finer senses")])
        self.export = QPushButton(self.tr("Export…"), self)
        self.note = plain_label(self, wrap=True)
        self.table = RankedTable(self.tr("Ranked list"), self)
        self.empty = EmptyState(self.tr("Ranking…"), self)
        self.missing = MissingPairsPane(session, self)
        self._pages = QStackedWidget(self)
        self._lay_out()
        self._turn_to(self.empty)
        changes = (self.language.activated, self.level.currentIndexChanged)
        WhenShown(
            self, self._rank, session.lexicon_changed, session.run_changed, self.lists.currentIndexChanged, *changes
        )
        self.table.chosen.connect(self._open)
        self.missing.listed.connect(self._offer_export)
        self.export.clicked.connect(self._export)
        self.setFocusProxy(self.lists)

    def _lay_out(self) -> None:
        options = QHBoxLayout()
        for widget in (self.language, self.level):
            options.addWidget(widget)
        options.addStretch()
        options.addWidget(self.export)
        for page in (self.empty, self.table, self.missing):
            self._pages.addWidget(page)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.addWidget(self.lists)
        layout.addLayout(options)
        layout.addWidget(self.note)
        layout.addWidget(self._pages, 1)

    def _offer_languages(self) -> None:
        chosen, languages = self.language.currentData(), self._session.lexicon.languages
        self.language.clear()
        self.language.addItem(self.tr("All languages"), None)
        for code in languages:
            self.language.addItem(language_name(code), code)
        self.language.setCurrentIndex(max(self.language.findData(chosen), 0))
        self.language.setVisible(len(languages) > 1 and self.lists.currentData() is not None)

    def _rank(self) -> None:
        self._offer_languages()
        jobs, lexicon, run, chosen = (
            self._session.jobs,
            self._session.lexicon,
            self._session.run,
            self.lists.currentData(),
        )
        jobs.cancel("attention")
        self.level.setVisible(chosen is not None)
        if chosen is None:
            self.note.setText(
                self.tr("Known connectives that stand in neighbouring units far more often than by chance.")
            )
            self._turn_to(self.missing)
            return
        ranking, level, language = Ranking(chosen), self.level.currentIndex() + 1, self.language.currentData()
        self.note.setText(explanation(ranking))
        if run is None:
            self.empty.set_text(self.tr("There is no evidence to rank yet. Import a corpus, then re-estimate."))
            self._turn_to(self.empty)
            return

        def work(progress: Progress) -> _Listed:
            return _Listed(ranking, level, language, lexicon, run, ranked(ranking, lexicon, run, level, language))

        jobs.start("attention", work, self._show)

    def _show(self, listed: _Listed) -> None:
        old, self._listed = self._listed, listed
        same = old is not None and (old.ranking, old.level, old.language) == (
            listed.ranking,
            listed.level,
            listed.language,
        )
        lines = [finding_line(listed.ranking, one, listed.lexicon, listed.level) for one in listed.findings[:SHOWN]]
        self.table.show_lines(header_of(listed.ranking), lines, keep_place=same)
        if len(listed.findings) > SHOWN:
            more = self.tr("These are the first {shown} of {total:,}; Export has them all.")
            self.note.setText(f"{explanation(listed.ranking)} {more.format(shown=SHOWN, total=len(listed.findings))}")
        self.empty.set_text(nothing_found(listed.ranking))
        self._turn_to(self.table if lines else self.empty)

    def _turn_to(self, page: QWidget) -> None:
        # A stack is as wide as its widest page, and the other lists should not make room for a concordance.
        policy = QSizePolicy.Policy.Preferred if page is self.missing else QSizePolicy.Policy.Ignored
        self.missing.setSizePolicy(policy, policy)
        self._pages.setCurrentWidget(page)
        self._offer_export()

    def _offer_export(self) -> None:
        page = self._pages.currentWidget()
        self.export.setEnabled(page is self.table or (page is self.missing and bool(self.missing.table.items)))

    def _open(self, finding: Finding) -> None:
        self._session.show_entry.emit(finding.reading.entry.connective)
        self._session.show_bar.emit(finding.reading.position, finding.sense)

    def _export(self) -> None:
        from dclex_gui.ui.exchange.actions import export_tables

        if self._pages.currentWidget() is self.missing:
            export_tables(self._session, self, [self.missing.as_table()])
        elif listed := self._listed:

            def tables(progress: Progress) -> list[Table]:
                return [findings_table(listed.ranking, listed.findings, listed.lexicon, listed.run, listed.level)]

            export_tables(self._session, self, tables)
