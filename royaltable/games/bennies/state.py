"""A campaign as it is saved."""

from typing import Literal, Self

from pydantic import Field, model_validator

from royaltable.core.model import Count, Model, Moment, check_ids, find
from royaltable.core.packed import Packed
from royaltable.core.state import NO_SUCH_PLAYER, State
from royaltable.games.bennies.bestiary import Bestiary
from royaltable.games.bennies.cards import DECK, Card
from royaltable.games.bennies.characters import (
    Character,
    Chips,
    Foe,
    Hero,
    Reason,
    group_of,
    is_enemy,
    is_hidden,
)
from royaltable.games.bennies.roll_terms import RollRequest
from royaltable.games.bennies.rolls import Roll
from royaltable.messages import msg

Side = Literal["players", "foes"]

_NO_SUCH_CHARACTER = msg("That character is not in this game.")
_PLACES: dict[Card | None, int] = {card: place for place, card in enumerate((*DECK, None))}


class Rules(Model):
    per_player: Chips = 3
    gm_per_player: Chips = 1
    per_wild_card: Chips = 2
    player_awards: bool = False


class Given(Model):
    reason: Reason
    at: Moment


class Combat(Model):
    round: Count = 0
    """0 when there is no fight."""
    drawn: list[Card] = Field(default_factory=list)
    """Out of the deck since the last shuffle. The rest have no order until they are drawn."""
    paid: list[Side] = Field(default_factory=list)
    """Who has had a Joker's Bennies this round."""


class Campaign(State):
    players: list[Hero] = Field(default_factory=list)
    foes: list[Foe] = Field(default_factory=list)
    bestiary: Packed[Bestiary] = Field(default_factory=lambda: Packed(Bestiary()))
    rules: Rules = Field(default_factory=Rules)
    night: Count = 1
    night_began: Moment = 0
    gm_bennies: Chips = 0
    recent: list[Given] = Field(default_factory=list)
    """The GM's last few awards tonight."""
    combat: Combat = Field(default_factory=Combat)
    roller: str | None = None
    """The player or ally whose roll is on the table screen."""
    requests: list[RollRequest] = Field(default_factory=list)
    """The rolls that are waiting for real dice."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        cast = self.characters
        victims = [victim for each in cast if each.roll for victim in each.roll.victims]
        struck = [strike.victim for each in cast for strike in each.strikes]
        check_ids(cast, [*victims, *struck, *(each.character for each in self.requests)], "character")
        check_ids(self.requests, (), "request for dice")
        check_ids([*self.players, *(foe for foe in self.foes if foe.ally)], [self.roller], "player")
        if any(foe.ally and foe.hidden for foe in self.foes):
            raise ValueError("an ally is hidden")
        return self

    @property
    def characters(self) -> list[Character]:
        return [*self.players, *self.foes]

    @property
    def present(self) -> list[Hero]:
        return [player for player in self.players if not player.away]

    @property
    def enemies_in_sight(self) -> list[Foe]:
        """Those whom a player may attack: standing, in a fight."""
        return [
            foe for foe in self.foes if self.combat.round and is_enemy(foe) and not (foe.hidden or foe.out)
        ]

    def character(self, character_id: str) -> Character:
        return find(self.characters, character_id, _NO_SUCH_CHARACTER)

    def player(self, player_id: str) -> Hero:
        return find(self.players, player_id, NO_SUCH_PLAYER)

    def foe(self, foe_id: str) -> Foe:
        return find(self.foes, foe_id, _NO_SUCH_CHARACTER)

    def group(self, character: Character) -> list[Character]:
        """The character, and any who share its card."""
        return [each for each in self.characters if group_of(each) == group_of(character)]

    def request_of(self, character_id: str) -> RollRequest | None:
        return next((request for request in self.requests if request.character == character_id), None)

    def drop_request(self, character_id: str) -> None:
        self.requests = [request for request in self.requests if request.character != character_id]

    def order(self, *, secrets: bool) -> list[Character]:
        """Those in play: by card, then those with no card. Only `secrets` brings in the hidden."""
        cast = [*self.present, *(foe for foe in self.foes if secrets or not foe.hidden)]
        return sorted(cast, key=lambda each: _PLACES[each.card])

    def whose_turn(self, *, secrets: bool) -> Character | None:
        """While a hidden foe acts, the table is already shown the next turn, so it sees no pause."""
        waiting = (each for each in self.order(secrets=secrets) if each.waiting)
        return max(waiting, key=lambda each: each.priority, default=None)

    def acting(self, *, secrets: bool) -> list[Character]:
        """Whoever has the turn, with the rest of their group."""
        first = self.whose_turn(secrets=secrets)
        return [each for each in self.group(first) if each.waiting] if first else []

    def is_acting(self, character: Character) -> bool:
        """As the table sees it, for all who are in its sight."""
        return any(each is character for each in self.acting(secrets=is_hidden(character)))

    @property
    def awaited(self) -> str | None:
        """The player who was last asked for real dice."""
        players = {player.id for player in self.players}
        return next((each.character for each in reversed(self.requests) if each.character in players), None)

    def clear_rolls(self) -> None:
        """Their moment has passed, and with it the chance to reroll them."""
        self.roller, self.requests = None, []
        for character in self.characters:
            character.roll, character.strikes = None, []

    def settle_rolls(self, victim: Character, *, but: Roll | None = None) -> None:
        """No reroll can change the hit on `victim` any more."""
        for character in self.characters:
            if (
                (roll := character.roll)
                and roll is not but
                and roll.kind != "attack"
                and victim.id in roll.victims
            ):
                roll.victims.remove(victim.id)
                roll.settled = True

    def forget(self, character: Character) -> None:
        """Clear whatever refers to someone who is leaving the game."""
        for other in self.characters:
            other.strikes = [strike for strike in other.strikes if strike.victim != character.id]
            if other.roll and character.id in other.roll.victims:
                other.roll.victims.remove(character.id)
                other.roll.settled = True
        self.requests = [request for request in self.requests if not request.concerns(character.id)]
        if self.roller == character.id:
            self.roller = None
