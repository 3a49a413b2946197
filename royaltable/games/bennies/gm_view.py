"""What the GM's window may show of a fight. Without `secrets`, a player could be looking at it."""

from typing import NamedTuple

from royaltable.games.bennies import deck
from royaltable.games.bennies.cards import card_name
from royaltable.games.bennies.harm import waiting_harm
from royaltable.games.bennies.odds import Prospect, reroll_prospect
from royaltable.games.bennies.rolls import Roll
from royaltable.games.bennies.state import Campaign, Character, Hero, is_hidden
from royaltable.games.bennies.view import Figure, figure
from royaltable.messages import Message, joined, msg, plural


class Combatant(NamedTuple):
    figure: Figure
    toughness: int | None
    """None when a foe's numbers are covered."""
    hidden: bool


class Lineup(NamedTuple):
    combatants: dict[str, Combatant]
    """By id, in order of play."""
    acting: str | None
    supplies: Message | None
    """The GM's Bennies and the deck."""


class Sheet(NamedTuple):
    """A character whose numbers may be shown."""

    character: Character
    victims: dict[str, Message]
    """Whom they could hit, by id, with the other side first."""
    struck: Character | None
    """Whose hit is to be settled: their victim's, or else their own."""
    hit_covered: bool
    """Whether their damage waits on a foe whose numbers are covered."""
    prospect: Prospect | None


def lineup(state: Campaign, *, secrets: bool) -> Lineup:
    acting, combatants = state.whose_turn(secrets=secrets), {}
    for each in state.order(secrets=secrets):
        numbers = secrets or isinstance(each, Hero)
        shown = figure(each, acting=each is acting, numbers=numbers)
        combatants[each.id] = Combatant(shown, each.toughness if numbers else None, is_hidden(each))
    return Lineup(combatants, acting.id if acting else None, _supplies(state) if secrets else None)


def sheet(state: Campaign, character_id: str, *, secrets: bool) -> Sheet | None:
    """None if the character's numbers are covered."""
    character, cast = state.character(character_id), state.order(secrets=secrets)
    if not (secrets or isinstance(character, Hero)):
        return None
    roll = character.roll
    aimed = [each for each in cast if roll and each.id == roll.victim and each.hit]
    struck = next((each for each in [*aimed, character] if _may_show_hit(each, secrets)), None)
    covered = struck is None and any(not isinstance(each, Hero) for each in aimed)
    prospect = _prospect(state, roll, secrets) if roll and roll.dice and not roll.settled else None
    return Sheet(character, _victims(character, cast), struck, covered, prospect)


def _supplies(state: Campaign) -> Message:
    facts = [plural("You have {count} Benny", "You have {count} Bennies", state.gm_bennies)]
    if state.combat.round:
        facts.append(plural("{count} card left", "{count} cards left", deck.cards_left(state)))
    if deck.shuffle_due(state):
        facts.append(msg("shuffle next"))
    return joined(facts, " · ")


def _may_show_hit(victim: Character, secrets: bool) -> bool:
    if secrets:
        return victim.hit is not None
    # Damage that does nothing might be all that anyone knows of a hidden attacker.
    return isinstance(victim, Hero) and waiting_harm(victim).lands


def _prospect(state: Campaign, roll: Roll, secrets: bool) -> Prospect | None:
    victim = state.character(roll.victim) if roll.victim else None
    # The chance to hurt a foe would give away its Toughness.
    return reroll_prospect(roll, victim if secrets or isinstance(victim, Hero) else None)


def _victims(attacker: Character, cast: list[Character]) -> dict[str, Message]:
    standing = [each for each in cast if not each.out]
    standing.sort(key=lambda each: (type(each) is type(attacker), _numbered_last(each.name), each.name))
    return {each.id: _listed_as(each) for each in standing}


def _numbered_last(name: str) -> tuple[str, int]:
    """Sorts "Bandit 10" after "Bandit 9"."""
    return name.rstrip("0123456789 ").casefold(), len(name)


def _listed_as(character: Character) -> Message:
    """Hidden foes are not numbered, so their cards tell them apart."""
    if not is_hidden(character):
        return joined([character.name])
    name = msg("{name} (hidden)", name=character.name)
    return joined([name, card_name(character.card)]) if character.card else name
