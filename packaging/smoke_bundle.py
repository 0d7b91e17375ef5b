"""Use a built bundle as a linguist would, with no Python on the path."""

import argparse
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

PEOPLE = ("我", "他", "老師", "哥哥", "鄰居", "同事")
SENTENCES = (
    ("雖然{}很累", "但是工作還沒做完", "雖然…但是", "Comparison"),
    ("因為{}生病了", "所以會議改到明天", "因為…所以", "Contingency"),
    ("{}先寫完作業", "然後去公園散步", "然後", "Temporal"),
    ("{}會彈鋼琴", "而且歌也唱得很好", "而且", "Expansion"),
)


class Bundle:
    def __init__(self, folder: Path, home: Path) -> None:
        self.program = folder / ("dclex.exe" if sys.platform == "win32" else "dclex")
        self.home = home
        kept = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP", "TMP")
        self.environment = {name: os.environ[name] for name in kept if name in os.environ}
        self.environment |= {"HOME": str(home), "PATH": str(home), "LANG": "C.UTF-8"}

    def start(self, *words: str) -> subprocess.Popen[bytes]:
        print(ascii(" ".join(("dclex", *words))), flush=True)
        return subprocess.Popen([self.program, *words], cwd=self.home, env=self.environment)

    def run(self, *words: str) -> None:
        require(self.start(*words).wait() == 0, f"dclex {words[0]} failed")

    def read(self, name: str) -> str:
        """A file's text, or for a workbook its XML."""
        if not name.endswith(".xlsx"):
            return (self.home / name).read_text(encoding="utf-8")
        with zipfile.ZipFile(self.home / name) as workbook:
            return "".join(workbook.read(part).decode() for part in workbook.namelist() if part.endswith(".xml"))


def require(condition: object, failure: str) -> None:
    if not condition:
        sys.exit(f"The bundle is broken: {failure}.")


def try_commands(bundle: Bundle) -> None:
    """Between them they reach each library that is imported late or brings data of its own."""
    rows = [(first.format(who), *rest, who) for who in PEOPLE for first, *rest in SENTENCES]
    (bundle.home / "語料.txt").write_text("\n".join(f"{row[0]}，{row[1]}。" for row in rows), encoding="big5")
    table = [("unit1", "unit2", "connective", "sense", "document"), *rows]
    (bundle.home / "labels.tsv").write_text("\n".join(map("\t".join, table)), encoding="utf-8")
    (bundle.home / "english.txt").write_text("We stayed in because it had rained all night.", encoding="utf-8")

    bundle.run("new", "詞典.dclex")
    bundle.run("import", "詞典.dclex", "語料.txt")
    bundle.run("estimate", "詞典.dclex")
    for name in ("out.xlsx", "out.xml", "out.html"):
        bundle.run("export", "詞典.dclex", name)
        require("雖然" in bundle.read(name), f"{name} lacks the starter's entries")
    bundle.run("import", "詞典.dclex", "out.xlsx", "out.xml")
    bundle.run("classify", "english.txt", "-o", "classified.tsv")
    require("Contingency" in bundle.read("classified.tsv"), "the English sentence was not classified")
    bundle.run("evaluate", "labels.tsv", "--model", "fast", "--model", "svm")


def try_window(bundle: Bundle) -> None:
    def runs() -> int:
        with closing(sqlite3.connect(bundle.home / "詞典.dclex")) as project:
            return int(project.execute("SELECT count(*) FROM runs WHERE data NOT NULL").fetchone()[0])

    before, editor = runs(), bundle.start("詞典.dclex")
    try:
        send("dclex$", "key", "ctrl+r")
        send("^Re-estimate", "key", "Return")
        wait_for(lambda: runs() > before, "the window stored no run")
        send("dclex$", "key", "--delay", "300", "alt+f", "e")
        send("^Export", "type", "window.xlsx")
        send("^Export", "key", "Return")
        wait_for((bundle.home / "window.xlsx").exists, "the window exported nothing")
        require("雖然" in bundle.read("window.xlsx"), "the window's export lacks the starter's entries")
        for tab in "2345":
            send("dclex$", "key", f"ctrl+{tab}")
        send("dclex$", "key", "F1")
        send("manual$", "key", "Escape")
        send("dclex$", "key", "ctrl+q")
        require(editor.wait(60) == 0, "the window did not close cleanly")
    finally:
        editor.kill()
        editor.wait()
        for log in bundle.home.rglob("errors.log"):
            require(False, log.read_text(encoding="utf-8"))


def send(title: str, *action: str) -> None:
    """Wait for a window whose title matches, and use the keyboard on it."""
    search = ["xdotool", "search", "--onlyvisible", "--name", title]
    wait_for(lambda: subprocess.run(search, capture_output=True).returncode == 0, f"no window matches {title}")
    subprocess.run([*search, "windowfocus", "--sync", "sleep", "1"], check=True)
    subprocess.run(["xdotool", *action], check=True)


def wait_for(condition: Callable[[], bool], failure: str) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        require(time.monotonic() < deadline, failure)
        time.sleep(0.2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path, help="the folder that holds the dclex program")
    parser.add_argument("--window", action="store_true", help="drive the editor too; needs X11 and xdotool")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(suffix=" 我的 專案") as home:
        bundle = Bundle(options.bundle.resolve(), Path(home))
        try_commands(bundle)
        if options.window:
            try_window(bundle)
    print("The bundle works.")


if __name__ == "__main__":
    main()
