"""Rebuild data/en/tag-rules.tsv from GUM's training documents, by Brill's transformation-based learning."""

import gzip
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from dclex_gui.languages.english_tags import Condition, Rule, Tagging
from dclex_gui.languages.english_words import split
from dclex_gui.shipped import data_path

MOST_RULES = 400
LEAST_GAIN = 7
CONTEXTS = [
    *("", "tag@-1", "tag@+1", "word@-1", "word@+1", "shape@-1", "tag@-1 tag@+1", "tag@-1 tag@-2", "tag@+1 tag@+2"),
    *("tag@before-adverbs", "shape@before-adverbs", "shape@last-verb", "tag@-1 tag@last-verb"),
    *("tag@-1 shape@last-verb", "tag@-1 tag@next-verb", "tag@last-verb tag@next-verb", "tag@-1 shape@-2"),
]
TEMPLATES = [
    [tuple(place.split("@")) for place in f"{own} {context}".split()]
    for own in ("", "shape@+0", "word@+0")
    for context in CONTEXTS
    if own or context
]
# Where GUM's tag set differs from the lexicon's.
SAME = {"-LRB-": "(", "-RRB-": ")", "``": '"', "''": '"'}


def training_words(folder: Path) -> Iterator[tuple[str, str]]:
    held_out = {path.name for path in (folder / "en/gum-dev/raw").iterdir()}
    document = ""
    with gzip.open(folder / "en/gum.conllu.gz", "rt", encoding="utf-8") as file:
        for line in file:
            fields = line.split("\t")
            if line.startswith("# newdoc id"):
                document = line.split()[-1]
            elif document in held_out:
                continue
            elif fields[0].isdigit():
                # Punctuation keeps the lexicon's tag, on which the splitting of clauses relies.
                tag = SAME.get(fields[4], fields[4]) if any(map(str.isalnum, fields[1])) or fields[4] == "POS" else ""
                yield from ((word, tag) for word in split(fields[1])[2])
            elif not line.strip():
                yield "\n", ""


def candidates(tagging: Tagging, gold: np.ndarray) -> list[tuple[int, Rule]]:
    """The best few rules of each template, with the errors that each would remove."""
    names, tags = list(tagging.numbers), tagging.columns["tag"][:-1]
    wrong = np.flatnonzero(tags != gold)
    found = []
    for template in TEMPLATES:
        values = [tagging.columns[column][tagging.neighbours[neighbour]] for column, neighbour in template]
        contexts = tags
        for column in values:
            contexts = contexts * 1_000_003 + column
        _, first, mended = np.unique(contexts[wrong] * 1_000_003 + gold[wrong], return_index=True, return_counts=True)
        examples, right = wrong[first], np.sort(contexts[tags == gold])
        gains = mended - (right.searchsorted(contexts[examples], "right") - right.searchsorted(contexts[examples]))
        for best in np.argsort(-gains, kind="stable")[:12]:
            at = examples[best]
            conditions = (Condition(*place, names[column[at]]) for place, column in zip(template, values, strict=True))
            found.append((int(gains[best]), Rule(names[tags[at]], names[gold[at]], tuple(conditions))))
    return sorted(found, key=lambda pair: -pair[0])


def learn(words: list[str], tags: list[str]) -> list[Rule]:
    tagging = Tagging(words)
    gold = np.array([tagging.number(tag or own) for tag, own in zip(tags, tagging.tags(), strict=True)])
    rules: list[Rule] = []
    while len(rules) < MOST_RULES and (found := candidates(tagging, gold))[0][0] >= LEAST_GAIN:
        enough = max(0.6 * found[0][0], LEAST_GAIN)
        for _, rule in found:
            answers = gold[tagging.matches(rule)]
            if (answers == tagging.number(rule.new)).sum() - (answers == tagging.number(rule.old)).sum() >= enough:
                tagging.apply(rule)
                rules.append(rule)
    print(f"{len(rules)} rules; {(tagging.columns['tag'][:-1] == gold).mean():.1%} of the training tags are right")
    return rules


def build(folder: Path) -> None:
    words, tags = zip(*training_words(folder), strict=True)
    lines = ["old\tnew\tconditions"]
    for rule in learn(list(words), list(tags)):
        conditions = " ".join(f"{column}@{neighbour}={value}" for column, neighbour, value in rule.conditions)
        lines.append(f"{rule.old}\t{rule.new}\t{conditions}")
    data_path("en", "tag-rules.tsv").write_text("\n".join(lines) + "\n", encoding="utf-8")
