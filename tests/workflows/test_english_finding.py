import pytest

from dclex_gui.project.project import Project
from dclex_gui.workflows.classify import classify_text


@pytest.fixture(scope="module")
def project(starter_file):
    with Project(starter_file) as project:
        yield project


def found(project, text):
    classified = classify_text(project, text, language="en")
    return [classified.instance(index) for index in range(len(classified))]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("The mill has been shut since 1986.", []),
        ("The mill has been shut since the river dried up.", ["since"]),
        ("We sat on the wall for a while.", []),
        ("We sat on the wall while the others swam.", ["while"]),
        ("She had bread and butter.", []),
        ("She cut the bread and he fetched the butter.", ["and"]),
        ("The soup was so hot.", []),
        ("The soup was hot, so we waited.", ["so"]),
        ("He works as a porter.", []),
        ("I saw her once.", []),
        ("We met after lunch.", []),
        ("If the frost comes early, then the plums will fail.", ["if…then"]),
        ("She not only wrote the play but also directed it.", ["not only…but also"]),
        ("Ring me as soon as you land.", ["as soon as"]),
        ("The ferry, which had lain at the pier all day, sailed as\nsoon as we came.", ["as soon as"]),
        ("He hums even when he eats.", ["even when"]),
        ("The boat sank two days after it left the harbour.", ["after"]),
    ],
)
def test_connectives_are_told_from_other_uses(project, text, keys):
    assert [instance.connective.key for instance in found(project, text)] == keys


@pytest.mark.parametrize(
    ("text", "position", "placement", "unit1", "unit2"),
    [
        ("When he came we left.", "first", "preposed", "When he came", "we left"),
        ("When he came, we left.", "first", "preposed", "When he came", "we left"),
        ("We left when he came.", "second", "postposed", "We left", "when he came"),
        ("Even when it snows she cycles.", "first", "preposed", "Even when it snows", "she cycles"),
        ("It sank two days after it sailed.", "second", "postposed", "It sank", "two days after it sailed"),
        ("Two days after it sailed, it sank.", "first", "preposed", "Two days after it sailed", "it sank"),
        ("Dr. Ng left because it was late.", "second", "postposed", "Dr. Ng left", "because it was late"),
        (
            "The plan, while it was costly, has worked.",
            "first",
            "interposed",
            "while it was costly",
            "The plan, … has worked",
        ),
        ("If it rains then we will stay.", "pair", "preposed", "If it rains", "then we will stay"),
        ("It rained. However, we went out.", "opening", "postposed", "It rained", "However, we went out"),
    ],
)
def test_units(project, text, position, placement, unit1, unit2):
    (instance,) = found(project, text)
    assert (instance.position, instance.placement) == (position, placement)
    assert [instance.text(unit).strip(",.") for unit in (instance.unit1, instance.unit2)] == [unit1, unit2]


@pytest.mark.parametrize(
    ("text", "sense"),
    [
        ("Rents have doubled since the station opened in 2004.", "Temporal"),
        ("Since you know the way, you should drive.", "Contingency"),
        ("He slipped while crossing the yard.", "Temporal"),
        ("While the room is small, it is not expensive.", "Comparison"),
    ],
)
def test_tense_and_placement_tell_the_senses_apart(project, text, sense):
    assert classify_text(project, text, language="en").predicted == [sense]
