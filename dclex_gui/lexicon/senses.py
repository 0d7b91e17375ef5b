"""The sense hierarchy. A sense is named by its dotted path, such as `Comparison.Concession`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property

from dclex_gui.shipped import data_rows


@dataclass(frozen=True, slots=True)
class Sense:
    path: str
    abbreviation: str = ""
    aliases: tuple[str, ...] = ()
    """Other names for it: the Chinese one first, and its paths before any rename or merge."""
    definition: str = ""
    test: str = ""
    example: str = ""


def name_of(path: str) -> str:
    return path.rpartition(".")[2]


def parent_of(path: str) -> str | None:
    return path.rpartition(".")[0] or None


def level_of(path: str) -> int:
    return path.count(".") + 1


def at_level(path: str, level: int) -> str:
    """The ancestor of `path` at `level` (1 is the top), or `path` if it lies no deeper."""
    return ".".join(path.split(".")[:level])


def is_under(path: str, ancestor: str) -> bool:
    """Whether `path` is `ancestor` or one of its descendants."""
    return path == ancestor or path.startswith(ancestor + ".")


@dataclass(frozen=True)
class Hierarchy:
    senses: tuple[Sense, ...]
    """Parents come before their children."""

    def __iter__(self) -> Iterator[Sense]:
        return iter(self.senses)

    def __contains__(self, path: object) -> bool:
        return path in self._by_path

    def __getitem__(self, path: str) -> Sense:
        return self._by_path[path]

    def has_all(self, by_path: Mapping[str, object]) -> bool:
        return by_path.keys() <= self._by_path.keys()

    def children(self, path: str | None = None) -> tuple[str, ...]:
        """The senses directly under `path`; by default the top level."""
        return tuple(self._children.get(path, ()))

    def level(self, level: int) -> tuple[str, ...]:
        """The senses at `level`, and the childless ones above it, in tree order."""
        return tuple(dict.fromkeys(at_level(leaf, level) for leaf in self.leaves))

    @cached_property
    def paths(self) -> tuple[str, ...]:
        """Every sense, in tree order."""

        def walk(parent: str | None) -> Iterator[str]:
            for child in self.children(parent):
                yield child
                yield from walk(child)

        return tuple(walk(None))

    @cached_property
    def leaves(self) -> tuple[str, ...]:
        return tuple(path for path in self.paths if not self.children(path))

    @cached_property
    def depth(self) -> int:
        """How many levels it has."""
        return max(map(level_of, self.leaves), default=1)

    def halves(self, path: str) -> tuple[str, ...]:
        """The two senses that one such as `Temporal/Causal` stands for; otherwise `path` alone."""
        halves = tuple(path.split("/"))
        return halves if all(half in self for half in halves) else (path,)

    def resolve(self, name: str) -> str | None:
        """The path that `name` means, however it is spelt or whatever it was called before; None if unknown.

        A name under a known sense, such as `Temporal.Iterative`, comes back as a path that `including` can add.
        """
        if name in self._by_path:
            return name
        if name not in self._resolved:
            self._resolved[name] = self._interpret(name)
        return self._resolved[name]

    def nearest(self, name: str) -> str | None:
        """Like `resolve`, but a sense that the hierarchy lacks gives its deepest ancestor that it has."""
        path = self.resolve(name)
        while path is not None and path not in self:
            path = parent_of(path)
        return path

    def including(self, paths: Iterable[str]) -> "Hierarchy":
        """This hierarchy with any of `paths`, and of their ancestors, that it lacks."""
        wanted = (at_level(path, level + 1) for path in dict.fromkeys(paths) for level in range(level_of(path)))
        added = tuple(Sense(path) for path in dict.fromkeys(wanted) if path not in self)
        return Hierarchy(self.senses + added) if added else self

    def defining(self, sense: Sense) -> "Hierarchy":
        """This hierarchy with `sense` added, or in place of the one with its path."""
        return Hierarchy(tuple(sense if old.path == sense.path else old for old in self.including([sense.path])))

    def moving(self, old: str, new: str) -> "Hierarchy":
        """Rename `old`, or merge it into `new` if that exists. Old paths stay as aliases, so labels and runs hold."""
        senses: dict[str, Sense] = {}
        for sense in self.senses:
            if not is_under(sense.path, old):
                senses.setdefault(sense.path, sense)
                continue
            path = new + sense.path[len(old) :]
            names = (*sense.aliases, sense.path)
            if path in self and not is_under(path, old):
                kept = senses.get(path, self[path])
                senses[path] = replace(kept, aliases=(*kept.aliases, *names))
            else:
                senses[path] = replace(sense, path=path, aliases=names)
        ordered = sorted(senses.values(), key=lambda sense: level_of(sense.path))
        return Hierarchy(tuple(ordered)).including(senses)

    @cached_property
    def _by_path(self) -> dict[str, Sense]:
        return {sense.path: sense for sense in self.senses}

    @cached_property
    def _children(self) -> dict[str | None, list[str]]:
        children: dict[str | None, list[str]] = defaultdict(list)
        for sense in self.senses:
            children[parent_of(sense.path)].append(sense.path)
        return children

    @cached_property
    def _resolved(self) -> dict[str, str | None]:
        return {}

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """Every accepted spelling. Paths win over aliases, those over bare names, and high senses over low ones."""
        kinds: list[Callable[[Sense], Iterable[str]]] = [
            lambda sense: [sense.path],
            lambda sense: sense.aliases,
            lambda sense: [sense.path.split(".", depth)[-1] for depth in range(1, level_of(sense.path))],
            lambda sense: [sense.abbreviation],
        ]
        spellings: dict[str, str] = {}
        for names in kinds:
            for sense in sorted(self.senses, key=lambda sense: level_of(sense.path)):
                for name in filter(None, names(sense)):
                    spellings.setdefault(_plain(name), sense.path)
        return spellings

    def _interpret(self, name: str) -> str | None:
        name = _FEATURE.sub("", name)
        if known := self._spellings.get(_plain(name)):
            return known
        steps = [step.strip() for step in re.split(r"[.:>：．→]", name) if step.strip()]
        for cut in range(len(steps) - 1, 0, -1):
            if path := self._spellings.get(_plain("".join(steps[:cut]))):
                for step in steps[cut:]:
                    path = self._step_down(path, step)
                return path
        return None

    def _step_down(self, parent: str, name: str) -> str:
        for path in (self._spellings.get(_plain(parent + name)), self._spellings.get(_plain(name))):
            if path and is_under(path, parent):
                return path
        return f"{parent}.{name[0].upper()}{name[1:]}"


# PDTB-3 marks implicit beliefs and speech acts on a sense; they are features of an instance, not further senses.
_FEATURE = re.compile(r"\s*\+\s*(belief|speech-?act)", re.IGNORECASE)


def _plain(name: str) -> str:
    plain = re.sub(r"[\W_]+", "", name).casefold()
    return plain if plain.isascii() else _simplified()(plain)


@cache
def _simplified() -> Callable[[str], str]:
    import opencc

    convert: Callable[[str], str] = opencc.OpenCC("t2s").convert
    return convert


@cache
def shipped_hierarchy(name: str = "pdtb3") -> Hierarchy:
    """`pdtb3`, the default, or `miltsakaki`."""
    return Hierarchy(
        tuple(
            Sense(
                row["sense"],
                row["abbreviation"],
                tuple(filter(None, row["aliases"].split("; "))),
                row["definition"],
                row["test"],
                row["example"],
            )
            for row in data_rows("senses", f"{name}.tsv")
        )
    )
