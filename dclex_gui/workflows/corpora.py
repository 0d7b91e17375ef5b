"""Importing a corpus file or folder into a project."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from pathlib import Path

from dclex_gui.corpus.instances import Document
from dclex_gui.errors import DclexError
from dclex_gui.formats.corpus_files import corpus_files, read_file
from dclex_gui.formats.corpus_reading import Reading
from dclex_gui.formats.tables import Sheet
from dclex_gui.formats.text import is_folder
from dclex_gui.languages import language_code, pack_for
from dclex_gui.lexicon.senses import Hierarchy, at_level
from dclex_gui.progress import Progress
from dclex_gui.project.corpora import Corpus
from dclex_gui.project.project import Project
from dclex_gui.workflows.collector import collector_paused
from dclex_gui.workflows.import_report import ImportReport

MOST_LISTED = 100
"""Rows that were left out, of which a report names each."""
_HELD = 20_000_000
"""Characters of a folder's file that wait in memory until it has proved readable."""


@dataclass
class CorpusReport(ImportReport):
    corpora: list[Corpus] = field(default_factory=list)
    """Those that were added: one for each language."""


@collector_paused()
def import_corpus(
    project: Project,
    path: Path,
    progress: Progress,
    language: str | None = None,
    encoding: str | None = None,
    annotator: str | None = None,
    credit: str = "",
    sheets: list[Sheet] | None = None,
) -> CorpusReport:
    """A file that cannot be read raises `DclexError`. In a folder it is reported, and the rest come in."""
    lexicon = project.lexicon()
    reading = Reading(
        language and language_code(language),
        encoding,
        annotator,
        lexicon.languages,
        lexicon.entries,
        progress=progress,
        sheets=sheets,
    )
    progress(f"Reading {path.name}", None)
    job = _Import(project, path, reading)
    added: list[Corpus] = []
    try:
        while job.waiting:
            documents = job.documents()
            if first := next(documents, None):
                name = f"{job.name} [{job.language}]" if added else job.name
                corpus = project.corpora.add(name, job.language, chain([first], documents), progress, credit)
                added += [corpus] if corpus else []
        new_senses = job.store_senses() if added else []
    except BaseException:
        for corpus in added:
            project.corpora.remove(corpus.id)
        raise
    lines = [_summary(corpus) for corpus in added]
    if job.language and not added:
        lines.append(f"{job.name} is already in the project, so nothing was added.")
    if new_senses:
        lines.append(f"New senses: {', '.join(new_senses)}.")
    lines += dict.fromkeys(reading.notes)
    lines += [f"Left out {reason}" for reason in job.left_out[:MOST_LISTED]]
    if len(job.left_out) > MOST_LISTED:
        lines.append(f"Left out {len(job.left_out) - MOST_LISTED:,} more.")
    return CorpusReport(lines, job.failures + list(job.unknown.values())[:MOST_LISTED], corpora=added)


class _Import:
    """Reads the files one language at a time, and keeps account of their senses and faults."""

    def __init__(self, project: Project, path: Path, reading: Reading) -> None:
        self.name = path.resolve().name
        self.waiting = corpus_files(path)
        self.language = ""
        self.failures: list[str] = []
        self.left_out: list[str] = []
        self.unknown: dict[str, str] = {}
        self._project = project
        self._folder = is_folder(path)
        self._reading = replace(reading, sense=self._sense)
        self._hierarchy = project.lexicon().hierarchy
        self._used: dict[tuple[str, ...], None] = {}

    def documents(self) -> Iterator[Document]:
        """Those in the language of the first readable file. Files in other languages go on waiting."""
        files, self.waiting = self.waiting, {}
        language = None
        for done, (name, file) in enumerate(files.items()):
            reading = replace(self._reading, left_out=[])
            if self._folder:
                reading.progress(f"Reading {name}", done / len(files))
            documents = iter(self._proved(file, name, reading) if self._folder else read_file(file, name, reading))
            if (first := next(documents, None)) is None:
                continue
            own = first.instances[0].connective.language if first.instances else reading.pack(first.text).code
            self.language = language = language or own
            if own != language:
                self.waiting[name] = file
                continue
            for document in chain([first], documents):
                self._used.update(dict.fromkeys(label.senses for label in document.labels))
                yield document
            self.left_out += reading.left_out

    def store_senses(self) -> list[str]:
        """Add the senses that the labels use and the hierarchy lacks, and return them."""
        old = self._project.lexicon().hierarchy
        used = list(dict.fromkeys(chain.from_iterable(self._used)))
        own_top_level = used and not any(at_level(path, 1) in old for path in used) and self._blank
        new = (Hierarchy(()) if own_top_level else old).including(used)
        if new != old:
            self._project.history.edit(f"Add the senses of {self.name}", [new])
        return [path for path in new.paths if path not in old]

    def _proved(self, file: Path, name: str, reading: Reading) -> Iterable[Document]:
        """A file's documents only if all of it can be read, so that half a file never comes in."""
        documents, held, size = read_file(file, name, reading), [], 0
        try:
            for document in documents:
                reading.progress(f"Reading {name}", None)
                size += len(document.text)
                if size <= _HELD:
                    held.append(document)
        except DclexError as error:
            self.failures.append(str(error) if name in str(error) else f"{name}: {error}")
            return []
        return held if size <= _HELD else read_file(file, name, replace(reading, left_out=[]))

    def _sense(self, name: str, place: str) -> str | None:
        path = self._hierarchy.resolve(name)
        if path is None and any(map(str.isalnum, name)) and self._blank:
            steps = [step.strip() for step in name.split(".") if step.strip()]
            self._hierarchy = self._hierarchy.including([steps[0]])
            path = self._hierarchy.resolve(name)
        if path is None:
            self.unknown.setdefault(
                name,
                f"{place}: “{name}” is not one of the project's senses, so it was left out here and in later rows. "
                "Correct it or add it to the hierarchy, then remove the corpus and import it again.",
            )
        return path

    @cached_property
    def _blank(self) -> bool:
        """Whether nothing yet depends on the project's top level."""
        project = self._project
        labelled = any(corpus.labels for corpus in project.corpora.all()) or project.own_labels()
        return not (project.lexicon().entries or labelled)


def _summary(corpus: Corpus) -> str:
    counts = {"document": corpus.documents, "character": corpus.characters}
    if corpus.instances:
        counts |= {"instance": corpus.instances, "label": corpus.labels}
    listed = ", ".join(f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
    return f"Imported {corpus.name} ({pack_for(corpus.language).name}): {listed}."
