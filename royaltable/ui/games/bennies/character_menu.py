"""The rarer things to do to a character, for the menu behind its "more" button."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from royaltable.core.model import require
from royaltable.core.roster import RenamePlayer
from royaltable.games.bennies.commands.cast import EditFoe, Remove, SetAway, SetHidden
from royaltable.games.bennies.commands.chips import GM_REASONS, Award, PlayerAward, SetBennies, Spend
from royaltable.games.bennies.commands.combat import Redraw, SetActed
from royaltable.games.bennies.state import Character, Foe, Hero, Reason
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.reasons import reason_names
from royaltable.ui.kit.dialogs import Dialog, ask_text
from royaltable.ui.kit.widgets.choices import Choice
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


def give(host: BenniesHost, who: str | None) -> None:
    """An award to a player, or one more on a foe's pile or, for None, on the GM's."""
    character = host.state.character(who) if who else None
    if isinstance(character, Hero):
        host.do(Award(player=character.id))
    else:
        host.do(SetBennies(who=who, bennies=(character.bennies if character else host.state.gm_bennies) + 1))


def take(host: BenniesHost, who: str | None) -> None:
    host.do(Spend(who=who) if who else SetBennies(who=None, bennies=host.state.gm_bennies - 1))


def givers(host: BenniesHost, player: str) -> list[Item]:
    others = (other for other in host.state.present if other.id != player)
    return [Action(each.name, partial(host.do, PlayerAward(giver=each.id, player=player))) for each in others]


def character_menu(parent: QWidget, host: BenniesHost, character: Character) -> list[Item]:
    who, items = character.id, _own_items(parent, host, character)
    if character.cards:
        acted = SetActed(who=who, acted=not character.acted)
        items += [
            Action(tr("Has acted"), partial(host.do, acted), checked=lambda: character.acted),
            Action(tr("Draw another card for free"), partial(host.do, Redraw(who=who, free=True))),
        ]
    if character.wild_card:
        items.append(Action(tr("Correct the Bennies…"), partial(_ask_bennies, parent, host, character)))
    return [
        *items,
        Action(tr("Rename…"), partial(_ask_name, parent, host, character)),
        SEPARATOR,
        Action(tr("Remove from the game"), partial(host.do, Remove(who=[who]))),
    ]


def _own_items(parent: QWidget, host: BenniesHost, character: Character) -> list[Item]:
    who = character.id
    if isinstance(character, Foe):
        hide = SetHidden(foe=who, hidden=not character.hidden)
        promote = EditFoe(foe=who, wild_card=not character.wild_card)
        return [
            Action(tr("Hidden"), partial(host.do, hide), checked=lambda: character.hidden),
            Action(tr("Wild Card"), partial(host.do, promote), checked=lambda: character.wild_card),
        ]
    assert isinstance(character, Hero)
    away = SetAway(player=who, away=not character.away)
    items: list[Item] = [Action(tr("Award with a note…"), lambda: _NoteDialog(parent, host, character))]
    if host.state.rules.player_awards:
        items.append(Submenu(tr("Award from"), givers(host, who)))
    return [*items, Action(tr("Away"), partial(host.do, away), checked=lambda: character.away)]


def _ask_name(parent: QWidget, host: BenniesHost, character: Character) -> None:
    def rename(name: str) -> None:
        who = character.id
        host.do_or_raise(
            EditFoe(foe=who, name=name) if isinstance(character, Foe) else RenamePlayer(player=who, name=name)
        )

    ask_text(parent, tr("Rename"), tr("The log is corrected too."), tr("Rename"), rename, character.name)


def _ask_bennies(parent: QWidget, host: BenniesHost, character: Character) -> None:
    def correct(text: str) -> None:
        require(text.strip().isdecimal() and len(text) < 9, tr("Type a number, such as 3."))
        host.do_or_raise(SetBennies(who=character.id, bennies=int(text)))

    prompt = tr("How many does {name} have? This is not counted as an award.", name=character.name)
    ask_text(parent, tr("Correct the Bennies"), prompt, tr("Correct"), correct, str(character.bennies))


class _NoteDialog(Dialog):
    def __init__(self, parent: QWidget, host: BenniesHost, player: Hero) -> None:
        self._host, self._player = host, player.id
        self._note = QLineEdit(placeholderText=tr("What for? The table will see this."))
        self._note.setAccessibleName(tr("Note"))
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
