import pytest
from hypothesis import given
from hypothesis import strategies as st

from dclex_gui.errors import DclexError
from dclex_gui.languages import connective_of, guess_language, language_code, new_entry, pack_for
from dclex_gui.languages.tokens import tokenize

TEXTS = st.text(st.sampled_from(list("雖然但是著藉𠮷 ,.，。\n\r\t\f\0\ufeff'İßa1…」")) | st.characters(codec="utf-8"))


@pytest.mark.parametrize("language", ["zh", "en", "de"])
@given(text=TEXTS)
def test_every_token_maps_back_into_the_text(language, text):
    tokens = tokenize(text, pack_for(language))
    assert len(tokens.origin) == len(tokens.folded) + 1
    assert (tokens.starts[1:] >= tokens.ends[:-1]).all()
    assert tokens.origin[tokens.ends].max() <= len(text)


@pytest.mark.parametrize(
    ("text", "clauses", "sentences"),
    [
        ("下雨了，我們回家。他走了", 3, 2),
        ("下雨了,我們回家.他走了", 3, 2),
        ("漲了3.5倍和1,000元。", 1, 1),
        ("他說：「好。」然後走了。", 3, 2),
        ("下雨了，\n我們回家\n他走了", 3, 2),
    ],
)
def test_clauses_and_sentences(text, clauses, sentences):
    tokens = tokenize(text, pack_for("zh"))
    assert (tokens.clauses.of[-1], tokens.sentences.of[-1]) == (clauses, sentences)


@pytest.mark.parametrize("typed", ["雖然…但是", "虽然...但是", "雖然 ⋯⋯ 但是", "雖\u200b然……但是…"])
def test_spellings_are_one_connective(typed):
    assert connective_of(typed, "zh") == ("zh", "虽然…但是")


def test_an_entry_needs_a_word():
    with pytest.raises(DclexError, match="at least one word"):
        new_entry("…", "zh")


def test_languages_are_told_from_text_and_codes():
    assert guess_language("請用 Python 的 import 語句") == "zh"
    assert guess_language("Obwohl es regnet", ("zh", "de")) == "de"
    known = {connective_of("obwohl", "de"), connective_of("although", "en")}
    assert guess_language("Obwohl es regnet", ("zh", "en", "de"), known) == "de"
    assert guess_language("Although it rains", ("zh", "de", "en"), known) == "en"
    assert language_code("zh-TW") == language_code("Chinese") == "zh"
