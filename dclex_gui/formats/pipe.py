"""The PDTB Annotator's pipe files: `ann/NAME` has a relation a line, with offsets into `raw/NAME`."""

import codecs
import re
from pathlib import Path

from dclex_gui.corpus.instances import Document, Span
from dclex_gui.errors import DclexError
from dclex_gui.formats.corpus_reading import Reading
from dclex_gui.formats.corpus_relations import MarkedText, Relation, marked_document
from dclex_gui.formats.tables import header_key
from dclex_gui.formats.text import read_text

_TYPE, _CONNECTIVE, _ARG1, _ARG2 = 0, 1, 14, 20
_SENSES = (8, 9)
_LINE = re.compile(r"\s*\w+\|[\d.;]*\|(?:[^|\n]*\|){18}")
_KINDS = ("explicit", "implicit", "altlex", "altlexc", "entrel", "norel", "hypophora")
_BELOW_A_TITLE = re.compile(rf"(?im)^(?:{'|'.join(_KINDS)}) *\|[\d.; ]*\|(?:[^|\n]*\|){{18}}")
_SPAN = re.compile(r"(\d{1,12})\.\.(\d{1,12})")
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def is_pipe(opening: str) -> bool:
    return bool(_LINE.match(opening) or _BELOW_A_TITLE.search(opening[:2000]))


def raw_file(path: Path) -> Path | None:
    """The text that an annotation file refers to: in `raw` where the file is in `ann` or `gold`, at any depth."""
    path = path.absolute()
    for folder in path.parents:
        if named := re.match("(?i)(?:ann(?:otations?)?|gold)(.*)", folder.name):
            twins = (folder.with_name(spelling + named[1]) for spelling in ("raw", "Raw", "RAW"))
            for raw in (twin / path.relative_to(folder) for twin in twins):
                for candidate in (raw, raw.with_suffix(""), raw.with_suffix(".txt")):
                    if candidate.is_file():
                        return candidate
    return None


def read_pipe(path: Path, reading: Reading) -> Document:
    raw = raw_file(path)
    if raw is None:
        raise DclexError(
            f"{path.name} is a PDTB pipe file, but its text is missing. "
            f"Put it in a folder named ann, and the text in raw/{path.name} beside that folder."
        )
    relations = []
    for number, line in enumerate(re.split(r"\r\n?|\n", read_text(path)), 1):
        fields, place = line.strip().split("|"), f"{path.name}, line {number}"
        kind = header_key(fields[_TYPE])
        if line.strip() and len(fields) <= _ARG2:
            reading.left_out.append(f"{place}: it has {len(fields)} fields, too few for a relation.")
        elif kind == "explicit":
            spans = [_spans(fields[field]) for field in (_CONNECTIVE, _ARG1, _ARG2)]
            relations.append(Relation(spans[0], spans[1], spans[2], [fields[field] for field in _SENSES], place))
        elif kind and kind not in _KINDS:
            reading.left_out.append(f"{place}: “{fields[_TYPE][:60]}” is not a kind of relation.")
    corpus = next(folder for folder in raw.parents if path.absolute().is_relative_to(folder))
    return marked_document(MarkedText(path.name, _counted_text(raw, reading), relations), corpus.name, reading)


def _counted_text(raw: Path, reading: Reading) -> str:
    """The text as the Annotator counts it: a byte-order mark is one character, and so is CRLF."""
    text = read_text(raw, reading.encoding).replace("\r\n", "\n")
    with raw.open("rb") as file:
        return "\ufeff" + text if file.read(3).startswith(_MARKS) else text


def _spans(field: str) -> list[Span]:
    return [(int(start), int(end)) for start, end in _SPAN.findall(field)]
