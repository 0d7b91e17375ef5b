from dclex_gui.corpus.instances import Instance, Label
from dclex_gui.lexicon.connectives import Connective, Position
from dclex_gui.workflows.review_trail import LABELS_PER_REFILL, QUEUE_SIZE, Question, Trail


def queue(*ids):
    return [Question(Instance("", Connective("en", "so"), Position.SECOND, (), (), (), id=id_), {}) for id_ in ids]


def test_a_refill_leaves_the_current_sentence_and_repeats_none():
    trail = Trail()
    trail.refill(queue(1, 2, 3))
    trail.forward()
    trail.refill(queue(1, 9, 2, 3))
    assert (trail.current.instance.id, trail.skipped) == (2, 1)
    trail.forward()
    assert trail.current.instance.id == 9


def test_back_reaches_the_last_sentence_from_the_end():
    trail = Trail()
    trail.refill(queue(1))
    label = Label(trail.current.instance, ("Temporal",))
    trail.answer(label)
    assert (trail.current, trail.wants_refill) == (None, False)
    trail.back()
    assert (trail.label, trail.can_go_back) == (label, False)


def test_it_asks_again_after_a_few_labels_and_looks_past_skipped_sentences():
    trail = Trail()
    trail.refill(queue(*range(QUEUE_SIZE)))
    trail.forward()
    for _ in range(LABELS_PER_REFILL):
        assert not trail.wants_refill
        trail.answer(Label(trail.current.instance, ("Temporal",)))
    assert trail.wants_refill
    assert trail.begin_refill() == QUEUE_SIZE + 2
