"""The encoder as a teacher: it labels open text, and the fast model learns from its probabilities."""

from pathlib import Path

import numpy as np

from dclex_gui.learning.encoder import Head, blended
from dclex_gui.learning.fast import FastModel, features_of
from dclex_gui.learning.tree import membership
from dclex_gui.learning.vectors import vectors_of
from dclex_gui.lexicon.runs import Settings
from dclex_gui.workflows.estimate import estimate
from dclex_gui.workflows.sentences import sentences
from learned.reference import open_text_project
from learned.senses import Taught

WEIGHT = 0.1


def teacher_labelled(data: Path, head: Head, fast: FastModel) -> Taught:
    """The sample that the reference run is estimated from, so one pass of the encoder serves both."""
    with open_text_project(data) as project:
        sample = sentences(project, estimate(project, Settings()), None)
        instances = [sample.instance(index) for index in range(len(sample))]
    leaves = blended(head.probabilities(vectors_of(instances)), fast.probabilities(features_of(instances)))
    targets = leaves @ membership(head.tree.leaves, head.tree.nodes)
    return Taught(instances, targets, np.full(len(instances), WEIGHT, np.float32))
