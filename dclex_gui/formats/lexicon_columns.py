"""The columns of a lexicon table, and the names that people give them."""

import re
from functools import cache

from dclex_gui.formats.lexicon_rows import OWN, PLAIN_FIELDS, override_field
from dclex_gui.formats.tables import header_key
from dclex_gui.languages import pack_for
from dclex_gui.lexicon.connectives import Position
from dclex_gui.shipped import data_rows

OVERRIDE_DETAILS = ("note", "author", "time")
OVERRIDE_FIELDS = {override_field(position): position for position in (None, *Position)}
STAMP = "exported_from"
EVIDENCE = ("found", "sampled", "labelled", "documents", "corpus", "model")

# What a column may be besides one of an entry's fields.
NEXT_PART = "next_part"
SUBSENSE = "subsense"
SHARE = "share"
"""The percentage, or a tick, for the sense that its title names."""
OWN_COLUMN = "own"
IGNORED = "ignored"

REPEATABLE = (NEXT_PART, SUBSENSE, "further_senses", SHARE, OWN_COLUMN, IGNORED)
COLUMNS = (
    *("connective", "sense", "language", "id", *PLAIN_FIELDS, "carried", "hierarchy", STAMP, *OVERRIDE_FIELDS),
    *(f"{name}_{detail}" for name in OVERRIDE_FIELDS for detail in OVERRIDE_DETAILS),
)


def column_named(title: str) -> str | None:
    """The column that `title` means. It may be given twice, as in `連接詞 (connective)`."""
    return next(
        filter(None, (_spellings().get(_key(one)) for one in [title, *re.split(r"[(（\[/\n]", title)[:2]])), None
    )


def word_for(cell: str) -> str:
    """The English word for a direction, a status, a yes or a no."""
    return _spellings().get("=" + _key(cell), _key(cell))


def is_evidence(title: str) -> bool:
    """Whether an export writes this column from a run, so that an import has nothing to take from it."""
    return title in EVIDENCE or title.startswith("p_")


def own_title(name: str) -> str:
    """The header for a user's own column, marked if it could pass for one of ours."""
    clashes = _key(name) in map(_key, COLUMNS) or is_evidence(name) or name.startswith(OWN)
    return OWN + name if clashes or not name or name != name.strip() else name


def _key(title: str) -> str:
    key = header_key(title)
    return key if key.isascii() else pack_for("zh").fold(key)


@cache
def _spellings() -> dict[str, str]:
    spellings = {header_key(name): name for name in (*COLUMNS, NEXT_PART, SUBSENSE)}
    for row in data_rows("headers.tsv"):
        mark = "=" if row["name"].startswith("=") else ""
        spellings |= {mark + _key(one): row["name"].removeprefix("=") for one in row["spellings"].split("; ")}
    return spellings
