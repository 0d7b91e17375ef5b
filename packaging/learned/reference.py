"""The reference run, and the lexicon's `attested` column that follows from it."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from dclex_gui.corpus.instances import Document
from dclex_gui.formats.starter import write_reference_run
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.runs import Run, Settings
from dclex_gui.progress import quiet
from dclex_gui.project.project import Project
from dclex_gui.shipped import data_path, data_rows
from dclex_gui.workflows.corpora import import_corpus
from dclex_gui.workflows.estimate import estimate
from dclex_gui.workflows.projects import new_project
from learned.sources import CHINESE_TEXTS, treebank

NAME = "Reference corpus"
CREDIT = (
    "Chinese: transcripts from audreyt/transcript (CC0); Wikipedia passages from DRCD and CMRC 2018 (CC BY-SA); "
    "the Chinese Python documentation (CC0); 16 TED talks labelled by Long, Cai, Reid, Webber and Xiong, 2020 "
    "(CC BY 4.0). English: GUM's GDTB layer, labelled by the GUM team at Georgetown University (CC BY 4.0)."
)


@contextmanager
def open_text_project(data: Path) -> Iterator[Project]:
    """A starter project with the unlabelled Chinese texts."""
    with tempfile.TemporaryDirectory() as folder, new_project(Path(folder, "r.dclex"), reference=False) as project:
        for name in CHINESE_TEXTS:
            import_corpus(project, data / "zh" / "text" / name, quiet, "zh")
        yield project


def build_reference(data: Path, model: str) -> None:
    with open_text_project(data) as project:
        for language in ("zh", "en"):
            documents: list[Document] = treebank(data, language)
            project.corpora.add(f"treebank-{language}", language, documents)
        run = estimate(project, Settings(model))
    info = replace(run.info, corpus=NAME, credit=CREDIT, settings=replace(run.info.settings, corpora=()), id=0)
    write_reference_run(Run(info, run.profiles), data_path())
    for language in ("zh", "en"):
        _mark_attested(language, run)


def _mark_attested(language: str, run: Run) -> None:
    rows = data_rows(language, "lexicon.tsv")
    for row in rows:
        row["attested"] = "yes" if run.evidence(connective_of(row["connective"], language)) else "no"
    table = [rows[0].keys(), *(row.values() for row in rows)]
    text = "".join("\t".join(cells) + "\n" for cells in table)
    data_path(language, "lexicon.tsv").write_text(text, encoding="utf-8", newline="\n")
