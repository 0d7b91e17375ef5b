"""A project saved by each released format opens whole. Never regenerate these files: add a migration."""

import gzip
from pathlib import Path

from dclex_gui.lexicon.runs import Settings
from dclex_gui.project.project import Project
from dclex_gui.workflows.estimate import estimate
from dclex_gui.workflows.sentences import sentences


def test_version_1(tmp_path):
    path = tmp_path / "old.dclex"
    path.write_bytes(gzip.decompress(Path(__file__).with_name("version-1.dclex.gz").read_bytes()))
    with Project(path) as project:
        but, because = project.lexicon().entries
        assert (but.form, but.sense, but.columns, because.form) == (
            "但是",
            "Comparison.Concession",
            {"remark": "007"},
            "因為…所以",
        )
        assert [(one.weights, one.note) for one in project.lexicon().overrides] == [
            ({"Comparison.Contrast": 1}, "a note")
        ]
        assert [corpus.name for corpus in project.corpora.all()] == ["rooms.txt", "marked.tsv"]
        assert [one.summary for one in project.history.revisions()][:4] == ["Repair", "Label", "Override", "Add"]
        # A new run finds the same instances under the same ids, so the labels and the repair still apply.
        for run in (project.run(), None):
            run = run or estimate(project, Settings())
            assert (run.evidence(but.connective).found, run.evidence(but.connective).labelled) == (2, 2)
            repaired = sentences(project, run, [because.connective]).instance(0)
            assert repaired.text(repaired.unit2) == "所以比賽取消了"
