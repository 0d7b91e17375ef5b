"""Reading a lexicon from sheets whose layout is known."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from dclex_gui.errors import DclexError
from dclex_gui.formats.lexicon_cells import row_of
from dclex_gui.formats.lexicon_columns import IGNORED, NEXT_PART, OWN_COLUMN, SHARE, STAMP, SUBSENSE, word_for
from dclex_gui.formats.lexicon_forms import MAX_FORM, Typed, language_of, spaced_language, typed_forms
from dclex_gui.formats.lexicon_layout import UUID, Layout, is_senses, sense_titled
from dclex_gui.formats.lexicon_rows import MAX_ENTRIES, OWN, Incoming, Problem, Stamp
from dclex_gui.formats.lexicon_shapes import group_senses
from dclex_gui.formats.sense_names import BLANK, SenseNames, hierarchy_of, unpacked_hierarchy
from dclex_gui.formats.starter import STARTER_LANGUAGES
from dclex_gui.formats.tables import Sheet, find_header
from dclex_gui.formats.workbooks import column_name
from dclex_gui.lexicon.connectives import GAP, Direction, Position
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.senses import Hierarchy, Sense, is_under
from dclex_gui.progress import Progress

SENSE_COLUMNS = ("sense", "abbreviation", "aliases", "definition", "test", "example")

_LONG_QUOTATION = re.compile("(“[^”]{80})[^”]+")
_DIRECTIONS = {Position.FIRST: Direction.FORWARD, Position.PAIR: Direction.COUPLE}


@dataclass(frozen=True)
class Choices:
    """What the linguist has said about a file. Whatever is not given is guessed."""

    encoding: str | None = None
    language: str | None = None
    layouts: tuple[Layout, ...] | None = None
    senses: Mapping[str, str | None] = field(default_factory=dict)


def read_table(
    source: str, sheets: Sequence[Sheet], lexicon: Lexicon, choices: Choices, progress: Progress
) -> Incoming:
    readers = [_SheetReader(*pair, len(sheets) > 1) for pair in zip(sheets, choices.layouts or (), strict=True)]
    incoming = Incoming(source, hierarchy=_own_hierarchy(readers))
    exported = any(STAMP in reader.layout.roles for reader in readers)
    incoming.notes += [
        f"The sheet “{reader.sheet.name}” was not read."
        for reader in readers
        if not reader.layout.included and not exported
    ]
    readers = [reader for reader in readers if reader.layout.included and "connective" in reader.layout.roles]
    if sum(len(reader.body) for reader in readers) > MAX_ENTRIES:
        raise DclexError(f"{source} has more than {MAX_ENTRIES:,} rows, which is too many for a lexicon.")
    names = SenseNames(lexicon.hierarchy, choices.senses, incoming.hierarchy)
    if not exported and names.adopt_if_foreign(cell for reader in readers for cell in reader.column("sense")):
        incoming.notes.append("Most of its sense names are unknown, so they are taken as new top-level senses.")
    for reader in readers:
        spaced = choices.language or spaced_language(reader.column("connective"), lexicon.languages)
        reader.find_groups(names, incoming)
        for count, (index, row) in enumerate(reader.body):
            if count % 200 == 0:
                progress(f"Reading {source}", count / len(reader.body))
            reader.read(index, row, names, spaced, incoming)
        reader.keep_empty_columns(incoming)
    incoming.senses = names.read
    incoming.fold_duplicates()
    return incoming


class _SheetReader:
    def __init__(self, sheet: Sheet, layout: Layout, one_of_several: bool) -> None:
        self.sheet, self.layout = sheet, layout
        self._prefix = f"sheet “{sheet.name}”, " if one_of_several else ""
        self._titles = [""] * len(layout.roles) if layout.header is None else sheet.rows[layout.header]
        start = 0 if layout.header is None else layout.header + 1
        # Long lists repeat their header for each page.
        self.body = [
            (index, row)
            for index, row in enumerate(sheet.rows[start:], start)
            if "".join(row).strip() and row != self._titles
        ]
        self._at: dict[str, list[int]] = {}
        self._own: dict[int, str] = {}
        self._groups: dict[int, str] = {}
        taken = set()
        for at, (role, title) in enumerate(zip(layout.roles, self._titles, strict=True)):
            self._at.setdefault(role, []).append(at)
            if role in (OWN_COLUMN, SHARE):
                name = title if title.startswith(OWN) else OWN + (title.strip() or f"column {column_name(at)}")
                self._own[at] = f"{name} ({column_name(at)})" if name in taken else name
                taken.add(name)
        self._fields = [(role, ats[0]) for role, ats in self._at.items() if role not in (OWN_COLUMN, SHARE, IGNORED)]

    def column(self, role: str) -> list[str]:
        return [row[at] for at in self._at.get(role, ()) for _, row in self.body]

    def find_groups(self, names: SenseNames, incoming: Incoming) -> None:
        """Take out the rows that only head or total the others."""
        if STAMP in self._at:
            return
        form, sense = self._at["connective"][0], self._at.get("sense", [None])[0]
        if self.body and word_for(self.body[-1][1][form]) == "total":
            incoming.notes.append(f"{self._prefix}row {self.body.pop()[0] + 1}: the total was not read.")
        if groups := group_senses(self.body, form, sense, names):
            incoming.notes.append("A sense that is written once for a group of rows was given to each of them.")
            self._groups, self.body = groups, [(index, row) for index, row in self.body if groups[index]]

    def read(self, index: int, row: list[str], names: SenseNames, spaced: str, incoming: Incoming) -> None:
        place = f"{self._prefix}row {index + 1}"

        def complain(name: str, cause: str) -> None:
            at = self._at.get(name, self._at["connective"])[0]
            cause = _LONG_QUOTATION.sub(r"\1…", cause)
            incoming.problems.append(Problem(f"{self._prefix}cell {column_name(at)}{index + 1}", cause))

        cells = {role: row[at] for role, at in self._fields}
        stamp = Stamp.read(cells.pop(STAMP)) if STAMP in cells else None
        cells["id"] = id_ if (id_ := cells.get("id", "").strip()) and (stamp or UUID.fullmatch(id_)) else ""
        cells |= self._senses(row, names, self._groups.get(index, ""))
        try:
            for typed in self._forms(row, stamp):
                language = _language(cells.get("language", "")) or language_of(typed.form, spaced)
                said = cells | self._placed(typed, row, cells) | {"connective": typed.form, "language": language}
                incoming.rows.append(row_of(said, place, stamp, names, complain))
        except DclexError as error:
            complain("language" if "language code" in str(error) else "connective", f"the row was left out. {error}")
            incoming.unread.add(cells["id"])

    def keep_empty_columns(self, incoming: Incoming) -> None:
        """A column exists only as long as an entry has it."""
        titled = {name: at for at, name in self._own.items() if self._titles[at].strip()}
        empty = {name.removeprefix(OWN): "" for name, at in titled.items() if not any(row[at] for _, row in self.body)}
        if empty and incoming.rows:
            last = incoming.rows[-1]
            incoming.rows[-1] = replace(last, entry=replace(last.entry, columns={**empty, **last.entry.columns}))

    def _forms(self, row: list[str], stamp: Stamp | None) -> list[Typed]:
        parts = [row[at].strip() for at in (*self._at["connective"], *self._at.get(NEXT_PART, ()))]
        cell = ",".join(parts) if parts[0].startswith("[") and "]" not in parts[0] else GAP.join(filter(None, parts))
        if not cell:
            raise DclexError("It has no connective.")
        if stamp:
            return [Typed(cell)]
        if len(cell) > MAX_FORM:
            raise DclexError(f"A connective has at most {MAX_FORM} characters.")
        return typed_forms(cell)

    def _placed(self, typed: Typed, row: list[str], cells: Mapping[str, str]) -> dict[str, str]:
        """The own columns, and what the notation adds. An entry may have a row of percentages for each position."""
        suffix = f" {typed.position}" if typed.position not in (None, Position.PAIR) else ""
        more = {name + (suffix if self.layout.roles[at] == SHARE else ""): row[at] for at, name in self._own.items()}
        if typed.position and not cells.get("direction"):
            more["direction"] = _DIRECTIONS.get(typed.position, Direction.BACKWARD)
        if typed.gloss and not cells.get("gloss"):
            more["gloss"] = typed.gloss
        return more

    def _senses(self, row: list[str], names: SenseNames, of_group: str) -> dict[str, str]:
        def filled(role: str) -> list[str]:
            return (
                [cell for at in self._at[role] if not BLANK.fullmatch(cell := row[at].strip())]
                if role in self._at
                else []
            )

        sense = "; ".join(filled("sense")) or of_group
        if not sense and SHARE in self._at:
            shares = {at: _share(row[at]) for at in self._at[SHARE]}
            most = max(shares.values())
            sense = "; ".join(sense_titled(self._titles[at]) for at, share in shares.items() if share == most > 0)
        if not sense and STAMP not in self._at and (self._prefix or "sense" not in self._at):
            sense = self.sheet.name if names.knows(self.sheet.name) else ""
        for finer in filled(SUBSENSE):
            upper, lower = sense and names.path(sense), names.knows(finer) and names.path(finer)
            sense = finer if not upper or (lower and is_under(lower, upper)) else f"{upper}.{finer}"
        cells = {"sense": sense} if sense else {}
        return cells | ({"further_senses": "; ".join(filled("further_senses"))} if "further_senses" in self._at else {})


def _language(cell: str) -> str:
    return cell and (word_for(cell) if word_for(cell) in STARTER_LANGUAGES else cell.strip())


def _share(cell: str) -> float:
    try:
        return float(cell.strip(" %％").replace(",", ".") or 0)
    except ValueError:
        return 0 if cell.strip() in "-–—" else 1


def _own_hierarchy(readers: Sequence[_SheetReader]) -> Hierarchy | None:
    for reader in readers:
        if is_senses(reader.sheet) and (header := find_header(reader.sheet, SENSE_COLUMNS)) is not None:
            rows = [dict(zip(reader.sheet.rows[header], row, strict=True)) for row in reader.sheet.rows[header + 1 :]]
            cells = [[row.get(name, "") for name in SENSE_COLUMNS] for row in rows]
            return hierarchy_of(
                Sense(path, short, tuple(filter(None, aliases.split("; "))), *texts)
                for path, short, aliases, *texts in cells
            )
    packed = (cell for reader in readers for cell in reader.column("hierarchy") if cell)
    return next(map(unpacked_hierarchy, packed), None)
