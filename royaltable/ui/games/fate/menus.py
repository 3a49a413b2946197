"""The pop-up menus of the story and of things on the table: all that can be done besides the usual click."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import PHRASE_LIMIT, signed
from royaltable.games.fate.cast import Actor, Aspect, Character, Consequence, Foe
from royaltable.games.fate.commands.aspects import (
    HideAspect,
    RemoveAspect,
    SetFreeInvokes,
    WriteAspect,
    locate,
)
from royaltable.games.fate.commands.contests import CorrectEntrant
from royaltable.games.fate.commands.harm import (
    AddConsequence,
    Concede,
    DealHit,
    SetOut,
    concession,
    free_severities,
)
from royaltable.games.fate.commands.invokes import Invoke, UseStunt
from royaltable.games.fate.commands.milestones import ReachMilestone
from royaltable.games.fate.commands.opposition import RemoveFoe, StageFoe
from royaltable.games.fate.commands.points import AdjustPoints, OfferCompel, VetoDetail
from royaltable.games.fate.commands.rolls import SetAction
from royaltable.games.fate.commands.scenes import EndScene, NewNight
from royaltable.games.fate.commands.struggles import (
    AddTask,
    EndStruggle,
    GiveTurn,
    MarkTask,
    NextTurn,
    Reorder,
    StartConflict,
)
from royaltable.games.fate.commands.zones import EnterZone, RemoveZone
from royaltable.games.fate.defaults import bystanders
from royaltable.games.fate.matters import Challenge, Conflict, Contest, Entrant, Roll
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import OUTCOMES, ROLES, SEVERITY_NAMES, Severity, fate_points, shift_count
from royaltable.messages import tr
from royaltable.ui.games.fate.dialogs import ContestDialog, DetailDialog, EndDialog, MilestoneDialog
from royaltable.ui.games.fate.roll_draft import FateHost, RollDraft, sight_of
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


def _submenu(text: str, items: list[Action]) -> list[Item]:
    return [Submenu(text, items)] if items else []


def _allowed(*actions: Action) -> list[Item]:
    """For choices that would only puzzle if they were greyed out."""
    return [action for action in actions if not (action.obstacle and action.obstacle())]


def story_menu(draft: RollDraft, parent: QWidget) -> list[Item]:
    host, busy = draft.host, partial(draft.unmet, Campaign.require_no_struggle)

    def veto() -> Move:
        return VetoDetail(detail=host.state.detail.id if host.state.detail else "")

    return [
        host.action(tr("Start a physical conflict"), StartConflict(), "K"),
        host.action(tr("Start a mental conflict"), StartConflict(mental=True), "Shift+K"),
        Action(tr("Start a contest…"), partial(ContestDialog, parent, host), "", busy),
        Action(tr("Start a challenge…"), partial(_ask_first_task, host, parent), "", busy),
        host.action(tr("Next turn (Space)"), NextTurn()),
        host.action(tr("End the conflict, contest or challenge"), EndStruggle(), "Shift+E"),
        SEPARATOR,
        Action(tr("Declare a story detail…"), partial(DetailDialog, parent, host), "S", draft.not_playing),
        host.action(tr("Veto the last detail"), veto, "Shift+S"),
        SEPARATOR,
        host.action(tr("End scene…"), EndScene(), "Ctrl+Shift+E", partial(EndDialog, parent, host)),
        host.action(
            tr("New night…"), NewNight(), "Ctrl+Shift+N", partial(EndDialog, parent, host, night=True)
        ),
        host.action(
            tr("Reach a milestone…"),
            ReachMilestone(size="minor"),
            "Ctrl+Shift+M",
            partial(MilestoneDialog, parent, host),
        ),
    ]


def _ask_first_task(host: FateHost, parent: QWidget) -> None:
    def start(text: str) -> None:
        host.do_or_raise(AddTask(text=text))

    prompt = tr("Each task is one roll to overcome. What is the first? Add the others at the table.")
    ask_text(parent, tr("Start a challenge"), prompt, tr("Start"), start)


def aspect_menu(draft: RollDraft, parent: QWidget, aspect_id: str) -> list[Item]:
    host, state = draft.host, draft.host.state
    owner, aspect = locate(state, aspect_id)
    items: list[Item] = []
    if state.night and state.is_in_play(aspect):
        items += _invoking(draft, state.roll, aspect) if state.roll else []
        items += [*_compelling(host, owner, aspect), SEPARATOR]

    def reword(text: str) -> None:
        host.do_or_raise(WriteAspect(aspect=aspect_id, text=text))

    hiding = tr("Reveal to the table") if aspect.hidden else tr("Hide from the table")
    prompt = tr("Its free invokes stay.")
    ask = partial(ask_text, parent, tr("Reword an aspect"), prompt, tr("Reword"), reword, str(aspect.words))
    items += [*_free_invokes(host, aspect), SEPARATOR]
    items += _allowed(host.action(hiding, HideAspect(aspect=aspect_id, hidden=not aspect.hidden)))
    items.append(Action(tr("Reword…"), ask))
    # A line on a sheet is emptied by rewording it.
    if owner is None or isinstance(aspect, Consequence):
        items.append(host.action(tr("Recover") if owner else tr("Remove"), RemoveAspect(aspect=aspect_id)))
    return items


def _invoking(draft: RollDraft, roll: Roll, aspect: Aspect) -> list[Item]:
    host, items = draft.host, list[Item]()
    for role in ROLES:
        side = draft.side_name(role)
        invoke = partial(Invoke, roll=roll.id, aspect=aspect.id, role=role, real=host.real_dice)
        items.append(host.action(tr("+2 for {side}", side=side), invoke()))
        if roll.side(role).character:
            items.append(host.action(tr("A reroll for {side}", side=side), invoke(reroll=True)))
        helpers = [host.action(actor.called, invoke(by=actor.id)) for actor in bystanders(host.state, roll)]
        items += _submenu(tr("+2 for {side}, invoked by", side=side), helpers)
    aim = SetAction(roll=roll.id, action="advantage", aspect=aspect.id)
    return [*items, host.action(tr("Make this roll an advantage on it"), aim), SEPARATOR]


def _compelling(host: FateHost, owner: Actor | None, aspect: Aspect) -> list[Item]:
    players, compel = host.state.players, partial(OfferCompel, aspect=aspect.id)
    if aspect.boost:
        return []
    if isinstance(owner, Foe):
        compels = [host.action(p.called, compel(character=owner.id, by=p.id)) for p in players]
        return _submenu(tr("Compelled by"), compels)
    return _submenu(tr("Compel"), [host.action(p.called, compel(character=p.id)) for p in players])


def _free_invokes(host: FateHost, aspect: Aspect) -> list[Item]:
    def change(text: str, free: int, gm_free: int) -> Action:
        return host.action(text, SetFreeInvokes(aspect=aspect.id, free=free, gm_free=gm_free))

    free, gm_free = aspect.free, aspect.gm_free
    if aspect.boost:
        return [change(tr("Give it to the GM"), 0, 1) if free else change(tr("Give it to the players"), 1, 0)]
    return _allowed(
        change(tr("Add a free invoke for the players"), free + 1, gm_free),
        change(tr("Take one from the players"), free - 1, gm_free),
        change(tr("Add a free invoke for the GM"), free, gm_free + 1),
        change(tr("Take one from the GM"), free, gm_free - 1),
    )


def points_menu(host: FateHost, parent: QWidget, who: str | None) -> list[Item]:
    items: list[Item] = [
        host.action(tr("Give a Fate Point"), AdjustPoints(player=who, by=1)),
        host.action(tr("Take a Fate Point"), AdjustPoints(player=who, by=-1)),
    ]
    if who:
        items.append(Action(tr("Declare a story detail…"), partial(DetailDialog, parent, host, who)))
    return items


def actor_menu(draft: RollDraft, parent: QWidget, who: str) -> list[Item]:
    host, state = draft.host, draft.host.state
    actor = state.actor(who)
    items: list[Item] = [Action(tr("Open the sheet"), partial(draft.open_sheet, who))]
    if state.night and state.is_present(actor):
        items += _in_the_scene(host, parent, actor)
    if isinstance(actor, Foe):
        words = tr("Bring on stage") if actor.hidden else tr("Keep off stage")
        items += [
            SEPARATOR,
            host.action(words, StageFoe(character=who, hidden=not actor.hidden)),
            host.action(tr("Remove"), RemoveFoe(character=who)),
        ]
    return items


def _in_the_scene(host: FateHost, parent: QWidget, actor: Actor) -> list[Item]:
    who, items = actor.id, list[Item]()
    if isinstance(actor, Character):
        items.append(Action(tr("Declare a story detail…"), partial(DetailDialog, parent, host, who)))
    for stunt in sight_of(host).stunts(actor):
        if stunt.kind != "bonus":
            words = (
                tr("Give back “{name}”", name=stunt.name)
                if stunt.used
                else tr("Use “{name}”", name=stunt.name)
            )
            items.append(host.action(words, UseStunt(character=who, stunt=stunt.id)))
    zones = [
        host.action(zone.name, EnterZone(character=who, zone=zone.id)) for zone in host.state.scene.zones
    ]
    hits = [
        host.action(str(shift_count(shifts)), DealHit(character=who, shifts=shifts)) for shifts in range(1, 9)
    ]
    wounds = [
        Action(f"{SEVERITY_NAMES[s]}…", partial(_ask_consequence, host, parent, who, s))
        for s in free_severities(actor)
    ]
    return [
        *items,
        *_submenu(tr("Move to"), zones),
        SEPARATOR,
        *_submenu(tr("Deal a hit"), hits),
        *_submenu(tr("Add a consequence"), wounds),
        host.action(
            tr("Concede, for {points}", points=fate_points(concession(actor))), Concede(character=who)
        ),
        host.action(
            tr("Bring back") if actor.out else tr("Take out"), SetOut(character=who, out=not actor.out)
        ),
    ]


def _ask_consequence(host: FateHost, parent: QWidget, who: str, severity: Severity) -> None:
    def add(name: str) -> None:
        host.do_or_raise(AddConsequence(character=who, severity=severity, name=name))

    ask_text(parent, tr("Add a consequence"), tr("What is it called?"), tr("Add"), add, limit=PHRASE_LIMIT)


def zone_menu(host: FateHost, zone_id: str) -> list[Item]:
    state = host.state
    scene = next(scene for scene in state.scenes if any(zone.id == zone_id for zone in scene.zones))
    actors = state.present if scene is state.scene else scene.foes
    moves = [
        host.action(tr("Move {name} here", name=actor.called), EnterZone(character=actor.id, zone=zone_id))
        for actor in actors
        if actor.zone != zone_id
    ]
    return [*moves, SEPARATOR, host.action(tr("Remove the zone"), RemoveZone(zone=zone_id))]


def mark_menu(host: FateHost, place: int) -> list[Item]:
    """For a place in the turn order, an entrant or a task."""
    match host.state.struggle:
        case Conflict(order=order):
            return [
                host.action(tr("Give them the turn"), GiveTurn(character=order[place])),
                host.action(tr("Earlier in the order"), Reorder(character=order[place], place=place - 1)),
                host.action(tr("Later in the order"), Reorder(character=order[place], place=place + 1)),
                host.action(tr("First in the order"), Reorder(character=order[place], place=0)),
            ]
        case Contest(entrants=entrants):
            return _entrant_menu(host, entrants[place])
        case Challenge(tasks=tasks):
            mark = partial(MarkTask, task=tasks[place].id)
            marks = [host.action(str(words), mark(outcome=outcome)) for outcome, words in OUTCOMES.items()]
            return [*marks, host.action(tr("Still to roll"), mark(outcome=None))]
    return []


def _entrant_menu(host: FateHost, entrant: Entrant) -> list[Item]:
    def correct(text: str, total: int | None = entrant.total, victories: int = entrant.victories) -> Action:
        return host.action(
            text, CorrectEntrant(character=entrant.character, total=total, victories=victories)
        )

    return [
        Submenu(tr("Set the total"), [correct(signed(total), total) for total in range(-4, 11)]),
        correct(tr("Still to roll"), None),
        correct(tr("Add a victory"), victories=entrant.victories + 1),
        correct(tr("Take a victory"), victories=entrant.victories - 1),
    ]


def every_aspect_menu(draft: RollDraft) -> list[Item]:
    """The usual click on each aspect in sight, for the keyboard."""
    groups: dict[str | None, list[Action]] = {}
    for owner, aspect in sight_of(draft.host).in_play():
        if draft.move_for(aspect.id):
            action = Action(str(aspect.words), partial(draft.use_aspect, aspect.id))
            groups.setdefault(owner.id if owner else None, []).append(action)
    loose = groups.pop(None, [])
    return [
        *loose,
        *(Submenu(draft.host.state.actor(who or "").called, items) for who, items in groups.items()),
    ]
