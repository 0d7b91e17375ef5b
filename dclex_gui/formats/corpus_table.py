"""Corpus tables: a row for each relation, with `unit1` and `unit2`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

from dclex_gui.corpus.instances import Document, Instance, Label
from dclex_gui.formats.corpus_parts import Spans, part_finder
from dclex_gui.formats.corpus_reading import Judgement, Reading, meaning, nowhere, relation_ids
from dclex_gui.formats.sense_names import BLANK
from dclex_gui.formats.tables import HEADER_ROWS, Sheet
from dclex_gui.languages import connective_of
from dclex_gui.languages.pack import Pack
from dclex_gui.languages.tokens import PASSAGE_BREAK
from dclex_gui.lexicon.connectives import GAP, Position

_HOLE = f" {GAP} "
_ROWS_PER_REPORT = 2000


@dataclass(frozen=True)
class CorpusTable:
    header: list[str]
    rows: list[list[str]]
    """Every row below the header, as it is."""
    instances: list[Instance | None]
    """One for each row; None where a row has no text."""
    columns: dict[str, int]
    first_row: int
    """The file's number for the first of `rows`."""

    def column(self, name: str) -> list[str]:
        return column_cells(self.rows, self.columns.get(name))


def named_columns(row: Sequence[str]) -> dict[str, int]:
    """The columns that `row` names, if it is a header. Of two for one meaning, our own name wins, or the first."""
    columns: dict[str, int] = {}
    for number, cell in enumerate(row):
        if (name := meaning("column", cell)) and (name not in columns or cell.strip().lower() == name):
            columns[name] = number
    return columns


def header_row(rows: Sequence[Sequence[str]], *needed: str) -> int | None:
    return next((at for at, row in enumerate(rows[:HEADER_ROWS]) if named_columns(row).keys() >= {*needed}), None)


def column_cells(rows: Sequence[Sequence[str]], column: int | None) -> list[str]:
    if column is None:
        return [""] * len(rows)
    return [row[column].strip() if column < len(row) else "" for row in rows]


def corpus_rows(
    sheet: Sheet, source_name: str, language: str | None, reading: Reading | None = None
) -> CorpusTable | None:
    """The instances of a sheet, with no sense read. None if it lacks `unit1` or `unit2`."""
    at = header_row(sheet.rows, "unit1", "unit2")
    if at is None:
        return None
    table = CorpusTable(sheet.rows[at], sheet.rows[at + 1 :], [], named_columns(sheet.rows[at]), at + 2)
    table.instances.extend(_instances(table, source_name, reading or Reading(language)))
    return table


def table_documents(table: CorpusTable, source: str, annotator: str, reading: Reading) -> Iterator[Document]:
    """The table's instances and labels, grouped by its `document` column. `source` names the table in messages."""
    judgements: dict[tuple[str, str], Judgement | None] = {}
    instances: dict[str, dict[int, Instance]] = defaultdict(dict)
    labels: dict[str, list[Label]] = defaultdict(list)
    annotator = reading.annotator or annotator
    senses = zip(table.column("sense"), table.column("second_sense"), strict=True)
    rows = zip(table.rows, table.instances, senses, table.column("annotator"), strict=True)
    for number, (row, instance, cells, named) in enumerate(rows, table.first_row):
        if instance is None:
            if row != table.header and any(map(str.strip, row)):
                reading.left_out.append(f"{source}, row {number}: both units are empty.")
            continue
        if not instance.connective.key:
            reading.left_out.append(f"{source}, row {number}: it names no connective.")
            continue
        if cells not in judgements:
            filled = [cell for cell in cells if not BLANK.fullmatch(cell)]
            judgements[cells] = reading.judgement(filled, f"{source}, row {number}")
        instances[instance.document].setdefault(instance.id, instance)
        if judgement := judgements[cells]:
            labels[instance.document].append(Label(instance, judgement[0], named or annotator, judgement[1]))
    if absent := [
        number
        for number, instance in enumerate(table.instances, table.first_row)
        if instance and instance.connective.key and not instance.parts
    ]:
        reading.notes.append(
            f"{source}: rows whose units do not contain their connective came in with nothing marked "
            f"({len(absent):,}, from row {absent[0]})."
        )
    for name, group in instances.items():
        reading.progress(f"Reading {source}", None)
        passages = {instance.start: instance.passage for instance in group.values()}
        yield Document(name, _text(passages), list(group.values()), labels[name])


