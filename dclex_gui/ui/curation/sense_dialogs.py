"""Adding, renaming, merging and removing a sense, each with a preview of the entries that follow it."""

from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from dclex_gui.lexicon.senses import name_of, parent_of
from dclex_gui.ui.curation.preview_dialog import PreviewDialog
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.sense_chooser import SenseChooser
from dclex_gui.workflows.hierarchy import plan_add, plan_merge, plan_remove, plan_rename, sense_path


class NameDialog(PreviewDialog):
    """Adds a sense under `path`, or renames and moves `path` itself."""

    def __init__(self, session: Session, parent: QWidget, path: str, *, adding: bool) -> None:
        super().__init__(session, parent, "", "")
        self._old = None if adding else path
        self.setWindowTitle(self.tr("Add a sense") if adding else self.tr("Rename or move {sense}").format(sense=path))
        self.go_ahead.setText(self.tr("Add") if adding else self.tr("Rename"))
        self.name = QLineEdit("" if adding else name_of(path))
        self.name.selectAll()
        self.under = SenseChooser(session.lexicon.hierarchy, self.tr("(the top level)"))
        self.under.set_sense(path if adding else parent_of(path))
        self.form.addRow(self.tr("&Name:"), self.name)
        self.form.addRow(self.tr("&Under:"), self.under)
        self.follow_form()
        self.name.textChanged.connect(self._choose)
        self.under.sense_changed.connect(self._choose)
        self._choose()

    @property
    def outcome(self) -> str:
        return sense_path(self.under.sense, self.name.text())

    def _choose(self) -> None:
        old, under, name = self._old, self.under.sense, self.name.text()
        pattern = self.tr("Rename the sense {old} to {new}") if old else self.tr("Add the sense {new}")
        self.plan(
            lambda project: (
                plan_rename(project.lexicon(), old, sense_path(under, name))
                if old
                else plan_add(project.lexicon(), sense_path(under, name))
            ),
            lambda _: pattern.format(old=old, new=sense_path(under, name)),
        )


class MergeDialog(PreviewDialog):
    def __init__(self, session: Session, parent: QWidget, path: str) -> None:
        super().__init__(session, parent, "", "")
        self._old = path
        self.setWindowTitle(self.tr("Merge {sense}").format(sense=path))
        self.go_ahead.setText(self.tr("Merge"))
        self.into = SenseChooser(session.lexicon.hierarchy, self.tr("(choose a sense)"))
        self.form.addRow(self.tr("&Into:"), self.into)
        self.follow_form()
        self.form.addRow(QLabel(self.tr("Its labels and its share of each run will count for that sense.")))
        self.into.sense_changed.connect(self._choose)
        self._choose()

    @property
    def outcome(self) -> str | None:
        return self.into.sense

    def _choose(self) -> None:
        old, into = self._old, self.into.sense
        summary = self.tr("Merge the sense {old} into {new}").format(old=old, new=into)
        self.plan(lambda project: plan_merge(project.lexicon(), old, into) if into else [], lambda _: summary)


class RemoveDialog(PreviewDialog):
    def __init__(self, session: Session, parent: QWidget, path: str) -> None:
        super().__init__(session, parent, "", "")
        self.outcome = parent_of(path)
        summary = self.tr("Remove the sense {sense}").format(sense=path)
        self.setWindowTitle(summary)
        self.go_ahead.setText(self.tr("Remove"))
        self.plan(lambda project: plan_remove(project, path), lambda _: summary)
