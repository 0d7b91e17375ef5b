import gzip
import re
import zipfile

import openpyxl
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from dclex_gui.errors import DclexError
from dclex_gui.formats import workbooks
from dclex_gui.formats.tables import Table, read_sheets, text_sheet, write_tables
from dclex_gui.formats.text import read_text


def test_text_keeps_its_newlines_and_loses_its_byte_order_mark(tmp_path):
    (tmp_path / "a.gz").write_bytes(gzip.compress("\ufeff下雨了\r\n走吧\n".encode()))
    assert read_text(tmp_path / "a.gz") == "下雨了\r\n走吧\n"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('a\tb\n"He left\tso did I\n', [['"He left', "so did I"]]),
        ('a\tb\n"He left\tso did I"\n', [['"He left', 'so did I"']]),
        ('a\tb\n"say ""no"""\t"two\nlines"\n', [['say "no"', "two\nlines"]]),
    ],
)
def test_tsv_with_literal_or_excel_quotes(text, rows):
    assert text_sheet(text, "a.tsv").rows[1:] == rows


@pytest.mark.parametrize("suffix", [".xlsx", ".csv", ".tsv"])
@given(cell=st.text("=+-@'\"01aN#_x,;\t\n\r \x01看", max_size=8) | st.sampled_from(["007", "None", "#N/A", "_x0041_"]))
def test_text_stays_text(tmp_path_factory, suffix, cell):
    # Tabs on both sides of a line end can read as two whole rows of a TSV whose quotation marks are literal.
    assume(suffix != ".tsv" or not re.search(r"(?s)\t.*[\r\n].*\t", cell))
    path = tmp_path_factory.mktemp("table") / f"a{suffix}"
    write_tables(path, [Table("t", ["one", "two", "three"], [["x", cell, "y"]])])
    assert read_sheets(path, "utf-8")[0].rows[1] == ["x", cell, "y"]


def test_a_locked_target_stays_whole(tmp_path):
    path = tmp_path / "a.xlsx"
    path.write_bytes(b"old")
    (tmp_path / "~$a.xlsx").touch()
    with pytest.raises(DclexError, match="open in a spreadsheet"):
        write_tables(path, [Table("t", ["a"], [])])
    assert path.read_bytes() == b"old"


def test_a_stray_far_cell_is_refused_before_it_exhausts_memory(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "connective", "x"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(DclexError, match="stray cells"):
        read_sheets(tmp_path / "a.xlsx")


def test_a_workbook_that_unpacks_too_far_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_UNPACKED", 1000)
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 2000)
    with pytest.raises(DclexError, match="unpacks"):
        read_sheets(tmp_path / "a.xlsx")
