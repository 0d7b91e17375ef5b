import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dclex_gui.languages import pack_for
from dclex_gui.languages.english_words import split, stem
from dclex_gui.languages.tokens import tokenize

ENGLISH = pack_for("en")


def words(tokens, start=1, end=None):
    return [tokens.word(token) for token in range(start, end or len(tokens) - 1)]


@pytest.mark.parametrize(
    ("natural", "treebank"),
    [
        ("She didn’t say it's Ann's.", "She did n't say it 's Ann 's ."),
        ("We can't, won't and cannot.", "We ca n't , wo n't and can not ."),
        ("I'm gonna buy a well-made one.", "I 'm gon na buy a well - made one ."),
        ("Dr. Lee paid $1,250.50 at 9:30.", "Dr. Lee paid $ 1,250.50 at 9:30 ."),
    ],
)
def test_natural_and_treebank_text_give_the_same_tokens(natural, treebank):
    assert split(natural)[2] == split(treebank)[2] == treebank.split()


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Mr. Hale met J. R. Finch in the U.S. last May. They talked.", 2),
        ("It grew by 3.5 percent, i.e. a lot. See example.org or https://a.example/x?y=1 now.", 2),
        ("So did I. Then we left.", 2),
        ("The ferry had been waiting at the pier for most of the long\nafternoon when we came.", 1),
        ("A title\nthe first line", 2),
    ],
)
def test_sentences(text, count):
    assert len(set(tokenize(text, ENGLISH).sentences.of[1:-1])) == count


@pytest.mark.parametrize(
    ("text", "word", "tag"),
    [
        ("They work at night.", "work", "VBP"),
        ("The work is hard.", "work", "NN"),
        ("We want to work.", "work", "VB"),
        ("She left early.", "left", "VBD"),
        ("She has left.", "left", "VBN"),
        ("It's late.", "'s", "VBZ"),
        ("The cat's dish broke.", "'s", "POS"),
        ("He was zorbing.", "zorbing", "VBG"),
    ],
)
def test_tags_depend_on_context(text, word, tag):
    tokens = tokenize(text, ENGLISH)
    assert tokens.tag(words(tokens).index(word) + 1) == tag


@pytest.mark.parametrize(
    "text",
    [
        "When he came | we left.",
        "When he cooks | we eat.",
        "If you see him | tell him.",
        "When it snows | she cycles.",
        "If it rains | the match will be cancelled.",
        "While reading the letter | she fell asleep.",
        "Because the price of oil rose | the cost of bread has doubled.",
        "If you think it works | I can sell it.",
        "When she sang and he played | the old neighbours complained.",
        "Although the man who owns it is rich | it is falling down.",
        "When the train had finally arrived. |",
    ],
)
def test_a_preposed_clause_needs_no_comma(text):
    tokens = tokenize(text.replace("|", ""), ENGLISH)
    (end,) = ENGLISH.unmarked_clause_ends(tokens, np.array([2]), np.array([len(tokens) - 1]))
    assert words(tokens, end) == split(text.partition("|")[2].lower())[2]


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("It sank two days after it sailed.", "two days after"),
        ("It sank only a few hours after it sailed.", "only a few hours after"),
        ("He hums even when he eats.", "even when"),
        ("She rang just before we left.", "just before"),
        ("It has leaked ever since we moved.", "ever since"),
        ("We stayed partly because it snowed.", "partly because"),
        ("We stayed two days because it snowed.", "because"),
        ("He worked all day before he ate.", "before"),
        ("After it sailed we left.", "after"),
    ],
)
def test_modifiers(text, phrase):
    tokens = tokenize(text, ENGLISH)
    start = np.array([words(tokens).index(phrase.split()[-1]) + 1])
    (begin,) = ENGLISH.modified(tokens, start, tokens.words[start])
    assert words(tokens, begin, start[0] + 1) == phrase.split()


@pytest.mark.parametrize("forms", ["rise rose rises rising", "stop stopped stops", "try tried tries", "agree agreed"])
def test_the_forms_of_a_verb_share_a_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1


def test_cues_follow_the_grammar_and_not_the_words():
    def cues(host, other):
        tokens, cut = tokenize(f"{other} {host}", ENGLISH), len(other.split()) + 1
        return np.concatenate(ENGLISH.cues(tokens, np.array([[cut, len(tokens) - 1]]), np.array([[1, cut]]))).tolist()

    perfect = cues("since he moved", "She has written")
    assert perfect == cues("since they arrived", "It has rained")
    assert perfect != cues("since he moved in 1998", "She has written")
    assert perfect != cues("since he moves", "She writes")


@given(st.text() | st.lists(st.sampled_from(["has", "n't", "when", "been", ",", "\n", "he", "1999"])).map(" ".join))
def test_any_text_has_cues(text):
    tokens = tokenize(text, ENGLISH)
    every = np.arange(1, len(tokens))
    last = np.full(len(every), len(tokens) - 1)
    columns = ENGLISH.cues(tokens, np.stack([every, last], 1), np.stack([np.ones_like(every), every], 1))
    assert {len(column) for column in columns} == {len(every)}
    assert (ENGLISH.unmarked_clause_ends(tokens, every, last) <= last).all()
    assert (ENGLISH.modified(tokens, every, tokens.words[every]) > 0).all()
