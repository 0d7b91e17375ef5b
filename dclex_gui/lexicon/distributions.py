"""Distributions over senses, and the evidence that a learned one rests on."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from dclex_gui.lexicon.senses import is_under

Distribution = Mapping[str, float]
"""Shares by sense path, at whatever depth is known."""

THIN = 10
"""Evidence from fewer instances than this is drawn as thin."""

_Z90 = 1.645


def shares(distribution: Distribution, senses: Sequence[str]) -> list[float]:
    """The share of each of `senses`, with all that lies under it."""
    return [sum(share for path, share in distribution.items() if is_under(path, sense)) for sense in senses]


def normalised(weights: Distribution) -> dict[str, float]:
    total = sum(weights.values())
    return {sense: weight / total for sense, weight in weights.items() if weight > 0}


def mixture(weighted: Iterable[tuple[Distribution, float]]) -> dict[str, float]:
    total: dict[str, float] = defaultdict(float)
    for distribution, weight in weighted:
        for sense, share in distribution.items():
            total[sense] += share * weight
    return normalised(total)


def cosine(one: Sequence[float], other: Sequence[float]) -> float:
    lengths = math.hypot(*one) * math.hypot(*other)
    return sum(a * b for a, b in zip(one, other, strict=True)) / lengths if lengths else 0.0


def total_variation(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(abs(a - b) for a, b in zip(one, other, strict=True)) / 2


@dataclass(frozen=True, slots=True)
class Evidence:
    """A learned distribution and what it rests on."""

    distribution: Distribution
    found: int
    """Instances in the corpora."""
    sampled: int
    """Those of them that the distribution was estimated from."""
    labelled: int
    documents: int
    """Documents among the sampled instances."""
    effective: float
    """How many independent, surely labelled instances would say as much. It sets the intervals."""
    labels: Distribution = field(default_factory=dict)
    """How many labels name each sense. They may be a biased pick, so they are drawn apart from the distribution."""
    echoes_lexicon: bool = False
    """The model had little to go on besides the assigned sense."""
    interposed: "Evidence | None" = None
    """For the first position: the instances whose unit stands inside the other, if there are any."""
    preposed: "Evidence | None" = None
    """The rest of them, given beside `interposed` if there are any."""

    @property
    def thin(self) -> bool:
        return self.sampled < THIN

    @property
    def weak(self) -> bool:
        """Whether it is drawn faint."""
        return self.thin or self.echoes_lexicon

    def interval(self, share: float) -> tuple[float, float]:
        """A 90% interval for one sense's `share`: Wilson's, reaching the ends where it expects under one instance."""
        n = max(self.effective, 1e-6)
        centre = (share + _Z90**2 / (2 * n)) / (1 + _Z90**2 / n)
        half = _Z90 * math.sqrt(max(share * (1 - share), 0) / n + _Z90**2 / (4 * n * n)) / (1 + _Z90**2 / n)
        return (0.0 if share * n < 1 else centre - half, 1.0 if (1 - share) * n < 1 else centre + half)


def pooled(parts: Sequence[Evidence]) -> Evidence:
    """Several constructions' evidence as one, each weighted by how often it was found."""
    if len(parts) == 1:
        return parts[0]
    found = sum(part.found for part in parts)
    labels: dict[str, float] = defaultdict(float)
    for part in parts:
        for sense, count in part.labels.items():
            labels[sense] += count
    return Evidence(
        distribution=mixture((part.distribution, part.found) for part in parts),
        found=found,
        sampled=sum(part.sampled for part in parts),
        labelled=sum(part.labelled for part in parts),
        documents=max(part.documents for part in parts),
        # The model errs alike in a connective's positions, so their errors add rather than cancel.
        effective=sum(part.found / found / math.sqrt(part.effective) for part in parts) ** -2,
        labels=dict(labels),
        echoes_lexicon=sum(part.found for part in parts if part.echoes_lexicon) > found / 2,
    )
