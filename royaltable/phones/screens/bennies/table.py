"""What everyone at a game of Bennies can see, watchers included."""

from royaltable.core.text import figure
from royaltable.games.bennies import lineup
from royaltable.games.bennies.cards import JOKERS, RED_JOKER, SUITS, card_name
from royaltable.games.bennies.rolls import faces_of
from royaltable.games.bennies.view import Figure, RollView, TableView
from royaltable.messages import Message, joined, msg, plural
from royaltable.phones.blocks import Block, Card, DiceRow, Die, Group, Heading, PlayingCard, Text, Words

_PIPS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_DRAWN_DICE = 30


def playing_card(card: str) -> PlayingCard:
    if card in JOKERS:
        return PlayingCard(msg("Joker"), "crests/jester", card_name(card), card == RED_JOKER)
    rank, suit = card[0], card[1]
    return PlayingCard(rank.replace("T", "10"), f"bennies/{SUITS[suit]}", card_name(card), suit in "HD")


def wounds(character: Figure) -> list[Message]:
    return [plural("{count} Wound", "{count} Wounds", character.wounds)] if character.wounds else []


def bennies(count: int) -> Message:
    return plural("{count} Benny", "{count} Bennies", count)


def turn(view: TableView) -> list[Block]:
    if not view.round:
        return []
    words = [*lineup.asked_of_players(view), lineup.what_follows(view)]
    return [Heading(lineup.whose_turn(view)), *(Text(line, "muted") for line in words if line)]


def order(view: TableView) -> list[Block]:
    cards = [_place(place) for place in lineup.places(view)]
    return [*turn(view), Group(cards, key="order")] if cards else [Text(msg("Nobody is here."), "muted")]


def landed(roll: RollView) -> list[Block]:
    dice = [
        Die(str(face), sides, "dropped" if not counted else "aced" if face == sides else "")
        for sides, result, counted in zip(roll.dice, roll.throw, roll.counted, strict=True)
        for face in faces_of(result, sides)
    ]
    blocks: list[Block] = [
        Text(joined([lineup.roller(roll), roll.formula], " · "), "muted"),
        DiceRow(dice[:_DRAWN_DICE], ", ".join(map(figure, roll.totals or [roll.total]))),
        Text(roll.outcome, "gold" if roll.success or roll.kind == "damage" else "bad"),
    ]
    if roll.latest < roll.total:
        kept = msg("The reroll came to {latest}, so {total} stands.", latest=roll.latest, total=roll.total)
        blocks.append(Text(kept, "muted"))
    return blocks


def _place(place: lineup.Place) -> Card:
    lead = place.lead
    facts = [] if lead.kind == "hero" else [place.kind]
    facts += [] if lead.bennies is None else [bennies(lead.bennies)]
    facts += [*wounds(lead), *place.conditions]
    facts += [msg("Has acted")] if lead.acted and not lead.out else []
    return Card(
        place.name,
        joined(facts, " · "),
        _index(lead.card),
        lineup.ICONS[lead.kind],
        "accent" if place.acting else "spent" if lead.out else "pending" if place.holding else "",
    )


def _index(card: str | None) -> Words:
    if card in JOKERS:
        return msg("Joker")
    return card[0].replace("T", "10") + _PIPS[card[1]] if card else ""
