"""What all views share: the open project, the run on show, the selection and the jobs."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from dclex_gui.errors import DclexError
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.runs import Run
from dclex_gui.progress import Cancelled, Progress
from dclex_gui.project.project import Project
from dclex_gui.project.records import Record
from dclex_gui.ui.jobs import Jobs
from dclex_gui.ui.messages import show_error
from dclex_gui.ui.phrases import phrase

_REFRESH, _STEP = "session.refresh", "session.step"
_MANY_CHANGES = 1000


class Session(QObject):
    lexicon_changed = Signal()
    run_changed = Signal()
    """Another run is on show, or its figures have changed."""
    runs_changed = Signal()
    """The list of stored runs has changed."""
    labels_changed = Signal()
    """Labels or repairs may have changed."""
    corpora_changed = Signal()
    history_changed = Signal()
    """After any edit, undo or redo, of settings too."""
    selection_changed = Signal()
    announced = Signal(str)
    """A line for the status bar."""
    show_entry = Signal(object)
    show_bar = Signal(object, object)
    """A position (None for the whole connective) and a sense of the selected entry."""
    show_comparison = Signal(object)
    show_review = Signal(object)

    def __init__(self, project: Project, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.project = project
        self.lexicon = project.lexicon()
        self.runs = project.runs.all()
        self.run = project.run()
        self.corpora = project.corpora.all()
        self.selected: Connective | None = None
        self.jobs = Jobs(self)
        self._window = parent
        self._revision = project.history.revision
        self._refresh_again = False
        self.jobs.failed.connect(self._complain)
        self.jobs.ended.connect(self._job_ended)
        self._refresh()

    def edit(self, summary: str, put: Iterable[Record] = (), remove: Iterable[Record] = ()) -> bool:
        """Save one undo step. If that fails, say why and return False."""
        put, remove = list(put), list(remove)
        return self._change(partial(self.project.history.edit, summary, put, remove), summary)

    def undo(self) -> None:
        if step := self.project.history.next_undo():
            self._step(step.id, self.project.history.undo, self.tr("Undone: {edit}").format(edit=phrase(step.summary)))

    def redo(self) -> None:
        if step := self.project.history.next_redo():
            self._step(step.id, self.project.history.redo, self.tr("Redone: {edit}").format(edit=phrase(step.summary)))

    def select(self, connective: Connective | None) -> None:
        if connective != self.selected:
            self.selected = connective
            self.selection_changed.emit()

    def show_run(self, id_: int | None) -> None:
        """By default the newest."""
        self.jobs.cancel(_REFRESH)
        self.run = self.project.run(id_)
        self.run_changed.emit()
        self._refresh()

    def reload(self) -> None:
        """Catch up with whatever a job or another program has stored. A new run goes on show."""
        project = self.project
        revision, lexicon, runs = project.history.revision, project.lexicon(), project.runs.all()
        corpora = project.corpora.all()
        edited, new_lexicon = revision != self._revision, lexicon is not self.lexicon
        new_runs, new_corpora = runs != self.runs, corpora != self.corpora
        shown = self.run.info if self.run else None
        wanted = next((info for info in runs if info not in self.runs), shown if shown in runs else None)
        new_run = lexicon.hierarchy is not self.lexicon.hierarchy or wanted != shown

        # Everything is in place before the first signal, so that no view sees half of a change.
        self._revision, self.lexicon, self.runs, self.corpora = revision, lexicon, runs, corpora
        if new_run:
            self.jobs.cancel(_REFRESH)
            self.run = project.run(wanted.id if wanted else None)
        for changed, signal in (
            (new_lexicon, self.lexicon_changed),
            (new_corpora, self.corpora_changed),
            (new_runs, self.runs_changed),
            (new_run, self.run_changed),
            (edited or new_corpora, self.labels_changed),
            (edited, self.history_changed),
        ):
            if changed:
                signal.emit()
        if edited or new_corpora or new_run:
            self._refresh()

    def close(self) -> None:
        """Stop all jobs. Whoever opened the project closes it afterwards."""
        self.jobs.close()

    def _step(self, revision: int, change: Callable[[], None], summary: str) -> None:
        """Undo or redo. A bulk edit's is a job, and until that ends no other step is taken."""
        project, seen = self.project, self.project.history.revision

        def work(_: Progress) -> str:
            if project.history.revision != seen:  # An edit got in first, so this would take back the wrong one.
                raise Cancelled
            change()
            project.lexicon()
            return summary

        if self.jobs.running(_STEP):
            return
        if project.history.size(revision) < _MANY_CHANGES:
            self._change(change, summary)
        else:
            self.jobs.start(_STEP, work, self.announced.emit)

    def _change(self, change: Callable[[], None], summary: str) -> bool:
        try:
            change()
        except DclexError as error:
            self._complain(str(error))
            return False
        self.reload()
        self.announced.emit(summary)
        return True

    def _complain(self, text: str) -> None:
        show_error(self._window, text)

    def _refresh(self) -> None:
        """Each refresh builds on the one before, so a running one is followed by another and never cancelled."""
        self._refresh_again = self.jobs.running(_REFRESH)
        if self._refresh_again or self.run is None:
            return
        runs, id_ = self.project.runs, self.run.info.id
        if runs.has_samples(id_) and runs.stale(id_) != set():
            self.jobs.start(_REFRESH, partial(_refreshed, self.project, self.run), self._take_run)

    def _take_run(self, run: Run) -> None:
        if run is not self.run:
            self.run = run
            self.run_changed.emit()

    def _job_ended(self, name: str) -> None:
        if name == _STEP:
            self.reload()
        elif name == _REFRESH and self._refresh_again:
            self._refresh()


def _refreshed(project: Project, run: Run, progress: Progress) -> Run:
    from dclex_gui.workflows.estimate import refresh

    return refresh(project, run, progress)
