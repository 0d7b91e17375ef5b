import textwrap

import pytest

from dclex_gui.errors import DclexError
from dclex_gui.languages import new_entry, pack_for
from dclex_gui.languages.tokens import tokenize
from dclex_gui.progress import Cancelled, quiet
from dclex_gui.workflows import corpora
from dclex_gui.workflows.corpora import import_corpus

TEXT = "雖然昨天晚上下了很大的雨，但是今天早上的路已經乾了。因為孩子們都想出門，所以我們決定去河邊走一走。"


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def table(path, *senses):
    rows = "".join(f"It rained {n} times\tso we left\tso\t{sense}\n" for n, sense in enumerate(senses))
    return write(path, "unit1\tunit2\tconnective\tsense\n" + rows)


def state(project):
    return project.corpora.all(), project.history.revision, project.labels()


def test_importing_twice_does_not_double(starter, tmp_path):
    for path in (write(tmp_path / "a.txt", TEXT), table(tmp_path / "b.tsv", "contingency.cause")):
        assert import_corpus(starter, path, quiet).lines[0].startswith(f"Imported {path.name}")
        before = state(starter)
        assert "already" in import_corpus(starter, path.rename(path.with_stem("copy")), quiet, annotator="b").lines[0]
        assert state(starter) == before
    assert [corpus.language for corpus in starter.corpora.all()] == ["zh", "en"]
    assert [label.senses for label in starter.labels()] == [("Contingency.Cause",)]


def test_a_bad_file_in_a_folder_is_reported_and_languages_part(starter, tmp_path):
    folder = tmp_path / "texts"
    write(folder / "a.txt", TEXT)
    write(folder / "b.txt", "")
    write(folder / "c.txt", "It rained, so we left.")
    write(folder / "d.txt", "天黑了。")
    write(folder / ".hidden", "")
    report = import_corpus(starter, folder, quiet)
    assert report.failures == ["b.txt has no text in it."]
    assert [(corpus.language, corpus.documents) for corpus in starter.corpora.all()] == [("zh", 2), ("en", 1)]


def test_half_a_file_never_comes_in(starter, tmp_path, monkeypatch):
    monkeypatch.setattr(corpora, "_HELD", 10)
    write(tmp_path / "texts/good.txt", TEXT)
    (tmp_path / "texts/bad.txt").write_bytes(TEXT.encode() * 9000 + b"\xff\xff")
    report = import_corpus(starter, tmp_path / "texts", quiet, encoding="utf-8")
    assert "bad.txt" in report.failures[0]
    assert [corpus.characters for corpus in starter.corpora.all()] == [len(TEXT)]
    before = state(starter)
    with pytest.raises(DclexError):
        import_corpus(starter, tmp_path / "texts/bad.txt", quiet, encoding="utf-8")
    assert state(starter) == before


def test_unknown_senses(starter, tmp_path):
    report = import_corpus(starter, table(tmp_path / "a.tsv", "Temporal.Iterative", "Rhetorical", "時序"), quiet)
    assert "Temporal.Iterative" in starter.lexicon().hierarchy
    assert sorted(label.senses for label in starter.labels()) == [("Temporal",), ("Temporal.Iterative",)]
    assert report.failures[0].startswith("a.tsv, row 3: “Rhetorical”")
    assert report.corpora[0].instances == 3


def test_a_blank_project_takes_its_own_top_level(empty, tmp_path):
    report = import_corpus(empty, table(tmp_path / "a.tsv", "Framing", "Backing.Weak", "framing"), quiet)
    assert not report.failures
    assert empty.lexicon().hierarchy.paths == ("Framing", "Backing", "Backing.Weak")
    assert import_corpus(empty, table(tmp_path / "b.tsv", "Other"), quiet).failures


def test_rows_that_are_left_out_are_listed(starter, tmp_path):
    path = write(tmp_path / "a.tsv", "unit1\tunit2\tconnective\nWe ate\tand slept\tand\nWe ate\twe slept\t\n")
    assert import_corpus(starter, path, quiet).lines[1:] == ["Left out a.tsv, row 3: it names no connective."]


def test_cancelling_at_any_point_changes_nothing(starter, tmp_path):
    write(tmp_path / "texts/a.txt", TEXT)
    table(tmp_path / "texts/b.tsv", "Temporal.Iterative")
    before = state(starter)
    for allowed in range(100):
        calls = iter(range(allowed))

        def progress(stage, done, calls=calls):
            if next(calls, None) is None:
                raise Cancelled

        try:
            import_corpus(starter, tmp_path / "texts", progress)
            break
        except Cancelled:
            assert state(starter) == before
    assert allowed > 5
    assert len(starter.corpora.all()) == 2


def test_spaced_and_wrapped_text_give_the_tokens_of_clean_text(empty, tmp_path):
    clean = TEXT * 4
    words = []
    for name, text in {"clean": clean, "spaced": " ".join(clean), "wrapped": textwrap.fill(clean, 20)}.items():
        [corpus] = import_corpus(empty, write(tmp_path / f"{name}.txt", text), quiet).corpora
        tokens = tokenize(empty.corpora.text(corpus.id, 0, 1000), pack_for("zh"))
        words.append((tokens.words.tolist(), tokens.kinds.tolist()))
    assert words[0] == words[1] == words[2]


def test_german_is_told_from_english_by_the_lexicon(empty, tmp_path):
    empty.history.edit("Add", [new_entry("because", "en"), new_entry("weil", "de")])
    import_corpus(empty, write(tmp_path / "brief.txt", "Wir blieben zu Hause, weil es regnete."), quiet)
    assert [corpus.language for corpus in empty.corpora.all()] == ["de"]
