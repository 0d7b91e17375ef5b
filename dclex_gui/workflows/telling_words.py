"""The context words that most set one sense, or one connective, apart from another."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dclex_gui.corpus.batch import tokenize_passages
from dclex_gui.corpus.instances import Instance, rows_by_language
from dclex_gui.formats.tables import Table
from dclex_gui.languages.pack import Kind
from dclex_gui.learning.log_odds import log_odds
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.runs import Run
from dclex_gui.lexicon.senses import level_of
from dclex_gui.progress import Progress, portion
from dclex_gui.project.project import Project
from dclex_gui.workflows.sentences import sentences

MOST_SENTENCES = 1500
MOST_WORDS = 40
LEAST_USES = 2
_BATCH = 100


@dataclass(frozen=True, slots=True)
class Side:
    """The sentences of some connectives, or only those whose likeliest sense is `sense`."""

    connectives: tuple[Connective, ...]
    sense: str | None = None


@dataclass(frozen=True, slots=True)
class TellingWord:
    word: str
    """As the sentences most often spell it."""
    score: float
    """Log-odds over their standard error. Under about 2, chance alone could give it."""
    here: int
    """Sentences that have it on its own side."""
    there: int
    instances: Sequence[Instance]


@dataclass(frozen=True, slots=True)
class Contrast:
    words: tuple[Sequence[TellingWord], Sequence[TellingWord]]
    sizes: tuple[int, int]
    """The sentences read on each side."""
    model_written: bool
    """The run has no sentences, so the starter's examples stood in: the words are no corpus evidence."""


def telling_words(project: Project, run: Run | None, one: Side, other: Side, progress: Progress) -> Contrast:
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    uses, sizes, model_written = [], [], False
    for half, side in enumerate((one, other)):
        report = portion(progress, half / 2, (half + 1) / 2)
        found = sentences(project, run, side.connectives, report)
        model_written |= found.model_written
        if side.sense:
            # Not `behind`, which makes do with near misses: they would be counted on both sides.
            shares = found.shares([side.sense, *project.lexicon().hierarchy.level(level_of(side.sense))])
            found = found.take(shares[:, 0] >= shares.max(axis=1) - 1e-6)
        weights = found.rows["weight"].astype(float)
        chosen = np.flatnonzero(weights > 0)
        if len(chosen) > MOST_SENTENCES:
            chances = weights[chosen] / weights[chosen].sum()
            chosen = np.sort(np.random.default_rng(0).choice(chosen, MOST_SENTENCES, replace=False, p=chances))
        by_word: dict[str, list[Instance]] = defaultdict(list)
        for at in range(0, len(chosen), _BATCH):
            report("Reading the sentences", at / len(chosen))
            _gather([found.instance(int(row)) for row in chosen[at : at + _BATCH]], by_word, spellings)
        uses.append(by_word)
        sizes.append(len(chosen))
    scores = log_odds(*({word: len(instances) for word, instances in by_word.items()} for by_word in uses))

    def best(here: dict[str, list[Instance]], there: dict[str, list[Instance]], sign: int) -> list[TellingWord]:
        leaning = [word for word in here if sign * scores.get(word, 0) > 0 and len(here[word]) >= LEAST_USES]
        return [
            TellingWord(
                spellings[word].most_common(1)[0][0],
                abs(scores[word]),
                len(here[word]),
                len(there.get(word, ())),
                here[word],
            )
            for word in sorted(leaning, key=lambda word: -abs(scores[word]))[:MOST_WORDS]
        ]

    return Contrast((best(uses[0], uses[1], 1), best(uses[1], uses[0], -1)), (sizes[0], sizes[1]), model_written)


def _gather(
    instances: Sequence[Instance], by_word: dict[str, list[Instance]], spellings: dict[str, Counter[str]]
) -> None:
    """File each instance under the words of its two units, once for each word, leaving out the connective itself."""
    for rows in rows_by_language(instances).values():
        group = [instances[row] for row in rows]
        tokens, starts = tokenize_passages(group)
        owners = np.full(len(tokens.text) + 1, -1)
        for number, (instance, start) in enumerate(zip(group, starts.tolist(), strict=True)):
            for spans, owner in (((*instance.unit1, *instance.unit2), number), (instance.parts, -1)):
                for begin, end in spans:
                    owners[start + begin : start + end] = owner
        words = np.flatnonzero(tokens.kinds < Kind.MARK)
        written = tokens.in_text(np.stack([tokens.starts[words], tokens.ends[words]], -1))
        seen = set()
        for token, (begin, end) in zip(words.tolist(), written.tolist(), strict=True):
            word, owner = tokens.word(token), int(min(owners[begin], owners[end - 1]))
            if owner >= 0 and (word, owner) not in seen:
                seen.add((word, owner))
                by_word[word].append(group[owner])
                spellings[word][tokens.text[begin:end]] += 1


def contrast_table(contrast: Contrast, names: Sequence[str]) -> Table:
    source = "model-written examples" if contrast.model_written else "corpus"
    rows = [
        [name, word.word, round(word.score, 2), word.here, size, word.there, sum(contrast.sizes) - size, source]
        for name, size, words in zip(names, contrast.sizes, contrast.words, strict=True)
        for word in words
    ]
    header = ["side", "word", "z", "here", "sentences here", "there", "sentences there", "source"]
    return Table("Context words", header, rows)
