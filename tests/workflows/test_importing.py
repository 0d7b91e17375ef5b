import openpyxl
import pytest

from dclex_gui.progress import quiet
from dclex_gui.workflows.importing import import_files

EXPECTED = {"於是": "Contingency", "儘管…還是": "Comparison", "可是": "Comparison"}


def load(project, path):
    report = import_files(project, [path], quiet)
    return report, {one.form: one.sense and one.sense.split(".")[0] for one in project.lexicon().entries}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("連接詞,功能\r\n於是,因果\r\n儘管…還是,轉折\r\n可是,讓步\r\n", "big5"),
        ("connective\tsense\n於是\tCause\n儘管⋯⋯還是\tComparison\n可是\tContrast\n", "utf-16"),
        ("My list;\n\nSENSE;Connective \nCause;於\u200b是\nComparison;儘管 ... 還是\nContrast;可是\n", "utf-8-sig"),
        ("前件,後件,功能\n於是,,Ｃａｕｓｅ\n儘管,還是,轉折\n可是,,轉折、並列\n", "utf-8"),
        ("於是,因果\n儘管…還是,轉折\n可是,轉折\n尽管…还是,讓步\n", "utf-8"),
        (
            "Connectives [ds1, ds2]\tContingency (%)\tComparison (%)\n"
            "[, 於是]\t80.5\t19.5\n[儘管, 還是]\t3\t97\n[可是, ]\t9\t91\n[, 可是]\t20\t80\n",
            "utf-8",
        ),
    ],
)
def test_text_tables_as_people_keep_them(empty, tmp_path, text, encoding):
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))
    report, senses = load(empty, tmp_path / "a.txt")
    assert (senses, report.failures) == (EXPECTED, [])


def test_merged_cells_and_sheets_named_for_senses(empty, tmp_path):
    book = openpyxl.Workbook()
    for row in (["詞表"], ["功能", "連接詞"], ["轉折", "儘管…還是"], [None, "可是"]):
        book.active.append(row)
    book.active.merge_cells("A3:A4")
    book.create_sheet("Contingency").append(["於是"])
    book.save(tmp_path / "a.xlsx")
    assert load(empty, tmp_path / "a.xlsx")[1] == EXPECTED


def test_pairs_without_senses_come_in_unassigned(empty, tmp_path):
    (tmp_path / "a.txt").write_text("尽管,还是\n只要,就\n除非,否则\n", "utf-8")
    assert load(empty, tmp_path / "a.txt")[1] == dict.fromkeys(["尽管…还是", "只要…就", "除非…否则"])


def test_bad_rows_are_listed_with_their_cells(empty, tmp_path):
    (tmp_path / "a.csv").write_text("connective,sense\nso,Cause\n,Cause\nbut,Banana\n", "utf-8")
    report, senses = load(empty, tmp_path / "a.csv")
    assert senses == {"so": "Contingency", "but": None}
    assert [failure.split(":")[0] for failure in report.failures] == ["a.csv, cell A3", "a.csv, cell B4"]


def test_a_plain_import_neither_doubles_nor_overwrites(empty, tmp_path):
    for sense in ("Cause", "Temporal"):
        (tmp_path / "a.csv").write_text(f"connective,sense\nsince,{sense}\n", "utf-8")
        report, senses = load(empty, tmp_path / "a.csv")
    assert senses == {"since": "Contingency"}
    assert "Conflict" in report.lines[1]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("missing.csv", None),
        ("empty.csv", b""),
        ("broken.xlsx", b"PK\x03\x04 no more"),
        ("header.csv", b"connective,sense\n"),
        ("page.xml", b"<html/>"),
        ("cut.xml", b"<dimlex><entry"),
        ("deep.xml", b"<a>" * 200),
        ("entity.xml", b'<!DOCTYPE d [<!ENTITY e SYSTEM "other.txt">]><dimlex><entry word="a">&e;</entry></dimlex>'),
    ],
)
def test_bad_files_change_nothing(empty, tmp_path, name, content):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    revision = empty.history.revision
    assert name in load(empty, tmp_path / name)[0].failures[0]
    assert empty.history.revision == revision
