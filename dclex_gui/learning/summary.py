"""From a connective's instances to its distributions, and what each rests on.

The estimate is one pass, anchored to the model and the labels. No average is ever fed back in, so it cannot drift.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from dclex_gui.arrays import Flags, Ints
from dclex_gui.corpus.instances import Label
from dclex_gui.corpus.sample import POSITIONS, Sample, interposed
from dclex_gui.learning.posterior import Posterior, novelty
from dclex_gui.learning.tree import membership
from dclex_gui.lexicon.connectives import Position
from dclex_gui.lexicon.distributions import Evidence
from dclex_gui.lexicon.runs import Profile
from dclex_gui.lexicon.senses import Hierarchy

MODEL_WORTH = (8.0, 30.0)
"""The model's word on a construction is as good as this many labels: for a new connective, and a well-known one."""
_STRETCH = 20_000
"""A long file seldom has one speaker or topic, so stretches of this many characters vary as documents do."""
_LEAST_SHARE = 0.0005


def profile_of(
    sample: Sample,
    documents: Ints,
    posterior: Posterior,
    hierarchy: Hierarchy,
    gold: Mapping[int, Label],
    filtered: int,
) -> Profile:
    """`documents` numbers each row's document. Rows of weight 0 only taught the model, and are no evidence here."""
    rows = sample.rows
    weights = np.where(posterior.rejected, 0, rows["weight"]).astype(np.float64)
    top = posterior.probabilities @ membership(hierarchy.leaves, hierarchy.children())
    clusters = documents * 2**24 + rows["start"] // _STRETCH

    def evidence(chosen: Flags) -> Evidence:
        at = np.flatnonzero(chosen)
        shares = weights[at] / weights[at].sum()
        distribution = shares.astype(np.float32) @ posterior.probabilities[at]
        labelled = posterior.labelled[at]
        labels: Counter[str] = Counter()
        for id_ in rows["id"][at[labelled]].tolist():
            labels.update({sense: 1 / len(gold[id_].senses) for sense in gold[id_].senses})
        new = novelty(posterior.taught)
        worth = new * MODEL_WORTH[0] + (1 - new) * MODEL_WORTH[1] + labelled.sum()
        model_error = shares[~labelled].sum() ** 2 / worth
        leans = shares @ posterior.lexicon_pull[at] > 0.2 or (new > 0.7 and posterior.lexicon_pull[at].any())
        kept = np.flatnonzero(distribution >= _LEAST_SHARE)
        return Evidence(
            distribution={
                hierarchy.leaves[leaf]: share
                for leaf, share in zip(kept, (distribution[kept] / distribution[kept].sum()).tolist(), strict=True)
            },
            found=round(weights[at].sum()),
            sampled=len(at),
            labelled=int(labelled.sum()),
            documents=len(np.unique(documents[at])),
            effective=float(1 / (_sampling_error(top[at], shares, clusters[at]) + model_error)),
            labels=dict(labels),
            echoes_lexicon=bool(leans and labelled.sum() < min(3, len(at))),
        )

    counted = weights > 0
    positions = {
        POSITIONS[position]: evidence(counted & (rows["position"] == position))
        for position in np.unique(rows["position"][counted])
    }
    first = counted & (rows["position"] == POSITIONS.index(Position.FIRST))
    inside = first & interposed(rows)
    if inside.any():
        preposed = evidence(first & ~inside) if (first & ~inside).any() else None
        positions[Position.FIRST] = replace(positions[Position.FIRST], interposed=evidence(inside), preposed=preposed)
    return Profile(positions, filtered, round(float(rows["weight"][posterior.rejected].sum())))


def _sampling_error(top: np.ndarray, shares: np.ndarray, clusters: Ints) -> float:
    """One over the effective sample size: that of independent draws, or more where documents differ."""
    independent = float(shares @ shares)
    mean = shares @ top
    spread = float(mean @ (1 - mean))
    names, cluster = np.unique(clusters, return_inverse=True)
    if len(names) < 2 or spread < 1e-6:
        return independent
    between = sum((np.bincount(cluster, shares * column) ** 2).sum() for column in (top - mean).T)
    return max(independent, float(between / spread) * len(names) / (len(names) - 1))
