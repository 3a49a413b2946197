"""Files as they are kept in real life: linked, private, shared, renamed, and under a wandering clock."""

import json
import os
import stat
import sys
import zlib
from pathlib import Path

import pytest

from royaltable import paths
from royaltable.core.roster import RenamePlayer
from royaltable.errors import ChangedOnDisk, FileError
from royaltable.messages import msg
from royaltable.storage import disk, lock
from royaltable.storage.preferences import Preferences
from royaltable.storage.sessions import backups, catalog, recovery, session_format
from royaltable.storage.sessions.session_file import SessionFile
from royaltable.storage.settings import library, reader
from royaltable.storage.settings.setting_file import SettingFile
from tests.games.royal_heart.table import in_scene

RELEASED = Path(__file__).parents[1] / "saves"
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes, and links need privileges")


def saved(name="Friday", first="Ann"):
    file = SessionFile.named(name, in_scene([first, "Bo", "Cy"]))
    file.save()
    file.back_up()
    return file


def move(file, name):
    file.session.do(RenamePlayer(player="p1", name=name))
    file.save()


def backed_up(path):
    return [catalog.listing(backup.path).players[0] for backup in backups.of(path)]


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.fixture
def dropbox(home, tmp_path):
    home.mkdir()
    (folder := tmp_path.resolve() / "Dropbox").mkdir()
    (home / "sessions").symlink_to(folder)
    return folder


@posix
def test_in_a_linked_folder_a_session_has_one_path_and_its_backups(dropbox, home):
    path, linked = saved().path, home / "sessions" / "Friday.royaltable"
    assert [one.path for one in catalog.in_folder(paths.sessions(), [linked, path])] == [path]
    assert (SessionFile.open(linked).path, backed_up(path)) == (path, ["Ann"])


@posix
def test_both_sets_of_backups_that_version_1_0_made_there_are_found(dropbox):
    data, path = (RELEASED / "format-1/fate/table.royaltable").read_bytes(), dropbox / "Friday.royaltable"
    path.write_bytes(data)
    for made, name in enumerate(("Friday", f"Friday {zlib.crc32(bytes(path)):08x}")):
        (disk.make_folder(paths.backups() / name) / f"{made}.royaltable").write_bytes(data)
    assert catalog.recoverable([]) == []
    path = catalog.rename(path, "Sunday")
    assert [recovery.restore(path, backup.path).read_bytes() for backup in backups.of(path)] == [data, data]


@posix
def test_a_linked_private_session_stays_so_and_so_are_its_copies(tmp_path):
    link, real = saved().path, tmp_path.resolve() / "real.royaltable"
    link.rename(real).chmod(0o600)
    link.symlink_to(real)
    move(SessionFile.open(link), "Anne")
    assert [(one.path, one.players[0]) for one in catalog.in_folder(paths.sessions(), [real])] == [
        (real, "Anne")
    ]
    assert link.is_symlink()
    assert {mode(real), mode(backups.of(real)[0].path), mode(catalog.duplicate(real))} == {0o600}


@posix
def test_linked_private_settings_and_preferences_stay_so(tmp_path):
    setting = next(iter(library.load_library().settings.values()))
    path = SettingFile.create(setting).path
    Preferences().save()
    for link in (path, paths.preferences()):
        link.rename(tmp_path / link.name).chmod(0o600)
        link.symlink_to(tmp_path / link.name)
    SettingFile(path).save(setting.model_copy(update={"name": "Elsewhere"}))
    preferences = Preferences()
    preferences.roster = ["Elsewhere"]
    preferences.save()
    for link in (path, paths.preferences()):
        assert (link.is_symlink(), mode(link)) == (True, 0o600)
        assert b"Elsewhere" in (tmp_path / link.name).read_bytes()


def meanwhile(monkeypatch, other):
    """Run `other` once, in the middle of the next write."""
    waiting = [other]
    monkeypatch.setattr(disk, "_sync", lambda descriptor: waiting and waiting.pop()())


def test_two_writers_never_share_a_temporary_file(tmp_path, monkeypatch):
    meanwhile(monkeypatch, lambda: disk.write_safely(tmp_path / "file", b"theirs"))
    disk.write_safely(tmp_path / "file", b"ours")
    assert (tmp_path / "file").read_bytes() == b"ours"


