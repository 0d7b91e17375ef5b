"""One pack per language: folding, words, tags and units. Nothing outside a pack asks which language it is."""

import re
from collections.abc import Container
from functools import cache, lru_cache
from typing import Any

from dclex_gui.errors import DclexError
from dclex_gui.languages.chinese import Chinese
from dclex_gui.languages.english import English
from dclex_gui.languages.pack import Pack
from dclex_gui.lexicon.connectives import GAP, MAX_PARTS, Connective, Entry, tidy_form

_PACKS = {"zh": (Chinese, "Chinese"), "en": (English, "English")}
_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
_LATIN_WORD = re.compile(r"[^\W\d\u3400-\u9fff]+")


@cache
def pack_for(language: str) -> Pack:
    pack, name = _PACKS.get(language, (Pack, ""))
    return pack(language, name)


def language_code(typed: str) -> str:
    """`zh` for `ZH`, `zh-TW` or `Chinese`."""
    code = re.split("[-_]", typed.strip().lower())[0]
    code = {name.lower(): known for known, (_, name) in _PACKS.items()}.get(code, code)
    if not re.fullmatch("[a-z]{2,3}", code):
        raise DclexError(f"“{typed}” is not a language code. Use one such as zh, en or de.")
    return code


def guess_language(text: str, candidates: tuple[str, ...] = (), known: Container[Connective] = ()) -> str:
    """Chinese if the text is mostly in characters. Otherwise the only other of `candidates`, or the one that has
    most of the text's words among the `known` connectives, or else English."""
    sample = text[:5000]
    if 2 * len(_HAN.findall(sample)) >= max(len(_LATIN_WORD.findall(sample)), 1):
        return "zh"
    spaced = [language for language in candidates if pack_for(language).spaced]
    if len(spaced) == 1:
        return spaced[0]
    words = set(_LATIN_WORD.findall(sample.lower()))
    return max(["en", *spaced], key=lambda language: sum(Connective(language, word) in known for word in words))


@lru_cache(maxsize=65536)
def connective_of(form: str, language: str) -> Connective:
    """The connective that `form` spells, in whichever script or letter case."""
    pack = pack_for(language)
    key = pack.fold(tidy_form(form))
    return Connective(language, key if pack.spaced else key.replace(" ", ""))


def new_entry(form: str, language: str, **fields: Any) -> Entry:
    tidy = tidy_form(form)
    if not any(char.isalnum() for char in tidy):
        raise DclexError("A connective needs at least one word.")
    if tidy.count(GAP) >= MAX_PARTS:
        raise DclexError(f"“{tidy}” has more than {MAX_PARTS} parts.")
    return Entry(tidy, language, connective_of(tidy, language).key, **fields)
