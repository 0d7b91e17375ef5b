"""Rebuild every learned file in data/: tagging rules, filters, weights, the reference run and `attested`.

    python packaging/rebuild_data.py DATA [STEP...]

DATA is the folder of public corpora. The steps need the `encoder` extra, and take about fifteen minutes on two cores.
"""

import argparse
from pathlib import Path

import numpy as np
from learned import filtering, senses, tag_rules
from learned.filter_teacher import Teacher, open_candidates
from learned.reference import build_reference
from learned.sources import Marked, marked, model_labelled, treebank
from learned.teaching import teacher_labelled

from dclex_gui.corpus.matcher import Matcher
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
TREEBANK, MODEL_LABELLED, MATCH, EXAMPLE = 1.5, 1.0, 0.3, 0.7
FILTER_TREEBANK, FILTER_MODEL_LABELLED, FILTER_MATCH, FILTER_EXAMPLE = 2.0, 0.5, 1.0, 1.5
FAMILIAR = 3
STRENGTH = 0.5


def filter_lessons(data: Path, texts: list[Marked], matcher: Matcher, *, encoder: bool) -> list[filtering.Lessons]:
    judged = [(one, FILTER_TREEBANK) for text in texts for one in filtering.judged([text], matcher)]
    lessons = list(filtering.from_examples(matcher, FILTER_EXAMPLE))
    if matcher.pack.code != "zh":
        return lessons + [filtering.from_judged(one, weight) for one, weight in judged]
    judged += [(one, FILTER_MODEL_LABELLED) for one in filtering.judged(model_labelled(data), matcher)]
    marked_times = filtering.times_marked([one for one, _ in judged])
    # A pair that the treebank's scheme never marks, such as 一方面…另一方面, is judged by its own labels alone.
    outside = (marked_times == 0) & (matcher.sizes > 1)
    lessons += [filtering.from_judged(one, weight, outside) for one, weight in judged]
    matches = filtering.judged(model_labelled(data, "matches"), matcher)
    lessons += [filtering.from_judged(one, FILTER_MATCH, marked_times >= FAMILIAR) for one in matches]
    if encoder:
        teacher = Teacher(judged, filtering.train_filter(lessons))
        lessons += [teacher.lessons(one, marked_times >= FAMILIAR) for one in open_candidates(data, matcher)]
    return lessons


def build_filter(data: Path, language: str, *, encoder: bool) -> None:
    # GUM's development documents are left out, so that they can measure the shipped filter.
    held_out = {path.name for path in (data / "en" / "gum-dev" / "raw").iterdir()}
    texts = marked(document for document in treebank(data, language) if document.name not in held_out)
    lessons = filter_lessons(data, texts, Finder(LEXICON, language).matcher, encoder=encoder)
    np.savez_compressed(data_path(language, "filter.npz"), **filtering.train_filter(lessons).arrays("filter"))
    shipped_filter.cache_clear()


def corpus_labels(data: Path, language: str) -> senses.Taught:
    """The treebank both as a table and in its running text, since users bring instances in both forms."""
    table = data / {"zh": "zh/ted16.tsv", "en": "en/gum.tsv"}[language]
    labels = [label for document in (*read_documents(table), *treebank(data, language)) for label in document.labels]
    taught = senses.from_labels(labels, LEXICON, TREEBANK / 2)
    if language == "zh":
        for kind, weight in (("lines", MODEL_LABELLED), ("matches", MATCH)):
            placed = senses.placed_labels(model_labelled(data, kind), Finder(LEXICON, language).matcher)
            taught += senses.from_labels(list(placed), LEXICON, weight)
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
    head = train_head(vectors_of(taught.instances), taught.targets, taught.weights, TREE)
    head.save(data_path(language, "encoder.npz"))
    shipped_head.cache_clear()
    if language == "zh":
        teacher = teacher_labelled(data, head, fast)
        known += senses.counts(teacher)
        lessons.append(filtering.Lessons(features_of(teacher.instances), teacher.targets, teacher.weights))
        train(rarest=4)


def main() -> None:
    steps = ("tags", "filter", "senses", "reference")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("steps", nargs="*", default=steps, help=f"any of {', '.join(steps)}; by default all")
    parser.add_argument("--language", action="append", choices=STARTER_LANGUAGES)
    parser.add_argument("--no-encoder", action="store_true", help="a quick, weaker build for trying out a change")
    options = parser.parse_args()
    if "tags" in options.steps:
        tag_rules.build(options.data)
    for language in options.language or STARTER_LANGUAGES:
        if not options.no_encoder and not folder_of(pack_for(language)):
            download(pack_for(language), quiet)
        if "filter" in options.steps:
            build_filter(options.data, language, encoder=not options.no_encoder)
        if "senses" in options.steps:
            build_senses(options.data, language, encoder=not options.no_encoder)
    if "reference" in options.steps:
        build_reference(options.data, "fast" if options.no_encoder else "encoder")


if __name__ == "__main__":
    main()
