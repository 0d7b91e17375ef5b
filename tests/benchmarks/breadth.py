"""Every other feature, timed once: on the command line and in the window, in Chinese and English, small and large."""

import gzip
import tempfile
import time
from functools import partial
from pathlib import Path

from driving import drawn, finish, rest, watch
from inputs import more_entries, write_corpus_rows
from shared_corpora import run_sections
from speed import dclex
from window import apart, export_to, reestimate

EXPORTS = ("xlsx", "csv", "xml", "html")


def sources(data, folder, language):
    """Running text, large and small, a corpus table, a folder of pipe files and a DiMLex lexicon."""
    if language == "zh":
        zh = data / "zh"
        large, small = zh / "text" / "speech.txt.gz", zh / "text" / "manual.txt.gz"
        return large, small, zh / "ted38.tsv", zh / "ted38", data / "lexicons" / "chinese_dimlex.xml"
    lines = gzip.decompress((data / "en" / "gum.conllu.gz").read_bytes()).decode().splitlines()
    text = "".join(f"{line.removeprefix('# text = ')}\n" for line in lines if line.startswith("# text = "))
    large, small = folder / "large.txt", folder / "small.txt"
    small.write_text(text, encoding="utf-8")
    large.write_text(text * 10, encoding="utf-8")
    return large, small, data / "en" / "gum.tsv", data / "en" / "gum-dev", data / "lexicons" / "eng-dimlex.xml"


def commands(language, data):
    from dclex_gui.project.project import Project

    def timed(name, *arguments):
        print(f"{name}: {dclex(*arguments)}")

    def imported(file, *options):
        project.unlink(missing_ok=True)
        dclex("new", project, *options)
        timed(f"import {file.name}", "import", project, file)

    with tempfile.TemporaryDirectory() as name:
        folder, project = Path(name), Path(name, "p.dclex")
        large, small, table, pipes, dimlex = sources(data, folder, language)
        rows = write_corpus_rows(table, folder / "100000-rows.csv", 100_000)
        timed("new", "new", project)
        imported(dimlex, "--empty")
        more = [data / "en" / "gum.conllu.gz"] if language == "en" else []
        for file in (pipes, *more, table, rows, large):
            imported(file)
            timed("  estimate from it", "estimate", project)
        for file, kind in ((small, "xlsx"), (table, "xlsx"), (rows, "tsv"), (large, "tsv")):
            timed(f"classify {file.name} to .{kind}", "classify", file, "-o", folder / f"out.{kind}")
        for model in ("fast", "maxent", "m0"):
            timed(f"evaluate {table.name}, {model}", "evaluate", table, "--model", model)
        for total in (0, 10_000) if language == "zh" else ():
            with Project(project) as opened:
                opened.history.edit("Add entries", more_entries(data, opened.lexicon(), total))
                count = len(opened.lexicon().entries)
            for kind in EXPORTS:
                timed(f"export {count:,} entries to .{kind}", "export", project, folder / f"{count}.{kind}")
        for file in sorted(folder.glob("10000.*")):
            if file.suffix != ".html":
                imported(file, "--empty")


def step(window, name, act):
    print(f"{name}: {finish(window.session, act)}")


def close_dialogs(window):
    from PySide6.QtWidgets import QDialog

    for dialog in window.findChildren(QDialog):
        dialog.close()
    rest(window.session, 0.05)


def first_showings(window, data, folder):
    for index in range(1, window.tabs.count()):
        step(window, window.tabs.tabText(index), partial(window.tabs.setCurrentIndex, index))
    window.tabs.setCurrentIndex(0)
    step(window, "Needs attention", partial(window.lexicon.lists.setCurrentIndex, 1))
    dialogs(window)
    step(window, "the manual", window.deferred("help.actions", "open_help", window))


def dialogs(window):
    for package, *names in (
        ("corpora", "manage_corpora", "reestimate", "get_public_data"),
        ("curation", "show_history", "edit_hierarchy"),
        ("annotators", "open_annotators"),
    ):
        for name in names:
            step(window, name.replace("_", " "), window.deferred(f"{package}.actions", name, window.session, window))
            close_dialogs(window)


def rankings(window):
    window.tabs.setCurrentIndex(0)
    window.lexicon.lists.setCurrentIndex(1)
    rest(window.session, 0.05)
    lists = window.lexicon.lists.currentWidget().view().lists
    for index in (*range(1, lists.count()), 0):
        step(window, lists.itemText(index), partial(lists.setCurrentIndex, index))
    window.lexicon.lists.setCurrentIndex(0)


