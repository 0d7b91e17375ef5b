import pytest
from hypothesis import given
from hypothesis import strategies as st

from dclex_gui.learning.log_odds import log_odds

COUNTS = st.dictionaries(st.sampled_from("abcdef"), st.integers(1, 5000))


def test_a_frequent_lean_beats_a_rare_absolute_one():
    scores = log_odds({"the": 900, "still": 90, "quince": 2}, {"the": 900, "still": 20, "so": 72})
    assert scores["still"] > 2 > scores["quince"] > scores["the"] == pytest.approx(0)
    assert scores["so"] < -2


@given(COUNTS, COUNTS)
def test_swapping_the_sides_changes_only_the_sign(one, other):
    assert log_odds(one, other) == pytest.approx({word: -z for word, z in log_odds(other, one).items()})
