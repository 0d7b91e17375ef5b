"""The real window: its launch, its pauses during jobs, Cancel, and how soon it answers. Off screen by default."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from driving import drawn, drive, finish, rest, spread, watch
from inputs import more_entries, write_corpus_rows
from shared_corpora import run_sections

HERE = Path(__file__).parent


def launch(data):
    with tempfile.TemporaryDirectory() as folder:
        # An installed program has its modules compiled.
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/compiled"}

        def once(*home):
            start = time.time()
            command = [sys.executable, HERE / "launching.py", *home]
            end, cpu = map(float, subprocess.check_output(command, env=environment).split())
            return end - start, cpu

        once(), once(f"{folder}/warm")
        rounds = [(once(), once(f"{folder}/{n}"), once(f"{folder}/{n}")) for n in range(5)]
    empty, *ours = ([*map(statistics.median, zip(*kind, strict=True))] for kind in zip(*rounds, strict=True))
    print(f"an empty window with one plot: {empty[0]:.2f} s ({empty[1]:.2f} s of CPU)")
    for name, (seconds, cpu) in zip(("first launch", "later launches"), ours, strict=True):
        print(f"{name}: {seconds:.2f} s ({cpu:.2f} s of CPU); {seconds / empty[0]:.2f}x as long")


def in_the_starter(script, data):
    def sized(window):
        window.resize(1366, 768)
        rest(window.session)
        script(window, data, Path(folder))

    with tempfile.TemporaryDirectory() as folder:
        drive(Path(folder), None, sized)


def reestimate(window, sample=None):
    from dclex_gui.ui.corpora import actions

    dialog = actions.reestimate(window.session, window)
    dialog.everything.setChecked(sample is None)
    dialog.sample.setValue(sample or 1)
    rest(window.session, 0.05)
    return dialog.start_button.click


def export_to(window, ask, path):
    """What accepts the file dialog that `ask` opens."""
    from PySide6.QtWidgets import QFileDialog

    ask()
    dialog = next(one for one in window.findChildren(QFileDialog) if one.isVisible())
    rest(window.session, 0.05)
    return lambda: (dialog.fileSelected.emit(str(path)), dialog.reject())


def cancel(window, name, start, *moments):
    """Press Cancel at each of `moments`, in seconds, and time it until the job's thread is free."""
    session, times = window.session, []
    for moment in moments:
        act, end = start(), time.perf_counter() + moment
        watch(act, lambda end=end: time.perf_counter() > end or not session.jobs.busy)
        if session.jobs.titled:
            times.append(finish(session, window.job_bar.cancel.click).seconds * 1000)
    print(f"Cancel, {name}: {spread(times) if times else 'it had finished'}")


def corpus(window, data, folder):
    session, speech = window.session, data / "zh" / "text" / "speech.txt.gz"
    print(f"idle: {rest(session, 1)}")
    cancel(window, "importing text", lambda: partial(window.import_files, [speech]), 0.2)
    print(f"importing {speech.name}: {finish(session, partial(window.import_files, [speech]))}")
    cancel(window, "re-estimating", partial(reestimate, window), 0.2, 1.5)
    whole = finish(session, reestimate(window))
    print(f"re-estimating, no sampling: {whole}")
    labelling(window, whole.seconds)
    scrolling(window)


def classifying(window, data, folder):
    session, speech = window.session, data / "zh" / "text" / "speech.txt.gz"
    window.tabs.setCurrentIndex(3)
    view = window.tabs.currentWidget().view()
    rest(session)
    finish(session, partial(view.open_file, data / "zh" / "text" / "wiki.txt.gz"))
    export = partial(export_to, window, view.export.click, folder / "out.xlsx")
    cancel(window, "exporting to Excel", export, 0.1, 0.5, 1)
    print(f"exporting {view.model.count:,} rows to Excel: {finish(session, export())}")
    cancel(window, "classifying", lambda: partial(view.open_file, speech), 0.1, 1.5)
    print(f"classifying {speech.name}: {finish(session, partial(view.open_file, speech))}")
    finish(session, view.close_file.click)
    view.model_choice.model = "svm"
    svm = partial(view.open_file, data / "zh" / "ted16.tsv")
    cancel(window, "SVM", lambda: svm, 0.3, 2)
    print(f"training the SVM and classifying ted16.tsv: {finish(session, svm)}")


