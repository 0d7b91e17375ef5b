"""A run: one stored estimate."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from dclex_gui.lexicon.connectives import Connective, Position
from dclex_gui.lexicon.distributions import Distribution, Evidence, mixture, pooled
from dclex_gui.lexicon.senses import Hierarchy


@dataclass(frozen=True, slots=True)
class Settings:
    model: str = "fast"
    corpora: tuple[int, ...] = ()
    """Corpus ids. In a request, none means all."""
    per_construction: int | None = 500
    """How many instances of each construction to sample; None for all."""
    paper_criteria: bool = False
    """Keep only sentences of two clauses, up to 20 characters each, with one connective (Huang et al., 3.2)."""
    seed: int = 0


@dataclass(frozen=True, slots=True)
class RunInfo:
    corpus: str
    """The names of its corpora."""
    settings: Settings
    time: str
    credit: str = ""
    """Whose text and labels it rests on; given for the reference run, whose sentences are not shipped."""
    id: int = 0


@dataclass(frozen=True, slots=True)
class Profile:
    """All that a run says about one connective."""

    positions: Mapping[Position, Evidence]
    filtered: int = 0
    """Times that its string stood as a word, but the filter took it for no connective."""
    rejected: int = 0
    """Further instances that "not a connective here" labels stand for."""

    @property
    def found(self) -> int:
        return sum(evidence.found for evidence in self.positions.values())

    @property
    def other_uses(self) -> int:
        return self.filtered + self.rejected

    @property
    def overall(self) -> Evidence | None:
        return pooled(list(self.positions.values())) if self.positions else None

    @property
    def discourse_share(self) -> float:
        return self.found / (self.found + self.other_uses) if self.found else 0.0


@dataclass(frozen=True)
class Run:
    info: RunInfo
    profiles: Mapping[Connective, Profile] = field(default_factory=dict)

    def evidence(self, connective: Connective, position: Position | None = None) -> Evidence | None:
        """For one construction, or with no `position` for the whole connective. None if the run found none."""
        profile = self.profiles.get(connective)
        if profile is None:
            return None
        return profile.positions.get(position) if position else profile.overall


def in_hierarchy(profile: Profile, hierarchy: Hierarchy) -> Profile:
    """`profile` under the names that its senses have now. Senses that the hierarchy lacks are left out."""

    def rename(distribution: Distribution) -> dict[str, float]:
        return mixture(({path: 1}, share) for old, share in distribution.items() if (path := hierarchy.nearest(old)))

    def fits(evidence: Evidence) -> bool:
        return hierarchy.has_all(evidence.distribution) and hierarchy.has_all(evidence.labels)

    def carry(evidence: Evidence) -> Evidence:
        if fits(evidence):
            return evidence
        labels = sum(evidence.labels.values())
        return replace(
            evidence,
            distribution=rename(evidence.distribution),
            labels={sense: share * labels for sense, share in rename(evidence.labels).items()},
            interposed=evidence.interposed and carry(evidence.interposed),
            preposed=evidence.preposed and carry(evidence.preposed),
        )

    if all(evidence.distribution and fits(evidence) for evidence in profile.positions.values()):
        return profile
    carried = {position: carry(evidence) for position, evidence in profile.positions.items()}
    return replace(profile, positions={position: one for position, one in carried.items() if one.distribution})
