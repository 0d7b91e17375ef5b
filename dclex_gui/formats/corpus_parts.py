"""Where a connective's parts stand in two units, for files that name a connective but give no offsets."""

import re
from collections.abc import Sequence
from functools import lru_cache

from dclex_gui.corpus.instances import Span
from dclex_gui.languages.pack import Pack
from dclex_gui.lexicon.connectives import GAP, MAX_PARTS, Position, tidy_form

Spans = tuple[Span, ...]
Located = tuple[Spans, Position]

_AROUND = " \t\r\n\xa0\u3000\ufeff\"'“”‘’「」『』()（）《》[]"
_LONGEST_FORM = 200
_MOST_CANDIDATES = 50
_INSIDE = 4
"""The cost of a match that touches no edge of a clause."""


class PartFinder:
    """Finds one connective in any number of passages."""

    def __init__(self, form: str, pack: Pack) -> None:
        self._pack = pack
        self._marks = pack.clause_marks + pack.sentence_marks
        self._edges = self._marks + _AROUND
        parts = list(filter(None, tidy_form(form).split(GAP)))
        if len(parts) > MAX_PARTS or len(form) > _LONGEST_FORM:
            parts = []
        self._written = [_pattern(part, pack.spaced) for part in parts]
        self._folded = [_pattern(pack.fold(part), pack.spaced) for part in parts]
        count = len(parts)
        # Each way to share the parts out is the number of them that stand in the first unit.
        pairs = list(range(count - 1, 0, -1))
        self._any = [*pairs, 0, count]
        self._shares = {Position.PAIR: pairs, Position.FIRST: [count], Position.SECOND: [0], Position.OPENING: [0]}

    def locate(self, passage: str, unit1: Spans, unit2: Spans, given: Position | None) -> Located:
        """The parts and their position. A given position gives way only where the units contradict it."""
        if self._written:
            for shares in (self._shares[given], self._any) if given else (self._any,):
                # Folding Chinese costs more than all the rest, and most tables spell a connective as its passage does.
                found = self._best(self._written, passage, unit1, unit2, shares)
                found = found or self._best(self._folded, self._pack.fold(passage), unit1, unit2, shares)
                if found:
                    parts, share = found
                    if share:
                        return parts, Position.FIRST if share == len(parts) else Position.PAIR
                    opens = given is Position.OPENING or self._opens(passage, unit1, unit2, parts[0][0])
                    return parts, Position.OPENING if opens else Position.SECOND
        return (), given or (Position.PAIR if len(self._written) > 1 else Position.SECOND)

    def _opens(self, passage: str, unit1: Spans, unit2: Spans, start: int) -> bool:
        last = passage[unit1[-1][0] : unit1[-1][1]].rstrip(_AROUND)[-1:] if unit1 else ""
        if last not in self._pack.sentence_marks:
            return False
        return not any(char in self._marks for char in passage[unit2[0][0] : start])

    def _best(
        self, patterns: Sequence[re.Pattern[str]], text: str, unit1: Spans, unit2: Spans, shares: Sequence[int]
    ) -> tuple[Spans, int] | None:
        best, lowest = None, 0
        for share in shares:
            parts: list[Span] = []
            total = after = 0
            for number, pattern in enumerate(patterns):
                first = number < share
                closing = number not in (0, share) or (first and len(patterns) == 1 and not self._pack.spaced)
                found = self._part(pattern, text, unit1 if first else unit2, after, closing)
                if found is None:
                    break
                total += found[0]
                parts.append(found[1])
                after = found[1][1]
            else:
                if not total:
                    return tuple(parts), share
                if best is None or total < lowest:
                    best, lowest = (tuple(parts), share), total
        return best

    def _part(
        self, pattern: re.Pattern[str], text: str, unit: Spans, after: int, closing: bool
    ) -> tuple[int, Span] | None:
        """The best match and its cost. A `closing` part, such as 的時候, is likelier to end its clause than open it."""
        found: list[tuple[int, Span]] = []
        for left, right in unit:
            for match in pattern.finditer(text, left if left > after else after, right):
                start, end = span = match.span()
                if start == left and not closing:
                    return 0, span
                before, behind = text[left:start], text[end:right]
                if closing and not behind.strip(self._edges):
                    return 0, span
                opens = self._distance(before.rstrip(_AROUND)[-1:], before)
                closes = self._distance(behind.lstrip(_AROUND)[:1], behind)
                found.append((min(opens, closes, _INSIDE) if closing else min(opens, closes + 2, _INSIDE), span))
                if len(found) > _MOST_CANDIDATES:
                    break
        if len(found) > 1 and not self._pack.spaced and min(found)[0] == _INSIDE:
            return self._whole_word(text, found)
        return min(found, default=None)

    def _distance(self, neighbour: str, rest: str) -> int:
        """0 at the edge of the unit, 1 at the edge of a clause."""
        if neighbour not in self._marks:
            return _INSIDE
        return 1 if rest.strip(self._edges) else 0

    def _whole_word(self, text: str, found: Sequence[tuple[int, Span]]) -> tuple[int, Span]:
        """The first match that is no piece of a longer word, as 就 is of 成就."""
        words = self._pack.words(self._pack.fold(text), text)
        bounds = {0, *words.ends.tolist()}
        return next((one for one in found if bounds.issuperset(one[1])), found[0])


@lru_cache(maxsize=8192)
def part_finder(form: str, pack: Pack) -> PartFinder:
    return PartFinder(form, pack)


def _pattern(part: str, spaced: bool) -> re.Pattern[str]:
    if spaced:
        return re.compile(r"(?<!\w)" + r"\s+".join(map(re.escape, part.split())) + r"(?!\w)", re.IGNORECASE)
    return re.compile(r"\s*".join(map(re.escape, part.replace(" ", ""))))
