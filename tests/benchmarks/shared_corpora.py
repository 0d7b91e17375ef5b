"""What the benchmarks share: the folder of public corpora, and scratch projects."""

import argparse
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from dclex_gui.corpus.instances import Label
from dclex_gui.formats.corpus_files import read_documents
from dclex_gui.project.project import Project
from dclex_gui.workflows.projects import new_project


def run_sections(description: str | None, sections: Mapping[str, Callable[[Path], None]]) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder of public corpora")
    parser.add_argument("sections", nargs="*", default=list(sections), help=f"any of {', '.join(sections)}")
    options = parser.parse_args()
    for name in options.sections:
        print(f"\n## {name}", flush=True)
        sections[name](options.data)


@contextmanager
def scratch(*, empty: bool = False) -> Iterator[Project]:
    with (
        tempfile.TemporaryDirectory() as folder,
        new_project(Path(folder, "scratch.dclex"), empty=empty, reference=False) as project,
    ):
        yield project


def labels_in(*paths: Path) -> list[Label]:
    return [label for path in paths for document in read_documents(path) for label in document.labels]
