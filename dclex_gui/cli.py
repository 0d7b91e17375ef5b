"""The command line: arguments in, one workflow call, text out."""

import argparse
import gc
import io
import multiprocessing
import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TypeVar

from dclex_gui.errors import DclexError

if TYPE_CHECKING:
    from dclex_gui.project.project import Project

Result = TypeVar("Result")

_MODELS = "fast (the default), encoder, svm, or m0 to m4"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}; see {self.prog} --help.\n")


def main(arguments: Sequence[str] | None = None) -> int:
    # Our matrices are small, and the cores are shared out above them. OpenBLAS's own threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    parser, commands = _parser()
    try:
        if not words or (len(words) == 1 and words[0] not in commands and not words[0].startswith("-")):
            return _edit(Path(words[0]) if words else None)
        options = parser.parse_args(words)
        return int(options.command(options) or 0)
    except DclexError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has gone. Python would flush to it once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        print("Cancelled.", file=sys.stderr)
        return 130


def _parser() -> tuple[argparse.ArgumentParser, Sequence[str]]:
    parser = _Parser(
        prog="dclex",
        description="Curate a lexicon of discourse connectives. With no command, dclex [PROJECT] opens the editor.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    new = commands.add_parser("new", help="start a project")
    new.add_argument("project", type=Path)
    new.add_argument("--empty", action="store_true", help="with no entries and no reference run")
    new.add_argument("--hierarchy", choices=("pdtb3", "miltsakaki"), default="pdtb3")
    new.set_defaults(command=_new)

    import_ = commands.add_parser("import", help="add lexicons and corpora")
    import_.add_argument("project", type=Path)
    import_.add_argument("files", type=Path, nargs="+", metavar="file")
    import_.add_argument("--as", dest="kind", choices=("lexicon", "corpus"), help="by default, told from the file")
    import_.add_argument("--annotator", help="who gave the labels, where the file does not say")
    import_.add_argument("--overwrite", action="store_true", help="let a lexicon file win every conflict")
    import_.set_defaults(command=_import)

    export = commands.add_parser("export", help="write the lexicon with its distributions")
    export.add_argument("project", type=Path)
    export.add_argument("out", type=Path, help=".xlsx, .csv, .tsv, .xml (DiMLex) or .html")
    export.set_defaults(command=_export)

    estimate = commands.add_parser("estimate", help="re-estimate the distributions and store the run")
    estimate.add_argument("project", type=Path)
    estimate.add_argument("--model", default="fast", help=_MODELS)
    estimate.add_argument("--corpus", action="append", default=[], help="a corpus's name; repeatable; by default all")
    estimate.add_argument("--per-connective", type=_size, default=500, metavar="N|all", help="sample size (500)")
    estimate.add_argument("--paper-criteria", action="store_true", help="only two short clauses with one connective")
    estimate.add_argument("--seed", type=_natural, default=0)
    estimate.set_defaults(command=_estimate)

    classify = commands.add_parser("classify", help="classify a text or a corpus table")
    classify.add_argument("file", type=Path)
    classify.add_argument("-o", "--out", type=Path, required=True, help=".xlsx, .csv or .tsv")
    classify.add_argument("--model", default="fast", help=_MODELS)
    classify.set_defaults(command=_classify)

    evaluate = commands.add_parser("evaluate", help="cross-validate on labelled corpora")
    evaluate.add_argument("files", type=Path, nargs="+", metavar="file")
    evaluate.add_argument("--split", choices=("documents", "connectives", "stratified"), default="documents")
    evaluate.add_argument("--model", action="append", help=f"{_MODELS}, or maxent; repeatable")
    evaluate.add_argument("--level", type=_natural, default=1, help="of the sense hierarchy (1)")
    evaluate.add_argument("--senses", help="groups and subsets, such as '({T,T/C},C)'")
    evaluate.add_argument("--connective", help="only this one")
    evaluate.add_argument("--without", action="append", default=[], help="a group of features; repeatable")
    evaluate.add_argument("--full-grid", action="store_true", help="the paper's whole grid search, which takes hours")
    evaluate.add_argument("-o", "--out", type=Path, help="a workbook for all the results")
    evaluate.set_defaults(command=_evaluate)

    for command in (import_, classify, evaluate):
        command.add_argument("--language", help="zh, en, de…; by default, told from the file")
        command.add_argument("--encoding", help="such as big5; by default, told from the file")
    for command in (classify, evaluate):
        command.add_argument("--project", type=Path, help="by default, the starter")
    for command in (estimate, classify, evaluate):
        command.add_argument("--download", action="store_true", help="fetch the encoder, if needed, without asking")
    return parser, list(commands.choices)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"dclex {version('dclex')}")
        parser.exit()


def _natural(text: str) -> int:
    if not text.isdecimal() or len(text) > 9:
        raise argparse.ArgumentTypeError(f"“{text}” is not a whole number of up to nine digits")
    return int(text)


