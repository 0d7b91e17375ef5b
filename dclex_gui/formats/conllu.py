"""CoNLL-U, with the relations that GUM writes as `PDTB=` in the last column. Without any, it is read as text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from dclex_gui.corpus.instances import Document, Span
from dclex_gui.errors import DclexError
from dclex_gui.formats.corpus_reading import Reading
from dclex_gui.formats.corpus_relations import MarkedText, Relation, marked_document

_TOKEN = re.compile(r"^1\t(?:[^\t\n]+\t){8}[^\t\n]+$", re.MULTILINE)
NEW_DOCUMENT = re.compile(r"#\s*newdoc(?:[ _]id\s*=\s*(.*))?")
_RANGE = re.compile(r"(\d{1,9})(?:-(\d{1,9}))?")


@dataclass
class _Draft:
    name: str
    pieces: list[str] = field(default_factory=list)
    length: int = 0
    tokens: list[tuple[int, int, str]] = field(default_factory=list)
    sentences: list[int] = field(default_factory=list)
    relations: list[tuple[str, str]] = field(default_factory=list)
    """Each as written, with its place."""

    def write(self, text: str) -> None:
        self.pieces.append(text)
        self.length += len(text)

    def end_sentence(self) -> None:
        if self.pieces and self.pieces[-1] != "\n":
            self.length -= len(self.pieces.pop())
            self.write("\n")


def is_conllu(opening: str) -> bool:
    return opening.lstrip().startswith(("#", "1\t", "1-")) and bool(_TOKEN.search(opening))


def read_conllu(lines: Iterable[str], source: str, annotator: str, reading: Reading) -> Iterator[Document]:
    draft, fused_until = _Draft(source), 0
    fused_space = ""
    for number, line in enumerate(lines, 1):
        if not number % 5000:
            reading.progress(f"Reading {source}", None)
        if not line.strip():
            draft.end_sentence()
        elif new := NEW_DOCUMENT.match(line):
            yield from _finished(draft, annotator, reading)
            draft = _Draft((new[1] or "").strip() or f"{source}, line {number}")
        elif not line.startswith("#"):
            fields = line.rstrip("\r").split("\t")
            if len(fields) < 10 or not _RANGE.match(fields[0]):
                raise DclexError(f"{source}, line {number}: a CoNLL-U line has a number and nine more columns.")
            id_, form, _, universal, tag, *_, misc = fields[:10]
            space = "" if "SpaceAfter=No" in misc else " "
            if (fused := _RANGE.fullmatch(id_)) is None:
                continue  # An empty node, which is no word of the text.
            if fused[2]:
                fused_until, fused_space = int(fused[2]), space
                continue
            if not draft.pieces or draft.pieces[-1] == "\n":
                draft.sentences.append(draft.length)
            if int(id_) == fused_until:
                space, fused_until = fused_space, 0
            elif fused_until:
                space = ""
            draft.tokens.append((draft.length, draft.length + len(form), universal if tag == "_" else tag))
            draft.write(form)
            draft.write(space)
            if "PDTB=" in misc:
                written = misc.partition("PDTB=")[2].partition("|")[0]
                draft.relations += [(one, f"{source}, line {number}") for one in written.split(";")]
    yield from _finished(draft, annotator, reading)


def token_ranges(written: str) -> list[Span]:
    """`42-43,52` as first and last token numbers."""
    return [(int(first), max(int(first), int(last or 0))) for first, last in _RANGE.findall(written)]


def _finished(draft: _Draft, annotator: str, reading: Reading) -> Iterator[Document]:
    text = "".join(draft.pieces)
    if not draft.relations:
        yield from [Document(draft.name, text)] if text else []
        return
    relations = []
    for written, place in draft.relations:
        fields = written.split(":")
        if fields[0].lower() != "explicit":
            continue
        ranges = [token_ranges(field) for field in fields[-3:]]
        if len(fields) < 6 or any(not 1 <= at <= len(draft.tokens) for one in ranges for pair in one for at in pair):
            reading.left_out.append(f"{place}: the relation does not name three ranges of its document's tokens.")
            continue
        parts, arg1, arg2 = (
            [(draft.tokens[first - 1][0], draft.tokens[last - 1][1]) for first, last in one] for one in ranges
        )
        relations.append(Relation(parts, arg1, arg2, [fields[1]], place))
    tags = [token for token in draft.tokens if token[2] != "_"]
    yield marked_document(MarkedText(draft.name, text, relations, draft.sentences, tags), annotator, reading)
