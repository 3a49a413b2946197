"""Keeping in a setting what the Princess pencilled in during a game."""

from typing import Any

from royaltable.core.text import same_name
from royaltable.games.royal_heart.setting import Charm, Event, Scene, Setting, Suitor
from royaltable.messages import msg
from royaltable.storage.settings.library import load_library
from royaltable.storage.settings.setting_file import SettingFile

Line = Charm | Event | str
"""A `str` is a question."""


def keep(world: str, owner: Suitor | Scene | None, old: Line | None, new: Line | None) -> str:
    """Replace, add or strike one line of a Suitor, a Scene or the Princess, and name the setting that has it.

    That is the game's own, unless only another has the `owner`. A built-in one gets a copy, once.
    """
    settings = load_library().settings
    paths = sorted(settings, key=lambda path: settings[path].name != world)
    file = SettingFile(
        next((path for path in paths if not owner or _namesake(settings[path], owner)), paths[0])
    )
    if file.built_in:
        name = str(msg("{name} (mine)", name=file.setting.name))
        copy = next((path for path in paths if settings[path].name == name), None)
        file = (
            SettingFile(copy) if copy else SettingFile.create(file.setting.model_copy(update={"name": name}))
        )
    lines = _lines(file.setting, owner, questions=isinstance(new or old, str))
    names = {_name(line) for line in (old, new) if line}
    place = next((n for n, line in enumerate(lines) if _name(line) in names), len(lines))
    lines[place : place + 1] = [new] if new else []
    file.save(file.setting)
    return file.setting.name


def _name(line: Line) -> str:
    return line if isinstance(line, str) else line.label


def _kin(setting: Setting, owner: Suitor | Scene) -> list[Any]:
    return setting.suitors if isinstance(owner, Suitor) else setting.scenes


def _namesake(setting: Setting, owner: Suitor | Scene) -> Suitor | Scene | None:
    return next((one for one in _kin(setting, owner) if same_name(one.name, owner.name)), None)


def _lines(setting: Setting, owner: Suitor | Scene | None, *, questions: bool) -> list[Any]:
    if owner is None:
        return setting.princess_questions
    kept = _namesake(setting, owner)
    if kept is None:
        kept = owner.model_copy(deep=True)
        _kin(setting, owner).append(kept)
    if isinstance(kept, Scene):
        return kept.events
    return kept.questions if questions else kept.charms
