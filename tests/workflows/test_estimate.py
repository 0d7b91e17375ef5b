from dataclasses import replace

import pytest

from dclex_gui.corpus.instances import Document, Label, Verdict
from dclex_gui.errors import DclexError
from dclex_gui.languages import connective_of, new_entry
from dclex_gui.lexicon.connectives import Override, Position
from dclex_gui.lexicon.distributions import shares
from dclex_gui.lexicon.runs import Settings
from dclex_gui.lexicon.senses import Hierarchy, Sense
from dclex_gui.progress import Cancelled, quiet
from dclex_gui.project.project import Project
from dclex_gui.workflows.classify import classify_text
from dclex_gui.workflows.corpora import import_corpus
from dclex_gui.workflows.estimate import estimate, refresh
from dclex_gui.workflows.review import review_queue
from dclex_gui.workflows.sentences import sentences

BUT, AND = connective_of("但是", "zh"), connective_of("而", "zh")
TEXT = "".join(f"第{n}間房很小，但是採光不錯。\n第{n}組喜歡安靜，而我們喜歡熱鬧。\n" for n in range(40))


@pytest.fixture
def project(starter):
    starter.corpora.add("rooms", "zh", [Document("rooms", TEXT)])
    return starter


def share(run, connective, sense):
    return shares(run.evidence(connective).distribution, [sense])[0]


def label(project, run, connective, count, *senses, verdict=Verdict.SENSES):
    found = sentences(project, run, [connective])
    project.history.edit("Label", [Label(found.instance(row), senses, "A", verdict) for row in range(count)])


def test_a_sample_is_seeded_and_counts_stay_true(project):
    def drawn(seed):
        run = estimate(project, Settings(per_construction=10, seed=seed))
        evidence = run.evidence(BUT, Position.SECOND)
        assert (evidence.found, evidence.sampled, evidence.documents) == (40, 10, 1)
        return list(sentences(project, run, [BUT]).rows["id"])

    assert drawn(0) == drawn(0) != drawn(1)


def test_a_connective_that_was_not_found_has_no_bars(project):
    assert estimate(project, Settings()).evidence(connective_of("儘管", "zh")) is None


def test_an_override_binds_classification_and_is_no_evidence(project):
    before = estimate(project, Settings())
    entry = project.lexicon().by_connective[BUT]
    overrides = [Override(entry.id, None, {"Temporal": 1}), Override(entry.id, Position.OPENING, {"Expansion": 1})]
    project.history.edit("Override", overrides)
    assert estimate(project, Settings()).profiles == before.profiles
    result = classify_text(project, "房間很小，但是採光不錯。但是房租很貴。因為下雨，所以塞車。")
    assert result.predicted == ["Temporal", "Expansion", "Contingency"]
    assert result.decided_by == ["override", "override", "model"]


def test_weighted_senses_are_a_prior_over_those_senses_only(project):
    entry = project.lexicon().by_connective[BUT]
    project.history.edit("Override", [Override(entry.id, None, {"Temporal": 0.7, "Expansion": 0.3})])
    assert list(classify_text(project, "房間很小，但是採光不錯。").probabilities[0]) == pytest.approx(
        [0.7, 0, 0, 0.3], abs=0.01
    )


def test_labels_teach_their_connective_and_leave_the_rest(project):
    run = estimate(project, Settings())
    label(project, run, AND, 8, "Temporal")
    now = refresh(project, run)
    assert share(run, AND, "Temporal") < 0.1 < 0.5 < share(now, AND, "Temporal")
    assert now.evidence(AND).labelled == 8
    assert now.profiles[BUT] == run.profiles[BUT]
    assert project.run(as_estimated=True).profiles[AND] == run.profiles[AND]
    assert share(estimate(project, Settings()), AND, "Temporal") == pytest.approx(share(now, AND, "Temporal"), abs=0.01)


def test_one_odd_label_does_not_overturn_a_known_connective(project):
    run = estimate(project, Settings())
    label(project, run, BUT, 1, "Temporal")
    assert share(refresh(project, run), BUT, "Comparison") > 0.85


def test_undoing_a_label_restores_the_chart(project):
    run = estimate(project, Settings())
    label(project, run, AND, 3, "Temporal", "Contingency")
    assert refresh(project, run).evidence(AND).labels == {"Temporal": 1.5, "Contingency": 1.5}
    project.history.undo()
    assert refresh(project, run).profiles == run.profiles


