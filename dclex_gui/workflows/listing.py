"""Chosen entries with their learned shares, as a table to export."""

from collections.abc import Sequence

from dclex_gui.formats.tables import Table, share_titles
from dclex_gui.lexicon.connectives import Entry
from dclex_gui.lexicon.distributions import shares
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run


def listing_table(lexicon: Lexicon, run: Run | None, entries: Sequence[Entry]) -> Table:
    tops = lexicon.hierarchy.children()
    header = ["connective", "language", "sense", "gloss", "status", "direction", "word_class", "notes", "found"]
    rows = []
    for entry in entries:
        evidence = run.evidence(entry.connective) if run else None
        learned = shares(evidence.distribution, tops) if evidence else [None] * len(tops)
        texts = [entry.sense or "", entry.gloss, str(entry.status), str(entry.direction or ""), entry.word_class]
        own = [entry.columns.get(name, "") for name in lexicon.columns]
        found = evidence.found if evidence else 0
        rows.append([entry.form, entry.language, *texts, entry.notes, found, *learned, *own])
    return Table("Entries", [*header, *share_titles(tops), *lexicon.columns], rows)
