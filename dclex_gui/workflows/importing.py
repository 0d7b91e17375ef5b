"""Importing files without a dialog: whatever would overwrite someone's work is listed and left alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from dclex_gui.errors import DclexError
from dclex_gui.formats.lexicon_cells import as_text
from dclex_gui.formats.lexicon_rows import OWN, Incoming
from dclex_gui.formats.lexicon_table import Choices
from dclex_gui.formats.text import EncodingError
from dclex_gui.languages import language_code
from dclex_gui.progress import Progress, portion
from dclex_gui.project.project import Project
from dclex_gui.workflows.collector import collector_paused
from dclex_gui.workflows.import_report import ImportReport
from dclex_gui.workflows.lexicon_files import FileKind, kind_of, read_lexicon, require_entries, workbook_sheets
from dclex_gui.workflows.merging import Kind, Merge, Proposal, apply_merge, plan_merge


@collector_paused()
def import_files(
    project: Project,
    paths: Sequence[Path],
    progress: Progress,
    kind: str | None = None,
    language: str | None = None,
    encoding: str | None = None,
    annotator: str | None = None,
    *,
    overwrite: bool = False,
) -> ImportReport:
    """One bad file does not stop the others. With `overwrite`, the file wins every conflict."""
    report = ImportReport()
    language = language and language_code(language)
    for index, path in enumerate(paths):
        step = portion(progress, index / len(paths), (index + 1) / len(paths))
        try:
            sheets = workbook_sheets(path, step)
            found = kind or kind_of(path, project.lexicon(), encoding, sheets)
            if found == FileKind.ANNOTATION_SHEET:
                from dclex_gui.workflows.annotators import take_back

                report.extend(take_back(project, [path], step, annotator, encoding))
            elif found == FileKind.LEXICON:
                reading = read_lexicon(path, project.lexicon(), Choices(encoding, language), step, sheets)
                _import_lexicon(project, reading.incoming, step, report, overwrite)
            else:
                from dclex_gui.workflows.corpora import import_corpus

                report.extend(import_corpus(project, path, step, language, encoding, annotator, sheets=sheets))
        except DclexError as error:
            report.failures.append(str(error))
            report.undecoded |= isinstance(error, EncodingError)
    return report


def _import_lexicon(
    project: Project, incoming: Incoming, progress: Progress, report: ImportReport, overwrite: bool
) -> None:
    require_entries(incoming)
    merge = plan_merge(project, incoming)
    progress("Saving", None)
    apply_merge(project, merge, merge.proposals if overwrite else merge.safe)
    report.lines += _account(merge, overwrite)
    if added := [path for path in project.lexicon().hierarchy.paths if path not in merge.lexicon.hierarchy]:
        report.lines.append(f"  New senses: {', '.join(added)}.")
    report.failures += [f"{incoming.source}, {one.place}: {one.cause.rstrip('.')}." for one in merge.problems]
    conflicts = [one for one in merge.proposals if one.kind == Kind.CONFLICT]
    # Another list's disagreeing is to be expected; a colleague's edit that did not come in is not.
    if not overwrite and (forms := [one.form for one in conflicts if one.based]):
        report.failures.append(
            f"{incoming.source}: nothing was changed for {', '.join(forms[:10])}{' and more' * (len(forms) > 10)}, "
            "in conflict with the project. Import the file in the window to decide row by row."
        )


def _account(merge: Merge, overwrite: bool) -> Iterator[str]:
    incoming, counts = merge.incoming, Counter(one.kind for one in merge.proposals)
    languages = ", ".join(dict.fromkeys(row.entry.language for row in incoming.rows)) or "nothing read"
    yield (
        f"{incoming.source} (lexicon; {languages}): {counts[Kind.ADDED]} added, {counts[Kind.CHANGED]} changed, "
        f"{counts[Kind.REMOVED]} removed, {merge.unchanged} unchanged, {counts[Kind.CONFLICT]} in conflict."
    )
    yield from (f"  {note}" for note in incoming.notes)
    for one in merge.proposals:
        if one.kind == Kind.CONFLICT:
            yield f"  Conflict, {'taken from the file' if overwrite else 'left as it is'}: {one.form}: {_detail(one)}"
        elif one.kind != Kind.ADDED:
            yield f"  {one.kind.capitalize()}: {one.form}{': ' if one.differences else ''}{_detail(one)}"


def _detail(proposal: Proposal) -> str:
    def quoted(value: object) -> str:
        text = " ".join(as_text(value).split())
        return f"“{text[:60]}{'…' * (len(text) > 60)}”" if text else "empty"

    whole = ["deleted in the project"] if proposal.ours is None else []
    whole += ["removed in the file"] if proposal.result is None and proposal.differences else []
    fields = [
        f"{one.field.removeprefix(OWN)} is {quoted(one.ours)} in the project, {quoted(one.theirs)} in the file"
        for one in proposal.differences
    ]
    return "; ".join(whole + fields)
