"""Hits, stress and consequences; conceding and being taken out."""

from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.fate.cast import Actor, Character, Consequence
from royaltable.games.fate.commands.aspects import aspect_text
from royaltable.games.fate.commands.points import pay
from royaltable.games.fate.commands.struggles import close_roll, join
from royaltable.games.fate.matters import Hit
from royaltable.games.fate.state import ROLL_IS_OPEN, Campaign, Move
from royaltable.games.fate.terms import SEVERITY_NAMES, SHIFTS, Camp, Severity, check_bounds, fate_points
from royaltable.messages import Argument, Message, joined, listed, msg, plural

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

    boxes: tuple[int, ...] = ()
    """Their numbers."""
    severities: tuple[Severity, ...] = ()
    stress: int = 0
    """What the boxes are worth."""

    @property
    def worth(self) -> int:
        return self.stress + sum(SHIFTS[severity] for severity in self.severities)

    @property
    def words(self) -> Message:
        parts = [msg("Box {box}", box=self.stress)] if self.boxes else []
        if len(self.boxes) > 1:
            parts = [msg("{shifts} stress", shifts=self.stress)]
        for severity in self.severities:
            parts.append(_IN_A_SUM[severity] if parts else SEVERITY_NAMES[severity])
        return joined(parts, " + ")


def free_severities(actor: Actor) -> list[Severity]:
    taken = {consequence.severity for consequence in actor.consequences}
    return [] if actor.is_mook else [severity for severity in SHIFTS if severity not in taken]


def free_boxes(actor: Actor, track: str) -> dict[int, int]:
    """The worth of each, by number. Someone who has no such track uses whatever they have."""
    boxes = list(enumerate(actor.stress, 1))
    fitting = [(number, box) for number, box in boxes if box.track == track] or boxes
    return {number: box.worth for number, box in fitting if not box.marked}


def gravest(way: Way) -> list[int]:
    return sorted((SHIFTS[severity] for severity in way.severities), reverse=True)


def ways_for(actor: Actor, shifts: int, track: str, several_boxes: bool) -> list[Way]:
    """Each way that has no needless part, the lightest first."""
    sums: dict[int, tuple[int, ...]] = {0: ()}
    for number, worth in free_boxes(actor, track).items():
        for stress, boxes in list(sums.items()) if several_boxes else [(0, ())]:
            if stress < shifts:
                sums.setdefault(stress + worth, (*boxes, number))
    free, ways = free_severities(actor), []
    for severities in (chosen for size in range(len(free) + 1) for chosen in combinations(free, size)):
        way = next((w for s in sorted(sums) if (w := Way(sums[s], severities, s)).worth >= shifts), None)
        if way and all(way.worth - SHIFTS[severity] < shifts for severity in severities):
            ways.append(way)
    return sorted(ways, key=gravest)


def ways_to_absorb(state: Campaign, hit: Hit) -> list[Way]:
    return ways_for(state.actor(hit.character), hit.shifts, hit.track, state.dials.several_boxes)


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


def _wounding(actor: Actor, attacker: Actor | None, consequence: Message) -> Message:
    if attacker:
        return msg("{attacker} left {name} with {harm}.", attacker=attacker, name=actor, harm=consequence)
    return msg("{name} suffered {consequence}.", name=actor, consequence=consequence)


def take_out(state: Campaign, actor: Actor) -> None:
    actor.out = True
    state.queue = [intent for intent in state.queue if actor.id not in (intent.character, intent.opponent)]


