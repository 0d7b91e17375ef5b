"""The rows of a connective's charts by position and by pairing (Huang et al.'s Tables 6 to 9)."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from dclex_gui.corpus.instances import Placement
from dclex_gui.lexicon.connectives import Connective, Construction, Entry, Position, notation
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run
from dclex_gui.ui.names import placement_name, position_name
from dclex_gui.ui.widgets.bar_groups import BarGroup


@dataclass(frozen=True, slots=True)
class Source:
    """Whose sentences stand behind a row."""

    connective: Connective
    position: Position | None = None
    placement: Placement | None = None


def position_groups(lexicon: Lexicon, run: Run | None, connective: Connective) -> list[BarGroup]:
    """A row for each construction that has evidence or an override of its own."""
    entry, groups = lexicon.by_connective.get(connective), []
    for position in Position:
        evidence = run.evidence(connective, position) if run else None
        override = lexicon.override_for(Construction(connective, position))
        if not evidence and not (override and override.position):
            continue
        subordinator = entry is not None and entry.word_class_at(position) == "subordinator"
        usual = {Position.FIRST: Placement.PREPOSED, Position.SECOND: Placement.POSTPOSED}.get(position)
        rows = [(evidence, None, placement_name(usual) if subordinator and usual else position_name(position))]
        divided = []
        if evidence and evidence.interposed and subordinator:
            parts = ((evidence.preposed, Placement.PREPOSED), (evidence.interposed, Placement.INTERPOSED))
            divided = [(part, placement, placement_name(placement)) for part, placement in parts if part]
        title, weights = notation(lexicon.form(connective), position), override.weights if override else None
        groups += [
            BarGroup(title, part, entry.sense if entry else None, weights, Source(connective, position, place), name)
            for part, place, name in divided or rows
        ]
    return groups


def whole_group(lexicon: Lexicon, run: Run | None, entry: Entry, subtitle: str = "") -> BarGroup:
    override = lexicon.binding_override(entry)
    weights = override.weights if override else None
    evidence = run.evidence(entry.connective) if run else None
    return BarGroup(entry.form, evidence, entry.sense, weights, Source(entry.connective), subtitle)


def pairing_groups(lexicon: Lexicon, run: Run | None, entry: Entry) -> list[BarGroup]:
    """The entry itself, and then its attested pairings, the most frequent first."""
    others = [whole_group(lexicon, run, other) for other in lexicon.pairings(entry)]
    others.sort(key=lambda group: -group.evidence.found if group.evidence else 0)
    alone = "" if entry.is_pair else QCoreApplication.translate("Groups", "alone")
    return [whole_group(lexicon, run, entry, alone), *(group for group in others if group.evidence)]