def corpus_work(language, window, data, folder):
    from PySide6.QtCore import Qt

    session = window.session
    large, _, table, *_ = sources(data, folder, language)
    for file in (table, large):
        step(window, f"import {file.name}", partial(window.import_files, [file]))
    step(window, "re-estimate, sampled", reestimate(window, sample=500))
    step(window, "re-estimate, no sampling", reestimate(window))
    commonest = sorted(session.run.profiles, key=lambda one: -session.run.profiles[one].found)[:3]
    rankings(window)
    session.show_entry.emit(commonest[0])
    rest(session, 1)
    panel = window.lexicon.sentences.view()
    sort = partial(panel.table.horizontalHeader().setSortIndicator, 0, Qt.SortOrder.AscendingOrder)
    step(window, f"sort {panel.model.count:,} sentences by left context", sort)
    step(window, "compare the three commonest", partial(session.show_comparison.emit, commonest))
    tabs = window.compare.view().tabs
    for index in range(1, tabs.count()):
        step(window, f"  {tabs.tabText(index)}", partial(tabs.setCurrentIndex, index))
    for name, scope in (("the commonest", commonest[0]), ("the whole lexicon", None)):
        step(window, f"review queue, {name}", partial(session.show_review.emit, scope))
        answer = partial(window.review.view().card.answered.emit, ("Comparison",), "senses")
        step(window, "  an answer, and all that follows", answer)
    step(window, "Experiments", partial(window.tabs.setCurrentIndex, 4))
    step(window, "an experiment", window.tabs.currentWidget().view().run.click)
    window.tabs.setCurrentIndex(0)
    dialogs(window)
    bulk_edit(window)
    step(window, "a backup", window.back_up)
    reopen(window, folder)


def bulk_edit(window):
    from dclex_gui.ui.curation import actions

    session, opened = window.session, []
    count, entries = f"{len(session.lexicon.entries):,} entries", session.lexicon.entries
    step(window, f"preview a bulk edit of {count}", lambda: opened.append(actions.bulk_edit(session, window, entries)))
    step(window, "  make it", opened[0].go_ahead.click)
    step(window, "  undo it", window.menus.undo.trigger)
    step(window, "  redo it", window.menus.redo.trigger)


def reopen(window, folder):
    """This ends the window."""
    from PySide6.QtWidgets import QApplication

    window.session.project.save_copy(copy := folder / "copy.dclex")
    end = time.perf_counter() + 1
    watched = watch(partial(window.open_requested.emit, copy, False), lambda: time.perf_counter() > end)
    print(f"open a project of {copy.stat().st_size / 2**20:.0f} MB: {watched.pauses[-1]:.0f} ms")
    rest(next(one.session for one in QApplication.topLevelWidgets() if hasattr(one, "session") and one.isVisible()))


def lexicon_work(window, data, folder):
    from dclex_gui.formats.tables import Table, write_tables
    from dclex_gui.ui.exchange import actions
    from dclex_gui.ui.exchange.preview import PreviewDialog

    session, book = window.session, folder / "more.xlsx"
    rows = [[one.form, one.sense, one.gloss] for one in more_entries(data, session.lexicon, 10_000)]
    write_tables(book, [Table("more", ["connective", "sense", "gloss"], rows)])
    step(window, f"preview a workbook of {len(rows):,} entries", partial(window.import_files, [book]))
    step(window, "  import it", window.findChild(PreviewDialog).import_button.click)
    print(f"select all {len(session.lexicon.entries):,}: {drawn(window.lexicon.table.selectAll):.0f} ms")
    model = window.lexicon.model
    step(window, "edit a gloss", partial(model.setData, model.index(0, 4), "another gloss"))
    for kind in EXPORTS:
        ask = partial(actions.export_lexicon, session, window)
        step(window, f"export to .{kind}", export_to(window, ask, folder / f"out.{kind}"))
    rankings(window)
    step(window, "Compare", partial(window.tabs.setCurrentIndex, 1))
    window.tabs.setCurrentIndex(0)
    bulk_edit(window)
    dialogs(window)
    reopen(window, folder)


chinese, english = partial(corpus_work, "zh"), partial(corpus_work, "en")

if __name__ == "__main__":
    scripts = {"showing": first_showings, "lexicon": lexicon_work, "window-zh": chinese, "window-en": english}
    sections = {name: partial(apart, script) for name, script in scripts.items()}
    run_sections(__doc__, sections | {f"commands-{code}": partial(commands, code) for code in ("zh", "en")})
