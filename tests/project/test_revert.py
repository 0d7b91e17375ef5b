from dataclasses import replace

import pytest

from dclex_gui.corpus.instances import Label
from dclex_gui.languages import new_entry
from dclex_gui.lexicon.connectives import Override
from dclex_gui.project.revert import Cause, plan_revert
from dclex_gui.workflows.hierarchy import plan_add, plan_define, plan_merge, plan_rename

ENTRY = new_entry("雖然", "zh", sense="Comparison.Concession", gloss="although", columns={"page": "1"})
OVERRIDE = Override(ENTRY.id, None, {"Comparison.Concession": 0.5, "Comparison.Contrast": 0.5}, author="Mei")


@pytest.fixture
def project(empty):
    empty.history.edit("Add", [ENTRY])
    return empty


def edit(project, **fields):
    project.history.edit("Edit", [replace(entry(project), **fields)])
    return project.history.revision


def make(project, plan, *arguments):
    project.history.make("Senses", plan(project.lexicon(), *arguments))
    return project.history.revision


def entry(project):
    return project.lexicon().by_id[ENTRY.id]


def revert(project, revision):
    reversal = plan_revert(project, project.history.changes(revision))
    project.history.make("Revert", reversal.changes)
    return [(clash.cause, clash.field) for clash in reversal.clashes]


def test_later_edits_to_other_fields_and_columns_stay(project):
    revision = edit(project, sense="Temporal", columns={"page": "2", "added": "x"})
    edit(project, notes="later", columns={"page": "2", "added": "x", "other": "y"})
    assert revert(project, revision) == []
    assert entry(project) == replace(ENTRY, notes="later", columns={"page": "1", "other": "y"})


def test_a_field_edited_again_is_a_clash_and_the_others_go_back(project):
    revision = edit(project, sense="Temporal", gloss="when")
    edit(project, gloss="while")
    assert revert(project, revision) == [(Cause.EDITED, "gloss")]
    assert entry(project) == replace(ENTRY, gloss="while")


def test_reverting_twice_changes_nothing_more(project):
    revision = edit(project, gloss="when")
    revert(project, revision)
    last = project.history.revision
    assert revert(project, revision) == []
    assert project.history.revision == last


def test_a_spelling_goes_back_with_its_key_unless_it_is_taken(project):
    revision = edit(project, form="儘管", key="尽管")
    twin = new_entry("虽然", "zh")
    project.history.edit("Twin", [twin])
    assert revert(project, revision) == [(Cause.TWIN, "")]
    project.history.edit("Delete", remove=[twin])
    assert revert(project, revision) == []
    assert entry(project) == ENTRY


def test_an_addition_is_not_reverted_over_later_work(project):
    added = project.history.revision
    project.history.edit("Override", [OVERRIDE])
    assert revert(project, added) == [(Cause.IN_USE, "")]
    project.history.undo()
    edit(project, notes="later")
    assert revert(project, added) == [(Cause.EDITED, "")]
    project.history.undo()
    assert revert(project, added) == []
    assert project.lexicon().entries == ()


def test_a_deleted_entry_comes_back_with_its_override_under_today_s_names(project):
    edited = edit(project, gloss="though")
    project.history.edit("Override", [OVERRIDE])
    project.history.edit("Delete", remove=[ENTRY])
    deleted = project.history.revision
    assert revert(project, edited) == [(Cause.DELETED, "")]
    make(project, plan_rename, "Comparison", "Adversative")
    assert revert(project, deleted) == []
    assert entry(project).sense == "Adversative.Concession"
    (override,) = project.lexicon().overrides
    assert (set(override.weights), override.author) == ({"Adversative.Concession", "Adversative.Contrast"}, "Mei")


def test_an_override_stays_deleted_when_its_entry_cannot_come_back(project):
    project.history.edit("Override", [OVERRIDE])
    project.history.edit("Delete", remove=[ENTRY])
    deleted = project.history.revision
    project.history.edit("Twin", [new_entry("虽然", "zh")])
    assert revert(project, deleted) == [(Cause.TWIN, ""), (Cause.DELETED, "")]
    assert project.lexicon().overrides == ()


def test_a_label_given_again_is_a_clash(project, marked):
    label = marked().labels[0]
    project.history.edit("Label", [label])
    revision = project.history.revision
    project.history.edit("Label", [replace(label, senses=("Temporal",))])
    assert revert(project, revision) == [(Cause.EDITED, "")]
    assert revert(project, revision + 1) == []
    assert project.labels() == [label]


def test_a_reverted_rename_takes_later_entries_labels_and_definitions_along(project):
    paths = project.lexicon().hierarchy.paths
    revision = make(project, plan_rename, "Comparison", "Adversative")
    project.history.edit("Add", [new_entry("但是", "zh", sense="Adversative.Contrast")])
    make(project, plan_define, replace(project.lexicon().hierarchy["Adversative"], definition="Later."))
    assert revert(project, revision) == []
    lexicon = project.lexicon()
    assert lexicon.hierarchy.paths == paths
    assert [one.sense for one in lexicon.entries] == ["Comparison.Concession", "Comparison.Contrast"]
    assert lexicon.hierarchy["Comparison"].definition == "Later."
    assert lexicon.hierarchy.nearest("Adversative.Contrast") == "Comparison.Contrast"


def test_a_reverted_merge_parts_the_senses_again(project):
    project.history.edit("Add", [OVERRIDE, new_entry("但是", "zh", sense="Comparison.Contrast")])
    before = project.lexicon()
    revision = make(project, plan_merge, "Comparison.Concession", "Comparison.Contrast")
    assert revert(project, revision) == []
    after = project.lexicon()
    assert (after.hierarchy.paths, after.entries) == (before.hierarchy.paths, before.entries)
    assert after.hierarchy["Comparison.Contrast"] == before.hierarchy["Comparison.Contrast"]
    assert after.overrides[0].weights == OVERRIDE.weights


def test_a_rename_that_was_renamed_again_is_left_whole(project):
    revision = make(project, plan_rename, "Comparison", "Adversative")
    make(project, plan_rename, "Adversative", "Contrastive")
    before = project.lexicon()
    assert set(revert(project, revision)) == {(Cause.DELETED, "")}
    assert project.lexicon() is before


def test_an_added_sense_stays_while_an_entry_or_a_label_has_it(project, marked):
    revision = make(project, plan_add, "Topic")
    edit(project, sense="Topic")
    assert revert(project, revision) == [(Cause.IN_USE, "")]
    project.history.undo()
    project.history.edit("Label", [Label(marked().instances[0], ("Topic",), "Mei")])
    assert revert(project, revision) == [(Cause.IN_USE, "")]
    project.history.undo()
    assert revert(project, revision) == []
    assert "Topic" not in project.lexicon().hierarchy


def test_a_reverted_import_leaves_the_sense_that_it_added_to_an_entry_edited_since(project):
    added = new_entry("再", "zh", sense="Temporal.Iterative")
    project.history.edit("Import", [added, project.lexicon().hierarchy.including([added.sense])])
    revision = project.history.revision
    project.history.edit("Note", [noted := replace(added, notes="later")])
    assert revert(project, revision) == [(Cause.IN_USE, ""), (Cause.EDITED, "")]
    assert project.lexicon().entries == (ENTRY, noted)
    assert added.sense in project.lexicon().hierarchy


def test_the_creation_of_the_project_is_not_reverted(project):
    assert plan_revert(project, project.history.changes(1)).changes == []
