"""Connectives as people type them into a cell, and which language they are in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from dclex_gui.formats.starter import STARTER_LANGUAGES
from dclex_gui.languages import connective_of, guess_language, pack_for
from dclex_gui.lexicon.connectives import GAP, Position, tidy_form
from dclex_gui.shipped import data_rows

MAX_FORM = 100

_NOTATION = re.compile(r"[\[［【]([^\]］】]*)[\]］】]\s*(?:[(（](.*)[)）])?", re.DOTALL)
_ENOUGH_TO_TELL = 30


@dataclass(frozen=True, slots=True)
class Typed:
    form: str
    position: Position | None = None
    """Where Huang et al.'s notation places it."""
    gloss: str = ""


def typed_forms(cell: str) -> list[Typed]:
    """The connectives in a cell: one, or in Chinese several with 、 or / between them."""
    if notation := _NOTATION.fullmatch(tidy_form(cell)):
        inside, gloss = notation[1], (notation[2] or "").strip("[], ")
        units = [tidy_form(unit) for unit in re.split("[,，]", inside)]
        if inside.startswith(("。", ". ")):
            return [Typed(inside[1:].strip(), Position.OPENING, gloss)]
        if len(units) == 1:
            return [Typed(inside, None, gloss)]
        position = Position.PAIR if all(units) else Position.FIRST if units[0] else Position.SECOND
        return [Typed(GAP.join(filter(None, units)), position, gloss)]
    if pack_for(guess_language(cell)).spaced:
        return [Typed(cell)]
    cell = re.sub("[,，+＋—－_-]+", GAP, cell)
    # In 雖然…但是/可是 each part has its own choices.
    forms = [""]
    for part in tidy_form(cell).split(GAP):
        forms = [f"{form}{GAP}{choice}" for form in forms for choice in re.split("[、/／]", part) if choice][:50]
    if cell.count(GAP) + cell.count("..") > 1 and re.search("[、/／]", cell):
        forms = re.split("[、/／]", cell)
    return [Typed(tidy_form(form)) for form in forms] or [Typed(cell)]


def known_share(cells: Sequence[str], languages: Sequence[str] = STARTER_LANGUAGES) -> float:
    """How many of `cells` are made of parts that the starter lexicons list."""

    def known(cell: str) -> bool:
        language = guess_language(cell)
        if len(cell) > MAX_FORM or language not in languages:
            return False
        return all(
            part in _starter_parts(language) for part in connective_of(typed_forms(cell)[0].form, language).parts
        )

    return sum(map(known, cells)) / len(cells) if cells else 0.0


def spaced_language(forms: Sequence[str], in_project: tuple[str, ...], examples: str = "") -> str:
    """The language of those of a file's `forms` that are not Chinese."""
    spaced = [form for form in forms[:500] if form.strip() and pack_for(guess_language(form)).spaced]
    if known_share(spaced) >= 0.3:
        return guess_language(" ".join(spaced))
    if len(spaced) < _ENOUGH_TO_TELL and len(examples) < 200:
        return guess_language(" ".join(spaced), in_project)
    import chardet

    return chardet.detect(" ".join([examples[:20_000], *spaced]).encode())["language"] or "und"


def language_of(form: str, spaced: str) -> str:
    language = guess_language(form)
    return spaced if pack_for(language).spaced else language


@cache
def _starter_parts(language: str) -> frozenset[str]:
    forms = GAP.join(row["connective"] for row in data_rows(language, "lexicon.tsv"))
    return frozenset(pack_for(language).fold(forms).split(GAP))
