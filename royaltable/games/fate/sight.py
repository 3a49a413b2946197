"""What the GM's own pages may show, with her secrets hidden or not."""

from typing import NamedTuple

from royaltable.games.fate.cast import Actor, Aspect, Box, Character, Foe, Scene, Stunt
from royaltable.games.fate.commands.harm import Way, ways_to_absorb
from royaltable.games.fate.commands.rolls import fits
from royaltable.games.fate.matters import Hit, Roll
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.terms import ROLES, Method


class Sight(NamedTuple):
    state: Campaign
    secrets_hidden: bool

    @property
    def coming(self) -> list[Scene]:
        return [] if self.secrets_hidden else self.state.coming

    @property
    def cast(self) -> list[Foe]:
        return [] if self.secrets_hidden else self.state.cast

    @property
    def finished(self) -> list[Scene]:
        return [] if self.secrets_hidden else self.state.finished

    @property
    def world_aspects(self) -> list[Aspect]:
        return [aspect for aspect in self.state.world.aspects if self._shows(aspect)]

    def in_play(self) -> list[tuple[Actor | None, Aspect]]:
        return [(owner, aspect) for owner, aspect in self.state.in_play() if self._shows(aspect)]

    def aspects_of(self, actor: Actor) -> list[Aspect]:
        return [aspect for aspect in actor.written if self._shows(aspect)]

    def loose_aspects(self, scene: Scene) -> list[Aspect]:
        """The newest comes first, where it is seen without scrolling."""
        return [*filter(self._shows, reversed(scene.aspects)), *self.world_aspects]

    def off_stage(self, scene: Scene) -> list[Foe]:
        return [] if self.secrets_hidden else [foe for foe in scene.foes if foe.hidden]

    def guests(self, scene: Scene) -> list[Foe]:
        """Those of the cast who are due in a scene, but are somewhere else for now."""
        due = {guest.character for guest in scene.guests}
        return [foe for foe in self.cast if foe.id in due] if due else []

    def knows(self, actor: Actor) -> bool:
        """Whether their ratings, stress and stunts may show."""
        return isinstance(actor, Character) or not self.secrets_hidden

    def stunts(self, actor: Actor) -> list[Stunt]:
        return actor.stunts if self.knows(actor) else []

    def stress(self, actor: Actor) -> list[Box]:
        return actor.stress if self.knows(actor) else []

    def rating(self, actor: Actor, method: Method) -> int | None:
        return actor.ratings[method] if self.knows(actor) else None

    def knacks(self, actor: Actor) -> dict[Method, str]:
        if isinstance(actor, Foe) and self.knows(actor):
            return {"good": actor.good_at, "bad": actor.bad_at}
        return {}

    def roll_stunts(self, roll: Roll) -> list[tuple[Actor, Stunt]]:
        """Those that fit the roll, and others that can still be used."""
        rolling = [(role, self.state.actor(c)) for role in ROLES if (c := roll.side(role).character)]
        return [
            (actor, stunt)
            for role, actor in rolling
            for stunt in self.stunts(actor)
            if fits(stunt, roll, role) or (stunt.kind != "bonus" and not stunt.used)
        ]

    def ways(self, hit: Hit) -> list[Way] | None:
        """None if how it can be absorbed is a secret."""
        actor = self.state.actor(hit.character)
        return ways_to_absorb(self.state, hit) if self.knows(actor) else None

    def _shows(self, aspect: Aspect) -> bool:
        return not (aspect.hidden and self.secrets_hidden)
