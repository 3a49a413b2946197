"""What the GM's window may show of a fight. Without `secrets`, a player could be looking at it."""

from collections.abc import Collection
from typing import NamedTuple

from royaltable.games.bennies import deck
from royaltable.games.bennies.cards import card_name
from royaltable.games.bennies.characters import Character, is_enemy, is_hidden
from royaltable.games.bennies.odds import Prospect
from royaltable.games.bennies.seat_view import prospect
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.view import Figure, RollView, figures, roll_view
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
    roll: RollView | None
    victims: dict[str, Message]
    """Whom they could hit, by id, with the other side first."""
    struck: Character | None
    """Whose hit is to be settled: their victim's, or else their own, or else a watched one."""
    hit_covered: bool
    """Whether their damage waits on a foe whose numbers are covered."""
    watched: list[str]
    """Whose hits are on show, or may be once secrets are."""
    prospect: Prospect | None


def lineup(state: Campaign, *, secrets: bool) -> Lineup:
    acting, cast = state.whose_turn(secrets=secrets), state.order(secrets=secrets)
    combatants = {}
    for each, shown in zip(cast, figures(state, cast, secrets=secrets), strict=True):
        numbers = secrets or not shown.foe
        combatants[each.id] = Combatant(shown, each.toughness if numbers else None, is_hidden(each))
    return Lineup(combatants, acting.id if acting else None, _supplies(state) if secrets else None)


def sheet(
    state: Campaign, character_id: str, *, secrets: bool, watched: Collection[str] = ()
) -> Sheet | None:
    """None if the character's numbers are covered. `watched` is that of the sheet before."""
    character, cast = state.character(character_id), state.order(secrets=secrets)
    if is_enemy(character) and not secrets:
        return None
    roll = character.roll
    aimed = [each for each in cast if roll and roll.kind == "damage" and each.id in roll.victims]
    concerned = [*aimed, character, *(each for each in cast if each.id in watched)]
    struck = [each for each in concerned if each.hit and (secrets or not is_enemy(each))]
    covered = [each for each in concerned if is_enemy(each) and not secrets]
    return Sheet(
        character,
        roll_view(state, character, secrets=secrets),
        _victims(character, cast),
        next(iter(struck), None),
        not (struck or secrets) and any(map(is_enemy, aimed)),
        [each.id for each in [*struck, *covered]],
        prospect(state, character, secrets=secrets),
    )


def _supplies(state: Campaign) -> Message:
    facts = [plural("You have {count} Benny", "You have {count} Bennies", state.gm_bennies)]
    if state.combat.round:
        facts.append(plural("{count} card left", "{count} cards left", deck.cards_left(state)))
    if deck.shuffle_due(state):
        facts.append(msg("shuffle next"))
    return joined(facts, " · ")


def _victims(attacker: Character, cast: list[Character]) -> dict[str, Message]:
    standing = [each for each in cast if not each.out]
    standing.sort(
        key=lambda each: (is_enemy(each) == is_enemy(attacker), _numbered_last(each.name), each.name)
    )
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
