"""Rounds and turns."""

from collections.abc import Collection, Sequence

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.bennies import deck
from royaltable.games.bennies.audience import tell_numbers, tell_seen
from royaltable.games.bennies.cards import DECK, card_name
from royaltable.games.bennies.commands.character_move import CharacterMove
from royaltable.games.bennies.commands.chips import NOBODY_HERE, check_can_pay, pay
from royaltable.games.bennies.state import Campaign, Character, Combat
from royaltable.messages import msg


def deal_in(state: Campaign, characters: Sequence[Character], context: MoveContext) -> None:
    """Those who join a fight that is under way get a card at once."""
    if state.combat.round:
        late = [each for each in characters if not each.cards and not each.out]
        deck.draw(state, late, context)
        for who in characters:
            if who.card:
                news = msg("{who} joins the fight on the {card}.", who=who, card=card_name(who.card))
                tell_seen(context, who, news)


def _gather(state: Campaign) -> None:
    state.clear_rolls()
    for character in state.characters:
        character.cards, character.acted = [], False


def _check_dealt_in(character: Character) -> None:
    require(character.cards, msg("{name} has no action card.", name=character.name))


def _check_yet_to_act(character: Character) -> None:
    _check_dealt_in(character)
    require(not character.out, msg("{name} is out of the fight.", name=character.name))
    require(not character.acted, msg("{name} has already acted this round.", name=character.name))


class Deal(Command[Campaign]):
    """The first round or the next."""

    label = msg("Deal a round")

    def check(self, state: Campaign) -> None:
        require(state.present, NOBODY_HERE)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _gather(state)
        combat = state.combat
        if deck.shuffle_due(state):
            combat.drawn = []
            context.whisper(msg("The deck is shuffled after the Joker."))
        combat.round, combat.paid = combat.round + 1, []
        context.say(msg("Round {round} is dealt.", round=combat.round), story=False)
        deck.draw(state, [each for each in state.order(secrets=True) if not each.out], context)


class StartFight(Deal):
    def check(self, state: Campaign) -> None:
        require(not state.combat.round, msg("End the fight first."))
        super().check(state)


class DealNextRound(Deal):
    def check(self, state: Campaign) -> None:
        require(state.combat.round, msg("Start a fight first."))
        super().check(state)


class SetActed(CharacterMove):
    """End a turn, or give it back, which only the GM can. Anyone may act out of order."""

    label = msg("Pass the turn")
    acted: bool = True

    def actors(self, state: Campaign) -> Collection[str]:
        return super().actors(state) if self.acted else ()

    def check(self, state: Campaign) -> None:
        _check_dealt_in(state.character(self.character))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.character(self.character).acted = self.acted


def next_turn(state: Campaign, *, secrets: bool) -> SetActed | DealNextRound:
    """The move that takes a fight on. Without `secrets` it passes over the hidden."""
    acting = state.whose_turn(secrets=secrets)
    return SetActed(character=acting.id) if acting else DealNextRound()


class Redraw(CharacterMove):
    """The highest card is put in front, and `ChooseCard` takes any other. Only the GM gives one for free."""

    label = msg("Draw another card")
    free: bool = False

    def actors(self, state: Campaign) -> Collection[str]:
        return () if self.free else super().actors(state)

    def check(self, state: Campaign) -> None:
        character = state.character(self.character)
        _check_yet_to_act(character)
        require(deck.can_draw(state), msg("Every card is in someone's hand."))
        if not self.free:
            check_can_pay(state, character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        if not self.free:
            pay(state, who)
            tell_numbers(context, who, msg("{who} spends a Benny on another card.", who=who))
        deck.draw(state, [who], context)
        news = msg("{who} draws the {card}.", who=who, card=card_name(who.cards[-1]))
        tell_seen(context, who, news, story=False)
        who.cards.sort(key=DECK.index)


class ChooseCard(CharacterMove):
    label = msg("Choose a card")
    card: str

    def check(self, state: Campaign) -> None:
        character = state.character(self.character)
        _check_yet_to_act(character)
        require(self.card in character.cards, msg("{name} has not drawn that card.", name=character.name))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        if self.card != who.card:
            who.cards.sort(key=lambda card: card != self.card)
            news = msg("{who} acts on the {card}.", who=who, card=card_name(self.card))
            tell_seen(context, who, news, story=False)


class EndCombat(Command[Campaign]):
    label = msg("End the fight")

    def check(self, state: Campaign) -> None:
        require(state.combat.round, msg("There is no fight to end."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _gather(state)
        state.combat = Combat()
        context.say(msg("The fight is over."))
