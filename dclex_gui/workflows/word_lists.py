"""The thesaurus and polarity lists that a user adds to a project, one of each kind for each language."""

from collections import defaultdict
from dataclasses import replace
from enum import StrEnum
from pathlib import Path

from dclex_gui.formats.word_lists import read_thesaurus, read_word_list
from dclex_gui.languages import guess_language, pack_for
from dclex_gui.learning.huang.groups import WordLists, shipped_word_lists
from dclex_gui.project.project import Project
from dclex_gui.project.records import Setting


class ListKind(StrEnum):
    THESAURUS = "thesaurus"
    POSITIVE = "positive"
    NEGATIVE = "negative"


def add_word_list(project: Project, kind: str, path: Path, language: str | None = None) -> str:
    """Copy a list into the project, in place of the shipped or earlier one, as an undo step. Returns its language."""
    kind = ListKind(kind)
    categories = read_thesaurus(path) if kind == ListKind.THESAURUS else {"": read_word_list(path)}
    texts = {code: "\n".join(words) for code, words in categories.items()}
    language = language or guess_language("\n".join(texts.values()), project.lexicon().languages)
    folded = {code: pack_for(language).fold(text) for code, text in texts.items()}
    name, words = _setting_ids(language, kind)
    project.history.edit(f"Add the {kind} word list {path.name}", [Setting(name, path.name), Setting(words, folded)])
    return language


def remove_word_list(project: Project, kind: ListKind, language: str) -> None:
    settings = [Setting(id_, None) for id_ in _setting_ids(language, kind)]
    project.history.edit(f"Remove the {kind} word list", remove=settings)


def word_list_names(project: Project, language: str) -> dict[ListKind, str]:
    """The names of the files that were added."""
    return {kind: name for kind in ListKind if (name := project.setting(_setting_ids(language, kind)[0]))}


def word_lists(project: Project, language: str) -> WordLists:
    """The project's own lists, and the shipped ones where it has none."""
    lists = shipped_word_lists(language)
    own = {kind: project.setting(_setting_ids(language, kind)[1]) or {} for kind in ListKind}
    positive, negative = (
        frozenset(own[kind].get("", "").splitlines()) for kind in (ListKind.POSITIVE, ListKind.NEGATIVE)
    )
    hypernyms: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for code, text in own[ListKind.THESAURUS].items():
        for word in dict.fromkeys(text.splitlines()):
            hypernyms[word] += (code,)
    return replace(
        lists, positive=positive or lists.positive, negative=negative or lists.negative, hypernyms=dict(hypernyms)
    )


def _setting_ids(language: str, kind: ListKind) -> tuple[str, str]:
    """The file's name is kept apart from its words, so that the window can read it at once."""
    return f"word list/{language}/{kind}/name", f"word list/{language}/{kind}/words"
