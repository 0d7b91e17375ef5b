import pytest
from hypothesis import given
from hypothesis import strategies as st

from dclex_gui.corpus.instances import Placement, Verdict
from dclex_gui.errors import DclexError
from dclex_gui.formats.corpus_files import read_documents, read_running_text
from dclex_gui.formats.corpus_table import corpus_rows
from dclex_gui.formats.examples import examples, other_uses
from dclex_gui.formats.tables import Sheet, Table, write_tables
from dclex_gui.languages.tokens import PASSAGE_BREAK

HEADER = ["unit1", "unit2", "connective", "position"]


def instances(*rows, header=HEADER):
    return corpus_rows(Sheet("s", [header, *map(list, rows)]), "t.tsv", None).instances


def bracketed(instance):
    text = instance.passage
    for start, end in reversed(instance.parts):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    return text


def documents(tmp_path, *lines, name="notes.tsv", **options):
    (tmp_path / name).write_text("\n".join(line.replace("|", "\t") for line in lines), encoding="utf-8")
    return list(read_documents(tmp_path / name, **options))


@pytest.mark.parametrize(
    ("row", "marked", "position"),
    [
        ("雖然很累|但是很開心|虽然...但是|", "[雖然]很累，[但是]很開心", "pair"),
        ("當我想起小的時候的時候，|總會笑|當…的時候|", "[當]我想起小的時候[的時候]，總會笑", "first"),
        ("有時我回家時，|燈還亮著|時|first", "有時我回家[時]，燈還亮著", "first"),
        ("如果下雨的話|我們就回家|如果…的話…就|", "[如果]下雨[的話]，我們[就]回家", "pair"),
        ("他一努力|這項成就也就不遠了|就|second", "他一努力，這項成就也[就]不遠了", "second"),
        ("他 累 了|所 以 先 睡|所以|", "他 累 了，[所 以] 先 睡", "second"),
        ("門關了。|但是燈亮著|但是|second", "門關了。[但是]燈亮著", "opening"),
        ("門關了。|天黑了，燈卻亮著|卻|second", "門關了。天黑了，燈[卻]亮著", "second"),
        ("Sandy left|and Andy stayed.|AND|", "Sandy left [and] Andy stayed.", "second"),
        ("As  soon as it rang,|we ran.|as soon as|", "[As  soon as] it rang, we ran.", "first"),
        ("Because it froze,|we fell.|because|second", "[Because] it froze, we fell.", "first"),
        ("It froze.|We also fell.|also|", "It froze. We [also] fell.", "opening"),
        ("It froze|we fell.|because|first", "It froze we fell.", "first"),
    ],
)
def test_parts_and_position(row, marked, position):
    [instance] = instances(row.split("|"))
    assert (bracketed(instance), instance.position) == (marked, position)


@pytest.mark.parametrize("position", ["first", ""])
def test_an_interposed_unit_goes_back_in_its_place(position):
    [instance] = instances(("while it dried,", "The glue, … smelt awful.", "while", position))
    assert instance.passage == "The glue, while it dried, smelt awful."
    assert instance.text(instance.unit2) == "The glue, … smelt awful."
    assert instance.placement is Placement.INTERPOSED


def test_an_authors_ellipsis_stays():
    [instance] = instances(("We knocked", "but … nobody came.", "but", ""))
    assert instance.passage == "We knocked but … nobody came."


def test_every_row_keeps_its_place():
    rows = [
        ["My corpus", ""],
        ["前句", "後句", "連接詞"],
        ["天冷", "所以關窗", "所以"],
        ["", "", ""],
        ["天冷", "關窗", ""],
    ]
    table = corpus_rows(Sheet("s", rows), "t", "zh")
    assert (table.header, table.rows) == (rows[1], rows[2:])
    assert [instance and instance.connective.key for instance in table.instances] == ["所以", None, ""]
    assert corpus_rows(Sheet("s", [["connective", "sense"]]), "t", "zh") is None


