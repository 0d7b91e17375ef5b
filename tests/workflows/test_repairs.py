from dataclasses import replace

import pytest

from dclex_gui.corpus.instances import Instance, Repair, Verdict, instance_ids
from dclex_gui.errors import DclexError
from dclex_gui.lexicon.connectives import Connective, Position
from dclex_gui.workflows import repairs
from dclex_gui.workflows.excerpts import surrounded
from dclex_gui.workflows.labelling import new_label

FOUND = Instance(
    "雖然路很遠，可是他來了。",
    Connective("zh", "可是"),
    Position.SECOND,
    ((6, 8),),
    ((0, 6),),
    ((6, 12),),
    id=7,
    corpus=1,
    start=100,
)
WIDE = surrounded(FOUND, "天黑了。", "於是大家開飯。")


def span(text, within=WIDE):
    return within.passage.index(text), within.passage.index(text) + len(text)


def test_a_partner_makes_a_pair_and_the_instance_keeps_its_place():
    pair = repairs.finished(repairs.with_part(WIDE, span("雖然"), alone=False), FOUND)
    assert (pair.connective.key, pair.position, pair.parts) == ("虽然…可是", Position.PAIR, ((0, 2), (6, 8)))
    assert (pair.id, pair.corpus, pair.start, pair.passage) == (7, 1, 100, FOUND.passage)
    assert repairs.without_part(pair, (6, 7)).position == Position.FIRST


def test_the_passage_grows_to_hold_a_unit_before_it():
    draft = repairs.with_unit(repairs.with_unit(WIDE, span("天黑了。"), first=True), span(FOUND.passage), first=False)
    repaired = repairs.finished(draft, FOUND)
    assert (repaired.id, repaired.start, repaired.position) == (7, 96, Position.OPENING)
    assert (repaired.form, repaired.text(repaired.unit1)) == ("可是", "天黑了。")


def test_a_unit_inside_the_other_makes_that_one_discontinuous():
    text = "The plan, when it rains, will change."
    draft = replace(repairs.blank(FOUND), passage=text, connective=Connective("en", ""))
    draft = repairs.with_part(draft, span(" when ", draft), alone=True)
    draft = repairs.with_unit(draft, span("when it rains,", draft), first=False)
    draft = repairs.with_unit(draft, (0, len(text)), first=True)
    assert (draft.text(draft.unit1), draft.text(draft.unit2)) == ("when it rains,", "The plan, … will change.")
    assert (draft.connective.key, draft.position) == ("when", Position.FIRST)


def missed():
    draft = repairs.with_part(repairs.blank(WIDE), span("於是"), alone=True)
    draft = repairs.with_unit(draft, span("可是他來了。"), first=True)
    return repairs.finished(repairs.with_unit(draft, span("於是大家開飯。"), first=False), None)


def test_a_missed_connective_gets_an_id_of_its_own():
    instance = missed()
    assert (instance.passage, instance.corpus, instance.start) == ("可是他來了。於是大家開飯。", 1, 106)
    assert [instance.id] == instance_ids([instance.passage], [6])
    assert (instance.connective.key, instance.position) == ("于是", Position.OPENING)


def test_marking_the_same_place_twice_gives_one_instance(empty):
    empty.history.edit("Mark", [Repair(replace(missed(), id=5))])
    assert repairs.repair_records(empty, None, missed(), None)[0].instance.id == 5


def test_labels_follow_a_repair(empty):
    empty.history.edit("Label", [new_label(empty, FOUND, ["Comparison"])])
    pair = repairs.finished(repairs.with_part(WIDE, span("雖然"), alone=False), FOUND)
    empty.history.edit("Repair", repairs.repair_records(empty, None, pair, FOUND))
    assert empty.labels([FOUND.connective]) == []
    assert [label.instance for label in empty.labels([pair.connective])] == [pair]


@pytest.mark.parametrize(
    ("attempt", "complaint"),
    [
        (lambda: repairs.with_part(WIDE, span("，"), alone=True), "Select the words"),
        (lambda: repairs.with_unit(WIDE, (3, 3), first=True), "Select the words"),
        (lambda: repairs.without_part(WIDE, (0, 1)), "Select the part"),
        (lambda: repairs.finished(repairs.blank(WIDE), None), "Select the connective"),
        (lambda: repairs.finished(replace(WIDE, unit1=()), FOUND), "both units"),
        (lambda: repairs.finished(repairs.with_position(WIDE, Position.PAIR), FOUND), "A pair needs"),
        (lambda: repairs.finished(replace(WIDE, corpus=0), FOUND), "not from a corpus"),
    ],
)
def test_what_makes_no_instance_is_refused(attempt, complaint):
    with pytest.raises(DclexError, match=complaint):
        attempt()


def test_only_evidence_can_be_labelled(empty):
    assert new_label(empty, FOUND, verdict=Verdict.UNCERTAIN).annotator == empty.history.author
    with pytest.raises(DclexError, match="not from a corpus"):
        new_label(empty, replace(FOUND, corpus=0), ["Temporal"])
    with pytest.raises(DclexError, match="one sense, two senses"):
        new_label(empty, FOUND)
