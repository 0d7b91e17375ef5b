"""The shipped lexicons and the reference run."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import msgspec

from dclex_gui.corpus.instances import MODEL_WRITTEN
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import Connective, Direction, Entry, Position
from dclex_gui.lexicon.distributions import Distribution, Evidence
from dclex_gui.lexicon.runs import Profile, Run, RunInfo
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.shipped import data_path, data_rows

STARTER_LANGUAGES = ("zh", "en")

_COUNTS = ("found", "sampled", "labelled", "documents")
_COLUMNS = ("connective", "position", "other_uses", *_COUNTS, "effective", "echoes_lexicon", "distribution", "labels")


def starter_entries(hierarchy: Hierarchy, languages: Iterable[str] = STARTER_LANGUAGES) -> list[Entry]:
    return [
        Entry(
            form=row["connective"],
            language=language,
            key=connective_of(row["connective"], language).key,
            sense=hierarchy.nearest(row["sense"]),
            further_senses=tuple(filter(None, map(hierarchy.nearest, filter(None, row["further_senses"].split("; "))))),
            direction=Direction(row["direction"]),
            word_class=row["word_class"],
            gloss=row["gloss"],
            source=MODEL_WRITTEN,
            attested=row.get("attested") == "yes",
        )
        for language in languages
        if language in STARTER_LANGUAGES
        for row in data_rows(language, "lexicon.tsv")
    ]


def reference_run() -> Run:
    profiles: dict[Connective, Profile] = {}
    for language in STARTER_LANGUAGES:
        rows: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)
        for row in data_rows(language, "reference.tsv"):
            rows[row["connective"]][row["position"]] = row
        profiles |= {Connective(language, key): _profile(by_position) for key, by_position in rows.items()}
    return Run(msgspec.json.decode(data_path("reference.json").read_bytes(), type=RunInfo), profiles)


def write_reference_run(run: Run, folder: Path) -> None:
    (folder / "reference.json").write_bytes(msgspec.json.format(msgspec.json.encode(run.info)) + b"\n")
    lines = {language: ["\t".join(_COLUMNS)] for language in STARTER_LANGUAGES}
    for connective, profile in sorted(run.profiles.items()):
        rows: dict[str, Evidence | None] = {str(position): one for position, one in profile.positions.items()}
        if first := profile.positions.get(Position.FIRST):
            rows |= {"preposed": first.preposed, "interposed": first.interposed}
        for position, one in rows.items():
            if one:
                counts = [getattr(one, name) for name in _COUNTS]
                cells = [connective.key, position, profile.other_uses, *counts, f"{one.effective:.2f}"]
                cells += ["yes" if one.echoes_lexicon else "no", _written(one.distribution), _written(one.labels)]
                lines[connective.language].append("\t".join(map(str, cells)))
    for language, table in lines.items():
        (folder / language / "reference.tsv").write_text("\n".join(table) + "\n", encoding="utf-8", newline="\n")


def _profile(rows: dict[str, dict[str, str]]) -> Profile:
    def evidence(position: str) -> Evidence:
        row = rows[position]
        divided = position == Position.FIRST and "interposed" in rows
        found, sampled, labelled, documents = (int(row[name]) for name in _COUNTS)
        return Evidence(
            _read(row["distribution"]),
            found,
            sampled,
            labelled,
            documents,
            float(row["effective"]),
            _read(row["labels"]),
            row["echoes_lexicon"] == "yes",
            interposed=evidence("interposed") if divided else None,
            preposed=evidence("preposed") if divided and "preposed" in rows else None,
        )

    positions = {position: evidence(position) for position in Position if position in rows}
    return Profile(positions, int(next(iter(rows.values()))["other_uses"]))


def _written(distribution: Distribution) -> str:
    return " ".join(f"{sense}={share:.4g}" for sense, share in distribution.items())


def _read(cell: str) -> dict[str, float]:
    words = cell.replace("=", " ").split()
    return dict(zip(words[::2], map(float, words[1::2]), strict=True))
