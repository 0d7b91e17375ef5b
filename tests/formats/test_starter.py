import pytest

from dclex_gui.formats.examples import examples
from dclex_gui.formats.starter import reference_run, starter_entries
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.senses import level_of, shipped_hierarchy

ENTRIES = starter_entries(shipped_hierarchy())
CHINESE = [entry for entry in ENTRIES if entry.language == "zh"]
IN_THE_PAPER = """
雖然 但是 而 而且 然而 因而 因為 以及 接著 即使 另外 也 簡言之 換言之 說到底 簡而言之 緊接著 現在 以便
未來 終於 所以 只要 假如 不過 且 只不過 假設 最初…現在 如…則 儘管…但 不僅…而且 千萬…不然 除非…不然
或是…或是 由於…因此 目前…未來 只有…才 雖然…不過 雖然…可是 雖然…然而 雖然…但是 雖然…但 雖然…還
雖然…仍 雖然…而 雖然…仍然 雖然…還是 雖然…卻 由於…所以 因…所以 因為…所以 既然…所以 不只…而 不僅…而
不但…而 既然…而 固然…而 儘管…而 由於…而 因…而 因為…而
"""


def test_the_chinese_lexicon_is_larger_than_the_papers():
    assert len({entry.key for entry in CHINESE}) == len(CHINESE) >= 808
    assert sum(len(entry.parts) == 1 for entry in CHINESE) >= 319
    assert sum(entry.is_pair for entry in CHINESE) >= 489


def test_it_has_every_connective_that_the_paper_names():
    listed = {entry.connective for entry in CHINESE}
    assert [form for form in IN_THE_PAPER.split() if connective_of(form, "zh") not in listed] == []


def test_every_entry_is_complete_and_says_who_wrote_it():
    for entry in ENTRIES:
        assert level_of(entry.sense) == 2, entry.form
        assert all([entry.direction, entry.word_class, entry.gloss]), entry.form
        assert entry.source == "model-written"


@pytest.mark.parametrize(("language", "least"), [("zh", 2000), ("en", 400)])
def test_every_entry_has_an_example(language, least):
    labels = examples(language)
    shown = {label.instance.connective for label in labels if label.instance.parts}
    assert len({label.instance.passage for label in labels}) >= least
    assert [entry.form for entry in ENTRIES if entry.language == language and entry.connective not in shown] == []


def test_the_reference_run_is_credited_and_agrees_with_the_attested_column():
    run = reference_run()
    assert "Long, Cai, Reid, Webber and Xiong" in run.info.credit
    assert all(entry.attested == bool(run.evidence(entry.connective)) for entry in ENTRIES)
    for profile in run.profiles.values():
        for evidence in profile.positions.values():
            assert sum(evidence.distribution.values()) == pytest.approx(1, abs=0.01)
            assert evidence.labelled <= evidence.sampled <= evidence.found
