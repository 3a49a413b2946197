"""Hits, stress and consequences; conceding and being taken out."""

from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.fate.cast import Actor, Character, Consequence
from royaltable.games.fate.commands.aspects import aspect_text
from royaltable.games.fate.commands.points import pay
from royaltable.games.fate.commands.struggles import join
from royaltable.games.fate.state import ROLL_IS_OPEN, Campaign, Hit, Move
from royaltable.games.fate.terms import SEVERITY_NAMES, SHIFTS, Severity, check_bounds, fate_points
from royaltable.messages import Message, joined, listed, msg, plural

_IN_A_SUM: dict[Severity, Message] = {
    "mild": msg("mild"),
    "moderate": msg("moderate"),
    "severe": msg("severe"),
}
_UNNAMED: dict[Severity, Message] = {
    "mild": msg("Name the mild consequence first."),
    "moderate": msg("Name the moderate consequence first."),
    "severe": msg("Name the severe consequence first."),
}


class Way(NamedTuple):
    """To absorb a hit."""

    box: int = 0
    """Its worth, or 0 for none."""
    severities: tuple[Severity, ...] = ()

    @property
    def worth(self) -> int:
        return self.box + sum(SHIFTS[severity] for severity in self.severities)

    @property
    def words(self) -> Message:
        parts = [msg("Box {box}", box=self.box)] if self.box else []
        for severity in self.severities:
            parts.append(_IN_A_SUM[severity] if parts else SEVERITY_NAMES[severity])
        return joined(parts, " + ")


def free_severities(actor: Actor) -> list[Severity]:
    taken = {consequence.severity for consequence in actor.consequences}
    return [] if actor.is_mook else [severity for severity in SHIFTS if severity not in taken]


def ways_to_absorb(actor: Actor, shifts: int) -> list[Way]:
    """Each way that has no needless part, the lightest first."""
    boxes = [0, *(box for box, marked in enumerate(actor.stress, 1) if not marked)]
    free, ways = free_severities(actor), []
    for severities in (chosen for size in range(len(free) + 1) for chosen in combinations(free, size)):
        way = next((w for box in boxes if (w := Way(box, severities)).worth >= shifts), None)
        if way and all(way.worth - SHIFTS[severity] < shifts for severity in severities):
            ways.append(way)
    return sorted(ways, key=lambda way: sorted((SHIFTS[s] for s in way.severities), reverse=True))


def age(consequence: Consequence, night: int) -> Message:
    nights = night - consequence.night
    return plural("{count} night old", "{count} nights old", nights) if nights > 0 else msg("from tonight")


def concession(actor: Actor) -> int:
    return 1 + sum(consequence.fresh for consequence in actor.consequences)


def _check_consequence(actor: Actor, severity: Severity, name: str, free: Collection[Severity]) -> None:
    require(not actor.is_mook, msg("Mooks take no consequences."))
    taken = {
        "mild": msg("{name} already has a mild consequence.", name=actor),
        "moderate": msg("{name} already has a moderate consequence.", name=actor),
        "severe": msg("{name} already has a severe consequence.", name=actor),
    }
    require(severity in free, taken[severity])
    require(name.strip(), _UNNAMED[severity])
    aspect_text(name, msg("A consequence"))


def _described(consequence: Consequence) -> Message:
    return {
        "mild": msg("the mild consequence “{aspect}”", aspect=consequence.text),
        "moderate": msg("the moderate consequence “{aspect}”", aspect=consequence.text),
        "severe": msg("the severe consequence “{aspect}”", aspect=consequence.text),
    }[consequence.severity]


def _suffer(
    state: Campaign, actor: Actor, severity: Severity, name: str, context: MoveContext
) -> Consequence:
    text = aspect_text(name)
    consequence = Consequence(id=context.new_id("a"), text=text, severity=severity, night=state.night)
    actor.consequences = sorted([*actor.consequences, consequence], key=lambda c: SHIFTS[c.severity])
    return consequence


class DealHit(Move):
    """Without a roll, or to correct the size of the hit that is waiting."""

    label = msg("Deal a hit")
    character: str
    shifts: int

    def check(self, state: Campaign) -> None:
        state.on_stage(self.character)
        check_bounds(self.shifts, 0)
        require(state.roll is None, ROLL_IS_OPEN)
        if state.hit and state.hit.character != self.character:
            state.require_no_hit()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        camp = state.hit.camp if state.hit else "gm" if state.played_by(self.character) else "players"
        # A corrected hit has a new id, so that an answer to its old size is refused.
        hit = Hit(id=context.new_id("h"), character=self.character, shifts=self.shifts, camp=camp)
        state.hit = hit if self.shifts else None


