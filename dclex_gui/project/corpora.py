"""Corpora. Each is one long text, compressed in pages, with its documents and the instances that its files mark."""

import hashlib
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import msgspec
import numpy as np
import zstandard

from dclex_gui.arrays import Ints
from dclex_gui.corpus.instances import Document, Instance, Label, by_instance
from dclex_gui.corpus.sample import instance_from
from dclex_gui.errors import DclexError
from dclex_gui.languages.tokens import PASSAGE_BREAK
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.progress import Progress, quiet
from dclex_gui.project.database import Database
from dclex_gui.project.history import now, touch
from dclex_gui.project.marks import pack_marks, unpack_instances, unpack_labels
from dclex_gui.project.records import topic

PAGE = 8192
"""Characters in a page."""
_PAGES_PER_BATCH = 64
_MARKS_PER_BATCH = 2000


@dataclass(frozen=True, slots=True)
class Corpus:
    name: str
    language: str
    time: str
    characters: int = 0
    documents: int = 0
    instances: int = 0
    """Those that its files mark; raw text has none."""
    labels: int = 0
    credit: str = ""
    id: int = 0


@dataclass(frozen=True)
class Documents:
    """Where a corpus's documents lie in its text."""

    names: Sequence[str]
    starts: Ints
    ends: Ints
    marked: Sequence[bool]
    """Whether the file marked the instances, so that none are sought in it."""

    def at(self, offsets: Ints) -> Ints:
        return np.searchsorted(self.starts, offsets, "right") - 1


