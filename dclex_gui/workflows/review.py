"""The review queue."""

import numpy as np

from dclex_gui.corpus.sample import POSITIONS
from dclex_gui.learning.queue import most_useful
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.runs import Run
from dclex_gui.progress import Progress, quiet
from dclex_gui.project.project import Project
from dclex_gui.workflows.sentences import Sentences, sentences


def review_queue(
    project: Project, run: Run | None, connective: Connective | None, progress: Progress = quiet, size: int = 50
) -> Sentences:
    """The instances whose labels would help most. Those that have a sense, or that this author has judged, are out."""
    pool = sentences(project, run, None if connective is None else [connective], progress)
    if pool.model_written or not len(pool):
        return pool.take([])
    author = project.history.author
    settled = [
        id_ for id_, labels in pool.labels.items() if any(one.senses or one.annotator == author for one in labels)
    ]
    open_ = ~np.isin(pool.rows["id"], settled) & (pool.rows["weight"] > 0)
    # A sentence that recurs in the corpus is asked once.
    first = np.zeros(len(pool), bool)
    first[np.unique(pool.rows["id"], return_index=True)[1]] = True
    constructions = pool.connective_of * len(POSITIONS) + pool.rows["position"]
    top = pool.shares(project.lexicon().hierarchy.children())
    return pool.take(most_useful(top, pool.rows["discourse"].astype(np.float32), constructions, open_ & first, size))