def _text(passages: dict[int, str]) -> str:
    """The passages, each at its start. Spaces stand in for those of rows that were left out."""
    pieces, end = [], 0
    for start, passage in sorted(passages.items()):
        pieces.append(" " * (start - end) + passage)
        end = start + len(passage) + len(PASSAGE_BREAK)
    return PASSAGE_BREAK.join(pieces)


def _instances(table: CorpusTable, source: str, reading: Reading) -> list[Instance | None]:
    ones, twos, forms = table.column("unit1"), table.column("unit2"), table.column("connective")
    documents = [name or source for name in table.column("document")]
    pack = reading.pack(" ".join(chain(ones[:200], twos[:200])))
    position_of = cache(lambda cell: Position(name) if (name := meaning("position", cell)) else None)
    connective_for = cache(lambda form: connective_of("" if BLANK.fullmatch(form) else form, pack.code))
    rows, passages, offsets, spans = [], [], [], []
    for row, (one, two, form, cell) in enumerate(zip(ones, twos, forms, table.column("position"), strict=True)):
        if not row % _ROWS_PER_REPORT:
            reading.progress(f"Reading {source}", row / len(ones))
        if (one or two) and table.rows[row] != table.header:
            given = position_of(cell)
            passage, unit1, unit2 = _passage(one, two, form, given, pack)
            parts, position = part_finder(form, pack).locate(passage, unit1, unit2, given)
            rows.append(row)
            passages.append(passage)
            offsets.append(parts[0][0] if parts else nowhere(connective_for(form).key))
            spans.append((position, parts, unit1, unit2))
    annotators = table.column("annotator")
    ids = relation_ids(
        passages,
        offsets,
        [annotators[row] for row in rows],
        lambda at: f"{connective_for(forms[rows[at]]).key} {spans[at][2][0][1]} {documents[rows[at]]}",
    )
    instances: list[Instance | None] = [None] * len(ones)
    starts: dict[tuple[str, str], int] = {}
    lengths: dict[str, int] = defaultdict(int)
    for row, passage, (position, parts, unit1, unit2), id_ in zip(rows, passages, spans, ids, strict=True):
        if not row % _ROWS_PER_REPORT:
            reading.progress(f"Reading {source}", None)
        document = documents[row]
        start = starts.setdefault((document, passage), lengths[document])
        if start == lengths[document]:
            lengths[document] += len(passage) + len(PASSAGE_BREAK)
        connective = connective_for(forms[row])
        instances[row] = Instance(passage, connective, position, parts, unit1, unit2, document, id_, 0, start)
    return instances


def _passage(one: str, two: str, form: str, position: Position | None, pack: Pack) -> tuple[str, Spans, Spans]:
    """The units in reading order, and where each lies."""
    if _HOLE in two and _interposed(one, form, position, pack):
        before, _, after = two.partition(_HOLE)
        opening = before + pack.join(before, one)
        middle = opening + one + pack.join(one, after)
        unit1 = (len(opening), len(opening) + len(one))
        return middle + after, (unit1,), ((0, len(before)), (len(middle), len(middle) + len(after)))
    passage = one + pack.join(one, two) + two
    return passage, ((0, len(one)),), ((len(passage) - len(two), len(passage)),)


def _interposed(one: str, form: str, position: Position | None, pack: Pack) -> bool:
    """Whether a hole in the second unit is where the first belongs, and no ellipsis of the author's."""
    if one[-1:] in pack.sentence_marks:
        return False
    if position:
        return position is Position.FIRST
    return bool(part_finder(form, pack).locate(one, ((0, len(one)),), (), Position.FIRST)[0])
