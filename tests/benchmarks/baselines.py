"""What dclex is timed against. Each is a program of its own: python baselines.py NAME ARGUMENT..."""

import csv
import gzip
import re
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path


def folded_batches(path, lines=200):
    import opencc

    fold = opencc.OpenCC("t2s").convert
    with gzip.open(path, "rt", encoding="utf-8") as file:
        text = file.readlines()
    for at in range(0, len(text), lines):
        yield fold("".join(text[at : at + lines]))


def floor(path):
    """Folding and tagging on one thread, and nothing else."""
    import rjieba

    print(sum(len(rjieba.tag(batch)) for batch in folded_batches(path)))


def script(path, labelled, lexicon):
    """What a capable user would write: a regular expression over clauses, hashed words and tags, a regression."""
    import opencc
    import rjieba
    from sklearn.feature_extraction import FeatureHasher
    from sklearn.linear_model import LogisticRegression

    def rows(name):
        with Path(name).open(encoding="utf-8") as file:
            return list(csv.DictReader(file, delimiter="\t"))

    def features(connective, one, two):
        words = [f"{side}{item}" for side, unit in (("1", one), ("2", two)) for pair in unit for item in pair]
        return [f"c={connective}", *words]

    fold, hasher = opencc.OpenCC("t2s").convert, FeatureHasher(2**18, input_type="string")
    forms = {fold(row["connective"]) for row in rows(lexicon) if "…" not in row["connective"]}
    pattern = re.compile("|".join(sorted(forms, key=len, reverse=True)))
    train = rows(labelled)
    matrix = hasher.transform(features(r["connective"], rjieba.tag(r["unit1"]), rjieba.tag(r["unit2"])) for r in train)
    model = LogisticRegression(max_iter=300).fit(matrix, [row["sense"].split(".")[0] for row in train])
    sums, counts = defaultdict(float), Counter()
    for batch in folded_batches(path, 2000):
        keys, found = [], []
        for sentence in re.split("[。！？\n]", batch):
            clauses = [clause for clause in re.split("[，；,]", sentence) if clause]
            tagged = [rjieba.tag(clause) for clause in clauses] if len(clauses) > 1 else []
            for at, words in enumerate(tagged):
                match = pattern.search(clauses[at])
                if match and any(word == match[0] for word, _ in words):
                    keys.append((match[0], at == 0))
                    found.append(features(match[0], *tagged[max(at - 1, 0) :][:2]))
        for key, probabilities in zip(keys, model.predict_proba(hasher.transform(found)), strict=True):
            sums[key] += probabilities
            counts[key] += 1
    print(counts.total())


def libsvm(labelled, unlabelled):
    """Seconds for M4's features and three rounds, per instance. Training is not counted."""
    from shared_corpora import labels_in

    from dclex_gui.learning.huang.arguments import argument_pairs
    from dclex_gui.learning.huang.classifier import RelationClassifier
    from dclex_gui.learning.huang.models import VARIANTS, SvmModel

    labels, asked = labels_in(Path(labelled)), [label.instance for label in labels_in(Path(unlabelled))]
    names = sorted({label.senses[0].split(".")[0] for label in labels})
    model = SvmModel(RelationClassifier(), {}).set_params(**VARIANTS["m4"])
    model.fit(
        argument_pairs([one.instance for one in labels]), [names.index(one.senses[0].split(".")[0]) for one in labels]
    )
    start = time.perf_counter()
    rounds = model.rounds(argument_pairs(asked))
    done = sum(1 for _ in zip(range(3), rounds, strict=False))
    assert done == 3, "the loop stopped before its third round"
    print((time.perf_counter() - start) / len(asked))


def whole_encoder(labelled, count):
    """Seconds per instance for all twelve layers on whole instances, in batches of like length."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    name = "google-bert/bert-base-chinese"
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
    with Path(labelled).open(encoding="utf-8") as file:
        texts = [row["unit1"] + row["unit2"] for row in csv.DictReader(file, delimiter="\t")]
    texts = sorted(texts[: int(count)], key=len)
    start = time.perf_counter()
    with torch.inference_mode():
        for at in range(0, len(texts), 16):
            model(**tokenizer(texts[at : at + 16], padding=True, truncation=True, max_length=512, return_tensors="pt"))
    print((time.perf_counter() - start) / len(texts))


def read_excel(path):
    import pandas as pd

    print(len(pd.read_excel(path, engine="openpyxl")))


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
