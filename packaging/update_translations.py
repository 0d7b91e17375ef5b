"""Bring the Chinese translations up to date with the source, compile them, and list what is unfinished."""

import argparse
import io
import json
import subprocess
import sys
import sysconfig
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from dclex_gui.shipped import data_path, data_rows

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ("zh_TW", "zh_CN")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--set",
        nargs=3,
        action="append",
        default=[],
        metavar=("ENGLISH", "TRADITIONAL", "SIMPLIFIED"),
        help="translate a string wherever it is unfinished; may be repeated",
    )
    parser.add_argument("--folder", type=Path, default=ROOT / "resources" / "translations", help="of the .ts files")
    arguments = parser.parse_args()
    unfinished = []
    for column, language in enumerate(LANGUAGES, 1):
        path = arguments.folder / f"dclex_{language}.ts"
        extract(path, language)
        unfinished += fill(path, {given[0].replace("\\n", "\n"): given[column] for given in arguments.set})
        # The second pass restores Qt's layout of the file, so that diffs stay small.
        extract(path, language)
        qt_tool("lrelease", "-nounfinished", path, "-qm", path.with_suffix(".qm"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print("\n".join(dict.fromkeys(unfinished)) or "Everything is translated.")
    return 1 if unfinished else 0


def extract(path: Path, language: str) -> None:
    """lupdate reads only code, so the shipped senses' texts reach it as a file of code."""
    rows = [row for file in sorted(data_path("senses").glob("*.tsv")) for row in data_rows("senses", file.name)]
    texts = [text for row in rows for column in ("definition", "test") if (text := row.get(column))]
    with TemporaryDirectory() as folder:
        senses = Path(folder) / "senses.py"
        lines = [f'QT_TRANSLATE_NOOP("Senses", {json.dumps(text, ensure_ascii=False)})\n' for text in texts]
        senses.write_text("".join(lines), encoding="utf-8")
        options = ["-extensions", "py", "-locations", "none", "-no-obsolete", "-target-language", language]
        qt_tool("lupdate", *options, ROOT / "dclex_gui" / "ui", senses, "-ts", path)


def fill(path: Path, given: Mapping[str, str]) -> list[str]:
    """Finish the messages whose English is in `given`, and return a line for each that is still unfinished."""
    tree, lines = ElementTree.parse(path), []
    for context in tree.iter("context"):
        for message in context.iter("message"):
            source, translation = message.findtext("source", ""), message.find("translation")
            if translation is None or translation.get("type") != "unfinished":
                continue
            if source in given:
                translation.text = given[source].replace("\\n", "\n")
                del translation.attrib["type"]
            else:
                guess = f"  (elsewhere: {translation.text})" if translation.text else ""
                lines.append(f"Unfinished in {context.findtext('name')}: {source!r}{guess}")
    tree.write(path, encoding="utf-8", xml_declaration=True)
    return lines


def qt_tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sysconfig.get_path("scripts")) / f"pyside6-{name}", "-silent", *arguments], check=True)


if __name__ == "__main__":
    sys.exit(main())
