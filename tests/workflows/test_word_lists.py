import pytest

from dclex_gui.errors import DclexError
from dclex_gui.learning.huang.groups import Group
from dclex_gui.workflows.word_lists import ListKind, add_word_list, remove_word_list, word_list_names, word_lists


def test_a_thesaurus_is_kept_at_its_fourth_level_and_can_be_undone(empty, tmp_path):
    path = tmp_path / "cilin.txt"
    path.write_text("B 物\r\nBx01A01= 蘋果 梨\r\nBx01A02# 香蕉\r\n\r\nBy09C01@ 蘋果\r\n", encoding="utf-8-sig")
    assert word_lists(empty, "zh").lacking == {Group.HYPERNYMS}
    add_word_list(empty, "thesaurus", path)
    path.unlink()
    assert word_lists(empty, "zh").hypernyms == {"苹果": ("Bx01A", "By09C"), "梨": ("Bx01A",), "香蕉": ("Bx01A",)}
    assert word_lists(empty, "de").lacking == {Group.HYPERNYMS, Group.POLARITY}
    empty.history.undo()
    assert not word_lists(empty, "zh").hypernyms


def test_a_polarity_list_takes_the_place_of_the_shipped_one(empty, tmp_path):
    shipped, path = word_lists(empty, "en"), tmp_path / "good.txt"
    path.write_text("; my words\nSplendid\n\n ace \n", encoding="utf-8")
    add_word_list(empty, "positive", path)
    assert word_lists(empty, "en").positive == {"splendid", "ace"}
    assert word_lists(empty, "en").negative == shipped.negative
    assert word_list_names(empty, "en") == {ListKind.POSITIVE: "good.txt"}
    remove_word_list(empty, ListKind.POSITIVE, "en")
    assert word_lists(empty, "en") == shipped


@pytest.mark.parametrize(
    ("kind", "text", "complaint"),
    [
        ("thesaurus", "Aa01A01= one\napples and pears\n", "list.txt, line 2, is not in Cilin's format"),
        ("thesaurus", "A people\n", "list.txt has no words"),
        ("negative", "# nothing yet\n", "list.txt has no words"),
    ],
)
def test_a_bad_list_changes_nothing(empty, tmp_path, kind, text, complaint):
    path, revision = tmp_path / "list.txt", empty.history.revision
    path.write_text(text, encoding="utf-8")
    with pytest.raises(DclexError, match=complaint):
        add_word_list(empty, kind, path)
    assert empty.history.revision == revision
