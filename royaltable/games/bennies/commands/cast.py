"""Who is in the game: players and foes."""

import re
from collections.abc import Sequence

from royaltable.core import roster
from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import clean_name, unused_name
from royaltable.games.bennies.audience import tell_gm
from royaltable.games.bennies.commands.combat import deal_in
from royaltable.games.bennies.state import (
    MOST_TOUGHNESS,
    USUAL_TOUGHNESS,
    Campaign,
    Foe,
    Hero,
    capped,
    is_hidden,
)
from royaltable.messages import msg

MOST_PLAYERS = 12
MOST_FOES = 30
# Undo shows it with secrets hidden too, so it must not tell hiding a foe from any other change.
_CHANGE_FOES = msg("Change the foes")


def read_group(text: str) -> tuple[str, int]:
    """The name and the number in "Bandit x4"."""
    match = re.fullmatch(r"(.+?)\s+[x×*]\s*(\d{1,3})", text.strip(), re.IGNORECASE)
    return (match[1], int(match[2])) if match else (text, 1)


def _check_toughness(toughness: int) -> None:
    require(1 <= toughness <= MOST_TOUGHNESS, msg("Toughness runs from 1 to {most}.", most=MOST_TOUGHNESS))


def _number(state: Campaign, foe: Foe) -> None:
    # Only once in sight, and only among those in sight: a gap in the numbers would betray the hidden.
    if not foe.hidden:
        others = (each for each in state.characters if each is not foe and not is_hidden(each))
        foe.name = unused_name(foe.name, (each.name for each in others))


class AddPlayers(roster.AddPlayers[Campaign]):
    most = MOST_PLAYERS

    def seat(self, state: Campaign, names: Sequence[str], context: MoveContext) -> None:
        if not state.players:
            state.night_began = context.now
        players = [Hero(id=context.new_id("p"), name=name, bennies=state.rules.per_player) for name in names]
        state.players += players
        state.gm_bennies = capped(state.gm_bennies + state.rules.gm_per_player * len(players))
        for player in players:
            context.say(msg("{who} sits down.", who=player), story=False)
        deal_in(state, players, context)


class RemovePlayer(roster.RemovePlayer[Campaign]):
    def unseat(self, state: Campaign, context: MoveContext) -> None:
        player = state.player(self.player)
        state.forget(player)
        state.players.remove(player)
        if not player.away:
            state.gm_bennies = capped(state.gm_bennies - state.rules.gm_per_player)
        context.say(msg("{who} leaves the table.", who=player), story=False)


class SetAway(Command[Campaign]):
    """A player who is away gets no cards or Bennies, and is not counted as overlooked."""

    label = msg("Change who is here")
    player: str
    away: bool

    def check(self, state: Campaign) -> None:
        state.player(self.player)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        player = state.player(self.player)
        if player.away == self.away:
            return
        player.away, player.cards = self.away, []
        share = state.rules.gm_per_player
        state.gm_bennies = capped(state.gm_bennies + (-share if self.away else share))
        if self.away:
            state.drop_request(player.id)
            context.say(msg("{who} is away.", who=player), story=False)
        else:
            context.say(msg("{who} is back.", who=player), story=False)
            deal_in(state, [player], context)


class AddFoes(Command[Campaign]):
    label = _CHANGE_FOES
    name: str
    number: int = 1
    toughness: int = USUAL_TOUGHNESS
    wild_card: bool = False
    hidden: bool = False

    def check(self, state: Campaign) -> None:
        require(self.number > 0, msg("Add at least one foe."))
        room = len(state.foes) + self.number <= MOST_FOES
        require(room, msg("There is room for {most} foes at a time.", most=MOST_FOES))
        clean_name(self.name)
        _check_toughness(self.toughness)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        for _ in range(self.number):
            foe = Foe(
                id=context.new_id("f"),
                name=clean_name(self.name),
                toughness=self.toughness,
                wild_card=self.wild_card,
                bennies=state.rules.per_wild_card if self.wild_card else 0,
                hidden=self.hidden,
            )
            _number(state, foe)
            state.foes.append(foe)
            if foe.hidden:
                tell_gm(context, foe, msg("{who} lies in wait.", who=foe))
            else:
                tell_gm(context, foe, msg("{who} is among the foes.", who=foe))
        deal_in(state, state.foes[-self.number :], context)


class EditFoe(Command[Campaign]):
    label = _CHANGE_FOES
    foe: str
    name: str | None = None
    wild_card: bool | None = None

    def check(self, state: Campaign) -> None:
        state.foe(self.foe)
        if self.name is not None:
            clean_name(self.name)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        foe = state.foe(self.foe)
        if self.name is not None:
            foe.name = clean_name(self.name)
            _number(state, foe)
        if self.wild_card is not None and self.wild_card != foe.wild_card:
            out, foe.wild_card = foe.out, self.wild_card
            foe.wounds = foe.last_wound if out else 0
            foe.bennies = state.rules.per_wild_card if foe.wild_card else 0
            # It asked for one die too few, or too many.
            state.drop_request(foe.id)


class SetHidden(Command[Campaign]):
    label = _CHANGE_FOES
    foe: str
    hidden: bool

    def check(self, state: Campaign) -> None:
        state.foe(self.foe)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        foe = state.foe(self.foe)
        if foe.hidden == self.hidden:
            return
        foe.hidden = self.hidden
        if foe.hidden:
            tell_gm(context, foe, msg("{who} is hidden from the table.", who=foe))
            return
        _number(state, foe)
        # To the end of the list, so that its place does not tell how long it has been there.
        state.foes.sort(key=lambda each: each is foe)
        context.say(msg("{who} appears.", who=foe))


class RemoveFoes(Command[Campaign]):
    label = _CHANGE_FOES
    foes: list[str]

    def check(self, state: Campaign) -> None:
        require(self.foes, msg("There is nobody to remove."))
        for foe in self.foes:
            state.foe(foe)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        for foe in map(state.foe, dict.fromkeys(self.foes)):
            state.forget(foe)
            state.foes.remove(foe)
            tell_gm(context, foe, msg("{who} is removed.", who=foe))


class SetToughness(Command[Campaign]):
    label = msg("Change Toughness")
    character: str
    toughness: int

    def check(self, state: Campaign) -> None:
        state.character(self.character)
        _check_toughness(self.toughness)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.character(self.character).toughness = self.toughness
