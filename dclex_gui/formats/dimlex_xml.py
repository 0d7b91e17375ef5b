"""Parsing DiMLex safely, and what dclex understands of an entry."""

import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError, ProcessingInstruction, TreeBuilder, tostring

import msgspec
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from dclex_gui.errors import DclexError
from dclex_gui.formats.sense_names import dialect_sense
from dclex_gui.formats.tables import header_key
from dclex_gui.lexicon.connectives import GAP
from dclex_gui.lexicon.senses import Hierarchy

MAX_DEPTH = 50
MAX_ELEMENTS = 1_000_000
MAX_CHARACTERS = 50_000_000

HEADING = " Exported by dclex."

_TARGET = "dclex "
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Aside:
    """What DiMLex has no place for. It travels in a processing instruction, which other tools and the DTD ignore."""

    cells: dict[str, str]
    shown: dict[str, str]
    """What the elements said at export, to tell which of them someone has edited since."""
    checksum: int = 0
    carried: bool = False
    """Whether the elements came from another DiMLex file."""
    elements: int = 1
    """How many `entry` elements, from this one on, make up the entry."""


class _Builder(TreeBuilder):
    def __init__(self, source: str) -> None:
        super().__init__(insert_comments=True, insert_pis=True)
        self._source, self._depth, self._count = source, 0, 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._depth += 1
        self._count += 1
        if self._depth > MAX_DEPTH:
            raise DclexError(f"{self._source} nests its elements more than {MAX_DEPTH} deep, which no lexicon does.")
        if self._count > MAX_ELEMENTS:
            raise DclexError(f"{self._source} has more than {MAX_ELEMENTS:,} elements. Split it into smaller files.")
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag)


def parse(pieces: Iterable[str], source: str) -> Element:
    """The root, without the white space between elements."""
    parser = DefusedXMLParser(target=_Builder(source))
    length = 0
    try:
        for piece in pieces:
            length += len(piece)
            if length > MAX_CHARACTERS:
                raise DclexError(f"{source} has more than {MAX_CHARACTERS:,} characters. Split it into smaller files.")
            parser.feed(piece)
        root: Element = parser.close()
    except DefusedXmlException as error:
        raise DclexError(f"{source} declares XML entities, which dclex does not load. Write them out.") from error
    except ParseError as error:
        raise DclexError(f"{source} is not well-formed XML: {error}.") from error
    for element in root.iter():
        if len(element) and element.text and element.text.isspace():
            element.text = None
        if element.tail and element.tail.isspace():
            element.tail = None
    return root


def serialised(nodes: Iterable[Element]) -> str:
    return "".join(tostring(node, encoding="unicode") for node in nodes)


def checksum(nodes: Iterable[Element]) -> int:
    return zlib.crc32("".join(serialised(nodes).split()).encode())


def xml_text(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text)


def add_aside(parent: Element, aside: Aside) -> None:
    data = msgspec.json.encode(aside).decode().replace("?>", r"?\u003e")
    parent.insert(0, ProcessingInstruction(_TARGET + _NOT_XML.sub(lambda one: rf"\u{ord(one[0]):04x}", data)))


def take_aside(parent: Element) -> Aside | None:
    for child in parent:
        if not isinstance(child.tag, str) and (child.text or "").startswith(_TARGET + "{"):
            parent.remove(child)
            try:
                return msgspec.json.decode(str(child.text).removeprefix(_TARGET), type=Aside)
            except msgspec.DecodeError:
                return None
    return None


def relations(parent: Element) -> list[Element]:
    """Those that name a sense, the most frequent first."""
    found = [one for one in parent.iter() if str(one.tag).endswith("_relation") and sense_name(one)]
    return sorted(found, key=lambda one: -_count(one.get("freq") or one.get("pdtb_freq") or ""))


def sense_name(relation: Element) -> str:
    return relation.get("sense", "").strip()


def sense_path(relation: Element, hierarchy: Hierarchy) -> str | None:
    return dialect_sense(sense_name(relation), relation.tag.removesuffix("_relation"), hierarchy)


def shown(entry: Element) -> dict[str, str]:
    """The cells that an entry's elements fill, with its senses as written."""
    spellings = [[(part.text or "").strip() for part in orth.iter("part")] for orth in entry.iter("orth")]
    form = entry.get("word", "").strip() or GAP.join(next(iter(spellings), []))
    # Dialects mark the gap in `word` in several ways, or not at all.
    pairs = [parts for parts in spellings if len(parts) > 1 and header_key("".join(parts)) == header_key(form)]
    glosses = dict.fromkeys((one.text or "").strip() for one in entry.iter("english_equivalent"))
    return {
        "connective": GAP.join(min(pairs, key=lambda parts: parts[0][:1] != form[0])) if pairs else form,
        "sense": "; ".join(sorted({sense_name(one) for one in relations(entry)})),
        "word_class": entry.findtext("syn/cat", "").strip(),
        "gloss": "; ".join(filter(None, glosses)),
    }


def _count(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 15 else 0
