"""Pinning sentences to an entry, and the list of its pinned examples."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QListWidget, QVBoxLayout, QWidget

from dclex_gui.lexicon.connectives import Connective
from dclex_gui.ui.session import Session
from dclex_gui.workflows.labelling import with_pin_toggled


def toggle_pin(session: Session, connective: Connective, example: str) -> None:
    entry = session.lexicon.by_connective[connective]
    if example in entry.pinned:
        summary = QCoreApplication.translate("PinsDialog", "Unpin an example of {connective}")
    else:
        summary = QCoreApplication.translate("PinsDialog", "Pin an example of {connective}")
    session.edit(summary.format(connective=entry.form), put=[with_pin_toggled(entry, example)])


class PinsDialog(QDialog):
    """Pins outlast their corpus and run, so they need a list of their own."""

    def __init__(self, session: Session, connective: Connective, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._connective = session, connective
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(
            self.tr("Pinned examples of {connective}").format(connective=session.lexicon.form(connective))
        )
        self.examples = QListWidget(self)
        self.examples.setWordWrap(True)
        self.examples.setAlternatingRowColors(True)
        self.examples.setAccessibleName(self.tr("Pinned examples"))
        self._hint = QLabel(self.tr("Nothing is pinned yet. Select a sentence and press P."), self)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        self.unpin = buttons.addButton(self.tr("&Unpin"), QDialogButtonBox.ButtonRole.ActionRole)
        layout = QVBoxLayout(self)
        for widget in (self._hint, self.examples, buttons):
            layout.addWidget(widget)
        buttons.rejected.connect(self.reject)
        self.unpin.clicked.connect(lambda: toggle_pin(session, connective, self.examples.currentItem().text()))
        session.lexicon_changed.connect(self._list)
        self.resize(600, 320)
        self._list()

    def _list(self) -> None:
        entry = self._session.lexicon.by_connective.get(self._connective)
        pinned = entry.pinned if entry else ()
        self.examples.clear()
        self.examples.addItems(pinned)
        self.examples.setCurrentRow(0)
        self.unpin.setEnabled(bool(pinned))
        self._hint.setVisible(not pinned)
