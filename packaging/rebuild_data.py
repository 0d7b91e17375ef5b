"""Rebuild every learned file in data/: tagging rules, filters, weights, the reference run and `attested`.

    python packaging/rebuild_data.py DATA [STEP...]

DATA is the folder of public corpora. The steps need the `encoder` extra, and take about fifteen minutes on two cores.
"""

import argparse
from pathlib import Path

import numpy as np
from learned import filtering, senses
from learned.reference import build_reference
from learned.sources import marked, model_labelled, treebank
from learned.teaching import teacher_labelled

from dclex_gui.formats.corpus_files import read_documents
from dclex_gui.formats.starter import STARTER_LANGUAGES, starter_entries
from dclex_gui.languages import pack_for
from dclex_gui.learning.afresh import with_anonymous_copies
from dclex_gui.learning.encoder import shipped_head, train_head
from dclex_gui.learning.fast import FastModel, features_of, shipped_model
from dclex_gui.learning.finder import Finder, shipped_filter
from dclex_gui.learning.fitting import fit_senses
from dclex_gui.learning.pretrained import download, folder_of
from dclex_gui.learning.tree import Tree
from dclex_gui.learning.vectors import vectors_of
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.senses import shipped_hierarchy
from dclex_gui.progress import quiet
from dclex_gui.shipped import data_path

LEXICON = Lexicon(shipped_hierarchy(), tuple(starter_entries(shipped_hierarchy())))
TREE = Tree(LEXICON.hierarchy.paths)

# What a label counts for, by where it comes from. Chosen by cross-validation on the 16 talks.
TREEBANK, MODEL_LABELLED, EXAMPLE = 1.5, 1.0, 0.7
FILTER_TREEBANK, FILTER_MODEL_LABELLED, FILTER_EXAMPLE = 2.0, 0.5, 0.3
STRENGTH = 0.5


def build_filter(data: Path, language: str) -> None:
    matcher = Finder(LEXICON, language).matcher
    # GUM's development documents are left out, so that they can measure the shipped filter.
    held_out = {path.name for path in (data / "en" / "gum-dev" / "raw").iterdir()}
    texts = marked(document for document in treebank(data, language) if document.name not in held_out)
    lessons = [
        *filtering.from_marked(texts, matcher, FILTER_TREEBANK),
        *filtering.from_examples(matcher, FILTER_EXAMPLE),
    ]
    if language == "zh":
        lessons += filtering.from_marked(model_labelled(data), matcher, FILTER_MODEL_LABELLED)
    np.savez_compressed(data_path(language, "filter.npz"), **filtering.train_filter(lessons).arrays("filter"))
    shipped_filter.cache_clear()


def corpus_labels(data: Path, language: str) -> senses.Taught:
    """The treebank both as a table and in its running text, since users bring instances in both forms."""
    table = data / {"zh": "zh/ted16.tsv", "en": "en/gum.tsv"}[language]
    labels = [label for document in (*read_documents(table), *treebank(data, language)) for label in document.labels]
    taught = senses.from_labels(labels, LEXICON, TREEBANK / 2)
    if language == "zh":
        placed = list(senses.placed_labels(model_labelled(data), Finder(LEXICON, language).matcher))
        taught += senses.from_labels(placed, LEXICON, MODEL_LABELLED)
    return taught


def build_senses(data: Path, language: str, *, encoder: bool) -> None:
    taught = corpus_labels(data, language)
    known = senses.counts(taught)
    taught += senses.from_labels(senses.example_labels(language), LEXICON, EXAMPLE)

    lessons = [filtering.Lessons(*with_anonymous_copies(taught.instances, taught.targets, taught.weights))]

    def train(rarest: int) -> FastModel:
        whole = filtering.together(lessons)
        linear = fit_senses(whole.features, whole.targets, whole.weights, TREE, STRENGTH, rarest)
        model = FastModel(TREE, linear, known)
        model.save(data_path(language, "senses.npz"))
        shipped_model.cache_clear()
        return model

    fast = train(rarest=2)
    if not encoder:
        return
    if not folder_of(pack_for(language)):
        download(pack_for(language), quiet)
    head = train_head(vectors_of(taught.instances), taught.targets, taught.weights, TREE)
    head.save(data_path(language, "encoder.npz"))
    shipped_head.cache_clear()
    if language == "zh":
        teacher = teacher_labelled(data, head, fast)
        known += senses.counts(teacher)
        lessons.append(filtering.Lessons(features_of(teacher.instances), teacher.targets, teacher.weights))
        train(rarest=4)


def main() -> None:
    steps = ("filter", "senses", "reference")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("steps", nargs="*", default=steps, help=f"any of {', '.join(steps)}; by default all")
    parser.add_argument("--language", action="append", choices=STARTER_LANGUAGES)
    parser.add_argument("--no-encoder", action="store_true", help="a quick, weaker build for trying out a change")
    options = parser.parse_args()
    for language in options.language or STARTER_LANGUAGES:
        if "filter" in options.steps:
            build_filter(options.data, language)
        if "senses" in options.steps:
            build_senses(options.data, language, encoder=not options.no_encoder)
    if "reference" in options.steps:
        build_reference(options.data, "fast" if options.no_encoder else "encoder")


if __name__ == "__main__":
    main()
