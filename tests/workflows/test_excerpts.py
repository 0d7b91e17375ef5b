from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from dclex_gui.corpus.instances import Document, Instance
from dclex_gui.lexicon.connectives import Connective, Position
from dclex_gui.workflows.excerpts import Zone, keyword_line, pieces, sentence, source_of, surrounded, widened

PAIR = Instance(
    "雖然𠮷田很累，但是他沒停。",
    Connective("zh", "虽然…但是"),
    Position.PAIR,
    ((0, 2), (7, 9)),
    ((0, 7),),
    ((7, 13),),
)


def test_a_line_is_cut_at_the_first_part_and_marks_the_others():
    left, keyword, right = keyword_line(PAIR, 100)
    assert left == []
    assert keyword == [("雖然", Zone.UNIT1, True)]
    assert [piece.text for piece in right if piece.is_part] == ["但是"]


def test_a_connective_that_the_passage_lacks_aligns_on_the_second_unit():
    left, keyword, right = keyword_line(replace(PAIR, parts=()), 100)
    assert (left[0].text, keyword, right[0].text) == ("雖然𠮷田很累，", [], "但是他沒停。")


def test_an_example_is_the_whole_sentence_without_its_neighbours():
    assert sentence(surrounded(PAIR, "天黑了。我看，", "後來呢？")) == "我看，" + PAIR.passage
    cut_short = replace(PAIR, unit2=((7, 10),))
    assert sentence(surrounded(cut_short, "標題\n", "後來呢？")) == PAIR.passage


spans = st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)).map(sorted).map(tuple), max_size=3).map(tuple)


@given(st.text(max_size=30), spans, spans, spans)
def test_pieces_make_up_the_passage(passage, parts, unit1, unit2):
    instance = replace(PAIR, passage=passage, parts=parts, unit1=unit1, unit2=unit2)
    assert "".join(piece.text for piece in pieces(instance)) == passage


def test_the_wider_passage_stays_within_its_document(empty):
    documents = [
        Document("a", "別的文章。"),
        Document("b", f"天黑了。{PAIR.passage}後來呢？"),
        Document("c", "又一篇。"),
    ]
    corpus = empty.corpora.add("notes", "zh", documents)
    start = empty.corpora.text(corpus.id, 0, 100).index(PAIR.passage)
    instance = replace(PAIR, corpus=corpus.id, start=start, document="b")
    wide = widened(empty, instance, 100)
    assert (wide.passage, wide.form, wide.start) == (documents[1].text, "雖然…但是", start - 4)
    assert source_of(empty, instance) == "notes / b"
    empty.corpora.remove(corpus.id)
    assert widened(empty, instance, 100) == instance
