"""How the things that a linguist edits are stored."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec

from dclex_gui.corpus.instances import Label, Repair
from dclex_gui.lexicon.connectives import Connective, Entry, Override
from dclex_gui.lexicon.senses import Hierarchy


@dataclass(frozen=True, slots=True)
class Setting:
    """A named JSON value that belongs to the project: a saved comparison, or a word list."""

    id: str
    value: Any


Record = Entry | Override | Label | Repair | Hierarchy | Setting

KINDS: dict[str, type[Record]] = {
    "entry": Entry,
    "override": Override,
    "label": Label,
    "repair": Repair,
    "hierarchy": Hierarchy,
    "setting": Setting,
}
EVERY_TOPIC = "*"
_NAMES = {kind: name for name, kind in KINDS.items()}


def address(record: Record) -> tuple[str, str]:
    """The kind and id under which `record` is stored."""
    return _NAMES[type(record)], "" if isinstance(record, Hierarchy) else record.id


def encode(record: Record) -> bytes:
    return msgspec.json.encode({"senses": record.senses} if isinstance(record, Hierarchy) else record)


def decode(kind: str, data: bytes) -> Any:
    return _decoder(kind).decode(data)


def topic_of(record: Record) -> str | None:
    """Whose evidence `record` bears on: one connective's, everyone's, or nobody's (None)."""
    match record:
        case Entry():
            return topic(record.connective)
        case Label():
            return topic(record.instance.connective)
        # A repair may take its instance away from any other connective.
        case Hierarchy() | Repair():
            return EVERY_TOPIC
        case _:
            return None


def topic(connective: Connective) -> str:
    return f"{connective.language} {connective.key}"


def connective_in(topic: str) -> Connective:
    return Connective(*topic.split(" ", 1))


@cache
def _decoder(kind: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(KINDS[kind])
