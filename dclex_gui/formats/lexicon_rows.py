"""What a lexicon file says, whatever its format."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from dclex_gui.lexicon.connectives import Connective, Direction, Entry, Override, Status
from dclex_gui.lexicon.senses import Hierarchy

MAX_ENTRIES = 200_000
OWN = "own: "
"""Marks the field of a user's own column."""
OVERRIDE = "override"
AS_WRITTEN = "sense as written"
"""The own column that keeps sense names for which the hierarchy has no exact match."""

PLAIN_FIELDS = ("further_senses", "direction", "word_class", "gloss", "status", "notes", "source", "attested", "pinned")

Values = Mapping[str, Any]
"""An entry and its overrides, field by field, as a merge compares them. Blank fields are left out."""


@dataclass(frozen=True, slots=True)
class Stamp:
    """Where an exported row came from."""

    project: str
    revision: int
    digest: str
    """Of the row as exported. Copies of a project share an id, but their histories part."""

    def __str__(self) -> str:
        return f"{self.project}/{self.revision}/{self.digest}"

    @classmethod
    def read(cls, text: str) -> Self | None:
        match text.strip().split("/"):
            case [project, revision, digest] if revision.isdecimal() and len(revision) < 15:
                return cls(project, int(revision), digest)
        return None


@dataclass(frozen=True, slots=True)
class Row:
    entry: Entry
    overrides: tuple[Override, ...]
    place: str
    fields: frozenset[str]
    """The fields that the file speaks of. One that it has no column for is not thereby cleared."""
    stamp: Stamp | None = None


@dataclass(frozen=True, slots=True)
class Problem:
    place: str
    cause: str


@dataclass
class Incoming:
    source: str
    rows: list[Row] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    senses: dict[str, str | None] = field(default_factory=dict)
    """Each sense name in the file, and the path that it was read as."""
    hierarchy: Hierarchy | None = None
    """The exporting project's."""
    unread: set[str] = field(default_factory=set)
    """The ids of rows that could not be read, which must not pass for removed."""
    whole: bool = True
    """Whether an exported entry that is missing from it was removed."""

    def fold_duplicates(self) -> None:
        """Make one row of those that spell one connective."""
        kept: dict[Connective, Row] = {}
        for row in self.rows:
            if first := kept.get(connective := row.entry.connective):
                self.notes.append(f"{row.place}: {row.entry.form} was joined with {first.entry.form} ({first.place}).")
                row = _joined(row, first) if row.stamp and not first.stamp else _joined(first, row)
            kept[connective] = row
        self.rows = list(kept.values())


def override_field(position: str | None) -> str:
    return f"{OVERRIDE}_{position}" if position else OVERRIDE


def values_of(entry: Entry, overrides: Iterable[Override]) -> dict[str, Any]:
    values: dict[str, Any] = {"connective": entry.form, "language": entry.language, "sense": entry.sense}
    values |= {name: getattr(entry, name) for name in PLAIN_FIELDS}
    values |= {"status": None if entry.status == Status.DRAFT else entry.status, "carried": entry.carried}
    values |= {OWN + name: text for name, text in entry.columns.items()}
    values |= {override_field(one.position): replace(one, entry_id="") for one in overrides}
    return {name: value for name, value in values.items() if value or value is False}


def digest_of(values: Values) -> str:
    return f"{zlib.crc32(ascii(sorted(values.items())).encode()):08x}"


def senses_of(entry: Entry, overrides: Iterable[Override] = ()) -> list[str]:
    named = [entry.sense, *entry.further_senses, *(sense for one in overrides for sense in one.weights)]
    return list(dict.fromkeys(filter(None, named)))


def _joined(first: Row, second: Row) -> Row:
    one, other = first.entry, second.entry

    def both(text: str, more: str) -> str:
        return f"{text}; {more}" if text and more and more not in text.split("; ") else text or more

    senses = list(dict.fromkeys(senses_of(one) + senses_of(other)))
    ways = {one.direction, other.direction}
    entry = replace(
        one,
        sense=one.sense or other.sense,
        further_senses=tuple(sense for sense in senses if sense != (one.sense or other.sense)),
        direction=Direction.BOTH
        if ways == {Direction.FORWARD, Direction.BACKWARD}
        else one.direction or other.direction,
        word_class=one.word_class or other.word_class,
        gloss=both(one.gloss, other.gloss),
        notes=both(one.notes, other.notes),
        source=both(one.source, other.source),
        columns={
            name: both(one.columns.get(name, ""), other.columns.get(name, ""))
            for name in {**one.columns, **other.columns}
        },
        carried=one.carried if one.carried == other.carried else one.carried + other.carried,
    )
    overrides = {old.position: replace(old, entry_id=entry.id) for old in (*second.overrides, *first.overrides)}
    return replace(first, entry=entry, overrides=tuple(overrides.values()), fields=first.fields | second.fields)
