"""The sense hierarchy's editor."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from dclex_gui.errors import DclexError
from dclex_gui.lexicon.senses import is_under, name_of, parent_of
from dclex_gui.ui.curation.sense_dialogs import MergeDialog, NameDialog, RemoveDialog
from dclex_gui.ui.curation.sense_form import SenseForm
from dclex_gui.ui.messages import show_error
from dclex_gui.ui.names import sense_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.sense_chooser import sense_icon
from dclex_gui.workflows.hierarchy import plan_define

_PATH = Qt.ItemDataRole.UserRole
_SenseDialog = NameDialog | MergeDialog | RemoveDialog


class HierarchyDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._session = session
        self._items: dict[str, QTreeWidgetItem] = {}
        self._saving = False
        self.path = session.lexicon.hierarchy.paths[0]
        self.setWindowTitle(self.tr("Senses"))
        self.tree = QTreeWidget()
        self.tree.setAccessibleName(self.tr("Senses"))
        self.tree.setHeaderLabels([self.tr("Sense"), self.tr("Entries")])
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._actions = QHBoxLayout()
        self.add = self._button(self.tr("&Add…"), lambda: NameDialog(session, self, self.path, adding=True))
        self.rename = self._button(self.tr("&Rename…"), lambda: NameDialog(session, self, self.path, adding=False))
        self.merge = self._button(self.tr("&Merge…"), lambda: MergeDialog(session, self, self.path))
        self.remove = self._button(self.tr("Remo&ve…"), lambda: RemoveDialog(session, self, self.path))
        self.form = SenseForm()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.save = buttons.addButton(self.tr("&Save"), QDialogButtonBox.ButtonRole.ApplyRole)
        self.discard = buttons.addButton(self.tr("Discard changes"), QDialogButtonBox.ButtonRole.ResetRole)

        layout = QGridLayout(self)
        layout.addWidget(self.tree, 0, 0)
        layout.addLayout(self._actions, 1, 0)
        layout.addWidget(self.form, 0, 1)
        layout.addWidget(buttons, 1, 1)
        layout.setColumnStretch(0, 2)
        layout.setColumnStretch(1, 3)
        self.save.setDefault(True)
        self.resize(980, 600)

        buttons.rejected.connect(self.reject)
        self.save.clicked.connect(self._save)
        self.discard.clicked.connect(self._discard)
        self.form.edited.connect(self._offer)
        self.tree.currentItemChanged.connect(self._leave)
        session.lexicon_changed.connect(self._fill)
        self._fill()

    def choose(self, path: str | None) -> None:
        if path in self._items:
            self.tree.setCurrentItem(self._items[path])

    def done(self, result: int) -> None:
        if self._save():
            super().done(result)

    def _button(self, text: str, make: Callable[[], _SenseDialog]) -> QPushButton:
        def open_dialog() -> None:
            if self._save():
                dialog = make()
                dialog.made.connect(lambda: self.choose(dialog.outcome))
                dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
                dialog.open()

        button = QPushButton(text, autoDefault=False)
        button.clicked.connect(open_dialog)
        self._actions.addWidget(button)
        return button

    def _fill(self) -> None:
        """Saving a definition happens while the tree changes its current item, so the tree must then stay."""
        if self._saving:
            return
        lexicon = self._session.lexicon
        hierarchy, counts = lexicon.hierarchy, Counter(entry.sense for entry in lexicon.entries if entry.sense)
        blocked, scrolled = self.tree.blockSignals(True), self.tree.verticalScrollBar().value()
        self.tree.clear()
        self._items = {}
        for path in hierarchy.paths:
            entries = sum(count for sense, count in counts.items() if is_under(sense, path))
            names = "  ".join(dict.fromkeys((name_of(path), sense_name(hierarchy, path))))
            item = self._items[path] = QTreeWidgetItem([names, f"{entries:,}" if entries else ""])
            item.setIcon(0, sense_icon(hierarchy, path))
            item.setData(0, _PATH, path)
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self._items.get(parent_of(path) or "", self.tree.invisibleRootItem()).addChild(item)
        self.tree.expandAll()
        self.tree.verticalScrollBar().setValue(scrolled)
        self.path = hierarchy.nearest(self.path) or hierarchy.paths[0]
        self.choose(self.path)
        self.tree.blockSignals(blocked)
        if self.form.shown != hierarchy[self.path]:
            self._discard()

    def _leave(self, item: QTreeWidgetItem | None) -> None:
        if item is None or item.data(0, _PATH) == self.path:
            return
        if self._save():
            self.path = item.data(0, _PATH)
            self._discard()
        else:
            self.choose(self.path)

    def _save(self) -> bool:
        """Returns whether nothing typed is left unsaved."""
        sense = self.form.typed(finish=True)
        if sense is None:
            return True
        try:
            changes = plan_define(self._session.lexicon, sense)
        except DclexError as error:
            show_error(self, str(error))
            return False
        self._saving = True
        summary = self.tr("Define the sense {sense}").format(sense=sense.path)
        saved = self._session.edit(summary, [change.record for change in changes])
        self._saving = False
        if saved:
            self._discard()
        return saved

    def _discard(self) -> None:
        self.form.show_sense(self._session.lexicon.hierarchy[self.path])
        self._offer()

    def _offer(self) -> None:
        unsaved = self.form.typed() is not None
        self.save.setEnabled(unsaved)
        self.discard.setEnabled(unsaved)
