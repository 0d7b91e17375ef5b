"""Choosing the model for a project, and scoring given instances with it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial

import numpy as np

from dclex_gui.arrays import Floats
from dclex_gui.corpus.batch import batches, rows_of
from dclex_gui.corpus.instances import Instance, Label, Verdict, gold_labels
from dclex_gui.corpus.sample import Sample, joined
from dclex_gui.errors import DclexError
from dclex_gui.languages.tokens import PASSAGE_BREAK
from dclex_gui.learning.encoder import blended, shipped_head, train_head
from dclex_gui.learning.fast import FastModel, blank_model, shipped_model
from dclex_gui.learning.finder import Finder
from dclex_gui.learning.model_names import MODELS, PAPER_MODELS
from dclex_gui.learning.partners import completed
from dclex_gui.learning.scanning import Scanned, merged, scan, scored
from dclex_gui.learning.tree import membership, translation
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.progress import Progress, quiet
from dclex_gui.project.corpora import Corpus
from dclex_gui.project.project import Project
from dclex_gui.workflows.isolation import isolated


class Scorer:
    """One job's view of a project's lexicon, labels and models."""

    def __init__(self, project: Project, model: str, progress: Progress = quiet, *, trains: bool = True) -> None:
        """Unless it `trains`, it does without a model where none is shipped, which keeps it instant."""
        if model not in MODELS:
            raise DclexError(f"“{model}” is not a model. Choose from {', '.join(MODELS)}.")
        self.project = project
        self.model = model
        self.lexicon = project.lexicon()
        self._progress = progress
        self._trains = trains
        self.fast = cache(self._fast)
        self.finder = cache(self._finder)

    @property
    def follows_paper(self) -> bool:
        return self.model in PAPER_MODELS

    @cached_property
    def hierarchy(self) -> Hierarchy:
        """The senses that the model tells apart. The paper's models know only the top level."""
        hierarchy = self.lexicon.hierarchy
        return Hierarchy(tuple(hierarchy[top] for top in hierarchy.children())) if self.follows_paper else hierarchy

    @cached_property
    def labels(self) -> list[Label]:
        return self.project.labels()

    @cached_property
    def gold(self) -> dict[int, Label]:
        return gold_labels(self.labels)

    def taught(self, connective: Connective) -> float | None:
        if self.follows_paper:
            return None
        shipped = self._shipped(connective.language)
        return shipped.taught.get(connective.key, 0) if shipped else 0

    def given(self, instances: Sequence[Instance], *, partners: bool = True) -> tuple[list[Instance], Sample]:
        """Instances of one language, with their `partners` if wanted, and the fast model's view of them."""
        language = instances[0].connective.language
        result: list[Instance] = []
        samples = []
        for indices, batch, starts in batches(instances):
            self._progress("Reading instances", len(result) / len(instances))
            some = [instances[index] for index in indices]
            if partners:
                some, batch = completed(some, batch, starts, self.finder(language))
            samples.append(scored(batch, rows_of(some), self.fast(language)))
            result += some
        return result, joined(samples)

    def scan(self, corpus: Corpus, progress: Progress, paper_criteria: bool = False) -> Iterator[Scanned]:
        """What the finder and the fast model make of a corpus's raw text."""
        store, stage, done = self.project.corpora, f"Reading {corpus.name}", 0
        progress(stage, 0)
        documents = store.documents(corpus.id)
        spans = zip(documents.starts.tolist(), documents.ends.tolist(), documents.marked, strict=True)
        raw = merged([(start, end) for start, end, marked in spans if not marked], len(PASSAGE_BREAK))
        finder, model = self.finder(corpus.language), self.fast(corpus.language)
        for block in scan(partial(store.text, corpus.id), raw, finder, model, paper_criteria):
            block.sample.rows["corpus"] = corpus.id
            yield block
            progress(stage, (done := done + block.characters) / corpus.characters)

    def rescored(self, instances: Sequence[Instance], sample: Sample) -> Sample:
        """`sample`, which the fast model scored, as the chosen model sees it."""
        if self.model == "fast" or not instances:
            return sample
        if self.follows_paper:
            from dclex_gui.workflows.paper import paper_probabilities

            senses, context = paper_probabilities(self.project, self.model, instances, self._progress)
            return Sample(sample.rows, senses, context.astype(np.float16))
        context = self._encoded(instances, sample.context.astype(np.float32))
        return replace(sample, context=context.astype(np.float16))

    def _encoded(self, instances: Sequence[Instance], fast: Floats) -> Floats:
        language = instances[0].connective.language
        head = shipped_head(language) if self._shipped(language) else None
        if head is None:
            from dclex_gui.learning.fitting import targets_of

            labels = self._training_labels(language)
            if not labels:
                raise DclexError("The encoder has nothing to learn these senses from. Label some instances first.")
            targets = targets_of([label.senses for label in labels], self.lexicon.hierarchy)
            vectors = self._vectors([label.instance for label in labels])
            head = train_head(vectors, targets, np.ones(len(labels), np.float32), self.fast(language).tree)
        return blended(head.probabilities(self._vectors(instances)), fast)

    def _vectors(self, instances: Sequence[Instance]) -> Floats:
        from dclex_gui.learning.vectors import vectors_of

        return vectors_of(instances, self._progress, isolated)

    def _shipped(self, language: str) -> FastModel | None:
        """The shipped model, if it can speak of at least half of the project's top level."""
        model, hierarchy = shipped_model(language), self.lexicon.hierarchy
        if model is None:
            return None
        reached = translation(model.tree.leaves, hierarchy) @ membership(hierarchy.leaves, hierarchy.children())
        return model if reached.any(axis=0).mean() >= 0.5 else None

    def _fast(self, language: str) -> FastModel:
        if shipped := self._shipped(language):
            return shipped
        if self._trains and (labels := self._training_labels(language)):
            return isolated(partial(_train, self.lexicon, labels), self._progress)
        return blank_model(self.lexicon.hierarchy.paths)

    def _finder(self, language: str) -> Finder:
        if not self._trains:
            return Finder(self.lexicon, language)
        # A treebank lists no rejected matches, so its "yes" says nothing of how many there were.
        own = {label.instance.id for label in self.project.own_labels()}
        telling = [one for id_, one in self.gold.items() if id_ in own or one.verdict == Verdict.NOT_CONNECTIVE]
        return Finder(self.lexicon, language, telling)

    def _training_labels(self, language: str) -> list[Label]:
        return [one for one in self.gold.values() if one.senses and one.instance.connective.language == language]


def _train(lexicon: Lexicon, labels: Sequence[Label], progress: Progress) -> FastModel:
    from dclex_gui.learning.afresh import train_fast

    return train_fast(lexicon, labels, progress)