class DealHit(Move):
    """Without a roll, or to correct the size of the hit that is waiting."""

    label = msg("Deal a hit")
    character: str
    shifts: int
    track: str | None = None

    def check(self, state: Campaign) -> None:
        state.on_stage(self.character)
        check_bounds(self.shifts, 0)
        tracks = [None, *(track.name for track in state.dials.tracks)]
        require(self.track in tracks, msg("There is no such stress track."))
        require(state.roll is None, ROLL_IS_OPEN)
        if state.hit and state.hit.character != self.character:
            state.require_no_hit()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        camp: Camp = "gm" if state.actor(self.character).camp == "players" else "players"
        hit = state.hit or Hit(id="", character=self.character, shifts=0, camp=camp, track=state.usual_track)
        # A corrected hit has a new id, so that an answer to its old size is refused.
        hit.id, hit.shifts = context.new_id("h"), self.shifts
        hit.track = hit.track if self.track is None else self.track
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
        hit = state.open_hit(self.hit)
        actor, several = state.actor(hit.character), state.dials.several_boxes
        require(several or len(self.boxes) <= 1, msg("Only one stress box can be marked for a hit."))
        boxes = free_boxes(actor, hit.track)
        for box in self.boxes:
            require(boxes.pop(box, None) is not None, msg("Box {box} is not free.", box=box))
        free = free_severities(actor)
        for severity, name in self.consequences:
            _check_consequence(actor, severity, name, free)
            free.remove(severity)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        hit = state.open_hit(self.hit)
        actor = state.actor(hit.character)
        attacker = next((other for other in state.present if other.id == hit.by), None)
        stress = sum(actor.stress[box - 1].worth for box in self.boxes)
        for box in self.boxes:
            actor.stress[box - 1].marked = True
        used = [self._stress_words(actor, stress)] if self.boxes else []
        for severity, name in self.consequences:
            consequence = _suffer(state, actor, severity, name, context)
            consequence.fresh = True
            consequence.grant(hit.camp, 1, hit.by if state.played_by(hit.by) else None)
            used.append(_described(consequence))
            state.record(_wounding(actor, attacker, _described(consequence)))
        if used:
            slots: dict[str, Argument] = {"name": actor, "shifts": hit.shifts, "used": listed(used)}
            context.say(msg("{name} took a hit for {shifts} with {used}.", **slots))
        if Way(self.boxes, tuple(severity for severity, _ in self.consequences), stress).worth < hit.shifts:
            take_out(state, actor)
            if attacker:
                state.tell(context, msg("{attacker} took out {name}.", attacker=attacker, name=actor))
            else:
                context.say(msg("Taken out: {name}. The attacker says what happens.", name=actor))
                state.record(msg("Taken out: {name}.", name=actor))
        state.hit = None

    def _stress_words(self, actor: Actor, stress: int) -> Message:
        if not isinstance(actor, Character):
            return msg("stress")
        return (
            msg("stress box {box}", box=stress)
            if len(self.boxes) == 1
            else msg("{shifts} stress", shifts=stress)
        )


class Concede(Move):
    label = msg("Concede")
    character: str

    def actors(self, state: Campaign) -> Collection[str]:
        return state.played_by(self.character)

    def check(self, state: Campaign) -> None:
        actor, roll = state.on_stage(self.character), state.roll
        require(not actor.out, msg("Already out of this scene: {name}.", name=actor))
        rolled = roll and roll.role_of(actor.id) and (roll.actor.dice or roll.opposition.dice)
        late = rolled or (state.hit and state.hit.character == actor.id)
        require(not late, msg("It is too late to concede once the dice are down."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.character)
        if state.roll and state.roll.role_of(actor.id):
            close_roll(state)
        gain = concession(actor)
        take_out(state, actor)
        state.record(msg("{name} conceded.", name=actor))
        if isinstance(actor, Character):
            context.say(
                msg("{name} gained {points} for conceding, and has {left}.", **pay(state, actor, gain))
            )
        else:
            state.pool_owed += gain
            points = fate_points(gain)
            context.say(
                msg("{name} conceded. The GM gets {points} in the next scene.", name=actor, points=points)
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
        if self.out:
            take_out(state, actor)
            state.tell(context, msg("Taken out: {name}.", name=actor))
        else:
            actor.out = False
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
        with state.editing(self.character) as actor:
            box = actor.stress[self.box - 1]
            marked = box.marked = not box.marked
        if not isinstance(actor, Character):
            return
        if marked:
            context.say(msg("{name} marked stress box {box}.", name=actor, box=box.worth), story=False)
        else:
            context.say(msg("{name} cleared stress box {box}.", name=actor, box=box.worth), story=False)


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
        state.tell(context, _wounding(actor, None, _described(consequence)))
