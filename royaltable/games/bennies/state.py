"""A campaign as it is saved."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from royaltable.core.model import Count, Model, Moment, check_ids, find
from royaltable.core.state import NO_SUCH_PLAYER, Named, Player, State
from royaltable.games.bennies.cards import DECK, JOKERS, Card
from royaltable.games.bennies.roll_terms import RollRequest
from royaltable.games.bennies.rolls import Roll, TraitDie
from royaltable.messages import msg

MOST_BENNIES = 99
MOST_TOUGHNESS = 99
LAST_WOUND = 4
USUAL_TOUGHNESS = 5

Chips = Annotated[int, Field(ge=0, le=MOST_BENNIES)]
Reason = Literal["roleplay", "hindrance", "heroics", "idea", "joke", "other", "player", "everyone"]
Side = Literal["players", "foes"]

GM_REASONS: tuple[Reason, ...] = ("roleplay", "hindrance", "heroics", "idea", "joke", "other")
_NO_SUCH_CHARACTER = msg("That character is not in this game.")


class Rules(Model):
    per_player: Chips = 3
    gm_per_player: Chips = 1
    per_wild_card: Chips = 2
    player_awards: bool = False


class Hit(Model):
    """Damage that has been rolled and not yet applied."""

    id: str
    damage: Count
    soaked: Count | None = None
    """The Wounds that a Soak cancels, once one has been tried."""


class Character(Named):
    wild_card: bool = True
    bennies: Chips = 0
    toughness: int = Field(default=USUAL_TOUGHNESS, ge=1, le=MOST_TOUGHNESS)
    vigor: TraitDie = 6
    weapon: str = ""
    """The damage last rolled, to save typing it again."""
    wounds: int = Field(default=0, ge=0, le=LAST_WOUND)
    shaken: bool = False
    cards: list[Card] = Field(default_factory=list, max_length=len(DECK))
    """Drawn this round. The first is the one acted on."""
    acted: bool = False
    roll: Roll | None = None
    hit: Hit | None = None

    @property
    def last_wound(self) -> int:
        return LAST_WOUND if self.wild_card else 1

    @property
    def out(self) -> bool:
        return self.wounds >= self.last_wound

    @property
    def card(self) -> Card | None:
        return self.cards[0] if self.cards else None

    @property
    def has_joker(self) -> bool:
        return self.card in JOKERS


class Hero(Character, Player):
    """A player and their character. Awards are tallied, not listed, so a long campaign stays small."""

    away: bool = False
    tonight: dict[Reason, Count] = Field(default_factory=dict)
    earlier: dict[Reason, Count] = Field(default_factory=dict)
    earlier_nights: Count = 0
    last_award: Moment | None = None
    passed_over: Count = 0
    """The GM's awards to others tonight since the last to this player."""


class Foe(Character):
    hidden: bool = False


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
    rules: Rules = Field(default_factory=Rules)
    night: Count = 1
    night_began: Moment = 0
    gm_bennies: Chips = 0
    recent: list[Given] = Field(default_factory=list)
    """The GM's last few awards tonight."""
    combat: Combat = Field(default_factory=Combat)
    roller: str | None = None
    """The player whose roll is on the table screen."""
    requests: list[RollRequest] = Field(default_factory=list)
    """The rolls that are waiting for real dice."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        check_ids(self.characters, (each.roll.victim for each in self.characters if each.roll), "character")
        check_ids(self.characters, (request.character for request in self.requests), "character")
        check_ids(self.requests, (), "request for dice")
        check_ids(self.players, [self.roller], "player")
        return self

    @property
    def characters(self) -> list[Character]:
        return [*self.players, *self.foes]

    @property
    def present(self) -> list[Hero]:
        return [player for player in self.players if not player.away]

    def character(self, character_id: str) -> Character:
        return find(self.characters, character_id, _NO_SUCH_CHARACTER)

    def player(self, player_id: str) -> Hero:
        return find(self.players, player_id, NO_SUCH_PLAYER)

    def foe(self, foe_id: str) -> Foe:
        return find(self.foes, foe_id, _NO_SUCH_CHARACTER)

    def request_of(self, character_id: str) -> RollRequest | None:
        return next((request for request in self.requests if request.character == character_id), None)

    def drop_request(self, character_id: str) -> None:
        self.requests = [request for request in self.requests if request.character != character_id]

    def order(self, *, secrets: bool) -> list[Character]:
        """Those in play: by card, then those with no card. Only `secrets` brings in the hidden."""
        cast = [*self.present, *(foe for foe in self.foes if secrets or not foe.hidden)]
        return sorted(cast, key=lambda each: DECK.index(each.card) if each.card else len(DECK))

    def whose_turn(self, *, secrets: bool) -> Character | None:
        """While a hidden foe acts, the table is already shown the next turn, so it sees no pause."""
        waiting = (each for each in self.order(secrets=secrets) if each.card and not (each.acted or each.out))
        return next(waiting, None)

    @property
    def awaited(self) -> str | None:
        """The player who was last asked for real dice."""
        players = {player.id for player in self.players}
        return next((each.character for each in reversed(self.requests) if each.character in players), None)

    def clear_rolls(self) -> None:
        """Their moment has passed, and with it the chance to reroll them."""
        self.roller, self.requests = None, []
        for character in self.characters:
            character.roll = None

    def settle_rolls(self, victim: Character) -> None:
        """No reroll can change the hit on `victim` any more."""
        for character in self.characters:
            if character.roll and character.roll.victim == victim.id:
                character.roll.victim, character.roll.settled = None, True

    def forget(self, character: Character) -> None:
        """Clear whatever refers to someone who is leaving the game."""
        self.settle_rolls(character)
        self.drop_request(character.id)
        if self.roller == character.id:
            self.roller = None


def capped(bennies: int) -> int:
    return max(0, min(MOST_BENNIES, bennies))


def is_hidden(character: Character) -> bool:
    return isinstance(character, Foe) and character.hidden
