"""Telling lexicon files from corpora, and reading them."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from dclex_gui.errors import DclexError
from dclex_gui.formats.annotation_sheet import is_annotation_sheet
from dclex_gui.formats.delimited import MAX_COLUMNS
from dclex_gui.formats.lexicon_layout import guess_layouts
from dclex_gui.formats.lexicon_rows import Incoming
from dclex_gui.formats.lexicon_shapes import reshaped
from dclex_gui.formats.lexicon_table import Choices, read_table
from dclex_gui.formats.pipe import is_pipe
from dclex_gui.formats.tables import TABLES, WORKBOOKS, Sheet, is_workbook, read_sheets, separators_for, text_sheet
from dclex_gui.formats.text import encoding_of, format_suffix, is_folder, read_pieces
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.progress import Progress

_GLANCE = 100_000


class FileKind(StrEnum):
    LEXICON = "lexicon"
    CORPUS = "corpus"
    ANNOTATION_SHEET = "annotation sheet"


@dataclass(frozen=True)
class Reading:
    choices: Choices
    """As given, with the guessed layouts filled in."""
    encoding: str | None
    """None for a workbook."""
    sheets: list[Sheet]
    """Empty for DiMLex."""
    incoming: Incoming


def workbook_sheets(path: Path, progress: Progress) -> list[Sheet] | None:
    """For a caller that will both tell a file's kind and read it. None if it is no workbook."""
    workbook = format_suffix(path) in WORKBOOKS and not is_folder(path) and is_workbook(path)
    return read_sheets(path, progress=progress) if workbook else None


def kind_of(path: Path, lexicon: Lexicon, encoding: str | None = None, sheets: list[Sheet] | None = None) -> FileKind:
    suffix = format_suffix(path)
    if is_folder(path) or suffix not in (*TABLES, ".txt", ".xml", ".tab", ""):
        return FileKind.CORPUS
    if suffix == ".xml":
        return FileKind.LEXICON
    if suffix in WORKBOOKS or is_workbook(path):
        sheets = sheets or read_sheets(path, encoding)
    else:
        # A corpus may be larger than memory, so only its start is looked at.
        start = "\n".join(next(read_pieces(path, encoding), "")[:_GLANCE].splitlines()[:300])
        if is_pipe(start) or len(start.partition("\n")[0]) >= MAX_COLUMNS:
            return FileKind.CORPUS
        try:
            sheets = [text_sheet(start, path.name, separators_for(path))]
        except DclexError:
            # In running text, or where the glance ends, quotation marks need not pair up.
            sheets = [text_sheet(start.replace('"', ""), path.name, separators_for(path))]
    filled = [sheet for sheet in sheets if sheet.rows]
    if is_annotation_sheet(filled):
        return FileKind.ANNOTATION_SHEET
    listed = any(layout.included for layout in guess_layouts(reshaped(filled, lexicon.hierarchy), lexicon.hierarchy))
    return FileKind.LEXICON if listed else FileKind.CORPUS


def read_lexicon(
    path: Path, lexicon: Lexicon, choices: Choices, progress: Progress, sheets: list[Sheet] | None = None
) -> Reading:
    progress(f"Reading {path.name}", None)
    encoding = None if is_workbook(path) else choices.encoding or encoding_of(path)
    if format_suffix(path) == ".xml":
        from dclex_gui.formats.dimlex import read_dimlex

        return Reading(choices, encoding, [], read_dimlex(path, lexicon, replace(choices, encoding=encoding), progress))
    return read_lexicon_sheets(path.name, sheets or read_sheets(path, encoding), lexicon, choices, progress, encoding)


def read_lexicon_sheets(
    source: str,
    sheets: list[Sheet],
    lexicon: Lexicon,
    choices: Choices,
    progress: Progress,
    encoding: str | None = None,
) -> Reading:
    sheets = reshaped(sheets, lexicon.hierarchy)
    widths = [len(sheet.rows[0]) for sheet in sheets]
    if choices.layouts is None or [len(layout.roles) for layout in choices.layouts] != widths:
        layouts = guess_layouts(sheets, lexicon.hierarchy)
        if not any(layout.included for layout in layouts):
            layouts[0] = replace(layouts[0], included=True)
        choices = replace(choices, layouts=tuple(layouts))
    return Reading(choices, encoding, sheets, read_table(source, sheets, lexicon, choices, progress))


def require_entries(incoming: Incoming) -> None:
    if not incoming.rows and not incoming.problems:
        raise DclexError(f"{incoming.source} lists no connectives. It needs a column headed “connective” or 連接詞.")
