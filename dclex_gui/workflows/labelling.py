"""Giving labels, and pinning sentences to entries."""

from collections.abc import Sequence
from dataclasses import replace

from dclex_gui.corpus.instances import Instance, Label, Verdict, gold
from dclex_gui.errors import DclexError
from dclex_gui.lexicon.connectives import Entry
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.project.history import now
from dclex_gui.project.project import Project
from dclex_gui.workflows.excerpts import sentence


def is_evidence(instance: Instance) -> bool:
    """Whether it comes from a corpus of the project, unlike a model-written example or a line of another file."""
    return instance.corpus != 0


def require_evidence(instance: Instance) -> None:
    if not is_evidence(instance):
        raise DclexError("This sentence is not from a corpus of this project, so it cannot be labelled or repaired.")


def new_label(
    project: Project, instance: Instance, senses: Sequence[str] = (), verdict: Verdict = Verdict.SENSES
) -> Label:
    """The current author's judgement. Storing it replaces their earlier one."""
    require_evidence(instance)
    distinct = tuple(dict.fromkeys(senses))
    if len(distinct) not in ((1, 2) if verdict == Verdict.SENSES else (0,)):
        raise DclexError("A label gives one sense, two senses, “uncertain” or “not a connective”.")
    return Label(instance, distinct, project.history.author, verdict, time=now())


def label_by(author: str, labels: Sequence[Label]) -> Label | None:
    return next((label for label in labels if label.annotator == author and not label.adjudicated), None)


def standing_labels(labels: Sequence[Label]) -> list[Label]:
    """What to show of one instance's labels: the winners, or if nobody was sure, one "uncertain"."""
    return gold(labels) or list(labels[:1])


def is_pinned(lexicon: Lexicon, instance: Instance) -> bool:
    entry = lexicon.by_connective.get(instance.connective)
    return entry is not None and bool(entry.pinned) and sentence(instance) in entry.pinned


def with_pin_toggled(entry: Entry, example: str) -> Entry:
    others = tuple(text for text in entry.pinned if text != example)
    return replace(entry, pinned=others if example in entry.pinned else (*others, example))
