import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator
from PySide6.QtWidgets import QDialogButtonBox, QLabel

from dclex_gui.ui import preferences
from dclex_gui.ui.concordance.model import ConcordanceModel
from dclex_gui.ui.phrases import phrase, sense_text
from dclex_gui.ui.window import Window

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "resources" / "translations"
UPDATE = "Run python packaging/update_translations.py; see docs/translating.md."
each_language = pytest.mark.parametrize("code", ["zh_TW", "zh_CN"])


def catalogue(folder, code):
    """Each message's translation by context and source; empty where it is unfinished."""
    return {
        (context.findtext("name"), message.findtext("source")): (
            "" if message.find("translation").get("type") else message.findtext("translation")
        )
        for context in ElementTree.parse(folder / f"dclex_{code}.ts").iter("context")
        for message in context.iter("message")
    }


def update(folder, *options):
    command = [sys.executable, ROOT / "packaging" / "update_translations.py", "--folder", folder, *options]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


@pytest.fixture
def speak(qapp):
    """`speak(code)` chooses the interface's language, until the test ends."""
    locale = QLocale()

    def choose(code):
        preferences.remember("language", code)
        preferences.apply_language()

    yield choose
    for translator in qapp.findChildren(QTranslator):
        qapp.removeTranslator(translator)
        translator.deleteLater()
    QLocale.setDefault(locale)


def test_every_string_in_the_source_is_translated(tmp_path):
    result = update(shutil.copytree(FOLDER, tmp_path / "copy"))
    assert (result.returncode, result.stderr) == (0, ""), f"{result.stdout}{UPDATE}"


def test_the_script_lists_what_is_unfinished_and_takes_its_translations(tmp_path):
    listed = update(tmp_path, "--set", "Cancel", "取消甲", "取消乙")
    assert listed.returncode == 1
    assert "Unfinished in Window: 'Review'" in listed.stdout
    assert "'Cancel'" not in listed.stdout
    assert [catalogue(tmp_path, code)["JobBar", "Cancel"] for code in ("zh_TW", "zh_CN")] == ["取消甲", "取消乙"]


@each_language
def test_translations_keep_placeholders_access_keys_and_file_patterns(code):
    def marks(text):
        fields = {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}
        return fields, re.findall(r"&\w", text.upper()), re.findall(r"\*\.\w+|;;", text)

    assert [(key, text) for key, text in catalogue(FOLDER, code).items() if text and marks(text) != marks(key[1])] == []


@each_language
def test_the_compiled_file_is_fresh(code, speak):
    speak(code)
    stale = [
        key for key, text in catalogue(FOLDER, code).items() if QCoreApplication.translate(*key) != (text or key[1])
    ]
    assert stale == [], UPDATE


@pytest.mark.parametrize(
    ("code", "tabs", "cancel"),
    [
        ("en", ["Lexicon", "Compare", "Review", "Classify", "Experiments"], "Cancel"),
        ("zh_TW", ["詞庫", "比較", "審閱", "分類", "實驗"], "取消"),
        ("zh_CN", ["词库", "比较", "审阅", "分类", "实验"], "取消"),
    ],
)
def test_the_window_appears_in_the_chosen_language(code, tabs, cancel, speak, session, qtbot, settle):
    speak(code)
    window = Window(session)
    qtbot.addWidget(window)
    window.show()
    for index in range(window.tabs.count()):
        window.tabs.setCurrentIndex(index)
        settle(session)
    assert [window.tabs.tabText(index) for index in range(window.tabs.count())] == tabs
    if code != "en":
        english = {source for (_, source), text in catalogue(FOLDER, code).items() if text != source}
        assert {label.text() for label in window.findChildren(QLabel)} & english == set()
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, window)
    assert cancel in buttons.buttons()[0].text()


def test_a_base_class_keeps_its_translations_in_a_subclass(speak):
    speak("zh_TW")
    assert ConcordanceModel.__new__(ConcordanceModel).tr("Left context") == "左側語境"


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("Reading the run", "讀取估計"),
        ("Reading {odd} 名.txt", "讀取 {odd} 名.txt"),
        ("Fold 2 of 5: fast", "第 2 折，共 5 折：fast"),
        ("Undo: Import Saving", "復原：匯入 Saving"),
        ("Something else", "Something else"),
    ],
)
def test_stages_and_summaries_are_translated_around_their_names(english, chinese, speak):
    assert phrase(english) == english
    speak("zh_TW")
    assert phrase(english) == chinese


def test_every_progress_stage_has_a_pattern(speak):
    speak("zh_TW")
    stages = {
        "".join(part.value if isinstance(part, ast.Constant) else "1" for part in getattr(first, "values", [first]))
        for path in (ROOT / "dclex_gui").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and ast.unparse(call.func).endswith("progress")
        for first in call.args[:1]
        if isinstance(first, ast.Constant | ast.JoinedStr)
    }
    assert "Saving" in stages
    assert [stage for stage in stages if stage and phrase(stage) == stage] == [], "Add them to ui/phrases.py."


def test_a_shipped_definition_is_translated_and_an_edited_one_is_not(speak, session):
    speak("zh_CN")
    assert sense_text(session.lexicon.hierarchy["Contingency.Purpose"].test) == "可插入“为了”(in order to)。"
    assert sense_text("My own wording.") == "My own wording."
