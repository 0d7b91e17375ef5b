from pathlib import Path

import pytest

from dclex_gui.errors import DclexError
from dclex_gui.formats.tables import read_sheets, write_tables
from dclex_gui.progress import quiet
from dclex_gui.workflows.evaluate import evaluate_files

DIARIES = Path(__file__).parents[1] / "learning" / "diaries.tsv"


def test_a_file_is_evaluated_printed_and_exported(starter, tmp_path):
    revision = starter.history.revision
    experiment = evaluate_files(starter, [DIARIES], quiet, models=["maxent"], senses="(T,C)", without=["same-verb"])
    summary = experiment.summary()
    for line in ("48 instances from diaries.tsv", "24 outside the chosen senses", "switched off: same verb"):
        assert line in summary
    write_tables(tmp_path / "results.xlsx", experiment.tables())
    sheets = {sheet.name: sheet.rows for sheet in read_sheets(tmp_path / "results.xlsx")}
    assert [row[0] for row in sheets["Accuracy"]] == ["model", "baseline", "maxent"]
    assert sheets["Confusion maxent"][1:] == [["Temporal", "24", "0"], ["Contingency.Cause", "0", "24"]]
    assert len(sheets["Instances"]) == 49
    assert starter.history.revision == revision


@pytest.mark.parametrize(
    ("options", "complaint"),
    [({}, "notes.txt has no labelled"), ({"split": "halves"}, "“halves”"), ({"without": ["rhyme"]}, "“rhyme”")],
)
def test_mistakes_are_explained(empty, tmp_path, options, complaint):
    path = tmp_path / "notes.txt"
    path.write_text("It rained, so we stayed in.", encoding="utf-8")
    with pytest.raises(DclexError, match=complaint):
        evaluate_files(empty, [path], quiet, **options)
