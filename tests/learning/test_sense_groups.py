import pytest
from hypothesis import given
from hypothesis import strategies as st

from dclex_gui.errors import DclexError
from dclex_gui.learning.sense_groups import level_classes, parse_classes, write_notation
from dclex_gui.lexicon.senses import shipped_hierarchy

PDTB, PAPER = shipped_hierarchy(), shipped_hierarchy("miltsakaki")
T, C = "Temporal.Asynchronous.Succession", "Contingency.Cause.Reason"


@pytest.mark.parametrize("hierarchy", [PDTB, PAPER])
@pytest.mark.parametrize(
    ("notation", "temporal", "causal", "both"),
    [
        ("(T,C,T/C)", (0,), (1,), (2,)),
        ("({T,T/C},C)", (0,), (1,), (0,)),
        ("(T, {C, T/C})", (0,), (1,), (1,)),
        ("(T,C)", (0,), (1,), ()),
        ("（｛時序，T／C｝，C）", (0,), (1,), (0,)),
        ("{T,C},Cond", (0,), (0,), (0,)),
        ("(T,Cond)", (0,), (), ()),
    ],
)
def test_groups_and_subsets(hierarchy, notation, temporal, causal, both):
    classes = parse_classes(notation, hierarchy)
    assert [classes.of(label) for label in ([T], [C], [T, C], [C, T])] == [temporal, causal, both, both]


@pytest.mark.parametrize("hierarchy", [PDTB, PAPER])
def test_the_senses_of_while(hierarchy):
    classes = parse_classes("(T,Con,Comp,Opp)", hierarchy)
    senses = ["Temporal.Synchronous", "Comparison.Concession", "Comparison.Similarity", "Comparison.Contrast"]
    assert [classes.of([sense]) for sense in senses] == [(0,), (1,), (2,), (3,)]


def test_a_sense_is_named_as_the_rest_when_a_part_of_it_stands_apart():
    assert parse_classes("(Con,Comp)", PDTB).names == ("Comparison.Concession", "Comparison (rest)")


def test_the_combined_sense_is_the_same_as_two_senses():
    for classes in (parse_classes("(T,C,T/C)", PAPER), level_classes(PAPER, 1)):
        assert classes.of(["Temporal/Causal"]) == classes.of(["Causal", "Temporal"]) == (2,)


def test_at_a_level_either_sense_counts_and_coarser_labels_are_left_out():
    assert level_classes(PDTB, 1).of([C, T]) == (1, 0)
    second = level_classes(PDTB, 2)
    assert second.of(["Temporal"]) == ()
    assert [second.names[n] for n in second.meant_by("Temporal")] == ["Temporal.Synchronous", "Temporal.Asynchronous"]


@pytest.mark.parametrize(
    ("notation", "complaint"),
    [
        ("({T,C)", "braces"),
        ("(T,,C)", "braces"),
        ("({T,{C}},Cond)", "braces"),
        ("(T)", "fewer than two"),
        ("(T,Banana)", "“Banana” is not a sense"),
        ("({T,C},Temporal)", "Temporal twice"),
    ],
)
def test_mistakes_are_explained(notation, complaint):
    with pytest.raises(DclexError, match=complaint):
        parse_classes(notation, PDTB)


@given(st.text("(){},/ .TC時", max_size=14))
def test_any_text_parses_or_is_refused(text):
    try:
        count = len(parse_classes(text, PDTB))
    except DclexError:
        return
    assert count > 1


@given(st.lists(st.sampled_from(PDTB.paths), min_size=5, max_size=5, unique=True))
def test_written_notation_reads_back(senses):
    a, b, c, d, e = senses
    groups = (((a,), (b, c)), ((d,),), ((e,),))
    assert parse_classes(write_notation(groups, PDTB), PDTB).groups == groups
