"""Carrying entries and overrides over to a hierarchy in which senses have been renamed or merged."""

from dataclasses import replace

from dclex_gui.lexicon.connectives import Entry, Override
from dclex_gui.lexicon.distributions import mixture
from dclex_gui.lexicon.senses import Hierarchy


def senses_in(record: Entry | Override) -> tuple[str, ...]:
    if isinstance(record, Override):
        return tuple(record.weights)
    return (record.sense, *record.further_senses) if record.sense else record.further_senses


def carried(record: Entry | Override, hierarchy: Hierarchy) -> Entry | Override:
    """`record` under the names that its senses have in `hierarchy`. A sense with no counterpart stays as it is."""
    if all(sense in hierarchy for sense in senses_in(record)):
        return record
    paths = {sense: hierarchy.nearest(sense) or sense for sense in senses_in(record)}
    if isinstance(record, Override):
        return replace(record, weights=mixture(({paths[old]: 1}, weight) for old, weight in record.weights.items()))
    sense = record.sense and paths[record.sense]
    further = tuple(path for path in dict.fromkeys(paths.values()) if path != sense)
    return replace(record, sense=sense, further_senses=further)
