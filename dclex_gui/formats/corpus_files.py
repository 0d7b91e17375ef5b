"""Any corpus file or folder, as documents."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from dclex_gui.corpus.instances import Document
from dclex_gui.errors import DclexError
from dclex_gui.formats.conllu import is_conllu, read_conllu
from dclex_gui.formats.corpus_reading import Reading
from dclex_gui.formats.corpus_table import CorpusTable, corpus_rows, header_row, table_documents
from dclex_gui.formats.docx import read_docx
from dclex_gui.formats.pipe import is_pipe, raw_file, read_pipe
from dclex_gui.formats.rels import is_rels, read_rels
from dclex_gui.formats.rels_connectives import companions, marked_connectives
from dclex_gui.formats.running_text import unwrapped
from dclex_gui.formats.sentence_table import sentence_documents
from dclex_gui.formats.tables import HEADER_ROWS, TABLES, Sheet, is_workbook, read_sheets, text_sheet
from dclex_gui.formats.text import format_suffix, is_folder, read_pieces, read_text, whole_text
from dclex_gui.formats.text import reading as explained_reading
from dclex_gui.progress import Progress, quiet

LONGEST_LINE = 2_000_000
"""Characters in a line of CoNLL-U or `.rels`. Plain text has no limit."""
_OTHER_DOCUMENTS = {".pdf", ".doc", ".rtf", ".odt", ".htm", ".html", ".xml", ".json", ".jsonl", ".zip", ".dclex"}
_LITTER = re.compile(r"(?i)\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$")
_CONTROL = re.compile("[\0-\x08\x0e-\x1a]")
_OPENING = 20_000


def read_documents(
    path: Path, language: str | None = None, encoding: str | None = None, annotator: str | None = None
) -> Iterator[Document]:
    """The documents of a file or folder, with senses as written. Raw text comes in pieces that share a name."""
    reading = Reading(language, encoding, annotator)
    for name, file in corpus_files(path).items():
        yield from read_file(file, name, reading)


def read_running_text(path: Path, encoding: str | None = None, progress: Progress = quiet) -> str:
    """The text of a plain file, a Word document or a table of sentences. Offsets into a plain file hold."""

    def pieces() -> Iterator[str]:
        name = None
        for document in read_documents(path, encoding=encoding):
            progress(f"Reading {path.name}", None)
            yield from [document.text] if name in (None, document.name) else ["\n", document.text]
            name = document.name

    return whole_text(pieces(), path.name)


def read_corpus_table(path: Path, reading: Reading) -> CorpusTable | None:
    """The sheet of `path` that has `unit1` and `unit2`. None if it is some other kind of file."""
    suffix = format_suffix(path)
    if suffix not in TABLES:
        if is_folder(path) or suffix in (".docx", *_OTHER_DOCUMENTS):
            return None
        if not _names_units(next(_pieces(path, reading.encoding), "")[:_OPENING].split("\n", HEADER_ROWS)):
            return None
    sheets = zip(*_sheets(path, path.name, reading), strict=True)
    tables = [table for sheet, source in sheets if (table := corpus_rows(sheet, source, reading.language, reading))]
    if len(tables) > 1:
        raise DclexError(f"{path.name} has {len(tables)} sheets with unit1 and unit2. Save the one you mean by itself.")
    return tables[0] if tables else None


def corpus_files(path: Path) -> dict[str, Path]:
    """The files to read, by their names within `path`. Those that only serve a pipe or `.rels` file are not."""
    if not is_folder(path):
        return {path.name: path}
    found = {file.relative_to(path): file for file in sorted(path.rglob("*")) if file.is_file()}
    found = {name: file for name, file in found.items() if not any(map(_LITTER.match, name.parts))}
    if not found:
        raise DclexError(f"The folder {path.name} has no files in it.")
    raw = {text for file in found.values() if (text := raw_file(file))}
    serving = raw | {other for file in found.values() for other in companions(file.absolute())}
    # The same document as a pipe file says more, and both would count its relations twice.
    piped = {text.stem for text in raw}
    serving |= {file.absolute() for file in found.values() if file.suffix == ".rels" and file.stem in piped}
    return {name.as_posix(): file for name, file in found.items() if file.absolute() not in serving}


def read_file(path: Path, name: str, reading: Reading) -> Iterator[Document]:
    """The documents of one file, which is called `name` in the corpus. There is at least one, or an error says why."""
    empty = True
    with explained_reading(path):
        for document in _documents(path, name, reading):
            empty = empty and not document.text.strip()
            yield document
    if empty:
        raise DclexError(f"{name} has no text in it.")


def _documents(path: Path, name: str, reading: Reading) -> Iterable[Document]:
    plain = Path(path.name.lower().removesuffix(".gz"))
    annotator = path.name[: len(plain.stem)]
    if plain.suffix in TABLES:
        return _table_documents(path, name, annotator, reading)
    if plain.suffix == ".docx":
        return [Document(name, read_docx(path, reading.progress))]
    if plain.suffix in _OTHER_DOCUMENTS:
        raise DclexError(f"{name} is a {plain.suffix} file, which is no corpus format. Save it as plain text or .docx.")
    rest = _pieces(path, reading.encoding)
    first = next(rest, "")
    pieces, opening = chain([first], rest), first[:_OPENING]
    if len(_CONTROL.findall(opening)) > max(len(opening) // 100, 1):
        raise DclexError(f"{name} is not a text file.")
    if is_pipe(opening):
        return [read_pipe(path, reading)]
    if plain.suffix == ".rels" or is_rels(opening):
        beside = (marked_connectives(_lines(_pieces(file), file.name)) for file in companions(path))
        return read_rels(_lines(pieces, name), next(filter(None, beside), {}), name, annotator, reading)
    if plain.suffix == ".conllu" or is_conllu(opening):
        return read_conllu(_lines(pieces, name), name, annotator, reading)
    if _names_units(opening.split("\n", HEADER_ROWS)):
        return _table_documents(path, name, annotator, reading)
    return (Document(name, piece) for piece in unwrapped(pieces))


def _sheets(path: Path, name: str, reading: Reading) -> tuple[list[Sheet], list[str]]:
    """The sheets, and what to call each in messages."""
    sheets = reading.sheets or read_sheets(path, reading.encoding)
    if len(sheets[0].rows[0]) == 1 and _names_units([row[0] for row in sheets[0].rows[:HEADER_ROWS]]):
        if is_workbook(path):
            raise DclexError(f"{name} has all its columns in column A. Split them with Text to Columns.")
        sheets = [text_sheet(read_text(path, reading.encoding), name)]  # A .tsv that is separated by commas.
    return sheets, [name if len(sheets) == 1 else f"{name}, sheet {sheet.name}" for sheet in sheets]


def _table_documents(path: Path, name: str, annotator: str, reading: Reading) -> Iterator[Document]:
    sheets, sources = _sheets(path, name, reading)
    tables = [
        (table, source)
        for sheet, source in zip(sheets, sources, strict=True)
        if (table := corpus_rows(sheet, source, reading.language, reading))
    ]
    for table, source in tables:
        if any(instance and instance.connective.key for instance in table.instances):
            yield from table_documents(table, source, annotator, reading)
        else:
            # With no connectives named, they are for the finder to find.
            passages = (instance.passage for instance in table.instances if instance)
            yield Document(source, "\n".join(passages))
    if not tables:
        documents = list(chain.from_iterable(map(sentence_documents, sheets, sources)))
        if not documents:
            raise DclexError(f"{name} has neither unit1 and unit2 columns nor a column of sentences.")
        yield from documents


def _names_units(lines: list[str]) -> bool:
    return header_row([re.split("[\t,;]", line) for line in lines[:HEADER_ROWS]], "unit1", "unit2") is not None


def _pieces(path: Path, encoding: str | None = None) -> Iterator[str]:
    """The text, with line feeds if its lines end in carriage returns alone."""
    pieces = read_pieces(path, encoding)
    first = next(pieces, "")
    old_mac = "\r" in first and "\n" not in first
    return (piece.replace("\r", "\n") if old_mac else piece for piece in chain([first], pieces))


def _lines(pieces: Iterable[str], name: str) -> Iterator[str]:
    held = ""
    for piece in pieces:
        *lines, held = (held + piece).split("\n")
        yield from lines
        if len(held) > LONGEST_LINE:
            raise DclexError(f"{name} has a line of more than {LONGEST_LINE:,} characters.")
    yield held
