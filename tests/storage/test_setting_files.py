import subprocess
import sys
from pathlib import Path

import pytest

from royaltable import paths
from royaltable.cli.main import main
from royaltable.errors import ChangedOnDisk, FileError
from royaltable.games.royal_heart.setting import Charm, Scene, Setting, Suitor
from royaltable.storage.settings import library
from royaltable.storage.settings.library import BUILT_IN, load_library, read_setting
from royaltable.storage.settings.setting_file import SettingFile

FROZEN = Path(__file__).parents[1] / "saves" / "settings" / "format-1.toml"


def put(name, text):
    paths.settings().mkdir(parents=True, exist_ok=True)
    path = paths.settings() / name
    path.write_text(text, encoding="utf-8")
    return path


def names():
    return [setting.name for setting in load_library().settings.values()]


def test_a_broken_setting_is_reported_and_the_rest_are_read():
    put("broken.toml", "name = “Oops”")
    put("Mine.TOML", 'name = "Mine"')
    put("notepad.toml.txt", 'name = "Notepad"')
    put("._Mine.toml", "\0")
    (paths.settings() / "folder.toml").mkdir()
    assert names()[0] == "The Royal Court"
    assert names()[3:] == ["Mine", "Notepad"]
    (problem,) = load_library().problems
    assert problem.startswith("“broken.toml”, line 1: Curly quotes")


def test_a_namesake_is_numbered():
    put("mine.toml", 'name = "Gothic"')
    assert names() == ["The Royal Court", "Gothic", "Shogun", "Gothic 2"]


def test_the_library_follows_an_edit_of_the_same_length():
    put("mine.toml", 'name = "One"')
    assert names()[-1] == "One"
    put("mine.toml", 'name = "Two"')
    assert names()[-1] == "Two"


def test_the_limit_is_one_megabyte():
    opening = 'name = "Big" #'
    assert read_setting(put("big.toml", opening.ljust(2**20))).name == "Big"
    with pytest.raises(FileError, match=r"big\.toml” is too large: the limit is 1 MB"):
        read_setting(put("big.toml", opening.ljust(2**20 + 1)))


def test_nothing_is_saved_that_would_be_too_large_to_read():
    file = SettingFile.create(Setting(name="Big"))
    with pytest.raises(FileError, match="1 MB"):
        file.save(Setting(name="Big", description="é" * 2**19))
    assert read_setting(file.path) == Setting(name="Big")


def test_a_half_written_setting_is_kept_as_it_is_and_can_be_played():
    charms = [Charm(label=""), Charm(label="", text="Juggle three imaginary geese.")]
    suitors = [Suitor(name="", questions=["", "Why?"], charms=charms), Suitor(name="")]
    draft = Setting(name="", suitors=suitors, scenes=[Scene(name="")])
    file = SettingFile.create(draft)
    assert file.setting == draft
    played = read_setting(file.path)
    assert [suitor.name for suitor in played.suitors] == ["Unnamed Suitor", "Unnamed Suitor 2"]
    assert played.suitors[0].questions == ["Why?"]
    assert [charm.label for charm in played.suitors[0].charms] == ["Juggle three imag…"]
    assert played.scenes[0].name == "Unnamed Scene"


def test_a_new_setting_replaces_no_file_whatever_its_name():
    made = {SettingFile.create(Setting(name=name)).path for name in ("A/B", "a/b", "../up", "CON")}
    assert len(made) == 4
    assert {path.parent for path in made} == {paths.settings()}


def test_a_file_changed_by_another_program_is_not_overwritten():
    file = SettingFile(put("mine.toml", 'name = "One"'))
    put("mine.toml", 'name = "Two"')
    with pytest.raises(ChangedOnDisk):
        file.save(Setting(name="Three"))
    assert read_setting(file.path).name == "Two"


def test_a_built_in_setting_is_not_overwritten():
    file = SettingFile(BUILT_IN / "court.toml")
    with pytest.raises(FileError, match="built in"):
        file.save(file.setting)


def test_a_file_written_by_hand_is_kept_once_with_its_comments():
    file = SettingFile(put("mine.toml", 'name = "One" # Ask Bo'))
    file.save(Setting(name="Two"))
    file.save(Setting(name="Three"))
    SettingFile(file.path).save(Setting(name="Four"))
    (kept,) = library.deleted()
    assert kept.read_text(encoding="utf-8") == 'name = "One" # Ask Bo'


def test_a_deleted_setting_is_restored_beside_its_successor():
    gone = library.delete(put("mine.toml", 'name = "Old"'))
    assert len(names()) == 3
    put("mine.toml", 'name = "New"')
    library.restore(gone)
    assert names()[3:] == ["New", "Old"]
    assert library.deleted() == []


def test_importing_twice_makes_one_copy():
    path = library.bring_in(FROZEN)
    assert library.bring_in(FROZEN) == path
    assert path.read_bytes() == FROZEN.read_bytes()
    assert names()[3:] == ["The Sunken Kingdom"]


def test_check_prints_suitors_and_scenes_with_their_dice_and_the_hints(capsys):
    assert main(["check", str(FROZEN)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "format-1.toml is a sound setting: The Sunken Kingdom."
    for line in (
        "  Admiral Haddock: 3 dice (Machismo 4, Suave 2, Cunning 3, 1 question)",
        "     2  A rival salutes",
        "  Low Tide: 6 dice (8 minutes, last Scene only)",
        "     3  Find the plug (Cunning test, one winner)",
        "  Admiral Haddock: 3 Charm dice in all. Aim for 7: with fewer he seldom wins.",
    ):
        assert line in lines


def test_check_mentions_spares_contests_and_bereavement(capsys):
    assert main(["check", str(FROZEN.with_name("format-1-in-full.toml"))]) == 0
    printed = capsys.readouterr().out
    for part in ("1 question, 1 spare)", "(8 minutes, bereavement)", "Flop race (Suave test, opposed)"):
        assert part in printed


def test_check_fails_with_one_message(capsys):
    assert main(["check", str(put("bad.toml", 'nmae = "Oops"'))]) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    assert printed.err == "royaltable: “bad.toml”, line 1: “nmae” is not a key here. Did you mean “name”?\n"


def test_check_needs_no_qt():
    script = "import sys, royaltable.cli.main as cli; sys.exit(cli.main() or 'PySide6' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", script, "check", FROZEN], capture_output=True).returncode == 0
    )
