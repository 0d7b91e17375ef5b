"""Taking back an earlier change field by field, so that whatever was edited since stays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from typing import Any

from dclex_gui.lexicon.connectives import Entry, Override
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.renaming import carried, senses_in
from dclex_gui.lexicon.senses import Hierarchy, Sense, parent_of
from dclex_gui.project.history import Change, now
from dclex_gui.project.project import Project
from dclex_gui.project.records import Record, Setting, address

_SPELLING = ("form", "language", "key")
_SIGNATURE = ("author", "time")


class Cause(Enum):
    EDITED = auto()
    DELETED = auto()
    TWIN = auto()
    """Another entry now has the spelling."""
    IN_USE = auto()
    """A sense that would go is in use, or an entry that would go has since been given an override."""
    NO_SENSE = auto()
    """A sense that would come back has left the hierarchy."""


@dataclass(frozen=True, slots=True)
class Clash:
    """A part of a change that is left as it is now."""

    record: Record | Sense
    cause: Cause
    field: str = ""


@dataclass(frozen=True, slots=True)
class Reversal:
    changes: Sequence[Change]
    clashes: Sequence[Clash]


def is_revertible(change: Change) -> bool:
    """A project cannot do without its first hierarchy or its identity."""
    if isinstance(change.record, Hierarchy):
        return change.before is not None
    return not (isinstance(change.record, Setting) and change.record.id == "project")


def plan_revert(project: Project, changes: Sequence[Change]) -> Reversal:
    """What it takes today to revert `changes`, which are some or all of one revision's."""
    lexicon = project.lexicon()
    hierarchy, steps = lexicon.hierarchy, []
    clashes: list[Clash] = []
    for change in filter(is_revertible, changes):
        if isinstance(change.before, Hierarchy) and isinstance(change.after, Hierarchy):
            hierarchy = _reverted_hierarchy(change.before, change.after, hierarchy, clashes)
    for change in filter(is_revertible, changes):
        if not isinstance(change.record, Hierarchy):
            current = project.history.current(change.record)
            earlier = Change(_renamed(change.before, hierarchy), _renamed(change.after, hierarchy))
            present = _renamed(current, hierarchy)
            if (wanted := _reverted(earlier, present, clashes)) != present:
                steps.append(_signed(Change(current, wanted), project.history.author))
    steps = _possible(steps, lexicon, hierarchy, clashes)
    if hierarchy == lexicon.hierarchy:
        return Reversal(steps, clashes)

    touched = {address(step.record) for step in steps}
    others = [one for one in _records(lexicon) if address(one) not in touched]
    used = {sense for one in others for sense in senses_in(one)}
    used |= {sense for label in project.own_labels() for sense in label.senses}
    if lost := [path for path in lexicon.hierarchy.paths if path in used and hierarchy.resolve(path) not in hierarchy]:
        rest = plan_revert(project, [change for change in changes if not isinstance(change.record, Hierarchy)])
        return Reversal(rest.changes, [*(Clash(lexicon.hierarchy[path], Cause.IN_USE) for path in lost), *rest.clashes])
    return Reversal([Change(lexicon.hierarchy, hierarchy), *steps, *renamings(others, hierarchy)], clashes)


def renamings(records: Iterable[Entry | Override], hierarchy: Hierarchy) -> list[Change]:
    """The changes that bring `records` into line with `hierarchy`."""
    return [Change(old, new) for old in records if (new := carried(old, hierarchy)) != old]


def _records(lexicon: Lexicon) -> list[Entry | Override]:
    return [*lexicon.entries, *lexicon.overrides]


def _renamed(record: Record | None, hierarchy: Hierarchy) -> Record | None:
    """A sense that `hierarchy` has under no name must stay, to be noticed, and not fall back to its parent."""
    if isinstance(record, Entry | Override) and all(hierarchy.resolve(one) in hierarchy for one in senses_in(record)):
        return carried(record, hierarchy)
    return record


def _signed(step: Change, author: str) -> Change:
    """An override that a revert alters is a new decision. One that it brings back whole keeps its author."""
    if isinstance(step.after, Override) and step.before is not None:
        return Change(step.before, replace(step.after, author=author, time=now()))
    return step


