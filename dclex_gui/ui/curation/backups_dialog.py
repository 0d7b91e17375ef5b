"""Choosing a backup and restoring it as a new project."""

from pathlib import Path

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QLabel, QVBoxLayout, QWidget

from dclex_gui.progress import Progress
from dclex_gui.project.backups import Backup, list_backups, restore
from dclex_gui.ui.curation.tables import RowsView
from dclex_gui.ui.names import time_name
from dclex_gui.ui.phrases import phrase
from dclex_gui.ui.session import Session
from dclex_gui.workflows.backups import INTERVAL_SECONDS, back_up, backup_folder, restored_path

_LIST, _RESTORE = "curation.backups", "curation.restore"


class BackupsDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._session = session
        self._all: list[Backup] = []
        self._shown: list[Backup] = []
        self.restored: Path | None = None
        self.setWindowTitle(self.tr("Restore a backup"))
        header = [self.tr("When"), self.tr("Project"), self.tr("Last edit"), self.tr("Entries"), self.tr("Size")]
        self.table = RowsView(self.tr("Backups"), header, [18, 24, 0, 9, 11])
        self.others = QCheckBox(self.tr("Show the backups of &other projects too"))
        self.notice = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.restore = buttons.addButton(self.tr("&Restore and open"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.restore.setEnabled(False)
        self.back_up = buttons.addButton(self.tr("&Back up now"), QDialogButtonBox.ButtonRole.ResetRole)
        layout = QVBoxLayout(self)
        for widget in (self.table, self.others, self.notice, buttons):
            layout.addWidget(widget)
        self.resize(860, 440)

        buttons.accepted.connect(self._restore)
        buttons.rejected.connect(self.reject)
        self.back_up.clicked.connect(self._back_up)
        self.others.toggled.connect(self._filter)
        self.table.selectionModel().selectionChanged.connect(self._offer)
        session.jobs.start(_LIST, lambda progress: list_backups(backup_folder()), self._show)

    def reject(self) -> None:
        self._session.jobs.cancel(_RESTORE)
        super().reject()

    def _back_up(self) -> None:
        project = self._session.project

        def work(progress: Progress) -> list[Backup]:
            back_up(project, progress)
            return list_backups(backup_folder())

        self._session.jobs.start(_LIST, work, self._show, failed=self.notice.setText)

    def _show(self, backups: list[Backup]) -> None:
        self._all = backups
        self._filter()

    def _filter(self) -> None:
        id_ = self._session.project.id
        self._shown = [one for one in self._all if self.others.isChecked() or one.note.project == id_]
        self.table.show_rows([_row(backup) for backup in self._shown])
        self.table.selectRow(0)
        self._offer()

    def _choice(self) -> tuple[Backup, Path] | None:
        backup = next((self._shown[row] for row in self.table.selected_rows()), None)
        return (backup, restored_path(backup, self._session.project.path.parent)) if backup else None

    def _offer(self) -> None:
        choice = self._choice()
        self.restore.setEnabled(choice is not None)
        if choice:
            text = self.tr("The present project stays as it is. The backup opens as a new project, {path}")
            self.notice.setText(text.format(path=choice[1]))
        else:
            text = self.tr(
                "dclex backs a project up every {minutes} minutes while you work. To start, press Back up now."
            )
            self.notice.setText(text.format(minutes=INTERVAL_SECONDS // 60))

    def _restore(self) -> None:
        if (choice := self._choice()) is None:
            return
        backup, target = choice

        def work(progress: Progress) -> Path:
            restore(backup, target)
            return target

        self.restore.setEnabled(False)
        self.notice.setText(self.tr("Restoring…"))
        self._session.jobs.start(_RESTORE, work, self._finish, failed=self.notice.setText)

    def _finish(self, path: Path) -> None:
        self.restored = path
        self.accept()


def _row(backup: Backup) -> tuple[str, str, str, int, str]:
    note = backup.note
    size = QLocale().formattedDataSize(backup.size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
    return time_name(note.time.isoformat()), Path(note.source).stem, phrase(note.last_edit), note.entries, size
