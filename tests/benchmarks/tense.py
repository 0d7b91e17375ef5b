"""How often the tagger and GUM's gold tags give an argument the same tense vector. The target is 85%.

Usage: python tests/benchmarks/tense.py DATA_FOLDER
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from dclex_gui.formats.corpus_files import read_documents
from dclex_gui.languages.english_verbs import FORMS
from dclex_gui.learning.miltsakaki import features


def main(folder: Path) -> None:
    held_out = {path.name for path in (folder / "en/gum-dev/raw").iterdir()}
    documents = list(read_documents(folder / "en/gum.conllu.gz", "en"))
    for name, wanted in (("Documents that the tagger's rules were learned from", False), ("Held-out documents", True)):
        chosen = [document for document in documents if (document.name in held_out) == wanted]
        instances = [instance for document in chosen for instance in document.instances or () if instance.tags]
        pairs = zip(features(instances), features([replace(instance, tags=()) for instance in instances]), strict=True)
        same = np.array(
            [
                [gold[f"{argument} {form}"] == tagged[f"{argument} {form}"] for form in FORMS]
                for gold, tagged in pairs
                for argument in ("Arg1", "Arg2")
            ]
        )
        parts = ", ".join(f"{form} {share:.1%}" for form, share in zip(FORMS, same.mean(0), strict=True))
        print(f"{name} ({len(chosen)}): {same.all(1).mean():.1%} of {len(same)} vectors agree ({parts})")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
