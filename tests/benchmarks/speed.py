"""dclex beside its baselines, in one run, with ratios and peak memory. It needs a Unix system."""

import gzip
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

from shared_corpora import labels_in, run_sections

from dclex_gui.corpus.instances import Label
from dclex_gui.formats.tables import Table, read_sheets, write_tables
from dclex_gui.languages import connective_of, pack_for
from dclex_gui.learning.pretrained import encode, folder_of
from dclex_gui.learning.vectors import window_of
from dclex_gui.project.project import Project
from dclex_gui.shipped import data_path
from dclex_gui.workflows.estimate import refresh
from dclex_gui.workflows.sentences import sentences

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    output: str

    def __add__(self, other):
        return Cost(self.seconds + other.seconds, max(self.megabytes, other.megabytes), other.output)

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def python(*arguments):
    """A whole process. A small one starts it, since a child inherits the peak memory of its parent."""
    starter = (
        "import resource, subprocess, sys, time; start = time.perf_counter(); subprocess.run(sys.argv[1:], check=True);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-c", starter, sys.executable, *map(str, arguments)]
    *output, last = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
    seconds, peak = map(float, last.split())
    return Cost(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10), "\n".join(output))


def dclex(*arguments):
    return python("-m", "dclex_gui", *arguments)


def baseline(*arguments):
    return python(HERE / "baselines.py", *arguments)


def median(measure, times=5):
    return sorted((measure() for _ in range(times)), key=lambda cost: cost.seconds)[times // 2]


def estimated(project, text, *options):
    project.unlink(missing_ok=True)
    dclex("new", project)
    return dclex("import", project, text) + dclex("estimate", project, *options)


def corpus(data):
    text, labelled = data / "zh" / "text" / "speech.txt.gz", data / "zh" / "ted16.tsv"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "all.dclex")
        ours = median(lambda: estimated(path, text, "--per-connective", "all"), 3)
        print(f"text to stored distributions, no sampling: {ours}. {ours.output}")
        instances = int(re.search(r"([\d,]+) instances", ours.output)[1].replace(",", ""))
        svm = instances * float(baseline("libsvm", labelled, data / "zh" / "ted38.tsv").output)
        print(f"M4, three rounds, scaled from 2,963 instances: {svm:.0f} s; dclex is {svm / ours.seconds:.1f}x faster")
        script = baseline("script", text, labelled, data_path("zh", "lexicon.tsv"))
        print(f"a user's script: {script}; dclex is {script.seconds / ours.seconds:.1f}x faster")
        floor = baseline("floor", text)
        print(f"folding and tagging alone: {floor}; dclex takes {ours.seconds / floor.seconds:.1f}x as long")
        updates(path, dclex("estimate", path, "--per-connective", "all").seconds)


def updates(path, whole):
    with Project(path) as project:
        run = project.run()
        commonest = max(run.profiles, key=lambda one: sum(e.found for e in run.profiles[one].positions.values()))
        for connective in (connective_of("而", "zh"), commonest):
            found, times = sentences(project, run, [connective]), {"a label": [], "an edited entry": []}
            entry = project.lexicon().by_connective[connective]
            for turn in range(7):
                edits = (
                    Label(found.instance(turn), ("Comparison",)),
                    replace(entry, sense=("Temporal", "Expansion")[turn % 2]),
                )
                for seconds, record in zip(times.values(), edits, strict=True):
                    start = time.perf_counter()
                    project.history.edit("Edit", [record])
                    run = refresh(project, run)
                    seconds.append(time.perf_counter() - start)
            for name, seconds in times.items():
                took = statistics.median(seconds)
                subject = f"{name}, {entry.form} ({len(found):,})"
                print(f"{subject}: {took * 1000:.0f} ms; {whole / took:.0f}x faster than a run")


def tenfold(data):
    text = data / "zh" / "text" / "speech.txt.gz"
    with tempfile.TemporaryDirectory() as folder:
        large = Path(folder, "large.txt.gz")
        large.write_bytes(gzip.compress(gzip.decompress(text.read_bytes()), 1) * 10)
        once, ten = (estimated(Path(folder, "p.dclex"), file) for file in (text, large))
    print(f"once: {once}; ten times: {ten}")
    print(f"{ten.seconds / once.seconds:.1f}x the time, {ten.megabytes / once.megabytes:.2f}x the memory")


def encoder(data):
    path, pack, count = data / "zh" / "ted38.tsv", pack_for("zh"), 600
    theirs = float(baseline("whole_encoder", path, count).output)
    instances = [label.instance for label in labels_in(path)][:count]
    list(encode([window_of(instances[0], pack)], folder_of(pack), pack.encoder_layers))
    start = time.perf_counter()
    list(encode([window_of(instance, pack) for instance in instances], folder_of(pack), pack.encoder_layers))
    ours = (time.perf_counter() - start) / count
    print(f"{1 / ours:.0f} instances a second against {1 / theirs:.0f}: {theirs / ours:.1f}x faster")


def sentence(data):
    with tempfile.TemporaryDirectory() as folder:
        theirs = median(lambda: python("-c", "import sklearn.linear_model"))
        print(f"importing sklearn.linear_model: {theirs}")
        for text in ("雖然房間很小，但是採光不錯。", "The room is small, but it gets the sun."):
            Path(folder, "one.txt").write_text(text, encoding="utf-8")
            ours = median(lambda: dclex("classify", Path(folder, "one.txt"), "-o", Path(folder, "out.tsv")))
            print(f"classify {text} {ours}; {theirs.seconds / ours.seconds:.1f}x faster")


def workbook(data):
    header, *rows = read_sheets(data / "zh" / "ted38.tsv")[0].rows
    rows = [
        [f"{n // 1000} {row[0]}", f"{n}{row[1]}", *row[2:]] for n in range(100_000) for row in [rows[n % len(rows)]]
    ]
    with tempfile.TemporaryDirectory() as folder:
        book, project = Path(folder, "rows.xlsx"), Path(folder, "p.dclex")
        write_tables(book, [Table("rows", header, rows)])

        def imported():
            project.unlink(missing_ok=True)
            dclex("new", project)
            return dclex("import", project, book)

        ours, theirs = median(imported, 3), median(lambda: baseline("read_excel", book), 3)
    print(f"100,000 corpus rows: {ours}; pandas {theirs}; {theirs.seconds / ours.seconds:.1f}x faster")


def window(data):
    subprocess.run([sys.executable, HERE / "window.py", data], check=True)


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores")
    run_sections(__doc__, {work.__name__: work for work in (corpus, tenfold, encoder, sentence, workbook, window)})
