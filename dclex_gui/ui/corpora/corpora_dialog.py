"""The project's corpora: what each holds, and removing them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.progress import Progress
from dclex_gui.project.corpora import Corpus
from dclex_gui.project.project import Project
from dclex_gui.ui.exchange.guesses import Guesses
from dclex_gui.ui.messages import confirm
from dclex_gui.ui.names import language_name, plain_tooltip, time_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.empty_state import EmptyState

_RIGHT_ALIGNED = range(2, 7)
"""The counts and the time, which would otherwise start where the last count ends."""
_PADDING, _WIDEST = 14, 300
_GAP = "\N{EM SPACE}"
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class CorporaDialog(QDialog):
    import_wanted = Signal(object)
    """With the paths, or None to ask for files."""
    public_data_wanted = Signal()
    estimate_wanted = Signal()

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle(self.tr("Corpora"))
        self.resize(960, 380)
        self.table = self._table()
        self.empty = EmptyState(
            self.tr("This project has no corpus yet. Import your own text or annotations, or get a public corpus.")
        )
        self.files_button = QPushButton(self.tr("&Import Files…"))
        self.folder_button = QPushButton(self.tr("Import &Folder…"))
        self.public_button = QPushButton(self.tr("Get &Public Data…"))
        self.remove_button = QPushButton(self.tr("&Remove…"))
        self.estimate_button = QPushButton(self.tr("Re-&estimate…"))
        self.guesses = Guesses(session.lexicon.languages)
        options = QHBoxLayout()
        options.addWidget(QLabel(self.tr("For the next import:")))
        options.addWidget(self.guesses)
        options.addStretch()
        closing = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        row = QHBoxLayout()
        for button in (self.files_button, self.folder_button, self.public_button, self.remove_button):
            row.addWidget(button)
        row.addWidget(self.estimate_button)
        row.addStretch()
        row.addWidget(closing)
        layout = QVBoxLayout(self)
        layout.addWidget(self.table, 1)
        layout.addWidget(self.empty, 1)
        layout.addLayout(options)
        layout.addLayout(row)

        self.files_button.clicked.connect(lambda: self.import_wanted.emit(None))
        self.folder_button.clicked.connect(self._import_folder)
        self.public_button.clicked.connect(self.public_data_wanted)
        self.estimate_button.clicked.connect(self.estimate_wanted)
        self.remove_button.clicked.connect(self._ask_to_remove)
        QShortcut(QKeySequence.StandardKey.Delete, self).activated.connect(self.remove_button.click)
        closing.rejected.connect(self.reject)
        self.table.itemSelectionChanged.connect(self._enable)
        session.corpora_changed.connect(self._fill)
        session.jobs.changed.connect(self._enable)
        self._fill()

    def _table(self) -> QTreeWidget:
        table = QTreeWidget()
        table.setAccessibleName(self.tr("Corpora"))
        table.setRootIsDecorated(False)
        table.setAlternatingRowColors(True)
        table.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        table.setHeaderLabels(
            [
                self.tr("Corpus"),
                self.tr("Language"),
                self.tr("Documents"),
                self.tr("Characters"),
                self.tr("Marked instances"),
                self.tr("Labels"),
                self.tr("Imported"),
                _GAP + self.tr("Credit"),
            ]
        )
        for column in _RIGHT_ALIGNED:
            table.headerItem().setTextAlignment(column, _RIGHT)
        return table

    def _fill(self) -> None:
        self.table.clear()
        self._corpora = list(self._session.corpora)
        for corpus in self._corpora:
            marks = [f"{count:,}" if corpus.instances else "–" for count in (corpus.instances, corpus.labels)]
            sizes = [f"{corpus.documents:,}", f"{corpus.characters:,}"]
            item = QTreeWidgetItem(
                [
                    corpus.name,
                    language_name(corpus.language),
                    *sizes,
                    *marks,
                    time_name(corpus.time),
                    _GAP + corpus.credit,
                ]
            )
            for column in _RIGHT_ALIGNED:
                item.setTextAlignment(column, _RIGHT)
            item.setToolTip(item.columnCount() - 1, plain_tooltip(corpus.credit) if corpus.credit else "")
            self.table.addTopLevelItem(item)
        for column in range(self.table.columnCount() - 1):
            self.table.resizeColumnToContents(column)
            self.table.setColumnWidth(column, min(self.table.columnWidth(column) + _PADDING, _WIDEST))
        self.table.setVisible(bool(self._corpora))
        self.empty.setVisible(not self._corpora)
        self._enable()

    def _enable(self) -> None:
        # A running import or estimate may be reading the corpus.
        self.remove_button.setEnabled(bool(self.table.selectedItems()) and not self._session.jobs.titled)
        self.estimate_button.setEnabled(bool(self._session.corpora))

    def _import_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, self.tr("Import a Folder as One Corpus")):
            self.import_wanted.emit([Path(folder)])

    def _ask_to_remove(self) -> None:
        chosen = [self._corpora[self.table.indexOfTopLevelItem(item)] for item in self.table.selectedItems()]
        question = self.tr(
            "Remove {names} from the project? This cannot be undone.\n\n"
            "The text goes, with the labels that came in its files ({labels:,}). Labels given in dclex and the figures "
            "of stored runs stay, but those runs can no longer show its sentences. The original files are not touched."
        ).format(names=", ".join(corpus.name for corpus in chosen), labels=sum(corpus.labels for corpus in chosen))
        confirm(self, question, self.tr("Remove"), partial(self._remove, chosen))

    def _remove(self, corpora: list[Corpus]) -> None:
        session = self._session
        work = partial(_remove, session.project, corpora)
        session.jobs.start(f"corpora.remove.{corpora[0].id}", work, lambda _: session.reload())


def _remove(project: Project, corpora: list[Corpus], progress: Progress) -> None:
    for corpus in corpora:
        project.corpora.remove(corpus.id)
