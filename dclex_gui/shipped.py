"""The files in `data/`."""

import csv
from importlib.resources import files
from pathlib import Path


def data_path(*names: str) -> Path:
    return Path(str(files("dclex_gui.data"))).joinpath(*names)


def data_rows(*names: str) -> list[dict[str, str]]:
    """The rows of a shipped table, by column name."""
    with data_path(*names).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def data_words(*names: str) -> frozenset[str]:
    """A shipped list with one word a line."""
    return frozenset(filter(None, data_path(*names).read_text(encoding="utf-8").splitlines()))
