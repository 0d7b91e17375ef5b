"""DISRPT `.rels` files: a relation a line, with the tokens of its units and of their sentences."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import accumulate

from dclex_gui.corpus.instances import Document, Span
from dclex_gui.errors import DclexError
from dclex_gui.formats.conllu import token_ranges
from dclex_gui.formats.corpus_reading import Reading
from dclex_gui.formats.corpus_relations import MarkedText, Relation, marked_document
from dclex_gui.formats.rels_connectives import ListedConnectives, Parts
from dclex_gui.formats.starter import STARTER_LANGUAGES, starter_entries
from dclex_gui.languages.pack import Pack
from dclex_gui.lexicon.senses import shipped_hierarchy

_NEEDED = ("doc", "unit1_toks", "unit2_toks", "s1_toks", "s2_toks", "unit1_sent", "unit2_sent", "rel_type")
_LONGEST_UNIT = 5000
"""Tokens."""
Row = dict[str, str]
Candidates = Callable[[Sequence[int], Sequence[int]], list[Parts]]
"""Gives the connectives in the tokens of two units, the likeliest first."""


def is_rels(opening: str) -> bool:
    return opening.startswith("doc\tunit1_toks\t")


def read_rels(
    lines: Iterable[str], marks: Mapping[str, Sequence[Span]], source: str, annotator: str, reading: Reading
) -> Iterator[Document]:
    """`marks` are the connectives of each document. Where there are none, a lexicon's are looked up."""
    listed = cache(partial(_listed, reading))
    if not marks:
        reading.notes.append(
            "A .rels file does not name its connectives. Where no .tok or .conllu file beside it marks them, "
            "they were looked up in the lexicon, and some will be wrong."
        )
    for name, rows in _rows(lines, source, reading).items():
        reading.progress(f"Reading {source}", None)
        words, openings = _words(rows)
        if words and not any(char.isalnum() for word in words.values() for char in word):
            raise DclexError(f"{source} has underscores for its words. Restore them with DISRPT's own script first.")
        pack = reading.pack(" ".join(words.values()))
        candidates: Candidates
        if name in marks:
            candidates = partial(_among, marks[name])
        else:
            folded = dict(zip(words, pack.fold("\t".join(words.values())).split("\t"), strict=False))
            candidates = partial(listed(pack).within, folded)
        yield marked_document(_marked(name, rows, words, openings, candidates, reading), annotator, reading)


def _rows(lines: Iterable[str], source: str, reading: Reading) -> dict[str, list[Row]]:
    lines = iter(lines)
    header = next(lines, "").strip().split("\t")
    if missing := [name for name in _NEEDED if name not in header]:
        raise DclexError(f"{source} has no {missing[0]} column, so its explicit relations cannot be read.")
    documents: dict[str, list[Row]] = defaultdict(list)
    for number, line in enumerate(lines, 2):
        cells, place = line.rstrip("\r").split("\t"), f"{source}, line {number}"
        if not number % 2000:
            reading.progress(f"Reading {source}", None)
        if len(cells) >= len(header):
            row = dict(zip(header, cells, strict=False), place=place)
            documents[row["doc"]].append(row)
        elif line.strip():
            reading.left_out.append(f"{place}: it has {len(cells)} columns where the header has {len(header)}.")
    return documents


def _words(rows: Sequence[Row]) -> tuple[dict[int, str], set[int]]:
    """The tokens of every sentence that a relation touches, in order, and those at which a sentence starts."""
    words: dict[int, str] = {}
    openings: set[int] = set()
    for row in rows:
        for unit in "12":
            ranges = token_ranges(row[f"s{unit}_toks"])
            forms = [form for form in row[f"unit{unit}_sent"].split(" ") if form != "<*>"]
            if _size(ranges) == len(forms):
                words.update(zip(_numbers(ranges), forms, strict=True))
                openings.update(at for first, last in ranges for at in (first, last + 1))
    return dict(sorted(words.items())), openings


def _marked(
    name: str, rows: Sequence[Row], words: dict[int, str], openings: set[int], candidates: Candidates, reading: Reading
) -> MarkedText:
    pieces = [word + ("\n" if at + 1 in openings else " ") for at, word in words.items()]
    starts = dict(zip(words, accumulate(map(len, pieces), initial=0), strict=False))

    def spans(ranges: Iterable[Span]) -> list[Span]:
        return [(starts[first], starts[last] + len(words[last])) for first, last in ranges]

    relations = []
    seen: Counter[tuple[str, str]] = Counter()
    for row in (row for row in rows if row["rel_type"].lower() == "explicit"):
        written = (row["unit1_toks"], row["unit2_toks"])
        units = [token_ranges(one) for one in written]
        if not all(0 < _size(unit) <= _LONGEST_UNIT and words.keys() >= set(_numbers(unit)) for unit in units):
            reading.left_out.append(f"{row['place']}: its token numbers do not fit its sentences.")
            continue
        unit1, unit2 = sorted(units, key=max)
        found = candidates(_numbers(unit1), _numbers(unit2))
        if not found:
            reading.left_out.append(f"{row['place']}: no known connective was found in its units.")
            continue
        # A second row over the same units is a second connective if one follows closely (and, then); else a sense.
        parts = found[0]
        if seen[written]:
            parts = next((other for other in found if 0 < other[0][0] - parts[0][1] <= 2), parts)
        seen[written] += 1
        sense = row.get("orig_label") or row.get("label", "")
        relations.append(Relation(spans(parts), spans(unit1), spans(unit2), [sense], row["place"]))
    return MarkedText(name, "".join(pieces), relations, [starts[at] for at in words if at in openings])


def _among(marks: Sequence[Span], unit1: Sequence[int], unit2: Sequence[int]) -> list[Parts]:
    """The nearest to the start of a unit come first, and of those the one in the second unit."""
    depth = {token: at for unit in (unit1, unit2) for at, token in enumerate(unit)}
    inside = [mark for mark in marks if mark[0] in depth and mark[1] in depth]
    return [[mark] for mark in sorted(inside, key=lambda mark: (depth[mark[0]], mark[0] not in unit2))]


def _listed(reading: Reading, pack: Pack) -> ListedConnectives:
    entries = [entry for entry in reading.entries if entry.language == pack.code]
    if not entries and pack.code in STARTER_LANGUAGES:
        entries = starter_entries(shipped_hierarchy(), [pack.code])
    return ListedConnectives(entries, pack)


def _size(ranges: Iterable[Span]) -> int:
    return sum(last - first + 1 for first, last in ranges)


def _numbers(ranges: Iterable[Span]) -> list[int]:
    return [at for first, last in ranges for at in range(first, last + 1)]
