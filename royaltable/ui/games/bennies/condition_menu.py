"""Conditions, Fatigue, Conviction and the fate of the fallen, as a menu."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.command import AnyCommand
from royaltable.core.text import PHRASE_LIMIT
from royaltable.games.bennies.characters import LAST_FATIGUE, Character, Fate
from royaltable.games.bennies.commands.conditions import (
    Condition,
    NoteInjury,
    SetCondition,
    SetConviction,
    SetFate,
    SpendConviction,
)
from royaltable.games.bennies.commands.wounds import SetFatigue
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


def tick(host: BenniesHost, text: str, ticked: bool, flip: AnyCommand) -> Action:
    return host.action(text, flip)._replace(checked=lambda: ticked)


def condition_menu(parent: QWidget, host: BenniesHost, character: Character) -> list[Item]:
    who, tokens = character.id, character.conviction

    def condition(text: str, which: Condition, on: int) -> Action:
        return tick(host, text, bool(on), SetCondition(character=who, condition=which, on=not on))

    def fate(text: str, which: Fate) -> Action:
        return tick(host, text, character.fate == which, SetFate(character=who, fate=which))

    levels = [
        tick(host, str(level), character.fatigue == level, SetFatigue(character=who, fatigue=level))
        for level in range(LAST_FATIGUE + 1)
    ]
    conviction = [
        host.action(tr("Spend one"), SpendConviction(character=who)),
        host.action(tr("Award one"), SetConviction(character=who, conviction=tokens + 1)),
        host.action(tr("Take one back"), SetConviction(character=who, conviction=tokens - 1)),
        condition(tr("Adding its die"), "convinced", character.convinced),
    ]
    items: list[Item] = [
        condition(tr("Distracted"), "distracted", character.distracted),
        condition(tr("Vulnerable"), "vulnerable", character.vulnerable),
        condition(tr("Stunned"), "stunned", character.stunned),
        Submenu(tr("Fatigue"), levels),
        Submenu(tr("Conviction: {tokens}", tokens=tokens), conviction),
        SEPARATOR,
    ]
    if character.wild_card and character.felled:
        items += [
            fate(tr("Will live"), "injured"),
            fate(tr("Bleeding Out"), "bleeding"),
            fate(tr("Dead"), "dead"),
        ]
    return [*items, Action(tr("Injury…"), partial(ask_injury, parent, host, character))]


def ask_injury(parent: QWidget, host: BenniesHost, character: Character) -> None:
    def note(text: str) -> None:
        host.do_or_raise(NoteInjury(character=character.id, injury=text))

    prompt = tr("What does the rulebook's table give {name}?", name=character.name)
    ask_text(parent, tr("Injury"), prompt, tr("Note it"), note, character.injury, PHRASE_LIMIT)
