from dataclasses import replace

import pytest

from dclex_gui.errors import DclexError
from dclex_gui.languages import new_entry
from dclex_gui.lexicon.connectives import Override
from dclex_gui.workflows.hierarchy import plan_add, plan_define, plan_merge, plan_remove, plan_rename, sense_path

DENIER = "Comparison.Concession.Arg1-as-denier"
ENTRY = new_entry("雖然", "zh", sense=DENIER, further_senses=("Comparison.Contrast", "Temporal"))


@pytest.fixture
def project(empty):
    weights = {"Comparison.Concession": 0.5, "Comparison.Contrast": 0.25, "Temporal": 0.25}
    empty.history.edit("Add", [ENTRY, Override(ENTRY.id, None, weights)])
    return empty


def make(project, changes):
    project.history.make("Senses", changes)
    return project.lexicon()


def test_renaming_a_top_sense_rewrites_entries_and_overrides_in_one_step(project):
    before = project.lexicon()
    after = make(project, plan_rename(before, "Comparison", "轉折類"))
    assert after.entries[0].sense == "轉折類.Concession.Arg1-as-denier"
    assert after.overrides[0].weights == {"轉折類.Concession": 0.5, "轉折類.Contrast": 0.25, "Temporal": 0.25}
    assert after.hierarchy.nearest(DENIER) == after.entries[0].sense
    assert after.hierarchy.children().index("轉折類") == before.hierarchy.children().index("Comparison")
    project.history.undo()
    assert project.lexicon() == before


def test_merging_adds_weights_up_and_lists_no_sense_twice(project):
    lexicon = make(project, plan_merge(project.lexicon(), "Comparison.Concession", "Comparison.Contrast"))
    assert lexicon.overrides[0].weights == {"Comparison.Contrast": 0.75, "Temporal": 0.25}
    lexicon = make(project, plan_remove(project, "Comparison.Contrast"))
    assert (lexicon.entries[0].sense, lexicon.entries[0].further_senses) == ("Comparison", ("Temporal",))
    assert lexicon.hierarchy.nearest(DENIER) == "Comparison"


def test_a_sense_can_move_to_the_top_and_back(project):
    lexicon = make(project, plan_rename(project.lexicon(), "Comparison.Concession", "Concession"))
    assert "Concession" in lexicon.hierarchy.children()
    assert make(project, plan_rename(lexicon, "Concession", "Comparison.Concession")).entries == (ENTRY,)


def test_a_former_path_is_not_taken_for_the_chinese_name(project):
    lexicon = make(project, plan_add(project.lexicon(), "話題"))
    assert make(project, plan_rename(lexicon, "話題", "Topic")).hierarchy["Topic"].aliases == ("", "話題")


def test_only_an_unused_top_sense_can_be_removed(project):
    with pytest.raises(DclexError, match="Merge it"):
        plan_remove(project, "Temporal")
    assert make(project, plan_remove(project, "Expansion")).hierarchy.children() == (
        "Temporal",
        "Contingency",
        "Comparison",
    )


def test_names_that_would_mislead_are_refused(project):
    lexicon = make(project, plan_rename(project.lexicon(), "Temporal", "When"))
    for attempt, message in [
        (lambda: sense_path(None, " - "), "needs a name"),
        (lambda: sense_path("When", "a.b"), "cannot contain"),
        (lambda: plan_add(lexicon, "comparison"), "already a sense"),
        (lambda: plan_add(lexicon, "Temporal"), "another name of When"),
        (lambda: plan_rename(lexicon, "When", "Expansion"), "merge them"),
        (lambda: plan_merge(lexicon, "Comparison", "Comparison.Contrast"), "under itself"),
        (lambda: plan_define(lexicon, replace(lexicon.hierarchy["Expansion"], aliases=("時序",))), "another name"),
    ]:
        with pytest.raises(DclexError, match=message):
            attempt()
