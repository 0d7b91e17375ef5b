"""An SVG's text as outlines, so that Chinese shows on a machine that has no font for it."""

from xml.etree import ElementTree

from PySide6.QtGui import QFont, QPainterPath, QTransform

_SVG = "http://www.w3.org/2000/svg"
# Glyphs are laid out large and scaled down, since small ones are hinted to whole pixels.
# From 64 pixels on, Qt no longer emboldens a font that has no bold face.
_EM = 60
_COMMANDS = {
    QPainterPath.ElementType.MoveToElement: "M",
    QPainterPath.ElementType.LineToElement: "L",
    QPainterPath.ElementType.CurveToElement: "C",
    QPainterPath.ElementType.CurveToDataElement: " ",
}


def with_outlines(svg: bytes, face: QFont) -> bytes:
    """`svg` is QSvgGenerator's. `face` supplies the fallback families, which the file does not record."""
    ElementTree.register_namespace("", _SVG)
    root = ElementTree.fromstring(svg)
    for node in list(root.iter(f"{{{_SVG}}}text")):
        text, font = node.text or "", QFont(face)
        font.setPixelSize(_EM)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        font.setBold(int(node.get("font-weight", 400)) > 500)
        font.setItalic(node.get("font-style") == "italic")
        glyphs = QPainterPath()
        glyphs.addText(0, 0, font, text)
        scale = float(node.attrib["font-size"]) / _EM
        placed = QTransform(scale, 0, 0, scale, float(node.attrib["x"]), float(node.attrib["y"])).map(glyphs)
        paint: dict[str, str] = {
            name: node.attrib[name] for name in ("fill", "fill-opacity", "stroke") if name in node.attrib
        }
        node.tag, node.text = f"{{{_SVG}}}path", None
        node.attrib = {**paint, "fill-rule": "nonzero", "aria-label": text, "d": _path_data(placed)}
    data: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return data


def _path_data(path: QPainterPath) -> str:
    elements = map(path.elementAt, range(path.elementCount()))
    return "".join(f"{_COMMANDS[one.type]}{one.x:.2f},{one.y:.2f}" for one in elements)
