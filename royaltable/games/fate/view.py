"""What the table may know: no hidden aspect, no opposition's stats, no coming scene, no note."""

from typing import Literal

from royaltable.core.state import View
from royaltable.core.text import signed
from royaltable.games.fate.cast import Actor, Aspect, Character, Consequence, Foe
from royaltable.games.fate.commands.results import results, verdict
from royaltable.games.fate.commands.struggles import VICTORIES_TO_WIN, entrant_rolling, task_at_hand, winner
from royaltable.games.fate.state import Campaign, Challenge, Conflict, Contest, Entrant, Roll, Side
from royaltable.games.fate.terms import OUTCOMES, Action, Outcome, Role, Size, outcome, quoted, rated
from royaltable.messages import Message, joined, msg, plural

AspectKind = Literal[
    "concept", "trouble", "personal", "situation", "world", "boost", "mild", "moderate", "severe"
]


class AspectView(View):
    text: Message
    kind: AspectKind
    free: int
    gm_free: int


class ActorView(View):
    name: Message
    aspects: list[AspectView]
    zone: str
    out: bool
    acting: bool


class CharacterView(ActorView):
    points: int
    stress: list[bool]


class SideView(View):
    name: Message
    working: Message | None
    has_dice: bool
    dice: list[int]
    total: int | None
    """None until real dice are typed in."""


class RollView(View):
    action: Action
    actor: SideView
    opposition: SideView
    outcome: Outcome | None
    verdict: Message


class Mark(View):
    """A place in the turn order, an entrant in a contest or a task in a challenge."""

    text: Message
    note: Message | None = None
    current: bool = False
    done: bool = False

    @property
    def words(self) -> Message:
        """The score comes first, so that it is a long name that gets cut short."""
        return joined([self.note, self.text], " · ") if self.note else self.text


class StruggleView(View):
    title: Message
    marks: list[Mark]


class TableView(View):
    world: str
    premise: str
    night: int
    scene_number: int
    scene: str
    pool: int
    aspects: list[AspectView]
    zones: list[str]
    characters: list[CharacterView]
    foes: list[ActorView]
    roll: RollView | None
    question: tuple[Message, Message] | None
    """A compel or a hit that waits for its answer: a heading and a line."""
    struggle: StruggleView | None
    milestone: Size | None


def kind_of(state: Campaign, owner: Actor | None, aspect: Aspect) -> AspectKind:
    if isinstance(aspect, Consequence):
        return aspect.severity
    if owner:
        return (
            "concept"
            if aspect is owner.aspects[0]
            else "trouble"
            if aspect is owner.aspects[1]
            else "personal"
        )
    if aspect.boost:
        return "boost"
    return "world" if any(aspect is other for other in state.world.aspects) else "situation"


def aspect_view(state: Campaign, owner: Actor | None, aspect: Aspect) -> AspectView:
    kind = kind_of(state, owner, aspect)
    return AspectView(text=aspect.words, kind=kind, free=aspect.free, gm_free=aspect.gm_free)


def billing(actor: Actor) -> Message:
    if isinstance(actor, Foe) and actor.mooks > 1:
        return msg("{name} ×{mooks}", name=actor.called, mooks=actor.mooks)
    return joined([actor.called])


def _name(state: Campaign, character: str) -> Message:
    return joined([state.actor(character).called])


def _actor(state: Campaign, actor: Actor) -> ActorView:
    return ActorView(
        name=billing(actor),
        aspects=[aspect_view(state, actor, aspect) for aspect in actor.written if not aspect.hidden],
        zone=next((zone.name for zone in state.shown.zones if zone.id == actor.zone), ""),
        out=actor.out,
        acting=isinstance(state.struggle, Conflict) and state.struggle.turn == actor.id,
    )


def _character(state: Campaign, player: Character) -> CharacterView:
    return CharacterView(**dict(_actor(state, player)), points=player.points, stress=player.stress)


def _working(side: Side) -> Message | None:
    parts = [rated(side.method, side.rating)] if side.method else []
    for bonus in side.bonuses:
        if bonus.value:
            parts.append(msg("{source} {bonus}", source=bonus.label, bonus=signed(bonus.value)))
        else:
            parts.append(msg("{source} reroll", source=bonus.label))
    if side.extra > 0:
        parts.append(msg("help {bonus}", bonus=signed(side.extra)))
    elif side.extra:
        parts.append(msg("ruling {penalty}", penalty=signed(side.extra)))
    return joined(parts, " · ") if parts else None


def _side(state: Campaign, roll: Roll, role: Role) -> SideView:
    side = roll.side(role)
    fixed = msg("Best so far") if entrant_rolling(state, roll) else msg("Difficulty")
    return SideView(
        name=_name(state, side.character) if side.character else fixed,
        working=_working(side),
        has_dice=side.character is not None,
        dice=list(side.dice),
        total=None if side.waiting else side.total,
    )


def _roll(state: Campaign, roll: Roll) -> RollView:
    return RollView(
        action=roll.action,
        actor=_side(state, roll, "actor"),
        opposition=_side(state, roll, "opposition"),
        outcome=None if roll.waiting else outcome(roll.margin()),
        verdict=msg("Roll the dice") if roll.waiting else verdict(state, roll, results(state, roll)[0]),
    )


def _question(state: Campaign) -> tuple[Message, Message] | None:
    if compel := state.compel:
        return msg("A compel for {name}", name=state.actor(compel.character).called), quoted(compel.aspect)
    if hit := state.hit:
        shifts = plural("{count} shift to absorb", "{count} shifts to absorb", hit.shifts)
        return msg("A hit on {name}", name=state.actor(hit.character).called), shifts
    return None


def _score(entrant: Entrant) -> Message:
    score = joined([entrant.victories, VICTORIES_TO_WIN], "/")
    return (
        score if entrant.total is None else msg("{score} ({total})", score=score, total=signed(entrant.total))
    )


def _struggle(state: Campaign) -> StruggleView | None:
    match state.struggle:
        case Conflict(order=order, turn=turn, exchange=exchange):
            marks = [Mark(text=_name(state, c), current=c == turn, done=state.actor(c).out) for c in order]
            return StruggleView(title=msg("Conflict, exchange {number}", number=exchange), marks=marks)
        case Contest(entrants=entrants, exchange=exchange) as contest:
            marks = [
                Mark(
                    text=_name(state, entrant.character),
                    note=_score(entrant),
                    current=entrant is winner(contest),
                )
                for entrant in entrants
            ]
            return StruggleView(title=msg("Contest, exchange {number}", number=exchange), marks=marks)
        case Challenge(tasks=tasks):
            marks = [
                Mark(
                    text=joined([task.text]),
                    note=OUTCOMES[task.outcome] if task.outcome else None,
                    current=task is task_at_hand(state),
                )
                for task in tasks
            ]
            return StruggleView(title=msg("Challenge"), marks=marks)
    return None


def table_view(state: Campaign) -> TableView:
    scene = state.shown
    loose = (*scene.aspects, *state.world.aspects)
    return TableView(
        world=state.world.title,
        premise=state.world.premise,
        night=state.night,
        scene_number=state.scene_number,
        scene=scene.title,
        pool=state.pool,
        aspects=[aspect_view(state, None, aspect) for aspect in loose if not aspect.hidden],
        zones=[zone.name for zone in scene.zones],
        characters=[_character(state, player) for player in state.players],
        foes=[_actor(state, foe) for foe in scene.foes if not foe.hidden],
        roll=_roll(state, state.roll) if state.roll else None,
        question=_question(state),
        struggle=_struggle(state),
        milestone=state.milestone,
    )
