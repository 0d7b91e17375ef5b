"""Connectives, their constructions, and a linguist's overrides."""

import re
import unicodedata
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

GAP = "…"
MAX_PARTS = 4


class Position(StrEnum):
    FIRST = "first"
    SECOND = "second"
    PAIR = "pair"
    OPENING = "opening"


class Direction(StrEnum):
    FORWARD = "forward"
    BACKWARD = "backward"
    BOTH = "both"
    COUPLE = "couple"


class Status(StrEnum):
    DRAFT = "draft"
    REVIEWED = "reviewed"
    DISPUTED = "disputed"


class Connective(NamedTuple):
    """What evidence and labels are filed under, so that they outlast any one entry."""

    language: str
    key: str
    """The folded parts joined by `…`, the same for every spelling."""

    @property
    def parts(self) -> list[str]:
        return self.key.split(GAP)


class Construction(NamedTuple):
    connective: Connective
    position: Position


@dataclass(frozen=True, slots=True)
class Entry:
    """A connective in the lexicon. Make one with `languages.new_entry`, which works out the key."""

    form: str
    """The user's own spelling, with parts joined by `…`."""
    language: str
    key: str
    sense: str | None = None
    further_senses: tuple[str, ...] = ()
    direction: Direction | None = None
    word_class: str = ""
    """One class, one for each part (`conjunction + adverb`), or by position (`adverb; first: localizer`)."""
    gloss: str = ""
    status: Status = Status.DRAFT
    notes: str = ""
    source: str = ""
    """Who wrote the entry; `model-written` for the starter's."""
    attested: bool | None = None
    """Whether the reference corpus has it; None for an entry that is not the starter's."""
    pinned: tuple[str, ...] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    """The user's own columns."""
    carried: str = ""
    """What the file it came from holds and dclex does not model, kept for the way back."""
    id: str = field(default_factory=lambda: str(uuid.uuid4()))

    @property
    def connective(self) -> Connective:
        return Connective(self.language, self.key)

    @property
    def parts(self) -> list[str]:
        return self.form.split(GAP)

    @property
    def is_pair(self) -> bool:
        """Whether it has a part in each unit, unlike a form that wraps one unit."""
        return GAP in self.form and self.direction in (Direction.COUPLE, None)

    def word_class_at(self, position: Position | None = None) -> str:
        usual, *special = self.word_class.split(";")
        by_position = {name.strip(): value for name, _, value in (item.partition(":") for item in special)}
        return by_position.get(position or "", usual).strip()


@dataclass(frozen=True, slots=True)
class Override:
    entry_id: str
    position: Position | None
    """None for the whole connective."""
    weights: Mapping[str, float]
    """Senses at any level, with weights that sum to one."""
    note: str = ""
    author: str = ""
    time: str = ""

    @property
    def id(self) -> str:
        return f"{self.entry_id}/{self.position or ''}"


_GAPS = re.compile(r"\s*(?:[…⋯‥]|\.{2,}|\.(?: \.){2,}|。{2,}|．{2,}|[·・]{2,}|[~～])[\s…⋯‥.。~～]*")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ufe00-\ufe0f]")


def tidy_form(typed: str) -> str:
    """A connective as typed, with one `…` for each gap and nothing invisible. Empty if it has no parts."""
    visible = unicodedata.normalize("NFC", _INVISIBLE.sub("", typed))
    if visible.isalpha():
        return visible
    return GAP.join(filter(None, (" ".join(part.split()) for part in _GAPS.split(" ".join(visible.split())))))


def notation(form: str, position: Position | None) -> str:
    """A construction as Huang et al. write it: [雖然, ], [ , 雖然], [雖然, 但是]. An opening one is [。但是]."""
    match position:
        case None:
            return form
        case Position.FIRST:
            return f"[{form}, ]"
        case Position.SECOND:
            return f"[ , {form}]"
        case Position.OPENING:
            return f"[. {form}]" if form.isascii() else f"[。{form}]"
        case Position.PAIR:
            first, _, last = form.rpartition(GAP)
            return f"[{first}, {last}]"
