"""The running text of Word documents."""

import zipfile
import zlib
from pathlib import Path
from xml.parsers import expat

from dclex_gui.errors import DclexError
from dclex_gui.progress import Progress, quiet

LARGEST_UNPACKED = 300 * 2**20
DEEPEST = 200
_BODY = "word/document.xml"
# Moved text is stored at both its places, and a text box once more for older programs.
_SKIPPED = {"del", "moveFrom", "Fallback", "rt", "pPr"}
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "p": "\n"}


def read_docx(path: Path, progress: Progress = quiet) -> str:
    """A line for each paragraph, with tracked changes accepted. Notes, comments and page headers are left out."""
    body = _Body(path.name)
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler, parser.EndElementHandler = body.open, body.close
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = body.characters, body.refuse_entities
    try:
        with zipfile.ZipFile(path) as archive, archive.open(_BODY) as file:
            size = archive.getinfo(_BODY).file_size
            if size > LARGEST_UNPACKED:
                raise DclexError(f"{path.name} unpacks to over {LARGEST_UNPACKED >> 20} MB. Save it as plain text.")
            while block := file.read(2**17):
                progress(f"Reading {path.name}", file.tell() / size)
                parser.Parse(block)
            parser.Parse(b"", True)
    except (zipfile.BadZipFile, KeyError, zlib.error, EOFError, expat.ExpatError, RuntimeError) as error:
        raise DclexError(f"{path.name} is damaged, has a password, or is not a Word document.") from error
    return "".join(body.pieces)


class _Body:
    def __init__(self, name: str) -> None:
        self.pieces: list[str] = []
        self._name = name
        self._open: list[str] = []
        self._skipping = 0

    def open(self, name: str, attributes: dict[str, str]) -> None:
        self._open.append(name.rpartition(" ")[2])
        self._skipping += self._open[-1] in _SKIPPED
        if len(self._open) > DEEPEST:
            raise DclexError(f"{self._name} is nested more than {DEEPEST} levels deep, as no real document is.")

    def close(self, name: str) -> None:
        tag = self._open.pop()
        self._skipping -= tag in _SKIPPED
        if not self._skipping and tag in _CHARACTERS:
            self.pieces.append(_CHARACTERS[tag])

    def characters(self, text: str) -> None:
        if not self._skipping and self._open[-1] == "t":
            self.pieces.append(text)

    def refuse_entities(self, *declaration: object) -> None:
        raise DclexError(f"{self._name} declares a document type, which Word never does, so it was not read.")
