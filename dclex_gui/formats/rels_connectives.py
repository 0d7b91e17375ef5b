"""Which connective a relation of a `.rels` file has, since the file itself does not say."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from dclex_gui.corpus.instances import Span
from dclex_gui.formats.conllu import NEW_DOCUMENT
from dclex_gui.languages.pack import Pack
from dclex_gui.lexicon.connectives import Entry

_LONGEST_PART = 6
"""Tokens."""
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
        self._by_first_part: dict[str, list[tuple[list[str], bool]]] = defaultdict(list)
        for entry in entries:
            parts = [part.replace(" ", "") for part in entry.connective.parts]
            # In a spaced language, a conjunction or preposition in mid-clause belongs to some other relation.
            mobile = not pack.spaced or entry.word_class_at() in ("", "adverb", "phrase") or len(parts) > 1
            self._by_first_part[parts[0]].append((parts, mobile))

    def within(self, words: Mapping[int, str], host: Sequence[int], other: Sequence[int]) -> list[Parts]:
        """Those in Arg2, the `host`, come first: the earliest, and of those the longest."""
        places = _phrases(words, host, other)
        rank = {token: at for at, token in enumerate([*host, *other])}
        opening = [token for token in host if any(map(str.isalnum, words.get(token, "")))][:3]
        found = []
        for part, spans in places.items():
            for parts, mobile in self._by_first_part.get(part, ()):
                for span in spans:
                    chain = [span]
                    for later in parts[1:]:
                        chain += sorted(one for one in places.get(later, ()) if one[0] > chain[-1][1])[:1]
                    hosted = not self._pack.spaced or min(rank[first] for first, _ in chain) < len(host)
                    if len(chain) == len(parts) and hosted and (mobile or span[0] in opening):
                        found.append(chain)
        return sorted(found, key=lambda one: (min(rank[a] for a, _ in one), -sum(b - a + 1 for a, b in one)))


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
