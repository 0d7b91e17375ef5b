import numpy as np
import pytest

from dclex_gui.corpus.sample import ROW
from dclex_gui.learning.cooccurrence import neighbouring, surprise


@pytest.mark.parametrize(("found", "expected"), [(2, 0.001), (3, 0.5), (3000, 1000)])
def test_rare_or_merely_common_pairs_are_no_surprise(found, expected):
    assert surprise(found, expected) == 0


def test_surprise_grows_with_the_evidence():
    assert surprise(200, 20) > surprise(20, 2) > 0


@pytest.mark.parametrize("count", [0, 1])
def test_too_few_instances_have_no_neighbours(count):
    assert neighbouring(np.zeros(count, ROW)).shape == (0, 2)
