"""The rarer things to do to a character, for the menu behind its "more" button."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.model import require
from royaltable.core.roster import RenamePlayer
from royaltable.core.text import PROSE_LIMIT
from royaltable.games.bennies.characters import GM_REASONS, Character, Foe, Hero, Reason
from royaltable.games.bennies.commands.cast import EditFoe, RemoveFoes, RemovePlayer, SetAway, SetHidden
from royaltable.games.bennies.commands.chips import (
    Award,
    PlayerAward,
    SetBennies,
    TakeBackAward,
    one_less,
    one_more,
)
from royaltable.games.bennies.commands.combat import Redraw
from royaltable.games.bennies.commands.turns import SetActed
from royaltable.messages import msg, tr
from royaltable.ui.frame.names_dialog import ask_name
from royaltable.ui.games.bennies.condition_menu import tick
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.reasons import reason_names
from royaltable.ui.kit.dialogs import Dialog, ask_text
from royaltable.ui.kit.widgets.choices import Choice
from royaltable.ui.kit.widgets.fields import Line
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


def give(host: BenniesHost, character: str | None) -> None:
    host.do(one_more(host.state, character))


def take(host: BenniesHost, character: str | None) -> None:
    host.do(one_less(host.state, character))


def givers(host: BenniesHost, player: str) -> list[Item]:
    others = (other for other in host.state.present if other.id != player)
    return [host.action(each.name, PlayerAward(giver=each.id, player=player)) for each in others]


def character_menu(parent: QWidget, host: BenniesHost, character: Character) -> list[Item]:
    who, items = character.id, _own_items(parent, host, character)
    if character.cards:
        items += [
            tick(host, tr("Has acted"), character.acted, SetActed(character=who, acted=not character.acted)),
            host.action(tr("Draw another card for free"), Redraw(character=who, free=True)),
        ]
    if character.wild_card:
        items.append(Action(tr("Correct the Bennies…"), partial(_ask_bennies, parent, host, character)))
    remove = RemoveFoes(foes=[who]) if isinstance(character, Foe) else RemovePlayer(player=who)
    return [
        *items,
        Action(tr("Rename…"), partial(_ask_name, parent, host, character)),
        SEPARATOR,
        host.action(tr("Remove from the game"), remove),
    ]


def _own_items(parent: QWidget, host: BenniesHost, character: Character) -> list[Item]:
    who = character.id
    if isinstance(character, Foe):
        hidden, wild_card = character.hidden, character.wild_card
        return [
            tick(host, tr("Hidden"), hidden, SetHidden(foe=who, hidden=not hidden)),
            tick(host, tr("Wild Card"), wild_card, EditFoe(foe=who, wild_card=not wild_card)),
            tick(host, tr("Ally"), character.ally, EditFoe(foe=who, ally=not character.ally)),
            *(
                [host.action(tr("Leave the group"), EditFoe(foe=who, leave_group=True))]
                if character.group
                else []
            ),
        ]
    player = host.state.player(who)
    note = partial(_NoteDialog, parent, host, player)
    items: list[Item] = [host.action(tr("Award with a note…"), Award(player=who), run=note)]
    if host.state.rules.player_awards:
        items.append(Submenu(tr("Award from"), givers(host, who)))
    if player.tonight:
        names = reason_names()
        awards = [host.action(names[why], TakeBackAward(player=who, reason=why)) for why in player.tonight]
        items.append(Submenu(tr("Take back an award"), awards))
    return [*items, tick(host, tr("Away"), player.away, SetAway(player=who, away=not player.away))]


def _ask_name(parent: QWidget, host: BenniesHost, character: Character) -> None:
    def rename(name: str) -> None:
        who = character.id
        host.do_or_raise(
            EditFoe(foe=who, name=name) if isinstance(character, Foe) else RenamePlayer(player=who, name=name)
        )

    ask_name(parent, character.name, rename)


def _ask_bennies(parent: QWidget, host: BenniesHost, character: Character) -> None:
    def correct(text: str) -> None:
        require(text.strip().isdecimal() and len(text) < 9, msg("Type a number, such as 3."))
        host.do_or_raise(SetBennies(character=character.id, bennies=int(text)))

    prompt = tr("How many does {name} have? This is not counted as an award.", name=character.name)
    ask_text(
        parent,
        tr("Correct the Bennies"),
        prompt,
        tr("Correct"),
        correct,
        str(character.bennies),
        passing=True,
    )


class _NoteDialog(Dialog):
    def __init__(self, parent: QWidget, host: BenniesHost, player: Hero) -> None:
        self._host, self._player = host, player.id
        self._note = Line(tr("Note"), tr("What for? The table will see this."), limit=PROSE_LIMIT)
        options = {reason: name for reason, name in reason_names().items() if reason in GM_REASONS}
        self._reason = Choice(tr("Reason"), options, self._pick, small=True)
        super().__init__(
            parent, tr("A Benny for {name}", name=player.name), self._note, self._reason, width=540
        )
        self._pick("other")
        self.add_button(tr("Cancel"), self.reject, "quiet")
        self.add_button(tr("Award"), partial(self.attempt, self._award), "gold")
        self.present(self._note)

    def _pick(self, reason: Reason) -> None:
        self._reason.set(reason)

    def _award(self) -> None:
        reason = self._reason.value or "other"
        self._host.do_or_raise(Award(player=self._player, reason=reason, note=self._note.text()))
