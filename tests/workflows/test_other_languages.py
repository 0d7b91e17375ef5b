import pytest

from dclex_gui.corpus.instances import Label, Verdict
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.runs import Settings
from dclex_gui.progress import quiet
from dclex_gui.workflows.classify import classify_text
from dclex_gui.workflows.estimate import estimate, refresh
from dclex_gui.workflows.importing import import_files
from dclex_gui.workflows.sentences import sentences

LEXICON = """connective\tsense
weil\tContingency.Cause
während\tTemporal.Synchronous
da\tContingency.Cause
so dass\tContingency.Cause
zwar…aber\tComparison.Concession
außerdem\tExpansion.Conjunction
"""
WHO = ["Anna", "Jörg", "Mia", "Paul", "Ute", "Karl"]
WAEHREND, DA = connective_of("während", "de"), connective_of("da", "de")


@pytest.fixture
def german(empty, tmp_path):
    patterns = [
        "{} kocht, während die Kinder schlafen.",
        "{} ist groß, während hingegen der Bruder klein ist.",
        "{} blieb zu Hause, da es stark regnete.",
        "{} ist schon da.",
    ]
    (tmp_path / "lexikon.tsv").write_text(LEXICON, encoding="utf-8")
    (tmp_path / "text.txt").write_text(
        "\n".join(one.format(name) for name in WHO for one in patterns), encoding="utf-8"
    )
    assert not import_files(empty, [tmp_path / "lexikon.tsv", tmp_path / "text.txt"], quiet, language="de").failures
    return empty


def label(project, run, connective, judge):
    found = sentences(project, run, [connective])
    instances = [found.instance(index) for index in range(len(found))]
    project.history.edit(
        "Label", [judge(instance) for instance in instances if "Ute" not in instance.text(instance.unit1)]
    )


@pytest.mark.parametrize(
    ("text", "forms", "position"),
    [
        ("Weil es schneit, bleiben wir hier.", ["Weil"], "first"),
        ("Wir warten eine Weile, weil der Bus fehlt.", ["weil"], "second"),
        ("Es fror stark, so dass das Rohr platzte.", ["so dass"], "second"),
        ("Er ist zwar müde, aber er arbeitet weiter.", ["zwar…aber"], "pair"),
        ("Das Haus ist alt. Außerdem ist es feucht.", ["Außerdem"], "opening"),
    ],
)
def test_whole_words_are_matched_in_any_case(german, text, forms, position):
    classified = classify_text(german, text)
    instances = [classified.instance(index) for index in range(len(classified))]
    assert [instance.form for instance in instances] == forms
    assert instances[0].position == position
    assert classified.finest[0].startswith(german.lexicon().by_connective[instances[0].connective].sense)


def test_senses_are_learned_from_labels(german):
    text = "Lea liest, während die Kinder schlafen.\nLea ist stark, während hingegen der Vater schwach ist."
    assert classify_text(german, text).predicted == ["Temporal", "Temporal"]
    run = estimate(german, Settings(), quiet)
    label(
        german,
        run,
        WAEHREND,
        lambda one: Label(one, ("Contrast" if "hingegen" in one.text(one.unit2) else "Temporal",), "A"),
    )
    assert classify_text(german, text).predicted == ["Temporal", "Comparison"]
    assert sentences(german, refresh(german, run, quiet), [WAEHREND]).shares(["Comparison"]).mean() == pytest.approx(
        0.5, abs=0.1
    )


def test_other_uses_are_learned_from_labels(german):
    def judge(one):
        return (
            Label(one, ("Cause",), "A")
            if "regnete" in one.text(one.unit2)
            else Label(one, (), "A", Verdict.NOT_CONNECTIVE)
        )

    label(german, estimate(german, Settings(), quiet), DA, judge)
    assert [len(classify_text(german, text)) for text in ("Lea ist schon da.", "Lea ging, da es dunkel war.")] == [0, 1]
