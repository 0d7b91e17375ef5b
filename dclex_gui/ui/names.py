"""What the window calls things, in the interface's language."""

from collections.abc import Mapping
from datetime import datetime
from html import escape

from PySide6.QtCore import QCoreApplication, QLocale

from dclex_gui.corpus.instances import Placement
from dclex_gui.languages import pack_for
from dclex_gui.lexicon.connectives import Direction, Position, Status
from dclex_gui.lexicon.distributions import Evidence
from dclex_gui.lexicon.runs import RunInfo
from dclex_gui.lexicon.senses import Hierarchy, at_level, level_of, name_of


def sense_name(hierarchy: Hierarchy, path: str, *, full: bool = False) -> str:
    """`Concession`, or in `full`, `Comparison.Concession`."""
    if full:
        return ".".join(sense_name(hierarchy, at_level(path, level + 1)) for level in range(level_of(path)))
    return _chinese_name(hierarchy, path) or name_of(path)


def sense_abbreviation(hierarchy: Hierarchy, path: str) -> str:
    return _chinese_name(hierarchy, path) or (path in hierarchy and hierarchy[path].abbreviation) or name_of(path)


def weights_name(hierarchy: Hierarchy, weights: Mapping[str, float]) -> str:
    """An override's senses: `Contrast`, or `Contrast 60%, Conjunction 40%`."""
    if len(weights) == 1:
        return sense_name(hierarchy, next(iter(weights)))
    ranked = sorted(weights.items(), key=lambda item: -item[1])
    return ", ".join(f"{sense_name(hierarchy, sense)} {weight:.0%}" for sense, weight in ranked)


def position_name(position: Position | None) -> str:
    return {
        None: QCoreApplication.translate("Names", "any position"),
        Position.FIRST: QCoreApplication.translate("Names", "first unit"),
        Position.SECOND: QCoreApplication.translate("Names", "second unit"),
        Position.PAIR: QCoreApplication.translate("Names", "both units"),
        Position.OPENING: QCoreApplication.translate("Names", "sentence opening"),
    }[position]


def placement_name(placement: Placement) -> str:
    return {
        Placement.PREPOSED: QCoreApplication.translate("Names", "preposed"),
        Placement.POSTPOSED: QCoreApplication.translate("Names", "postposed"),
        Placement.INTERPOSED: QCoreApplication.translate("Names", "interposed"),
    }[placement]


def status_name(status: Status) -> str:
    return {
        Status.DRAFT: QCoreApplication.translate("Names", "draft"),
        Status.REVIEWED: QCoreApplication.translate("Names", "reviewed"),
        Status.DISPUTED: QCoreApplication.translate("Names", "disputed"),
    }[status]


def direction_name(direction: Direction | None) -> str:
    return {
        None: "",
        Direction.FORWARD: QCoreApplication.translate("Names", "forward"),
        Direction.BACKWARD: QCoreApplication.translate("Names", "backward"),
        Direction.BOTH: QCoreApplication.translate("Names", "either way"),
        Direction.COUPLE: QCoreApplication.translate("Names", "couple"),
    }[direction]


def language_name(code: str) -> str:
    names = {"zh": QCoreApplication.translate("Names", "Chinese"), "en": QCoreApplication.translate("Names", "English")}
    known = QLocale.codeToLanguage(code)
    return names.get(code) or (code if known == QLocale.Language.AnyLanguage else QLocale.languageToString(known))


def time_name(time: str) -> str:
    """A stored time, in the reader's time zone."""
    try:
        return datetime.fromisoformat(time).astimezone().strftime("%Y-%m-%d %H:%M")
    except ValueError:
        return time


def run_name(info: RunInfo) -> str:
    when = "" if info.credit else f", {time_name(info.time)}"
    return f"{info.corpus} ({info.settings.model}{when})"


def evidence_counts(evidence: Evidence) -> str:
    return QCoreApplication.translate(
        "Names", "{found:,} found · {sampled:,} sampled · {labelled:,} labelled · documents: {documents:,}"
    ).format(found=evidence.found, sampled=evidence.sampled, labelled=evidence.labelled, documents=evidence.documents)


def plain_tooltip(*lines: str) -> str:
    """A tooltip that wraps, and in which a user's `<b>` stays as typed."""
    return "<qt>" + "<br>".join(escape(line).replace("\n", "<br>") for line in lines if line) + "</qt>"


def _chinese_name(hierarchy: Hierarchy, path: str) -> str:
    locale = QLocale()
    if locale.language() != QLocale.Language.Chinese or path not in hierarchy:
        return ""
    name = next(iter(hierarchy[path].aliases), "")
    if name.isascii():
        return ""
    return pack_for("zh").fold(name) if locale.script() == QLocale.Script.SimplifiedHanScript else name
