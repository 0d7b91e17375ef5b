import gzip
import zipfile

import pytest

from dclex_gui.errors import DclexError
from dclex_gui.formats import text
from dclex_gui.formats.corpus_files import read_running_text
from dclex_gui.formats.tables import read_sheets

SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


def cell(words, attributes=""):
    return f'<table:table-cell office:value-type="string" {attributes}><text:p>{words}</text:p></table:table-cell>'


def row(cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'


def ods(path, rows):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {SPACES}><office:body><office:spreadsheet><table:table table:name="S">{rows}'
            "</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return path


def test_an_ods_with_merged_cells_and_blank_rows_to_its_end(tmp_path):
    rows = (
        row(cell("but") + cell("Contrast", 'table:number-rows-spanned="2"'))
        + row(cell("yet") + "<table:covered-table-cell/>")
        + row('<table:table-cell table:number-columns-repeated="16384"/>', 1_048_000)
    )
    assert read_sheets(ods(tmp_path / "a.ods", rows))[0].rows == [["but", "Contrast"], ["yet", "Contrast"]]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (row(cell("so", 'table:number-columns-repeated="40"'), 1_000_000), "cells"),
        (row(cell("so" * 1100), 100_000), "characters"),
        (row(cell('so<text:s text:c="300000000"/>')), "characters"),
    ],
    ids=["cells", "text", "spaces"],
)
def test_repeats_in_an_ods_are_counted_before_they_are_spelt_out(tmp_path, rows, cause):
    with pytest.raises(DclexError, match=f"more than [0-9,]+ {cause}"):
        read_sheets(ods(tmp_path / "a.ods", rows))


def test_too_many_columns(tmp_path):
    (tmp_path / "a.csv").write_text("connective" + ",a" * 20_000, "utf-8")
    with pytest.raises(DclexError, match="16,384 columns"):
        read_sheets(tmp_path / "a.csv")


def test_only_a_gzip_that_packs_unlike_text_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(text, "MAX_UNPACKED", 1000)
    real = " ".join(map(str, range(50_000)))
    (tmp_path / "a.gz").write_bytes(gzip.compress(real.encode()))
    (tmp_path / "b.gz").write_bytes(gzip.compress(b"a" * 1_000_000))
    assert text.read_text(tmp_path / "a.gz", "utf-8") == real
    with pytest.raises(DclexError, match="100 times its size"):
        text.read_text(tmp_path / "b.gz", "utf-8")


def test_a_text_to_classify_must_fit_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(text, "MAX_CHARACTERS", 10)
    (tmp_path / "a.txt").write_text("It rained, so we left.", "utf-8")
    with pytest.raises(DclexError, match="more than 10 characters"):
        read_running_text(tmp_path / "a.txt")
