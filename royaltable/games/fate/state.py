"""A campaign, and whatever is waiting on the table to be settled."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from royaltable.core.command import Command
from royaltable.core.dice_request import Dice, DiceRequest
from royaltable.core.model import Count, Model, StoredMessage, check_ids, find, require
from royaltable.core.state import NO_SUCH_PLAYER, State
from royaltable.errors import Refused
from royaltable.games.fate.cast import Actor, Aspect, Character, Foe, Rating, Scene, Tally, World
from royaltable.games.fate.terms import ROLES, Action, Camp, Method, Outcome, Role, Size, other
from royaltable.messages import msg

FATE_DICE = Dice(kind="fate", sides=[6] * 4)
NOT_BEGUN = msg("Begin play first.")
ROLL_IS_OPEN = msg("Settle the open roll first.")
_END_IT_FIRST = {
    "conflict": msg("End the conflict first."),
    "contest": msg("End the contest first."),
    "challenge": msg("End the challenge first."),
}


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
    """From helpers, or by the GM's ruling."""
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
        return self.rating + sum(self.dice) + sum(bonus.value for bonus in self.bonuses) + self.extra


class Roll(Model):
    id: str
    action: Action
    actor: Side
    opposition: Side
    aspect: str | None = None
    """The existing aspect that an advantage is sought on."""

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


class Hit(Model):
    id: str
    character: str
    shifts: Tally
    camp: Camp
    """The attacker's, which gets the free invoke on a consequence."""


class Compel(Model):
    id: str
    character: str
    aspect: str
    """Its words."""
    trouble: bool = False
    by: str | None = None
    """The character whose player proposes it, or None for the GM."""


class Detail(Model):
    """The latest story detail, which the GM may still veto."""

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


class Entrant(Model):
    character: str
    total: Rating | None = None
    victories: Tally = 0


class Contest(Model):
    kind: Literal["contest"] = "contest"
    entrants: list[Entrant] = Field(min_length=2)
    exchange: Count = 1


class Task(Model):
    id: str
    text: str
    outcome: Outcome | None = None


class Challenge(Model):
    kind: Literal["challenge"] = "challenge"
    tasks: list[Task] = []


