"""Who changed what and when, and reverting any of it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.lexicon.connectives import Entry, Override
from dclex_gui.progress import Progress
from dclex_gui.project.history import Change, Revision, State
from dclex_gui.project.revert import is_revertible, plan_revert
from dclex_gui.ui.curation.preview_dialog import PreviewDialog
from dclex_gui.ui.curation.tables import Preview, RowsView, preview_of
from dclex_gui.ui.names import time_name
from dclex_gui.ui.phrases import phrase
from dclex_gui.ui.session import Session

_Listing = list[tuple[Revision, tuple[str, str, str]]]


class HistoryDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._session = session
        self._job = f"curation.history.{id(self)}"
        self._revisions: list[Revision] = []
        self._chosen: Revision | None = None
        self._preview = Preview()
        self.setWindowTitle(self.tr("History"))
        self.search = QLineEdit(placeholderText=self.tr("Search by edit, author or date"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Search the history"))
        self.only_selected = QCheckBox()
        self.steps = RowsView(self.tr("Edits"), [self.tr("When"), self.tr("Who"), self.tr("Edit")], [22, 16, 0])
        header = [self.tr("What"), self.tr("Field"), self.tr("Before"), self.tr("After")]
        self.details = RowsView(self.tr("What the edit changed"), header, [22, 16, 0, 0])
        self.details.setSelectionMode(RowsView.SelectionMode.ExtendedSelection)
        self.hint = QLabel(wordWrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.revert = buttons.addButton("", QDialogButtonBox.ButtonRole.ActionRole)
        for button in buttons.findChildren(QPushButton):
            button.setAutoDefault(False)

        filters = QHBoxLayout()
        filters.addWidget(self.search, 1)
        filters.addWidget(self.only_selected)
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(self.steps)
        splitter.addWidget(self.details)
        layout = QVBoxLayout(self)
        layout.addLayout(filters)
        layout.addWidget(splitter, 1)
        layout.addWidget(self.hint)
        layout.addWidget(buttons)
        self.resize(940, 600)

        buttons.rejected.connect(self.reject)
        self.revert.clicked.connect(self._revert)
        self.search.textChanged.connect(self._load)
        self.only_selected.toggled.connect(self._load)
        self.steps.selectionModel().selectionChanged.connect(self._load_details)
        self.details.selectionModel().selectionChanged.connect(self._offer)
        session.history_changed.connect(self._load)
        session.selection_changed.connect(self._load)
        self._load()
        self._offer()

    def _entry(self) -> Entry | None:
        """The entry that the lists are narrowed to."""
        selected = self._session.selected
        entry = self._session.lexicon.by_connective.get(selected) if selected else None
        self.only_selected.setVisible(entry is not None)
        if entry:
            self.only_selected.setText(self.tr("&Only {connective}").format(connective=entry.form.replace("&", "&&")))
        return entry if self.only_selected.isChecked() else None

    def _load(self) -> None:
        history, entry, words = self._session.project.history, self._entry(), self.search.text().casefold().split()
        undone = self.tr("{edit} (undone)")

        def work(progress: Progress) -> _Listing:
            listing = []
            for one in history.revisions_of(entry) if entry else history.revisions():
                edit = phrase(one.summary)
                summary = undone.format(edit=edit) if one.state == State.UNDONE else edit
                row = (time_name(one.time), one.author, summary)
                if all(word in " ".join(row).casefold() for word in words):
                    listing.append((one, row))
            return listing

        self._session.jobs.start(self._job, work, self._show)

    def _show(self, listing: _Listing) -> None:
        chosen = self._chosen and self._chosen.id
        self._revisions = [revision for revision, _ in listing]
        self.steps.show_rows([row for _, row in listing])
        self.steps.selectRow(next((row for row, one in enumerate(self._revisions) if one.id == chosen), 0))
        if not listing:
            self._load_details()

    def _load_details(self) -> None:
        project, entry = self._session.project, self._entry()
        chosen = self._chosen = next((self._revisions[row] for row in self.steps.selected_rows()), None)

        def work(progress: Progress) -> Preview:
            changes = project.history.changes(chosen.id) if chosen else []
            progress("", None)
            return preview_of(project.lexicon(), [one for one in changes if not entry or _concerns(one, entry)])

        self._show_details(Preview())
        self._session.jobs.start(f"{self._job}.details", work, self._show_details)

    def _show_details(self, preview: Preview) -> None:
        self._preview = preview
        self.details.show_rows(preview.rows)
        self._offer()

    def _wanted(self) -> Sequence[Change]:
        owners = (self._preview.owners[row] for row in self.details.selected_rows())
        return list({id(owner): owner for owner in owners if owner}.values()) or self._preview.changes

    def _offer(self) -> None:
        some = bool(self.details.selected_rows())
        self.revert.setText(self.tr("&Revert the selected rows…") if some else self.tr("&Revert this edit…"))
        self.revert.setEnabled(any(map(is_revertible, self._wanted())))
        self.hint.setText(
            self.tr("Reverting keeps later edits. To revert a part of an edit, select its rows in the lower table.")
            if self._revisions
            else self.tr("No edit matches. Clear the search to see them all.")
        )

    def _revert(self) -> None:
        if self._chosen is None:
            return
        changes = self._wanted()
        whole = len(changes) == len(self._preview.changes) and not self._entry()
        pattern = self.tr("Revert: {edit}") if whole else self.tr("Revert in part: {edit}")
        summary = pattern.format(edit=phrase(self._chosen.summary))
        dialog = PreviewDialog(self._session, self, summary, self.tr("Revert"))
        dialog.plan(lambda project: plan_revert(project, changes), lambda _: summary)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()


def _concerns(change: Change, entry: Entry) -> bool:
    record = change.record
    return record.entry_id == entry.id if isinstance(record, Override) else getattr(record, "id", None) == entry.id
