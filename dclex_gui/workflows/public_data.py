"""Downloading openly licensed data from pinned commits, and bringing it into a project."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs

from dclex_gui.errors import DclexError
from dclex_gui.progress import Progress, portion
from dclex_gui.project.project import Project
from dclex_gui.shipped import data_rows
from dclex_gui.workflows.corpora import CorpusReport, import_corpus
from dclex_gui.workflows.isolation import isolated
from dclex_gui.workflows.word_lists import add_word_list

_TIMEOUT = 15
"""Seconds that a server may stay silent."""


@dataclass(frozen=True, slots=True)
class RemoteFile:
    name: str
    sha256: str
    url: str


@dataclass(frozen=True, slots=True)
class Dataset:
    name: str
    kind: str
    """`corpus`, or `word lists`, whose files are named for their kinds."""
    language: str
    authors: str
    licence: str
    licence_url: str
    home: str
    files: tuple[RemoteFile, ...]

    @property
    def credit(self) -> str:
        return f"{self.authors}, {self.licence}"


def public_datasets() -> list[Dataset]:
    files = data_rows("public", "files.tsv")
    return [
        Dataset(
            **row,
            files=tuple(
                RemoteFile(one["file"], one["sha256"], one["url"]) for one in files if one["dataset"] == row["name"]
            ),
        )
        for row in data_rows("public", "datasets.tsv")
    ]


def download_folder() -> Path:
    return platformdirs.user_cache_path("dclex", appauthor=False) / "public-data"


def get_public_data(project: Project, datasets: Sequence[Dataset], progress: Progress) -> CorpusReport:
    """The project changes only once every file has arrived and has the hash on record."""
    folder = download_folder()
    # A download waits on the network and cannot be interrupted, so it runs where Cancel can end it.
    isolated(partial(download, datasets, folder), portion(progress, 0, 0.9))
    report = CorpusReport()
    # Corpora come first, since only they can still be cancelled.
    for dataset in sorted(datasets, key=lambda dataset: dataset.kind != "corpus"):
        path = folder / dataset.name
        if dataset.kind == "corpus":
            one = import_corpus(project, path, portion(progress, 0.9, 1), dataset.language, credit=dataset.credit)
            report.extend(one)
            report.corpora += one.corpora
        else:
            for file in dataset.files:
                add_word_list(project, Path(file.name).stem, path / file.name, dataset.language)
            report.lines.append(f"Added the word lists of {dataset.name} ({dataset.credit}).")
    return report


def download(datasets: Sequence[Dataset], folder: Path, progress: Progress) -> None:
    """Fetch the files that `folder` lacks, or holds with another hash."""
    import pooch
    import requests

    pooch.get_logger().setLevel(logging.WARNING)
    files = [(dataset, file) for dataset in datasets for file in dataset.files]
    for done, (dataset, file) in enumerate(files):
        progress(f"Downloading {dataset.name}", done / len(files))
        target, what = folder / dataset.name / file.name, f"{file.name} of {dataset.name}"
        try:
            downloader = pooch.HTTPDownloader(timeout=_TIMEOUT)
            pooch.retrieve(file.url, f"sha256:{file.sha256}", target.name, target.parent, downloader=downloader)
        except requests.HTTPError as error:
            status = getattr(error.response, "status_code", "with an error")
            raise DclexError(f"Could not download {what}: the server answered {status}.") from error
        except requests.RequestException as error:
            host = urlsplit(file.url).hostname
            raise DclexError(f"Could not download {what} from {host}. Check the connection and try again.") from error
        except OSError as error:
            raise DclexError(f"Could not save {target}: {error.strerror or error}.") from error
        except ValueError as error:
            raise DclexError(f"{what} arrived with another hash than the one on record, so it was not kept.") from error
