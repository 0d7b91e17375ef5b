"""A simulated hour of labelling, with a corpus's own labels as the answers: the queue against random order."""

from dataclasses import replace

import numpy as np
from accuracy import human, partnered, tops
from shared_corpora import labels_in, run_sections, scratch

from dclex_gui.corpus.instances import Document
from dclex_gui.formats.corpus_files import read_documents
from dclex_gui.lexicon.distributions import shares, total_variation
from dclex_gui.lexicon.runs import Settings
from dclex_gui.workflows.estimate import estimate, refresh
from dclex_gui.workflows.review import review_queue
from dclex_gui.workflows.sentences import sentences

STEPS = (0, 50, 100, 150, 200, 300, 400)
LABELS_BETWEEN_REFILLS = 10
RANDOM_ORDERS = 5


def simulate(path, seed):
    """At each of `STEPS`: accuracy, that of the unlabelled, total variation, and two coverages of the intervals."""
    with scratch() as project:
        labels = partnered(labels_in(path), project.lexicon())
        answers = {label.instance.id: label for label in labels}
        truth = {one: counts for one, counts in human(labels).items() if counts.total() > 10}
        top = project.lexicon().hierarchy.children()
        project.corpora.add("hidden", "zh", (Document(d.name, d.text, d.instances) for d in read_documents(path)))
        run, given, figures = estimate(project, Settings()), 0, []
        pool = sentences(project, run, None)
        order = np.random.default_rng(seed).permutation(len(pool))
        for step in STEPS:
            while given < step:
                size = LABELS_BETWEEN_REFILLS if seed is None else step - given
                picks = review_queue(project, run, None, size=size) if seed is None else pool.take(order[given:step])
                instances = map(picks.instance, range(size))
                project.history.edit("Label", [replace(answers[one.id], instance=one) for one in instances])
                given += size
            run, now = refresh(project, run), sentences(project, run, None)
            ids = now.rows["id"].tolist()
            right = np.array(
                [top[at] in tops(answers[id_]) for at, id_ in zip(now.shares(top).argmax(1), ids, strict=True)]
            )
            gaps, held, present = [], [], []
            for construction, counts in truth.items():
                evidence = run.evidence(*construction)
                ours, theirs = shares(evidence.distribution, top), [counts[sense] / counts.total() for sense in top]
                gaps.append(total_variation(ours, theirs))
                for share, true in zip(ours, theirs, strict=True):
                    low, high = evidence.interval(share)
                    held.append(low <= true <= high)
                    present.append(max(share, true) > 0.05 and min(share, true) < 0.95)
            unlabelled = right[[id_ not in now.labels for id_ in ids]]
            figures.append(
                [right.mean(), unlabelled.mean(), np.mean(gaps), np.mean(held), np.mean(held, where=present)]
            )
        return np.array(figures)


def compare(data):
    path = data / "zh" / "ted38.tsv"
    random = np.mean([simulate(path, seed) for seed in range(RANDOM_ORDERS)], axis=0)
    print("order, labels: accuracy, of the unlabelled, total variation, intervals hold, where the sense is in doubt")
    for name, figures in (("random", random), ("queue", simulate(path, None))):
        for step, row in zip(STEPS, figures, strict=True):
            print(f"{name}, {step}: " + ", ".join(f"{figure:.3f}" for figure in row))


if __name__ == "__main__":
    run_sections(__doc__, {"queue": compare})
