from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dclex_gui.corpus.instances import Label, Repair
from dclex_gui.errors import DclexError
from dclex_gui.languages import new_entry
from dclex_gui.lexicon.connectives import Override, Position
from dclex_gui.project.history import Change, State
from dclex_gui.project.project import Project
from dclex_gui.project.records import Setting
from dclex_gui.project.revert import plan_revert
from dclex_gui.workflows.hierarchy import plan_merge, plan_rename
from dclex_gui.workflows.projects import new_project


def state(project):
    lexicon = project.lexicon()
    others = (lexicon.overrides, project.own_labels(), project.repairs(), project.settings(""))
    return lexicon.hierarchy, lexicon.entries, [{one.id: one for one in records} for records in others]


def test_history_undo_and_redo_outlast_a_restart(empty):
    empty.history.author = "Mei"
    entry = new_entry("雖然", "zh", sense="Comparison")
    empty.history.edit("Add", [entry])
    empty.history.edit("Gloss", [replace(entry, gloss="although")])
    empty.history.undo()
    empty.close()
    with Project(empty.path) as project:
        assert [(one.summary, one.author, one.state) for one in project.history.revisions()[:3]] == [
            ("Undo: Gloss", "Mei", State.CLOSED),
            ("Gloss", "Mei", State.UNDONE),
            ("Add", "Mei", State.DONE),
        ]
        project.history.redo()
        assert project.lexicon().entries[0].gloss == "although"


def test_an_edit_that_changes_nothing_is_no_step_and_a_real_one_ends_redo(empty):
    entry = new_entry("since", "en")
    empty.history.edit("Add", [entry])
    empty.history.edit("Note", [replace(entry, notes="a")])
    empty.history.undo()
    lexicon = empty.lexicon()
    empty.history.edit("Same", [entry])
    assert empty.history.next_redo().summary == "Note"
    assert empty.lexicon() is lexicon
    empty.history.edit("Other", [replace(entry, notes="b")])
    assert empty.history.next_redo() is None


def test_the_starting_state_cannot_be_undone(starter):
    before = starter.lexicon()
    starter.history.undo()
    assert starter.history.next_undo() is None
    assert starter.lexicon() is before


@pytest.mark.parametrize(
    ("bad", "message"),
    [(new_entry("虽然", "zh"), "already has an entry"), (Override("gone", None, {"Temporal": 1.0}), "deleted")],
)
def test_a_refused_edit_stores_none_of_its_records(empty, bad, message):
    empty.history.edit("Add", [new_entry("雖然", "zh")])
    before, revision = state(empty), empty.history.revision
    with pytest.raises(DclexError, match=message):
        empty.history.edit("Add more", [new_entry("所以", "zh"), bad])
    assert (state(empty), empty.history.revision) == (before, revision)


def test_deleting_an_entry_keeps_its_labels_and_undo_brings_back_the_rest(empty, marked):
    entry, label = new_entry("但是", "zh"), marked().labels[0]
    override = Override(entry.id, Position.SECOND, {"Comparison": 1.0})
    empty.history.edit("Add", [entry, new_entry("所以", "zh"), override, label])
    before = state(empty)
    empty.history.edit("Delete", remove=[entry])
    assert empty.lexicon().overrides == ()
    assert empty.labels([entry.connective]) == [label]
    empty.history.undo()
    assert state(empty) == before


def test_the_lexicon_of_an_earlier_revision(empty):
    entry = new_entry("since", "en", sense="Temporal")
    empty.history.edit("Add", [entry])
    revision = empty.history.revision
    empty.history.edit("Change", [replace(entry, sense="Contingency"), new_entry("while", "en")])
    empty.history.edit("Delete", remove=[entry])
    assert empty.lexicon_at(revision).entries == (entry,)
    assert empty.lexicon_at(0).entries == ()
    assert [one.form for one in empty.lexicon().entries] == ["while"]


def test_a_stale_preview_is_not_made(empty):
    entry = new_entry("since", "en")
    empty.history.edit("Add", [entry])
    previewed = [Change(entry, replace(entry, gloss="old"))]
    empty.history.edit("Note", [replace(entry, notes="new")])
    with pytest.raises(DclexError, match="changed since"):
        empty.history.make("Gloss", previewed)
    assert empty.lexicon().entries[0].notes == "new"


def test_settings_are_found_by_a_literal_prefix(empty):
    empty.history.edit("Save", [Setting("a%/1", {"x": [1]}), Setting("ab/2", "'; DROP TABLE records")])
    assert empty.settings("a%") == [Setting("a%/1", {"x": [1]})]
    assert empty.setting("ab/2") == "'; DROP TABLE records"
    assert empty.setting("missing") is None


KINDS = [
    "add",
    "spell",
    "note",
    "delete",
    "override",
    "label",
    "repair",
    "setting",
    "rename",
    "merge",
    "revert",
    "undo",
]
STEPS = st.lists(st.tuples(st.sampled_from(KINDS), st.integers(0, 60), st.text(max_size=4)), min_size=5, max_size=25)
FORMS = ["但是", "雖然", "虽然", "雖然…但是", "所以", "而"]


def take(project, instances, kind, number, text):
    history, lexicon = project.history, project.lexicon()

    def pick(items):
        return items[number % len(items)]

    sense = pick(lexicon.hierarchy.paths)
    entry = pick(lexicon.entries) if lexicon.entries else None
    match kind if entry else "add":
        case "add":
            history.edit(kind, [new_entry(pick(FORMS), "zh", sense=sense)])
        case "spell":
            history.edit(kind, [new_entry(pick(FORMS), "zh", id=entry.id)])
        case "note":
            history.edit(kind, [replace(entry, notes=text, columns={text: text})])
        case "delete":
            history.edit(kind, remove=[entry])
        case "override":
            history.edit(kind, [Override(entry.id, pick([None, *Position]), {sense: 1.0}, text)])
        case "label":
            history.edit(kind, [Label(pick(instances), (sense,), text)])
        case "repair":
            history.edit(kind, [Repair(replace(pick(instances), position=pick(list(Position))))])
        case "setting":
            history.edit(kind, [Setting(f"saved/{number % 2}", text)])
        case "rename":
            history.make(kind, plan_rename(lexicon, entry.sense or sense, f"New{number}"))
        case "merge":
            history.make(kind, plan_merge(lexicon, entry.sense or sense, sense))
        case "revert":
            history.make(kind, plan_revert(project, history.changes(pick(history.revisions()).id)).changes)
        case "undo":
            history.undo()


def test_any_edits_undone_give_the_starting_state_and_redone_the_last(tmp_path, marked):
    instances, numbers = marked().instances, count()

    @given(STEPS)
    def check(steps):
        with new_project(tmp_path / f"{next(numbers)}.dclex", empty=True) as project:
            project.history.edit("Start", [new_entry(form, "zh") for form in ("而", "然後", "也")], undoable=False)
            start = state(project)
            for step in steps:
                try:
                    take(project, instances, *step)
                except DclexError:
                    assert step[0] in ("add", "spell", "rename", "merge")
                lexicon = project.lexicon()
                assert all(entry.sense is None or entry.sense in lexicon.hierarchy for entry in lexicon.entries)
                assert all(sense in lexicon.hierarchy for one in lexicon.overrides for sense in one.weights)
                assert len(lexicon.hierarchy.paths) == len(lexicon.hierarchy.senses)
            end, undone = state(project), 0
            while project.history.next_undo():
                project.history.undo()
                undone += 1
            assert state(project) == start
            with Project(project.path) as reopened:
                assert state(reopened) == start
            for _ in range(undone):
                project.history.redo()
            assert state(project) == end

    check()
