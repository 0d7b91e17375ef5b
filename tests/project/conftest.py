import pytest

from dclex_gui.corpus.instances import Document, Instance, Label, instance_ids
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import Position


@pytest.fixture(scope="session")
def marked():
    """`marked(n)` is a document that marks 但是 in n sentences, each labelled by `annotator`."""

    def make(count=3, name="talk", annotator="Mei"):
        passages = [f"{name}第{number:05}天很冷，但是我們出門了。" for number in range(count)]
        at, length = passages[0].index("但是"), len(passages[0])
        spans = ((at, at + 2),), ((0, at - 1),), ((at, length),)
        instances = [
            Instance(passage, connective_of("但是", "zh"), Position.SECOND, *spans, name, id_, start=row * length)
            for row, (passage, id_) in enumerate(zip(passages, instance_ids(passages, [at] * count), strict=True))
        ]
        labels = [Label(instance, ("Comparison.Concession",), annotator) for instance in instances]
        return Document(name, "".join(passages), instances, labels)

    return make
