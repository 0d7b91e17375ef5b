"""Which connective a relation of a `.rels` file has, since the file itself does not say."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from pathlib import Path

from dclex_gui.corpus.instances import Span
from dclex_gui.formats.conllu import NEW_DOCUMENT
from dclex_gui.languages.pack import Pack
from dclex_gui.lexicon.connectives import Direction, Entry

_LONGEST_PART = 6
"""Tokens."""
_DEEPEST_CONJUNCTION = 2
"""Words that may stand before a conjunction in its unit."""
_MARK = re.compile(r"(?i)(?:conn|seg)=([BI])-conn")
Parts = list[Span]
"""The first and last token of each part."""


def companions(path: Path) -> list[Path]:
    """The files beside a `.rels` file in which DISRPT marks the tokens of its connectives."""
    beside = [path.with_suffix(suffix) for suffix in (".tok", ".conllu")] if path.suffix.lower() == ".rels" else []
    return [file for file in beside if file.is_file()]


def marked_connectives(lines: Iterable[str]) -> dict[str, list[Span]]:
    """The token ranges of a companion file's connectives, by document."""
    marks: dict[str, list[Span]] = defaultdict(list)
    name, token = "", 0
    for line in lines:
        if new := NEW_DOCUMENT.match(line):
            name, token = (new[1] or "").strip(), 0
        elif line.partition("\t")[0].isdecimal():
            token += 1
            if mark := _MARK.search(line.rpartition("\t")[2]):
                goes_on = mark[1].upper() == "I" and marks[name] and marks[name][-1][1] == token - 1
                marks[name].append((marks[name].pop()[0] if goes_on else token, token))
    return dict(marks)


class ListedConnectives:
    """Looks a lexicon's connectives up in the units of a relation."""

    def __init__(self, entries: Iterable[Entry], pack: Pack) -> None:
        self._pack = pack
        self._by_first_part: dict[str, list[tuple[list[str], Entry]]] = defaultdict(list)
        for entry in entries:
            parts = [part.replace(" ", "") for part in entry.connective.parts]
            self._by_first_part[parts[0]].append((parts, entry))

    def within(self, words: Mapping[int, str], unit1: Sequence[int], unit2: Sequence[int]) -> list[Parts]:
        """The nearest to the start of a unit come first; of those the longest, and then those in the second unit."""
        places = _phrases(words, unit1, unit2)
        depth: dict[int, int] = {}
        for unit in (unit1, unit2):
            before = accumulate((any(map(str.isalnum, words[token])) for token in unit), initial=0)
            depth.update(zip(unit, before, strict=False))
        first = set(unit1)
        found = []
        for part, spans in places.items():
            for parts, entry in self._by_first_part.get(part, ()):
                for span in spans:
                    chain = [span]
                    for later in parts[1:]:
                        chain += sorted(one for one in places.get(later, ()) if one[0] > chain[-1][1])[:1]
                    if len(chain) == len(parts) and self._may_stand(entry, span[0] in first, depth[span[0]]):
                        found.append(chain)
        return sorted(found, key=lambda one: (depth[one[0][0]], -sum(b - a + 1 for a, b in one), one[0][0] in first))

    def _may_stand(self, entry: Entry, in_first_unit: bool, depth: int) -> bool:
        if in_first_unit and entry.direction is Direction.BACKWARD:
            return False
        # In a spaced language, a conjunction or preposition in mid-clause belongs to some other relation.
        mobile = not self._pack.spaced or entry.is_pair or entry.word_class_at() in ("", "adverb", "phrase")
        return mobile or depth <= _DEEPEST_CONJUNCTION


def _phrases(words: Mapping[int, str], *units: Sequence[int]) -> dict[str, list[Span]]:
    """Where each short run of tokens stands, by its spelling without spaces."""
    places: dict[str, list[Span]] = defaultdict(list)
    for unit in units:
        inside = set(unit)
        for first in unit:
            phrase = ""
            for last in range(first, first + _LONGEST_PART):
                if last not in inside:
                    break
                phrase += words.get(last, " ")
                places[phrase].append((first, last))
    return places
