"""The Classify view."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSplitter,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.languages import guess_language
from dclex_gui.progress import Progress
from dclex_gui.ui.classify.editor import Highlight, TextEditor, highlights
from dclex_gui.ui.classify.model import ClassifiedModel
from dclex_gui.ui.concordance.passage import PassagePane
from dclex_gui.ui.concordance.table import KeywordTable
from dclex_gui.ui.corpora.model_choice import ModelChoice
from dclex_gui.ui.names import language_name, sense_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.theme import scaled_font
from dclex_gui.ui.widgets.empty_state import EmptyState
from dclex_gui.ui.widgets.plain_label import plain_label

if TYPE_CHECKING:
    from dclex_gui.workflows.classify import Classified

_JOB = "classify"
_TYPING_PAUSE_MS = 400


class ClassifyView(QWidget):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._bulk: Path | str | None = None
        """A file, or a long paste, which takes the editor's place."""
        self._stale = self._awaited = False
        self.editor = TextEditor(self)
        self.editor.setFont(scaled_font(self.font(), 1.15))
        self.bulk = EmptyState(parent=self)
        self.again = self.bulk.add_button(self.tr("Classify &again"), self._classify_when_ready)
        self.close_file = self.bulk.add_button(self.tr("&Back to typing"), lambda: self._take(None))
        self.open_button = QPushButton(self.tr("&Open a file…"), self)
        self.language = QComboBox(self, sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.model_choice = ModelChoice(session, self)
        self.export = QPushButton(self.tr("E&xport the rows…"), self)
        self.status = plain_label(self, wrap=True)
        self.model = ClassifiedModel(self)
        self.table = KeywordTable(self.model, self)
        self.passage = PassagePane(self, scale=1.15)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._lay_out()
        self._offer_languages()
        self._pause.timeout.connect(self._classify)
        self.editor.textChanged.connect(self._wait_for_pause)
        self.editor.pasted_at_length.connect(self._take)
        self.editor.pointed_at.connect(self.table.go_to)
        self.open_button.clicked.connect(self._choose_file)
        self.export.clicked.connect(self._export)
        self.language.currentIndexChanged.connect(self._classify_when_ready)
        self.model_choice.currentIndexChanged.connect(self._classify_when_ready)
        self.table.selectionModel().currentRowChanged.connect(self._show_row)
        session.jobs.ended.connect(self._job_ended)
        for signal in (session.lexicon_changed, session.labels_changed):
            signal.connect(self._follow)
        self._clear("")

    def open_file(self, path: Path) -> None:
        self._take(path)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self._follow()

    def _lay_out(self) -> None:
        bar = QHBoxLayout()
        bar.addWidget(self.open_button)
        for text, box in ((self.tr("&Language"), self.language), (self.tr("&Model"), self.model_choice)):
            label = QLabel(text, self)
            label.setBuddy(box)
            bar.addWidget(label)
            bar.addWidget(box)
        bar.addWidget(self.status, 1)
        bar.addWidget(self.export)
        self._input = QStackedWidget(self)
        self._input.addWidget(self.editor)
        self._input.addWidget(self.bulk)
        splitter = QSplitter(Qt.Orientation.Vertical, self, childrenCollapsible=False)
        for widget in (self._input, self.table, self.passage):
            splitter.addWidget(widget)
        splitter.setSizes([190, 300, 130])
        layout = QVBoxLayout(self)
        layout.addLayout(bar)
        layout.addWidget(splitter, 1)
        self.setFocusProxy(self.editor)

    def _offer_languages(self) -> None:
        with QSignalBlocker(self.language):
            chosen = self.language.currentData()
            self.language.clear()
            self.language.addItem(self.tr("Detect"), None)
            for code in self._session.lexicon.languages:
                self.language.addItem(language_name(code), code)
            self.language.setCurrentIndex(max(self.language.findData(chosen), 0))

    def _follow(self) -> None:
        """An edit may change the answers. A file may take long, so it waits to be asked."""
        self._stale = not self.isVisible()
        if self._stale:
            return
        self._offer_languages()
        if self._bulk is None:
            self._classify()
        elif self.model.count:
            self.status.setText(self.tr("The project has changed since. Classify again to follow it."))

    def _choose_file(self) -> None:
        kinds = self.tr("Text and tables (*.txt *.gz *.docx *.xlsx *.xls *.ods *.csv *.tsv);;All files (*)")
        if name := QFileDialog.getOpenFileName(self, self.tr("Classify a File"), "", kinds)[0]:
            self.open_file(Path(name))

    def _take(self, bulk: Path | str | None) -> None:
        self._bulk = bulk
        if isinstance(bulk, str):
            self.bulk.set_text(self.tr("Pasted text of {count:,} characters").format(count=len(bulk)))
        elif bulk:
            self.bulk.set_text(bulk.name)
        self._input.setCurrentWidget(self.editor if bulk is None else self.bulk)
        self._clear("")
        self._classify_when_ready()

    def _wait_for_pause(self) -> None:
        self._stop()
        self.export.setEnabled(False)
        self._pause.start()

    def _stop(self) -> None:
        self._awaited = False
        self._pause.stop()
        self._session.jobs.cancel(_JOB)

    def _classify_when_ready(self) -> None:
        """Only a deliberate choice offers the encoder's download; a pause in typing never opens a dialog."""
        sample = self.model.in_context(0).passage if self.model.count else self.editor.toPlainText()
        languages = self._session.lexicon.languages
        guess = guess_language(sample, languages) if sample or not languages else languages[0]
        self._stop()
        self._clear("")
        self.model_choice.ensure(self.language.currentData() or guess, self._classify)

    def _classify(self) -> None:
        self._stop()
        project, language, model = self._session.project, self.language.currentData(), self.model_choice.model
        typed = self._bulk is None
        source = self.editor.toPlainText() if self._bulk is None else self._bulk
        if isinstance(source, str) and not source.strip():
            self._clear("")
            return

        def work(progress: Progress) -> tuple["Classified", list[Highlight]]:
            from dclex_gui.workflows.classify import classify_file, classify_text

            if isinstance(source, Path):
                return classify_file(project, source, progress, language, model), []
            classified = classify_text(project, source, progress, language, model)
            return classified, highlights(source, classified) if typed else []

        title = "" if typed and model == "fast" else self.tr("Classifying")
        self.status.setText(self.tr("Classifying…"))
        self._awaited = True
        self._session.jobs.start(_JOB, work, self._show, title, failed=self._clear)

    def _job_ended(self, name: str) -> None:
        if name == _JOB and self._awaited:
            self._clear(self.tr("Stopped before the end."))

    def _clear(self, status: str) -> None:
        self._put(None, [])
        self.status.setText(status)

    def _show(self, result: tuple["Classified", list[Highlight]]) -> None:
        self._put(*result)
        overridden = result[0].decided_by.count("override")
        found = self.tr("Instances: {count:,}. Decided by an override: {overridden:,}.")
        none = self.tr("No connective of the lexicon was found. Check the language, or add entries.")
        self.status.setText(found.format(count=self.model.count, overridden=overridden) if self.model.count else none)

    def _put(self, classified: "Classified | None", found: list[Highlight]) -> None:
        self._awaited = False
        hierarchy, row = self._session.lexicon.hierarchy, self.table.currentIndex().row()
        self.model.show(hierarchy, classified)
        self.editor.highlight(hierarchy, found)
        self.table.fit_columns()
        self.table.go_to(row)
        self.export.setEnabled(self.model.count > 0)
        self._show_row()

    def _show_row(self) -> None:
        row, classified = self.table.currentIndex().row(), self.model.classified
        self.editor.turn_to(row)
        if row < 0 or classified is None:
            self.passage.show_instance(None)
        else:
            finest = sense_name(self._session.lexicon.hierarchy, classified.finest[row], full=True)
            self.passage.show_instance(self.model.in_context(row), finest)

    def _export(self) -> None:
        from dclex_gui.ui.exchange.actions import export_tables

        if (classified := self.model.classified) is not None:
            export_tables(self._session, self, lambda _: [classified.table()])
