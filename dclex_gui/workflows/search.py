"""Finding entries by form, in either script, or by pinyin or gloss."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from dclex_gui.languages import connective_of, pack_for
from dclex_gui.lexicon.connectives import GAP, Connective, Entry, tidy_form


@lru_cache(maxsize=65536)
def spellings_of(connective: Connective) -> str:
    """The other ways to type it. The first call loads a dictionary, so it belongs in a job."""
    return " ".join(map(_squeezed, pack_for(connective.language).search_keys(connective.key)))


def matching(entries: list[Entry], typed: str, spellings: Mapping[Connective, str]) -> list[Entry]:
    """The entries that `typed` finds. Exact matches come first; the rest keep their order."""
    form = tidy_form(typed).casefold()
    if not form:
        return entries
    keys = {language: connective_of(typed, language).key for language in {entry.language for entry in entries}}
    sound = "".join(char for char in unicodedata.normalize("NFKD", _squeezed(form)) if not unicodedata.combining(char))
    exact, partial = [], []
    for entry in entries:
        # A plain tuple is quicker to make than a `Connective`, and this runs for every entry at every keystroke.
        spelt = spellings.get((entry.language, entry.key), "")  # type: ignore[call-overload]
        key = keys[entry.language]
        if key == entry.key or sound == spelt:
            exact.append(entry)
        elif key in entry.key or sound in spelt or form in entry.gloss.casefold():
            partial.append(entry)
    return exact + partial


def _squeezed(text: str) -> str:
    return text.replace(GAP, "").replace(" ", "")
