"""The widget that lists the entries."""

from PySide6.QtCore import QAbstractItemModel, QByteArray, QEvent, QItemSelectionModel, Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent
from PySide6.QtWidgets import QLineEdit, QStyledItemDelegate, QTableView, QWidget

from dclex_gui.lexicon.connectives import Entry
from dclex_gui.ui import preferences
from dclex_gui.ui.lexicon.model import Column, EntriesModel
from dclex_gui.ui.widgets.mini_bars import MiniBarDelegate
from dclex_gui.ui.widgets.row_views import selected_rows, show_as_list
from dclex_gui.ui.widgets.rows_model import Index

_WIDTHS_IN_EMS = (8, 10.5, 8, 5, 12, 6, 6, 8, 12)


class _TextDelegate(QStyledItemDelegate):
    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Only once, or a job that ends would overwrite what is being typed."""
        if not editor.property("filled"):
            editor.setProperty("filled", True)
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        QGuiApplication.inputMethod().commit()
        if isinstance(editor, QLineEdit) and editor.isModified():
            super().setModelData(editor, model, index)


class EntriesTable(QTableView):
    def __init__(self, model: EntriesModel) -> None:
        super().__init__()
        self._model = model
        self._points = self.font().pointSizeF()
        self.setModel(model)
        self.setAccessibleName(self.tr("Entries"))
        self.setItemDelegate(_TextDelegate(self))
        self.setItemDelegateForColumn(Column.LEARNED, MiniBarDelegate(self))
        show_as_list(self)
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked | QTableView.EditTrigger.EditKeyPressed)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        header = self.horizontalHeader()
        # With the table's selection, every repaint of the header would ask after each selected row.
        header.setSelectionModel(QItemSelectionModel(model, header))
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSortIndicator(Column.FOUND, Qt.SortOrder.DescendingOrder)
        for column, ems in enumerate(_WIDTHS_IN_EMS):
            self.setColumnWidth(column, int(ems * self.fontInfo().pixelSize() * 1.1))
        header.restoreState(preferences.recall("lexicon/columns", QByteArray()))
        self.setSortingEnabled(True)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            before, self._points = self._points, self.font().pointSizeF()
            for column in range(self._model.columnCount()):
                self.setColumnWidth(column, round(self.columnWidth(column) * self._points / before))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """A composition edits the cell, though a plain key does not, since its text would have nowhere else to go."""
        triggers = self.editTriggers()
        self.setEditTriggers(triggers | QTableView.EditTrigger.AnyKeyPressed)
        super().inputMethodEvent(event)
        self.setEditTriggers(triggers)

    def event(self, event: QEvent) -> bool:
        """The table keeps the focus until that composition ends, and Delete must not remove the entry meanwhile."""
        if event.type() == QEvent.Type.ShortcutOverride and self.state() == QTableView.State.EditingState:
            event.accept()
            return True
        return super().event(event)

    def selected_entries(self) -> list[Entry]:
        return [self._model.entries[row] for row in selected_rows(self)]
