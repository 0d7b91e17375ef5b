"""The three-way merge of a lexicon file into the project."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import Any

from dclex_gui.errors import DclexError
from dclex_gui.formats import lexicon_rows as rows
from dclex_gui.formats.lexicon_rows import OWN, Incoming, Problem, Row, Values, senses_of, values_of
from dclex_gui.languages import new_entry
from dclex_gui.lexicon.connectives import Entry, Override
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.senses import Hierarchy, shipped_hierarchy
from dclex_gui.project.history import now
from dclex_gui.project.project import Project
from dclex_gui.project.records import Record
from dclex_gui.workflows.differences import Difference, differences, renamed


class Kind(StrEnum):
    ADDED = "added"
    CHANGED = "changed"
    REMOVED = "removed"
    CONFLICT = "conflict"


@dataclass(frozen=True, slots=True)
class Proposal:
    """What accepting one row of the file would do."""

    kind: Kind
    ours: Entry | None
    result: Entry | None
    """None if the entry goes."""
    overrides: tuple[Override, ...] = ()
    differences: tuple[Difference, ...] = ()
    place: str = ""
    based: bool = False
    """Whether it is known what the row held when it was exported."""

    @property
    def form(self) -> str:
        return next(entry.form for entry in (self.ours, self.result) if entry)


@dataclass(frozen=True)
class Merge:
    incoming: Incoming
    lexicon: Lexicon
    """The project's, when the merge was worked out."""
    proposals: tuple[Proposal, ...]
    problems: tuple[Problem, ...]
    unchanged: int

    @property
    def safe(self) -> list[Proposal]:
        """Those that overwrite nobody's work."""
        return [one for one in self.proposals if one.kind != Kind.CONFLICT]


def plan_merge(project: Project, incoming: Incoming) -> Merge:
    ours, project_id = project.lexicon(), project.id
    lexicon_at = cache(project.lexicon_at)
    matched = _matched(incoming.rows, ours)
    proposals, problems, unchanged = [], list(incoming.problems), 0
    revisions: set[int] = set()
    for row, entry in matched:
        base = None
        if row.stamp and row.stamp.project == project_id:
            exported = lexicon_at(row.stamp.revision)
            if (old := exported.by_id.get(row.entry.id)) and (entry is None or entry.id == old.id):
                values = values_of(old, exported.overrides_of(old))
                if rows.digest_of(values) == row.stamp.digest:
                    base = renamed(values, ours.hierarchy)
                    revisions.add(row.stamp.revision)
        proposal = _for_row(row, entry, base, ours, incoming.source)
        twin = (entry or base) and proposal and proposal.result and ours.by_connective.get(proposal.result.connective)
        if proposal is None:
            unchanged += 1
        elif twin and (entry is None or twin.id != entry.id):
            problems.append(Problem(row.place, f"the row was left out, as there is another entry for {twin.form}"))
        else:
            proposals.append(proposal)
    if revisions and incoming.whole:
        present = {entry.id for _, entry in matched if entry} | incoming.unread
        proposals += _removals(ours, lexicon_at(min(revisions)), present)
    return Merge(incoming, ours, tuple(proposals), tuple(problems), unchanged)


def apply_merge(project: Project, merge: Merge, accepted: Sequence[Proposal], summary: str = "") -> None:
    """Make the `accepted` changes as one undo step."""
    before, current = merge.lexicon, project.lexicon()
    put: list[Record] = []
    remove: list[Record] = []
    for one in accepted:
        if one.ours:
            held = (one.ours, before.overrides_of(one.ours))
            if (current.by_id.get(one.ours.id), current.overrides_of(one.ours)) != held:
                raise DclexError(f"{one.form} was edited during the import, so nothing was changed. Import again.")
            remove += [one.ours] if one.result is None else held[1]
        put += [one.result, *one.overrides] if one.result else []
    senses = [sense for one in accepted if one.result for sense in senses_of(one.result, one.overrides)]
    if accepted:
        put.append(_hierarchy(current, merge.incoming.hierarchy, senses))
    project.history.edit(summary or f"Import {merge.incoming.source}", put, remove)


