"""What the table may know: no hidden aspect, no opposition's stats, no coming scene, no note."""

from typing import Literal

from royaltable.core.model import Model
from royaltable.core.text import count, signed
from royaltable.games.fate.cast import Actor, Aspect, Character, Consequence, Foe
from royaltable.games.fate.commands.results import results, verdict
from royaltable.games.fate.commands.struggles import VICTORIES_TO_WIN, entrant_rolling, task_at_hand, winner
from royaltable.games.fate.state import Campaign, Challenge, Conflict, Contest, Roll, Side
from royaltable.games.fate.terms import OUTCOMES, Action, Outcome, Role, Size, outcome

AspectKind = Literal[
    "concept", "trouble", "personal", "situation", "world", "boost", "mild", "moderate", "severe"
]


class AspectView(Model):
    text: str
    kind: AspectKind
    free: int
    gm_free: int


class ActorView(Model):
    name: str
    aspects: list[AspectView]
    zone: str
    out: bool
    acting: bool


class CharacterView(ActorView):
    points: int
    stress: list[bool]


class SideView(Model):
    name: str
    working: str
    dice: list[int]
    total: int | None
    """None until real dice are typed in."""


class RollView(Model):
    action: Action
    actor: SideView
    opposition: SideView
    outcome: Outcome | None
    verdict: str


class Mark(Model):
    """A place in the turn order, an entrant in a contest or a task in a challenge."""

    text: str
    note: str = ""
    current: bool = False
    done: bool = False

    @property
    def words(self) -> str:
        """The score comes first, so that it is a long name that gets cut short."""
        return f"{self.note} · {self.text}" if self.note else self.text


class StruggleView(Model):
    title: str
    marks: list[Mark]


class TableView(Model):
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
    question: tuple[str, str] | None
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
    return AspectView(text=aspect.text, kind=kind, free=aspect.free, gm_free=aspect.gm_free)


def billing(actor: Actor) -> str:
    return f"{actor.called} ×{actor.mooks}" if isinstance(actor, Foe) and actor.mooks > 1 else actor.called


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


def _working(side: Side) -> str:
    parts = [f"{side.method.title()} {signed(side.rating)}"] if side.method else []
    parts += [f"{bonus.label} {signed(bonus.value) if bonus.value else 'reroll'}" for bonus in side.bonuses]
    if side.extra:
        parts.append(f"{'help' if side.extra > 0 else 'ruling'} {signed(side.extra)}")
    return " · ".join(parts)


def _side(state: Campaign, roll: Roll, role: Role) -> SideView:
    side = roll.side(role)
    fixed = "Best so far" if entrant_rolling(state, roll) else "Difficulty"
    return SideView(
        name=state.actor(side.who).called if side.who else fixed,
        working=_working(side),
        dice=list(side.dice),
        total=None if side.waiting else side.total,
    )


def _roll(state: Campaign, roll: Roll) -> RollView:
    return RollView(
        action=roll.action,
        actor=_side(state, roll, "actor"),
        opposition=_side(state, roll, "opposition"),
        outcome=None if roll.waiting else outcome(roll.margin()),
        verdict="Roll the dice" if roll.waiting else verdict(state, roll, results(state, roll)[0]),
    )


def _question(state: Campaign) -> tuple[str, str] | None:
    if compel := state.compel:
        return f"A compel for {state.actor(compel.who).called}", f"“{compel.aspect}”"
    if hit := state.hit:
        return f"A hit on {state.actor(hit.who).called}", f"{count(hit.shifts, 'shift')} to absorb"
    return None


def _struggle(state: Campaign) -> StruggleView | None:
    match state.struggle:
        case Conflict() as conflict:
            fighters = map(state.actor, conflict.order)
            marks = [Mark(text=f.called, current=f.id == conflict.turn, done=f.out) for f in fighters]
            return StruggleView(title=f"Conflict, exchange {conflict.exchange}", marks=marks)
        case Contest() as contest:
            marks = [
                Mark(
                    text=state.actor(entrant.who).called,
                    note=f"{entrant.victories}/{VICTORIES_TO_WIN}"
                    + ("" if entrant.total is None else f" ({signed(entrant.total)})"),
                    current=entrant is winner(contest),
                )
                for entrant in contest.entrants
            ]
            return StruggleView(title=f"Contest, exchange {contest.exchange}", marks=marks)
        case Challenge(tasks=tasks):
            marks = [
                Mark(
                    text=t.text,
                    note=OUTCOMES[t.outcome] if t.outcome else "",
                    current=t is task_at_hand(state),
                )
                for t in tasks
            ]
            return StruggleView(title="Challenge", marks=marks)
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
