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
_LISTED = re.compile(r"[;；\r\n]")
_BLANKS = re.compile(r"\b[XY]\b,?")
_SPACED_GAP = re.compile(r"\(…\)|_+|\s[+–—-]\s")
_UNSPACED_GAP = re.compile(r"[(（]…[)）]|、{2,}|[+＋—－_-]+|(?<![A-Za-z])[ABPQXYpqxy](?![A-Za-z])")
_BRACKETED = re.compile(r"\s*[(（]([^()（）]*)[)）]")
_MOST_FORMS = 50
_ENOUGH_TO_TELL = 30


@dataclass(frozen=True, slots=True)
class Typed:
    form: str
    position: Position | None = None
    """Where Huang et al.'s notation places it."""
    gloss: str = ""


def typed_forms(cell: str) -> list[Typed]:
    """The connectives in a cell: one, or a list of them."""
    if cell.isalpha():
        return [Typed(cell)]
    if notation := _NOTATION.fullmatch(tidy_form(cell)):
        inside, gloss = notation[1], (notation[2] or "").strip("[], ")
        units = [tidy_form(unit) for unit in re.split("[,，]", inside)]
        if inside.startswith(("。", ". ")):
            return [Typed(inside[1:].strip(), Position.OPENING, gloss)]
        if len(units) == 1:
            return [Typed(inside, None, gloss)]
        position = Position.PAIR if all(units) else Position.FIRST if units[0] else Position.SECOND
        return [Typed(GAP.join(filter(None, units)), position, gloss)]
    language = guess_language(cell)
    forms = [form for item in _LISTED.split(cell) for form in _item_forms(tidy_form(item), language)]
    return forms[:_MOST_FORMS] or [Typed(cell)]


def is_known_pair(parts: Sequence[str]) -> bool:
    """Whether a starter lexicon lists these parts as one connective."""
    form = GAP.join(parts)
    language = guess_language(form)
    return len(parts) > 1 and len(form) <= MAX_FORM and connective_of(form, language).key in _starter_keys(language)


def _item_forms(item: str, language: str) -> list[Typed]:
    if pack_for(language).spaced:
        item = _SPACED_GAP.sub(GAP, _BLANKS.sub(GAP, item) if len(_BLANKS.findall(item)) > 1 else item)
        if is_known_pair(parts := re.split(r"\s*[,/]\s*", tidy_form(item))):
            return [Typed(GAP.join(parts))]
        listed = re.split(", ?| / ", item)
        forms = listed if all(_is_known(one, language) for one in listed if one) else [item]
        return [Typed(tidy_form(form)) for form in forms if form]
    item = _UNSPACED_GAP.sub(GAP, item)
    pieces = [piece for piece in re.split(r"[,，、/／\s]+", item) if piece]
    if GAP not in item and not _is_known("".join(pieces), language):
        if is_known_pair(pieces) and "、" not in item:
            return [Typed(GAP.join(pieces))]
        if len(pieces) > 2 and all(_is_known(piece, language) for piece in pieces):
            return [Typed(piece) for piece in pieces]
    item = re.sub("[,，]", GAP, item)
    # In 雖然…但是/可是 a part has choices, and in 雖然…但是/儘管…還是 the whole has.
    marks = "[、/／]" if tidy_form(item).count(GAP) > 1 else "、"
    return [typed for one in re.split(marks, item) for typed in _spelt_out(one, language)]


def _spelt_out(item: str, language: str) -> list[Typed]:
    """Every way to choose. Brackets hold either what may be left out, as in 但(是), or a remark."""
    forms, remarks = [""], []
    for part in tidy_form(item).split(GAP):
        choices = []
        for choice in filter(None, re.split("[/／]", part)):
            short, full = _BRACKETED.sub("", choice), _BRACKETED.sub(r"\1", choice)
            optional = short != full and _is_known(full, language)
            choices += [short, full] if optional else [short]
            remarks += [] if optional else _BRACKETED.findall(choice)
        forms = [f"{form}{GAP}{choice}" for form in forms for choice in choices][:_MOST_FORMS]
    return [Typed(tidy, None, "; ".join(remarks)) for tidy in map(tidy_form, forms) if tidy]


def _is_known(form: str, language: str) -> bool:
    return _starter_parts(language).issuperset(connective_of(form, language).parts)


def known_share(cells: Sequence[str], languages: Sequence[str] = STARTER_LANGUAGES) -> float:
    """How many of `cells` are made of parts that the starter lexicons list."""

    def known(cell: str) -> bool:
        language = guess_language(cell)
        if len(cell) > MAX_FORM or language not in languages:
            return False
        return _is_known(typed_forms(cell)[0].form, language)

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
def _starter_keys(language: str) -> frozenset[str]:
    forms = "\n".join(row["connective"] for row in data_rows(language, "lexicon.tsv"))
    return frozenset(pack_for(language).fold(forms).split("\n"))


@cache
def _starter_parts(language: str) -> frozenset[str]:
    return frozenset(GAP.join(_starter_keys(language)).split(GAP))
