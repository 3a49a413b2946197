"""Rounds and turns."""

from collections.abc import Sequence

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.bennies import deck
from royaltable.games.bennies.audience import tell_numbers, tell_seen
from royaltable.games.bennies.cards import DECK, card_name
from royaltable.games.bennies.commands.chips import check_can_pay, pay
from royaltable.games.bennies.commands.offers import Offer
from royaltable.games.bennies.state import Campaign, Character, Combat


def deal_in(state: Campaign, characters: Sequence[Character], context: MoveContext) -> None:
    """Those who join a fight that is under way get a card at once."""
    if state.combat.round:
        late = [each for each in characters if not each.cards and not each.out]
        deck.draw(state, late, context)
        for character in characters:
            if character.card:
                tell_seen(context, character, f" joins the fight on the {card_name(character.card)}.")


def _gather(state: Campaign) -> None:
    state.clear_rolls()
    for character in state.characters:
        character.cards, character.acted = [], False


def _yet_to_act(state: Campaign, character_id: str) -> Character:
    character = state.character(character_id)
    require(character.cards, f"{character.name} has no action card.")
    require(not character.out, f"{character.name} is out of the fight.")
    require(not character.acted, f"{character.name} has already acted this round.")
    return character


class Deal(Command[Campaign]):
    label = "Deal a round"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(state.present, "Nobody is at the table.")
        _gather(state)
        combat = state.combat
        if deck.shuffle_due(state):
            combat.drawn = []
            context.whisper("The deck is shuffled after the Joker.")
        combat.round, combat.paid = combat.round + 1, []
        context.say(f"Round {combat.round} is dealt.")
        deck.draw(state, [each for each in state.order(secrets=True) if not each.out], context)


class SetActed(Command[Campaign]):
    """End a turn, or give it back. Anyone may act out of order."""

    label = "Pass the turn"
    who: str
    acted: bool = True

    def apply(self, state: Campaign, context: MoveContext) -> None:
        character = state.character(self.who)
        require(character.cards, f"{character.name} has no action card.")
        character.acted = self.acted


class Redraw(Offer):
    """The highest card is put in front, and `ChooseCard` takes any other."""

    label = "Draw another card"
    free: bool = False

    def check(self, state: Campaign) -> None:
        character = _yet_to_act(state, self.who)
        require(deck.can_draw(state), "Every card is in someone's hand.")
        if not self.free:
            check_can_pay(state, character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        self.check(state)
        character = state.character(self.who)
        if not self.free:
            pay(state, character)
            tell_numbers(context, character, " spends a Benny on another card.")
        deck.draw(state, [character], context)
        tell_seen(context, character, f" draws the {card_name(character.cards[-1])}.")
        character.cards.sort(key=DECK.index)


class ChooseCard(Command[Campaign]):
    label = "Choose a card"
    who: str
    card: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        character = _yet_to_act(state, self.who)
        require(self.card in character.cards, f"{character.name} has not drawn that card.")
        if self.card != character.card:
            character.cards.sort(key=lambda card: card != self.card)
            tell_seen(context, character, f" acts on the {card_name(self.card)}.")


class EndCombat(Command[Campaign]):
    label = "End the fight"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(state.combat.round, "There is no fight to end.")
        _gather(state)
        state.combat = Combat()
        context.say("The fight is over.")
