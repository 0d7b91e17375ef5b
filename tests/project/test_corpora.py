from dataclasses import replace

import pytest

from dclex_gui.corpus.instances import Document
from dclex_gui.progress import Cancelled, quiet
from dclex_gui.project.corpora import PAGE
from dclex_gui.workflows.corpora import import_corpus


def test_text_comes_back_across_pages_and_pieces(empty):
    text = "".join(f"第{number}句𠮷。" for number in range(4000))
    corpus = empty.corpora.add("a", "zh", [Document("a", text[:9000]), Document("a", text[9000:]), Document("b", "完")])
    documents = empty.corpora.documents(corpus.id)
    assert (list(documents.names), corpus.characters) == (["a", "b"], len(text) + 1)
    start = int(documents.starts[0])
    for low, high in [(0, len(text)), (PAGE - 5, PAGE + 5), (2 * PAGE - start, 2 * PAGE), (7, 7)]:
        assert empty.corpora.text(corpus.id, start + low, start + high) == text[low:high]


def test_marked_instances_point_into_the_stored_text(empty, marked):
    corpus = empty.corpora.add("talks", "zh", [marked(name="one"), marked(name="two")])
    instances = [one for batch in empty.corpora.instances(corpus.id) for one in batch]
    assert len(instances) == corpus.instances == len(empty.labels()) == 6
    for one in instances:
        assert empty.corpora.text(one.corpus, one.start, one.start + len(one.passage)) == one.passage


def test_a_repeat_adds_nothing_but_another_annotator_s_labels_do(empty, marked):
    empty.corpora.add("first", "zh", [marked(), Document("raw", "下雨了。")])
    assert empty.corpora.add("again", "zh", [marked(), Document("renamed", "下雨了。")]) is None
    empty.corpora.add("second", "zh", [marked(annotator="Wen")])
    assert [corpus.name for corpus in empty.corpora.all()] == ["first", "second"]
    assert len(empty.labels()) == 6


def test_a_cancelled_import_leaves_nothing_and_can_be_repeated(empty, marked):
    def cancel_at_the_end(stage, done):
        if done == 1:
            raise Cancelled

    with pytest.raises(Cancelled):
        empty.corpora.add("talks", "zh", [marked()], cancel_at_the_end)
    assert (empty.corpora.all(), empty.labels(), empty._database.value("SELECT count(*) FROM pages")) == ([], [], 0)
    assert empty.corpora.add("talks", "zh", [marked()]).labels == 3


def test_labels_given_here_outrank_the_file_s_and_outlast_the_corpus(empty, marked):
    corpus = empty.corpora.add("talks", "zh", [marked()])
    own = replace(empty.labels()[0], senses=("Temporal",))
    empty.history.edit("Label", [own])
    assert own in empty.labels()
    assert len(empty.labels()) == 3
    empty.corpora.remove(corpus.id)
    assert empty.labels() == [own]
    assert empty.corpora.text(corpus.id, 0, 10) == ""


def test_a_moved_or_changed_corpus_file_loses_no_label(empty, tmp_path):
    path = tmp_path / "talk.tsv"
    header, row = "unit1\tunit2\tconnective\tsense\n", "天氣很冷\t但是我們出門了\t但是\tComparison\n"
    path.write_text(header + row, encoding="utf-8")
    import_corpus(empty, path, quiet)
    (imported,) = empty.labels()
    own = replace(imported, senses=("Expansion",), annotator="Wen")
    empty.history.edit("Label", [own])
    path.unlink()
    instance = own.instance
    assert empty.corpora.text(instance.corpus, instance.start, instance.start + 4) == "天氣很冷"

    empty.corpora.remove(instance.corpus)
    path.write_text(header + "他病了\t所以沒有來\t所以\tContingency\n" + row, encoding="utf-8")
    import_corpus(empty, path, quiet)
    labels = empty.labels([instance.connective])
    assert own in labels
    assert [label.instance.id for label in labels] == [instance.id] * 2
