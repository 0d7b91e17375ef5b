"""What the readers of corpus files share: the user's choices, and the way to ids and labels."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from dclex_gui.corpus.instances import Instance, Label, Verdict, instance_ids
from dclex_gui.formats.tables import header_key
from dclex_gui.languages import guess_language, pack_for
from dclex_gui.languages.pack import Pack
from dclex_gui.lexicon.connectives import Entry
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
    left_out: list[str] = field(default_factory=list)
    """A sentence for each row or relation that could not be read."""
    notes: list[str] = field(default_factory=list)
    """Whatever else the user should know."""

    def pack(self, text: str) -> Pack:
        return pack_for(self.language or guess_language(text, self.languages))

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
    passages: Sequence[str], offsets: Sequence[int], identity: Callable[[int], tuple[str, Hashable]]
) -> list[int]:
    """Instance ids that tell apart the relations which start at one place of one passage.

    `identity` gives a relation's annotator and all else about it. Two annotators at one place mean one relation, even
    if one of them marks more of it; one annotator who is there in two ways means two.
    """
    ids = instance_ids(passages, offsets)
    repeated = {id_ for id_, count in Counter(ids).items() if count > 1}
    ways: dict[int, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    shared = []
    for row in (row for row, id_ in enumerate(ids) if id_ in repeated):
        annotator, details = identity(row)
        shared.append((row, way := repr(details)))
        ways[ids[row]][annotator].add(way)
    keeper = {
        id_: min(min(own) for own in by_annotator.values())
        for id_, by_annotator in ways.items()
        if any(len(own) > 1 for own in by_annotator.values())
    }
    moved = [(row, way) for row, way in shared if keeper.get(ids[row], way) != way]
    fresh = instance_ids([passages[row] for row, _ in moved], [nowhere(way) for _, way in moved])
    for (row, _), id_ in zip(moved, fresh, strict=True):
        ids[row] = id_
    return ids


def nowhere(name: str) -> int:
    """An offset that lies in no passage and depends only on `name`."""
    return 2**32 + zlib.crc32(name.encode("utf-8", "surrogatepass"))


def merged_labels(said: Iterable[tuple[Instance, Judgement | None, str]]) -> list[Label]:
    """One label for each instance and annotator. Some files give a second sense as a second line."""
    labels: dict[tuple[int, str], Label] = {}
    for instance, judgement, annotator in said:
        if judgement:
            senses, verdict = judgement
            key = (instance.id, annotator)
            if senses and key in labels:
                senses = tuple(dict.fromkeys(labels[key].senses + senses))[:2]
            labels[key] = Label(instance, senses, annotator, verdict)
    return list(labels.values())
