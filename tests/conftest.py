import os
import shutil

import pytest
from hypothesis import settings

from dclex_gui.project.project import Project
from dclex_gui.workflows.projects import new_project

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def starter_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("starter") / "starter.dclex"
    new_project(path).close()
    return path


@pytest.fixture
def starter(starter_file, tmp_path):
    with Project(shutil.copy(starter_file, tmp_path / "starter.dclex")) as project:
        yield project


@pytest.fixture
def empty(tmp_path):
    with new_project(tmp_path / "empty.dclex", empty=True) as project:
        yield project
