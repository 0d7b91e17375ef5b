"""The project as a file: full disks, permissions, other openers, other versions and damage."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from dclex_gui.corpus.instances import Document
from dclex_gui.errors import DclexError
from dclex_gui.languages import new_entry
from dclex_gui.project import database
from dclex_gui.project.project import Project
from dclex_gui.project.schema import MIGRATIONS, VERSION
from dclex_gui.workflows.projects import new_project

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def noise(length):
    return "".join(map(chr, random.Random(0).choices(range(0x4E00, 0x9FA5), k=length)))


@contextmanager
def files_limited_to(size):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_closed_project_is_one_file_that_can_be_moved(tmp_path):
    folder = tmp_path / "我的 專案 #1?"[: -1 if os.name == "nt" else None]
    folder.mkdir()
    with new_project(folder / "詞典.dclex", empty=True) as project, ThreadPoolExecutor(2) as pool:
        pool.submit(project.history.edit, "Add", [new_entry("而", "zh")]).result()
        project.save_copy(folder / "copy.dclex")
    assert names(folder) == ["copy.dclex", "詞典.dclex"]
    for path in list(folder.iterdir()):
        with Project(path.rename(tmp_path / path.name)) as moved:
            assert [entry.form for entry in moved.lexicon().entries] == ["而"]


def test_a_new_project_never_replaces_a_file_and_appears_whole(empty, tmp_path):
    def fail(project):
        raise DclexError("No.")

    with pytest.raises(DclexError, match="already exists"):
        new_project(empty.path, empty=True)
    with pytest.raises(DclexError, match="Could not create"):
        new_project(tmp_path / "missing" / "new.dclex", empty=True)
    before = names(tmp_path)
    with pytest.raises(DclexError, match="No"):
        Project.create(tmp_path / "new.dclex", empty.lexicon().hierarchy, fail)
    assert names(tmp_path) == before


def test_the_log_of_a_deleted_project_does_not_reach_a_new_one_of_its_name(empty, tmp_path):
    empty.history.edit("Add", [new_entry("而", "zh")])
    shutil.copy(f"{empty.path}-wal", tmp_path / "new.dclex-wal")
    with new_project(tmp_path / "new.dclex", empty=True) as project:
        assert project.lexicon().entries == ()


def test_a_copy_does_not_replace_an_open_project(empty, starter):
    with pytest.raises(DclexError, match="is the open project"):
        empty.save_copy(empty.path)
    with pytest.raises(DclexError, match="open in another window"):
        empty.save_copy(starter.path)
    assert starter.lexicon().entries


def test_on_a_full_disk_an_edit_and_an_import_fail_whole_and_work_once_there_is_room(empty):
    entry = new_entry("而", "zh")
    empty.history.edit("Add", [entry])
    big = [replace(entry, notes=noise(100_000))]
    empty._database.query("PRAGMA max_page_count = 1")
    with pytest.raises(DclexError, match=r"empty\.dclex: the disk is full"):
        empty.history.edit("Note", big)
    with pytest.raises(DclexError, match="the disk is full"):
        empty.corpora.add("noise", "zh", [Document("noise", noise(100_000))])
    assert (empty.lexicon().entries, empty.corpora.all()) == ((entry,), [])
    assert empty.history.next_undo().summary == "Add"
    empty._database.query("PRAGMA max_page_count = 100000")
    empty.history.edit("Note", big)
    assert list(empty.lexicon().entries) == big


@posix
def test_when_the_system_refuses_a_write_confirmed_edits_and_older_copies_stay(empty, tmp_path):
    empty.save_copy(tmp_path / "copy.dclex")
    copy, saved, text = (tmp_path / "copy.dclex").read_bytes(), [], noise(5000)

    def fill():
        for number in range(100):
            empty.history.edit("Add", [entry := new_entry(f"word{number}", "en", notes=text)])
            saved.append(entry)

    with files_limited_to(len(copy) + 50_000), pytest.raises(DclexError, match="the disk is full"):
        fill()
    with files_limited_to(50_000):
        with pytest.raises(DclexError, match="the disk is full"):
            empty.save_copy(tmp_path / "copy.dclex")
        with pytest.raises(DclexError, match="the disk is full"):
            new_project(tmp_path / "new.dclex", empty=True)
        empty.close()
    with Project(empty.path) as project:
        assert list(project.lexicon().entries) == saved != []
    assert (tmp_path / "copy.dclex").read_bytes() == copy
    assert names(tmp_path) == ["copy.dclex", "empty.dclex"]


@contextmanager
def as_an_ordinary_user():
    """Permissions do not bind root."""
    if os.geteuid():
        yield
        return
    os.setresuid(65534, 65534, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@posix
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o555, 0o666), (0o777, 0o444), (0o777, 0o222), (0o000, 0o666)])
def test_a_project_without_permissions_gives_a_message_and_stays_as_it_is(empty, folder_mode, file_mode):
    # Only their owner can enter pytest's folders.
    with tempfile.TemporaryDirectory() as name:
        path = Path(name, "locked.dclex")
        empty.save_copy(path)
        before = path.read_bytes()
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        with as_an_ordinary_user():
            with pytest.raises(DclexError, match=r"locked\.dclex.*(read-only|[Pp]ermission)"):
                Project(path)
            if folder_mode == 0o555:
                with pytest.raises(DclexError, match="Permission denied"):
                    new_project(path.with_name("new.dclex"), empty=True)
                with pytest.raises(DclexError, match="Permission denied"):
                    empty.save_copy(path.with_name("new.dclex"))
        path.parent.chmod(0o700)
        path.chmod(0o600)
        assert (names(path.parent), path.read_bytes()) == (["locked.dclex"], before)


def test_a_second_opener_knows_and_both_see_each_other_s_edits(empty):
    with Project(empty.path) as second:
        assert (empty.open_elsewhere, second.open_elsewhere) == (False, True)
        empty.history.edit("Add", [new_entry("而", "zh")])
        second.history.edit("Add", [new_entry("也", "zh")])
        with pytest.raises(DclexError, match="already has"):
            second.history.edit("Add", [new_entry("而", "zh")])
        assert empty.lexicon().entries == second.lexicon().entries
    assert [entry.form for entry in empty.lexicon().entries] == ["而", "也"]


def test_another_process_neither_purges_an_import_under_way_nor_loses_its_edit(empty):
    script = (
        "import sys, pathlib; from dclex_gui.project.project import Project, Setting\n"
        "with Project(pathlib.Path(sys.argv[1])) as p: p.history.edit('Set', [Setting('shared', p.open_elsewhere)])"
    )

    def documents():
        yield Document("one", "第一篇。")
        subprocess.run([sys.executable, "-c", script, empty.path], check=True)
        yield Document("two", "第二篇。")

    assert empty.corpora.add("both", "zh", documents()).documents == 2
    assert empty.setting("shared") is True


def test_an_edit_does_not_wait_for_a_job_which_holds_no_lock_while_it_works(empty, marked):
    edits = []

    def edit_from_another_thread(stage, done):
        entry = new_entry(f"word{len(edits)}", "en")
        thread = threading.Thread(target=empty.history.edit, args=("Add", [entry]))
        thread.start()
        thread.join(30)
        assert not thread.is_alive()
        assert empty.corpora.all() == []
        edits.append(entry)

    empty.corpora.add("long", "zh", [Document("long", "很長。" * 600_000), marked(2500)], edit_from_another_thread)
    assert len(edits) > 5
    assert list(empty.lexicon().entries) == edits


def test_a_project_from_a_newer_version_is_refused_untouched(empty):
    empty.close()
    with closing(sqlite3.connect(empty.path)) as connection:
        connection.execute(f"PRAGMA user_version = {VERSION + 1}")
    before = empty.path.read_bytes()
    with pytest.raises(DclexError, match="newer version"):
        Project(empty.path)
    assert (empty.path.read_bytes(), names(empty.path.parent)) == (before, ["empty.dclex"])


def test_an_older_project_is_migrated_whole_or_not_at_all(empty, monkeypatch):
    empty.history.edit("Add", [entry := new_entry("而", "zh")])
    empty.close()
    monkeypatch.setattr(database, "VERSION", VERSION + 1)
    monkeypatch.setattr(database, "MIGRATIONS", [*MIGRATIONS, "DELETE FROM records; SELECT * FROM missing"])
    with pytest.raises(sqlite3.OperationalError, match="no such table"):
        Project(empty.path)
    monkeypatch.setattr(database, "MIGRATIONS", [*MIGRATIONS, "CREATE TABLE later (x)"])
    with Project(empty.path) as project:
        assert project.lexicon().entries == (entry,)
        assert project._database.value("PRAGMA user_version") == VERSION + 1


@pytest.mark.parametrize("content", [b"", b"connective,sense\n" * 100, b"PK\x03\x04" + bytes(5000), "database"])
def test_a_foreign_file_is_refused_untouched(tmp_path, content):
    path = tmp_path / "foreign.dclex"
    if content == "database":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("CREATE TABLE records (x)")
    else:
        path.write_bytes(content)
    before = path.read_bytes()
    with pytest.raises(DclexError, match="not a dclex project"):
        Project(path)
    assert (path.read_bytes(), names(tmp_path)) == (before, ["foreign.dclex"])


def test_a_missing_project_is_not_created(tmp_path):
    for path in (tmp_path / "missing.dclex", tmp_path):
        with pytest.raises(DclexError, match="There is no project"):
            Project(path)
    assert names(tmp_path) == []


def test_a_damaged_project_is_read_or_gives_a_message(empty, marked, tmp_path):
    empty.history.edit("Add", [new_entry(f"word{number}", "en", notes="note " * 50) for number in range(200)])
    empty.corpora.add("talks", "zh", [marked(300), Document("noise", noise(40_000))])
    empty.close()
    whole, chance, messages = empty.path.read_bytes(), random.Random(0), []
    for number in range(60):
        at = chance.randrange(len(whole) // 4096) * 4096
        sector = [bytes(4096), chance.randbytes(4096)][number % 2]
        path = tmp_path / f"{number}.dclex"
        path.write_bytes(whole[:at] + sector + whole[at + 4096 :] if number % 6 else whole[:at])
        try:
            with Project(path) as project:
                project.lexicon()
                project.labels()
                for revision in project.history.revisions():
                    project.history.changes(revision.id)
                project.corpora.text(1, 0, 50_000)
        except DclexError as error:
            messages.append(str(error))
        path.unlink()
    assert len(messages) > 10
    assert all("damaged" in message or "not a dclex project" in message for message in messages)
