"""Miltsakaki et al.'s features as an experiment sees them: groups to switch off, and patterns to count."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

import numpy as np

from dclex_gui.arrays import Flags


class Cue(StrEnum):
    TENSE = "tense"
    TIME_MARKER = "time marker"
    PLACEMENT = "placement"
    SAME_VERB = "same verb"
    SINGLE_NOT = "single not"


def cue_of(feature: str) -> Cue:
    """The group of a feature such as `Arg2 placement`. What no other group names is part of a tense vector."""
    return next((cue for cue in Cue if feature.lower().endswith(cue)), Cue.TENSE)


def patterns(features: Sequence[Mapping[str, str]]) -> dict[str, Flags]:
    """Which instances show each value of each feature. The paper's own rows come before the vectors' parts."""
    found = {}
    for name in sorted(features[0], key=lambda name: cue_of(name) == Cue.TENSE and not name.endswith(Cue.TENSE)):
        values = np.array([one[name] for one in features])
        for value in np.unique(values).tolist():
            if value != "no" and not value.endswith("NotFound"):
                found[name if value == "yes" else f"{name}: {value}"] = values == value
    return found
