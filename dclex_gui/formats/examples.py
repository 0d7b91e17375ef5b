"""The model-written example sentences in `data/`. They may train a model, but are never corpus evidence."""

from dclex_gui.corpus.instances import MODEL_WRITTEN, Instance, Label, Verdict, instance_ids
from dclex_gui.formats.corpus_parts import part_finder
from dclex_gui.formats.corpus_reading import Reading
from dclex_gui.formats.corpus_table import corpus_rows, table_documents
from dclex_gui.formats.tables import Sheet
from dclex_gui.languages import connective_of, pack_for
from dclex_gui.lexicon.connectives import Position
from dclex_gui.shipped import data_path, data_rows

_OTHER_USES = "other-uses.tsv"


def examples(language: str) -> list[Label]:
    """Labelled uses of connectives. Each instance's document is the name of its file."""
    labels: list[Label] = []
    for path in sorted(data_path(language, "examples").glob("*.tsv")):
        rows = data_rows(language, "examples", path.name)
        sheet = Sheet(path.stem, [list(rows[0]), *(list(row.values()) for row in rows)])
        if table := corpus_rows(sheet, path.name, language):
            for document in table_documents(table, path.name, MODEL_WRITTEN, Reading(language)):
                labels += document.labels
    return labels


def other_uses(language: str) -> list[Label]:
    """Sentences in which a connective's string is no connective. The whole sentence is the second unit."""
    if not data_path(language, "examples", _OTHER_USES).exists():
        return []
    pack = pack_for(language)
    found = []
    for row in data_rows(language, "examples", _OTHER_USES):
        whole = ((0, len(row["text"])),)
        parts, _ = part_finder(row["connective"], pack).locate(row["text"], (), whole, Position.SECOND)
        if parts:
            found.append((row["text"], connective_of(row["connective"], language), parts, whole))
    ids = instance_ids([text for text, *_ in found], [parts[0][0] for _, _, parts, _ in found])
    return [
        Label(
            Instance(text, connective, Position.SECOND, parts, (), whole, _OTHER_USES, id_),
            annotator=MODEL_WRITTEN,
            verdict=Verdict.NOT_CONNECTIVE,
        )
        for (text, connective, parts, whole), id_ in zip(found, ids, strict=True)
    ]
