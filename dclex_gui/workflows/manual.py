"""The manual's pages and the credits, as they are installed."""

import re
from dataclasses import dataclass
from importlib import metadata
from importlib.resources import files
from pathlib import Path

FIRST_PAGE = "tutorial.md"


@dataclass(frozen=True, slots=True)
class Page:
    path: Path
    title: str
    text: str


def manual_pages() -> list[Page]:
    """The tutorial, then the rest by title."""
    pages = []
    for path in Path(str(files("dclex_gui.docs"))).glob("*.md"):
        text = path.read_text(encoding="utf-8")
        pages.append(Page(path, text.partition("\n")[0].lstrip("# ").replace("`", ""), text))
    return sorted(pages, key=lambda page: (page.path.name != FIRST_PAGE, page.title.removeprefix("The ").casefold()))


def libraries() -> list[tuple[str, str, str]]:
    """The name, version and licence of each installed library that dclex needs, directly or through another."""
    found: dict[str, tuple[str, str, str]] = {}
    wanted = _needs(metadata.distribution("dclex"))
    while wanted:
        try:
            library = metadata.distribution(wanted.pop())
        except metadata.PackageNotFoundError:
            continue
        if (name := library.name) not in found:
            found[name] = (name, library.version, _licence(library.metadata))
            wanted += _needs(library)
    return sorted(found.values(), key=lambda row: row[0].casefold())


def _needs(library: metadata.Distribution) -> list[str]:
    return [re.split(r"[^\w.-]", line)[0] for line in library.requires or () if not re.search(r"extra\s*==", line)]


def _licence(fields: metadata.PackageMetadata) -> str:
    """Packages state it in one of three fields, and some put the whole text into the last."""
    classifiers = fields.get_all("Classifier") or []
    classified = ", ".join(line.rpartition(" :: ")[2] for line in classifiers if line.startswith("License ::"))
    expression, text = ((fields.get_all(name) or [""])[0] for name in ("License-Expression", "License"))
    return str(expression or classified or text.strip().partition("\n")[0])
