"""From what the context says to a final probability: the assigned sense, then labels, and last any override."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from dclex_gui.arrays import Flags, Floats, Ints
from dclex_gui.corpus.instances import Label, Verdict
from dclex_gui.corpus.sample import CUES, POSITIONS, Sample
from dclex_gui.learning.shift import fit_shift
from dclex_gui.learning.tree import even, membership, translation, under_any
from dclex_gui.lexicon.connectives import Entry, Override
from dclex_gui.lexicon.senses import Hierarchy, at_level

LEXICON_ODDS = 2.0
"""Log odds that the assigned sense adds for a connective that the model has never met."""
HALF_KNOWN = 5.0
"""After this many training instances the model half knows a connective, and the assigned sense counts half."""
_FLOOR = 0.002
"""Probability kept back for senses that the model has never seen, so that labels can raise them."""
_SCALES = np.array([0.9, 0.6, *[0.3] * CUES], np.float32)
"""How far labels may move a new connective: as a whole, in one position, and where a cue recurs."""
_LEAST_PLIANCY = 0.45


@dataclass(frozen=True)
class Posterior:
    """For one connective's sample, over the hierarchy's leaves."""

    model: Floats
    """What the model predicts, having learned from the labels."""
    probabilities: Floats
    """The same, but a labelled instance has its label."""
    labelled: Flags
    rejected: Flags
    """Labelled "not a connective here"."""
    lexicon_pull: Floats
    """For each instance, how much top-level probability the assigned sense moved."""
    taught: float


def novelty(taught: float) -> float:
    return HALF_KNOWN / (HALF_KNOWN + taught)


def with_lexicon(context: Floats, hierarchy: Hierarchy, entry: Entry | None, taught: float) -> Floats:
    """The less the model knows of a connective, the more its assigned sense counts."""
    if entry is None or entry.sense is None:
        return context
    listed = np.maximum(
        0.7 * under_any(hierarchy, [at_level(entry.sense, 1)]) + 0.3 * under_any(hierarchy, [entry.sense]),
        0.6 * under_any(hierarchy, entry.further_senses),
    )
    return _normalised(context * np.exp(np.float32(LEXICON_ODDS * novelty(taught)) * listed))


def in_leaves(context: np.ndarray, senses: tuple[str, ...], hierarchy: Hierarchy) -> Floats:
    """A model's probabilities over the hierarchy's leaves. What falls on senses that it lacks is spread evenly."""
    carried = context.astype(np.float32)
    if senses != hierarchy.leaves:
        carried = carried @ translation(senses, hierarchy)
    spare = np.maximum(1 - carried.sum(axis=1, keepdims=True), 0) + np.float32(_FLOOR)
    return _normalised(carried + spare * even(hierarchy))


def posterior(
    sample: Sample, hierarchy: Hierarchy, entry: Entry | None, gold: Mapping[int, Label], taught: float | None
) -> Posterior:
    """`gold` holds labels by instance id. With `taught` None the model has used lexicon and labels in its own way."""
    context = in_leaves(sample.context, sample.senses, hierarchy)
    model = context if taught is None else with_lexicon(context, hierarchy, entry, taught)
    top = membership(hierarchy.leaves, hierarchy.children())
    pull = np.abs((model - context) @ top).sum(axis=1) / 2
    judged = np.flatnonzero(np.fromiter(map(gold.__contains__, sample.rows["id"].tolist()), bool, len(sample)))
    labels = [gold[id_] for id_ in sample.rows["id"][judged].tolist()]
    rejected = np.zeros(len(sample), bool)
    rejected[judged] = [label.verdict == Verdict.NOT_CONNECTIVE for label in labels]

    # A label with two senses teaches both, and gives each half of its instance.
    masks = {name: under_any(hierarchy, [name]) for name in {name for label in labels for name in label.senses}}
    votes = [(row, name) for row, label in zip(judged, labels, strict=True) for name in label.senses]
    votes = [(row, name) for row, name in votes if masks[name].any()]
    labelled = np.zeros(len(sample), bool)
    if not votes:
        return Posterior(model, model, labelled, rejected, pull, taught or 0)
    rows, allowed = np.array([row for row, _ in votes]), np.array([masks[name] for _, name in votes])
    if taught is not None:
        model = _corrected(model, sample, rows, allowed, hierarchy, taught)
    labelled[rows] = True
    probabilities = np.where(labelled[:, None], np.float32(0), model)
    shares = _normalised((model[rows] + np.float32(1e-12)) * allowed) / np.bincount(rows)[rows, None]
    np.add.at(probabilities, rows, shares)
    return Posterior(model, probabilities, labelled, rejected, pull, taught or 0)


def bound(probabilities: Floats, override: Override, hierarchy: Hierarchy) -> Floats:
    """Probabilities within an override's senses: its weights are the prior, and the context moves each instance.

    What the model thinks of the connective as a whole is what the linguist overruled, so it counts only by its root.
    """
    result = np.zeros_like(probabilities)
    for sense, weight in override.weights.items():
        inside = (probabilities + np.float32(1e-12)) * under_any(hierarchy, [sense])
        mass = np.maximum(inside.sum(axis=1, keepdims=True), np.float32(1e-12))
        result += np.float32(weight) * np.sqrt(np.maximum(mass, np.float32(0.1))) * inside / mass
    return _normalised(result)


def _corrected(
    model: Floats, sample: Sample, rows: Ints, allowed: Floats, hierarchy: Hierarchy, taught: float
) -> Floats:
    features = np.vstack(
        [
            np.zeros(len(sample), np.int64),
            1 + sample.rows["position"],
            1 + len(POSITIONS) + sample.rows["cues"].T.astype(np.int64),
        ]
    )
    sharing = membership(hierarchy.leaves, hierarchy.paths).T
    # Only the senses that the labels name or the model favours get parameters. Lower ones move less.
    in_play = (((allowed @ sharing.T) == allowed.sum(axis=1, keepdims=True)) | (model[rows] @ sharing.T > 0.2)).any(0)
    depth = np.array([1.0 if "." not in path else 0.7 for path in hierarchy.paths], np.float32)
    scales = _SCALES.copy()
    scales[:2] *= _LEAST_PLIANCY + (1 - _LEAST_PLIANCY) * novelty(taught)
    shift = fit_shift(features[:, rows], scales, model[rows], allowed, (sharing * depth[:, None])[in_play])
    return _normalised(model * np.exp(np.clip(shift.scores(features), -20, 20)))


def _normalised(weights: np.ndarray) -> Floats:
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)
