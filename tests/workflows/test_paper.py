from pathlib import Path

import numpy as np
import pytest

from dclex_gui.corpus.instances import Instance
from dclex_gui.errors import DclexError
from dclex_gui.formats.corpus_files import read_documents
from dclex_gui.lexicon.connectives import Connective, Position
from dclex_gui.progress import quiet
from dclex_gui.workflows.paper import paper_probabilities

DIARIES = Path(__file__).parents[1] / "learning" / "diaries.tsv"


def test_a_project_with_no_labels_trains_on_the_examples(starter):
    instances = [label.instance for label in next(read_documents(DIARIES)).labels[-3:]]
    senses, probabilities = paper_probabilities(starter, "m4", instances, quiet)
    assert np.allclose(probabilities.sum(1), 1)
    assert [senses[best] for best in probabilities.argmax(1)] == ["Contingency", "Comparison", "Temporal"]


def test_a_language_with_nothing_to_train_on_is_explained(empty):
    instance = Instance("kalt weil nass", Connective("de", "weil"), Position.SECOND, ((5, 9),), ((0, 4),), ((5, 14),))
    with pytest.raises(DclexError, match="need labels to train on"):
        paper_probabilities(empty, "m2", [instance], quiet)
