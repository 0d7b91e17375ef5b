"""A finished experiment, as text and as a workbook's sheets."""

from dataclasses import dataclass
from typing import Any

from dclex_gui.formats.tables import Table, display_width
from dclex_gui.learning.evaluation.design import Split
from dclex_gui.learning.evaluation.results import Evaluation
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.workflows import experiment_tables as sheets

_SPLITS = {
    Split.DOCUMENTS: "that share no document",
    Split.CONNECTIVES: "that share no connective",
    Split.STRATIFIED: "stratified by connective and sense",
}
_CONNECTIVES_PRINTED = 10


@dataclass(frozen=True)
class Experiment:
    source: str
    lexicon: Lexicon
    evaluation: Evaluation

    def summary(self) -> str:
        """What `dclex evaluate` prints."""
        found = self.evaluation
        shown = [sheets.accuracy_table(found), sheets.sense_table(found), sheets.significance_table(found)]
        if "maxent" in found.outcomes and not found.design.connective:
            table = sheets.connective_table(found, self.lexicon)
            rows = table.rows[: _CONNECTIVES_PRINTED * (len(found.outcomes) - 1)]
            shown.append(Table("The commonest connectives", table.header, rows))
        settings = "\n".join(f"{name}: {value}" for name, value in self._settings())
        return "\n\n".join([settings, *(_as_text(table) for table in shown if table.rows)])

    def tables(self) -> list[Table]:
        found, lexicon = self.evaluation, self.lexicon
        tables = [
            sheets.accuracy_table(found),
            sheets.sense_table(found),
            sheets.significance_table(found),
            *sheets.confusion_tables(found),
            sheets.connective_table(found, lexicon),
            sheets.cosine_table(found, lexicon),
            sheets.round_table(found),
            sheets.cooccurrence_table(found, lexicon),
            sheets.instance_table(found),
            Table("Settings", ["setting", "value"], self._settings()),
        ]
        return [table for table in tables if table.rows]

    def _settings(self) -> list[tuple[str, str]]:
        found, design = self.evaluation, self.evaluation.design
        fallback = ", since there is only one document" if found.split != design.split else ""
        searched = "all training instances" if design.full_grid else "a subsample"
        settings = {
            "Labels": f"{len(found.instances):,} instances from {self.source}",
            "Connective": design.connective or "",
            "Left out": "; ".join(f"{count:,} {why}" for why, count in found.gold.omitted.items()),
            "Senses": design.senses or f"level {design.level}; either of a label's two senses counts as right",
            "Folds": f"{found.fold_count} {_SPLITS[found.split]}{fallback}",
            "Baseline": "each connective's commonest sense in training, or else the commonest of all",
            "Features switched off": ", ".join(design.switched_off),
            "Features off for lack of a word list": ", ".join(sorted(found.lacking)),
            f"Cost and gamma by fold, tuned on {searched}": "; ".join(f"{c:g}, {g:.2g}" for c, g in found.tuned),
        }
        return [(name, value) for name, value in settings.items() if value]


def _as_text(table: Table) -> str:
    rows = [list(table.header), *([cell_text(value) for value in row] for row in table.rows)]
    widths = [max(map(display_width, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(cell + " " * (width - display_width(cell)) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in rows
    )
    return "\n".join([table.name, *lines])


def cell_text(value: Any) -> str:
    """A figure as papers print it. A p-value is never shown as zero."""
    if isinstance(value, float):
        return "<0.001" if 0 < value < 0.001 else f"{value:.3f}"
    return "-" if value is None else str(value)
