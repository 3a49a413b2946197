"""What waits on the table to be settled: rolls, hits, compels, and the struggle that they are part of."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from royaltable.core.dice_request import Dice, DiceRequest
from royaltable.core.model import Count, Model, StoredMessage
from royaltable.games.fate.cast import Rating, Tally
from royaltable.games.fate.terms import ROLES, Action, Camp, Method, Role, TaskOutcome, other

FATE_DICE = Dice(kind="fate", sides=[6] * 4)


class Bonus(Model):
    source: str
    """The id of an aspect or a stunt, which may have gone since."""
    kind: Literal["paid", "free", "stunt"]
    label: StoredMessage
    value: Rating


class Side(Model):
    character: str | None = None
    """None for a fixed difficulty."""
    method: Method | None = None
    rating: Rating = 0
    dice: list[Annotated[int, Field(ge=-1, le=1)]] = Field(default=[], max_length=4)
    bonuses: list[Bonus] = []
    extra: Rating = 0
    """By the GM's ruling."""
    helpers: list[str] = []
    request: DiceRequest | None = None

    @model_validator(mode="after")
    def _has_dice_or_waits(self) -> Self:
        asked = self.request and (self.request.character, self.request.kind, self.request.sides)
        if asked != ((self.character, FATE_DICE.kind, FATE_DICE.sides) if self.waiting else None):
            raise ValueError("a side of the roll waits for the wrong dice")
        return self

    @property
    def waiting(self) -> bool:
        """For real dice to be typed in."""
        return self.character is not None and not self.dice

    @property
    def total(self) -> int:
        bonuses = sum(bonus.value for bonus in self.bonuses)
        return self.rating + sum(self.dice) + bonuses + len(self.helpers) + self.extra


class Roll(Model):
    id: str
    action: Action
    actor: Side
    opposition: Side
    aspect: str | None = None
    """The existing aspect that an advantage is sought on."""
    name: str = ""
    """What the roller would call the aspect or the boost that it makes."""
    rival: str | None = None
    """In a contest, the best entrant so far, whose roll the opposition is."""

    def side(self, role: Role) -> Side:
        return self.actor if role == "actor" else self.opposition

    def role_of(self, character: str) -> Role | None:
        return next((role for role in ROLES if self.side(role).character == character), None)

    def action_of(self, role: Role) -> Action:
        if role == "actor":
            return self.action
        return "attack" if self.action == "defend" else "defend"

    def uses(self, source: str) -> bool:
        return any(bonus.source == source for bonus in (*self.actor.bonuses, *self.opposition.bonuses))

    def margin(self, role: Role = "actor") -> int:
        return self.side(role).total - self.side(other(role)).total

    @property
    def waiting(self) -> Role | None:
        return "actor" if self.actor.waiting else "opposition" if self.opposition.waiting else None

    @property
    def request(self) -> DiceRequest | None:
        """The dice that are asked for first."""
        return self.actor.request or self.opposition.request


class Intent(Model):
    """A roll that a player has asked for, and that waits its turn."""

    id: str
    character: str
    method: Method
    action: Action
    opponent: str | None = None
    real: bool = False


class Hit(Model):
    id: str
    character: str
    shifts: Tally
    camp: Camp
    """The attacker's, which gets the free invoke on a consequence."""
    by: str | None = None
    track: str = ""


class Compel(Model):
    id: str
    character: str
    aspect: str
    """Its words."""
    trouble: bool = False
    by: str | None = None
    """The character whose player proposes it, or None for the GM."""
    proposed: bool = False
    """It came from a player, and the GM has yet to agree."""
    complication: str = ""


class Detail(Model):
    """A story detail, which the GM may still veto."""

    id: str
    player: str
    text: str
    aspect: str | None = None


class Conflict(Model):
    kind: Literal["conflict"] = "conflict"
    mental: bool = False
    order: list[str] = Field(min_length=1)
    turn: str
    exchange: Count = 1
    acted: bool = False
    """Whether this turn has had its roll."""
    spent: list[str] = []
    """Helpers, who give up their next turn."""

    @model_validator(mode="after")
    def _turn_resolves(self) -> Self:
        if self.turn not in self.order:
            raise ValueError("the turn belongs to someone who is not in the conflict")
        return self


class Entrant(Model):
    character: str
    helpers: list[str] = []
    side: Side | None = None
    """Their roll in this exchange."""
    victories: Tally = 0

    @property
    def members(self) -> list[str]:
        return [self.character, *self.helpers]

    @property
    def total(self) -> int | None:
        return self.side.total if self.side else None


class Contest(Model):
    kind: Literal["contest"] = "contest"
    entrants: list[Entrant] = Field(min_length=2)
    exchange: Count = 1


class Task(Model):
    id: str
    text: str
    outcome: TaskOutcome | None = None


class Challenge(Model):
    kind: Literal["challenge"] = "challenge"
    tasks: list[Task] = []


Struggle = Annotated[Conflict | Contest | Challenge, Field(discriminator="kind")]


class Pause(Model):
    """How things stood in a scene that the GM cut away from."""

    scene: str
    number: Count = 0
    """The scene's number tonight, or 0 if it was left on another night."""
    pool: Tally
    places: dict[str, str | None]
    """The zone of each player character who was in it."""
    out: list[str] = []
    """Those who had conceded or been taken out. They are free to be in other scenes."""
    struggle: Struggle | None = None
