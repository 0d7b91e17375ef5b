"""A file's sense names, and the sense that each is read as."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from dclex_gui.formats.sense_names import as_new_sense
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.ui.names import sense_name
from dclex_gui.ui.widgets.sense_chooser import SenseChooser

_SHOWN = 500


class SensePage(QWidget):
    corrected = Signal(str, object)

    def __init__(self, hierarchy: Hierarchy) -> None:
        super().__init__()
        self._hierarchy = hierarchy
        self._paths: Mapping[str, str | None] = {}
        self.names = QTreeWidget()
        self.names.setRootIsDecorated(False)
        self.names.setAccessibleName(self.tr("Sense names"))
        self.names.setHeaderLabels([self.tr("In the file"), self.tr("Read as")])
        self.names.setColumnWidth(0, 360)
        self.chooser = SenseChooser(hierarchy, self.tr("no sense"))
        self.chooser.addItem(self.tr("a new sense of that name"), "")
        self.chooser.setEnabled(False)
        self.names.currentItemChanged.connect(self._select)
        self.chooser.activated.connect(self._choose)
        form = QFormLayout()
        form.addRow(self.tr("Read the selected name &as:"), self.chooser)
        layout = QVBoxLayout(self)
        layout.addWidget(self.names)
        layout.addLayout(form)

    def show_names(self, paths: Mapping[str, str | None]) -> None:
        """Those that need a look come first, and then keep their places while they are corrected."""
        known, self._paths = self._paths, paths
        if set(known) != set(paths):
            self.names.clear()
            ordered = sorted(paths, key=lambda name: paths[name] in self._hierarchy)[:_SHOWN]
            self.names.addTopLevelItems([QTreeWidgetItem([name]) for name in ordered])
            if first := self.names.topLevelItem(0):
                self.names.setCurrentItem(first)
        for item in filter(None, map(self.names.topLevelItem, range(self.names.topLevelItemCount()))):
            path = paths[item.text(0)]
            new = path is not None and path not in self._hierarchy
            name = sense_name(self._hierarchy, path, full=True) if path else self.tr("no sense")
            item.setText(1, self.tr("{sense} (new)").format(sense=name) if new else name)

    def _select(self, item: QTreeWidgetItem | None) -> None:
        self.chooser.setEnabled(item is not None)
        path = self._paths.get(item.text(0)) if item else None
        self.chooser.set_sense(path)
        if path and path not in self._hierarchy:
            self.chooser.setCurrentIndex(self.chooser.count() - 1)

    def _choose(self) -> None:
        if item := self.names.currentItem():
            name, path = item.text(0), self.chooser.sense
            self.corrected.emit(name, (self._hierarchy.resolve(name) or as_new_sense(name)) if path == "" else path)
