import openpyxl
import pytest

from dclex_gui.formats.lexicon_forms import typed_forms
from dclex_gui.lexicon.connectives import tidy_form
from dclex_gui.progress import quiet
from dclex_gui.workflows.importing import import_files
from dclex_gui.workflows.lexicon_files import FileKind, kind_of

EXPECTED = {"因為…所以": "Contingency", "於是": "Contingency", "雖然…但是": "Comparison", "可是": "Comparison"}


def senses(project, path):
    assert import_files(project, [path], quiet).failures == []
    return {one.form: one.sense and one.sense.split(".")[0] for one in project.lexicon().entries}


@pytest.mark.parametrize(
    "text",
    [
        "sense,connective\nCause,因為…所以\n,於是\nComparison,雖然…但是\n,可是\n",
        "connective,remark\nContingency,\n因為…所以,a\n於是,\n轉折,\n雖然…但是,\n可是,b\n",
        "Contingency,Comparison\n因為…所以,雖然…但是\n於是,可是\n",
        "關係,詞語\n1. 因果複句,因為…所以、於是\n二、讓步關係,雖然…但是；可是\n",
        "connective,partner,sense\n因為,所以,Cause\n,於是,Cause\n雖然,但是,Contrast\n可是,,Contrast\n",
        "# mine\n因為…所以 因果\n於是 因果\n雖然…但是 轉折\n可是 轉折\n",
        "連接詞，功能\n因為…所以，因果\n於是，因果\n雖然…但是，轉折\n可是，轉折\n",
        "word,level 1,level 2,lang\n因為…所以,Cause,n/a,中文\n於是,Cause,-,\n雖然…但是,轉折,,\n可是,轉折,,\nTotal,,,\n",
    ],
    ids=["groups", "headings", "sense columns", "lists", "partner", "spaces", "wide commas", "blanks and a total"],
)
def test_layouts(empty, tmp_path, text):
    (tmp_path / "a.csv").write_text(text, "utf-8")
    assert senses(empty, tmp_path / "a.csv") == EXPECTED
    assert "Contingency.Cause.N" not in empty.lexicon().hierarchy


def test_a_header_of_two_rows(empty, tmp_path):
    book = openpyxl.Workbook()
    rows = [["連接詞", None, "功能"], ["前", "後"], ["雖然", "但是", "轉折"], [None, "於是", "因果"]]
    for row in rows:
        book.active.append(row)
    book.active.merge_cells("C1:C2")
    book.save(tmp_path / "a.xlsx")
    assert senses(empty, tmp_path / "a.xlsx") == {"雖然…但是": "Comparison", "於是": "Contingency"}


def test_a_blank_sense_beside_its_connective_stays_blank(empty, tmp_path):
    (tmp_path / "a.csv").write_text("connective,sense\nso,Cause\nwell,\nbut,Contrast\nnow,\n", "utf-8")
    assert senses(empty, tmp_path / "a.csv") == {"so": "Contingency", "well": None, "but": "Comparison", "now": None}


def test_a_column_of_synonyms_is_no_second_part(empty, tmp_path):
    (tmp_path / "a.csv").write_text("connective,synonym\n但是,可是\n於是,因此\n", "utf-8")
    assert list(senses(empty, tmp_path / "a.csv")) == ["但是", "於是"]


@pytest.mark.parametrize(("encoding", "form"), [("big5", "於是"), ("gbk", "于是"), ("utf-16-le", "于是")])
def test_tiny_files_with_no_byte_order_mark(empty, tmp_path, encoding, form):
    header = "連接詞,功能" if encoding == "big5" else "连词,功能"
    (tmp_path / "a.csv").write_bytes(f"{header}\r\n{form},因果\r\n".encode(encoding))
    assert senses(empty, tmp_path / "a.csv") == {form: "Contingency"}


@pytest.mark.parametrize(
    ("cell", "forms"),
    [
        ("不是 / 而是", ["不是…而是"]),
        ("雖然 但是", ["雖然…但是"]),
        ("如果X，那麼Y", ["如果…那麼"]),
        ("固然(…)但", ["固然…但"]),
        ("既、、、又", ["既…又"]),
        ("雖然…但(是)", ["雖然…但", "雖然…但是"]),
        ("雖然…但是/可是", ["雖然…但是", "雖然…可是"]),
        ("就(副詞)", ["就"]),
        ("但是，可是，然而", ["但是", "可是", "然而"]),
        ("not only, but also", ["not only…but also"]),
        ("neither + nor", ["neither…nor"]),
        ("if X, then Y", ["if…then"]),
        ("but, however; yet", ["but", "however", "yet"]),
        ("and/or", ["and/or"]),
    ],
)
def test_connectives_as_typed(cell, forms):
    assert [one.form for one in typed_forms(cell)] == forms


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [("b\0ut\x07", "but"), ("因\x1b為\x7f", "因為"), ("wa\u0308hrend", "während"), ("both . . . and", "both…and")],
)
def test_forms_lose_what_cannot_be_seen(typed, tidy):
    assert tidy_form(typed) == tidy


@pytest.mark.parametrize("text", ["However, it rained.\nSo, we left.\n", "so, " * 30_000], ids=["prose", "one line"])
def test_text_with_commas_is_no_lexicon(empty, tmp_path, text):
    (tmp_path / "a.txt").write_text(text, "utf-8")
    assert kind_of(tmp_path / "a.txt", empty.lexicon()) == FileKind.CORPUS


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("雖然房間很小，但是採光不錯。\n", FileKind.CORPUS),
        ("It is small, but it is bright.\n", FileKind.CORPUS),
        ("今天我們來談城市的地圖\n這張圖畫的是人和人的關係\n", FileKind.CORPUS),
        ("但是\n然而\n雖然…卻\n", FileKind.LEXICON),
        ("obwohl\ntrotzdem\naber\n", FileKind.LEXICON),
    ],
)
def test_a_text_named_after_a_sense_is_still_a_text(empty, tmp_path, text, kind):
    (tmp_path / "contrast.txt").write_text(text, encoding="utf-8")
    assert kind_of(tmp_path / "contrast.txt", empty.lexicon()) == kind
