"""A sample as a workbook for one annotator, and the answers that come back in it."""

import base64
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from dclex_gui.corpus.instances import Instance, Label, Verdict
from dclex_gui.errors import DclexError
from dclex_gui.formats.atomic import replacing
from dclex_gui.formats.corpus_reading import Judgement, meaning
from dclex_gui.formats.corpus_table import column_cells
from dclex_gui.formats.tables import Sheet, find_header, header_key
from dclex_gui.formats.workbooks import column_name
from dclex_gui.lexicon.senses import Hierarchy

_NUMBER, _SENSE, _SECOND, _ANNOTATOR, _KEY = "no.", "sense", "second sense", "annotator", "dclex instance"
_COLUMNS = {_NUMBER: 7, "sentence": 80, "connective": 15, _SENSE: 32, _SECOND: 32, _ANNOTATOR: 14, _KEY: 10}
"""With their widths."""

_VERDICTS = {
    Verdict.UNCERTAIN: "None of the senses seems right, or you cannot decide.",
    Verdict.NOT_CONNECTIVE: "The marked words do not link two clauses or sentences here.",
}
_INSTRUCTIONS = (
    "On the sheet Sentences, read each sentence. Its connective is marked [[like this]].",
    "Choose its sense from the drop-down list in the column “sense”. The sheet Senses explains each one.",
    "Where a definition speaks of Arg2, it means the clause that the connective belongs to. Arg1 is the other.",
    "If two senses hold at once, choose the other under “second sense”. Otherwise leave that empty.",
    "Work on your own. You may sort, filter and leave rows empty, but keep the numbers and the hidden last column.",
    "Check that the name under “annotator” is yours. Then save the file and send it back.",
)
_UNPRINTABLE = re.compile("[\\s\0-\x1f\ud800-\udfff\ufffe\uffff]+")
_LARGEST_KEY = 1 << 20
_TALLEST_ROW = 409


@dataclass(frozen=True)
class _Key:
    """What a row's hidden cell holds. With it, answers can come back after the run or the corpus has gone."""

    project: str
    number: int
    instance: Instance


@dataclass(frozen=True)
class Answers:
    labels: list[Label] = field(default_factory=list)
    unanswered: list[int] = field(default_factory=list)
    """Row numbers."""
    problems: list[str] = field(default_factory=list)
    """A sentence for each cell that could not be read."""


def write_sheet(
    path: Path, project: str, instances: Sequence[Instance], hierarchy: Hierarchy, level: int, annotator: str
) -> None:
    """It offers the senses at `level`, and holds no assigned sense, prediction or label."""
    from openpyxl import Workbook

    from dclex_gui.formats.xlsx import add_drop_down, add_sheet

    book = Workbook()
    book.remove(book.worksheets[0])
    rows = [
        [number, "", instance.form, "", "", annotator if number == 1 else "", _packed(_Key(project, number, instance))]
        for number, instance in enumerate(instances, 1)
    ]
    sentences = add_sheet(book, "Sentences", list(_COLUMNS), rows, hidden=[_KEY])
    for row, instance in enumerate(instances, 2):
        sentences.cell(row, 2).value = _marked(instance)
    _lay_out(sentences, list(_COLUMNS.values()), wrapped=5)

    senses = [hierarchy[path] for path in hierarchy.level(level)]
    explained = [[one.path, "".join(one.aliases[:1]), one.definition, one.test, one.example] for one in senses]
    explained += [[verdict.value, "", definition, "", ""] for verdict, definition in _VERDICTS.items()]
    definitions = add_sheet(book, "Senses", ["name", "also called", "definition", "test", "example"], explained)
    _lay_out(definitions, [40, 14, 45, 45, 45], wrapped=5)
    _lay_out(add_sheet(book, "Instructions", ["What to do"], [[line] for line in _INSTRUCTIONS]), [110], wrapped=1)
    for column, count in ((_SENSE, len(explained)), (_SECOND, len(senses))):
        add_drop_down(sentences, list(_COLUMNS).index(column), f"Senses!$A$2:$A${count + 1}")
    with replacing(path) as draft:
        book.save(draft)


def is_annotation_sheet(sheets: Sequence[Sheet]) -> bool:
    return any(find_header(sheet, [_KEY]) is not None for sheet in sheets)