class Corpora:
    def __init__(self, database: Database) -> None:
        self._database = database
        # A published corpus never changes, and ids are never reused.
        self._page = lru_cache(maxsize=512)(self._read_page)
        self.documents = lru_cache(maxsize=None)(self._read_documents)

    def all(self) -> list[Corpus]:
        rows = self._database.query("SELECT data FROM corpora WHERE data NOT NULL ORDER BY id")
        return [msgspec.json.decode(data, type=Corpus) for (data,) in rows]

    def add(
        self, name: str, language: str, documents: Iterable[Document], progress: Progress = quiet, credit: str = ""
    ) -> Corpus | None:
        """Copy in the documents that the project lacks, as one corpus. None if it has them all.

        Consecutive raw documents with one name are pieces of one, so a file may be larger than memory.
        """
        known = "SELECT digest FROM documents JOIN corpora ON id = corpus WHERE data NOT NULL"
        seen = {digest for (digest,) in self._database.query(known)}
        with self._database.transaction() as connection:
            id_ = connection.execute("INSERT INTO corpora VALUES (NULL, NULL)").lastrowid or 0
        writer = _Writer(self._database, Corpus(name, language, now(), credit=credit, id=id_), seen, progress)
        try:
            for document in documents:
                writer.add(document)
            return writer.publish()
        finally:
            with self._database.transaction() as connection:
                connection.execute("DELETE FROM corpora WHERE id = ? AND data IS NULL", (id_,))

    def remove(self, corpus: int) -> None:
        """Its text and the labels that came with it go. Labels given in dclex, and the runs' figures, stay."""
        with self._database.transaction() as connection:
            _touch_marks(connection, corpus)
            connection.execute("DELETE FROM corpora WHERE id = ?", (corpus,))
        self._page.cache_clear()
        self.documents.cache_clear()

    def text(self, corpus: int, start: int, end: int) -> str:
        """A stretch of a corpus. Empty once the corpus has been removed."""
        start = max(start, 0)
        pages = range(start // PAGE, (end - 1) // PAGE + 1)
        return "".join(self._page(corpus, number) for number in pages)[start % PAGE :][: end - start]

    def instance(self, row: np.void, connective: Connective) -> Instance:
        """A sample's row, with its passage and the name of its document."""
        corpus, start = int(row["corpus"]), int(row["start"])
        documents, passage = self.documents(corpus), self.text(corpus, start, start + int(row["length"]))
        return instance_from(row, connective, passage, documents.names[int(documents.at(np.array(start)))])

    def instances(self, corpus: int) -> Iterator[list[Instance]]:
        """In batches, the instances that the corpus's files mark."""
        batch: list[Instance] = []
        for (row,) in self._database.query("SELECT rowid FROM marks WHERE corpus = ?", (corpus,)):
            for marks in self._database.query("SELECT corpus, topic, instances FROM marks WHERE rowid = ?", (row,)):
                with self._database.explained("read"):
                    batch += unpack_instances(*marks)
            if len(batch) >= _MARKS_PER_BATCH:
                yield batch
                batch = []
        if batch:
            yield batch

    def labels(self, connectives: Iterable[Connective] | None = None) -> list[Label]:
        """The labels that came with corpora."""
        sql = "SELECT corpus, topic, instances, labels FROM marks JOIN corpora ON id = corpus WHERE data NOT NULL"
        if connectives is None:
            rows = self._database.query(sql)
        else:
            rows = [row for one in connectives for row in self._database.query(f"{sql} AND topic = ?", (topic(one),))]
        with self._database.explained("read"):
            return [label for row in rows for label in unpack_labels(*row)]

    def _read_page(self, corpus: int, number: int) -> str:
        page = self._database.value("SELECT text FROM pages WHERE corpus = ? AND number = ?", (corpus, number))
        with self._database.explained("read"):
            return zstandard.decompress(page).decode("utf-16-le", "surrogatepass") if page else ""

    def _read_documents(self, corpus: int) -> Documents:
        sql = "SELECT name, start, end, marked FROM documents WHERE corpus = ? ORDER BY start"
        names, starts, ends, marked = zip(*self._database.query(sql, (corpus,)) or [("", 0, 0, True)], strict=True)
        return Documents(names, np.array(starts), np.array(ends), marked)


class _Writer:
    """Writes a pending corpus in short transactions."""

    def __init__(self, database: Database, corpus: Corpus, seen: set[str], progress: Progress) -> None:
        self._database = database
        self._corpus = corpus
        self._seen = seen
        self._progress = progress
        self._stage = f"Storing {corpus.name}"
        self._unwritten: list[str] = []
        self._length = 0
        self._pages = 0
        self._documents: list[list[Any]] = []
        self._digest = hashlib.sha256()
        self._marks: dict[Connective, list[tuple[Instance, int, list[Label]]]] = defaultdict(list)
        self._instances = self._labels = 0

    def add(self, document: Document) -> None:
        marked = document.instances is not None
        if marked:
            self._close_document()
            # The same passages, labelled by somebody else, are news.
            said = [(label.instance.id, label.senses, label.annotator, label.verdict) for label in document.labels]
            digest = hashlib.sha256(_encoded(document.text) + msgspec.msgpack.encode(said)).hexdigest()
            if digest in self._seen:
                return
            self._open_document(document.name, marked, digest)
            self._mark(document)
        else:
            if not self._documents or self._documents[-1][3:] != [document.name, False, ""]:
                self._close_document()
                self._open_document(document.name, marked, "")
            self._digest.update(_encoded(document.text.replace("\r", "")))
        self._append(document.text)
        self._documents[-1][2] = self._length

    def publish(self) -> Corpus | None:
        self._close_document()
        if not self._documents:
            return None
        self._write_pages(final=True)
        self._write_marks()
        corpus = replace(
            self._corpus,
            characters=sum(end - start for _, start, end, *_ in self._documents),
            documents=len(self._documents),
            instances=self._instances,
            labels=self._labels,
        )
        self._progress(self._stage, 1.0)
        with self._database.transaction() as connection:
            connection.executemany("INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?)", self._documents)
            publishing = (msgspec.json.encode(corpus), corpus.id)
            if not connection.execute("UPDATE corpora SET data = ? WHERE id = ?", publishing).rowcount:
                raise DclexError(f"Another program changed {self._database.path.name}, so nothing was imported.")
            _touch_marks(connection, corpus.id)
        return corpus

    def _open_document(self, name: str, marked: bool, digest: str) -> None:
        self._append(PASSAGE_BREAK)
        self._documents.append([self._corpus.id, self._length, self._length, name, marked, digest])
        self._seen.add(digest)
        self._digest = hashlib.sha256()

    def _close_document(self) -> None:
        """A raw document is known to be a repeat only at its end. Its pages stay, but nothing refers to them."""
        if self._documents and not self._documents[-1][5]:
            digest = self._documents[-1][5] = self._digest.hexdigest()
            if digest in self._seen:
                self._documents.pop()
            self._seen.add(digest)

    def _mark(self, document: Document) -> None:
        labels = by_instance(document.labels)
        distinct = {instance.id: instance for instance in document.instances or ()}
        for instance in distinct.values():
            self._marks[instance.connective].append((instance, self._length, labels.get(instance.id, [])))
        self._instances += len(distinct)
        self._labels += len(document.labels)

    def _append(self, text: str) -> None:
        self._unwritten.append(text)
        self._length += len(text)
        if self._length - self._pages * PAGE >= PAGE * _PAGES_PER_BATCH:
            self._write_pages(final=False)

    def _write_pages(self, final: bool) -> None:
        text = "".join(self._unwritten)
        whole = len(text) if final else len(text) - len(text) % PAGE
        compressor = zstandard.ZstdCompressor(1, write_checksum=True)
        for batch in range(0, whole, PAGE * _PAGES_PER_BATCH):
            self._progress(self._stage, None)
            starts = range(batch, min(batch + PAGE * _PAGES_PER_BATCH, whole), PAGE)
            pages = [
                (self._corpus.id, number, compressor.compress(_encoded(text[start : start + PAGE])))
                for number, start in enumerate(starts, self._pages)
            ]
            with self._database.transaction() as connection:
                connection.executemany("INSERT INTO pages VALUES (?, ?, ?)", pages)
            self._pages += len(pages)
        self._unwritten = [text[whole:]]

    def _write_marks(self) -> None:
        rows = []
        for connective, marks in self._marks.items():
            for at in range(0, len(marks), _MARKS_PER_BATCH):
                self._progress(self._stage, None)
                rows.append((self._corpus.id, topic(connective), *pack_marks(marks[at : at + _MARKS_PER_BATCH])))
        for at in range(0, len(rows), 50):
            with self._database.transaction() as connection:
                connection.executemany("INSERT INTO marks VALUES (?, ?, ?, ?)", rows[at : at + 50])


def _touch_marks(connection: sqlite3.Connection, corpus: int) -> None:
    topics = connection.execute("SELECT DISTINCT topic FROM marks WHERE corpus = ?", (corpus,)).fetchall()
    touch(connection, [topic for (topic,) in topics])


def _encoded(text: str) -> bytes:
    return text.encode("utf-16-le", "surrogatepass")
