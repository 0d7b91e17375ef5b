"""The whole lexicon, with its charts, as one searchable page that needs no other file and no network."""

import json
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

from dclex_gui.corpus.instances import MODEL_WRITTEN
from dclex_gui.formats.atomic import replacing
from dclex_gui.formats.web_font import font_face
from dclex_gui.languages import pack_for
from dclex_gui.learning.rankings import at_depth, disagreement
from dclex_gui.lexicon.colours import sense_hex
from dclex_gui.lexicon.connectives import Entry, Override, Position, notation
from dclex_gui.lexicon.distributions import Evidence, shares
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Run
from dclex_gui.lexicon.senses import is_under, name_of
from dclex_gui.progress import Progress, quiet

_KINDS = {
    "single": "Single connectives",
    "pair": "Pairs",
    "found": "With evidence",
    "overridden": "Overridden",
    "disagrees": "The evidence disagrees",
}
_FINER_SHARE = 0.05
_MOST_PAIRINGS = 12


def write_html(path: Path, lexicon: Lexicon, run: Run | None, progress: Progress = quiet) -> None:
    page = _Page(lexicon, run)
    articles = []
    for number, entry in enumerate(lexicon.entries):
        if number % 50 == 0:
            progress(f"Writing {path.name}", number / len(lexicon.entries))
        articles.append(page.article(entry))
    hierarchy = lexicon.hierarchy
    template = Template((files("dclex_gui.resources") / "lexicon.html").read_text(encoding="utf-8"))
    fields = {
        "title": "A lexicon of discourse connectives",
        "about": "".join(f"<p>{escape(line)}</p>" for line in _about(lexicon, run)),
        "colours": "\n".join(f".s{at} {{ --sense: {sense_hex(hierarchy, top)}; }}" for at, top in enumerate(page.tops)),
        "definitions": "".join(
            f"<dt>{escape(sense)}</dt><dd>{escape(hierarchy[sense].definition)}</dd>" for sense in hierarchy.paths
        ),
        "senses": _options((sense, sense) for sense in hierarchy.paths if sense in page.tops + hierarchy.level(2)),
        "kinds": _options([*_KINDS.items(), *((f"in-{code}", pack_for(code).name) for code in lexicon.languages)]),
        "entries": "\n".join(articles),
        "folding": json.dumps(_folding(lexicon), ensure_ascii=False),
    }
    text = template.substitute(fields, font=font_face("dclex CJK", "".join(fields.values())))
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="replace", newline="\n")


def _about(lexicon: Lexicon, run: Run | None) -> Iterator[str]:
    written = sum(entry.source == MODEL_WRITTEN for entry in lexicon.entries)
    marked = f" Of these, {written:,} were written by a language model, and are marked {MODEL_WRITTEN}."
    yield f"{len(lexicon.entries):,} entries, published with dclex.{marked if written else ''}"
    if run is None:
        yield "No distributions have been learned for this lexicon, so it has no charts."
        return
    settings = run.info.settings
    sample = f"up to {settings.per_construction:,} instances" if settings.per_construction else "all the instances"
    yield (
        f"The distributions are estimates by the {settings.model} model from {sample} of each construction. "
        f"Corpus: {run.info.corpus}. Estimated on {run.info.time[:10]}."
    )
    if run.info.credit:
        yield run.info.credit


def _options(options: Iterable[tuple[str, str]]) -> str:
    return "".join(f'<option value="{escape(value)}">{escape(text)}</option>' for value, text in options)


def _folding(lexicon: Lexicon) -> dict[str, str]:
    """The letters that fold to one in the lexicon, so that the page's search takes either script."""
    letters = [letter for letter in map(chr, range(0x80, 0x10000)) if letter.isalpha()]
    folding: dict[str, str] = {}
    for language in lexicon.languages:
        used = {letter for entry in lexicon.entries if entry.language == language for letter in entry.key}
        folded = pack_for(language).fold("\n".join(letters)).split("\n")
        folding |= {old: new for old, new in zip(letters, folded, strict=True) if old != new and new in used}
    return folding


