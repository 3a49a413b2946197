"""`check`, for a setting file."""

from collections.abc import Sequence
from pathlib import Path

from royaltable.games.royal_heart.balance import hints
from royaltable.games.royal_heart.setting import SUITOR_VIRTUES, Charm, Event, Scene, Suitor
from royaltable.paths import known_crests
from royaltable.storage.settings.library import read_setting


def check_setting(path: Path) -> None:
    setting = read_setting(path)
    print(f"{path.name} is a sound setting: {setting.name}.")
    print(f"Questions for the Princess: {len(setting.princess_questions)}")
    print(f"\nSuitors: {len(setting.suitors)}")
    for suitor in setting.suitors:
        _print_entry(suitor.name, suitor.charms, _suitor_terms(suitor))
    print(f"\nScenes: {len(setting.scenes)}")
    for scene in setting.scenes:
        _print_entry(scene.name, scene.events, _scene_terms(scene))
    found = hints(setting, known_crests())
    print(
        f"\nHints: {len(found)}, none of which stops play" if found else "\nHints: none. It is well balanced."
    )
    for hint in found:
        print(f"  {hint}")


def _print_entry(name: str, deeds: Sequence[Charm | Event], terms: Sequence[str]) -> None:
    print(f"  {name}: {_count(sum(deed.dice for deed in deeds), 'die', 'dice')}{_aside(terms)}")
    for deed in deeds:
        print(
            f"    {deed.dice:2}  {deed.label}{_aside(_event_terms(deed) if isinstance(deed, Event) else [])}"
        )


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def _aside(terms: Sequence[str]) -> str:
    return f" ({', '.join(terms)})" if terms else ""


def _suitor_terms(suitor: Suitor) -> list[str]:
    ratings = [f"{virtue.title()} {suitor.virtues.rating(virtue)}" for virtue in SUITOR_VIRTUES]
    spares = [_count(len(suitor.spare_charms), "spare", "spares")] if suitor.spare_charms else []
    return [*ratings, _count(len(suitor.questions), "question", "questions"), *spares]


def _scene_terms(scene: Scene) -> list[str]:
    length = [_count(scene.minutes, "minute", "minutes")] if scene.minutes else []
    return (
        length
        + (["last Scene only"] if scene.only_last else [])
        + (["bereavement"] if scene.bereavement else [])
    )


def _event_terms(event: Event) -> list[str]:
    test = [f"{event.test.title()} test"] if event.test else []
    return test + (["one winner"] if event.winner_only else []) + (["opposed"] if event.opposed else [])
