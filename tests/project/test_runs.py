import numpy as np
import pytest

from dclex_gui.corpus.sample import ROW, Sample
from dclex_gui.languages import connective_of, new_entry
from dclex_gui.lexicon.connectives import Position
from dclex_gui.lexicon.distributions import Evidence
from dclex_gui.lexicon.runs import Profile, Run, RunInfo, Settings
from dclex_gui.progress import Cancelled
from dclex_gui.workflows.hierarchy import plan_add, plan_merge

BUT = connective_of("但是", "zh")
SENSES = ("Comparison.Contrast", "Comparison.Similarity")


def profile(share):
    return Profile({Position.SECOND: Evidence(dict(zip(SENSES, (share, 1 - share), strict=True)), 9, 9, 0, 1, 5.0)})


def add_run(project, rows=3, **options):
    sample = Sample(np.zeros(rows, ROW), SENSES, np.zeros((rows, 2), "<f2"))
    sample.rows["id"] = np.arange(rows)
    run = Run(RunInfo("talks", Settings(), "2020-01-01"), {BUT: profile(0.75)})
    return project.runs.add(run, {BUT: sample}, project.runs.stamp, **options)


def test_runs_and_their_samples_come_back_and_the_newest_is_the_default(empty):
    assert empty.run() is None
    first, second = add_run(empty), add_run(empty, 45_000)
    assert (empty.run(), empty.run(first.info.id)) == (second, first)
    assert empty.runs.sample(second.info.id, BUT).rows["id"].tolist() == list(range(45_000))
    empty.runs.drop_samples(second.info.id)
    assert (empty.runs.sample(second.info.id, BUT), empty.run()) == (None, second)
    empty.runs.remove(second.info.id)
    assert empty.runs.all() == [first.info]


def test_a_run_is_unseen_until_it_is_whole_and_a_cancelled_one_leaves_nothing(empty):
    def cancel_at_the_end(stage, done):
        assert empty.runs.all() == []
        if done == 1:
            raise Cancelled

    with pytest.raises(Cancelled):
        add_run(empty, 45_000, progress=cancel_at_the_end)
    assert [empty._database.value(f"SELECT count(*) FROM {table}") for table in ("runs", "samples")] == [0, 0]


def test_edits_make_a_run_stale_and_older_figures_never_replace_newer(empty, marked):
    id_ = add_run(empty).info.id
    assert empty.runs.stale(id_) == set()
    empty.history.edit("Label", marked().labels)
    earlier = empty.runs.stamp
    empty.history.edit("Add", [entry := new_entry("而", "zh")])
    assert empty.runs.stale(id_) == {BUT, entry.connective}
    empty.runs.update(id_, [(BUT, profile(0.5))], empty.runs.stamp)
    empty.runs.update(id_, [(BUT, profile(0.25))], earlier)
    assert empty.runs.stale(id_) == set()
    assert empty.run().profiles[BUT] == profile(0.5)
    assert empty.run(as_estimated=True).profiles[BUT] == profile(0.75)
    empty.history.make("Add a sense", plan_add(empty.lexicon(), "Topic"))
    assert empty.runs.stale(id_) is None


def test_a_stored_run_follows_a_merge_of_senses_and_its_undo(empty):
    run = add_run(empty)
    empty.history.make("Merge", plan_merge(empty.lexicon(), *SENSES))
    assert empty.run().evidence(BUT).distribution == {"Comparison.Similarity": 1}
    empty.history.undo()
    assert empty.run() == run


def test_a_profile_is_read_again_only_once_it_has_changed(empty):
    run = add_run(empty)
    loaded = empty.run().profiles[BUT]
    assert empty.run().profiles[BUT] is loaded
    empty.runs.update(run.info.id, [(BUT, profile(0.25))], empty.runs.stamp)
    assert empty.run().profiles[BUT] == profile(0.25)