class _Page:
    def __init__(self, lexicon: Lexicon, run: Run | None) -> None:
        self._lexicon = lexicon
        self._run = run
        self._profiles = run.profiles if run else {}
        self.tops = lexicon.hierarchy.children()

    def article(self, entry: Entry) -> str:
        pack = pack_for(entry.language)
        overrides = self._lexicon.overrides_of(entry)
        kinds = {
            "pair" if entry.is_pair else "single": True,
            f"in-{entry.language}": True,
            "found": self._found(entry) > 0,
            "overridden": bool(overrides),
            "disagrees": disagreement(self._lexicon, entry, self._run) > 0,
        }
        data = {
            "keys": "|".join([entry.form, entry.key, *pack.search_keys(entry.form)]),
            "text": " ".join([entry.gloss, entry.notes, *entry.columns.values()]),
            "sense": entry.sense or "",
            "kinds": " ".join(kind for kind, holds in kinds.items() if holds),
        }
        tags = [MODEL_WRITTEN] * (entry.source == MODEL_WRITTEN) + [entry.status]
        facts = {
            "Assigned sense": entry.sense or "none",
            "Further senses": ", ".join(entry.further_senses),
            "Direction": entry.direction,
            "Word class": entry.word_class,
            "Source": entry.source != MODEL_WRITTEN and entry.source,
        }
        lines = [
            f'<article id="{escape(entry.id)}"',
            *(f' data-{name}="{escape(value)}"' for name, value in data.items()),
            f"><h2>{_link(entry, entry.form)}",
            *(f"<small>{escape(text)}</small>" for text in (pack.reading(entry.form), entry.gloss) if text),
            *(f'<span class="tag">{tag}</span>' for tag in tags),
            '<span class="tag alert">the evidence disagrees</span>' * kinds["disagrees"],
            f"</h2><p>{_facts([*facts.items(), *entry.columns.items()])}</p>",
            *(_override(entry, override) for override in overrides),
            f"<p>{escape(entry.notes)}</p>" * bool(entry.notes),
            *(f'<blockquote lang="{escape(entry.language)}">{escape(text)}</blockquote>' for text in entry.pinned),
            *self._charts(entry),
            "</article>",
        ]
        return "".join(lines)

    def _found(self, entry: Entry) -> int:
        profile = self._profiles.get(entry.connective)
        return profile.found if profile else 0

    def _charts(self, entry: Entry) -> Iterator[str]:
        profile = self._profiles.get(entry.connective)
        if profile is None or (overall := profile.overall) is None:
            yield '<p class="faint">No instances were found, so nothing was learned.</p>' * bool(self._run)
            return
        yield self._table(
            "By position",
            [
                self._row(escape(notation(entry.form, position)), entry, position, profile.positions[position])
                for position in Position
                if position in profile.positions
            ],
        )
        finer = sorted(at_depth(overall.distribution, 2).items(), key=lambda item: -item[1])
        listed = [f"{name_of(sense)} {share:.0%}" for sense, share in finer if share >= _FINER_SHARE]
        if any(sense not in self.tops for sense, _ in finer):
            yield f"<p>{_facts([('Finer senses, all positions', ', '.join(listed))])}</p>"
        pairs = sorted(filter(self._found, () if entry.is_pair else self._lexicon.pairings(entry)), key=self._found)
        if pairs:
            rows = [
                self._row(_link(pair, pair.form), pair, None, evidence)
                for pair in pairs[::-1][:_MOST_PAIRINGS]
                if (evidence := self._profiles[pair.connective].overall)
            ]
            count = f"the {len(rows)} commonest of {len(pairs)}" if len(rows) < len(pairs) else len(pairs)
            table = self._table("By pairing", [self._row("alone", entry, None, overall), *rows])
            yield f"<details><summary>Pairings ({count})</summary>{table}</details>"

    def _table(self, title: str, rows: Sequence[str]) -> str:
        header = "".join(f"<th>{escape(name)}</th>" for name in (title, *self.tops, "Rests on"))
        return f"<table><thead><tr>{header}</tr></thead><tbody>{''.join(rows)}</tbody></table>"

    def _row(self, heading: str, entry: Entry, position: Position | None, evidence: Evidence) -> str:
        """`heading` is markup."""
        override = self._lexicon.binding_override(entry, position)
        cells = []
        for at, (sense, share) in enumerate(zip(self.tops, shares(evidence.distribution, self.tops), strict=True)):
            low, high = evidence.interval(min(share, 1.0))
            marks = " ▲" * is_under(entry.sense or "", sense)
            marks += " ◆" * bool(override and shares(override.weights, [sense])[0])
            cells.append(
                f'<td class="s{at}{" claimed" * bool(marks)}" title="90% interval: {low:.0%} to {high:.0%}">'
                f'<div class="bar"><i style="width:{share:.1%}"></i>'
                f'<s style="left:{low:.1%};width:{high - low:.1%}"></s></div>{share:.0%}{marks}</td>'
            )
        basis = (
            f"{evidence.found:,} found, {evidence.sampled:,} sampled, {evidence.labelled:,} labelled, "
            f"{evidence.documents:,} document{'s' * (evidence.documents != 1)}"
            f"{'; thin evidence' * evidence.thin}{'; echoes the lexicon' * evidence.echoes_lexicon}"
        )
        pale = ' class="thin"' * evidence.weak
        return f'<tr{pale}><th scope="row">{heading}</th>{"".join(cells)}<td class="basis">{basis}</td></tr>'


def _link(entry: Entry, text: str) -> str:
    return f'<a href="#{escape(entry.id)}" lang="{escape(entry.language)}">{escape(text)}</a>'


def _facts(facts: Iterable[tuple[str, object]]) -> str:
    return " · ".join(
        f'<span class="faint">{escape(name)}</span> {escape(str(value))}' for name, value in facts if value
    )


def _override(entry: Entry, override: Override) -> str:
    scope = notation(entry.form, override.position) if override.position else "every position"
    senses = ", ".join(f"{sense} {weight:.0%}" for sense, weight in override.weights.items())
    signed = ", ".join(filter(None, (override.author, override.time[:10])))
    return f"<p>◆ {_facts([(f'Override for {scope}', senses), ('Note', override.note), ('By', signed)])}</p>"
