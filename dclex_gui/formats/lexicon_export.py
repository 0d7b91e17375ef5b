"""The lexicon and its distributions as tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dclex_gui.formats.lexicon_cells import cells_of
from dclex_gui.formats.lexicon_columns import EVIDENCE, OVERRIDE_DETAILS, OVERRIDE_FIELDS, STAMP, own_title
from dclex_gui.formats.lexicon_rows import OWN, Stamp, digest_of, values_of
from dclex_gui.formats.lexicon_table import SENSE_COLUMNS
from dclex_gui.formats.sense_names import packed_hierarchy
from dclex_gui.formats.tables import Table, reported, share_titles
from dclex_gui.lexicon.connectives import Direction, Entry, Position, Status, notation
from dclex_gui.lexicon.distributions import Evidence, shares
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run
from dclex_gui.progress import Progress, portion

_FIRST = ("connective", "sense", "further_senses", "language", "direction", "word_class", "gloss", "status", "notes")


@dataclass(frozen=True)
class Export:
    lexicon: Lexicon
    run: Run | None
    project: str
    revision: int

    def cells(self, entry: Entry) -> dict[str, str]:
        overrides = self.lexicon.overrides_of(entry)
        stamp = Stamp(self.project, self.revision, digest_of(values_of(entry, overrides)))
        return cells_of(entry, overrides) | {STAMP: str(stamp)}


def editable_columns(lexicon: Lexicon, entries: Iterable[Entry]) -> list[str]:
    """A construction's override has columns only where some entry has one."""
    used = {None, *(one.position for entry in entries for one in lexicon.overrides_of(entry))}
    overrides = [
        column
        for name, position in OVERRIDE_FIELDS.items()
        if position in used
        for column in (name, *(f"{name}_{detail}" for detail in OVERRIDE_DETAILS))
    ]
    return [*_FIRST, *(OWN + name for name in lexicon.columns), *overrides, "source", "attested", "pinned"]


def titles(columns: Iterable[str]) -> list[str]:
    return [own_title(name.removeprefix(OWN)) if name.startswith(OWN) else name for name in columns]


def entries_table(export: Export) -> Table:
    entries = export.lexicon.entries
    carried = ["carried"] if any(entry.carried for entry in entries) else []
    columns = [*editable_columns(export.lexicon, entries), "id", STAMP, *carried]
    rows = [[cells.get(name, "") for name in columns] for cells in map(export.cells, entries)]
    return Table("entries", titles(columns), rows)


def flat_table(export: Export) -> Table:
    """For CSV and TSV, which hold one table: each entry with its overall distribution."""
    table, run, senses = entries_table(export), export.run, export.lexicon.hierarchy.children()
    header = [*table.header, *share_titles(senses), *EVIDENCE]
    rows = [
        [*row, *_evidence_cells(run.evidence(entry.connective) if run else None, senses, run)]
        for row, entry in zip(table.rows, export.lexicon.entries, strict=True)
    ]
    if packed := packed_hierarchy(export.lexicon.hierarchy):
        header.append("hierarchy")
        rows = [[*row, "" if index else packed] for index, row in enumerate(rows)]
    return Table(table.name, header, rows)


def distributions_table(export: Export) -> Table:
    """A row for each construction that the run found."""
    run, hierarchy = export.run, export.lexicon.hierarchy
    top = hierarchy.children()
    finer = [sense for sense in hierarchy.level(2) if sense not in top]
    header = ["connective", "construction", "position", "language", *share_titles(top), *EVIDENCE, "caution"]
    rows = []
    for entry in export.lexicon.entries:
        for position in Position:
            if run and (evidence := run.evidence(entry.connective, position)):
                cautions = {"thin evidence": evidence.thin, "echoes the assigned sense": evidence.echoes_lexicon}
                rows.append(
                    [
                        *(entry.form, notation(entry.form, position), str(position), entry.language),
                        *_evidence_cells(evidence, top, run),
                        "; ".join(text for text, holds in cautions.items() if holds),
                        *(round(share, 4) for share in shares(evidence.distribution, finer)),
                    ]
                )
    return Table("distributions", [*header, *share_titles(finer)], rows)


def write_workbook(path: Path, export: Export, progress: Progress) -> None:
    from dclex_gui.formats.xlsx import add_drop_down, add_sheet, new_workbook

    entries, learned, hierarchy = entries_table(export), distributions_table(export), export.lexicon.hierarchy
    senses = [
        [one.path, one.abbreviation, "; ".join(one.aliases), one.definition, one.test, one.example] for one in hierarchy
    ]
    with new_workbook(path) as book:
        rows = reported(entries, portion(progress, 0, 0.5))
        sheet = add_sheet(book, entries.name, entries.header, rows, editable=True, hidden=["carried"])
        for column, title in enumerate(entries.header):
            if title == "sense" or title in OVERRIDE_FIELDS:
                add_drop_down(sheet, column, f"senses!$A$2:$A${len(senses) + 1}")
            elif words := {"direction": ",".join(Direction), "status": ",".join(Status)}.get(title):
                add_drop_down(sheet, column, f'"{words}"')
        percentages = [title for title in learned.header if title.startswith("p_")]
        rows = reported(learned, portion(progress, 0.5, 1))
        add_sheet(book, learned.name, learned.header, rows, percentages=percentages)
        add_sheet(book, "senses", SENSE_COLUMNS, senses)
        add_sheet(book, "about", ["topic", "detail"], about(export), wrapped=True)


def about(export: Export) -> list[tuple[str, str]]:
    lines = [
        ("Editing", "Edit, add or delete rows on the sheet “entries”, and add any columns that you like."),
        ("Leave alone", f"The columns id and {STAMP} let dclex merge your edits. Leave them empty in a new row."),
        ("Overrides", "One sense, or several with weights: Comparison=0.7; Expansion=0.3"),
    ]
    if export.run:
        info = export.run.info
        lines.append(
            ("Distributions", f"Estimated by the {info.settings.model} model from {info.corpus}, {info.time}.")
        )
        lines += [("Credit", info.credit)] if info.credit else []
    return lines


def _evidence_cells(evidence: Evidence | None, senses: Sequence[str], run: Run | None) -> list[Any]:
    if evidence is None or run is None:
        return [None] * (len(senses) + len(EVIDENCE))
    counts = [evidence.found, evidence.sampled, evidence.labelled, evidence.documents]
    learned = [round(share, 4) for share in shares(evidence.distribution, senses)]
    return [*learned, *counts, run.info.corpus, run.info.settings.model]