def _reverted(change: Change, current: Record | None, clashes: list[Clash]) -> Record | None:
    if current in (change.before, change.after):
        return change.before
    if isinstance(current, Entry | Override) and change.before is not None and change.after is not None:
        merged: Record = _merged(change.before, change.after, current, clashes)
        return merged
    clashes.append(Clash(change.record, Cause.DELETED) if current is None else Clash(current, Cause.EDITED))
    return current


def _merged(before: Any, after: Any, current: Any, clashes: list[Clash]) -> Any:
    """`current`, with each field that still holds what the change put there set back."""

    def choose(name: str, old: Any, new: Any, present: Any) -> Any:
        if old != new and present not in (old, new):
            clashes.append(Clash(current, Cause.EDITED, name))
        return old if present == new else present

    sides = (before, after, current)
    values: dict[str, Any] = {}
    if isinstance(current, Entry):
        spellings = [tuple(getattr(side, name) for name in _SPELLING) for side in sides]
        values |= zip(_SPELLING, choose("form", *spellings), strict=True)
        names = {**current.columns, **before.columns}
        cells = {name: choose(f"columns.{name}", *(side.columns.get(name) for side in sides)) for name in names}
        values["columns"] = {name: cell for name, cell in cells.items() if cell is not None}
    for name in (field.name for field in fields(current)):
        if name not in values and name not in _SIGNATURE:
            values[name] = choose(name, *(getattr(side, name) for side in sides))
    return replace(current, **values)


def _possible(steps: Sequence[Change], lexicon: Lexicon, hierarchy: Hierarchy, clashes: list[Clash]) -> list[Change]:
    """The steps that leave no twin entries, no override without its entry and no unknown sense, and lose nothing."""
    by_address = {address(step.record): step for step in steps}

    def outcome(record: Entry | Override) -> Any:
        return by_address[address(record)].after if address(record) in by_address else record

    def obstacle(step: Change) -> Cause | None:
        if isinstance(step.after, Entry | Override) and not all(sense in hierarchy for sense in senses_in(step.after)):
            return Cause.NO_SENSE
        if isinstance(step.after, Entry):
            holder = lexicon.by_connective.get(step.after.connective)
            stays = holder and holder.id != step.after.id and outcome(holder)
            return Cause.TWIN if stays and stays.connective == step.after.connective else None
        if isinstance(step.after, Override):
            id_ = step.after.entry_id
            entry = by_address["entry", id_].after if ("entry", id_) in by_address else lexicon.by_id.get(id_)
            return None if entry else Cause.DELETED
        if isinstance(step.before, Entry) and any(map(outcome, lexicon.overrides_of(step.before))):
            return Cause.IN_USE
        return None

    # Leaving one step out can block another, as with an entry and its override.
    while blocked := [(step, cause) for step in by_address.values() if (cause := obstacle(step))]:
        for step, cause in blocked:
            clashes.append(Clash(step.record, cause))
            del by_address[address(step.record)]
    return list(by_address.values())


def _reverted_hierarchy(before: Hierarchy, after: Hierarchy, current: Hierarchy, clashes: list[Clash]) -> Hierarchy:
    """Half a rename or merge would make no sense, so any clash leaves the whole hierarchy as it is."""
    found: list[Clash] = []
    senses = {sense.path: sense for sense in current}
    gone = {sense.path: sense for sense in before if sense.path not in after}
    for sense in after:
        path = sense.path
        # `Hierarchy.moving` puts the former path last among the aliases.
        old = before[path] if path in before else gone.pop(sense.aliases[-1] if sense.aliases else "", None)
        if old == sense:
            continue
        if path not in current:
            if (old.path not in current) if old else (current.resolve(path) in current):
                found.append(Clash(sense, Cause.DELETED))
        elif old is None:
            if senses.pop(path) != sense:
                found.append(Clash(current[path], Cause.EDITED))
        else:
            merged = _merged(old, sense, senses.pop(path), found)
            if old.path != path:
                if old.path in current:
                    found.append(Clash(current[old.path], Cause.EDITED))
                # Labels and runs may have been stored under the name that now goes.
                merged = replace(merged, aliases=(*(merged.aliases or ("",)), path))
            senses[old.path] = merged
    senses = gone | senses
    found += [Clash(one, Cause.IN_USE) for one in senses.values() if parent_of(one.path) not in (None, *senses)]
    clashes += found
    order = dict.fromkeys([*(sense.path for sense in before), *senses])
    return current if found else Hierarchy(tuple(senses[path] for path in order if path in senses))
