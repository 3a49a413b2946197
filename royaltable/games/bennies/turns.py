"""What a turn's start asks for, and what its end lets pass."""

from collections.abc import Sequence

from royaltable.core.move_context import MoveContext
from royaltable.games.bennies import deck
from royaltable.games.bennies.audience import tell_numbers, tell_seen
from royaltable.games.bennies.cards import card_name
from royaltable.games.bennies.characters import Character, group_of, is_hidden
from royaltable.games.bennies.rolls import Ordeal
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.traits import ORDEAL_TRAITS
from royaltable.messages import Message, msg, plural

ORDEAL_WORDS: dict[Ordeal, Message] = {
    "out": msg("Out: roll Vigor to survive"),
    "bleeding": msg("Bleeding Out: roll Vigor to hang on"),
    "stunned": msg("Stunned: roll Vigor to recover"),
    "shaken": msg("Shaken: roll Spirit to recover"),
}


def owed(state: Campaign, character: Character) -> list[Ordeal]:
    """The free rolls that are due. That for the last Wound does not wait for a turn."""
    due = [ordeal for ordeal in ORDEAL_TRAITS if character.suffers(ordeal)]
    on_turn = bool(due) and state.is_acting(character)
    return [ordeal for ordeal in due if ordeal == "out" or (on_turn and ordeal not in character.tried)]


def until_next_turn_ends(state: Campaign, character: Character) -> int:
    return 2 if state.is_acting(character) else 1


def set_wounds(state: Campaign, character: Character, wounds: int) -> None:
    """A Wild Card who falls in his own turn is past its start, and so does not bleed until the next."""
    on_turn = state.is_acting(character) and not character.out
    character.wounds = min(character.last_wound, wounds)
    if on_turn and character.suffers("out") and "bleeding" not in character.tried:
        character.tried.append("bleeding")


def finish_turn(character: Character) -> None:
    character.distracted = max(0, character.distracted - 1)
    character.vulnerable = max(0, character.vulnerable - 1)
    character.convinced = max(0, character.convinced - 1)
    character.actions, character.tried, character.priority = 1, [], 0


def move_on(state: Campaign, actor: Character, context: MoveContext) -> None:
    """The turn has left `actor`: finished rolls leave with it, and latecomers take their places."""
    cut_in = actor.priority > 0
    # A hidden foe's turn must change nothing in sight.
    for each in filter(is_hidden, state.characters) if is_hidden(actor) else state.characters:
        each.priority = max(0, each.priority)
        if cut_in and each.strikes and each.waiting and group_of(each) != group_of(actor):
            # Interrupted between a hit and its damage.
            continue
        if each.strikes:
            news = plural(
                "{who} rolled no damage for {count} hit.",
                "{who} rolled no damage for {count} hits.",
                len(each.strikes),
                who=each,
            )
            tell_numbers(context, each, news, story=False)
        each.strikes = []
        if each.roll and not (each.roll.kind == "soak" and each.hit and each.roll.victims):
            each.roll = None
            if (request := state.request_of(each.id)) and request.terms.kind == "reroll":
                state.drop_request(each.id)
            if state.roller == each.id:
                state.roller = None


def wait_for_turn_to_end(state: Campaign, characters: Sequence[Character]) -> None:
    """However high their cards, these do not take the turn from whoever has it."""
    behind = min(0, *(each.priority for each in state.characters)) - 1
    for each in characters if state.combat.round else ():
        each.priority = behind


def deal_in(state: Campaign, characters: Sequence[Character], context: MoveContext) -> None:
    """Those who join a fight that is under way get a card at once."""
    if not state.combat.round:
        return
    wait_for_turn_to_end(state, characters)
    for who in characters:
        who.cards = who.cards or next((list(each.cards) for each in state.group(who) if each.cards), [])
    deck.deal(state, [each for each in characters if not each.cards], context)
    for who in characters:
        if who.card:
            news = msg("{who} joins the fight on the {card}.", who=who, card=card_name(who.card))
            tell_seen(context, who, news)


def break_hold(character: Character, context: MoveContext) -> None:
    """Whoever is Shaken, Stunned or put out while on Hold loses the turn."""
    if character.holding and (character.shaken or character.stunned or character.out):
        character.holding, character.acted = False, True
        tell_seen(context, character, msg("{who} loses the Hold.", who=character), story=False)
