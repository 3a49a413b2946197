import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from royaltable.core.roster import RenamePlayer
from royaltable.errors import ChangedOnDisk, DamagedFile, FileError
from royaltable.storage import disk
from royaltable.storage.sessions import backups, catalog, migrations, recovery
from royaltable.storage.sessions.document import each_state
from royaltable.storage.sessions.session_file import SessionFile
from tests.games.royal_heart.table import in_scene


@pytest.fixture
def file():
    file = SessionFile.named("Zoë's night", in_scene())
    file.save()
    return file


def rename(file, name):
    file.session.do(RenamePlayer(player="p1", name=name))
    file.save()


def first_name(path):
    return SessionFile.open(path).session.state.players[0].name


def failing(code):
    def fail(*args):
        raise OSError(code, os.strerror(code))

    return fail


def test_it_begins_with_its_format_game_and_a_public_summary(file):
    document = json.loads(file.path.read_bytes())
    assert list(document.items())[:3] == [
        ("format", 2),
        ("game", "royal-heart"),
        ("summary", {"players": ["Ann", "Bo", "Cy"], "progress": "Scene 1 of 4", "played": 1_790_000_000}),
    ]


def test_twenty_undo_steps_survive_a_restart(file):
    for step in range(30):
        rename(file, f"Ann {step}")
        file.session.end_run()
    session = SessionFile.open(file.path).session
    while session.undo_steps:
        session.undo()
    assert session.state.players[0].name == "Ann 9"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_saved_again_by_an_editor_opens_the_same(file, encoding):
    rename(file, "Zoë")
    listed = catalog.listing(file.path)
    text = json.dumps(json.loads(file.path.read_bytes()), indent=2, sort_keys=True, ensure_ascii=False)
    file.path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    session = SessionFile.open(file.path).session
    assert (session.state, session.log.names) == (file.session.state, file.session.log.names)
    assert [line.model_dump() for line in session.log.lines] == [
        line.model_dump() for line in file.session.log.lines
    ]
    assert catalog.listing(file.path) == listed
    session.undo()
    assert session.state.players[0].name == "Ann"


DAMAGE = {
    "it is empty": lambda data: b"",
    "cut short or garbled": lambda data: data[: len(data) // 2],
    "not readable text": lambda data: b"\x81\x8d" + data,
    "nested too deeply": lambda data: b"[" * 200_000,
    "does not name its game": lambda data: b"[1, 2]",
    "no format number": lambda data: data.replace(b'"format": 2', b'"format": "1"'),
    "impossibly long number": lambda data: data.replace(b'"format": 2', b'"format": ' + b"9" * 9000),
    "at phase, input should be": lambda data: data.replace(b'"phase":"scene"', b'"phase":"lunch"', 1),
    "a player that is not in the game": lambda data: data.replace(b'"winner":null', b'"winner":"p9"', 1),
    "broken text": lambda data: data.replace(b'"name":"Ann"', b'"name":"\\ud800"', 1),
    "newer Royal Table, in format 3": lambda data: data.replace(b'"format": 2', b'"format": 3'),
    "game that this Royal Table does not have": lambda data: data.replace(b"royal-heart", b"chess"),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_or_newer_file_is_explained_and_left_alone(file, cause):
    data = DAMAGE[cause](file.path.read_bytes())
    file.path.write_bytes(data)
    with pytest.raises(FileError, match=cause) as caught:
        SessionFile.open(file.path)
    assert file.path.name in str(caught.value)
    assert file.path.read_bytes() == data


def test_a_huge_file_is_refused_unread(file):
    os.truncate(file.path, 500 * 1024 * 1024 + 1)
    with pytest.raises(FileError, match="limit is 500 MB"):
        SessionFile.open(file.path)


@pytest.mark.parametrize(
    ("target", "code", "cause"),
    [
        ("fsync", errno.ENOSPC, "disk is full"),
        ("fsync", errno.EROFS, "read-only"),
        ("replace", errno.EACCES, "another program"),
    ],
)
def test_a_failed_save_names_its_cause_and_keeps_the_old_file(file, monkeypatch, target, code, cause):
    with monkeypatch.context() as patch:
        patch.setattr(*((disk, "_sync") if target == "fsync" else (Path, "replace")), failing(code))
        with pytest.raises(FileError, match=cause):
            rename(file, "Anne")
    assert (first_name(file.path), list(file.path.parent.iterdir())) == ("Ann", [file.path])
    file.save()
    assert first_name(file.path) == "Anne"


def test_a_file_held_for_a_moment_is_saved_all_the_same(file, monkeypatch):
    file.back_up()
    attempts = [Path.replace, failing(errno.EACCES), failing(errno.EACCES)]
    monkeypatch.setattr(Path, "replace", lambda *paths: attempts.pop()(*paths))
    rename(file, "Anne")
    assert first_name(file.path) == "Anne"


def test_a_vanished_folder_is_made_again_only_if_it_is_ours(file, tmp_path):
    shutil.rmtree(file.path.parent)
    rename(file, "Anne")
    assert first_name(file.path) == "Anne"
    (stick := tmp_path / "stick").mkdir()
    file.save_as(stick / "game.royaltable")
    shutil.rmtree(stick)
    with pytest.raises(FileError, match="not there"):
        file.save()


def test_a_file_changed_by_something_else_is_never_overwritten(file):
    rename(SessionFile.open(file.path), "From the cloud")
    with pytest.raises(ChangedOnDisk, match="cloud sync"):
        rename(file, "Anne")
    assert first_name(file.path) == "From the cloud"


def test_two_new_sessions_of_one_name_keep_apart():
    one, other = (SessionFile.named("Night", in_scene()) for _ in range(2))
    one.save()
    other.save()
    assert (one.path.stem, other.path.stem) == ("Night", "Night 2")


def test_backups_rotate_and_the_newest_good_one_is_restored_beside_the_damage(file):
    for step in range(12):
        file.session.clock.advance(301)
        rename(file, f"Ann {step}")
    kept = backups.of(file.path)
    assert [first_name(backup.path) for backup in kept] == [f"Ann {step}" for step in range(10, 2, -1)]
    for path in (file.path, kept[0].path):
        path.write_bytes(b"{")
    with pytest.raises(DamagedFile):
        SessionFile.open(file.path)
    restored = recovery.restore(file.path, recovery.newest_good_backup(file.path).path)
    assert (first_name(restored), file.path.read_bytes()) == ("Ann 9", b"{")


def test_a_migration_runs_on_the_state_and_on_every_undo_step(file, monkeypatch):
    def expect_seven(document):
        each_state(document, lambda state: state.update(expected=7))

    before = migrations.current_format()
    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, expect_seven])
    again = SessionFile.open(file.path)
    again.session.undo()
    assert again.session.state.expected == 7
    again.save()
    assert json.loads(file.path.read_bytes())["format"] == before + 1
    assert json.loads(backups.of(file.path)[0].path.read_bytes())["format"] == before
