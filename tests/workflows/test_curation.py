import pytest

from dclex_gui.languages import new_entry
from dclex_gui.lexicon.connectives import Direction, Override, Status
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.senses import shipped_hierarchy
from dclex_gui.workflows.curation import Action, BulkEdit, plan_bulk_edit

ENTRY = new_entry("而", "zh", sense="Comparison", further_senses=("Expansion",), notes="old", columns={"page": "3"})
OVERRIDE = Override(ENTRY.id, None, {"Expansion": 1.0})
LEXICON = Lexicon(shipped_hierarchy(), (ENTRY, new_entry("也", "zh")), (OVERRIDE,))


@pytest.mark.parametrize(
    ("edit", "fields"),
    [
        (BulkEdit(Action.SENSE, "Expansion"), {"sense": "Expansion", "further_senses": ()}),
        (BulkEdit(Action.SENSE), {"sense": None}),
        (BulkEdit(Action.STATUS, "disputed"), {"status": Status.DISPUTED}),
        (BulkEdit(Action.DIRECTION, "backward"), {"direction": Direction.BACKWARD}),
        (BulkEdit(Action.WORD_CLASS, " adverb "), {"word_class": "adverb"}),
        (BulkEdit(Action.ADD_NOTE, "new"), {"notes": "old\nnew"}),
        (BulkEdit(Action.NOTES, "new"), {"notes": "new"}),
        (BulkEdit(Action.COLUMN, "007", "code"), {"columns": {"page": "3", "code": "007"}}),
        (BulkEdit(Action.COLUMN, "", "page"), {"columns": {}}),
    ],
)
def test_an_edit_sets_its_field_of_the_chosen_entries(edit, fields):
    (change,) = plan_bulk_edit(LEXICON, [ENTRY.id, ENTRY.id, "deleted since"], edit)
    assert change.before == ENTRY
    assert {name: getattr(change.after, name) for name in fields} == fields


@pytest.mark.parametrize(
    "edit", [BulkEdit(Action.STATUS, "draft"), BulkEdit(Action.ADD_NOTE), BulkEdit(Action.COLUMN, "x")]
)
def test_entries_that_would_stay_the_same_are_left_out(edit):
    assert plan_bulk_edit(LEXICON, LEXICON.by_id, edit) == []


def test_a_deletion_lists_the_overrides_that_go_too():
    changes = plan_bulk_edit(LEXICON, [ENTRY.id], BulkEdit(Action.DELETE))
    assert [(change.before, change.after) for change in changes] == [(ENTRY, None), (OVERRIDE, None)]
