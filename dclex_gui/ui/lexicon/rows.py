"""The lexicon as the table sees it, with what searching and sorting need worked out once."""

import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache

from dclex_gui.languages import pack_for
from dclex_gui.learning.rankings import disagreement
from dclex_gui.lexicon.connectives import GAP, Connective, Entry, tidy_form
from dclex_gui.lexicon.distributions import Evidence
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run
from dclex_gui.progress import Progress


@dataclass(frozen=True)
class Facts:
    """What is too slow to work out between two keystrokes."""

    spellings: dict[Connective, str] = field(default_factory=dict)
    evidence: dict[Connective, Evidence | None] = field(default_factory=dict)
    disagreeing: frozenset[Connective] = frozenset()


def gather_facts(lexicon: Lexicon, run: Run | None, progress: Progress) -> Facts:
    spellings, evidence, disagreeing = {}, {}, set()
    for entry in lexicon.entries:
        progress("", None)
        connective = entry.connective
        spellings[connective] = _spellings(connective)
        evidence[connective] = run.evidence(connective) if run else None
        if disagreement(lexicon, entry, run) > 0:
            disagreeing.add(connective)
    return Facts(spellings, evidence, frozenset(disagreeing))


def matching(entries: list[Entry], typed: str, facts: Facts) -> list[Entry]:
    """The entries that `typed` finds by form, pinyin or gloss. Exact matches come first; the rest keep their order."""
    form = tidy_form(typed).casefold()
    if not form:
        return entries
    key = form if form.isascii() else pack_for("zh").fold(form)
    tight = key.replace(" ", "")
    sound = "".join(char for char in unicodedata.normalize("NFKD", _squeezed(key)) if not unicodedata.combining(char))
    exact, partial = [], []
    for entry in entries:
        spellings = facts.spellings.get((entry.language, entry.key), "")  # type: ignore[call-overload]
        if entry.key in (key, tight) or sound == spellings:
            exact.append(entry)
        elif key in entry.key or tight in entry.key or sound in spellings or form in entry.gloss.casefold():
            partial.append(entry)
    return exact + partial


@lru_cache(maxsize=65536)
def _spellings(connective: Connective) -> str:
    return " ".join(map(_squeezed, pack_for(connective.language).search_keys(connective.key)))


def _squeezed(text: str) -> str:
    return text.replace(GAP, "").replace(" ", "")
