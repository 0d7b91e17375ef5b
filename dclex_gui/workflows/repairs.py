"""Repairing an instance, and marking one that was missed. A draft is an instance inside its wider passage."""

from dataclasses import replace

from dclex_gui.corpus.instances import Instance, Repair, Span, instance_ids
from dclex_gui.errors import DclexError
from dclex_gui.languages import connective_of, pack_for
from dclex_gui.lexicon.connectives import MAX_PARTS, Position
from dclex_gui.lexicon.runs import Run
from dclex_gui.project.project import Project
from dclex_gui.project.records import Record
from dclex_gui.workflows.excerpts import extent, reframed
from dclex_gui.workflows.labelling import require_evidence


def blank(draft: Instance) -> Instance:
    """The same text with nothing marked, in which to mark a missed connective."""
    return replace(draft, parts=(), unit1=(), unit2=(), id=0, annotated_as="")


def with_part(draft: Instance, selected: Span, *, alone: bool) -> Instance:
    """The selection as the whole connective, or as a further part in place of any that it overlaps."""
    part = _trimmed(draft.passage, selected)
    if not any(char.isalnum() for char in draft.passage[slice(*part)]):
        raise DclexError("Select the words of the connective first.")
    parts = sorted([part, *(old for old in draft.parts if not alone and not _overlap(old, part))])
    if len(parts) > MAX_PARTS:
        raise DclexError(f"A connective has at most {MAX_PARTS} parts.")
    return _settled(replace(draft, parts=tuple(parts)))


def without_part(draft: Instance, selected: Span) -> Instance:
    parts = tuple(part for part in draft.parts if not _overlap(part, selected))
    if parts == draft.parts:
        raise DclexError("Select the part to remove first.")
    return _settled(replace(draft, parts=parts))


def with_unit(draft: Instance, selected: Span, *, first: bool) -> Instance:
    """The selection as a unit. The other unit gives way, unless it lies inside; units then go by where they end."""
    start, end = unit = _trimmed(draft.passage, selected)
    if start == end:
        raise DclexError("Select the words of the unit first.")
    chosen: tuple[Span, ...] = (unit,)
    other = draft.unit2 if first else draft.unit1
    if other and start < other[0][0] and other[-1][1] < end:
        chosen = _minus(chosen, (other[0][0], other[-1][1]))
    else:
        other = _minus(other, unit)
    one, two = (chosen, other) if first else (other, chosen)
    if one and two and one[-1][1] > two[-1][1]:
        one, two = two, one
    return _settled(replace(draft, unit1=one, unit2=two))


def with_position(draft: Instance, position: Position) -> Instance:
    return replace(draft, position=position)


def finished(draft: Instance, original: Instance | None) -> Instance:
    """The draft in `original`'s passage, which grows only if the draft needs it. With none, a new instance."""
    require_evidence(draft)
    if not draft.parts:
        raise DclexError("Select the connective and mark it.")
    if not (draft.unit1 and draft.unit2):
        raise DclexError("Select and mark both units.")
    if draft.position == Position.PAIR and len(draft.parts) < 2:
        raise DclexError("A pair needs a part in each unit. Add its partner, or choose another position.")
    start, end = extent(draft)
    if original:
        at = original.start - draft.start
        start, end = min(start, at), max(end, at + len(original.passage))
    instance = reframed(draft, draft.passage[start:end], -start)
    return instance if original else replace(instance, id=instance_ids([instance.passage], [instance.parts[0][0]])[0])


def repair_records(project: Project, run: Run | None, instance: Instance, original: Instance | None) -> list[Record]:
    """The repair, and the labels given in dclex, which follow their instance."""
    if original is None:
        instance = replace(instance, id=_known_id(project, run, instance) or instance.id)
    following = [
        replace(label, instance=instance) for label in project.own_labels() if label.instance.id == instance.id
    ]
    return [Repair(instance), *following]


def _known_id(project: Project, run: Run | None, instance: Instance) -> int | None:
    """Marking what had been found after all repairs that instance, so that it does not count twice."""

    def place(one: Instance) -> tuple[int, int]:
        return one.corpus, one.start + one.parts[0][0]

    corpus, offset = place(instance)
    for repair in project.repairs():
        if repair.instance.parts and place(repair.instance) == (corpus, offset):
            return repair.instance.id
    sample = project.runs.sample(run.info.id, instance.connective) if run else None
    if sample is None:
        return None
    rows = sample.rows
    same = rows["id"][(rows["corpus"] == corpus) & (rows["start"] + rows["parts"][:, 0, 0] == offset)]
    return int(same[0]) if len(same) else None


def _settled(draft: Instance) -> Instance:
    """The connective follows from the parts, and the position from where they stand."""
    if not draft.parts:
        return draft
    draft = replace(draft, connective=connective_of(draft.form, draft.connective.language))
    if not (draft.unit1 and draft.unit2):
        return draft
    in_first = [_distance(part, draft.unit1) < _distance(part, draft.unit2) for part in draft.parts]
    if any(in_first):
        return replace(draft, position=Position.FIRST if all(in_first) else Position.PAIR)
    between = draft.passage[draft.unit1[-1][1] - 1 : draft.parts[0][0]]
    opens = any(mark in between for mark in pack_for(draft.connective.language).sentence_marks)
    return replace(draft, position=Position.OPENING if opens else Position.SECOND)


def _distance(part: Span, unit: tuple[Span, ...]) -> int:
    return min(max(start - part[1], part[0] - end) for start, end in unit)


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _minus(spans: tuple[Span, ...], hole: Span) -> tuple[Span, ...]:
    sides = (side for start, end in spans for side in ((start, min(end, hole[0])), (max(start, hole[1]), end)))
    return tuple((start, end) for start, end in sides if start < end)


def _trimmed(text: str, span: Span) -> Span:
    selected = text[slice(*span)]
    start = span[1] - len(selected.lstrip())
    return start, start + len(selected.strip())
