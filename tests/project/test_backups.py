import shutil
from datetime import UTC, datetime, timedelta

import pytest

from dclex_gui.corpus.instances import Document
from dclex_gui.errors import DclexError
from dclex_gui.languages import new_entry
from dclex_gui.project import backups
from dclex_gui.project.backups import list_backups, make_backup, restore
from dclex_gui.project.project import Project
from dclex_gui.project.records import Setting
from dclex_gui.workflows.backups import restored_path

START = datetime(2024, 1, 1, 9, tzinfo=UTC)


@pytest.fixture
def root(tmp_path):
    return tmp_path / "backups"


def work(project, root, hours):
    for hour in hours:
        project.history.edit(f"Hour {hour}", [Setting("hour", hour)])
        backup = make_backup(project, root, START + timedelta(hours=hour))
    return backup


def test_a_backup_is_skipped_until_something_changes(empty, root):
    assert make_backup(empty, root, START)
    assert make_backup(empty, root, START + timedelta(hours=1)) is None
    empty.corpora.add("talk", "zh", [Document("talk", "下雨了。")])
    assert make_backup(empty, root, START + timedelta(hours=2))


def test_backups_thin_out_with_age(empty, root):
    work(empty, root, [day * 24 for day in range(0, 36, 2)] + [36 * 24 + hour for hour in range(8)])
    kept = [(one.note.time - START) / timedelta(hours=1) for one in list_backups(root)]
    assert kept == [36 * 24 + hour for hour in (7, 6, 5, 4, 3)] + [day * 24 for day in (34, 32, 30, 28, 26, 24, 20)]
    assert len(list(root.glob("*/*"))) == 2 * len(kept)


def test_large_backups_are_fewer(empty, root, monkeypatch):
    monkeypatch.setattr(backups, "MAX_BYTES", 1)
    work(empty, root, range(5))
    assert [one.note.last_edit for one in list_backups(root)] == ["Hour 4", "Hour 3", "Hour 2"]


def test_work_on_a_copy_does_not_push_out_the_original_s_backups(empty, root, tmp_path):
    original = work(empty, root, [0])
    empty.save_copy(tmp_path / "copy.dclex")
    with Project(tmp_path / "copy.dclex") as copy:
        work(copy, root, range(1, 8))
    assert original in list_backups(root)


def test_restoring_makes_a_new_file_and_leaves_the_present_one(empty, root, tmp_path):
    backup = work(empty, root, [0])
    empty.history.edit("Add", [new_entry("而", "zh")])
    target = restored_path(backup, root)
    restore(backup, target)
    assert (target.parent, target.name) == (tmp_path, "empty 2024-01-01 09.00.dclex")
    assert restored_path(backup, root).name == "empty 2024-01-01 09.00 (2).dclex"
    with Project(target) as restored:
        assert (restored.setting("hour"), restored.lexicon().entries) == (0, ())
    with pytest.raises(DclexError, match="already exists"):
        restore(backup, empty.path)
    assert len(empty.lexicon().entries) == 1


def test_a_damaged_or_lost_backup_gives_a_message_and_no_file(empty, root, tmp_path):
    backup, target = work(empty, root, [0]), tmp_path / "restored.dclex"
    backup.path.write_bytes(backup.path.read_bytes()[:20_000])
    with pytest.raises(DclexError, match=r"backups.*damaged"):
        restore(backup, target)
    backup.path.with_suffix(".json").write_text("{")
    assert list_backups(root) == []
    shutil.rmtree(root)
    with pytest.raises(DclexError, match="no longer there"):
        restore(backup, target)
    assert not target.exists()


def test_an_unusable_backup_folder_gives_a_message(empty, root):
    root.write_text("a file")
    with pytest.raises(DclexError, match=r"Could not back up empty\.dclex"):
        make_backup(empty, root, START)


def test_a_project_s_id_cannot_lead_out_of_the_folder(empty, root):
    empty.history.edit("Odd id", [Setting("project", "../elsewhere")])
    assert make_backup(empty, root, START).path.parent.parent == root
