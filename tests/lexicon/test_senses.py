import pytest

from dclex_gui.lexicon.senses import Sense, shipped_hierarchy

PDTB = shipped_hierarchy()


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("comparison", "Comparison"),
        ("cause-reason", "Contingency.Cause.Reason"),
        ("CONTINGENCY:Cause:Result", "Contingency.Cause.Result"),
        ("Contingency.Cause+SpeechAct.Result+SpeechAct", "Contingency.Cause.Result"),
        ("轉折", "Comparison"),
        ("转折", "Comparison"),
        ("遞進", "Expansion.Progression"),
        ("Temporal.iterative", "Temporal.Iterative"),
        ("Mood", None),
        ("", None),
    ],
)
def test_names_resolve(name, path):
    assert PDTB.resolve(name) == path


def test_an_unknown_lower_sense_goes_under_its_parent():
    assert PDTB.nearest("Temporal.Iterative") == "Temporal"
    assert PDTB.including(["Temporal.Iterative"]).children("Temporal")[-1] == "Temporal.Iterative"


def test_old_names_outlast_a_rename_and_a_merge():
    changed = PDTB.moving("Comparison", "Adversative").moving("Adversative.Contrast", "Adversative.Concession")
    assert changed.children() == ("Temporal", "Contingency", "Adversative", "Expansion")
    assert changed.nearest("Comparison.Contrast") == "Adversative.Concession"
    assert changed.nearest("Comparison.Concession.Arg1-as-denier") == "Adversative.Concession.Arg1-as-denier"


def test_defining_replaces_a_sense_in_place():
    changed = PDTB.defining(Sense("Temporal", definition="When."))
    assert changed["Temporal"].definition == "When."
    assert changed.paths == PDTB.paths


@pytest.mark.parametrize("name", ["pdtb3", "miltsakaki"])
def test_every_shipped_sense_is_explained(name):
    assert all(sense.definition and sense.test and sense.example for sense in shipped_hierarchy(name))
