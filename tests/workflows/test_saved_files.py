"""Files that another program has saved its own way."""

import csv
from dataclasses import replace

import pytest

from dclex_gui.formats import workbooks
from dclex_gui.formats.corpus_files import read_documents, read_running_text
from dclex_gui.formats.tables import Table, write_tables
from dclex_gui.languages import new_entry
from dclex_gui.progress import quiet
from dclex_gui.workflows.exporting import export_lexicon
from dclex_gui.workflows.importing import import_files

CONLLU = "# text = It rained.\n1\tIt\t_\tPRON\t_\t_\t_\t_\t_\t_\n2\trained\t_\tVERB\t_\t_\t_\t_\t_\t_\n\n"
RELS = (
    "doc\tunit1_toks\tunit2_toks\ts1_toks\ts2_toks\tunit1_sent\tunit2_sent\trel_type\tlabel\n"
    "d\t1-2\t3-5\t1-5\t1-5\tWe left because it rained\tWe left because it rained\texplicit\tContingency\n"
)


def sent_back(project, path, entry, **cells):
    project.history.edit("Add", [entry])
    export_lexicon(project, path, None, quiet)
    with path.open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    write_tables(path, [Table("entries", list(row), [list((row | cells).values())])])


@pytest.mark.parametrize(
    ("ours", "saved"),
    [("007", "7"), ("1.50", "1.5"), ("1e5", "1.00E+05"), ("50%", "50.00%"), ("true", "TRUE"), ("a\r\nb\x01", "a\nb")],
)
def test_what_a_spreadsheet_respells_is_no_edit(empty, tmp_path, ours, saved):
    entry = new_entry("so", "en", notes=ours, pinned=("1234567890123456789",))
    sent_back(empty, tmp_path / "a.csv", entry, notes=saved, pinned="1.23457E+18")
    assert import_files(empty, [tmp_path / "a.csv"], quiet).failures == []
    assert empty.lexicon().entries == (entry,)


@pytest.mark.parametrize(("ours", "edited", "kept"), [("7", "007", "007"), ("7", "8", "8"), ("1/2", "2-Jan", "1/2")])
def test_numbers_can_be_edited_but_a_new_date_is_a_conflict(empty, tmp_path, ours, edited, kept):
    sent_back(empty, tmp_path / "a.csv", new_entry("so", "en", notes=ours), notes=edited)
    failures = import_files(empty, [tmp_path / "a.csv"], quiet).failures
    assert (empty.lexicon().entries[0].notes, bool(failures)) == (kept, kept == ours)


@pytest.mark.parametrize(("overwrite", "gloss"), [(False, "mine"), (True, "theirs")])
def test_overwrite_lets_the_file_win(empty, tmp_path, overwrite, gloss):
    entry = new_entry("so", "en")
    sent_back(empty, tmp_path / "a.csv", entry, gloss="theirs")
    empty.history.edit("Edit", [replace(entry, gloss="mine", notes="kept")])
    import_files(empty, [tmp_path / "a.csv"], quiet, overwrite=overwrite)
    assert empty.lexicon().entries == (replace(entry, gloss=gloss, notes="kept"),)


@pytest.mark.parametrize(("name", "text"), [("a.conllu", CONLLU), ("a.rels", RELS)], ids=["conllu", "rels"])
def test_lines_that_end_in_carriage_returns(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    expected = list(read_documents(tmp_path / name))
    (tmp_path / name).write_bytes(text.replace("\n", "\r").encode())
    assert list(read_documents(tmp_path / name)) == expected


def test_a_pipe_file_with_a_title_and_a_slip(starter, tmp_path):
    fields = "|8..15|||||||Contingency||||||0..7||||||16..25|, so, then"
    for folder, text in (("raw", "We left because it rained."), ("ann", f"# mine\rExplicit {fields}\rExplcit{fields}")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "a.txt").write_bytes(text.encode())
    lines = import_files(starter, [tmp_path / "ann" / "a.txt"], quiet).lines
    assert [label.instance.form for label in starter.labels()] == ["because"]
    assert "line 3: “Explcit” is not a kind of relation" in lines[-1]


@pytest.mark.parametrize("width", [7, 12])
def test_chinese_wrapped_by_characters(tmp_path, width):
    text = (
        "雖然房間很小，但是採光不錯，因為20240101下雨，所以比賽取消了，他先洗手，然後吃飯，這本書很便宜，而且很好看。"
    )
    (tmp_path / "a.txt").write_text("\n".join(text[at : at + width] for at in range(0, len(text), width)), "utf-8")
    assert read_running_text(tmp_path / "a.txt").replace(" ", "") == text


@pytest.mark.parametrize("header", [["unit1", "unit2", "connective"], ["gloss", "notes", "connective"]])
def test_a_workbook_is_opened_once(starter, tmp_path, monkeypatch, header):
    write_tables(tmp_path / "a.xlsx", [Table("rows", header, [["It rained,", "so we left.", "so"]])])
    opened, read = [], workbooks.workbook_rows
    monkeypatch.setattr(workbooks, "workbook_rows", lambda path, progress: opened.append(path) or read(path, progress))
    assert import_files(starter, [tmp_path / "a.xlsx"], quiet).failures == []
    assert len(opened) == 1


def test_failures_are_short_sentences(empty, tmp_path):
    (tmp_path / "a.csv").write_text("connective,sense\nso," + "x" * 9000, "utf-8")
    long_cell, long_name = import_files(empty, [tmp_path / "a.csv", tmp_path / ("x" * 300)], quiet).failures
    assert len(long_cell) < 200
    assert "x" * 300 in long_name
