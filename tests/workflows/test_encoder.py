"""Set DCLEX_TEST_ENCODER=1 to download the real encoders and test them too."""

import os

import numpy as np
import pytest

from dclex_gui.errors import DclexError
from dclex_gui.formats.examples import examples
from dclex_gui.learning import pretrained, vectors
from dclex_gui.learning.afresh import predict_afresh
from dclex_gui.workflows import encoder
from dclex_gui.workflows.classify import classify_text
from dclex_gui.workflows.encoder import EncoderState, download_encoder, encoder_state, use_encoder_folder

needs_extra = pytest.mark.skipif(not pretrained.installed(), reason="the encoder extra is not installed")
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DCLEX_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def tiny_encoder(tmp_path):
    import transformers

    characters = sorted({char for label in examples("zh")[:60] for char in label.instance.passage})
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *characters]
    config = transformers.BertConfig(vocab_size=len(words), hidden_size=24, num_hidden_layers=4, intermediate_size=24)
    transformers.BertModel(config).save_pretrained(tmp_path / "tiny")
    (tmp_path / "tiny" / "vocab.txt").write_text("\n".join(words), encoding="utf-8")
    use_encoder_folder("zh", tmp_path / "tiny")


def test_without_the_extra_the_choice_says_how_to_get_it(starter, monkeypatch):
    for module in (vectors, encoder):
        monkeypatch.setattr(module, "installed", lambda: False)
    assert encoder_state("zh") is EncoderState.NOT_INSTALLED
    with pytest.raises(DclexError, match=r"\[encoder\]"):
        classify_text(starter, "房間很小，但是採光不錯。", model="encoder")


def test_a_folder_must_hold_a_model(tmp_path):
    with pytest.raises(DclexError, match=r"config\.json"):
        use_encoder_folder("zh", tmp_path)


@needs_extra
@pytest.mark.usefixtures("tiny_encoder")
def test_vectors_are_computed_once_and_a_head_trains_on_them(empty, monkeypatch):
    labels = examples("zh")[:60]
    instances = [label.instance for label in labels]
    first = vectors.vectors_of(instances)
    monkeypatch.delattr(vectors, "encode")
    assert first.shape == (60, 24)
    assert np.array_equal(vectors.vectors_of(instances), first)
    assert predict_afresh("encoder", empty.lexicon(), labels, instances).sum(axis=1) == pytest.approx(1, abs=1e-4)


@needs_extra
@pytest.mark.skipif(not os.environ.get("DCLEX_TEST_ENCODER"), reason="it downloads the encoders")
@pytest.mark.parametrize(
    ("language", "text", "senses"),
    [
        ("zh", "北部多雨，而南部乾燥。他因為生病，所以請假。", ["Comparison", "Contingency"]),
        (
            "en",
            "I have not seen her since she moved. Since you know the way, you can drive.",
            ["Temporal", "Contingency"],
        ),
    ],
)
def test_the_real_encoder_classifies(starter, language, text, senses):
    download_encoder(language, lambda stage, done: None)
    assert encoder_state(language) is EncoderState.READY
    assert classify_text(starter, text, model="encoder").predicted == senses
