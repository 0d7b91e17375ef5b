"""Algorithm 1: probability estimation for the discourse functions of connectives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dclex_gui.arrays import Floats, Ints
from dclex_gui.learning.huang.arguments import ArgumentPair
from dclex_gui.learning.huang.classifier import Distributions, RelationClassifier, averages

SETTLED = 0.01
MAX_ROUNDS = 20
"""The paper has no cap, but nothing guarantees that the labels settle."""


@dataclass(frozen=True)
class Round:
    probabilities: Floats
    """For each pair, from step 2."""
    distributions: Distributions
    """For each connective, from step 3."""
    changed: float | None
    """The share of labels that differ from the round before; None in the first."""


def reestimate(
    drc: RelationClassifier, pairs: Sequence[ArgumentPair], start: Distributions, max_rounds: int = MAX_ROUNDS
) -> Iterator[Round]:
    """Relabel and average until under 1% of labels change. Step 1 gave `drc` and `start`."""
    context = drc.context_.transform(pairs)
    distributions = start
    labels: Ints | None = None
    for _ in range(max_rounds):
        # Step 2: label every pair, using the current distributions.
        probabilities = drc.probabilities(context, pairs, distributions)
        # Step 3: a connective's new distribution is the average over its pairs.
        distributions = {**distributions, **averages(pairs, probabilities)}
        # Step 4: stop once the labels have settled.
        previous, labels = labels, probabilities.argmax(1)
        changed = None if previous is None else float((labels != previous).mean())
        yield Round(probabilities, distributions, changed)
        if changed is not None and changed < SETTLED:
            return
