"""Asking for a project to create, open or copy."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFileDialog, QFormLayout, QWidget

from dclex_gui.ui.session import Session

SUFFIX = ".dclex"


def ask_for_project(parent: QWidget, title: str, then: Callable[[Path], object], save_as: str = "") -> None:
    dialog = QFileDialog(parent, title, str(Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilter(QCoreApplication.translate("Projects", "dclex projects (*.dclex)"))
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(save_as + SUFFIX)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


class NewProjectDialog(QDialog):
    created = Signal(object, bool)
    """The new project's path, and whether a lexicon is to be imported into it."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle(self.tr("New Project"))
        self.start = QComboBox()
        self.start.addItem(self.tr("The starter lexicons (model-written) and the reference run"), "starter")
        self.start.addItem(self.tr("My own workbook alone"), "workbook")
        self.start.addItem(self.tr("No entries"), "empty")
        self.hierarchy = QComboBox()
        self.hierarchy.addItem(self.tr("PDTB-3, with Progression"), "pdtb3")
        self.hierarchy.addItem(self.tr("Miltsakaki et al.: since, while, when"), "miltsakaki")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.addRow(self.tr("&Start from:"), self.start)
        form.addRow(self.tr("S&enses:"), self.hierarchy)
        form.addRow(buttons)
        self.accepted.connect(lambda: ask_for_project(parent, self.windowTitle(), self._create, self.tr("Lexicon")))

    def _create(self, path: Path) -> None:
        from dclex_gui.workflows.projects import new_project

        start, hierarchy = self.start.currentData(), self.hierarchy.currentData()
        self._session.jobs.start(
            "new project",
            lambda _: new_project(path, empty=start != "starter", hierarchy=hierarchy).close(),
            lambda _: self.created.emit(path, start == "workbook"),
            self.tr("Creating {name}").format(name=path.name),
        )
