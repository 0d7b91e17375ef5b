import pytest
from hypothesis import given
from hypothesis import strategies as st

from dclex_gui.formats.starter import starter_entries
from dclex_gui.languages import new_entry
from dclex_gui.learning import scanning
from dclex_gui.learning.fast import shipped_model
from dclex_gui.learning.finder import Finder
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.senses import shipped_hierarchy
from dclex_gui.workflows.classify import classify_text

LEXICON = Lexicon(shipped_hierarchy(), tuple(starter_entries(shipped_hierarchy())))
FINDERS = {language: Finder(LEXICON, language) for language in ("zh", "en")}


def found(project, text):
    result = classify_text(project, text)
    instances = map(result.instance, range(len(result)))
    return [(one.form, one.position, one.text(one.unit1), one.text(one.unit2)) for one in instances]


def rows(text, language="zh", **options):
    blocks = scanning.scan(
        lambda a, b: text[a:b], [(0, len(text))], FINDERS[language], shipped_model(language), **options
    )
    return [row for block in blocks for row in block.sample.rows]


@pytest.mark.parametrize(
    ("form", "position", "unit1", "unit2"),
    [
        # The patterns of Huang et al.'s S1 to S8.
        ("雖然…但是", "pair", "雖然房間很小,", "但是採光不錯。"),
        ("雖然", "first", "雖然房間很小,", "採光相當不錯。"),
        ("雖然", "second", "她拿了第一名,", "雖然只練了兩個月。"),
        ("雖然", "second", "我會去看看,", "雖然我其實不太想出門。"),
        ("但是", "second", "房間很小,", "但是採光不錯。"),
        ("但是", "opening", "", "但是在台南,她開了一家書店。"),
        ("雖然…而", "pair", "雖然他沒開口,", "而我早就明白了。"),
        ("因為…而", "pair", "她因為忘了帶傘,", "而被雨淋濕了。"),
        ("虽然…但是", "pair", "虽然房间很小，", "但是采光不错。"),
        ("可是", "opening", "他找了很久。", "可是鑰匙一直沒有出現。"),
        ("當…的時候", "first", "當我到家的時候，", "他已經睡了。"),
        ("如果…的話…就", "pair", "如果明天下雨的話，", "我們就不去了。"),
        ("之後", "first", "吃完飯之後，", "我們出門散步。"),
        ("之後", "opening", "我們吃了飯。", "之後我們出門散步。"),
        ("只有…才", "pair", "只有多練習，", "才能進步。"),
    ],
)
def test_position_and_units(starter, form, position, unit1, unit2):
    assert found(starter, unit1 + unit2)[0] == (form, position, unit1, unit2)


@pytest.mark.parametrize(
    "text", ["比賽結果出來了。", "我和他是同學。", "書就在桌上。", "請把書還給我。", "這是一項成就。"]
)
def test_strings_that_are_no_connectives(starter, text):
    assert found(starter, text) == []


def test_offsets_count_code_points_of_spaced_text(starter):
    text = "𠮷 雖然 房間 很 小 ， 但 是 採光 不錯 。"
    (row,) = classify_text(starter, text).table().rows
    spans = [map(int, span.split("..")) for span in row[5].split(";")]
    assert [text[start:end] for start, end in spans] == ["雖然", "但 是"]


def test_a_connective_just_added_is_found_and_takes_its_assigned_sense(starter):
    starter.history.edit("Add", [new_entry("毋奈", "zh", sense="Comparison.Concession")])
    result = classify_text(starter, "他很想出國念書，毋奈家裡沒有錢。")
    assert (result.instance(0).form, result.predicted) == ("毋奈", ["Comparison"])


def test_results_do_not_depend_on_where_blocks_meet(monkeypatch):
    text = "".join(f"因為第{n}班車誤點，所以他遲到了。但是老師沒有生氣。\n" for n in range(400))
    whole = rows(text)
    monkeypatch.setattr(scanning, "BLOCK", 997)
    assert len(whole) == 800
    assert [row.tobytes() for row in rows(text)] == [row.tobytes() for row in whole]


def test_the_papers_criteria_keep_two_short_clauses_with_one_connective():
    kept = "房間很小，但是採光不錯。"
    left = ["房間很小，窗戶很大，但是採光不好。", "如果房間很小，所以不能住。", f"房間{'非常' * 10}小，但是採光不錯。"]
    assert [len(rows(text, paper_criteria=True)) for text in (kept, *left)] == [1, 0, 0, 0]


def test_a_line_with_no_punctuation_is_cut_into_bounded_passages():
    assert max(row["length"] for row in rows("因為下雨所以我們留在家裡" * 3000)) < 2000


@pytest.mark.parametrize("language", ["zh", "en"])
@given(
    st.lists(
        st.sampled_from(["雖然", "但是", "的時候", "當", "就", "他走", "if ", "then ", "but ", "we go", *"，。,. \n\f"])
    )
)
def test_spans_always_lie_inside_their_passage(language, words):
    text = "".join(words)
    for row in rows(text, language):
        assert 0 <= row["start"] <= row["start"] + row["length"] <= len(text)
        assert 0 <= row["parts"].min() <= row["parts"].max() <= row["length"]
        assert (row["units"][:, 0] <= row["units"][:, 1]).all()


def test_a_reported_clause_is_not_the_other_unit(starter):
    assert found(starter, "He said that if it rains, we stay.") == [("if", "first", "if it rains,", "we stay.")]
