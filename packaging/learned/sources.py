"""The openly licensed corpora that shipped figures may be learned from. Nothing else in the data folder is read."""

import csv
import gzip
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from dclex_gui.corpus.instances import Document, Span
from dclex_gui.formats.corpus_files import read_documents

CHINESE_TEXTS = ("speech.txt.gz", "wiki.txt.gz", "manual.txt.gz")
_MODEL_LABELS = Path(__file__).parents[1] / "labels"


@dataclass(frozen=True)
class Marked:
    """A text with connectives marked in it."""

    name: str
    text: str
    senses: dict[tuple[Span, ...], tuple[str, ...]]
    """By the spans of the connective's parts. No sense means no connective."""
    exhaustive: bool = True
    """Every explicit connective is marked, so every other match is none."""


@cache
def treebank(data: Path, language: str) -> list[Document]:
    return list(read_documents(data / {"zh": "zh/ted16", "en": "en/gum.conllu.gz"}[language], language))


def marked(documents: Iterable[Document]) -> list[Marked]:
    return [
        Marked(
            document.name,
            document.text,
            {
                tuple((one.instance.start + a, one.instance.start + b) for a, b in one.instance.parts): one.senses
                for one in document.labels
            },
        )
        for document in documents
    ]


@cache
def lines(data: Path, name: str) -> list[str]:
    with gzip.open(data / "zh" / "text" / name, "rt", encoding="utf-8", newline="") as file:
        return file.read().split("\n")


def model_labelled(data: Path, kind: str = "lines") -> list[Marked]:
    """Model labels of the Chinese texts, kept as offsets: whole `lines`, or random `matches` of doubtful entries."""
    senses: dict[tuple[str, int], dict[tuple[Span, ...], tuple[str, ...]]] = defaultdict(dict)
    with (_MODEL_LABELS / f"zh-{kind}.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            in_line = senses[row["file"], int(row["line"])]
            if row["offsets"]:
                spans = (span.split("..") for span in row["offsets"].split(";"))
                in_line[tuple((int(start), int(end)) for start, end in spans)] = (row["sense"],) if row["sense"] else ()
    return [
        Marked(f"{name}:{line}", lines(data, name)[line - 1], found, kind == "lines")
        for (name, line), found in senses.items()
    ]