def test_not_a_connective_lowers_the_count_and_trains_the_filter(project):
    run = estimate(project, Settings())
    label(project, run, AND, 10, verdict=Verdict.NOT_CONNECTIVE)
    assert refresh(project, run).profiles[AND].discourse_share == 0.75
    later = estimate(project, Settings())
    assert later.evidence(AND) is None
    assert later.evidence(BUT).found == 40


def test_a_chart_says_when_it_only_echoes_the_assigned_sense(starter):
    entry = new_entry("毋奈", "zh", sense="Temporal")
    starter.history.edit("Add", [entry])
    starter.corpora.add("a", "zh", [Document("a", "他很想出國念書，毋奈家裡沒有錢。房間很小，但是採光不錯。")])
    run = estimate(starter, Settings())
    assert (run.evidence(entry.connective).echoes_lexicon, run.evidence(BUT).echoes_lexicon) == (True, False)


def test_a_wrong_assigned_sense_does_not_move_a_known_connective(project):
    run = estimate(project, Settings())
    project.history.edit("Edit", [replace(project.lexicon().by_connective[BUT], sense="Temporal")])
    assert share(refresh(project, run), BUT, "Comparison") > 0.9


def test_partners_are_found_in_labelled_text_too(starter, tmp_path):
    path = tmp_path / "marked.tsv"
    path.write_text(
        "unit1\tunit2\tconnective\tsense\n如果明天下雨\t我們就不去了\t如果\tContingency\n", encoding="utf-8"
    )
    import_corpus(starter, path, quiet)
    run, pair = estimate(starter, Settings()), connective_of("如果…就", "zh")
    assert run.evidence(pair, Position.PAIR).labelled == 1
    assert run.evidence(connective_of("如果", "zh")) is None
    assert sentences(starter, run, [pair]).instance(0).annotated_as == "如果"


def test_a_project_with_its_own_top_level_learns_from_its_labels(tmp_path):
    with Project.create(tmp_path / "own.dclex", Hierarchy((Sense("Turn"), Sense("Flow")))) as project:
        project.history.edit("Add", [new_entry("但是", "zh"), new_entry("而", "zh")])
        project.corpora.add("rooms", "zh", [Document("rooms", TEXT)])
        run = estimate(project, Settings())
        label(project, run, BUT, 5, "Turn")
        label(project, run, AND, 5, "Flow")
        run = estimate(project, Settings())
        assert min(share(run, BUT, "Turn"), share(run, AND, "Flow")) > 0.85


def test_the_queue_asks_about_the_doubtful_first_and_never_twice(project):
    run = estimate(project, Settings())
    first = review_queue(project, run, None).instance(0)
    assert first.connective == AND
    project.history.edit("Label", [Label(first, ("Comparison",), "A")])
    assert first.id not in review_queue(project, run, None, size=100).rows["id"]


def test_the_reference_run_shows_examples_but_offers_none_to_label(starter):
    assert sentences(starter, starter.run(), [BUT]).model_written
    assert len(review_queue(starter, starter.run(), BUT)) == 0


@pytest.mark.parametrize("stage", ["Reading", "Weighing", "Storing"])
def test_a_cancelled_run_changes_nothing(project, stage):
    def progress(name, done):
        if name.startswith(stage):
            raise Cancelled

    before = project.runs.all()
    with pytest.raises(Cancelled):
        estimate(project, Settings(), progress)
    assert project.runs.all() == before


def test_estimating_needs_a_corpus(starter):
    with pytest.raises(DclexError, match="no corpus"):
        estimate(starter, Settings())


@pytest.mark.parametrize(
    "text",
    ["房間很小，但是採光不錯。\n", "unit1\tunit2\tconnective\tsense\n房間很小，\t但是採光不錯。\t但是\tComparison\n"],
)
def test_a_copy_under_another_name_counts_once(starter, tmp_path, text):
    for name, newline in (("a.txt", "\n"), ("b.txt", "\r\n")):
        (tmp_path / name).write_text(text, "utf-8", newline=newline)
        import_corpus(starter, tmp_path / name, quiet)
    assert estimate(starter, Settings()).evidence(BUT).found == 1
