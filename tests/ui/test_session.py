from dataclasses import replace

from dclex_gui.languages import connective_of
from dclex_gui.progress import quiet
from dclex_gui.ui.lexicon.rows import Facts, gather_facts


def test_a_bulk_edit_is_undone_in_a_job_and_only_once(session, settle):
    session.edit("Note one", [replace(session.lexicon.entries[0], notes="first")])
    before = session.lexicon.entries
    session.edit("Note all", [replace(entry, notes="seen") for entry in before])
    session.undo()
    assert session.jobs.busy
    session.undo()
    settle(session)
    assert session.lexicon.entries == before
    session.redo()
    settle(session)
    assert {entry.notes for entry in session.lexicon.entries} == {"seen"}


def test_facts_built_on_earlier_ones_equal_fresh_ones(session):
    although = connective_of("雖然", "zh")
    earlier = gather_facts(session.lexicon, session.run, Facts(), quiet)
    session.edit("Misassign", [replace(session.lexicon.by_connective[although], sense="Temporal")])
    later = gather_facts(session.lexicon, session.run, earlier, quiet)
    assert later == gather_facts(session.lexicon, session.run, Facts(), quiet)
    assert later.disagreeing - earlier.disagreeing == {although}
