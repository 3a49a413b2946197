"""Hits, stress and consequences; conceding and being taken out."""

from itertools import combinations
from typing import NamedTuple

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import count, listed
from royaltable.errors import Refused
from royaltable.games.fate.cast import Actor, Character, Consequence
from royaltable.games.fate.commands.aspects import aspect_text
from royaltable.games.fate.commands.points import pay
from royaltable.games.fate.commands.struggles import join
from royaltable.games.fate.state import Campaign, Hit, Move
from royaltable.games.fate.terms import SHIFTS, Severity, bounded


class Way(NamedTuple):
    """To absorb a hit."""

    box: int = 0
    """Its worth, or 0 for none."""
    severities: tuple[Severity, ...] = ()

    @property
    def worth(self) -> int:
        return self.box + sum(SHIFTS[severity] for severity in self.severities)

    @property
    def words(self) -> str:
        return " + ".join([f"box {self.box}"] * bool(self.box) + list(self.severities)).capitalize()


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


def age(consequence: Consequence, night: int) -> str:
    nights = night - consequence.night
    return f"{count(nights, 'night')} old" if nights > 0 else "from tonight"


def concession(actor: Actor) -> int:
    return 1 + sum(consequence.fresh for consequence in actor.consequences)


def _open_hit(state: Campaign) -> Hit:
    if state.hit is None:
        raise Refused("There is no hit to take.")
    return state.hit


def _suffer(
    state: Campaign, actor: Actor, severity: Severity, name: str, context: MoveContext
) -> Consequence:
    require(not actor.is_mook, "Mooks take no consequences.")
    require(severity in free_severities(actor), f"{actor.called} already has a {severity} consequence.")
    require(name.strip(), f"Name the {severity} consequence first.")
    text = aspect_text(name, "A consequence")
    consequence = Consequence(id=context.new_id("a"), text=text, severity=severity, night=state.night)
    actor.consequences = sorted([*actor.consequences, consequence], key=lambda c: SHIFTS[c.severity])
    return consequence


class DealHit(Move):
    """Without a roll, or to correct the size of the hit that is waiting."""

    label = "Deal a hit"
    who: str
    shifts: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor, shifts = state.on_stage(self.who), bounded(self.shifts, 0)
        require(state.roll is None, "Settle the open roll first.")
        if state.hit and state.hit.who == actor.id:
            state.hit.shifts = shifts
        else:
            state.require_no_hit()
            state.hit = Hit(who=actor.id, shifts=shifts, camp="gm" if actor.camp == "players" else "players")
        if not shifts:
            state.hit = None


class Absorb(Move):
    """If any shift is left over, the one who was hit is taken out."""

    label = "Take a hit"
    boxes: tuple[int, ...] = ()
    consequences: tuple[tuple[Severity, str], ...] = ()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        hit = _open_hit(state)
        actor = state.actor(hit.who)
        require(len(self.boxes) <= 1, "Only one stress box can be marked for a hit.")
        used = []
        for box in self.boxes:
            require(0 < box <= len(actor.stress) and not actor.stress[box - 1], f"Box {box} is not free.")
            actor.stress[box - 1] = True
            used.append(f"stress box {box}" if isinstance(actor, Character) else "stress")
        for severity, name in self.consequences:
            consequence = _suffer(state, actor, severity, name, context)
            consequence.fresh = True
            consequence.grant(hit.camp, 1)
            used.append(f"the {severity} consequence “{consequence.text}”")
        if used:
            context.say(actor, f" takes a hit for {hit.shifts} with {listed(used)}.")
        if Way(sum(self.boxes), tuple(severity for severity, _ in self.consequences)).worth < hit.shifts:
            actor.out = True
            context.say("Taken out: ", actor, ". The attacker says what happens.")
        state.hit = None


class Concede(Move):
    label = "Concede"
    who: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor, roll = state.on_stage(self.who), state.roll
        require(not actor.out, f"{actor.called} is already out of this scene.")
        rolled = roll and roll.role_of(actor.id) and (roll.actor.dice or roll.opposition.dice)
        late = rolled or (state.hit and state.hit.who == actor.id)
        require(not late, "It is too late to concede once the dice are down.")
        if roll and roll.role_of(actor.id):
            state.roll = None
        gain, actor.out = concession(actor), True
        if isinstance(actor, Character):
            pay(actor, gain, "for conceding", context)
        else:
            state.pool_owed += gain
            context.say(actor, f" concedes. The GM gets {count(gain, 'Fate Point')} in the next scene.")
        for consequence in actor.consequences:
            consequence.fresh = False


class SetOut(Move):
    label = "Take out or bring back"
    who: str
    out: bool

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.on_stage(self.who)
        actor.out = self.out
        if not self.out:
            join(state, actor)
        context.say("Taken out: " if self.out else "Back in the scene: ", actor, ".")


class MarkStress(Move):
    label = "Mark or clear stress"
    who: str
    box: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.who)
        require(0 < self.box <= len(actor.stress), f"There is no box {self.box}.")
        marked = actor.stress[self.box - 1] = not actor.stress[self.box - 1]
        if isinstance(actor, Character):
            context.say(actor, f" {'marks' if marked else 'clears'} stress box {self.box}.")


class AddConsequence(Move):
    """By the GM's ruling, without a hit."""

    label = "Add a consequence"
    who: str
    severity: Severity
    name: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.on_stage(self.who)
        consequence = _suffer(state, actor, self.severity, self.name, context)
        context.say(actor, f" has the {self.severity} consequence “{consequence.text}”.")
