"""Editing the sense hierarchy. Each edit is a list of changes that takes the entries and overrides along."""

from dataclasses import replace

from dclex_gui.errors import DclexError
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.renaming import senses_in
from dclex_gui.lexicon.senses import Hierarchy, Sense, is_under, name_of, parent_of
from dclex_gui.project.history import Change
from dclex_gui.project.project import Project
from dclex_gui.project.revert import renamings

# In tables these separate the steps of a path, or several senses in a cell.
_SEPARATORS = ".．:：>→;；,，、|="


def sense_path(parent: str | None, name: str) -> str:
    name = " ".join(name.split())
    if not any(char.isalnum() for char in name):
        raise DclexError("A sense needs a name.")
    if separator := next((char for char in name if char in _SEPARATORS), None):
        raise DclexError(f"The name of a sense cannot contain “{separator}”, which separates senses in tables.")
    return f"{parent}.{name}" if parent else name


def plan_add(lexicon: Lexicon, path: str) -> list[Change]:
    _require_free(lexicon.hierarchy, path)
    return [Change(lexicon.hierarchy, lexicon.hierarchy.including([path]))]


def plan_define(lexicon: Lexicon, sense: Sense) -> list[Change]:
    hierarchy = lexicon.hierarchy
    for alias in sense.aliases:
        if alias and alias not in hierarchy[sense.path].aliases:
            _require_free(hierarchy, alias, sense.path)
    return [Change(hierarchy, hierarchy.defining(sense))] if sense != hierarchy[sense.path] else []


def plan_rename(lexicon: Lexicon, old: str, new: str) -> list[Change]:
    """`new` may have another parent, which moves the sense and all that lies under it."""
    if new == old:
        return []
    _require_free(lexicon.hierarchy, new, old)
    return _plan_move(lexicon, old, new)


def plan_merge(lexicon: Lexicon, old: str, into: str) -> list[Change]:
    """The senses under `old` move under `into`, and merge with any of the same name."""
    return _plan_move(lexicon, old, into)


def plan_remove(project: Project, path: str) -> list[Change]:
    """Whatever had a lower sense falls back to its parent. A top-level sense can go only if nothing has it."""
    lexicon, parent = project.lexicon(), parent_of(path)
    hierarchy = lexicon.hierarchy
    if parent is not None:
        inner = [one for one in hierarchy.paths if is_under(one, path)]
        rest = hierarchy
        for sense in reversed(inner):
            rest = _moved(rest, sense, parent)
        return _changes(lexicon, rest)
    used = {sense for entry in lexicon.entries for sense in senses_in(entry)}
    used |= {sense for override in lexicon.overrides for sense in senses_in(override)}
    used |= {sense for label in project.labels() for sense in label.senses}
    if any(is_under(hierarchy.nearest(sense) or "", path) for sense in used):
        raise DclexError(f"Entries, overrides or labels have the sense {path}. Merge it into another sense instead.")
    if hierarchy.children() == (path,):
        raise DclexError("A project needs at least one sense. Add another first.")
    return [Change(hierarchy, Hierarchy(tuple(sense for sense in hierarchy if not is_under(sense.path, path))))]


def _plan_move(lexicon: Lexicon, old: str, new: str) -> list[Change]:
    if is_under(new, old):
        raise DclexError(f"{name_of(old)} cannot go into or under itself. Choose a sense outside it.")
    return _changes(lexicon, _moved(lexicon.hierarchy, old, new))


def _moved(hierarchy: Hierarchy, old: str, new: str) -> Hierarchy:
    # The first alias is shown as the Chinese name, so a former path must not land there.
    affected = [one for one in hierarchy if not one.aliases and (is_under(one.path, old) or is_under(one.path, new))]
    for sense in affected:
        hierarchy = hierarchy.defining(replace(sense, aliases=("",)))
    return hierarchy.moving(old, new)


def _changes(lexicon: Lexicon, hierarchy: Hierarchy) -> list[Change]:
    return [Change(lexicon.hierarchy, hierarchy), *renamings((*lexicon.entries, *lexicon.overrides), hierarchy)]


def _require_free(hierarchy: Hierarchy, name: str, owner: str | None = None) -> None:
    """Labels and runs keep the paths that they were stored under, so a former path cannot be given away."""
    for sense in hierarchy:
        if sense.path == owner:
            continue
        if sense.path.casefold() == name.casefold():
            raise DclexError(f"There is already a sense {sense.path}. To make the two one, merge them.")
        if name in sense.aliases:
            raise DclexError(
                f"{name} is another name of {sense.path}, and labels may use it. "
                "Choose a different name, or first take it from that sense's other names."
            )
