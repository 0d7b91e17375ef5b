from dataclasses import replace

import numpy as np
import pytest

from dclex_gui.corpus.instances import Instance, Label
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import Position
from dclex_gui.progress import Cancelled, quiet
from dclex_gui.workflows.concordance import Lines, Order, Query, arrange, concordance_table, listed_lines, renewed

ENGLISH = ["Cats nap while dogs bark.", "We ate while Ann slept.", "Zoe baked while bells rang."]
SHARES = np.array([[0.1, 0, 0.9, 0], [0.6, 0, 0.4, 0], [0.7, 0, 0.2, 0.1]], np.float32)


def instance(passage, form, language, id_):
    at = passage.index(form)
    spans = ((at, at + len(form)),), ((0, at),), ((at, len(passage)),)
    return Instance(passage, connective_of(form, language), Position.SECOND, *spans, id=id_)


@pytest.fixture
def lines():
    instances = [instance(text, "while", "en", 10 + n) for n, text in enumerate(ENGLISH)]
    labels = {11: [Label(instances[1], ("Temporal",), "ann")]}
    return Lines(instances.__getitem__, np.array([10, 11, 12]), np.array([2, 0, 1]), labels, lambda _: SHARES)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (Query(), [0, 2, 1]),
        (Query(descending=False), [1, 2, 0]),
        (Query(order=Order.CORPUS, descending=False), [1, 2, 0]),
        (Query(order=Order.LEFT, descending=False), [1, 2, 0]),
        (Query(order=Order.RIGHT, descending=False), [1, 2, 0]),
        (Query(order=Order.RIGHT), [0, 2, 1]),
        (Query(order=Order.SENSE), [0, 1, 2]),
        (Query(order=Order.LABEL, descending=False), [1, 2, 0]),
        (Query(sense="Temporal"), [2, 1]),
        (Query(labelled=True), [1]),
        (Query(labelled=False, sense="Temporal"), [2]),
        (Query(text=" WHILE  ann"), [1]),
        (Query(text="nothing", order=Order.LEFT), []),
    ],
)
def test_queries(empty, lines, query, expected):
    assert arrange(empty, lines, query, quiet).shown.tolist() == expected


def test_a_bar_that_wins_nowhere_still_has_its_sentences(empty, lines):
    concordance = arrange(empty, lines, Query(sense="Expansion"), quiet)
    assert (concordance.runners_up, concordance.shown.tolist()) == (True, [2])
    assert concordance.reading(2) == ("Expansion", pytest.approx(0.1))


def test_chinese_is_searched_in_either_script_and_sorted_from_the_connective_outwards(empty):
    texts = ["他 說 二 ， 而 我 不 說", "她说一，而我不听"]
    lines = listed_lines(empty, [instance(text, "而", "zh", n) for n, text in enumerate(texts)])
    assert arrange(empty, lines, Query(text="他说"), quiet).shown.tolist() == [0]
    assert arrange(empty, lines, Query(text="不聽"), quiet).shown.tolist() == [1]
    assert arrange(empty, lines, Query(order=Order.LEFT, descending=False), quiet).shown.tolist() == [1, 0]


def test_rows_stay_put_when_renewed_and_new_ones_follow(empty, lines):
    old = arrange(empty, lines, Query(sense="Temporal"), quiet)
    newer = replace(lines, ids=np.array([12, 99, 10]), shares=lambda _: SHARES)
    concordance = renewed(empty, old, newer, quiet)
    assert newer.ids[concordance.shown].tolist() == [12, 99]


def test_text_is_read_in_corpus_order_and_can_be_cancelled(empty, lines):
    read = []
    watched = replace(lines, instance=lambda line: read.append(line) or lines.instance(line))
    arrange(empty, watched, Query(order=Order.RIGHT), quiet)
    assert read == [1, 2, 0]

    def cancel(stage, done):
        raise Cancelled

    with pytest.raises(Cancelled):
        arrange(empty, lines, Query(text="a"), cancel)


def test_the_export_has_the_rows_as_shown(empty, lines):
    table = concordance_table(empty, arrange(empty, lines, Query(sense="Temporal"), quiet), quiet)
    assert [row[:3] for row in table.rows] == [
        ["Zoe baked ", "while", " bells rang."],
        ["We ate ", "while", " Ann slept."],
    ]
    assert table.rows[1][5:8] == ["Temporal", 0.6, "Temporal (ann)"]
