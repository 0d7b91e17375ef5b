"""Translations of English that is made below the window: progress stages, edits' summaries, senses' definitions."""

import re
from functools import cache

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

# The first pattern that matches is used, so "Reading {name}" follows "Reading the run".
_PATTERNS = (
    QT_TRANSLATE_NOOP("Phrases", "Backing up"),
    QT_TRANSLATE_NOOP("Phrases", "Downloading {name}"),
    QT_TRANSLATE_NOOP("Phrases", "Finding connectives"),
    QT_TRANSLATE_NOOP("Phrases", "Finding partners"),
    QT_TRANSLATE_NOOP("Phrases", "Fold {number} of {count}: {model}"),
    QT_TRANSLATE_NOOP("Phrases", "Labelling: round {number}"),
    QT_TRANSLATE_NOOP("Phrases", "Loading the encoder"),
    QT_TRANSLATE_NOOP("Phrases", "Looking for cached vectors"),
    QT_TRANSLATE_NOOP("Phrases", "Reading instances"),
    QT_TRANSLATE_NOOP("Phrases", "Reading labels"),
    QT_TRANSLATE_NOOP("Phrases", "Reading the run"),
    QT_TRANSLATE_NOOP("Phrases", "Reading the runs"),
    QT_TRANSLATE_NOOP("Phrases", "Reading the sample"),
    QT_TRANSLATE_NOOP("Phrases", "Reading the sentences"),
    QT_TRANSLATE_NOOP("Phrases", "Reading with the encoder"),
    QT_TRANSLATE_NOOP("Phrases", "Reading {name}"),
    QT_TRANSLATE_NOOP("Phrases", "Saving"),
    QT_TRANSLATE_NOOP("Phrases", "Scoring"),
    QT_TRANSLATE_NOOP("Phrases", "Searching for cost and gamma"),
    QT_TRANSLATE_NOOP("Phrases", "Starting"),
    QT_TRANSLATE_NOOP("Phrases", "Storing the run"),
    QT_TRANSLATE_NOOP("Phrases", "Storing {name}"),
    QT_TRANSLATE_NOOP("Phrases", "Tagging words"),
    QT_TRANSLATE_NOOP("Phrases", "Training"),
    QT_TRANSLATE_NOOP("Phrases", "Training the SVM"),
    QT_TRANSLATE_NOOP("Phrases", "Weighing the evidence"),
    QT_TRANSLATE_NOOP("Phrases", "Writing"),
    QT_TRANSLATE_NOOP("Phrases", "Writing {name}"),
    QT_TRANSLATE_NOOP("Phrases", "Create the project"),
    QT_TRANSLATE_NOOP("Phrases", "Add the starter lexicon"),
    QT_TRANSLATE_NOOP("Phrases", "Add the senses of {name}"),
    QT_TRANSLATE_NOOP("Phrases", "Add the thesaurus word list {name}"),
    QT_TRANSLATE_NOOP("Phrases", "Add the positive word list {name}"),
    QT_TRANSLATE_NOOP("Phrases", "Add the negative word list {name}"),
    QT_TRANSLATE_NOOP("Phrases", "Remove the thesaurus word list"),
    QT_TRANSLATE_NOOP("Phrases", "Remove the positive word list"),
    QT_TRANSLATE_NOOP("Phrases", "Remove the negative word list"),
    QT_TRANSLATE_NOOP("Phrases", "Import {name}"),
    QT_TRANSLATE_NOOP("Phrases", "Take back answers by {names}"),
    QT_TRANSLATE_NOOP("Phrases", "Undo: {edit}"),
    QT_TRANSLATE_NOOP("Phrases", "Redo: {edit}"),
    QT_TRANSLATE_NOOP("Phrases", "A sense needs a name."),
)


def phrase(text: str) -> str:
    """A progress stage, an edit's summary or a prompt in the interface's language, or as it is if no pattern fits."""
    for pattern, expression in _expressions():
        if match := expression.fullmatch(text):
            fields = {name: phrase(value) if name == "edit" else value for name, value in match.groupdict().items()}
            return QCoreApplication.translate("Phrases", pattern).format(**fields)
    return text


def sense_text(text: str) -> str:
    """A sense's definition or substitution test: translated if it is as shipped, or else as the linguist wrote it."""
    return QCoreApplication.translate("Senses", text)


@cache
def _expressions() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (pattern, re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(pattern))))
        for pattern in map(str, _PATTERNS)
    ]
