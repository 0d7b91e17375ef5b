"""Changes and clashes as rows that a linguist can read."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from typing import Any

from PySide6.QtCore import QCoreApplication

from dclex_gui.corpus.instances import Instance, Label, Repair, Verdict
from dclex_gui.lexicon.connectives import Direction, Entry, Override, Status, notation
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.senses import Hierarchy, Sense
from dclex_gui.project.history import Change
from dclex_gui.project.records import Record
from dclex_gui.project.revert import Cause, Clash
from dclex_gui.ui.names import direction_name, position_name, sense_name, status_name, weights_name

Row = tuple[str, str, str, str]
"""What was changed, in which field, from what and to what."""

_LONGEST = 400
_CONTEXT = 20


class Wording:
    """It touches no widget, so a job may use it."""

    def __init__(self, lexicon: Lexicon, records: Iterable[Record | Sense] = ()) -> None:
        """`records` lend their names to the overrides of entries that `lexicon` lacks."""
        self._lexicon = lexicon
        self._entries = {one.id: one for one in records if isinstance(one, Entry)} | lexicon.by_id
        self._fields = _field_names()

    def rows(self, change: Change) -> Iterator[Row]:
        before, after = change.before, change.after
        if isinstance(after, Hierarchy):
            yield from self._hierarchy_rows(before if isinstance(before, Hierarchy) else Hierarchy(()), after)
        elif isinstance(before, Entry) and isinstance(after, Entry):
            yield from self._field_rows(before, after)
        else:
            yield self._subject(change.record), self._kind(change.record), self._gist(before), self._gist(after)

    def clash_row(self, clash: Clash) -> Row:
        reason = {
            Cause.EDITED: QCoreApplication.translate("Wording", "⚠ Left as it is: edited again since"),
            Cause.DELETED: QCoreApplication.translate("Wording", "⚠ Left as it is: deleted or renamed since"),
            Cause.TWIN: QCoreApplication.translate("Wording", "⚠ Left as it is: another entry has this spelling"),
            Cause.IN_USE: QCoreApplication.translate("Wording", "⚠ Left as it is: later work depends on it"),
            Cause.NO_SENSE: QCoreApplication.translate("Wording", "⚠ Left as it is: its old sense is gone"),
        }[clash.cause]
        if clash.field:
            present = self._text(clash.field, _values(clash.record).get(clash.field))
            return self._subject(clash.record), self._field(clash.field), present, reason
        present = self._gist(clash.record) if clash.cause in (Cause.EDITED, Cause.IN_USE) else ""
        return self._subject(clash.record), self._kind(clash.record), present, reason

    def _field_rows(self, before: Entry | Sense, after: Entry | Sense) -> Iterator[Row]:
        old, new = _values(before), _values(after)
        for name in old | new:
            if name != "key" and old.get(name) != new.get(name):
                texts = self._text(name, old.get(name)), self._text(name, new.get(name))
                if texts[0] != texts[1] or name != "aliases":
                    yield self._subject(after), self._field(name), *texts

    def _hierarchy_rows(self, before: Hierarchy, after: Hierarchy) -> Iterator[Row]:
        kind = self._fields["path"]
        heirs = {alias: sense.path for sense in after for alias in sense.aliases}
        gone = [path for path in before.paths if path not in after]
        renamed = {heirs.get(path) for path in gone}
        for path in gone:
            yield path, kind, path, heirs.get(path, "")
        for path in after.paths:
            if path in before:
                yield from self._field_rows(before[path], after[path])
            elif path not in renamed:
                yield path, kind, "", path

    def _field(self, name: str) -> str:
        return self._fields.get(name) or name.removeprefix("columns.")

    def _kind(self, record: Record | Sense) -> str:
        match record:
            case Entry():
                return QCoreApplication.translate("Wording", "entry")
            case Override():
                return QCoreApplication.translate("Wording", "override")
            case Label():
                return QCoreApplication.translate("Wording", "label by {annotator}").format(annotator=record.annotator)
            case Repair():
                return QCoreApplication.translate("Wording", "repair")
            case Sense():
                return self._fields["path"]
            case _:
                return QCoreApplication.translate("Wording", "setting")

    def _subject(self, record: Record | Sense) -> str:
        match record:
            case Entry():
                return record.form
            case Override():
                entry = self._entries.get(record.entry_id)
                form = entry.form if entry else QCoreApplication.translate("Wording", "a deleted entry")
                return notation(form, record.position)
            case Label() | Repair():
                return _in_context(record.instance)
            case Sense():
                return record.path
            case Hierarchy():
                return ""
            case _:
                return record.id

    def _gist(self, record: Record | Sense | None) -> str:
        hierarchy = self._lexicon.hierarchy
        match record:
            case None | Hierarchy():
                return ""
            case Entry():
                return " · ".join(filter(None, (record.form, self._text("sense", record.sense), record.gloss)))
            case Override():
                return " · ".join(filter(None, (weights_name(hierarchy, record.weights), record.note)))
            case Label(verdict=Verdict.UNCERTAIN):
                return QCoreApplication.translate("Wording", "uncertain")
            case Label(verdict=Verdict.NOT_CONNECTIVE):
                return QCoreApplication.translate("Wording", "not a connective")
            case Label():
                return " + ".join(sense_name(hierarchy, sense) for sense in record.senses)
            case Repair(instance=one):
                return f"{one.form} · {position_name(one.position)} · {one.text(one.unit1)} | {one.text(one.unit2)}"
            case Sense():
                return record.path
            case _:
                return str(record.value)[:_LONGEST]

    def _text(self, name: str, value: Any) -> str:
        match value:
            case None:
                return ""
            case Status():
                return status_name(value)
            case Direction():
                return direction_name(value)
            case bool():
                return "✓" if value else "✗"
            case tuple():
                return "; ".join(self._text(name, item) for item in value if item)
            case Mapping():
                return weights_name(self._lexicon.hierarchy, value)
            case _ if name in ("sense", "further_senses"):
                return sense_name(self._lexicon.hierarchy, value, full=True)
            case _:
                return str(value)[:_LONGEST].replace("\n", " ↵ ")


def _values(record: Record | Sense) -> dict[str, Any]:
    values = {field.name: getattr(record, field.name) for field in fields(record)}
    columns = values.pop("columns", {})
    return values | {f"columns.{name}": cell for name, cell in columns.items()}


def _in_context(instance: Instance) -> str:
    start, end = instance.parts[0] if instance.parts else (0, 0)
    text = instance.passage
    return " ".join(f"{text[max(start - _CONTEXT, 0) : start]}[{text[start:end]}]{text[end : end + _CONTEXT]}".split())


def _field_names() -> dict[str, str]:
    return {
        "form": QCoreApplication.translate("Wording", "spelling"),
        "language": QCoreApplication.translate("Wording", "language"),
        "sense": QCoreApplication.translate("Wording", "assigned sense"),
        "further_senses": QCoreApplication.translate("Wording", "further senses"),
        "direction": QCoreApplication.translate("Wording", "direction"),
        "word_class": QCoreApplication.translate("Wording", "word class"),
        "gloss": QCoreApplication.translate("Wording", "gloss"),
        "status": QCoreApplication.translate("Wording", "status"),
        "notes": QCoreApplication.translate("Wording", "notes"),
        "source": QCoreApplication.translate("Wording", "source"),
        "attested": QCoreApplication.translate("Wording", "attested"),
        "pinned": QCoreApplication.translate("Wording", "pinned examples"),
        "carried": QCoreApplication.translate("Wording", "kept from its file"),
        "weights": QCoreApplication.translate("Wording", "override"),
        "note": QCoreApplication.translate("Wording", "override's note"),
        "path": QCoreApplication.translate("Wording", "sense"),
        "abbreviation": QCoreApplication.translate("Wording", "abbreviation"),
        "aliases": QCoreApplication.translate("Wording", "other names"),
        "definition": QCoreApplication.translate("Wording", "definition"),
        "test": QCoreApplication.translate("Wording", "substitution test"),
        "example": QCoreApplication.translate("Wording", "example"),
    }
