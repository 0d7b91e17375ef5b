"""The lexicon at one moment. It never changes, so jobs can hold it while the linguist edits."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from dclex_gui.lexicon.connectives import Connective, Construction, Entry, Override, Position
from dclex_gui.lexicon.senses import Hierarchy


@dataclass(frozen=True)
class Lexicon:
    hierarchy: Hierarchy
    entries: tuple[Entry, ...] = ()
    overrides: tuple[Override, ...] = ()

    @cached_property
    def by_id(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in self.entries}

    @cached_property
    def by_connective(self) -> dict[Connective, Entry]:
        return {entry.connective: entry for entry in self.entries}

    @cached_property
    def languages(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry.language for entry in self.entries))

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """The names of the user's own columns."""
        return tuple(dict.fromkeys(name for entry in self.entries for name in entry.columns))

    def form(self, connective: Connective) -> str:
        """The user's spelling of `connective`, or its key if it has no entry."""
        entry = self.by_connective.get(connective)
        return entry.form if entry else connective.key

    def overrides_of(self, entry: Entry) -> tuple[Override, ...]:
        return tuple(self._overrides.get(entry.id, ()))

    def override_for(self, construction: Construction) -> Override | None:
        """The override that binds `construction`: its own, or else its connective's."""
        entry = self.by_connective.get(construction.connective)
        return self.binding_override(entry, construction.position) if entry else None

    def binding_override(self, entry: Entry, position: Position | None = None) -> Override | None:
        """The same for an entry's `position`. With None, the override that was made for the whole connective."""
        by_position = {override.position: override for override in self.overrides_of(entry)}
        return by_position.get(position) or by_position.get(None)

    def pairings(self, entry: Entry) -> Iterable[Entry]:
        """The entries with more parts that include all of `entry`'s, or for a pair, those that share a part."""
        parts = entry.connective.parts
        sharing = {other.id: other for part in parts for other in self._by_part.get((entry.language, part), ())}
        sharing.pop(entry.id, None)
        return [other for other in sharing.values() if entry.is_pair or set(parts) <= set(other.connective.parts)]

    @cached_property
    def _overrides(self) -> dict[str, list[Override]]:
        overrides = defaultdict(list)
        for override in self.overrides:
            overrides[override.entry_id].append(override)
        return overrides

    @cached_property
    def _by_part(self) -> dict[tuple[str, str], list[Entry]]:
        by_part = defaultdict(list)
        for entry in self.entries:
            for part in entry.connective.parts:
                by_part[entry.language, part].append(entry)
        return by_part
