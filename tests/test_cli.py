import csv
import subprocess
import sys

import pytest

from dclex_gui.cli import main

ADDED = ["predicted", "p_temporal", "p_contingency", "p_comparison", "p_expansion", "decided_by"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "text.txt").write_text("雖然房間很小，但是採光不錯。\n因為下雨，比賽取消了。\n", encoding="utf-8")
    return tmp_path


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_whole_job(folder, capsys):
    for command in (
        "new a.dclex",
        "import a.dclex text.txt",
        "estimate a.dclex --corpus text --per-connective all",
        "export a.dclex a.xlsx",
        "new b.dclex --empty",
        "import b.dclex a.xlsx",
        "classify text.txt -o out.csv --project b.dclex",
    ):
        assert main(command.split()) == 0, capsys.readouterr().err
    assert "2 instances of 2 constructions" in capsys.readouterr().out
    rows = table(folder / "out.csv")
    assert [(row["offsets"], row["predicted"]) for row in rows] == [
        ("0..2;7..9", "Comparison"),
        ("15..17", "Contingency"),
    ]
    assert sorted(path.name for path in folder.glob("*.dclex*")) == ["a.dclex", "b.dclex"]


def test_a_table_keeps_its_rows_and_columns_and_its_senses_are_not_read(folder):
    (folder / "in.csv").write_text(
        "note,unit1,unit2,connective,sense\n"
        "007,房間很小,但是採光不錯,但是,Temporal\n"
        "empty,,,,\n"
        "new,他沒趕上車,故此遲到了,故此乎,nonsense\n"
        "unnamed,他沒趕上車,所以遲到了,,\n",
        encoding="utf-8",
    )
    assert main(["classify", "in.csv", "-o", "out.csv"]) == 0
    rows = table(folder / "out.csv")
    assert list(rows[0])[:11] == ["note", "unit1", "unit2", "connective", "sense", *ADDED]
    assert [row["note"] for row in rows] == ["007", "empty", "new", "unnamed"]
    assert [row["predicted"] for row in rows] == ["Comparison", "", "Contingency", "Contingency"]
    assert sum(float(rows[0][name]) for name in ADDED[1:5]) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("estimate missing.dclex", "missing.dclex"),
        ("export text.txt out.xlsx", "not a dclex project"),
        ("classify missing.txt -o out.csv", "missing.txt"),
        ("classify text.txt -o out.pdf", "out.pdf"),
        ("classify text.txt -o out.csv --model m9", "m9"),
        ("classify text.txt -o text.txt", "text.txt"),
        ("evaluate text.txt", "no labelled"),
        ("new text.txt", "already exists"),
    ],
)
def test_a_failure_is_one_line(command, said, capsys):
    assert main(command.split()) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert said in line


def test_classifying_imports_neither_qt_nor_scikit_learn():
    code = "import sys; from dclex_gui.cli import main; main('classify text.txt -o o.tsv'.split()); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "dclex_gui.learning.fast" in modules
    assert not {"PySide6", "sklearn", "pandas", "scipy", "torch"} & set(modules)
