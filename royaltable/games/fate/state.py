"""A campaign: who and what is in it, and how to find them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any, Self

from pydantic import Field, model_validator

from royaltable.core.command import Command
from royaltable.core.model import Count, Thing, check_ids, find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.packed import Packed
from royaltable.core.state import NO_SUCH_PLAYER, State
from royaltable.core.text import first_words, tidy
from royaltable.errors import Refused
from royaltable.games.fate.cast import Actor, Aspect, Character, Foe, Rating, Scene, Tally, World
from royaltable.games.fate.dials import Dials
from royaltable.games.fate.journal import Night
from royaltable.games.fate.matters import (
    Compel,
    Conflict,
    Contest,
    Detail,
    Hit,
    Intent,
    Pause,
    Roll,
    Struggle,
)
from royaltable.games.fate.terms import USUAL_DIFFICULTY, Camp, Card, Size
from royaltable.messages import Message, msg

NOT_BEGUN = msg("Begin play first.")
ROLL_IS_OPEN = msg("Settle the open roll first.")
_SHORT = 20
_END_IT_FIRST = {
    "conflict": msg("End the conflict first."),
    "contest": msg("End the contest first."),
    "challenge": msg("End the challenge first."),
}


Shelf = Packed[list[Packed[Thing]]]


def _empty() -> Packed[Any]:
    return Packed([])


def _unpacked(shelf: Shelf[Thing]) -> Iterator[Thing]:
    return (item.value for item in shelf.value)


def added(shelf: Shelf[Thing], thing: Thing) -> Shelf[Thing]:
    return Packed([*shelf.value, Packed(thing)])


def replaced(shelf: Shelf[Thing], thing: Thing) -> Shelf[Thing]:
    return Packed([Packed(thing) if item.value.id == thing.id else item for item in shelf.value])


def without(shelf: Shelf[Thing], thing_id: str) -> Shelf[Thing]:
    left = [item for item in shelf.value if item.value.id != thing_id]
    return shelf if len(left) == len(shelf.value) else Packed(left)


class Campaign(State):
    players: list[Character] = []
    world: World = Field(default_factory=World)
    night: Count = 0
    """0 until play begins."""
    scene_number: Count = 0
    """Within the night."""
    scenes_tonight: Count = 0
    scenes_played: Count = 0
    scene: Scene = Field(default_factory=lambda: Scene(id="s0"))
    coming: list[Scene] = []
    pauses: list[Pause] = []
    dials: Dials = Field(default_factory=Dials)
    # Packed twice: a move meets one key for each list, and a change to one item leaves the others alone.
    shelf: Packed[list[Packed[Foe]]] = Field(default_factory=_empty)
    """Mook templates, and those of the cast who are in no present or coming scene."""
    kept: Packed[list[Packed[Scene]]] = Field(default_factory=_empty)
    journal: Packed[list[Packed[Night]]] = Field(default_factory=_empty)
    tonight: Packed[Night] = Field(default_factory=lambda: Packed(Night()))
    card: Card | None = None
    """What the table screen shows over the scene."""
    pool: Tally = 0
    pool_owed: Tally = 0
    """Joins the GM's pool in the next scene."""
    pool_earned: Tally = 0
    """From compels since the last roll. If they end the scene, it is carried into the next."""
    difficulty: Rating = USUAL_DIFFICULTY
    """What the next roll is against, whoever starts it."""
    roll: Roll | None = None
    queue: list[Intent] = []
    hit: Hit | None = None
    compels: list[Compel] = []
    """At most one for each character, the newest last."""
    details: list[Detail] = []
    struggle: Struggle | None = None
    milestone: Size | None = None

    @model_validator(mode="after")
    def _ids_resolve(self) -> Self:
        check_ids(self.everyone, (), "character")
        check_ids(self.present, self._mentioned(), "character")
        check_ids(self.players, (compel.by for compel in self.compels), "player")
        check_ids(self.compels, (), "compel")
        check_ids(self.players, (detail.player for detail in self.details), "player")
        check_ids(self.details, (), "detail")
        check_ids(self.queue, (), "waiting roll")
        check_ids(self.scenes, (pause.scene for pause in self.pauses), "scene")
        check_ids(self.scene.zones, (player.zone for player in self.players), "zone")
        check_ids([aspect for _, aspect in self.aspects()], (), "aspect")
        if self.roll and self.roll.aspect is not None:
            check_ids([aspect for _, aspect in self.in_play()], [self.roll.aspect], "aspect")
        check_ids([stunt for actor in self.everyone for stunt in actor.stunts], (), "stunt")
        if not all(actor.id for actor in self.everyone):
            raise ValueError("a character has no id")
        if self.roll and self.roll.actor.character is None:
            raise ValueError("nobody is making the open roll")
        return self

    def _mentioned(self) -> Iterator[str | None]:
        if self.roll:
            yield from (self.roll.actor.character, self.roll.opposition.character)
            yield from (*self.roll.actor.helpers, *self.roll.opposition.helpers)
        for intent in self.queue:
            yield from (intent.character, intent.opponent)
        yield from (matter.character for matter in (self.hit, *self.compels) if matter)
        if isinstance(self.struggle, Conflict):
            yield from self.struggle.order
        elif isinstance(self.struggle, Contest):
            for entrant in self.struggle.entrants:
                yield from entrant.members
                if entrant.side:
                    yield from (entrant.side.character, *entrant.side.helpers)

    @property
    def compel(self) -> Compel | None:
        """The one that is shown. The others wait behind it."""
        return self.compels[-1] if self.compels else None

    @property
    def detail(self) -> Detail | None:
        return self.details[-1] if self.details else None

    @property
    def mental(self) -> bool:
        return isinstance(self.struggle, Conflict) and self.struggle.mental

    @property
    def usual_track(self) -> str:
        return self.dials.track_for(self.mental)

    @property
    def finished(self) -> list[Scene]:
        """For reading only, like all that is packed."""
        return [scene.value for scene in self.kept.value]

    @property
    def nights(self) -> list[Night]:
        return [night.value for night in (*self.journal.value, self.tonight) if night.value.number]

    @property
    def shelved(self) -> list[Foe]:
        return [foe.value for foe in self.shelf.value]

    @property
    def cast(self) -> list[Foe]:
        """Every villain and ally, and one template for each name that mooks go by."""
        foes = [*self.shelved, *self.foes]
        templates = {foe.name.casefold(): foe for foe in reversed(foes) if foe.is_mook}
        members = [*(foe for foe in foes if not foe.is_mook), *templates.values()]
        return sorted(members, key=lambda foe: foe.name.casefold())

    def cast_matching(self, letters: str) -> list[Foe]:
        """Those whose name starts with the letters come first. A number of mooks in front is ignored."""
        letters = re.sub(r"^[0-9]+ ", "", tidy(letters)).casefold()
        found = [foe for foe in self.cast if letters in foe.name.casefold()]
        return sorted(found, key=lambda foe: not foe.name.casefold().startswith(letters))

    def scene_of(self, character: str) -> Scene | None:
        return next((scene for scene in self.scenes for foe in scene.foes if foe.id == character), None)

    def is_paused(self, scene: str) -> bool:
        return any(pause.scene == scene for pause in self.pauses)

    @property
    def party(self) -> list[Character]:
        return [player for player in self.players if player.presence == "here"]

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
        return [*self.party, *(foe for foe in self.shown.foes if not foe.hidden)]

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
        return find(
            chain(self.everyone, _unpacked(self.shelf)), character, msg("That character is not in this game.")
        )

    def player(self, player: str) -> Character:
        return find(self.players, player, NO_SUCH_PLAYER)

    def foe(self, character: str) -> Foe:
        return find(
            chain(self.foes, _unpacked(self.shelf)), character, msg("That opponent is not in this game.")
        )

    def any_scene(self, scene: str) -> Scene:
        return find(chain(self.scenes, _unpacked(self.kept)), scene, msg("That scene is not in this game."))

    def live_scene(self, scene: str) -> Scene:
        self.any_scene(scene)
        return find(self.scenes, scene, msg("That scene is over. Go back to it, or duplicate it."))

    @contextmanager
    def editing(self, character: str) -> Iterator[Actor]:
        """Anyone, to be changed. One from the shelf is packed again afterwards."""
        if self.played_by(character):
            yield self.player(character)
        else:
            with self.editing_foe(character) as foe:
                yield foe

    @contextmanager
    def editing_foe(self, character: str) -> Iterator[Foe]:
        if self.scene_of(character):
            yield self.foe(character)
        else:
            foe = self.foe(character).model_copy(deep=True)
            yield foe
            self.shelf = replaced(self.shelf, foe)

    def free_invokes(self, aspect: Aspect, invoker: Actor | None, camp: Camp) -> int:
        """Those that are the invoker's to use: their own, and those whose maker is not here."""
        if camp == "gm" or invoker is None:
            return aspect.free_for(camp)
        allies = {actor.id for actor in self.present} - {invoker.id}
        return max(0, aspect.free - sum(holder in allies for holder in aspect.holders))

    def tell(self, context: MoveContext, deed: Message) -> None:
        """Log a line, and keep it in tonight's journal."""
        context.say(deed)
        self.record(deed)

    def record(self, deed: Message) -> None:
        self.tonight = Packed(self.tonight.value.with_deed(deed))

    def played_by(self, character: str | None) -> list[str]:
        """The player of a character, or nobody if it is the GM's."""
        return [player.id for player in self.players if player.id == character]

    def on_stage(self, character: str) -> Actor:
        actor = self.actor(character)
        self.require_playing()
        if isinstance(actor, Character):
            require(actor.presence == "here", msg("{name} is not in this scene.", name=actor))
        require(self.is_present(actor), msg("They are off stage. Bring them on first."))
        return actor

    def is_present(self, actor: Actor) -> bool:
        return any(actor is other for other in self.present)

    def short_name(self, actor: Actor) -> str:
        if isinstance(actor, Foe) and actor.is_mook:
            return actor.called
        others = (other.called for other in (*self.players, *self.present) if other.id != actor.id)
        return first_words(actor.called, _SHORT, others)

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
            raise Refused(
                msg("There is a hit for {name} to take first.", name=self.actor(self.hit.character))
            )

    def require_no_struggle(self) -> None:
        self.require_playing()
        if self.struggle:
            raise Refused(_END_IT_FIRST[self.struggle.kind])


Move = Command[Campaign]
