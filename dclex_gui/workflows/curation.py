"""Bulk edits. Each is worked out as a list of changes, which can be shown before `History.make` makes them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from dclex_gui.lexicon.connectives import Direction, Entry, Status
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.project.history import Change


class Action(StrEnum):
    SENSE = "sense"
    STATUS = "status"
    DIRECTION = "direction"
    WORD_CLASS = "word class"
    ADD_NOTE = "add note"
    NOTES = "notes"
    COLUMN = "column"
    DELETE = "delete"


@dataclass(frozen=True, slots=True)
class BulkEdit:
    action: Action
    value: str = ""
    """Empty clears the field."""
    column: str = ""


def plan_bulk_edit(lexicon: Lexicon, ids: Iterable[str], edit: BulkEdit) -> list[Change]:
    """Entries that would stay as they are give no change. A deleted entry's overrides are listed after it."""
    entries = [lexicon.by_id[id_] for id_ in dict.fromkeys(ids) if id_ in lexicon.by_id]
    if edit.action == Action.DELETE:
        changes = []
        for entry in entries:
            changes += [Change(entry, None), *(Change(override, None) for override in lexicon.overrides_of(entry))]
        return changes
    return [Change(entry, edited) for entry in entries if (edited := _edited(entry, edit)) != entry]


def _edited(entry: Entry, edit: BulkEdit) -> Entry:
    value, column = edit.value.strip(), edit.column.strip()
    match edit.action:
        case Action.SENSE:
            further = tuple(sense for sense in entry.further_senses if sense != value)
            return replace(entry, sense=value or None, further_senses=further)
        case Action.STATUS:
            return replace(entry, status=Status(value))
        case Action.DIRECTION:
            return replace(entry, direction=Direction(value) if value else None)
        case Action.WORD_CLASS:
            return replace(entry, word_class=value)
        case Action.ADD_NOTE:
            return replace(entry, notes="\n".join(filter(None, (entry.notes, value))))
        case Action.NOTES:
            return replace(entry, notes=value)
        case Action.COLUMN if column and value:
            return replace(entry, columns={**entry.columns, column: value})
        case Action.COLUMN:
            return replace(entry, columns={name: cell for name, cell in entry.columns.items() if name != column})
        case _:
            return entry
