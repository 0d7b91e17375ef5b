"""Models trained from labels and a lexicon alone: for experiments, and for senses or languages that ship no weights."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from dclex_gui.arrays import Floats
from dclex_gui.corpus.instances import Instance, Label, rows_by_language
from dclex_gui.corpus.sample import grouped, numbered
from dclex_gui.languages import pack_for
from dclex_gui.learning.fast import FastModel, features_of
from dclex_gui.learning.fitting import fit_senses, targets_of
from dclex_gui.learning.linear import Buckets
from dclex_gui.learning.posterior import in_leaves, with_lexicon
from dclex_gui.learning.tree import Tree
from dclex_gui.lexicon.connectives import Direction, Entry, Position
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.progress import Progress, quiet

STRENGTH = 1.0
ENCODER_SHARE = 0.8
"""Higher than with the shipped weights, since this fast model has had no teacher."""
ENTRY_WEIGHT = 1.0
"""A lexicon entry teaches as much as this many labels, which is how 但 informs an unseen 但是."""
BALANCE = 0.5
ANONYMOUS = 3.0


def train_fast(lexicon: Lexicon, labels: Sequence[Label], progress: Progress = quiet) -> FastModel:
    """The fast model, from labels of one language."""
    instances, targets, weights = _training_set(lexicon, labels)
    tree = Tree(lexicon.hierarchy.paths)
    linear = fit_senses(*with_anonymous_copies(instances, targets, weights), tree, STRENGTH, progress=progress)
    return FastModel(tree, linear, Counter(label.instance.connective.key for label in labels))


def predict_afresh(
    model: str, lexicon: Lexicon, labels: Sequence[Label], instances: Sequence[Instance], progress: Progress = quiet
) -> Floats:
    """Train `fast` or `encoder` with no shipped sense weights, and give each instance's probabilities by leaf."""
    hierarchy = lexicon.hierarchy
    result = np.zeros((len(instances), len(hierarchy.leaves)), np.float32)
    for language, rows in rows_by_language(instances).items():
        wanted = [instances[row] for row in rows]
        known = [label for label in labels if label.senses and label.instance.connective.language == language]
        context = np.zeros((len(rows), len(hierarchy.leaves)), np.float32)
        taught: Mapping[str, float] = {}
        if known:
            fast = train_fast(lexicon, known, progress)
            context, taught = fast.probabilities(features_of(wanted)), fast.taught
            if model == "encoder":
                from dclex_gui.learning.encoder import blended, train_head
                from dclex_gui.learning.vectors import vectors_of

                taught_by, targets, weights = _training_set(lexicon, known)
                head = train_head(vectors_of(taught_by, progress), targets, weights, fast.tree, progress)
                context = blended(head.probabilities(vectors_of(wanted, progress)), context, ENCODER_SHARE)
        result[rows] = in_leaves(context, hierarchy.leaves, hierarchy)
        for connective, members in grouped(*numbered(wanted)).items():
            entry, group = lexicon.by_connective.get(connective), np.array(rows)[members]
            result[group] = with_lexicon(result[group], hierarchy, entry, taught.get(connective.key, 0))
    return result


def with_anonymous_copies(
    instances: Sequence[Instance], targets: Floats, weights: Floats
) -> tuple[Buckets, Floats, Floats]:
    """Features, targets and weights, with each instance once more as if its connective were new.

    Otherwise a connective's name explains its sense, and its spelling and context never learn to stand alone.
    Common connectives count for less among the copies, since new ones resemble the rare.
    """
    counts = Counter(instance.connective for instance in instances)
    rarity = np.array([counts[instance.connective] ** -BALANCE for instance in instances], np.float32)
    features = np.concatenate([features_of(instances), features_of(instances, anonymous=True)], axis=1)
    return features, np.concatenate([targets, targets]), np.concatenate([weights, ANONYMOUS * weights * rarity])


def _training_set(lexicon: Lexicon, labels: Sequence[Label]) -> tuple[list[Instance], Floats, Floats]:
    language = labels[0].instance.connective.language
    entries = [entry for entry in lexicon.entries if entry.language == language and entry.sense]
    instances = [label.instance for label in labels]
    senses = [label.senses for label in labels] + [(entry.sense or "", *entry.further_senses) for entry in entries]
    weights = np.concatenate([np.ones(len(labels), np.float32), np.full(len(entries), ENTRY_WEIGHT, np.float32)])
    return instances + list(map(_bare, entries)), targets_of(senses, lexicon.hierarchy), weights


def _bare(entry: Entry) -> Instance:
    """An entry as an instance with no context."""
    passage, parts = "", []
    for part in entry.parts:
        passage += pack_for(entry.language).join(passage, part)
        parts.append((len(passage), len(passage) + len(part)))
        passage += part
    whole = ((0, len(passage)),)
    if entry.is_pair:
        return Instance(passage, entry.connective, Position.PAIR, tuple(parts), (parts[0],), (parts[-1],))
    if entry.direction == Direction.FORWARD:
        return Instance(passage, entry.connective, Position.FIRST, tuple(parts), whole, ())
    return Instance(passage, entry.connective, Position.SECOND, tuple(parts), (), whole)