def test_of_two_saves_at_once_only_one_succeeds(monkeypatch):
    ours = saved()
    theirs = SessionFile.open(ours.path)

    def they_save():
        with pytest.raises(FileError, match="another program is saving"):
            move(theirs, "Theirs")

    monkeypatch.setattr(lock, "PAUSES", (0,))
    meanwhile(monkeypatch, they_save)
    move(ours, "Ours")
    with pytest.raises(ChangedOnDisk):
        theirs.save()
    assert catalog.listing(ours.path).players[0] == "Ours"


def test_what_a_crash_left_half_written_is_cleared_away(tmp_path):
    old, fresh = tmp_path / ".royaltable-1.tmp", tmp_path / ".royaltable-2.tmp"
    old.touch(), fresh.touch(), os.utime(old, (0, 0))
    disk.write_safely(tmp_path / "file", b"")
    assert (old.exists(), fresh.exists()) == (False, True)


def test_a_session_over_50_megabytes_opens():
    file = saved()
    file.session.note(msg("{words}", words="x" * 51 * disk.MEGABYTE))
    file.save()
    assert len(SessionFile.open(file.path).session.log.public()[-1]) == 51 * disk.MEGABYTE


def test_nothing_is_written_that_is_too_large_to_open(monkeypatch):
    file = saved()
    monkeypatch.setattr(session_format, "MEGABYTES", (file.path.stat().st_size - 1) / disk.MEGABYTE)
    move(file, "Anne")
    assert (catalog.listing(file.path).players[0], json.loads(file.path.read_bytes())["undo"]) == ("Anne", [])
    monkeypatch.setattr(session_format, "MEGABYTES", 0)
    with pytest.raises(FileError, match="outgrown"):
        move(file, "Annie")
    assert catalog.listing(file.path).players[0] == "Anne"


def test_backups_go_on_after_the_clock_is_set_back(monkeypatch):
    file = saved()
    for name, wait in (("One", 0), ("Two", -86_400), ("Three", 10), ("Four", 300)):
        now = file.session.clock.wall() + wait
        monkeypatch.setattr(file.session.clock, "wall", lambda now=now: now)
        move(file, name)
    assert backed_up(file.path) == ["Three", "One", "Ann"]


@pytest.mark.parametrize(
    "take_the_name",
    [
        lambda: saved("Friday", "Di").path,
        lambda: catalog.rename(saved("Other", "Di").path, "Friday"),
        lambda: catalog.copy_into(paths.sessions(), saved("Other", "Di").path, "Friday"),
    ],
    ids=["new", "renamed", "copied"],
)
def test_a_session_renamed_outside_keeps_its_backups_from_the_next_of_its_name(take_the_name):
    path = saved().path
    sunday = path.rename(path.with_stem("Sunday"))
    assert take_the_name() == path
    assert "Ann" not in backed_up(path)
    assert [(one.name, one.gone) for one in catalog.recoverable([])] == [("Friday (earlier)", True)]
    SessionFile.open(sunday).back_up()
    assert (backed_up(sunday), catalog.recoverable([])) == (["Ann"], [])


@pytest.mark.parametrize("data", [b'{"roster": ["Ann", "B', b"[]", b'{"roster": "Ann"}', b"\x81\x8d"])
def test_damaged_preferences_are_kept_before_they_are_replaced(home, data):
    home.mkdir()
    paths.preferences().write_bytes(data)
    Preferences().save()
    Preferences().save()
    assert [path.read_bytes() for path in home.glob("*damaged*")] == [data]


def test_the_preferences_of_version_1_0_open_whole(home):
    home.mkdir()
    paths.preferences().write_bytes(data := (RELEASED / "preferences/version-1.0.json").read_bytes())
    preferences = Preferences()
    assert {key: getattr(preferences, key) for key in json.loads(data)} == json.loads(data)
    preferences.save()
    assert list(home.iterdir()) == [paths.preferences()]


@pytest.mark.parametrize("line", ["{} = 1", "[{}]", "[[{}]]", "x = {{ {} = 1 }}"])
@pytest.mark.parametrize("part", ["a", '"a"', " 'a.b' "])
def test_a_key_of_very_many_parts_is_refused(line, part):
    text = 'name = """Dots\n.a.b.c.d.e.f.g.h.i.j.k"""\n' + line.format(".".join([part] * 20_000))
    with pytest.raises(FileError, match=r"line 3.*more than 10 parts"):
        reader.load(text.encode(), "dots.toml")
