"""Starting a project."""

from pathlib import Path

from dclex_gui.formats.starter import reference_run, starter_entries
from dclex_gui.lexicon.senses import shipped_hierarchy
from dclex_gui.project.project import Project


def new_project(path: Path, *, empty: bool = False, hierarchy: str = "pdtb3", reference: bool = True) -> Project:
    """A project with the starter lexicons and the `reference` run, or an `empty` one."""

    def fill(project: Project) -> None:
        entries = starter_entries(project.lexicon().hierarchy)
        project.history.edit("Add the starter lexicon", entries, undoable=False)
        if reference:
            add_reference_run(project)

    return Project.create(path, shipped_hierarchy(hierarchy), None if empty else fill)


def add_reference_run(project: Project) -> None:
    project.runs.add(reference_run(), {}, project.runs.stamp)
