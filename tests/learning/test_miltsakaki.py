import re
from dataclasses import replace

import pytest

from dclex_gui.corpus.instances import Instance
from dclex_gui.languages import connective_of
from dclex_gui.learning.miltsakaki import features
from dclex_gui.lexicon.connectives import Position


def instance(marked, language="en"):
    """From a sentence with Arg2 in [brackets] and its connective in <these>."""
    before, form, rest, after = re.fullmatch(r"(.*)\[<(.*)>(.*)\](.*)", marked).groups()
    passage = before + form + rest + after
    host = (len(before), len(passage) - len(after))
    other = tuple(span for span in ((0, host[0]), (host[1], len(passage))) if span[1] > span[0])
    position, units = (Position.FIRST, ((host,), other)) if after else (Position.SECOND, (other, (host,)))
    return Instance(passage, connective_of(form, language), position, ((host[0], host[0] + len(form)),), *units)


def of(marked, language="en"):
    return features([instance(marked, language)])[0]


@pytest.mark.parametrize(
    ("clause", "vector", "tense"),
    [
        ("she has been walking to the lake", "Has Been HeadPresentParticipal ModalNotFound", "Perfective"),
        ("she had walked to the lake", "Had BeNotFound HeadPastParticipal ModalNotFound", "Perfective"),
        ("they've never seen it", "Have BeNotFound HeadPastParticipal ModalNotFound", "Perfective"),
        ("he's been robbed", "Has Been HeadPastParticipal ModalNotFound", "Perfective"),
        ("he'd already gone", "Had BeNotFound HeadPastParticipal ModalNotFound", "Perfective"),
        ("the bridge was closed", "HaveNotFound BePast HeadPastParticipal ModalNotFound", "Simple Past"),
        ("we are moving", "HaveNotFound BePresent HeadPresentParticipal ModalNotFound", "Progressive"),
        ("the farm had a well", "HaveNotFound BeNotFound HeadPast ModalNotFound", "Simple Past"),
        ("it didn't work", "HaveNotFound BeNotFound HeadPast ModalNotFound", "Simple Past"),
        ("the soup is hot", "HaveNotFound BeNotFound HeadPresent ModalNotFound", "Simple Present"),
        ("it might have broken", "Have BeNotFound HeadPastParticipal ModalFound", "Modal"),
        ("you can swim", "HaveNotFound BeNotFound HeadBase ModalFound", "Modal"),
        ("the girl who won it lives here", "HaveNotFound BeNotFound HeadPresent ModalNotFound", "Simple Present"),
        ("painting a wall", "HaveNotFound BeNotFound HeadPresentParticipal ModalNotFound", "Non-Finite Participal"),
        ("in Rome", "HaveNotFound BeNotFound HeadNotFound ModalNotFound", "Tenseless"),
    ],
)
def test_the_host_is_arg2_wherever_it_stands(clause, vector, tense):
    for marked in (f"Tom will sing [<while> {clause}]", f"[<While> {clause}], Tom will sing."):
        found = of(marked)
        assert [found[f"Arg2 {name}"] for name in ("have", "be", "head", "modal", "tense")] == [*vector.split(), tense]
        assert found["Arg1 tense"] == "Modal"


@pytest.mark.parametrize(
    ("marked", "feature", "value"),
    [
        ("Rents have doubled [<since> the mill closed in 1994]", "Arg2 time marker", "yes"),
        ("[<When> we met last autumn], he limped.", "Arg2 time marker", "yes"),
        ("Rents doubled in 1994 [<since> the mill cost $1500]", "Arg2 time marker", "no"),
        ("[<While> the tea is good], the cake is stale.", "Arg2 placement", "preposed"),
        ("He slipped [<while> crossing the yard]", "Arg2 placement", "postposed"),
        ("The plan, [<while> it was costly], has worked.", "Arg2 placement", "interposed"),
        ("The plan, [<while> it was costly], has worked.", "Arg1 tense", "Perfective"),
        ("The plan, [<while> it wasn't cheap], has worked.", "Single not", "yes"),
        ("Wheat rose two points [<while> barley is rising slowly]", "Same verb", "yes"),
        ("Wheat rose [<while> barley fell]", "Same verb", "no"),
        ("[<While> Ida is quick], she is not careful.", "Single not", "yes"),
        ("[<While> Ida isn't quick], she does not stop.", "Single not", "no"),
        ("[<While> Ida says it is not far], she drives.", "Single not", "no"),
        ("You may go [<provided> you are home by ten]", "Arg2 tense", "Simple Present"),
    ],
)
def test_features(marked, feature, value):
    assert of(marked)[feature] == value


def test_gold_tags_outrank_the_tagger():
    plain = instance("We wait [<while> they put it away]")
    at = plain.passage.index("put")
    found = features([replace(plain, tags=((at, at + 3, tag),)) for tag in ("VBD", "VBP")])
    assert [one["Arg2 head"] for one in found] == ["HeadPast", "HeadPresent"]


def test_each_language_gives_what_it_can_and_the_order_holds():
    chinese, german, english = features(
        [
            instance("[<雖然>他昨天已經來了]，我不會來。", "zh"),
            instance("Sie blieb, [<weil> es 1990 schneite]", "de"),
            instance("She stayed [<because> it snowed]"),
        ]
    )
    assert chinese == {
        "Arg1 aspect": "AspectNotFound",
        "Arg1 modal": "ModalFound",
        "Arg2 aspect": "已经",
        "Arg2 modal": "ModalNotFound",
        "Arg2 time marker": "yes",
        "Arg2 placement": "preposed",
        "Same verb": "yes",
        "Single not": "yes",
    }
    assert german == {"Arg2 time marker": "yes", "Arg2 placement": "postposed"}
    assert english["Arg2 tense"] == "Simple Past"


def test_the_connective_itself_is_no_negation():
    assert of("他很聰明，[<不過>他很懶]", "zh")["Single not"] == "no"


@pytest.mark.parametrize("language", ["en", "zh", "de"])
def test_an_instance_may_lack_parts_and_units(language):
    bare = Instance("", connective_of("x", language), Position.SECOND, (), (), ())
    assert [found["Arg2 time marker"] for found in features([bare, bare])] == ["no", "no"]
