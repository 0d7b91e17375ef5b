from dataclasses import replace

import pytest

from dclex_gui.corpus.instances import Instance, Label, Verdict
from dclex_gui.learning.agreement import UNCERTAIN, Match, agreement
from dclex_gui.lexicon.connectives import Connective, Position
from dclex_gui.lexicon.senses import shipped_hierarchy

PAPER, PDTB = shipped_hierarchy("miltsakaki"), shipped_hierarchy()
SINCE = Instance("", Connective("en", "since"), Position.SECOND, (), (), ())


def labels(counts):
    """From how often the annotators gave each row of answers. `?` is uncertain, and `-` no answer."""
    rows = [row.split() for row, count in counts.items() for _ in range(count)]
    return [
        Label(replace(SINCE, id=id_), (), name, Verdict.UNCERTAIN)
        if said == "?"
        else Label(replace(SINCE, id=id_), tuple(said.split("+")), name)
        for id_, row in enumerate(rows)
        for name, said in zip("ABC", row, strict=False)
        if said != "-"
    ]


def test_the_arithmetic_of_table_2():
    # The paper gives only the sums. These cells are one way to reach them.
    cells = {"T T": 69, "C C": 87, "T/C T/C": 13, "T/C T": 5, "T/C C": 3, "T T/C": 4, "C T/C": 2, "T C": 1, "C T": 1}
    found = agreement(labels(cells | {"? ?": 1}), PAPER, 1)
    (pair,) = found.pairs
    assert (pair.compared, pair.uncertain) == (185, 1)
    assert [pair.matches[match] for match in Match] == [169, 14, 2]
    assert [100 * pair.matches[match] / pair.compared for match in Match] == pytest.approx([91.3, 7.5, 1.1], abs=0.1)
    answers = [("Temporal",), ("Causal",), ("Temporal", "Causal"), UNCERTAIN]
    assert [found.distributions["A"][answer] for answer in answers] == [74, 90, 21, 1]
    chance = (74 * 75 + 90 * 91 + 21 * 19) / 185**2
    assert pair.kappa == pytest.approx((169 / 185 - chance) / (1 - chance))


def test_either_being_uncertain_leaves_a_sentence_out_as_in_table_4():
    found = agreement(labels({"T T": 30, "Opp Opp": 37, "Con Opp": 11, "Opp T": 2, "? T": 11, "Con ?": 9}), PAPER, 1)
    (pair,) = found.pairs
    assert (pair.matches[Match.EXACT], pair.matches[Match.NONE], pair.uncertain) == (67, 13, 20)
    assert [(one.answers, len(one.instances)) for one in found.confusions] == [
        ((("Concessive",), ("Opposition",)), 11),
        ((("Opposition",), ("Temporal",)), 2),
    ]


@pytest.mark.parametrize(
    ("hierarchy", "row", "level", "expected"),
    [
        (PAPER, "C+T T/C", 1, Match.EXACT),
        (PDTB, "Contrast Concession", 1, Match.EXACT),
        (PDTB, "Contrast Concession", 2, Match.NONE),
        (PDTB, "Comparison Concession", 2, Match.PARTIAL),
        (PDTB, "Contrast+Cause Cause", 2, Match.PARTIAL),
        (PDTB, "Contrast+Concession Comparison", 1, Match.EXACT),
    ],
)
def test_matches(hierarchy, row, level, expected):
    assert agreement(labels({row: 1}), hierarchy, level).pairs[0].matches == {expected: 1}


def test_fleiss_kappa_rests_on_what_everybody_judged():
    found = agreement(labels({"T T T": 2, "C C C": 1, "T T C": 1, "T C -": 5, "T ? C": 5, "T - -": 5}), PAPER, 1)
    observed, chance = (3 + 1 / 3) / 4, (8 / 12) ** 2 + (4 / 12) ** 2
    assert (found.judged_by_all, len(found.answers), len(found.pairs)) == (4, 14, 3)
    assert found.fleiss == pytest.approx((observed - chance) / (1 - chance))


@pytest.mark.parametrize("counts", [{"T T": 4}, {"? T": 2}, {}])
def test_kappa_may_be_undefined(counts):
    found = agreement(labels(counts), PAPER, 1)
    assert [found.fleiss, *(pair.kappa for pair in found.pairs)] == [None] * (1 + len(counts))


def test_an_adjudication_is_no_judgement():
    given = labels({"T C": 1})
    found = agreement([*given, replace(given[0], annotator="B", adjudicated=True)], PAPER, 1)
    assert found.pairs[0].matches == {Match.NONE: 1}
