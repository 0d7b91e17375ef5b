"""What the import dialogs call a lexicon's columns."""

from PySide6.QtCore import QCoreApplication

from dclex_gui.formats import lexicon_columns as columns
from dclex_gui.formats.lexicon_rows import OWN, Problem
from dclex_gui.ui.names import position_name


def role_names() -> dict[str, str]:
    """The roles that a column can be given."""
    return {
        "connective": QCoreApplication.translate("Exchange", "connective"),
        columns.NEXT_PART: QCoreApplication.translate("Exchange", "next part of a pair"),
        "sense": QCoreApplication.translate("Exchange", "sense"),
        columns.SUBSENSE: QCoreApplication.translate("Exchange", "finer sense"),
        "further_senses": QCoreApplication.translate("Exchange", "further senses"),
        columns.SHARE: QCoreApplication.translate("Exchange", "share of the sense in its title"),
        "language": QCoreApplication.translate("Exchange", "language"),
        "direction": QCoreApplication.translate("Exchange", "direction"),
        "word_class": QCoreApplication.translate("Exchange", "word class"),
        "gloss": QCoreApplication.translate("Exchange", "gloss"),
        "status": QCoreApplication.translate("Exchange", "status"),
        "notes": QCoreApplication.translate("Exchange", "notes"),
        "source": QCoreApplication.translate("Exchange", "source"),
        "override": QCoreApplication.translate("Exchange", "override"),
        columns.OWN_COLUMN: QCoreApplication.translate("Exchange", "my own column"),
        columns.IGNORED: QCoreApplication.translate("Exchange", "leave out"),
    }


def field_name(field: str) -> str:
    if position := columns.OVERRIDE_FIELDS.get(field):
        return f"{role_names()['override']} ({position_name(position)})"
    return field.removeprefix(OWN) if field.startswith(OWN) else role_names().get(field, field)


def problem_line(problem: Problem) -> str:
    return f"{problem.place}: {problem.cause}"