def workbook(window, data, folder):
    book = write_corpus_rows(data / "zh" / "ted16.tsv", folder / "rows.xlsx", 100_000)
    start = partial(window.import_files, [book])
    rest(window.session, 1.1)
    cancel(window, "importing a workbook", lambda: start, 0.1, 0.6, 1.5)
    print(f"importing a workbook of 100,000 rows: {finish(window.session, start)}")


def labelling(window, whole):
    from dclex_gui.languages import connective_of
    from dclex_gui.ui.concordance.labels import give_label

    session, changes = window.session, []
    session.run_changed.connect(lambda: changes.append(session.run))
    commonest = max(session.run.profiles, key=lambda one: getattr(session.run.evidence(one), "found", 0))
    for connective in (connective_of("而", "zh"), commonest):
        session.show_entry.emit(connective)
        rest(session)
        model, times, pauses = window.lexicon.sentences.view().model, [], []
        for row in range(7):
            changes.clear()
            watched = watch(partial(give_label, session, model.instance(row), ["Comparison"]), lambda: changes)
            times.append(watched.seconds * 1000)
            pauses += watched.pauses + rest(session, 0.05).pauses
        print(
            f"charts after a label, {connective.key} ({model.count:,}): {spread(times)}; longest pause "
            f"{max(pauses):.0f} ms; {whole * 1000 / statistics.median(times):.0f}x faster than a run"
        )


def scrolling(window):
    session, panel = window.session, window.lexicon.sentences.view()
    listed = finish(session, partial(panel.show_connectives, list(session.run.profiles)))
    print(f"listing {panel.model.count:,} sentences: {listed}")
    bar = panel.table.verticalScrollBar()
    jumps = [drawn(partial(bar.setValue, bar.maximum() * step // 100)) for step in range(1, 101)]
    print(f"scrolling through them, a screenful: {spread(jumps)}")
    session.show_entry.emit(session.lexicon.entries[0].connective)
    rest(session)


def entries(window, data, folder):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    session, view = window.session, window.lexicon
    session.project.history.edit("Add entries", more_entries(data, session.lexicon, 10_000))
    session.reload()
    rest(session, 1.1)

    def timed(act):
        took = drawn(act)
        rest(session, 0.02)
        return took

    keys = []
    for word in ("suiran", "gloss number 12", "because"):
        keys += [timed(partial(QTest.keyClicks, view.search, letter)) for letter in word]
        keys += [timed(partial(QTest.keyClick, view.search, Qt.Key.Key_Backspace)) for _ in word]
    print(f"a keystroke in search, {len(view.model.entries):,} entries: {spread(keys)}")
    # As a click on the header does. Qt's `sortByColumn` sorts twice.
    sort = view.table.horizontalHeader().setSortIndicator
    sorts = [timed(partial(sort, n, order)) for n in (0, 1, 2, 4, 5, 3) for order in Qt.SortOrder]
    print(f"a sort: {spread(sorts)}")
    rows = [timed(partial(view.table.selectRow, row)) for row in range(40)]
    print(f"selecting a row, to its drawn charts: {spread(rows)}")


def apart(script, data):
    """A process has only one application, so each script gets its own."""
    import multiprocessing

    process = multiprocessing.get_context("spawn").Process(target=in_the_starter, args=(script, data))
    process.start()
    process.join()
    if process.exitcode:
        raise SystemExit(process.exitcode)


if __name__ == "__main__":
    scripts = {script.__name__: partial(apart, script) for script in (entries, corpus, classifying, workbook)}
    run_sections(__doc__, {"launch": launch, **scripts})
