"""The lines of a concordance: filtering, sorting and exporting them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from dclex_gui.arrays import Flags, Floats, Ints
from dclex_gui.corpus.instances import MODEL_WRITTEN, Instance, Label, Verdict, by_instance
from dclex_gui.formats.tables import Table
from dclex_gui.languages import pack_for
from dclex_gui.lexicon.senses import level_of
from dclex_gui.progress import Progress
from dclex_gui.project.project import Project
from dclex_gui.workflows.excerpts import anchor, sentence, sentence_span, source_of, widened
from dclex_gui.workflows.labelling import standing_labels

if TYPE_CHECKING:
    from dclex_gui.workflows.sentences import Sentences

_BATCH = 200
_KEY_LENGTH = 24
_WORTH_READING = 0.005


class Order(Enum):
    CORPUS = auto()
    LEFT = auto()
    CONNECTIVE = auto()
    RIGHT = auto()
    SENSE = auto()
    CONFIDENCE = auto()
    LABEL = auto()
    NOTE = auto()


@dataclass(frozen=True)
class Query:
    text: str = ""
    sense: str | None = None
    """Keeps the lines whose likeliest sense, at this one's level, it is."""
    labelled: bool | None = None
    order: Order = Order.CONFIDENCE
    descending: bool = True

    @property
    def level(self) -> int:
        return level_of(self.sense) if self.sense else 1


@dataclass(frozen=True)
class Lines:
    """Instances as columns. Text is read only when `instance` is called."""

    instance: Callable[[int], Instance]
    ids: Ints
    places: Ints
    """Each line's rank in corpus order, in which text is quickest to read."""
    labels: Mapping[int, Sequence[Label]]
    shares: Callable[[Sequence[str]], Floats] | None = None
    """A probability for each line and given sense, if a model has seen the lines."""
    notes: Sequence[str] = ()
    model_written: bool = False

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def keys(self) -> Ints:
        """Like the ids, but distinct where one sentence recurs in the corpus."""
        order = self.ids.argsort(kind="stable")
        keys = self.ids.copy()
        keys[order] += np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
        return keys


@dataclass(frozen=True)
class Concordance:
    lines: Lines
    query: Query
    shown: Ints
    """Indices into `lines`, from the top row down."""
    senses: tuple[str, ...]
    """The senses at the query's level."""
    shares: Floats
    """For each of `lines` and `senses`. It has no columns if no model has seen the lines."""
    runners_up: bool = False
    """The query's sense is likeliest in no line, so lines are shown by how likely it is in them."""

    def reading(self, line: int) -> tuple[str, float] | None:
        """The sense to show beside a line, and its probability."""
        if not self.shares[line].any():
            return None
        shares = self.shares[line]
        column = int(shares.argmax())
        if self.query.sense in self.senses:
            asked = self.senses.index(self.query.sense)
            column = asked if self.runners_up or shares[asked] == shares[column] else column
        return self.senses[column], float(shares[column])

    def labels(self, line: int) -> Sequence[Label]:
        return self.lines.labels.get(int(self.lines.ids[line]), ())


def lines_of(found: "Sentences") -> Lines:
    rows = found.rows
    places = np.lexsort((rows["start"], rows["corpus"])).argsort()

    def shares(senses: Sequence[str]) -> Floats:
        """What is not a connective stands behind no bar."""
        return np.where(rows["weight"][:, None] > 0, found.shares(senses), np.float32(0))

    labels = {} if found.model_written else found.labels
    return Lines(found.instance, rows["id"].copy(), places, labels, shares, (), found.model_written)


def listed_lines(project: Project, instances: Sequence[Instance], notes: Sequence[str] = ()) -> Lines:
    """Lines in the order given, with the project's labels and no model's opinion."""
    labels = by_instance(project.labels({instance.connective for instance in instances}))
    ids = np.array([instance.id for instance in instances], np.int64)
    return Lines(instances.__getitem__, ids, np.arange(len(instances)), labels, notes=notes)


def arrange(project: Project, lines: Lines, query: Query, progress: Progress) -> Concordance:
    """The lines that `query` keeps, in its order."""
    whole = _unfiltered(project, lines, query)
    if query.sense in whole.senses and whole.shares.size and not _likeliest_is(whole, query.sense).any():
        whole = replace(whole, runners_up=True)
    shown = _filtered(whole, whole.shown, progress)
    keys = _sort_keys(project, whole, shown, progress)
    # Sorting the reversed keys and reversing the result keeps ties in corpus order.
    step = -1 if query.descending else 1
    return replace(whole, shown=shown[::step][np.argsort(keys[::step], kind="stable")][::step])


def renewed(project: Project, old: Concordance, lines: Lines, progress: Progress) -> Concordance:
    """`old` with newer figures and labels. Rows stay put, even if the query would now move them; new ones follow."""
    whole = replace(_unfiltered(project, lines, old.query), runners_up=old.runners_up)
    if whole.senses != old.senses or not len(lines) or not len(old.shown):
        return arrange(project, lines, old.query, progress)
    if np.array_equal(lines.keys, old.lines.keys):
        return replace(whole, shown=old.shown)
    by_key, wanted = lines.keys.argsort(), old.lines.keys[old.shown]
    nearest = by_key[np.searchsorted(lines.keys, wanted, sorter=by_key).clip(max=len(lines) - 1)]
    added = whole.shown[~np.isin(lines.keys[whole.shown], old.lines.keys)]
    kept = nearest[lines.keys[nearest] == wanted]
    return replace(whole, shown=np.concatenate([kept, _filtered(whole, added, progress)]))


