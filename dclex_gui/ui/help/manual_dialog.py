"""The manual, with a search over all its pages."""

import re

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QListWidget, QWidget

from dclex_gui.ui.help.page_view import PageView
from dclex_gui.workflows.manual import manual_pages


class ManualDialog(QDialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._pages = manual_pages()
        self.setWindowTitle(self.tr("dclex manual"))
        self.search = QLineEdit(placeholderText=self.tr("Search the manual"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Search the manual"))
        self.search.setToolTip(self.tr("Enter goes to the next match on the page."))
        self.contents = QListWidget()
        self.contents.setWordWrap(True)
        self.contents.setSpacing(2)
        self.contents.setAccessibleName(self.tr("Pages"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.addItems([page.title for page in self._pages])
        self.page = PageView(self.tr("Page"))
        self.page.setOpenLinks(False)
        layout = QGridLayout(self)
        layout.addWidget(self.search, 0, 0)
        layout.addWidget(self.contents, 1, 0)
        layout.addWidget(self.page, 0, 1, 2, 1)
        layout.setColumnStretch(0, 1)
        layout.setColumnStretch(1, 4)
        self.resize(1100, 680)
        layout.activate()

        self.contents.currentRowChanged.connect(self._show)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._find_next)
        self.page.anchorClicked.connect(self._follow)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        self.contents.setCurrentRow(0)

    def _show(self, row: int) -> None:
        if row < 0:
            self.page.setPlainText(self.tr("No page has these words. Try fewer or other ones."))
        else:
            self.page.show_markdown(self._pages[row].text, QUrl.fromLocalFile(self._pages[row].path))
            self._find_next()

    def _filter(self, text: str) -> None:
        rows = [
            row for row, page in enumerate(self._pages) if text.casefold() in " ".join(page.text.casefold().split())
        ]
        for row in range(len(self._pages)):
            self.contents.setRowHidden(row, row not in rows)
        if self.contents.currentRow() in rows:
            self.page.moveCursor(QTextCursor.MoveOperation.Start)
            self._find_next()
        else:
            self.contents.setCurrentRow(rows[0] if rows else -1)

    def _find_next(self) -> None:
        if (text := self.search.text()) and not self.page.find(text):
            self.page.moveCursor(QTextCursor.MoveOperation.Start)
            self.page.find(text)

    def _follow(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
            return
        for row, page in enumerate(self._pages):
            if page.path.name == link.fileName():
                self.search.clear()
                self.contents.setCurrentRow(row)
        for block in self.page.blocks():
            anchor = re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")
            if block.blockFormat().headingLevel() and anchor == link.fragment():
                top = self.page.document().documentLayout().blockBoundingRect(block).top()
                self.page.verticalScrollBar().setValue(round(top))
                return