def test_ids_join_annotators_and_part_relations():
    header = ["unit1", "unit2", "connective", "annotator"]
    units = ("If it rains", "then we stay and then we read")
    ann, bo, then, absent, missing, again = instances(
        (*units, "if", "Ann"),
        (*units, "if…then", "Bo"),
        (*units, "then", "Ann"),
        (*units, "because", "Ann"),
        (*units, "although", "Ann"),
        (*units, "then", "Ann"),
        header=header,
    )
    assert ann.id == bo.id
    assert len({ann.id, then.id, absent.id, missing.id, again.id}) == 5


def test_ids_do_not_depend_on_the_order_of_rows():
    rows = [("We ate", "and then slept", "and", ""), ("We ate", "and then slept", "and then", "")]
    ids = [instance.id for instance in instances(*rows)]
    assert ids[0] != ids[1]
    assert [instance.id for instance in instances(*rows[::-1])] == ids[::-1]


def test_documents_labels_and_verdicts(tmp_path):
    one, two = documents(
        tmp_path,
        "Document|Unit 1|UNIT2|Connective|Sense|second sense|annotator",
        "a|It rained|so we left|so|Contingency|Temporal|",
        "b|It is late|so late|so|Not a connective||Bo",
        "a|We ran|but fell|but|uncertain||",
        "a|We sat|and ate|and|N/A||",
    )
    assert one.text == PASSAGE_BREAK.join(["It rained so we left", "We ran but fell", "We sat and ate"])
    assert [(label.senses, label.verdict, label.annotator) for label in (*one.labels, *two.labels)] == [
        (("Contingency", "Temporal"), Verdict.SENSES, "notes"),
        ((), Verdict.UNCERTAIN, "notes"),
        ((), Verdict.NOT_CONNECTIVE, "Bo"),
    ]


_cells = st.text("ab 但是。，….\n", max_size=10)


@given(st.lists(st.tuples(_cells, _cells, _cells, st.sampled_from(["", "first", "pair", "opening"])), max_size=6))
def test_any_cells_give_passages_where_they_say(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    write_tables(path, [Table("t", HEADER, [("we ate", "and slept", "and", ""), *rows])])
    [document] = read_documents(path, encoding="utf-8")
    for instance in document.instances:
        assert document.text[instance.start :].startswith(instance.passage)
        assert all(0 <= start < end <= len(instance.passage) for start, end in instance.parts)


@pytest.mark.parametrize("name", ["a.tsv", "a.txt", "a.csv"])
def test_the_separator_need_not_match_the_name(tmp_path, name):
    [document] = documents(tmp_path, "unit1;unit2;connective", "We ate;and slept;and", name=name)
    assert [instance.form for instance in document.instances] == ["and"]


def test_a_workbook_reads_like_text(tmp_path):
    notes = Table("About", ["Made last spring for the seminar"], [])
    write_tables(tmp_path / "b.xlsx", [notes, Table("Data", HEADER, [("天冷", "所以關窗", "所以", "")])])
    [document] = read_documents(tmp_path / "b.xlsx")
    assert [instance.form for instance in document.instances] == ["所以"]


@pytest.mark.parametrize("header", ["id,句子\n", ""])
def test_a_table_of_sentences_is_text(tmp_path, header):
    path = tmp_path / "s.csv"
    path.write_text(header + "1,雖然很累，但是很開心。\n2,因為下雨，所以不去了。\n", encoding="utf-8")
    assert read_running_text(path) == "雖然很累，但是很開心。\n因為下雨，所以不去了。\n"


@pytest.mark.parametrize(
    ("lines", "cause"), [(["unit1|sense", "a|b"], "no unit2"), (["connective|sense", "so|Contingency"], "neither")]
)
def test_other_tables_are_refused(tmp_path, lines, cause):
    with pytest.raises(DclexError, match=cause):
        documents(tmp_path, *lines)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_shipped_example_holds_its_connective(language):
    labels, others = examples(language), other_uses(language)
    assert len(labels) > len(others) > 100
    assert all(label.instance.parts and label.annotator == "model-written" for label in labels + others)
    assert {label.verdict for label in others} == {Verdict.NOT_CONNECTIVE}
