"""DISRPT `.rels` files. They say which relations are explicit but not by which connective, so it is looked up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from dclex_gui.corpus.instances import Document, Span
from dclex_gui.errors import DclexError
from dclex_gui.formats.conllu import token_ranges
from dclex_gui.formats.corpus_reading import Reading
from dclex_gui.formats.corpus_relations import MarkedText, Relation, marked_document
from dclex_gui.languages import connective_of
from dclex_gui.languages.pack import Pack
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.shipped import data_path, data_rows

_NEEDED = ("doc", "unit1_toks", "unit2_toks", "s1_toks", "s2_toks", "unit1_sent", "unit2_sent", "dir", "rel_type")
_LONGEST_PART = 6
"""Tokens."""
Row = dict[str, str]
Known = dict[str, list[list[str]]]
"""The connectives that begin with each part, as their parts without spaces. The longest come first."""


def is_rels(opening: str) -> bool:
    return opening.startswith("doc\tunit1_toks\t")


def read_rels(lines: Iterable[str], source: str, annotator: str, reading: Reading) -> Iterator[Document]:
    lines = iter(lines)
    header = next(lines, "").strip().split("\t")
    if missing := [name for name in _NEEDED if name not in header]:
        raise DclexError(f"{source} has no {missing[0]} column. dclex reads DISRPT files from 2024 on, which have it.")
    documents: dict[str, list[Row]] = defaultdict(list)
    for number, line in enumerate(lines, 2):
        cells, place = line.rstrip("\r").split("\t"), f"{source}, line {number}"
        if len(cells) == len(header):
            row = dict(zip(header, cells, strict=True), place=place)
            documents[row["doc"]].append(row)
        elif line.strip():
            reading.left_out.append(f"{place}: it has {len(cells)} columns where the header has {len(header)}.")
    known: dict[str, Known] = {}
    for name, rows in documents.items():
        reading.progress(f"Reading {source}", None)
        words, openings = _words(rows)
        if not any(char.isalnum() for word in words.values() for char in word):
            raise DclexError(f"{source} has underscores for its words. Restore them with DISRPT's own script first.")
        pack = reading.pack(" ".join(words.values()))
        if pack.code not in known:
            known[pack.code] = _known(reading.connectives, pack.code)
        yield marked_document(_marked(name, rows, words, openings, pack, known[pack.code], reading), annotator, reading)


def _words(rows: Sequence[Row]) -> tuple[dict[int, str], set[int]]:
    """The tokens of every sentence that a relation touches, in order, and those at which a sentence starts."""
    words: dict[int, str] = {}
    openings = set()
    for row in rows:
        for unit in "12":
            ranges = token_ranges(row[f"s{unit}_toks"])
            forms = [form for form in row[f"unit{unit}_sent"].split(" ") if form != "<*>"]
            if sum(max(last - first + 1, 0) for first, last in ranges) == len(forms):
                words.update(zip(_numbers(ranges), forms, strict=True))
                openings.update(at for first, last in ranges for at in (first, last + 1))
    return dict(sorted(words.items())), openings


def _marked(
    name: str,
    rows: Sequence[Row],
    words: dict[int, str],
    openings: set[int],
    pack: Pack,
    known: Known,
    reading: Reading,
) -> MarkedText:
    pieces = [word + ("\n" if at + 1 in openings else " ") for at, word in words.items()]
    starts = dict(zip(words, accumulate(map(len, pieces), initial=0), strict=False))
    folded = dict(zip(words, pack.fold("\t".join(words.values())).split("\t"), strict=True))

    def spans(ranges: Iterable[Span]) -> list[Span]:
        return [(starts[first], starts[last] + len(words[last])) for first, last in ranges]

    relations = []
    taken: dict[Span, set[tuple[str, str]]] = defaultdict(set)
    for row in (row for row in rows if row["rel_type"].lower() == "explicit"):
        units = [token_ranges(row["unit1_toks"]), token_ranges(row["unit2_toks"])]
        if not all(units) or any(
            first not in words or last not in words or last - first > len(words) for first, last in units[0] + units[1]
        ):
            reading.left_out.append(f"{row['place']}: its token numbers do not fit its sentences.")
            continue
        arg1, arg2 = units[::-1] if row["dir"] == "1>2" else units
        candidates = _candidates(folded, _numbers(arg2), _numbers(arg1), known)
        if not candidates:
            reading.left_out.append(f"{row['place']}: neither unit holds a connective that the lexicon lists.")
            continue
        # Two rows over the same units are two connectives (and, then) if the unit opens with two; else two senses.
        both = (row["unit1_toks"], row["unit2_toks"])
        parts = candidates[0]
        if both in taken[parts[0]]:
            parts = next((other for other in candidates if 0 < other[0][0] - parts[0][1] <= 2), parts)
        taken[parts[0]].add(both)
        sense = row.get("orig_label") or row.get("label", "")
        relations.append(Relation(spans(parts), spans(arg1), spans(arg2), [sense], row["place"]))
    return MarkedText(name, "".join(pieces), relations, [starts[at] for at in words if at in openings])


def _candidates(words: dict[int, str], host: list[int], other: list[int], known: Known) -> list[list[Span]]:
    """The connectives in the units, as token ranges: those in Arg2 first, the earliest and then the longest first."""
    places: dict[str, list[Span]] = defaultdict(list)
    for unit in (host, other):
        inside = set(unit)
        for first in unit:
            part = ""
            for last in range(first, first + _LONGEST_PART):
                if last not in inside:
                    break
                part += words.get(last, " ")
                places[part].append((first, last))
    rank = {token: at for at, token in enumerate(host + other)}
    found = []
    for part, spans in places.items():
        for parts in known.get(part, ()):
            for span in spans:
                chain = [span]
                for later in parts[1:]:
                    chain += sorted(one for one in places.get(later, ()) if one[0] > chain[-1][1])[:1]
                if len(chain) == len(parts):
                    found.append(chain)
    return sorted(found, key=lambda chain: (min(rank[a] for a, _ in chain), -sum(b - a + 1 for a, b in chain)))


def _known(connectives: Sequence[Connective], language: str) -> Known:
    listed = [connective for connective in connectives if connective.language == language]
    if not listed and data_path(language, "lexicon.tsv").exists():
        listed = [connective_of(row["connective"], language) for row in data_rows(language, "lexicon.tsv")]
    known: Known = defaultdict(list)
    for connective in listed:
        parts = [part.replace(" ", "") for part in connective.parts]
        known[parts[0]].append(parts)
    return known


def _numbers(ranges: Iterable[Span]) -> list[int]:
    return [at for first, last in ranges for at in range(first, last + 1)]
