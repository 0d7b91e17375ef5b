"""Writing DiMLex XML. An entry that came from DiMLex goes back as it came, but for the linguist's edits."""

import re
from pathlib import Path
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring

from dclex_gui.errors import DclexError
from dclex_gui.formats import dimlex_xml as xml
from dclex_gui.formats.lexicon_export import Export, about
from dclex_gui.formats.lexicon_rows import senses_of
from dclex_gui.formats.sense_names import packed_hierarchy
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import GAP, Entry
from dclex_gui.lexicon.distributions import Evidence, shares
from dclex_gui.lexicon.runs import Profile
from dclex_gui.lexicon.senses import Hierarchy
from dclex_gui.progress import Progress


def write_dimlex(path: Path, export: Export, progress: Progress) -> None:
    lexicon = export.lexicon
    if not lexicon.entries:
        raise DclexError("The lexicon is empty, and a DiMLex file needs at least one entry.")
    root = Element("dimlex")
    origin = " ".join(text for topic, text in about(export) if topic in ("Distributions", "Credit"))
    heading = f"{xml.HEADING} The frequencies that it adds are estimates, not counts of labels. {origin} "
    root.append(Comment(re.sub("-{2,}", "-", xml.xml_text(heading))))
    ids: set[str] = set()
    for number, entry in enumerate(lexicon.entries):
        progress("Writing", number / len(lexicon.entries))
        profile = export.run.profiles.get(entry.connective) if export.run else None
        carried = _carried(entry, lexicon.hierarchy, profile.overall if profile else None)
        nodes = carried or [_fresh(entry, profile, f"dclex{number + 1}")]
        elements = [node for node in nodes if node.tag == "entry"]
        for element in elements:
            _make_ids_unique(element, ids, number)
        cells = {name: text for name, text in export.cells(entry).items() if not (carried and name == "carried")}
        aside = xml.Aside(cells, xml.shown(elements[0]), xml.checksum(nodes), bool(carried), len(elements))
        xml.add_aside(elements[0], aside)
        root.extend(nodes)
    xml.add_aside(root, xml.Aside({"hierarchy": packed_hierarchy(lexicon.hierarchy)}, {}))
    indent(root)
    path.write_bytes(tostring(root, encoding="utf-8", xml_declaration=True) + b"\n")


def _fresh(entry: Entry, profile: Profile | None, id_: str) -> Element:
    element = Element("entry", id=id_, word=_word(entry))
    SubElement(element, "orths").append(_orth(entry, f"{id_}o1"))
    evidence = profile.overall if profile else None
    ambiguity = SubElement(element, "ambiguity")
    other_uses = SubElement(ambiguity, "non_conn")
    if profile:
        other_uses.text = str(int(profile.other_uses > 0))
        other_uses.set("freq", str(profile.other_uses))
        other_uses.set("anno_N", str(profile.other_uses + (evidence.found if evidence else 0)))
    SubElement(ambiguity, "sem_ambiguity").text = str(int(len(senses_of(entry)) > 1))
    SubElement(element, "focuspart")
    SubElement(element, "stts")
    syn = SubElement(element, "syn")
    SubElement(syn, "cat").text = xml.xml_text(" ".join(entry.word_class_at().split()))
    syn.extend([_sem(sense, evidence) for sense in senses_of(entry)] or [Element("sem")])
    return element


def _carried(entry: Entry, hierarchy: Hierarchy, evidence: Evidence | None) -> list[Element]:
    try:
        holder = xml.parse(["<dimlex>", entry.carried, "</dimlex>"], entry.form)
    except DclexError:
        return []
    element = holder.find("entry")
    if element is None:
        return []
    shown = xml.shown(element)
    if connective_of(shown["connective"], entry.language) != entry.connective:
        element.set("word", _word(entry))
        for orth in element.iter("orth"):
            orth.set("canonical", "0")
        _child(element, "orths").insert(0, _orth(entry, f"dclex-{entry.id}"))
    if shown["word_class"] != entry.word_class:
        _child(_child(element, "syn"), "cat").text = xml.xml_text(entry.word_class_at())
    glosses = list(element.iter("english_equivalent"))
    if shown["gloss"] and not entry.gloss.startswith(shown["gloss"]):
        for gloss in glosses:
            gloss.text = xml.xml_text(entry.gloss)
    wanted, present = senses_of(entry), set()
    for sem in holder.iter("sem"):
        for relation in set(xml.relations(sem)) & set(sem):
            path = xml.sense_path(relation, hierarchy)
            present.add(path)
            if path and path not in wanted:
                sem.remove(relation)
    for sense in wanted:
        if sense not in present:
            _child(element, "syn").append(_sem(sense, evidence))
    return list(holder)


def _word(entry: Entry) -> str:
    return xml.xml_text(entry.form.replace(GAP, "..."))


def _orth(entry: Entry, id_: str) -> Element:
    orth = Element("orth", type="discont" if len(entry.parts) > 1 else "cont", canonical="1", onr=id_)
    for part in entry.parts:
        SubElement(orth, "part", type="phrasal" if " " in part else "single").text = xml.xml_text(part)
    return orth


def _sem(sense: str, evidence: Evidence | None) -> Element:
    sem = Element("sem")
    relation = SubElement(sem, "pdtb3_relation", sense=xml.xml_text(sense))
    if evidence:
        relation.set("freq", str(round(shares(evidence.distribution, [sense])[0] * evidence.found)))
        relation.set("anno_N", str(evidence.found))
    return sem


def _child(parent: Element, tag: str) -> Element:
    found = parent.find(tag)
    return SubElement(parent, tag) if found is None else found


def _make_ids_unique(entry: Element, taken: set[str], number: int) -> None:
    """Lexicons from different files number their entries alike."""
    id_ = entry.get("id", "")
    if id_ in taken:
        for element in entry.iter():
            for name in {"id", "onr"} & set(element.attrib):
                element.attrib[name] += f"-{number}"
    taken.add(id_)
