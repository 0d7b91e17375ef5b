"""The position and the two units of connectives found in raw text."""

import numpy as np

from dclex_gui.arrays import Flags, Ints
from dclex_gui.corpus.batch import Batch
from dclex_gui.corpus.instances import Instance
from dclex_gui.corpus.matcher import Candidates
from dclex_gui.corpus.sample import POSITIONS
from dclex_gui.languages import pack_for
from dclex_gui.languages.pack import Kind
from dclex_gui.languages.tokens import Tokens
from dclex_gui.lexicon.connectives import Direction, Position

_LONGEST_CLAUSE = 20


def place(found: Candidates) -> Batch:
    """Decide each connective's position and units from its linking direction and the clauses around it."""
    tokens, matcher, which = found.tokens, found.matcher, found.which
    clauses, sentences = tokens.clauses, tokens.sentences
    head, tail, after = found.parts[:, 0, 0], found.parts[:, -1, 0], found.parts[:, -1, 1]
    start = tokens.pack.modified(tokens, head, tokens.words[head])
    clause_start, sentence_start = clauses.start_of(head), sentences.start_of(head)
    sentence_end = sentences.end_of(tail)

    def says_something(low: Ints, high: Ints) -> Flags:
        return (_count(tokens.verbs_before, low, high) > 0) | (_count(tokens.words_before, low, high) >= 4)

    # A form such as 之後 follows its clause only if there is one to follow; otherwise it is an adverb.
    at_comma = (tokens.kinds[after] >= Kind.CLAUSE_END) & (_count(tokens.words_before, clause_start, head) > 1)
    closes = matcher.closes[which] & (
        (matcher.sizes[which] > 1) | at_comma | (_count(tokens.verbs_before, clause_start, head) > 0)
    )
    forward = matcher.linking(Direction.FORWARD)[which]
    backward = matcher.linking(Direction.BACKWARD)[which] | (matcher.closes[which] & ~closes & ~forward)
    # A conjunction after a verb starts a new unit, comma or no comma. An adverb belongs to the clause it is in.
    splits = ~closes & ~matcher.adverbial[which] & (_count(tokens.verbs_before, clause_start, start) > 0)
    host_start = np.where(splits, start, clause_start)

    # A comma straight after the connective (但是，…) does not end its unit.
    inside = np.where((tokens.kinds[after] == Kind.CLAUSE_END) & ~closes, after + 1, after - 1)
    host_end = clauses.end_of(np.minimum(inside, sentence_end - 1))
    host_end = np.where(closes & (tokens.kinds[after] < Kind.CLAUSE_END), after, host_end)
    preceded = says_something(sentence_start, host_start)
    # In "he said that if it rains, we stay", what comes before is not the other unit.
    embedded = np.isin(tokens.words[start - 1], matcher.clause_openers) & (host_end < sentence_end) & ~backward
    preceded &= ~embedded
    unmarked = np.flatnonzero(~closes & ~backward & ~preceded & (host_end == sentence_end))
    host_end[unmarked] = tokens.pack.unmarked_clause_ends(tokens, after[unmarked], host_end[unmarked])
    followed = _count(tokens.words_before, host_end, sentence_end) > 0

    pair = matcher.couples[which]
    first = ~pair & followed & (closes | (forward & ~(splits & tokens.pack.spaced)) | (~backward & ~preceded))
    second = ~pair & ~first & (preceded | (~backward & (host_start < start) & ~matcher.adverbial[which]))
    host_start = np.where(second & ~preceded, start, host_start)
    interposed = (
        first & (host_start == start) & ~preceded & ~embedded & (_count(tokens.nouns_before, sentence_start, start) > 0)
    )

    # A pair divides at the clause of its last part, or within one clause, at that part.
    divide = np.where(clauses.of[tail] > clauses.of[found.parts[:, 0, 0]], clauses.start_of(tail), tail)
    previous = sentences.start_of(np.maximum(sentence_start - 1, 0))
    previous = np.where(tokens.passages.of[previous] == tokens.passages.of[head], previous, sentence_start)
    cases = [pair, first, second]
    units = [
        np.select(cases, [clause_start, host_start, _clause_before(tokens, host_start, sentence_start)], previous),
        np.select(cases, [divide, host_end, host_start], sentence_start),
        np.select(cases, [divide, np.where(interposed, sentence_start, host_end), host_start], sentence_start),
        np.select(cases, [host_end, _clause_after(tokens, host_end, sentence_end), host_end], sentence_end),
    ]
    positions = [POSITIONS.index(position) for position in (Position.PAIR, Position.FIRST, Position.SECOND)]
    return Batch(
        tokens=tokens,
        connectives=matcher.connectives,
        which=which,
        parts=tokens.extent(found.parts),
        units=np.stack(units, -1).reshape(-1, 2, 2),
        position=np.select(cases, positions, POSITIONS.index(Position.OPENING)),
    )


def meets_paper_criteria(batch: Batch) -> Flags:
    """Huang et al., 3.2: a sentence of two clauses, each of up to 20 characters, with exactly one connective."""
    tokens = batch.tokens
    head = batch.first[:, 0]
    sentence = tokens.sentences.of[head]
    start, end = tokens.sentences.start_of(head), tokens.sentences.end_of(head)
    middle = tokens.clauses.end_of(start)
    # Where words are spaced, a word counts for two characters.
    sizes = np.where(tokens.kinds < Kind.MARK, 2 if tokens.pack.spaced else tokens.ends - tokens.starts, 0)
    before = np.concatenate([[0], sizes.cumsum()])
    two_clauses = (middle < end) & (tokens.clauses.end_of(np.minimum(middle, end - 1)) == end)
    short = (_count(before, start, middle) <= _LONGEST_CLAUSE) & (_count(before, middle, end) <= _LONGEST_CLAUSE)
    alone = (np.bincount(sentence)[sentence] == 1) & (batch.last[:, 1] <= end)
    return np.asarray(two_clauses & short & alone)


def meets_paper_criteria_as_given(instance: Instance) -> bool:
    """For a corpus that gives the units: each is one short clause, and they share a sentence."""
    pack = pack_for(instance.connective.language)
    marks = pack.clause_marks + pack.sentence_marks
    units = [instance.text(unit).strip(marks + " ") for unit in (instance.unit1, instance.unit2)]
    sizes = [2 * len(unit.split()) if pack.spaced else sum(map(str.isalnum, unit)) for unit in units]
    single = not any(mark in unit for unit in units for mark in marks)
    return instance.position != Position.OPENING and single and max(sizes) <= _LONGEST_CLAUSE


def _count(before: Ints, low: Ints, high: Ints) -> Ints:
    return before[high] - before[low]


def _clause_before(tokens: Tokens, end: Ints, limit: Ints) -> Ints:
    """The start of the clause before `end`, or of the one before that if it is only a fragment."""
    start = tokens.clauses.start_of(np.maximum(end - 1, limit))
    fragment = (_count(tokens.verbs_before, start, end) == 0) | (_count(tokens.words_before, start, end) < 2)
    return np.where(fragment, tokens.clauses.start_of(np.maximum(start - 1, limit)), start)


def _clause_after(tokens: Tokens, start: Ints, limit: Ints) -> Ints:
    end = tokens.clauses.end_of(np.minimum(start, limit - 1))
    fragment = (_count(tokens.verbs_before, start, end) == 0) | (_count(tokens.words_before, start, end) < 2)
    return np.where(fragment, tokens.clauses.end_of(np.minimum(end, limit - 1)), end)
