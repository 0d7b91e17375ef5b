from dataclasses import replace

import openpyxl
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from dclex_gui.languages import new_entry
from dclex_gui.lexicon.connectives import Direction, Override, Position, Status
from dclex_gui.lexicon.senses import Sense, shipped_hierarchy
from dclex_gui.progress import quiet
from dclex_gui.workflows.exporting import export_lexicon
from dclex_gui.workflows.importing import import_files
from dclex_gui.workflows.projects import new_project

HIERARCHY = shipped_hierarchy().defining(Sense("Topic/Shift", "TS", ("轉題",), "A new topic begins."))
SENSES = st.sampled_from(HIERARCHY.paths)
TEXT = st.text("=+-'\"07a<&>?;,\t\n 看", max_size=6)
ENTRIES = st.builds(
    new_entry,
    st.sampled_from(["可是", "儘管…還是", "as soon as", "either…or", "None"]),
    st.sampled_from(["zh", "en", "de"]),
    sense=st.none() | SENSES,
    further_senses=st.lists(SENSES, max_size=2, unique=True).map(tuple),
    direction=st.none() | st.sampled_from(Direction),
    status=st.sampled_from(Status),
    gloss=TEXT,
    notes=TEXT,
    word_class=TEXT,
    attested=st.none() | st.booleans(),
    pinned=st.sampled_from([(), ("abc:1", "def:2")]),
    columns=st.dictionaries(st.sampled_from(["my remark", "id", "found", "備註", "功能"]), TEXT.filter(bool)),
)


@pytest.mark.parametrize("suffix", [".xlsx", ".csv", ".tsv", ".xml"])
@settings(max_examples=8, phases=[Phase.generate])
@given(
    entries=st.lists(ENTRIES, min_size=1, max_size=4, unique_by=lambda entry: entry.connective),
    position=st.none() | st.sampled_from(Position),
    note=TEXT,
)
def test_any_lexicon_survives(tmp_path_factory, suffix, entries, position, note):
    folder = tmp_path_factory.mktemp("trip")
    path = folder / f"out{suffix}"
    override = Override(entries[0].id, position, {"Topic/Shift": 1 / 3, "Temporal": 2 / 3}, note, "mei", "2026-01-01")
    with new_project(folder / "a", empty=True) as one, new_project(folder / "b", empty=True) as other:
        one.history.edit("Fill", [HIERARCHY, *entries, override])
        export_lexicon(one, path, None, quiet)
        revision = one.history.revision
        assert import_files(one, [path], quiet).failures == import_files(other, [path], quiet).failures == []
        assert one.history.revision == revision
        assert other.lexicon() == one.lexicon()


def test_the_round_trip_through_a_colleague(empty, tmp_path):
    so, but, yet, then, once = (
        new_entry(form, "en", sense="Temporal") for form in ("so", "but", "yet", "then", "once")
    )
    override = Override(once.id, None, {"Contingency": 1.0})
    empty.history.edit("Fill", [so, but, yet, then, once, override])
    path = tmp_path / "out.xlsx"
    export_lexicon(empty, path, None, quiet)
    book = openpyxl.load_workbook(path)
    sheet = book["entries"]
    assert sheet.freeze_panes
    assert sheet.data_validations.dataValidation
    sheet["B2"], sheet["B3"] = "Contingency", "Comparison"
    sheet.cell(6, [cell.value for cell in sheet[1]].index("override") + 1, "Expansion")
    sheet.delete_rows(4)
    sheet.append(["unless", "Condition"])
    book.save(path)
    empty.history.edit("Meanwhile", [replace(so, gloss="mine"), replace(but, sense="Expansion")], [then])
    before = empty.lexicon()

    assert "but, once" in import_files(empty, [path], quiet).failures[0]
    assert {one.form: (one.sense, one.gloss) for one in empty.lexicon().entries} == {
        "so": ("Contingency", "mine"),
        "but": ("Expansion", ""),
        "once": ("Temporal", ""),
        "unless": ("Contingency.Condition", ""),
    }
    assert empty.lexicon().overrides == (override,)
    empty.history.undo()
    assert empty.lexicon().by_id == before.by_id


def test_dimlex_keeps_what_is_not_modelled(empty, tmp_path):
    (tmp_path / "in.xml").write_text(
        '<dimlex><entry id="c1" word="pour"><orths/><syn><cat>prep</cat><sem><sdrt_relation sense="goal" type="sub"/>'
        "<example>Il court pour maigrir.</example></sem></syn></entry></dimlex>",
        "utf-8",
    )
    import_files(empty, [tmp_path / "in.xml"], quiet, language="fr")
    assert empty.lexicon().entries[0].sense == "Contingency.Purpose"
    export_lexicon(empty, tmp_path / "out.xml", None, quiet)
    written = (tmp_path / "out.xml").read_text("utf-8")
    assert '<sdrt_relation sense="goal" type="sub" />' in written
    assert "Il court pour maigrir." in written
