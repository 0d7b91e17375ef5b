"""Taking chosen files through their import, one after another."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog, QWidget

from dclex_gui.formats.lexicon_table import Choices
from dclex_gui.formats.text import EncodingError
from dclex_gui.progress import Progress
from dclex_gui.ui.exchange.guesses import Guesses, RetryDialog
from dclex_gui.ui.exchange.merge_dialog import MergeDialog
from dclex_gui.ui.exchange.preview import PreviewDialog
from dclex_gui.ui.messages import show_error, show_notice
from dclex_gui.ui.session import Session
from dclex_gui.workflows.clipboard import read_pasted
from dclex_gui.workflows.import_report import ImportReport
from dclex_gui.workflows.importing import import_files
from dclex_gui.workflows.lexicon_files import FileKind, kind_of, workbook_sheets
from dclex_gui.workflows.merging import Kind, Merge, Proposal, apply_merge, plan_merge


class ImportQueue(QObject):
    def __init__(self, session: Session, parent: QWidget | None, choices: Choices | None = None) -> None:
        super().__init__(session)
        self._choices = choices or Choices()
        self._session, self._window = session, parent
        self._name = f"import {id(self)}"
        self._waiting: list[Path] = []
        self._summary = ""
        self._asking = False
        session.jobs.ended.connect(self._job_ended)

    def add(self, paths: Sequence[Path]) -> None:
        self._waiting += paths
        self._next()

    def paste(self, text: str) -> None:
        self._summary = self.tr("Paste rows")
        self._start(lambda _: read_pasted(self._session.project, text), self._decide)

    def _next(self) -> None:
        if not self._waiting:
            self.deleteLater()
            return
        path = self._waiting.pop(0)
        self._summary = self.tr("Import {file}").format(file=path.name)
        self._identify(path, self._choices)

    def _identify(self, path: Path, choices: Choices) -> None:
        lexicon = self._session.lexicon

        def work(progress: Progress) -> FileKind | EncodingError:
            try:
                return kind_of(path, lexicon, choices.encoding, workbook_sheets(path, progress))
            except EncodingError as error:
                return error

        self._start(work, partial(self._route, path, choices), self._summary)

    def _retry(self, path: Path, choices: Choices, failure: str) -> None:
        dialog = RetryDialog(self._window, self._summary, failure, Guesses(self._session.lexicon.languages, choices))
        self._ask(dialog, lambda: self._identify(path, dialog.guesses.choices))

    def _route(self, path: Path, choices: Choices, kind: FileKind | EncodingError) -> None:
        project = self._session.project
        if isinstance(kind, EncodingError):
            self._retry(path, choices, str(kind))
            return
        if kind != FileKind.LEXICON:
            work = partial(
                import_files, project, [path], kind=kind, language=choices.language, encoding=choices.encoding
            )
            self._start(work, partial(self._report, path, choices), self._summary)
            return
        preview = PreviewDialog(self._session, path, self._window, choices)

        def proceed() -> None:
            if reading := preview.reading:
                self._start(lambda _: plan_merge(project, reading.incoming), self._decide, self._summary)

        preview.corpus_wanted.connect(lambda: self._route(path, preview.guesses.choices, FileKind.CORPUS))
        self._ask(preview, proceed)

    def _decide(self, merge: Merge) -> None:
        if not merge.proposals and not merge.problems:
            show_notice(self._window, self.tr("There is nothing new: the project already has all of these rows."))
        elif not merge.problems and all(one.kind == Kind.ADDED for one in merge.proposals):
            self._apply(merge, merge.proposals)
        else:
            dialog = MergeDialog(merge, self._window)
            self._ask(dialog, lambda: self._apply(merge, dialog.model.accepted))

    def _apply(self, merge: Merge, accepted: Sequence[Proposal]) -> None:
        project, summary = self._session.project, self._summary
        line = self.tr("{action}. Entries added, changed or removed: {count}").format(
            action=summary, count=len(accepted)
        )
        self._start(
            lambda _: apply_merge(project, merge, accepted, summary), lambda _: self._session.announced.emit(line)
        )

    def _report(self, path: Path, choices: Choices, report: ImportReport) -> None:
        if report.undecoded:
            self._retry(path, choices, report.failures[0])
        elif report.failures:
            more = report.failures[1:] + report.lines
            show_error(self._window, report.failures[0], "\n".join(more))
        elif len(report.lines) > 1:
            show_notice(self._window, "\n".join(report.lines[:6]), "\n".join(report.lines[6:]))
        if report.lines:
            self._session.announced.emit(report.lines[0])

    def _start(self, work: Callable[[Progress], Any], done: Callable[[Any], object], title: str = "") -> None:
        self._session.jobs.start(self._name, work, done, title, partial(show_error, self._window))

    def _ask(self, dialog: QDialog, proceed: Callable[[], None]) -> None:
        def answered(result: int) -> None:
            self._asking = False
            if result == QDialog.DialogCode.Accepted:
                proceed()
            if not self._session.jobs.running(self._name):
                self._next()

        self._asking = True
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(answered)
        dialog.open()

    def _job_ended(self, name: str) -> None:
        if name == self._name:
            # Cancel may have come just after the job stored its work.
            self._session.reload()
            if not self._asking:
                self._next()
