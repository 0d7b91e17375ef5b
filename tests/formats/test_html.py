import base64
import io
import json
import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from fontTools.ttLib import TTFont

from dclex_gui.errors import DclexError
from dclex_gui.formats.html import write_html
from dclex_gui.languages import new_entry
from dclex_gui.lexicon.colours import sense_hex
from dclex_gui.lexicon.connectives import Override, Position
from dclex_gui.lexicon.distributions import Evidence
from dclex_gui.lexicon.lexicon import Lexicon
from dclex_gui.lexicon.runs import Profile, Run, RunInfo, Settings
from dclex_gui.lexicon.senses import shipped_hierarchy

ALTHOUGH = new_entry("雖然", "zh", sense="Comparison.Concession", gloss="although", source="model-written")
PAIR = new_entry("雖然…但是", "zh", sense="Comparison.Concession")
LEXICON = Lexicon(shipped_hierarchy(), (ALTHOUGH, PAIR, new_entry("since", "en")))
RUN = Run(
    RunInfo("talks.txt", Settings(), "2026-03-04T10:00:00", credit="Text by the Example Society."),
    {
        ALTHOUGH.connective: Profile(
            {
                Position.FIRST: Evidence({"Comparison.Concession": 0.75, "Expansion": 0.25}, 1234, 500, 7, 31, 80),
                Position.SECOND: Evidence({"Comparison.Concession": 1.0}, 3, 3, 0, 1, 2, echoes_lexicon=True),
            }
        ),
        PAIR.connective: Profile({Position.PAIR: Evidence({"Expansion": 1.0}, 90, 90, 0, 9, 40)}),
    },
)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.source = path.read_text(encoding="utf-8")
        self.tags, self.text = [], ""
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]


@pytest.fixture
def publish(tmp_path):
    def published(lexicon=LEXICON, run=RUN):
        write_html(tmp_path / "lexicon.html", lexicon, run)
        return Page(tmp_path / "lexicon.html")

    return published


def test_every_distribution_says_what_it_rests_on(publish):
    page = publish()
    for expected in (
        "[雖然, ]",
        "75% ▲",
        "1,234 found, 500 sampled, 7 labelled, 31 documents",
        "1 document; thin evidence; echoes the lexicon",
        "talks.txt",
        "fast model",
        "Text by the Example Society.",
        "No instances were found",
        "Pairings (1)",
    ):
        assert expected in page.text
    assert page.source.count('<span class="tag">model-written</span>') == 1
    assert ["disagrees" in article["data-kinds"] for article in page.all("article")] == [False, True, False]
    assert sense_hex(LEXICON.hierarchy, "Comparison") in page.source


def test_an_override_is_shown_beside_the_evidence(publish):
    override = Override(ALTHOUGH.id, Position.FIRST, {"Expansion": 1.0}, "Read fifty of them", "Mei", "2026-03-05")
    text = publish(replace(LEXICON, overrides=(override,))).text
    assert "Override for [雖然, ] Expansion 100% · Note Read fifty of them · By Mei, 2026-03-05" in text
    assert "25% ◆" in text


def test_it_needs_no_other_file(publish):
    page = publish()
    ids = {attributes.get("id") for _, attributes in page.tags}
    assert not any("src" in attributes for _, attributes in page.tags)
    assert all(attributes["href"][1:] in ids for _, attributes in page.tags if "href" in attributes)


def test_its_chinese_glyphs_are_embedded(publish):
    font = TTFont(io.BytesIO(base64.b64decode(re.search(r"base64,([^)]*)", publish().source)[1])))
    assert set(map(ord, "雖虽然但是")) <= set(font.getBestCmap())


def test_search_has_both_scripts_and_pinyin(publish):
    page = publish()
    assert page.all("article")[0]["data-keys"].split("|") == ["雖然", "虽然", "suiran"]
    assert json.loads(re.search(r'id="folding">(.*?)</script>', page.source)[1])["雖"] == "虽"


def test_what_a_user_typed_stays_text(publish):
    typed = '"><u>$title & co</u>'
    entry = new_entry(f"a{typed}", "en", gloss=typed, notes=typed, pinned=(typed,), columns={typed: typed}, id=typed)
    hierarchy = shipped_hierarchy().including([typed])
    lexicon = Lexicon(hierarchy, (entry,), (Override(entry.id, None, {typed: 1.0}, typed, typed),))
    profile = Profile({Position.FIRST: Evidence({typed: 1.0}, 20, 20, 0, 1, 9)})
    page = publish(lexicon, Run(RunInfo(typed, Settings(), "", typed), {entry.connective: profile}))
    assert not page.all("u")
    assert typed in page.text


def test_without_a_run_there_are_no_bars(publish):
    page = publish(run=None)
    assert len(page.all("article")) == 3
    assert not page.all("table")


def test_a_missing_folder_is_a_sentence(tmp_path):
    with pytest.raises(DclexError, match=r"lexicon\.html"):
        write_html(tmp_path / "absent" / "lexicon.html", LEXICON, RUN)