def _hierarchy(lexicon: Lexicon, theirs: Hierarchy | None, senses: Iterable[str]) -> Hierarchy:
    ours = lexicon.hierarchy
    if theirs and not lexicon.entries and ours == shipped_hierarchy():
        ours = theirs
    added = [one for one in ours.including(senses) if one.path not in ours]
    return Hierarchy((*ours, *(theirs[one.path] if theirs and one.path in theirs else one for one in added)))


def _matched(incoming: Sequence[Row], ours: Lexicon) -> list[tuple[Row, Entry | None]]:
    """Rows match by id, or else by connective. Of rows that were copied with their id, one keeps it."""
    keepers: dict[str, Row] = {}
    for row in incoming:
        entry = ours.by_id.get(row.entry.id)
        if row.entry.id not in keepers or (entry and entry.connective == row.entry.connective):
            keepers[row.entry.id] = row
    matched = []
    for row in incoming:
        if keepers[row.entry.id] is not row:
            copy = replace(row.entry, id=new_entry(row.entry.form, row.entry.language).id)
            overrides = tuple(replace(one, entry_id=copy.id) for one in row.overrides)
            row = replace(row, entry=copy, overrides=overrides, stamp=None)
        namesake = ours.by_connective.get(row.entry.connective)
        free = namesake if namesake and namesake.id not in keepers else None
        matched.append((row, ours.by_id.get(row.entry.id, free)))
    return matched


def _for_row(row: Row, entry: Entry | None, base: Values | None, ours: Lexicon, source: str) -> Proposal | None:
    if entry is None and base is None:
        return Proposal(Kind.ADDED, None, row.entry, row.overrides, place=row.place)
    theirs = values_of(row.entry, row.overrides)
    mine = values_of(entry, ours.overrides_of(entry)) if entry else dict(base or {})
    found = differences(base, mine, theirs, row.fields)
    if not found:
        return None
    for one in found:
        mine[one.field] = _credited(one, source) if base else one.theirs
    kind = Kind.CONFLICT if entry is None or any(one.conflict for one in found) else Kind.CHANGED
    result, overrides = _entry_of(mine, entry or row.entry)
    return Proposal(kind, entry, result, overrides, tuple(found), row.place, base is not None)


def _credited(difference: Difference, source: str) -> Any:
    """An override that was edited in the file is not the decision of whoever made the old one."""
    new, old = difference.theirs, difference.base
    if not isinstance(new, Override) or (old and new.weights == old.weights):
        return new
    author = new.author if new.author and not (old and old.author == new.author) else source
    return replace(new, author=author, time=new.time if new.time and not (old and old.time == new.time) else now())


def _removals(ours: Lexicon, exported: Lexicon, present: set[str]) -> Iterator[Proposal]:
    for old in exported.entries:
        if old.id not in present and (entry := ours.by_id.get(old.id)):
            base = renamed(values_of(old, exported.overrides_of(old)), ours.hierarchy)
            mine = values_of(entry, ours.overrides_of(entry))
            at_stake = tuple(
                Difference(name, base.get(name), mine.get(name), None, conflict=True)
                for name in {**base, **mine}
                if base.get(name) != mine.get(name) or isinstance(mine.get(name), Override)
            )
            yield Proposal(Kind.CONFLICT if at_stake else Kind.REMOVED, entry, None, (), at_stake, based=True)


def _entry_of(values: Values, old: Entry) -> tuple[Entry, tuple[Override, ...]]:
    given = {name: value for name, value in values.items() if value is not None}
    fields = {name: given[name] for name in ("sense", "carried", *rows.PLAIN_FIELDS) if name in given}
    columns = {name: "" for name, text in old.columns.items() if not text}
    columns |= {name.removeprefix(OWN): text for name, text in given.items() if name.startswith(OWN)}
    entry = new_entry(given["connective"], given["language"], id=old.id, columns=columns, **fields)
    return entry, tuple(replace(one, entry_id=old.id) for one in given.values() if isinstance(one, Override))
