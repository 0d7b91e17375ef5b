from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from dclex_gui.corpus.instances import Verdict
from dclex_gui.errors import DclexError
from dclex_gui.formats.corpus_files import read_documents
from dclex_gui.languages import new_entry
from dclex_gui.learning.evaluation.cross_validation import evaluate
from dclex_gui.learning.evaluation.cues import Cue
from dclex_gui.learning.evaluation.design import Design, Omission, Split, make_folds, select_gold
from dclex_gui.learning.evaluation.scores import differences, score
from dclex_gui.learning.huang import features
from dclex_gui.learning.huang.groups import Group
from dclex_gui.lexicon.connectives import Connective, Override
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.senses import shipped_hierarchy

SENSES = {"since": "Temporal", "because": "Contingency.Cause", "but": "Comparison", "after": "Temporal"}
LEXICON = Lexicon(shipped_hierarchy(), tuple(new_entry(form, "en", sense=sense) for form, sense in SENSES.items()))
LABELS = [label for document in read_documents(Path(__file__).parents[1] / "diaries.tsv") for label in document.labels]


def folds_of(labels, design):
    return make_folds(select_gold(LEXICON.hierarchy, labels, design), design)


@pytest.mark.parametrize(("split", "unit"), [(Split.DOCUMENTS, "document"), (Split.CONNECTIVES, "connective")])
def test_folds_share_nothing(split, unit):
    used, folds = folds_of(LABELS, Design(split=split))
    units = [getattr(label.instance, unit) for label in LABELS]
    assert (used, len(set(folds))) == (split, 5)
    assert len(set(zip(units, folds, strict=True))) == len(set(units))


def test_one_document_gives_ten_stratified_folds():
    used, folds = folds_of([replace(one, instance=replace(one.instance, document="")) for one in LABELS], Design())
    assert used == Split.STRATIFIED
    assert sorted(np.bincount(folds)) == [7] * 8 + [8] * 2


def test_only_peoples_decided_labels_count():
    first, second, third, fourth, *rest = LABELS
    labels = [
        replace(first, annotator="model-written"),
        second,
        replace(second, annotator="other", senses=("Expansion",)),
        replace(third, senses=(), verdict=Verdict.UNCERTAIN),
        replace(fourth, senses=(), verdict=Verdict.NOT_CONNECTIVE),
    ]
    gold = select_gold(LEXICON.hierarchy, labels + rest, Design())
    assert gold.labels == rest
    assert gold.omitted == {Omission.UNDECIDED: 2, Omission.NO_CONNECTIVE: 1}


def test_scores_by_hand():
    """Per document, since is temporal twice, causal three times and both once."""
    gold = select_gold(LEXICON.hierarchy, LABELS, Design(connective="Since"))
    temporal, causal = (score(gold, np.tile(np.eye(4)[sense], (36, 1))) for sense in (0, 1))
    assert (temporal.accuracy.right, causal.accuracy.right, causal.accuracy.total) == (18, 24, 36)
    assert (temporal.accuracy.low, temporal.accuracy.high) == pytest.approx((0.345, 0.655), abs=0.001)
    assert (causal.by_class[1].precision, causal.by_class[1].recall, causal.by_class[1].f) == (2 / 3, 1, 0.8)
    assert causal.average.f == pytest.approx(0.8 * 24 / 36)
    assert causal.cosine == pytest.approx(3.5 / np.hypot(2.5, 3.5))
    (difference,) = differences({"t": temporal, "c": causal}, np.arange(36) // 6)
    assert (difference.only_one, difference.only_other, difference.t_test) == (18, 12, None)
    assert difference.mcnemar == pytest.approx(0.3616, abs=0.0001)


def test_overrides_never_count():
    overrides = tuple(Override(entry.id, None, {"Expansion": 1}) for entry in LEXICON.entries)
    design = Design(("fast", "m0"), level=2)
    plain, overridden = (evaluate(one, LABELS, design) for one in (LEXICON, replace(LEXICON, overrides=overrides)))
    assert list(plain.outcomes) == ["baseline", "fast", "m0"]
    assert plain.outcomes["fast"].accuracy.share > plain.outcomes["baseline"].accuracy.share
    for model, outcome in plain.outcomes.items():
        assert np.allclose(outcome.probabilities, overridden.outcomes[model].probabilities)
    assert "Temporal.Asynchronous/Contingency.Cause" in plain.confusion("fast").rows


def test_the_svm_learns_from_the_training_fold_alone(monkeypatch):
    mined, mine = [], features.mine_collocations
    monkeypatch.setattr(features, "mine_collocations", lambda pairs: mined.append(len(pairs)) or mine(pairs))
    found = evaluate(LEXICON, LABELS[:24], Design(("m2", "m4"), level=2))
    assert mined == [12, 12]
    assert (len(found.tuned), found.lacking) == (2, {Group.HYPERNYMS})
    assert not found.outcomes["m2"].steps
    assert {step.fold for step in found.outcomes["m4"].steps if step.changed == 0} == {1, 2}


def test_miltsakakis_experiment_on_since():
    design = Design(("maxent", "fast"), Split.STRATIFIED, senses="({T,T/C},C)", connective="since")
    found = evaluate(LEXICON, LABELS, design)
    assert found.outcomes["maxent"].accuracy.right == found.outcomes["fast"].accuracy.right == 36
    assert found.outcomes["baseline"].accuracy.share <= 0.5
    table = found.cooccurrence(Connective("en", "since"))
    assert list(map(len, table.cells[table.rows.index("Arg1 tense: Perfective")])) == [18, 0]
    blind = evaluate(LEXICON, LABELS, replace(design, models=("maxent",), cues=frozenset([Cue.PLACEMENT])))
    assert blind.outcomes["maxent"].accuracy.share <= 0.5


@pytest.mark.parametrize(
    ("design", "complaint"),
    [
        (Design(("m9",)), "“m9” is not a model"),
        (Design(connective="unless"), "No labelled instance has the connective"),
        (Design(connective="because"), "at least two of the chosen senses"),
        (Design(connective="since", split=Split.CONNECTIVES), "at least two connectives"),
        (Design(language="zh"), "in Chinese"),
        (Design(level=0), "no level 0"),
    ],
)
def test_impossible_experiments_are_explained(design, complaint):
    with pytest.raises(DclexError, match=complaint):
        evaluate(LEXICON, LABELS, design)
