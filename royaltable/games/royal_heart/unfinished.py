"""A setting is saved as it is typed, so a game must be able to take one that is half written."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import TypeVar

from royaltable.core.text import tidy
from royaltable.games.royal_heart.setting import Charm, Event, Setting
from royaltable.messages import Message, msg

LONGEST_LABEL = 18
UNNAMED_SETTING = msg("Unnamed setting")
UNNAMED_SUITOR = msg("Unnamed Suitor")
UNNAMED_SCENE = msg("Unnamed Scene")

Deed = TypeVar("Deed", Charm, Event)


def playable(draft: Setting, render: Callable[[Message], str]) -> Setting:
    """A copy in which blank lines are left out and the nameless are named, in the language of `render`."""
    setting = draft.model_copy()
    setting.suitors = [suitor.model_copy() for suitor in draft.suitors]
    setting.scenes = [scene.model_copy() for scene in draft.scenes]
    setting.name = tidy(setting.name) or render(UNNAMED_SETTING)
    setting.princess_questions = asked(setting.princess_questions)
    suitor_names, scene_names = _numbered(render(UNNAMED_SUITOR)), _numbered(render(UNNAMED_SCENE))
    for suitor in setting.suitors:
        suitor.name = tidy(suitor.name) or next(suitor_names)
        suitor.questions, suitor.charms = asked(suitor.questions), _labelled(suitor.charms)
        suitor.spare_charms = _labelled(suitor.spare_charms)
    for scene in setting.scenes:
        scene.name = tidy(scene.name) or next(scene_names)
        scene.events = _labelled(scene.events)
    return setting


def asked(questions: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(tidy, questions))))


def written(deeds: Iterable[Deed]) -> list[Deed]:
    return [deed for deed in deeds if deed.label.strip() or deed.text.strip()]


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} {number}" for number in count(2))


def _labelled(deeds: Iterable[Deed]) -> list[Deed]:
    def opening(text: str) -> str:
        return text if len(text) <= LONGEST_LABEL else text[: LONGEST_LABEL - 1].rstrip() + "…"

    return [d.model_copy(update={"label": tidy(d.label) or opening(tidy(d.text))}) for d in written(deeds)]
