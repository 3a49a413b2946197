import pytest

from royaltable import paths
from royaltable.errors import FileError
from royaltable.storage.file_names import safe_stem
from royaltable.storage.preferences import Preferences
from royaltable.storage.sessions import backups, catalog
from royaltable.storage.sessions.session_file import SessionFile
from tests.games.royal_heart.table import in_scene


def saved(name, later=0):
    file = SessionFile.named(name, in_scene())
    file.session.clock.advance(later)
    file.save()
    file.back_up()
    return file.path


def stems(folder):
    return [listing.path.stem for listing in catalog.in_folder(folder)]


def test_the_last_played_comes_first_and_a_broken_file_is_still_listed():
    saved("Old"), saved("New", later=60), saved("Broken").write_bytes(b"\0\0")
    listings = {listing.path.stem: listing for listing in catalog.in_folder(paths.sessions())}
    assert [stem for stem in listings if stem != "Broken"] == ["New", "Old"]
    assert (listings["New"].players, listings["Broken"].game) == (["Ann", "Bo", "Cy"], None)


def test_backups_follow_a_session_through_renaming_deleting_and_restoring():
    path = catalog.rename(saved("Old"), "New")
    binned = catalog.delete(path)
    assert (stems(paths.sessions()), stems(paths.deleted())) == ([], ["New"])
    saved("New")
    restored = catalog.undelete(binned)
    assert (restored.stem, len(backups.of(restored)), len(backups.of(path))) == ("New 2", 1, 1)


def test_renaming_never_replaces_another_session():
    saved("Taken")
    path = saved("Mine")
    with pytest.raises(FileError, match="already a session"):
        catalog.rename(path, "Taken")
    assert catalog.rename(path, "MINE").stem == "MINE"


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../CON", "∕CON"),
        ("con", "con_"),
        ("NUL.txt", "NUL_.txt"),
        ("<b>Bo</b>", "‹b›Bo‹∕b›"),
        ("*Di*", "∗Di∗"),
        ("Tom & Jerry. ", "Tom & Jerry"),
        ("محمد 😀", "محمد 😀"),
        ("😀" * 80, "😀" * 40),
        ("..", "Untitled"),
    ],
    ids=range(9),
)
def test_any_name_makes_a_file_in_the_sessions_folder(name, stem):
    path = saved(name)
    assert (safe_stem(name), path.stem, path.parent) == (stem, stem, paths.sessions())
    assert SessionFile.open(path).session.view.phase == "scene"


@pytest.mark.parametrize(
    "data",
    [b"", b"[1]", b"\xff\xfe{", b"[" * 99_999, b'{"theme": [], "roster": 3, "text_size": 9}'],
    ids=range(5),
)
def test_damaged_preferences_give_the_defaults(home, data):
    home.mkdir()
    paths.preferences().write_bytes(data)
    preferences = Preferences()
    assert (preferences.theme, preferences.roster, preferences.text_size) == ("system", [], 100)


def test_preferences_keep_what_a_newer_version_wrote(home):
    home.mkdir()
    paths.preferences().write_bytes(b'{"future": 1}')
    preferences = Preferences()
    preferences.roster = ["Zoë"]
    preferences.save()
    assert Preferences().roster == ["Zoë"]
    assert b'"future": 1' in paths.preferences().read_bytes()
