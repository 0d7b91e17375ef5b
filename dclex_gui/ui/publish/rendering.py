"""A chart as PNG, SVG or PDF: dark on white, and with glyphs that need no font on the reader's machine."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter, QPalette, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QGraphicsView

from dclex_gui.ui.publish.outlines import with_outlines
from dclex_gui.ui.theme import scheme_palette

PRINT_DPI = 300
_METRES_PER_INCH = 0.0254


def as_image(chart: QGraphicsView) -> QImage:
    with _on_paper(chart) as view:
        scale = PRINT_DPI / view.logicalDpiX()
        image = QImage(view.viewport().size() * scale, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        image.setDevicePixelRatio(scale)
        _paint(view, QPainter(image))
    # Only now, since the resolution also sets the size at which text is painted.
    image.setDevicePixelRatio(1)
    image.setDotsPerMeterX(round(PRINT_DPI / _METRES_PER_INCH))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


def as_png(chart: QGraphicsView) -> bytes:
    buffer = _buffer()
    as_image(chart).save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def as_svg(chart: QGraphicsView) -> bytes:
    """Through Qt's own generator, since pyqtgraph 0.14's SVG exporter crashes on PySide6 6.12."""
    # SVG Tiny, the default, leaves out clipping. With SVG 1.1, browsers clipped away the header and the legend.
    buffer, generator = _buffer(), QSvgGenerator()
    with _on_paper(chart) as view:
        generator.setOutputDevice(buffer)
        generator.setResolution(view.logicalDpiX())
        generator.setSize(view.viewport().size())
        generator.setViewBox(view.viewport().rect())
        generator.setTitle(chart.accessibleName())
        generator.setDescription("Drawn by dclex")
        _paint(view, QPainter(generator))
        return with_outlines(bytes(buffer.data().data()), view.font())


def as_pdf(chart: QGraphicsView) -> bytes:
    """One page of the chart's own size. Qt embeds the glyphs that it uses."""
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    with _on_paper(chart) as view:
        inches = QSizeF(view.viewport().size()) / view.logicalDpiX()
        writer.setResolution(view.logicalDpiX())
        writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch))
        writer.setPageMargins(QMarginsF())
        writer.setTitle(chart.accessibleName())
        writer.setCreator("dclex")
        _paint(view, QPainter(writer))
    return bytes(buffer.data().data())


RENDERERS: dict[str, Callable[[QGraphicsView], bytes]] = {".png": as_png, ".svg": as_svg, ".pdf": as_pdf}


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


@contextmanager
def _on_paper(chart: QGraphicsView) -> Iterator[QGraphicsView]:
    """The chart's own copy for paper if it makes one, or else the chart itself under a light palette."""
    if for_paper := getattr(chart, "for_paper", None):
        copy = for_paper()
        try:
            yield copy
        finally:
            copy.close()
            copy.deleteLater()
        return
    own = chart.palette() if chart.testAttribute(Qt.WidgetAttribute.WA_SetPalette) else QPalette()
    chart.setPalette(scheme_palette(dark=False))
    try:
        yield chart
    finally:
        chart.setPalette(own)


def _paint(view: QGraphicsView, painter: QPainter) -> None:
    page = view.viewport().rect()
    with painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        painter.fillRect(page, Qt.GlobalColor.white)
        # pyqtgraph replaces `scene` on some views, and lays out lazily, just before a paint event.
        scene = QGraphicsView.scene(view)
        getattr(scene, "prepareForPaint", lambda: None)()
        scene.render(painter, QRectF(page), view.viewportTransform().inverted()[0].mapRect(QRectF(page)))
