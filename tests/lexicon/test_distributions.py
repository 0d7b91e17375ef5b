import pytest

from dclex_gui.lexicon.distributions import Evidence, pooled, shares


def evidence(distribution, found, effective=20.0):
    return Evidence(distribution, found, found, 0, 1, effective)


def test_shares_sum_what_lies_under_a_sense():
    distribution = {"A.x": 0.2, "A.y": 0.3, "AB": 0.5}
    assert shares(distribution, ["A", "AB", "A.x", "C"]) == [0.5, 0.5, 0.2, 0]


def test_constructions_pool_by_how_often_each_was_found():
    whole = pooled([evidence({"A": 1}, 30), evidence({"B": 1}, 10)])
    assert whole.distribution == {"A": 0.75, "B": 0.25}
    assert whole.found == 40


def test_thinner_evidence_has_wider_intervals():
    thin, thick = (evidence({"A": 1}, 5, effective).interval(0.6) for effective in (5, 100))
    assert thin[0] < thick[0] < 0.6 < thick[1] < thin[1]
    assert thick == pytest.approx((0.518, 0.677), abs=0.001)
