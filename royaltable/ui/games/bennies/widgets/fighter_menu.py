"""A character's menu on the Action page, which adds all that matters only to rolls and fights."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.games.bennies.characters import Character, Foe
from royaltable.games.bennies.commands.bestiary import KeepFoes, profile_of
from royaltable.messages import tr
from royaltable.ui.games.bennies.character_menu import character_menu
from royaltable.ui.games.bennies.condition_menu import condition_menu
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.widgets.stats_dialog import StatsDialog
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


def fighter_menu(parent: QWidget, host: BenniesHost, character: Character) -> list[Item]:
    items: list[Item] = [
        Action(tr("Dice and numbers…"), partial(StatsDialog, parent, host, character)),
        Submenu(tr("Conditions"), condition_menu(parent, host, character)),
    ]
    if isinstance(character, Foe):
        keep = KeepFoes(profiles=[profile_of(character)], replace=True)
        items.append(host.action(tr("Keep for later"), keep))
    return [*items, SEPARATOR, *character_menu(parent, host, character)]