def concordance_table(project: Project, concordance: Concordance, progress: Progress) -> Table:
    """The rows as shown. The columns are not a corpus table's, so a model's senses cannot come back as labels."""
    lines, shown = concordance.lines, concordance.shown
    sources: dict[tuple[int, str], str] = {}
    rows: dict[int, list[str | float]] = {}
    for batch, instances in _read(lines, shown[lines.places[shown].argsort()], "Reading sentences", progress):
        for line, one in zip(batch.tolist(), instances, strict=True):
            if (one.corpus, one.document) not in sources:
                sources[one.corpus, one.document] = MODEL_WRITTEN if lines.model_written else source_of(project, one)
            (first, last), (start, end) = sentence_span(one), anchor(one)
            sense, confidence = concordance.reading(line) or ("", None)
            rows[line] = [
                *(one.passage[first:start], one.passage[start:end], one.passage[end:last].rstrip(), one.form),
                *(one.position.value, sense, "" if confidence is None else round(confidence, 3)),
                "; ".join(f"{_answer(label)} ({label.annotator})" for label in concordance.labels(line)),
                *(sources[one.corpus, one.document], lines.notes[line] if lines.notes else ""),
            ]
    header = ["left", "keyword", "right", "form", "position", "likeliest", "confidence", "labels", "source", "note"]
    return Table("Concordance", header, [rows[line] for line in shown.tolist()])


def _answer(label: Label) -> str:
    return " + ".join(label.senses) if label.verdict == Verdict.SENSES else label.verdict.value


def _unfiltered(project: Project, lines: Lines, query: Query) -> Concordance:
    senses = project.lexicon().hierarchy.level(query.level)
    shares = lines.shares(senses) if lines.shares else np.zeros((len(lines), 0), np.float32)
    return Concordance(lines, query, lines.places.argsort(), senses, shares)


def _likeliest_is(whole: Concordance, sense: str) -> Flags:
    column = whole.shares[:, whole.senses.index(sense)]
    return np.asarray((column > 0) & (column >= whole.shares.max(1)))


def _filtered(whole: Concordance, chosen: Ints, progress: Progress) -> Ints:
    lines, query = whole.lines, whole.query
    if query.sense in whole.senses and whole.shares.size:
        column = whole.shares[:, whole.senses.index(query.sense)]
        chosen = chosen[(column >= _WORTH_READING if whole.runners_up else _likeliest_is(whole, query.sense))[chosen]]
    if query.labelled is not None:
        chosen = chosen[np.isin(lines.ids[chosen], np.fromiter(lines.labels, np.int64)) == query.labelled]
    if not query.text.strip():
        return chosen
    matches: list[bool] = []
    for _, instances in _read(lines, chosen, "Searching sentences", progress):
        for language, group in groupby(instances, lambda one: one.connective.language):
            wanted, *texts = _folded([query.text, *map(sentence, group)], language)
            matches += (wanted in text for text in texts)
    return chosen.compress(matches)


def _sort_keys(project: Project, whole: Concordance, chosen: Ints, progress: Progress) -> NDArray[Any]:
    lines, order = whole.lines, whole.query.order
    if order in (Order.LEFT, Order.CONNECTIVE, Order.RIGHT):
        keys = [np.array([], str)]
        for _, instances in _read(lines, chosen, "Sorting sentences", progress):
            for language, group in groupby(instances, lambda one: one.connective.language):
                keys.append(np.array(_context_keys(project, list(group), language, order), f"U{_KEY_LENGTH}"))
        return np.concatenate(keys)
    if order == Order.LABEL:
        answers = {id_: " ".join(map(_answer, standing_labels(labels))) for id_, labels in lines.labels.items()}
        ranks = {answer: rank for rank, answer in enumerate(sorted(set(answers.values())))}
        return np.array([ranks[answers[id_]] if id_ in answers else len(ranks) for id_ in lines.ids[chosen].tolist()])
    if order == Order.NOTE and lines.notes:
        return np.array(lines.notes)[chosen]
    if order == Order.CORPUS or not whole.shares.size:
        return lines.places[chosen]
    shares = whole.shares[chosen]
    if whole.runners_up:
        return shares[:, whole.senses.index(whole.query.sense or "")]
    return np.asarray(shares.max(1) if order == Order.CONFIDENCE else shares.argmax(1))


def _context_keys(project: Project, instances: Sequence[Instance], language: str, order: Order) -> list[str]:
    """Context reads outwards from the connective: on the left, by words where they are spaced, else by characters."""
    if order == Order.CONNECTIVE:
        return [one.connective.key for one in instances]
    reach, texts = 2 * _KEY_LENGTH, []
    for one in instances:
        start, end = anchor(one)
        if (start if order == Order.LEFT else len(one.passage) - end) < _KEY_LENGTH:
            one = widened(project, one, reach)
            start, end = anchor(one)
        texts.append(one.passage[max(start - reach, 0) : start] if order == Order.LEFT else one.passage[end:][:reach])
    folded = _folded(texts, language)
    if order == Order.RIGHT:
        return folded
    return [" ".join(text.split()[::-1]) if pack_for(language).spaced else text[::-1] for text in folded]


def _folded(texts: Sequence[str], language: str) -> list[str]:
    """Texts without the script, case and spacing that should not affect a search or an order."""
    pack = pack_for(language)
    space = " " if pack.spaced else ""
    return pack.fold("\n".join(space.join(text.lower().split()) for text in texts)).split("\n")


def _read(lines: Lines, chosen: Ints, stage: str, progress: Progress) -> Iterator[tuple[Ints, list[Instance]]]:
    for at in range(0, len(chosen), _BATCH):
        progress(stage, at / len(chosen))
        batch = chosen[at : at + _BATCH]
        yield batch, [lines.instance(line) for line in batch.tolist()]
