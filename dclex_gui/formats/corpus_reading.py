"""What the readers of corpus files share: the user's choices, and the way to ids and labels."""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np

from dclex_gui.corpus.instances import Verdict, instance_ids, passage_ids
from dclex_gui.formats.tables import Sheet, header_key
from dclex_gui.languages import guess_language, pack_for
from dclex_gui.languages.pack import Pack
from dclex_gui.lexicon.connectives import Connective, Entry
from dclex_gui.progress import Progress, quiet
from dclex_gui.shipped import data_rows

Judgement = tuple[tuple[str, ...], Verdict]


@dataclass(frozen=True)
class Reading:
    """How to read corpus files, and where to say what was left out."""

    language: str | None = None
    """None to guess it from the text."""
    encoding: str | None = None
    annotator: str | None = None
    """For labels whose file names nobody. By default the file's name."""
    languages: tuple[str, ...] = ()
    """Those that a guess should prefer."""
    entries: Sequence[Entry] = ()
    """What to look for where a format does not say which connective a relation has. By default the starter's."""
    sense: Callable[[str, str], str | None] = lambda name, place: name
    """Gives the sense to store for a name found at a place, or None to leave it out."""
    progress: Progress = quiet
    sheets: list[Sheet] | None = None
    """Those of the one workbook to be read, where it has been opened already."""
    left_out: list[str] = field(default_factory=list)
    """A sentence for each row or relation that could not be read."""
    notes: list[str] = field(default_factory=list)
    """Whatever else the user should know."""

    def pack(self, text: str) -> Pack:
        return pack_for(self.language or guess_language(text, self.languages, self._connectives))

    @cached_property
    def _connectives(self) -> set[Connective]:
        return {entry.connective for entry in self.entries}

    def judgement(self, cells: Iterable[str], place: str) -> Judgement | None:
        """What the sense fields of one relation say. None if they say nothing."""
        names = [name for cell in cells for piece in re.split("[;；|]", cell) if (name := piece.strip())]
        if names and (verdict := meaning("verdict", names[0])):
            return (), Verdict(verdict)
        senses = tuple(dict.fromkeys(filter(None, (self.sense(name, place) for name in names))))
        return (senses[:2], Verdict.SENSES) if senses else None


def meaning(kind: str, typed: str) -> str | None:
    """The `column`, `position` or `verdict` that a cell names, in English or Chinese."""
    return _vocabulary().get((kind, _plain(typed)))


@cache
def _vocabulary() -> dict[tuple[str, str], str]:
    return {
        (row["kind"], _plain(name)): row["meaning"]
        for row in data_rows("corpus-words.tsv")
        for name in (row["meaning"], *row["names"].split("; "))
    }


def _plain(typed: str) -> str:
    return header_key(typed) or typed.strip()


def relation_ids(
    passages: Sequence[str], offsets: Sequence[int], annotators: Sequence[str], details: Callable[[int], str]
) -> list[int]:
    """Instance ids that tell apart the relations which start at one place of one passage.

    Two annotators at one place mean one relation, even if one of them marks more of it. One annotator who is there
    twice means two, and these are told apart by their `details`, or failing that by their order.
    """
    ids = instance_ids(passages, offsets)
    if len(set(ids)) == len(ids):
        return ids
    crowded = {id_ for (id_, _), count in Counter(zip(ids, annotators, strict=True)).items() if count > 1}
    repeats: dict[tuple[int, str, str], int] = {}
    ways: dict[int, str] = {}
    keepers: dict[int, str] = {}
    for row, id_ in enumerate(ids):
        if id_ in crowded:
            key = (id_, annotators[row], details(row))
            repeats[key] = repeat = repeats.get(key, -1) + 1
            ways[row] = way = f"{key[2]} {repeat}"
            keepers[id_] = min(way, keepers.get(id_, way))
    moved = [row for row, way in ways.items() if way != keepers[ids[row]]]
    hashes = np.array([ids[row] for row in moved], np.uint64)
    fresh = passage_ids(hashes, np.array([nowhere(ways[row]) for row in moved], np.int64))
    for row, id_ in zip(moved, fresh.tolist(), strict=True):
        ids[row] = id_
    return ids


def nowhere(name: str) -> int:
    """An offset that lies in no passage and depends only on `name`."""
    return 2**32 + zlib.crc32(name.encode("utf-8", "surrogatepass"))
