"""Reading DiMLex XML, in any of its dialects."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from dclex_gui.errors import DclexError
from dclex_gui.formats import dimlex_xml as xml
from dclex_gui.formats.lexicon_cells import row_of
from dclex_gui.formats.lexicon_columns import OVERRIDE_FIELDS, STAMP
from dclex_gui.formats.lexicon_forms import language_of, spaced_language
from dclex_gui.formats.lexicon_rows import AS_WRITTEN, OWN, PLAIN_FIELDS, Incoming, Problem, Row, Stamp
from dclex_gui.formats.lexicon_table import Choices
from dclex_gui.formats.sense_names import SenseNames, unpacked_hierarchy
from dclex_gui.formats.tables import header_key
from dclex_gui.formats.text import read_pieces
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.progress import Progress


def read_dimlex(path: Path, lexicon: Lexicon, choices: Choices, progress: Progress) -> Incoming:
    root = xml.parse(read_pieces(path, choices.encoding), path.name)
    entries = root.findall("entry")
    if not any(entry.find("orths") is not None or entry.get("word") for entry in entries):
        raise DclexError(f"{path.name} is XML, but has no DiMLex entries.")
    aside = xml.take_aside(root)
    incoming = Incoming(path.name, hierarchy=unpacked_hierarchy(aside.cells.get("hierarchy", "")) if aside else None)
    examples = " ".join(one.text or "" for one in root.iter("example"))
    spaced = choices.language or spaced_language([one.get("word", "") for one in entries], lexicon.languages, examples)
    reader = _Reader(lexicon.hierarchy, choices, spaced, incoming)
    for number, (nodes, aside) in enumerate(_groups(root)):
        progress(f"Reading {path.name}", number / len(entries))
        entry = next(node for node in nodes if node.tag == "entry")
        place = f"entry {entry.get('id') or number + 1}"
        try:
            incoming.rows.append(reader.row(entry, nodes, aside, place))
        except DclexError as error:
            incoming.problems.append(Problem(place, f"it was left out. {error}"))
            incoming.unread.add(aside.cells.get("id", "") if aside else "")
    incoming.fold_duplicates()
    return incoming


def _groups(root: Element) -> Iterator[tuple[list[Element], xml.Aside | None]]:
    """Each entry, with the comments and unknown elements that stand before it, or after the last."""
    nodes: list[Element] = []
    aside, due, left = None, 0, len(root.findall("entry"))
    for node in root:
        if not isinstance(node.tag, str) and (node.text or "").startswith(xml.HEADING):
            continue
        nodes.append(node)
        if node.tag == "entry":
            if due <= 0:
                aside = xml.take_aside(node)
                due = aside.elements if aside else 1
            due, left = due - 1, left - 1
            if due <= 0 and left:
                yield nodes, aside
                nodes = []
    yield nodes, aside


class _Reader:
    def __init__(self, hierarchy: Hierarchy, choices: Choices, spaced: str, incoming: Incoming) -> None:
        self._hierarchy, self._spaced, self._incoming = hierarchy, spaced, incoming
        self._names = SenseNames(hierarchy, choices.senses, incoming.hierarchy)
        incoming.senses = self._names.read

    def row(self, entry: Element, nodes: list[Element], aside: xml.Aside | None, place: str) -> Row:
        shown = xml.shown(entry)
        edited = {name: text for name, text in shown.items() if aside is None or aside.shown.get(name) != text}
        cells = dict.fromkeys(["sense", *PLAIN_FIELDS, *OVERRIDE_FIELDS], "") | aside.cells if aside else {}
        cells |= {name: text for name, text in edited.items() if name != "sense"}
        cells.setdefault("connective", "")
        cells.setdefault("language", language_of(cells["connective"], self._spaced))
        untouched = aside is not None and aside.checksum == xml.checksum(nodes)
        if aside is None or aside.carried or not untouched:
            cells["carried"] = xml.serialised(nodes)

        def complain(name: str, cause: str) -> None:
            self._incoming.problems.append(Problem(place, cause))

        row = row_of(cells, place, Stamp.read(cells.pop(STAMP, "")), self._names, complain)
        if untouched:
            row = replace(row, fields=row.fields - {"carried"})
        return self._with_senses(row, entry) if "sense" in edited else row

    def _with_senses(self, row: Row, entry: Element) -> Row:
        read = self._names.read
        paths = {
            (name := xml.sense_name(one)): read.setdefault(name, xml.sense_path(one, self._hierarchy))
            for one in xml.relations(entry)
        }
        senses = sorted(dict.fromkeys(filter(None, paths.values())), key=lambda path: path != row.entry.sense)
        columns = dict(row.entry.columns)
        if any(not header_key(path or "").endswith(header_key(name)) for name, path in paths.items()):
            columns[AS_WRITTEN] = "; ".join(paths)
        changed = replace(row.entry, sense=next(iter(senses), None), further_senses=tuple(senses[1:]), columns=columns)
        return replace(row, entry=changed, fields=row.fields | {"sense", "further_senses", OWN + AS_WRITTEN})
