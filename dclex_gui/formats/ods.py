"""What calamine does not tell about an .ods: its merged cells, and its size once repeats are spelt out."""

from typing import IO
from xml.parsers import expat

from dclex_gui.errors import DclexError
from dclex_gui.formats.delimited import check_size
from dclex_gui.formats.text import MAX_CHARACTERS

Merge = tuple[int, int, int]
"""A merged cell's column, and its first and last rows."""

_CELLS = ("table:table-cell", "table:covered-table-cell")


def ods_merges(content: IO[bytes], source: str) -> dict[str, list[Merge]]:
    """Each sheet's merged cells. Raises `DclexError` if its repeats would exhaust memory."""
    survey = _Survey(source)
    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.CharacterDataHandler = survey.open, survey.characters
    parser.EntityDeclHandler = survey.refuse_entities
    parser.ParseFile(content)
    return survey.merges


class _Survey:
    def __init__(self, source: str) -> None:
        self.merges: dict[str, list[Merge]] = {}
        self._source = source
        self._sheet: list[Merge] = []
        self._row = self._next_row = self._column = self._width = self._copies = self._length = 0

    def open(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in _CELLS:
            if (height := int(attributes.get("table:number-rows-spanned", 1))) > 1:
                self._sheet.append((self._column, self._row, self._row + height - 1))
            repeats = int(attributes.get("table:number-columns-repeated", 1))
            self._column += repeats
            self._copies = 0
            if "office:value-type" in attributes:
                self._copies = repeats * (self._next_row - self._row)
                self._width = max(self._width, self._column)
                check_size(self._source, self._next_row, self._width)
                self.characters(attributes.get("office:string-value", ""))
        elif tag == "table:table-row":
            self._row, self._column = self._next_row, 0
            self._next_row += int(attributes.get("table:number-rows-repeated", 1))
        elif tag == "text:s":
            self._count(int(attributes.get("text:c", 1)))
        elif tag == "table:table":
            self._sheet = self.merges.setdefault(attributes.get("table:name", ""), [])
            self._next_row = self._width = 0

    def characters(self, text: str) -> None:
        self._count(len(text))

    def refuse_entities(self, *declaration: object) -> None:
        raise DclexError(f"{self._source} declares XML entities, which dclex does not load.")

    def _count(self, length: int) -> None:
        self._length += length * self._copies
        if self._length > MAX_CHARACTERS:
            raise DclexError(
                f"{self._source} has more than {MAX_CHARACTERS:,} characters. Split it into smaller files."
            )
