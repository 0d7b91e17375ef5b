import csv
import shutil
from collections import Counter

import openpyxl
import pytest

from dclex_gui.corpus.instances import Document, Instance, Verdict, gold_labels
from dclex_gui.errors import DclexError
from dclex_gui.formats.annotation_sheet import is_annotation_sheet
from dclex_gui.formats.tables import read_sheets
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import Position
from dclex_gui.lexicon.runs import Settings
from dclex_gui.progress import quiet
from dclex_gui.workflows.annotators import Pool, connectives_named, decision, draw_sample, send_out, take_back, ties
from dclex_gui.workflows.estimate import estimate
from dclex_gui.workflows.importing import import_files

SINCE = connective_of("since", "en")
OPENINGS = ["It has rained", "=1+1 has been two", "We have\x01 waited", "𠮷 has grown"]
SAMPLE = [
    Instance(f"{one} since you left.", SINCE, Position.SECOND, ((n + 1, n + 6),), ((0, n),), ((n + 1, n + 16),), id=id_)
    for id_, (one, n) in enumerate(((one, len(one)) for one in OPENINGS), 1)
]


def filled(path, **cells):
    book = openpyxl.load_workbook(path)
    for cell, value in cells.items():
        book["Sentences"][cell] = value
    book.save(path)
    return path


def said(project):
    return {(label.annotator, label.instance.id): label.senses or label.verdict for label in project.labels()}


@pytest.fixture
def sheet(empty, tmp_path):
    return send_out(empty, SAMPLE, ["Ann"], tmp_path, 1)[0]


def test_a_sheet_marks_the_connective_and_explains_the_senses(sheet):
    sentences, senses, _ = read_sheets(sheet)
    assert [row[1] for row in sentences.rows[1:3]] == [f"{one} [[since]] you left." for one in OPENINGS[:2]]
    assert not any(row[3] or row[4] for row in sentences.rows[1:])
    assert [row[0] for row in senses.rows[4:]] == ["Expansion", "uncertain", "not a connective"]
    assert all(row[2] for row in senses.rows)
    lists = openpyxl.load_workbook(sheet)["Sentences"].data_validations.dataValidation
    assert [one.formula1 for one in lists] == ["Senses!$A$2:$A$7", "Senses!$A$2:$A$5"]
    assert is_annotation_sheet([sentences])
    assert not is_annotation_sheet([senses])


def test_answers_come_back_under_each_name_as_one_undo_step(empty, tmp_path):
    ann, bo = send_out(empty, SAMPLE, ["Ann", "波/Bo"], tmp_path, 1)
    paths = [filled(ann, D2="Temporal", E2="Contingency", D3="uncertain"), filled(bo, E2=" temporal ", D5="非連接詞")]
    assert not take_back(empty, paths).failures
    assert said(empty) == {
        ("Ann", 1): ("Temporal", "Contingency"),
        ("Ann", 2): Verdict.UNCERTAIN,
        ("波/Bo", 1): ("Temporal",),
        ("波/Bo", 4): Verdict.NOT_CONNECTIVE,
    }
    assert {label.instance for label in empty.labels()} == {SAMPLE[0], SAMPLE[1], SAMPLE[3]}
    revision = empty.history.revision
    take_back(empty, paths)
    assert empty.history.revision == revision
    empty.history.undo()
    assert not empty.labels()


def test_bad_cells_are_named_and_the_rest_is_kept(empty, sheet):
    filled(sheet, D2="Temporal.Whenever", D3="Temporal", E3="uncertain", D4="Temporal", G4="junk", D5="Comparison")
    failures = take_back(empty, [sheet]).failures
    assert [failure.split(":")[0] for failure in failures] == [f"{sheet.name}, cell {at}" for at in ("D2", "E3", "A4")]
    assert said(empty) == {("Ann", 4): ("Comparison",)}


def test_a_sheet_that_was_sorted_without_its_hidden_column_and_saved_as_csv(empty, sheet, tmp_path):
    header, *rows = read_sheets(filled(sheet, D2="Temporal", F2=None))[0].rows
    shuffled = [[*row[:-1], other[-1]] for row, other in zip(rows[::-1], rows, strict=True)]
    with (tmp_path / "Cy.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *shuffled])
    take_back(empty, [tmp_path / "Cy.csv"])
    assert said(empty) == {("Cy", 1): ("Temporal",)}


def test_nobodys_answers_are_lost_silently(empty, sheet, tmp_path):
    copy = filled(shutil.copy(filled(sheet, D2="Temporal"), tmp_path / "copy.xlsx"), D2="Expansion")
    assert send_out(empty, SAMPLE, ["Ann"], tmp_path, 1) != [sheet]
    assert "under the name Ann" in take_back(empty, [sheet, copy]).failures[0]
    assert said(empty) == {("Ann", 1): ("Temporal",)}
    assert "replacing earlier ones: 1" in take_back(empty, [copy]).lines[0]


def test_a_sheet_returns_only_to_its_project(starter, sheet):
    assert "another project" in take_back(starter, [filled(sheet, D2="Temporal")]).failures[0]
    assert not starter.labels()


def test_import_takes_a_sheet_back(empty, sheet):
    import_files(empty, [filled(sheet, D2="Temporal")], quiet, annotator="Di")
    assert said(empty) == {("Di", 1): ("Temporal",)}
    assert not empty.lexicon().entries


def test_a_tie_has_no_gold_until_it_is_adjudicated(empty, tmp_path):
    answers = [("Temporal", "Temporal"), ("Temporal", "Comparison"), ("Expansion", "uncertain")]
    paths = send_out(empty, SAMPLE, ["Ann", "Bo", "Cy"], tmp_path, 1)
    take_back(empty, [filled(path, D2=one, D3=other) for path, (one, other) in zip(paths, answers, strict=True)])
    (tie,) = ties(empty.labels())
    assert (tie.instance.id, tie.decision, set(gold_labels(empty.labels()))) == (2, None, {1})
    empty.history.edit("Adjudicate", [decision(empty, tie, ["Contingency"])])
    assert gold_labels(empty.labels())[2].senses == ties(empty.labels())[0].decision.senses == ("Contingency",)


def test_samples(starter, tmp_path):
    with pytest.raises(DclexError, match="no corpus sentences"):
        draw_sample(starter, starter.run(), [], 5)
    with pytest.raises(DclexError, match="sinse"):
        connectives_named(starter.lexicon(), ["sinse"])
    lines = (f"We stayed in because it rained {n} times. Although he had {n} maps, he got lost." for n in range(12))
    starter.corpora.add("notes", "en", [Document("notes", "\n".join(lines))])
    run, both = estimate(starter, Settings(), quiet), connectives_named(starter.lexicon(), ["Because", "although"])
    sample = draw_sample(starter, run, both, 5, seed=1)
    assert Counter(instance.connective.key for instance in sample) == {"because": 5, "although": 5}
    assert len(draw_sample(starter, run, [], 7, seed=1)) == 7
    take_back(starter, [filled(send_out(starter, sample, ["Ann"], tmp_path, 1)[0], D2="Temporal")])
    assert [one.id for one in draw_sample(starter, run, both, 50, Pool.LABELLED)] == [sample[0].id]
    assert len(draw_sample(starter, run, both, 50, Pool.UNLABELLED)) == 23
