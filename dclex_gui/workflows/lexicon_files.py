"""Telling lexicon files from corpora, and reading them."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from dclex_gui.errors import DclexError
from dclex_gui.formats.annotation_sheet import is_annotation_sheet
from dclex_gui.formats.lexicon_layout import guess_layouts
from dclex_gui.formats.lexicon_rows import Incoming
from dclex_gui.formats.lexicon_table import Choices, read_table
from dclex_gui.formats.tables import TABLES, WORKBOOKS, Sheet, is_workbook, read_sheets, separators_for, text_sheet
from dclex_gui.formats.text import encoding_of, read_pieces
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


def kind_of(path: Path, lexicon: Lexicon, encoding: str | None = None) -> FileKind:
    suffix = _suffix(path)
    if path.is_dir() or suffix not in (*TABLES, ".txt", ".xml", ".tab", ""):
        return FileKind.CORPUS
    if suffix == ".xml":
        return FileKind.LEXICON
    if suffix in WORKBOOKS or is_workbook(path):
        sheets = read_sheets(path, encoding)
    else:
        # A corpus may be larger than memory, so only its start is looked at.
        start = "\n".join(next(read_pieces(path, encoding), "")[:_GLANCE].splitlines()[:300])
        try:
            sheets = [text_sheet(start, path.name, separators_for(path))]
        except DclexError:
            # In running text, or where the glance ends, quotation marks need not pair up.
            sheets = [text_sheet(start.replace('"', ""), path.name, separators_for(path))]
    filled = [sheet for sheet in sheets if sheet.rows]
    if is_annotation_sheet(filled):
        return FileKind.ANNOTATION_SHEET
    listed = any(layout.included for layout in guess_layouts(filled, lexicon.hierarchy))
    return FileKind.LEXICON if listed else FileKind.CORPUS


def read_lexicon(path: Path, lexicon: Lexicon, choices: Choices, progress: Progress) -> Reading:
    progress(f"Reading {path.name}", None)
    encoding = None if is_workbook(path) else choices.encoding or encoding_of(path)
    if _suffix(path) == ".xml":
        from dclex_gui.formats.dimlex import read_dimlex

        return Reading(choices, encoding, [], read_dimlex(path, lexicon, replace(choices, encoding=encoding), progress))
    return read_lexicon_sheets(path.name, read_sheets(path, encoding), lexicon, choices, progress, encoding)


def read_lexicon_sheets(
    source: str,
    sheets: list[Sheet],
    lexicon: Lexicon,
    choices: Choices,
    progress: Progress,
    encoding: str | None = None,
) -> Reading:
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


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix
