"""Large inputs, made from the public corpora."""

import gzip
import re
from collections import Counter
from itertools import cycle

from dclex_gui.formats.tables import Table, read_sheets, write_tables
from dclex_gui.languages import new_entry


def write_corpus_rows(source, path, count):
    """`count` distinct rows in the manner of the corpus table `source`."""
    header, *rows = read_sheets(source)[0].rows
    rows = [[f"{n // 1000} {row[0]}", f"{n}{row[1]}", *row[2:]] for n, row in zip(range(count), cycle(rows))]
    write_tables(path, [Table("rows", header, rows)])
    return path


def more_entries(data, lexicon, total):
    """Enough three-character strings of real text to bring `lexicon` to `total` entries."""
    text = gzip.decompress((data / "zh" / "text" / "wiki.txt.gz").read_bytes()).decode()
    entries = {}
    for (form, _), sense in zip(Counter(re.findall("[一-鿿]{3}", text)).most_common(), cycle(lexicon.hierarchy.paths)):
        if len(entries) + len(lexicon.entries) >= total:
            break
        entry = new_entry(form, "zh", sense=sense, gloss=f"gloss number {len(entries)}")
        if entry.connective not in lexicon.by_connective:
            entries[entry.connective] = entry
    return list(entries.values())
