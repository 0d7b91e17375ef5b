from dataclasses import replace

import pytest

from dclex_gui.languages import new_entry
from dclex_gui.learning import rankings
from dclex_gui.lexicon.connectives import Override, Position
from dclex_gui.lexicon.distributions import Evidence
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Profile, Run, RunInfo, Settings
from dclex_gui.lexicon.senses import shipped_hierarchy

TIME, CAUSE = "Temporal.Synchronous", "Contingency.Cause.Reason"
CONTRAST, AND = "Comparison.Contrast", "Expansion.Conjunction"
FIRST, SECOND = Position.FIRST, Position.SECOND


def seen(distribution, n=200, echo=False):
    return Evidence(distribution, n, n, 0, 1, n, echoes_lexicon=echo)


def world(*rows):
    entries = tuple(new_entry(form, "zh", sense=sense) for form, sense, _ in rows)
    profiles = {entry.connective: Profile(row[2]) for entry, row in zip(entries, rows, strict=True) if row[2]}
    return Lexicon(shipped_hierarchy(), entries), Run(RunInfo("test", Settings(), ""), profiles)


def forms(findings):
    return [finding.reading.entry.form for finding in findings]


def test_the_least_ambiguous_need_evidence_of_their_own():
    lexicon, run = world(
        ("蓋因", CAUSE, {FIRST: seen({CAUSE: 1.0}, 3)}),
        ("由於", CAUSE, {FIRST: seen({CAUSE: 1.0}, echo=True)}),
        ("因為", CAUSE, {FIRST: seen({CAUSE: 0.9, AND: 0.1})}),
        ("緣於", CAUSE, {}),
    )
    assert forms(rankings.least_ambiguous(lexicon, run)) == ["因為", "由於", "蓋因"]


def test_the_most_ambiguous_go_by_the_second_sense():
    lexicon, run = world(
        ("且", AND, {SECOND: seen({AND: 0.5, TIME: 0.5}, 4)}),
        ("然後", TIME, {SECOND: seen({TIME: 0.4, AND: 0.2, CAUSE: 0.2, CONTRAST: 0.2})}),
        ("而", AND, {SECOND: seen({AND: 0.55, CONTRAST: 0.45})}),
    )
    for ranking in (rankings.most_ambiguous, rankings.most_ambiguous_connectives):
        assert forms(ranking(lexicon, run)) == ["而", "然後", "且"]
    assert rankings.most_ambiguous(lexicon, run)[0].sense == "Comparison"


def test_finer_senses_can_be_ambiguous_under_one_top_sense():
    lexicon, run = world(("但", CONTRAST, {SECOND: seen({CONTRAST: 0.5, "Comparison.Concession.Arg2-as-denier": 0.5})}))
    assert not rankings.most_ambiguous(lexicon, run)
    assert forms(rankings.most_ambiguous(lexicon, run, level=2)) == ["但"]


def test_a_flip_is_a_sure_change_of_the_main_sense():
    lexicon, run = world(
        ("現在", TIME, {FIRST: seen({TIME: 0.8, AND: 0.2}), SECOND: seen({TIME: 0.1, AND: 0.9}, 100)}),
        ("只不過", CONTRAST, {FIRST: seen({CONTRAST: 0.6, AND: 0.4}), SECOND: seen({CONTRAST: 0.95, AND: 0.05})}),
        ("即使", CONTRAST, {FIRST: seen({CONTRAST: 0.51, AND: 0.49}), SECOND: seen({CONTRAST: 0.49, AND: 0.51})}),
    )
    (flip,) = rankings.flips(lexicon, run)
    assert (flip.reading.entry.form, flip.reading.main, flip.other.main) == ("現在", "Temporal", "Expansion")


@pytest.mark.parametrize(
    ("evidence", "weights", "disagrees"),
    [
        (seen({AND: 0.7, TIME: 0.3}), None, True),
        (seen({AND: 0.6, TIME: 0.4}, 5), None, False),
        (seen({AND: 0.3, TIME: 0.7}), None, False),
        (seen({AND: 0.7, TIME: 0.3}), {"Expansion": 1.0}, False),
        (seen({AND: 0.3, TIME: 0.7}), {AND: 1.0}, True),
        (seen({AND: 0.1, TIME: 0.9}, echo=True), {AND: 1.0}, False),
        (seen({AND: 0.6, TIME: 0.4}), {AND: 0.5, TIME: 0.5}, False),
        (seen({AND: 0.95, TIME: 0.05}), {AND: 0.3, TIME: 0.7}, True),
    ],
)
def test_disagreement(evidence, weights, disagrees):
    lexicon, run = world(("現在", TIME, {FIRST: evidence}))
    (entry,) = lexicon.entries
    if weights:
        lexicon = replace(lexicon, overrides=(Override(entry.id, FIRST, weights),))
    assert (rankings.disagreement(lexicon, entry, run) > 0) == disagrees
    assert [bool(finding.override) for finding in rankings.contradictions(lexicon, run)] == [bool(weights)] * disagrees


def test_nothing_disagrees_without_an_assigned_sense_or_a_run():
    lexicon, run = world(("現在", None, {FIRST: seen({AND: 1.0})}))
    assert rankings.disagreement(lexicon, lexicon.entries[0], run) == 0
    assert rankings.disagreement(lexicon, lexicon.entries[0], None) == 0


def test_neighbours_go_by_cosine_with_thin_ones_last():
    lexicon, run = world(
        ("但是", CONTRAST, {SECOND: seen({CONTRAST: 0.9, AND: 0.1})}),
        ("唯", CONTRAST, {SECOND: seen({CONTRAST: 0.9, AND: 0.1}, 2)}),
        ("而", AND, {SECOND: seen({CONTRAST: 0.4, AND: 0.6})}),
        ("可是", CONTRAST, {SECOND: seen({CONTRAST: 0.85, AND: 0.15})}),
    )
    found = rankings.neighbours(lexicon, run, lexicon.entries[0].connective)
    assert forms(found) == ["可是", "而", "唯"]
    assert found[2].score == pytest.approx(1)


def test_an_unsure_flip_comes_after_the_sure_ones():
    lexicon, run = world(
        ("未來", TIME, {FIRST: seen({TIME: 0.6, AND: 0.4}, 12), SECOND: seen({TIME: 0.4, AND: 0.6}, 12)}),
        ("現在", TIME, {FIRST: seen({TIME: 0.58, AND: 0.42}), SECOND: seen({TIME: 0.42, AND: 0.58})}),
    )
    assert forms(rankings.flips(lexicon, run)) == ["現在", "未來"]


def test_one_stray_instance_is_listed_but_marks_no_entry():
    lexicon, run = world(("像", AND, {FIRST: seen({CONTRAST: 1.0}, 1), SECOND: seen({AND: 1.0})}))
    assert forms(rankings.contradictions(lexicon, run)) == ["像"]
    assert rankings.disagreement(lexicon, lexicon.entries[0], run) == 0
