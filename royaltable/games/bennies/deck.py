"""Drawing action cards from the one deck that everyone shares, hidden foes too."""

from collections.abc import Sequence

from royaltable.core.move_context import MoveContext
from royaltable.games.bennies.audience import tell_numbers
from royaltable.games.bennies.cards import DECK, JOKERS, Card, card_name
from royaltable.games.bennies.characters import Character, capped, group_of, is_enemy, is_hidden
from royaltable.games.bennies.state import Campaign, Side
from royaltable.messages import listed, msg

_TOO_SLOW = DECK[DECK.index("5S") :]


def cards_left(state: Campaign) -> int:
    return len(_pile(state))


def shuffle_due(state: Campaign) -> bool:
    return any(card in JOKERS for card in state.combat.drawn)


def can_draw(state: Campaign) -> bool:
    return len(_held(state)) < len(DECK)


def deal(state: Campaign, characters: Sequence[Character], context: MoveContext) -> None:
    """A card for each of these who is due one, and one for each group."""
    groups: dict[str, list[Character]] = {}
    # The hidden draw last, so that nobody in sight goes without a card because of them.
    for each in sorted(characters, key=is_hidden):
        if not each.holding and (not each.out or (each.wild_card and each.fate != "dead")):
            groups.setdefault(group_of(each), []).append(each)
    for first, *others in groups.values():
        _draw_with_edges(state, first, context)
        for other in others:
            other.cards = list(first.cards)


def draw(state: Campaign, character: Character, context: MoveContext) -> Card | None:
    """Add a card to the hand, and pay for a Joker. None if every card is in someone's hand."""
    if not _pile(state):
        state.combat.drawn = _held(state)
        context.whisper(msg("The deck has run out, and the discards are shuffled."))
    if not (pile := _pile(state)):
        return None
    card = pile[context.rng.randint(1, len(pile)) - 1]
    state.combat.drawn.append(card)
    character.cards.append(card)
    if card in JOKERS:
        _pay_for_joker(state, character, context)
    return card


def _draw_with_edges(state: Campaign, who: Character, context: MoveContext) -> None:
    edges, hand = [] if who.out else who.edges, who.cards
    two = "level_headed" in edges or "hesitant" in edges
    for _ in range(3 if "improved_level_headed" in edges else 2 if two else 1):
        draw(state, who, context)
    if not hand:
        return
    card = min(hand, key=DECK.index)
    if "hesitant" in edges and card not in JOKERS:
        card = max(hand, key=DECK.index)
    while "quick" in edges and card in _TOO_SLOW and (another := draw(state, who, context)):
        card = another
    if len(hand) > 1:
        drawn = listed(map(card_name, hand))
        news = msg("{who} draws {cards}, and keeps the {card}.", who=who, cards=drawn, card=card_name(card))
        tell_numbers(context, who, news, story=False)
    who.cards = [card]


def _pay_for_joker(state: Campaign, holder: Character, context: MoveContext) -> None:
    side: Side = "foes" if is_enemy(holder) else "players"
    if side in state.combat.paid:
        return
    state.combat.paid.append(side)
    paid: Sequence[Character]
    if side == "players":
        paid = state.present
        context.say(msg("{who} draws a Joker: every player gets a Benny.", who=holder))
    else:
        paid = [foe for foe in state.foes if is_enemy(foe) and foe.wild_card and not foe.out]
        state.gm_bennies = capped(state.gm_bennies + 1)
        context.whisper(msg("A foe's Joker: the GM and each enemy Wild Card get a Benny."))
    for character in paid:
        character.bennies = capped(character.bennies + 1)


def _held(state: Campaign) -> list[Card]:
    return list(dict.fromkeys(card for character in state.characters for card in character.cards))


def _pile(state: Campaign) -> list[Card]:
    drawn = set(state.combat.drawn)
    return [card for card in DECK if card not in drawn]