def _size(text: str) -> int | None:
    if text.lower() == "all":
        return None
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"“{text}” is neither a positive number nor “all”")
    return int(text)


def _edit(path: Path | None) -> int:
    from dclex_gui.ui.system_check import explain_missing_libraries

    if problem := explain_missing_libraries():
        raise DclexError(problem)
    gc.disable()  # `run` takes collection over anyway, and the imports are quicker without it.
    from dclex_gui.ui.app import run

    return run(path)


def _new(options: argparse.Namespace) -> None:
    from dclex_gui.workflows.projects import new_project

    with new_project(options.project, empty=options.empty, hierarchy=options.hierarchy) as project:
        print(f"Created {options.project} with {len(project.lexicon().entries):,} entries.")


def _import(options: argparse.Namespace) -> int:
    from dclex_gui.workflows.importing import import_files

    with _opened(options.project) as project:
        report = import_files(
            project,
            options.files,
            _show,
            options.kind,
            options.language,
            options.encoding,
            options.annotator,
            overwrite=options.overwrite,
        )
    for line in report.lines:
        print(line)
    for failure in report.failures:
        print(failure, file=sys.stderr)
    return 1 if report.failures else 0


def _export(options: argparse.Namespace) -> None:
    from dclex_gui.workflows.estimate import refresh
    from dclex_gui.workflows.exporting import export_lexicon

    with _opened(options.project) as project:
        run = project.run()
        export_lexicon(project, options.out, run and refresh(project, run, _show), _show)
        print(f"Wrote {len(project.lexicon().entries):,} entries to {options.out}.")


def _estimate(options: argparse.Namespace) -> None:
    from dclex_gui.lexicon.runs import Settings
    from dclex_gui.workflows.estimate import corpus_ids, estimate

    with _opened(options.project) as project:
        corpora = corpus_ids(project, options.corpus)
        settings = Settings(options.model, corpora, options.per_connective, options.paper_criteria, options.seed)
        run = _with_encoder(options, lambda: estimate(project, settings, _show))
    found = [evidence for profile in run.profiles.values() for evidence in profile.positions.values()]
    print(
        f"Stored run {run.info.id}: {sum(one.found for one in found):,} instances of {len(found):,} constructions "
        f"in {run.info.corpus}; {sum(one.sampled for one in found):,} sampled, "
        f"{sum(one.labelled for one in found):,} labelled."
    )


def _classify(options: argparse.Namespace) -> None:
    from dclex_gui.formats.tables import write_tables
    from dclex_gui.workflows.classify import classify_file

    with _opened(options.project) as project:
        classified = _with_encoder(
            options,
            lambda: classify_file(project, options.file, _show, options.language, options.model, options.encoding),
        )
    if options.out.exists() and options.out.samefile(options.file):
        raise DclexError(f"{options.out} is the file being classified. Choose another name for the result.")
    write_tables(options.out, [classified.table()], _show)
    print(f"Wrote {len(classified):,} instances to {options.out}.")


def _evaluate(options: argparse.Namespace) -> None:
    from dclex_gui.formats.tables import write_tables
    from dclex_gui.workflows.evaluate import evaluate_files

    with _opened(options.project) as project:
        experiment = _with_encoder(
            options,
            lambda: evaluate_files(
                project,
                options.files,
                _show,
                options.split,
                options.model or ["fast"],
                options.level,
                options.senses,
                options.connective,
                options.language,
                without=options.without,
                full_grid=options.full_grid,
                encoding=options.encoding,
            ),
        )
    print(experiment.summary())
    if options.out:
        write_tables(options.out, experiment.tables(), _show)


def _with_encoder(options: argparse.Namespace, work: Callable[[], Result]) -> Result:
    """Do `work`. If it needs an encoder that is not here yet, ask, fetch it and start again."""
    from dclex_gui.learning.pretrained import NotDownloaded

    while True:
        try:
            return work()
        except NotDownloaded as missing:
            from dclex_gui.workflows.encoder import download_encoder

            question = f"Download {missing.name} from huggingface.co (400 to 700 MB)? [y/N] "
            if not (options.download or (sys.stdin.isatty() and input(question).strip().lower().startswith("y"))):
                raise
            download_encoder(missing.language, _show)


@contextmanager
def _opened(path: Path | None) -> Iterator["Project"]:
    """The project at `path`, or a starter that lasts for this command."""
    from dclex_gui.project.project import Project
    from dclex_gui.workflows.projects import new_project

    with tempfile.TemporaryDirectory() as folder:
        try:
            with Project(path) if path else new_project(Path(folder, "starter.dclex"), reference=False) as project:
                yield project
        finally:
            _show("", None)


def _show(stage: str, done: float | None) -> None:
    """Progress on one line of a terminal; nothing in a pipe or a log."""
    if sys.stderr is not None and sys.stderr.isatty():
        text = stage if done is None else f"{stage} {done:.0%}"
        print(f"\r{text:<70.70}\r", end="", file=sys.stderr, flush=True)
