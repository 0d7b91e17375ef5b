"""Showing Markdown so that it reads well."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import (
    QFontDatabase,
    QImageReader,
    QPalette,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from dclex_gui.ui.theme import rule_colour

_MARGIN = 16


class PageView(QTextBrowser):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setOpenExternalLinks(True)
        self.document().setDocumentMargin(_MARGIN)

    def show_markdown(self, text: str, base: QUrl) -> None:
        """`base` is where the text's pictures and links are relative to."""
        document = self.document()
        document.setBaseUrl(base)
        features = QTextDocument.MarkdownFeature
        document.setMarkdown(text, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        cursor = QTextCursor(document)
        cursor.beginEditBlock()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                self._style_table(frame)
        for block in self.blocks():
            self._style_block(block)
            self._style_runs(block)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def blocks(self) -> list[QTextBlock]:
        return [self.document().findBlockByNumber(number) for number in range(self.document().blockCount())]

    def _style_table(self, table: QTextTable) -> None:
        style = table.format()
        style.setBorderCollapse(True)
        style.setBorder(1)
        style.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        style.setBorderBrush(rule_colour(self.palette()))
        style.setCellPadding(5)
        style.setTopMargin(6)
        style.setBottomMargin(10)
        table.setFormat(style)

    def _style_block(self, block: QTextBlock) -> None:
        style = block.blockFormat()
        if style.headingLevel():
            style.setTopMargin(18)
            style.setBottomMargin(6)
        if style.hasProperty(QTextFormat.Property.BlockCodeFence):
            style.setBackground(self.palette().color(QPalette.ColorRole.Window))
            style.setNonBreakableLines(False)
        QTextCursor(block).setBlockFormat(style)

    def _style_runs(self, block: QTextBlock) -> None:
        """Qt draws code smaller than the text, links in the application's colour, and pictures at full size."""
        cursor = QTextCursor(block)
        for run in block.textFormats():
            style = QTextCharFormat(run.format)
            if style.isImageFormat():
                style = picture = style.toImageFormat()
                size = QImageReader(self.document().baseUrl().resolved(QUrl(picture.name())).toLocalFile()).size()
                picture.setWidth(max(min(size.width(), self.width() - 4 * _MARGIN), 1))
            elif style.isAnchor():
                style.setForeground(self.palette().link())
            elif style.fontFixedPitch():
                style.setFontFamilies([QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()])
                style.setFontPointSize(self.font().pointSizeF())
            else:
                continue
            cursor.setPosition(block.position() + run.start)
            cursor.setPosition(block.position() + run.start + run.length, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(style)
