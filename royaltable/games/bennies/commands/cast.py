"""Who is in the game: players and foes."""

import re

from royaltable.core.command import Command
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.roster import distinct_name
from royaltable.core.text import clean_name, unused_name
from royaltable.games.bennies.audience import mention
from royaltable.games.bennies.commands.chips import capped
from royaltable.games.bennies.commands.combat import deal_in
from royaltable.games.bennies.state import MOST_TOUGHNESS, USUAL_TOUGHNESS, Campaign, Foe, Hero, is_hidden

MOST_PLAYERS = 12
MOST_FOES = 30


def read_group(text: str) -> tuple[str, int]:
    """The name and the number in "Bandit x4"."""
    match = re.fullmatch(r"(.+?)\s+[x×*]\s*(\d{1,3})", text.strip(), re.IGNORECASE)
    return (match[1], int(match[2])) if match else (text, 1)


def _check_toughness(toughness: int) -> int:
    require(1 <= toughness <= MOST_TOUGHNESS, f"Toughness runs from 1 to {MOST_TOUGHNESS}.")
    return toughness


def _number(state: Campaign, foe: Foe) -> None:
    # Only once in sight, and only among those in sight: a gap in the numbers would betray the hidden.
    if not foe.hidden:
        others = (each for each in state.characters if each is not foe and not is_hidden(each))
        foe.name = unused_name(foe.name, (each.name for each in others))


class AddPlayers(Command[Campaign]):
    label = "Add players"
    names: list[str]

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(self.names, "Type a name first.")
        seated = len(state.players)
        require(seated + len(self.names) <= MOST_PLAYERS, f"The table seats up to {MOST_PLAYERS} players.")
        if not seated:
            state.night_began = context.now
        for name in self.names:
            name = distinct_name(name, state.players)
            state.players.append(Hero(id=context.new_id("p"), name=name, bennies=state.rules.per_player))
            state.gm_bennies = capped(state.gm_bennies + state.rules.gm_per_player)
            context.say(state.players[-1], " sits down.")
        deal_in(state, state.players[seated:], context)


class SetAway(Command[Campaign]):
    """A player who is away gets no cards or Bennies, and is not counted as overlooked."""

    label = "Change who is here"
    player: str
    away: bool

    def apply(self, state: Campaign, context: MoveContext) -> None:
        player = find(state.players, self.player, "player")
        if player.away == self.away:
            return
        player.away, player.cards = self.away, []
        share = state.rules.gm_per_player
        state.gm_bennies = capped(state.gm_bennies + (-share if self.away else share))
        context.say(player, " is away." if self.away else " is back.")
        if not self.away:
            deal_in(state, [player], context)


class AddFoes(Command[Campaign]):
    label = "Change the foes"
    name: str
    number: int = 1
    toughness: int = USUAL_TOUGHNESS
    wild_card: bool = False
    hidden: bool = False

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(self.number > 0, "Add at least one foe.")
        require(len(state.foes) + self.number <= MOST_FOES, f"There is room for {MOST_FOES} foes at a time.")
        for _ in range(self.number):
            foe = Foe(
                id=context.new_id("f"),
                name=clean_name(self.name),
                toughness=_check_toughness(self.toughness),
                wild_card=self.wild_card,
                bennies=state.rules.per_wild_card if self.wild_card else 0,
                hidden=self.hidden,
            )
            _number(state, foe)
            state.foes.append(foe)
            context.whisper(mention(foe), " lies in wait." if foe.hidden else " is among the foes.")
        deal_in(state, state.foes[-self.number :], context)


class EditFoe(Command[Campaign]):
    label = "Change the foes"
    foe: str
    name: str | None = None
    wild_card: bool | None = None

    def apply(self, state: Campaign, context: MoveContext) -> None:
        foe = find(state.foes, self.foe, "foe")
        if self.name is not None:
            foe.name = clean_name(self.name)
            _number(state, foe)
        if self.wild_card is not None and self.wild_card != foe.wild_card:
            out, foe.wild_card = foe.out, self.wild_card
            foe.wounds = foe.last_wound if out else 0
            foe.bennies = state.rules.per_wild_card if foe.wild_card else 0


class SetHidden(Command[Campaign]):
    label = "Change the foes"
    foe: str
    hidden: bool

    def apply(self, state: Campaign, context: MoveContext) -> None:
        foe = find(state.foes, self.foe, "foe")
        if foe.hidden == self.hidden:
            return
        foe.hidden = self.hidden
        if foe.hidden:
            context.whisper(mention(foe), " is hidden from the table.")
            return
        _number(state, foe)
        # To the end of the list, so that its place does not tell how long it has been there.
        state.foes.sort(key=lambda each: each is foe)
        context.say(foe, " appears.")


class SetToughness(Command[Campaign]):
    label = "Change Toughness"
    who: str
    toughness: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.character(self.who).toughness = _check_toughness(self.toughness)


class Remove(Command[Campaign]):
    label = "Remove from the game"
    who: list[str]

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(self.who, "There is nobody to remove.")
        for character in map(state.character, dict.fromkeys(self.who)):
            state.settle_rolls(character)
            if isinstance(character, Hero):
                state.players.remove(character)
                if not character.away:
                    state.gm_bennies = capped(state.gm_bennies - state.rules.gm_per_player)
                context.say(character, " leaves the table.")
            elif isinstance(character, Foe):
                state.foes.remove(character)
                context.whisper(mention(character), " is removed.")
        if state.roller in self.who:
            state.roller = None