def read_answers(
    sheets: Sequence[Sheet], source: str, project: str, hierarchy: Hierarchy, annotator: str | None = None
) -> Answers:
    """Labels go under `annotator`, or else the name on the sheet, or else the file's name."""
    needed = (_NUMBER, _SENSE, _KEY)
    found = next(((sheet, at) for sheet in sheets if (at := find_header(sheet, needed)) is not None), None)
    if found is None:
        raise DclexError(f"{source} is not an annotation sheet, or has lost the column “no.”, “sense” or “{_KEY}”.")
    sheet, top = found
    titles = list(map(header_key, sheet.rows[top]))
    columns = {name: titles.index(header_key(name)) for name in _COLUMNS if header_key(name) in titles}
    cells = {name: column_cells(sheet.rows[top + 1 :], columns.get(name)) for name in _COLUMNS}
    names = sorted(set(filter(None, cells[_ANNOTATOR])))
    if len(names) > 1 and not annotator:
        raise DclexError(f"{source} names several annotators ({', '.join(names[:5])}). Each needs a file of their own.")
    name = annotator or next(iter(names), Path(source).stem)

    # Sorting only the visible columns parts the hidden cells from their rows, so rows are matched by number.
    keys = {str(key.number): key for key in map(_unpacked, cells[_KEY]) if key}
    if any(key.project != project for key in keys.values()):
        raise DclexError(f"{source} was sent out from another project. Open that project to take it back.")
    answers, seen = Answers(), set()
    for row, (number, *typed) in enumerate(zip(cells[_NUMBER], cells[_SENSE], cells[_SECOND], strict=True), top + 2):
        places = {name: f"{source}, cell {column_name(column)}{row}" for name, column in columns.items()}
        if not any(typed):
            answers.unanswered.extend([row] if number else [])
        elif number not in keys or number in seen:
            cause = "is answered twice" if number in seen else "has lost its number or its hidden cell"
            answers.problems.append(f"{places[_NUMBER]}: this sentence {cause}.")
        else:
            seen.add(number)
            try:
                senses, verdict = _judgement(typed, [places[_SENSE], places.get(_SECOND, source)], hierarchy)
                answers.labels.append(Label(keys[number].instance, senses, name, verdict))
            except DclexError as error:
                answers.problems.append(str(error))
    return answers


def _judgement(cells: Sequence[str], places: Sequence[str], hierarchy: Hierarchy) -> Judgement:
    """Unlike in a corpus, a sense that the hierarchy lacks is a slip here, and is not added."""
    filled = [(cell, place) for cell, place in zip(cells, places, strict=True) if cell]
    senses = []
    for cell, place in filled:
        if verdict := meaning("verdict", cell):
            if len(filled) > 1:
                raise DclexError(f"{place}: “{cell}” cannot go with a second answer.")
            return (), Verdict(verdict)
        if (sense := hierarchy.resolve(cell)) is None or sense not in hierarchy:
            raise DclexError(f"{place}: “{cell}” is not one of the senses.")
        senses.append(sense)
    return tuple(dict.fromkeys(senses)), Verdict.SENSES


def _packed(key: _Key) -> str:
    return base64.b64encode(zlib.compress(msgspec.msgpack.encode(key))).decode()


def _unpacked(cell: str) -> _Key | None:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b64decode(cell), _LARGEST_KEY)
        return msgspec.msgpack.decode(data, type=_Key) if unpacker.eof else None
    except (ValueError, zlib.error, msgspec.DecodeError):
        return None


def _marked(instance: Instance) -> Any:
    """Brackets as well as bold, since not every program shows both. Rich text is never read as a formula."""
    from openpyxl.cell.rich_text import CellRichText, TextBlock
    from openpyxl.cell.text import InlineFont
    from openpyxl.styles import Color

    bold = InlineFont(rFont="Calibri", sz=11, b=True, color=Color("FFB00020"))
    passage, at = instance.passage, 0
    pieces: list[str | TextBlock] = []
    for start, end in instance.parts:
        before, part = (_UNPRINTABLE.sub(" ", text) for text in (passage[at:start], passage[start:end]))
        pieces += filter(None, [before if before.strip() else "", TextBlock(bold, f"[[{part}]]")])
        at = end
    return CellRichText([*pieces, *filter(None, [_UNPRINTABLE.sub(" ", passage[at:]).rstrip()])])


def _lay_out(sheet: Any, widths: Sequence[int], wrapped: int) -> None:
    from openpyxl.styles import Alignment

    for column, width in enumerate(widths):
        sheet.column_dimensions[column_name(column)].width = width
    alignment = Alignment(wrap_text=True, horizontal="left", vertical="top")
    for row in sheet.iter_rows(min_row=2, max_col=wrapped):
        for cell in row:
            cell.alignment = alignment
        # LibreOffice does not fit a row to wrapped text by itself. A Chinese character is as wide as two letters.
        lengths = (len(str(cell.value or "").encode("gb18030", "replace")) for cell in row)
        lines = max(int(1.15 * length / width) + 1 for length, width in zip(lengths, widths, strict=False))
        sheet.row_dimensions[row[0].row].height = min(15 * lines + 6, _TALLEST_ROW)
