"""Drawing action cards from the one deck that everyone shares, hidden foes too."""

from collections.abc import Sequence

from royaltable.core.move_context import MoveContext
from royaltable.games.bennies.cards import DECK, JOKERS, Card
from royaltable.games.bennies.state import Campaign, Character, Hero, Side, capped, is_hidden
from royaltable.messages import msg


def cards_left(state: Campaign) -> int:
    return len(_pile(state))


def shuffle_due(state: Campaign) -> bool:
    return any(card in JOKERS for card in state.combat.drawn)


def can_draw(state: Campaign) -> bool:
    return len(_held(state)) < len(DECK)


def draw(state: Campaign, characters: Sequence[Character], context: MoveContext) -> None:
    """Add a card to each hand, and pay for any Joker."""
    # The hidden draw last, so that nobody in sight goes without a card because of them.
    for character in sorted(characters, key=is_hidden):
        if not _pile(state):
            state.combat.drawn = _held(state)
            context.whisper(msg("The deck has run out, and the discards are shuffled."))
        if pile := _pile(state):
            card = pile[context.rng.randint(1, len(pile)) - 1]
            state.combat.drawn.append(card)
            character.cards.append(card)
            if card in JOKERS:
                _pay_for_joker(state, character, context)


def _pay_for_joker(state: Campaign, holder: Character, context: MoveContext) -> None:
    side: Side = "players" if isinstance(holder, Hero) else "foes"
    if side in state.combat.paid:
        return
    state.combat.paid.append(side)
    paid: Sequence[Character]
    if side == "players":
        paid = state.present
        context.say(msg("{who} draws a Joker: every player gets a Benny.", who=holder))
    else:
        paid = [foe for foe in state.foes if foe.wild_card and not foe.out]
        state.gm_bennies = capped(state.gm_bennies + 1)
        context.whisper(msg("A foe's Joker: the GM and each enemy Wild Card get a Benny."))
    for character in paid:
        character.bennies = capped(character.bennies + 1)


def _held(state: Campaign) -> list[Card]:
    return [card for character in state.characters for card in character.cards]


def _pile(state: Campaign) -> list[Card]:
    drawn = set(state.combat.drawn)
    return [card for card in DECK if card not in drawn]
