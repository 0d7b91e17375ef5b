import re

from dclex_gui.lexicon.colours import NO_SENSE, sense_hex
from dclex_gui.lexicon.senses import shipped_hierarchy


def test_siblings_never_share_a_colour():
    hierarchy = shipped_hierarchy()
    for parent in (None, *hierarchy.paths):
        colours = [sense_hex(hierarchy, path) for path in hierarchy.children(parent)]
        assert len(set(colours)) == len(colours)
        assert all(re.fullmatch("#[0-9a-f]{6}", colour) for colour in colours)


def test_an_unknown_sense_is_grey_or_its_ancestors_colour():
    hierarchy = shipped_hierarchy()
    assert sense_hex(hierarchy, None) == sense_hex(hierarchy, "Topic") == NO_SENSE
    assert sense_hex(hierarchy, "Temporal.Iterative") == sense_hex(hierarchy, "Temporal")
