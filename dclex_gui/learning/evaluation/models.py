"""Each model, trained afresh on one fold's training rows and asked about its test rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from dclex_gui.arrays import Floats, Ints, rows_by
from dclex_gui.corpus.instances import Instance, Label
from dclex_gui.learning import miltsakaki
from dclex_gui.learning.evaluation.cues import cue_of
from dclex_gui.learning.evaluation.design import Design, Gold
from dclex_gui.learning.evaluation.scores import human_shares
from dclex_gui.learning.huang.arguments import ArgumentPair, argument_pairs
from dclex_gui.learning.huang.classifier import RelationClassifier
from dclex_gui.learning.huang.groups import WordLists
from dclex_gui.learning.huang.models import VARIANTS, LexiconModel, SvmModel
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.senses import Hierarchy, Sense
from dclex_gui.progress import Progress


@dataclass(frozen=True)
class Material:
    """What all folds share. Nothing here is learned: it is each instance's own words, tags and label."""

    lexicon: Lexicon
    gold: Gold
    design: Design
    lists: WordLists

    @cached_property
    def instances(self) -> list[Instance]:
        return [label.instance for label in self.gold.labels]

    @cached_property
    def senses(self) -> Ints:
        return np.array([answer[0] for answer in self.gold.answers])

    @cached_property
    def human(self) -> Floats:
        return human_shares(self.gold)

    @cached_property
    def assigned(self) -> dict[Connective, tuple[int, ...]]:
        return self.gold.classes.assigned(self.lexicon)

    @cached_property
    def pairs(self) -> list[ArgumentPair]:
        return argument_pairs(self.instances)

    @cached_property
    def cues(self) -> list[dict[str, str]]:
        return miltsakaki.features(self.instances)

    @cached_property
    def task(self) -> tuple[Lexicon, Sequence[Label]]:
        """The lexicon, without its overrides, and the labels, for models that learn a whole hierarchy."""
        classes = self.gold.classes
        if classes.level is not None and all(len(group[0]) == 1 for group in classes.groups):
            return replace(self.lexicon, overrides=()), self.gold.labels
        # Sense groups, and two senses at once, are relabelled before training, as Miltsakaki et al. do.
        entries = []
        for entry in self.lexicon.entries:
            meant = [classes.meant_by(sense) if sense else () for sense in (entry.sense, *entry.further_senses)]
            further = tuple(dict.fromkeys(str(number) for numbers in meant for number in numbers))
            sense = further[0] if len(meant[0]) == 1 else None
            entries.append(replace(entry, sense=sense, further_senses=further[1:] if sense else further))
        hierarchy = Hierarchy(tuple(Sense(str(number)) for number in range(len(classes))))
        relabelled = zip(self.gold.labels, self.gold.answers, strict=True)
        labels = [replace(label, senses=tuple(map(str, answer))) for label, answer in relabelled]
        return Lexicon(hierarchy, tuple(entries)), labels


class Fold:
    """Every method gives probabilities, with a row for each test instance and a column for each class."""

    def __init__(self, material: Material, train: Ints, test: Ints) -> None:
        self._material = material
        self._train = train
        self._test = test
        self._svm: SvmModel | None = None

    def commonest(self) -> Floats:
        """The connective's labels in training, or where it has none, all the labels."""
        human = self._material.human
        probabilities = np.tile(human[self._train].mean(0), (len(self._test), 1))
        for rows, train in self._by_connective():
            probabilities[rows] = human[train].mean(0)
        return probabilities

    def maxent(self) -> Floats:
        """A maximum-entropy classifier for each connective. One with under two senses in training gets the baseline."""
        material, probabilities = self._material, self.commonest()
        used = [name for name in material.cues[0] if cue_of(name) in material.design.cues]
        if not used:
            return probabilities
        cues = [{name: one[name] for name in used} for one in material.cues]
        for rows, train in self._by_connective():
            if len(set(material.senses[train])) > 1:
                model = make_pipeline(DictVectorizer(sparse=False), LogisticRegression(max_iter=1000))
                model.fit([cues[row] for row in train], material.senses[train])
                answers = model.predict_proba([cues[row] for row in self._test[rows]])
                probabilities[rows] = self._widened(answers, model.classes_)
        return probabilities

    def m0(self) -> Floats:
        model = LexiconModel(self._material.assigned).fit(self._pairs(self._train), self._material.senses[self._train])
        return self._widened(model.predict_proba(self._pairs(self._test)), model.classes_)

    def svm(self, variant: str, progress: Progress) -> list[tuple[Floats, float | None]]:
        """The probabilities after each round, with the share of labels that changed in it."""
        material = self._material
        if self._svm is None:
            drc = RelationClassifier(material.design.groups, material.lists, material.design.full_grid)
            self._svm = SvmModel(drc, material.assigned)
            self._svm.fit(self._pairs(self._train), material.senses[self._train], progress)
        rounds = self._svm.set_params(**VARIANTS[variant]).rounds(self._pairs(self._test))
        return [(self._widened(one.probabilities, self._svm.classes_), one.changed) for one in rounds]

    @property
    def tuned(self) -> tuple[float, float] | None:
        """The cost and gamma that the grid search chose, if there was one."""
        chosen = self._svm.drc_.svm_.get_params() if self._svm else {}
        return (chosen["C"], chosen["gamma"]) if "C" in chosen else None

    def afresh(self, model: str, progress: Progress) -> Floats:
        """The fast model or the encoder, with no shipped weights."""
        from dclex_gui.learning.afresh import predict_afresh

        material = self._material
        lexicon, labels = material.task
        asked = [material.instances[row] for row in self._test]
        by_leaf = predict_afresh(model, lexicon, [labels[row] for row in self._train], asked, progress)
        if lexicon.hierarchy is not material.lexicon.hierarchy:
            return by_leaf
        classes = [material.gold.classes.of([leaf])[0] for leaf in lexicon.hierarchy.leaves]
        return by_leaf @ np.eye(len(material.gold.classes), dtype=np.float32)[classes]

    def _by_connective(self) -> list[tuple[list[int], Ints]]:
        """For each connective on both sides: its places among the test rows, and its training rows."""
        instances = self._material.instances
        train, test = (rows_by(instances[row].connective for row in rows) for rows in (self._train, self._test))
        return [(rows, self._train[train[connective]]) for connective, rows in test.items() if connective in train]

    def _pairs(self, rows: Ints) -> list[ArgumentPair]:
        return [self._material.pairs[row] for row in rows]

    def _widened(self, probabilities: Floats, classes: Ints) -> Floats:
        """A fold may lack some classes; they get no probability."""
        wide = np.zeros((len(probabilities), len(self._material.gold.classes)), np.float32)
        wide[:, classes] = probabilities
        return wide
