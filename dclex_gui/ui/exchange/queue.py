"""Taking chosen files through their import, one after another."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog, QWidget

from dclex_gui.progress import Progress
from dclex_gui.ui.exchange.merge_dialog import MergeDialog
from dclex_gui.ui.exchange.preview import PreviewDialog
from dclex_gui.ui.messages import show_error, show_notice
from dclex_gui.ui.session import Session
from dclex_gui.workflows.clipboard import read_pasted
from dclex_gui.workflows.import_report import ImportReport
from dclex_gui.workflows.importing import import_files
from dclex_gui.workflows.lexicon_files import FileKind, kind_of
from dclex_gui.workflows.merging import Kind, Merge, Proposal, apply_merge, plan_merge


class ImportQueue(QObject):
    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(session)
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
        path, lexicon = self._waiting.pop(0), self._session.lexicon
        self._summary = self.tr("Import {file}").format(file=path.name)
        self._start(lambda _: kind_of(path, lexicon), partial(self._route, path), self._summary)

    def _route(self, path: Path, kind: FileKind) -> None:
        project = self._session.project
        if kind != FileKind.LEXICON:
            self._start(lambda progress: import_files(project, [path], progress, kind), self._report, self._summary)
            return
        preview = PreviewDialog(self._session, path, self._window)

        def proceed() -> None:
            if reading := preview.reading:
                self._start(lambda _: plan_merge(project, reading.incoming), self._decide, self._summary)

        preview.corpus_wanted.connect(lambda: self._route(path, FileKind.CORPUS))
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

    def _report(self, report: ImportReport) -> None:
        if report.failures:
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
