"""The chart beside the sentence."""

from dclex_gui.lexicon.connectives import Connective, Construction, Position, notation
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run
from dclex_gui.ui.widgets.sense_chart import BarGroup


def position_groups(lexicon: Lexicon, run: Run | None, connective: Connective) -> list[BarGroup]:
    entry, groups = lexicon.by_connective.get(connective), []
    for position in Position:
        if evidence := run and run.evidence(connective, position):
            override = lexicon.override_for(Construction(connective, position))
            title = notation(lexicon.form(connective), position)
            groups.append(
                BarGroup(title, evidence, entry.sense if entry else None, override.weights if override else None)
            )
    return groups
