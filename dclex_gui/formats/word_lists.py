"""A thesaurus in Tongyici Cilin's text format, and lists of one word a line."""

import re
import unicodedata
from pathlib import Path

from dclex_gui.errors import DclexError
from dclex_gui.formats.text import read_text

# A code such as Aa01A01= spells five levels: A, a, 01, A, 01. Older files write it in digits, as Aa010101.
_CILIN_LINE = re.compile(r"([A-Z][a-z]\d\d(?:[A-Z]|\d\d))(?:\d\d)?(?:\s*[=#@]|\s|$)(.*)")


def read_thesaurus(path: Path, encoding: str | None = None) -> dict[str, list[str]]:
    """The words of each fourth-level category. Lines that name a higher category are passed over."""
    categories: dict[str, list[str]] = {}
    for number, line in enumerate(read_text(path, encoding).splitlines(), 1):
        line = unicodedata.normalize("NFKC", line).strip()
        if match := _CILIN_LINE.fullmatch(line):
            categories.setdefault(match[1], []).extend(match[2].split())
        elif line and not re.match(r"[A-Z]([a-z](\d\d)?)?(\s|$)", line):
            raise DclexError(
                f"{path.name}, line {number}, is not in Cilin's format: a code such as Aa01A01= and then its words."
            )
    if not any(categories.values()):
        raise DclexError(f"{path.name} has no words under a code such as Aa01A01=.")
    return categories


def read_word_list(path: Path, encoding: str | None = None) -> list[str]:
    """Blank lines and comments, which start with `#` or `;`, are passed over."""
    lines = (line.strip() for line in read_text(path, encoding).splitlines())
    words = list(dict.fromkeys(line for line in lines if line and line[0] not in "#;"))
    if not words:
        raise DclexError(f"{path.name} has no words. A polarity list has one word a line.")
    return words