class Absorb(Move):
    """If any shift is left over, the one who was hit is taken out."""

    label = msg("Take a hit")
    hit: str
    boxes: tuple[int, ...] = ()
    consequences: tuple[tuple[Severity, str], ...] = ()

    def actors(self, state: Campaign) -> Collection[str]:
        return state.played_by(state.hit.character) if state.hit and state.hit.id == self.hit else ()

    def check(self, state: Campaign) -> None:
        actor = state.actor(state.open_hit(self.hit).character)
        require(len(self.boxes) <= 1, msg("Only one stress box can be marked for a hit."))
        for box in self.boxes:
            is_free = 0 < box <= len(actor.stress) and not actor.stress[box - 1]
            require(is_free, msg("Box {box} is not free.", box=box))
        free = free_severities(actor)
        for severity, name in self.consequences:
            _check_consequence(actor, severity, name, free)
            free.remove(severity)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        hit = state.open_hit(self.hit)
        actor, used = state.actor(hit.character), []
        for box in self.boxes:
            actor.stress[box - 1] = True
            used.append(msg("stress box {box}", box=box) if isinstance(actor, Character) else msg("stress"))
        for severity, name in self.consequences:
            consequence = _suffer(state, actor, severity, name, context)
            consequence.fresh = True
            consequence.grant(hit.camp, 1)
            used.append(_described(consequence))
        if used:
            context.say(
                msg(
                    "{name} takes a hit for {shifts} with {used}.",
                    name=actor,
                    shifts=hit.shifts,
                    used=listed(used),
                )
            )
        if Way(sum(self.boxes), tuple(severity for severity, _ in self.consequences)).worth < hit.shifts:
            actor.out = True
            context.say(msg("Taken out: {name}. The attacker says what happens.", name=actor))
        state.hit = None


class Concede(Move):
    label = msg("Concede")
    character: str

    def actors(self, state: Campaign) -> Collection[str]:
        return state.played_by(self.character)

    def check(self, state: Campaign) -> None:
        actor, roll = state.on_stage(self.character), state.roll
        require(not actor.out, msg("{name} is already out of this scene.", name=actor))
        rolled = roll and roll.role_of(actor.id) and (roll.actor.dice or roll.opposition.dice)
        late = rolled or (state.hit and state.hit.character == actor.id)
        require(not late, msg("It is too late to concede once the dice are down."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.character)
        if state.roll and state.roll.role_of(actor.id):
            state.roll = None
        gain, actor.out = concession(actor), True
        if isinstance(actor, Character):
            context.say(
                msg("{name} gains {points} for conceding, and has {left}.", **pay(state, actor, gain))
            )
        else:
            state.pool_owed += gain
            points = fate_points(gain)
            context.say(
                msg("{name} concedes. The GM gets {points} in the next scene.", name=actor, points=points)
            )
        for consequence in actor.consequences:
            consequence.fresh = False


class SetOut(Move):
    label = msg("Take out or bring back")
    character: str
    out: bool

    def check(self, state: Campaign) -> None:
        state.on_stage(self.character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.character)
        actor.out = self.out
        if self.out:
            context.say(msg("Taken out: {name}.", name=actor))
        else:
            join(state, actor)
            context.say(msg("Back in the scene: {name}.", name=actor))


class MarkStress(Move):
    label = msg("Mark or clear stress")
    character: str
    box: int

    def check(self, state: Campaign) -> None:
        require(
            0 < self.box <= len(state.actor(self.character).stress),
            msg("There is no box {box}.", box=self.box),
        )

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.character)
        marked = actor.stress[self.box - 1] = not actor.stress[self.box - 1]
        if not isinstance(actor, Character):
            return
        if marked:
            context.say(msg("{name} marks stress box {box}.", name=actor, box=self.box), story=False)
        else:
            context.say(msg("{name} clears stress box {box}.", name=actor, box=self.box), story=False)


class AddConsequence(Move):
    """By the GM's ruling, without a hit."""

    label = msg("Add a consequence")
    character: str
    severity: Severity
    name: str

    def check(self, state: Campaign) -> None:
        actor = state.on_stage(self.character)
        _check_consequence(actor, self.severity, self.name, free_severities(actor))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.character)
        consequence = _suffer(state, actor, self.severity, self.name, context)
        context.say(msg("{name} has {consequence}.", name=actor, consequence=_described(consequence)))
