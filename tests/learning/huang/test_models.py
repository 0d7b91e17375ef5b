from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest
from sklearn.base import clone

from dclex_gui.corpus.instances import Instance
from dclex_gui.learning.huang.algorithm import reestimate
from dclex_gui.learning.huang.arguments import ArgumentPair, Unit, argument_pairs
from dclex_gui.learning.huang.classifier import COSTS, GAMMAS, RelationClassifier
from dclex_gui.learning.huang.features import ContextFeatures, describe, mine_collocations
from dclex_gui.learning.huang.groups import ALL_GROUPS, Group, WordLists
from dclex_gui.learning.huang.models import VARIANTS, LexiconModel, SvmModel
from dclex_gui.lexicon.connectives import Connective, Position


def pair(connective, first="a", second="b"):
    units = (Unit(tuple(text.split()), ("n",) * len(text.split())) for text in (first, second))
    return ArgumentPair(Connective("en", connective), Position.SECOND, *units)


def test_every_feature_of_the_paper():
    passage = "我喜歡蘋果，但是我不喜歡香蕉！"
    instance = Instance(passage, Connective("zh", "但是"), Position.SECOND, ((6, 8),), ((0, 5),), ((6, 14),))
    lists = WordLists(frozenset(["喜欢"]), frozenset(["香蕉"]), frozenset(["不"]), {"苹果": ("Bh07A",)})
    found = Counter()
    for group, name, value in describe(argument_pairs([instance] * 2)[1], lists, {"苹果": {"香蕉"}}):
        found[group, name] += value
    expected = {
        (Group.LENGTH, "ds1"): 3,
        (Group.LENGTH, "ds2"): 5,
        (Group.PUNCTUATION, "!"): 1,
        (Group.WORDS, "ds2 香蕉"): 1,
        (Group.HYPERNYMS, "ds1 Bh07A"): 1,
        (Group.SHARED_WORDS, "count"): 2,
        (Group.COLLOCATIONS, "苹果 香蕉"): 1,
        (Group.PARTS_OF_SPEECH, "ds1 r"): 1,
        (Group.POLARITY, "ds1 score"): 1,
        (Group.POLARITY, "ds2 score"): 0,
        (Group.POLARITY, "ds1 negation"): 0,
        (Group.POLARITY, "ds2 negation"): 1,
        (Group.POSITION, "second"): 1,
    }
    assert {key: found[key] for key in expected} == expected


def test_collocations_recur_and_beat_chance():
    pairs = [pair("so", "the rain", "the wet")] * 3 + [pair("so", "the sun", "the dry")] * 2
    assert mine_collocations(pairs) == {"rain": {"wet"}}


def test_a_group_that_is_off_leaves_no_trace():
    pairs = [pair("so", "rain"), pair("so", "sun")]
    with_words, without = (ContextFeatures(on).fit_transform(pairs) for on in (ALL_GROUPS, ALL_GROUPS - {Group.WORDS}))
    assert (with_words[[0]] != with_words[[1]]).nnz
    assert not (without[[0]] != without[[1]]).nnz


def test_the_grid_is_the_papers():
    assert (COSTS[0], COSTS[-1], len(COSTS), GAMMAS[0], GAMMAS[-1], len(GAMMAS)) == (2**-5, 2**15, 11, 2**-15, 8, 10)


def scripted(*flipped):
    """A classifier of 200 pairs that labels the given numbers of them 1, round by round, and notes what it was told."""
    script, told = iter(flipped), []

    def probabilities(context, pairs, distributions):
        told.append(distributions[pairs[0].connective].tolist())
        return np.eye(2)[(np.arange(200) < next(script)).astype(int)]

    return SimpleNamespace(context_=SimpleNamespace(transform=list), probabilities=probabilities), told


def test_algorithm_1_feeds_averages_back_and_stops_under_one_percent():
    drc, told = scripted(50, 100, 102, 103, 0)
    rounds = list(reestimate(drc, [pair("so")] * 200, {Connective("en", "so"): np.array([0.5, 0.5])}))
    assert [one.changed for one in rounds] == [None, 0.25, 0.01, 0.005]
    assert told == [[0.5, 0.5], [0.75, 0.25], [0.5, 0.5], [0.49, 0.51]]


def test_algorithm_1_gives_up_at_the_cap():
    drc, _ = scripted(*[0, 200] * 5)
    assert len(list(reestimate(drc, [pair("so")] * 200, {Connective("en", "so"): np.ones(2) / 2}, 4))) == 4


def test_m0_reads_the_lexicon_and_else_takes_the_commonest():
    model = LexiconModel({Connective("en", "yet"): ["contrast"]}).fit([pair("so")] * 3, ["cause", "cause", "time"])
    assert model.predict([pair("yet"), pair("so")]).tolist() == ["contrast", "cause"]


@pytest.fixture(scope="module")
def fitted():
    assigned = {Connective("en", "thus"): ["cause"], Connective("en", "yet"): ["contrast"]}
    model = clone(SvmModel(RelationClassifier(), assigned))
    return model.fit([pair("so"), pair("but")] * 15, ["cause", "contrast"] * 15)


@pytest.mark.parametrize("variant", ["m1", "m2", "m3", "m4"])
def test_unknown_connectives_start_equal_or_from_the_lexicon(fitted, variant):
    model, unknown = fitted.set_params(**VARIANTS[variant]), [pair("thus"), pair("yet")]
    rounds = list(model.rounds(unknown))
    assert (len(rounds) > 1) == (variant in ("m3", "m4"))
    if variant in ("m2", "m4"):
        assert model.score(unknown, ["cause", "contrast"]) == 1
    else:
        assert np.array_equal(*rounds[0].probabilities)