class Campaign(State):
    players: list[Character] = []
    world: World = Field(default_factory=World)
    night: Count = 0
    """0 until play begins."""
    scene_number: Count = 0
    """Within the night."""
    scenes_played: Count = 0
    scene: Scene = Field(default_factory=lambda: Scene(id="s0"))
    coming: list[Scene] = []
    pool: Tally = 0
    pool_owed: Tally = 0
    """Joins the GM's pool in the next scene."""
    roll: Roll | None = None
    hit: Hit | None = None
    compels: list[Compel] = []
    """At most one for each character, the newest last."""
    detail: Detail | None = None
    struggle: Annotated[Conflict | Contest | Challenge, Field(discriminator="kind")] | None = None
    milestone: Size | None = None

    @model_validator(mode="after")
    def _ids_resolve(self) -> Self:
        check_ids(self.everyone, (), "character")
        check_ids(self.present, self._mentioned(), "character")
        check_ids(self.players, (compel.by for compel in self.compels), "player")
        check_ids(self.compels, (), "compel")
        check_ids(self.players, [self.detail.player] if self.detail else [], "player")
        check_ids(self.scenes, (), "scene")
        check_ids(self.scene.zones, (player.zone for player in self.players), "zone")
        check_ids([aspect for _, aspect in self.aspects()], (), "aspect")
        if self.roll and self.roll.aspect is not None:
            check_ids([aspect for _, aspect in self.in_play()], [self.roll.aspect], "aspect")
        check_ids([stunt for actor in self.everyone for stunt in actor.stunts], (), "stunt")
        if not all(actor.id for actor in self.everyone):
            raise ValueError("a character has no id")
        if self.roll and self.roll.actor.character is None:
            raise ValueError("nobody is making the open roll")
        if isinstance(self.struggle, Conflict) and self.struggle.turn not in self.struggle.order:
            raise ValueError("the turn belongs to someone who is not in the conflict")
        return self

    def _mentioned(self) -> Iterator[str | None]:
        if self.roll:
            yield from (self.roll.actor.character, self.roll.opposition.character)
        yield from (matter.character for matter in (self.hit, *self.compels) if matter)
        if isinstance(self.struggle, Conflict):
            yield from self.struggle.order
        elif isinstance(self.struggle, Contest):
            yield from (entrant.character for entrant in self.struggle.entrants)

    @property
    def compel(self) -> Compel | None:
        """The one that is shown. The others wait behind it."""
        return self.compels[-1] if self.compels else None

    @property
    def scenes(self) -> list[Scene]:
        return [self.scene, *self.coming]

    @property
    def shown(self) -> Scene:
        """The scene on the table. Until play begins, the first one is as secret as the rest."""
        return self.scene if self.night else Scene(id=self.scene.id)

    @property
    def foes(self) -> list[Foe]:
        return [foe for scene in self.scenes for foe in scene.foes]

    @property
    def everyone(self) -> list[Actor]:
        return [*self.players, *self.foes]

    @property
    def present(self) -> list[Actor]:
        return [*self.players, *(foe for foe in self.shown.foes if not foe.hidden)]

    @property
    def standing(self) -> list[Actor]:
        return [actor for actor in self.present if not actor.out]

    def aspects(self) -> list[tuple[Actor | None, Aspect]]:
        """Every aspect, even a blank one or one in a coming scene, with its owner."""
        loose = [*self.world.aspects, *(aspect for scene in self.scenes for aspect in scene.aspects)]
        owned = [
            (actor, aspect) for actor in self.everyone for aspect in (*actor.aspects, *actor.consequences)
        ]
        return [*((None, aspect) for aspect in loose), *owned]

    def in_play(self) -> list[tuple[Actor | None, Aspect]]:
        """Each aspect that could be invoked now, with its owner."""
        loose = [(None, aspect) for aspect in (*self.shown.aspects, *self.world.aspects)]
        return [*loose, *((actor, aspect) for actor in self.present for aspect in actor.written)]

    def aspect_in_play(self, aspect_id: str) -> tuple[Actor | None, Aspect]:
        for owner, aspect in self.in_play():
            if aspect.id == aspect_id:
                return owner, aspect
        raise Refused(msg("That aspect is not in play."))

    def is_in_play(self, aspect: Aspect) -> bool:
        return any(aspect is other for _, other in self.in_play())

    def is_public(self, aspect_id: str) -> bool:
        return any(aspect.id == aspect_id and not aspect.hidden for _, aspect in self.in_play())

    def actor(self, character: str) -> Actor:
        return find(self.everyone, character, msg("That character is not in this game."))

    def player(self, player: str) -> Character:
        return find(self.players, player, NO_SUCH_PLAYER)

    def foe(self, character: str) -> Foe:
        return find(self.foes, character, msg("That opponent is not in this game."))

    def any_scene(self, scene: str) -> Scene:
        return find(self.scenes, scene, msg("That scene is not in this game."))

    def played_by(self, character: str | None) -> list[str]:
        """The player of a character, or nobody if it is the GM's."""
        return [player.id for player in self.players if player.id == character]

    def on_stage(self, character: str) -> Actor:
        actor = self.actor(character)
        self.require_playing()
        require(self.is_present(actor), msg("They are off stage. Bring them on first."))
        return actor

    def is_present(self, actor: Actor) -> bool:
        return any(actor is other for other in self.present)

    def zone_of(self, actor: Actor) -> str:
        return next((zone.name for zone in self.scene.zones if zone.id == actor.zone), "")

    def open_roll(self, roll: str) -> Roll:
        if self.roll is None:
            raise Refused(msg("No roll is open."))
        return find([self.roll], roll, msg("That roll is over, and another is open."))

    def thrown_roll(self, roll: str) -> Roll:
        found = self.open_roll(roll)
        require(not found.waiting, msg("Enter the dice first."))
        return found

    def open_hit(self, hit: str) -> Hit:
        if self.hit is None:
            raise Refused(msg("There is no hit to take."))
        return find([self.hit], hit, msg("That is not the hit that is waiting."))

    def open_compel(self, compel: str) -> Compel:
        return find(self.compels, compel, msg("That compel is not on offer."))

    def require_playing(self) -> None:
        require(self.night, NOT_BEGUN)

    def require_no_hit(self) -> None:
        if self.hit:
            raise Refused(msg("{name} has a hit to take first.", name=self.actor(self.hit.character)))

    def require_no_struggle(self) -> None:
        self.require_playing()
        if self.struggle:
            raise Refused(_END_IT_FIRST[self.struggle.kind])


Move = Command[Campaign]
