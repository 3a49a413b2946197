"""Rounds and cards."""

from collections.abc import Collection

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.bennies import deck
from royaltable.games.bennies.audience import tell_numbers, tell_seen
from royaltable.games.bennies.cards import DECK, card_name
from royaltable.games.bennies.characters import Character
from royaltable.games.bennies.commands.character_move import CharacterMove
from royaltable.games.bennies.commands.chips import NOBODY_HERE, check_can_pay, pay
from royaltable.games.bennies.state import Campaign, Combat
from royaltable.games.bennies.turns import finish_turn
from royaltable.messages import msg


def _gather(state: Campaign) -> None:
    state.clear_rolls()
    for character in state.characters:
        # A turn that the GM never passed has still gone by.
        if character.waiting:
            finish_turn(character)
        character.cards, character.acted, character.priority, character.tried = [], False, 0, []


def check_yet_to_act(character: Character) -> None:
    name = character.name
    require(not character.holding, msg("{name} is on Hold.", name=name))
    require(not character.acted, msg("{name} has already acted this round.", name=name))
    require(character.cards or character.waiting, msg("{name} has no action card.", name=name))
    require(character.waiting, msg("{name} is out of the fight.", name=name))


def _share_cards(state: Campaign, character: Character) -> None:
    for each in state.group(character):
        if each.cards:
            each.cards = list(character.cards)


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
        deck.deal(state, state.order(secrets=True), context)


class StartFight(Deal):
    def check(self, state: Campaign) -> None:
        require(not state.combat.round, msg("End the fight first."))
        super().check(state)


class DealNextRound(Deal):
    def check(self, state: Campaign) -> None:
        require(state.combat.round, msg("Start a fight first."))
        super().check(state)


class Redraw(CharacterMove):
    """The highest card is put in front, and `ChooseCard` takes any other. Only the GM gives one for free."""

    label = msg("Draw another card")
    free: bool = False

    def actors(self, state: Campaign) -> Collection[str]:
        return () if self.free else super().actors(state)

    def check(self, state: Campaign) -> None:
        character = state.character(self.character)
        check_yet_to_act(character)
        require(character.cards, msg("{name} has no action card.", name=character.name))
        require(deck.can_draw(state), msg("Every card is in someone's hand."))
        if not self.free:
            check_can_pay(state, character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        if not self.free:
            pay(state, who)
            tell_numbers(context, who, msg("{who} spends a Benny on another card.", who=who))
        deck.draw(state, who, context)
        news = msg("{who} draws the {card}.", who=who, card=card_name(who.cards[-1]))
        tell_seen(context, who, news, story=False)
        who.cards.sort(key=DECK.index)
        _share_cards(state, who)


class ChooseCard(CharacterMove):
    label = msg("Choose a card")
    card: str

    def check(self, state: Campaign) -> None:
        character = state.character(self.character)
        check_yet_to_act(character)
        require(self.card in character.cards, msg("{name} has not drawn that card.", name=character.name))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        if self.card != who.card:
            who.cards.sort(key=lambda card: card != self.card)
            _share_cards(state, who)
            news = msg("{who} acts on the {card}.", who=who, card=card_name(self.card))
            tell_seen(context, who, news, story=False)


class EndCombat(Command[Campaign]):
    """The deck stays as it is, and what was counted in turns passes."""

    label = msg("End the fight")

    def check(self, state: Campaign) -> None:
        require(state.combat.round, msg("There is no fight to end."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _gather(state)
        for each in state.characters:
            each.holding, each.distracted, each.vulnerable, each.convinced, each.actions = False, 0, 0, 0, 1
        state.combat = Combat(drawn=state.combat.drawn)
        context.say(msg("The fight is over."))
