"""Kills a process that works on a project, again and again, and checks the file after each kill.

It runs as a program of its own, so that it can fork each victim instead of importing everything anew.
"""

import itertools
import json
import os
import random
import signal
import sqlite3
import sys
import traceback
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from dclex_gui.languages import new_entry
from dclex_gui.lexicon.connectives import Override
from dclex_gui.lexicon.runs import Settings
from dclex_gui.progress import quiet
from dclex_gui.project.project import Project
from dclex_gui.project.records import Setting
from dclex_gui.workflows.estimate import estimate
from dclex_gui.workflows.importing import import_files
from dclex_gui.workflows.projects import new_project

ROWS = 12
CONNECT = sqlite3.connect


def edit(project, name):
    """One step of several records, so that half of it would show."""
    entry = new_entry(f"word {name}", "en", notes=name * 500)
    counter = replace(project.lexicon().entries[0], gloss=name)
    project.history.edit(name, [entry, Override(entry.id, None, {"Temporal": 1.0}), counter, Setting("last", name)])


def import_corpus(project, name):
    path = project.path.with_name(f"{name}.tsv")
    rows = "".join(f"第{name}年第{row}天很冷\t但是我們出門了\t但是\tComparison\n" for row in range(ROWS))
    path.write_text(f"unit1\tunit2\tconnective\tsense\n{rows}", encoding="utf-8")
    assert not import_files(project, [path], quiet).failures


def import_lexicon(project, name):
    path = project.path.with_name(f"{name}.csv")
    rows = "".join(f"phrase {name} {row},Temporal,en,{name}\n" for row in range(ROWS))
    path.write_text(f"connective,sense,language,source\n{rows}", encoding="utf-8")
    assert not import_files(project, [path], quiet).failures


def run(project, name):
    estimate(project, Settings(corpora=(1,), seed=int(name)), quiet)


WORK = {work.__name__: work for work in (edit, import_corpus, import_lexicon, run)}


def session(path, kind, name, on_statement, confirm):
    def connect(*arguments, **options):
        connection = CONNECT(*arguments, **options)
        connection.set_trace_callback(on_statement)
        return connection

    sqlite3.connect = connect
    try:
        with Project(path) as project:
            confirm("opening")
            for step, one in enumerate((kind, "edit", kind)):
                WORK[one](project, f"{name}{step}")
                confirm(one, f"{name}{step}")
    finally:
        sqlite3.connect = CONNECT


def kill_during(path, kind, name, statement, delay):
    """Returns what the victim confirmed. The timer's signal ends it wherever it is, inside a commit too."""
    ours, theirs = os.pipe()
    if (victim := os.fork()) == 0:
        counter = itertools.count()

        def on_statement(sql):
            if next(counter) == statement:
                signal.setitimer(signal.ITIMER_REAL, delay)

        try:
            session(path, kind, name, on_statement, lambda *step: os.write(theirs, f"{' '.join(step)}\n".encode()))
            signal.setitimer(signal.ITIMER_REAL, delay)
            signal.pause()
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(theirs)
    with os.fdopen(ours) as pipe:
        confirmed = [tuple(line.split()) for line in pipe]
    assert os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1]) == -signal.SIGALRM
    return confirmed


def check(path, confirmed):
    with Project(path) as project:
        assert not project.open_elsewhere
        lexicon, corpora, runs = project.lexicon(), project.corpora.all(), project.runs.all()
        edits = [entry for entry in lexicon.entries if entry.form.startswith("word")]
        imported = Counter(entry.form.split()[1] for entry in lexicon.entries if entry.form.startswith("phrase"))
        stored = {("edit", entry.form.split()[1]) for entry in edits}
        stored |= {("import_corpus", Path(corpus.name).stem) for corpus in corpora}
        stored |= {("import_lexicon", name) for name in imported}
        stored |= {("run", str(info.settings.seed)) for info in runs}
        assert confirmed - stored == {("opening",)}, confirmed - stored
        assert len(lexicon.overrides) == len(edits)
        assert lexicon.entries[0].gloss == project.setting("last") == edits[-1].form.split()[1]
        assert set(imported.values()) <= {ROWS}
        assert len(project.labels()) == ROWS * len(corpora)
        assert len(project.runs.sample(runs[0].id, lexicon.entries[0].connective)) == ROWS
        assert project.run().profiles
    assert not Path(f"{path}-wal").exists()
    with closing(CONNECT(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert not connection.execute("SELECT 1 FROM runs WHERE data IS NULL").fetchall()
        assert not connection.execute("SELECT 1 FROM corpora WHERE data IS NULL").fetchall()


def main(path, kills):
    with new_project(path, empty=True) as project:
        project.history.edit("Add", [new_entry("但是", "zh", sense="Comparison")])
        import_corpus(project, "1")
    confirmed, lengths, chance = set(), {}, random.Random(0)
    for number, kind in enumerate(WORK, 1):
        statements = []
        session(path, kind, number, statements.append, lambda *step: confirmed.add(step))
        lengths[kind] = len(statements)
    interrupted, logs_left = Counter(), 0
    for number, kind in zip(range(100, 100 + kills), itertools.cycle(WORK)):
        steps = kill_during(path, kind, number, chance.randrange(lengths[kind]), chance.uniform(1e-6, 5e-4))
        interrupted[("opening", kind, "edit", kind, "closing")[len(steps)]] += 1
        logs_left += Path(f"{path}-wal").exists()
        confirmed.update(steps)
        check(path, confirmed)
    print(json.dumps({"interrupted": interrupted, "logs_left": logs_left, "confirmed": len(confirmed)}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
