"""The five models of section 3.3, as scikit-learn estimators over argument pairs."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin

from dclex_gui.arrays import Floats
from dclex_gui.learning.huang.algorithm import MAX_ROUNDS, Round, reestimate
from dclex_gui.learning.huang.arguments import ArgumentPair
from dclex_gui.learning.huang.classifier import RelationClassifier, Senses
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.progress import Progress, quiet

Assigned = Mapping[Connective, Collection[Any]]
"""The sense that the lexicon gives each connective: one, or those under it where the classes are finer."""

VARIANTS = {
    "m1": {"lexicon_start": False, "loop": False},
    "m2": {"lexicon_start": True, "loop": False},
    "m3": {"lexicon_start": False, "loop": True},
    "m4": {"lexicon_start": True, "loop": True},
    "svm": {"lexicon_start": True, "loop": False},
}
"""They differ only in how they label, so one fitted `SvmModel` serves all through `set_params`."""


class _Model(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    def predict(self, pairs: Sequence[ArgumentPair]) -> NDArray[Any]:
        return np.asarray(self.classes_[self.predict_proba(pairs).argmax(1)])


class LexiconModel(_Model):
    """M0: the lexicon's sense. Where that leaves a choice, or the lexicon is silent, the commonest in training."""

    def __init__(self, assigned: Assigned) -> None:
        self.assigned = assigned

    def fit(self, pairs: Sequence[ArgumentPair], senses: Senses) -> Self:
        self.counts_ = Counter(senses)
        self.classes_ = np.array(sorted(set(senses).union(*self.assigned.values())))
        return self

    def predict_proba(self, pairs: Sequence[ArgumentPair]) -> Floats:
        chosen = [
            max(self.assigned.get(pair.connective) or self.counts_, key=self.counts_.__getitem__) for pair in pairs
        ]
        return np.asarray(np.equal.outer(chosen, self.classes_), np.float32)


class SvmModel(_Model):
    """M1 to M4. The parameters for each are in `VARIANTS`, and the defaults are M4's."""

    def __init__(
        self,
        drc: RelationClassifier,
        assigned: Assigned,
        lexicon_start: bool = True,
        loop: bool = True,
        max_rounds: int = MAX_ROUNDS,
    ) -> None:
        self.drc = drc
        self.assigned = assigned
        self.lexicon_start = lexicon_start
        self.loop = loop
        self.max_rounds = max_rounds

    def fit(self, pairs: Sequence[ArgumentPair], senses: Senses, progress: Progress = quiet) -> Self:
        self.drc_: RelationClassifier = copy(self.drc).fit(pairs, senses, progress)
        self.classes_ = self.drc_.classes_
        return self

    def rounds(self, pairs: Sequence[ArgumentPair]) -> Iterator[Round]:
        """The rounds of Algorithm 1 over all of `pairs` together. Without the loop there is just one."""
        unknown = {pair.connective for pair in pairs} - self.drc_.known_.keys()
        start = {**self.drc_.known_, **{connective: self._initial(connective) for connective in unknown}}
        return reestimate(self.drc_, pairs, start, self.max_rounds if self.loop else 1)

    def predict_proba(self, pairs: Sequence[ArgumentPair]) -> Floats:
        *_, last = self.rounds(pairs)
        return last.probabilities

    def _initial(self, connective: Connective) -> Floats:
        """All the weight on the lexicon's sense, or else equal weights."""
        senses = self.assigned.get(connective, ()) if self.lexicon_start else ()
        weights = np.isin(self.classes_, list(senses))
        if not weights.any():
            weights[:] = True
        return np.asarray(weights / weights.sum(), np.float32)
