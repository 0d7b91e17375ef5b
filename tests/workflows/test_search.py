import pytest

from dclex_gui.languages import new_entry
from dclex_gui.workflows.search import matching, spellings_of

ENTRIES = [
    new_entry("雖然…但是", "zh"),
    new_entry("雖然", "zh", gloss="Although"),
    new_entry("even though", "en"),
    new_entry("though", "en"),
    new_entry("so daß", "de"),
]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("虽然", ["雖然", "雖然…但是"]),
        ("Suī rán", ["雖然", "雖然…但是"]),
        ("雖然...但是", ["雖然…但是"]),
        ("THOUGH", ["though", "雖然", "even though"]),
        ("daß", ["so daß"]),
        ("qqqq", []),
    ],
)
def test_exact_matches_come_before_partial_ones(typed, found):
    spellings = {entry.connective: spellings_of(entry.connective) for entry in ENTRIES}
    assert [entry.form for entry in matching(ENTRIES, typed, spellings)] == found
