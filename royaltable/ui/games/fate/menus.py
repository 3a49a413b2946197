"""The pop-up menus of things on the table: all that can be done besides the usual click."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import count, signed
from royaltable.games.fate.cast import Actor, Aspect, Character, Consequence, Foe
from royaltable.games.fate.commands.aspects import (
    HideAspect,
    RemoveAspect,
    SetFreeInvokes,
    WriteAspect,
    locate,
)
from royaltable.games.fate.commands.harm import (
    AddConsequence,
    Concede,
    DealHit,
    SetOut,
    concession,
    free_severities,
)
from royaltable.games.fate.commands.invokes import Invoke, UseStunt
from royaltable.games.fate.commands.points import AdjustPoints, OfferCompel
from royaltable.games.fate.commands.rolls import SetAction
from royaltable.games.fate.commands.scenes import EnterZone, RemoveZone
from royaltable.games.fate.commands.struggles import CorrectEntrant, GiveTurn, MarkTask, Reorder
from royaltable.games.fate.state import Challenge, Conflict, Contest, Entrant, Move, Roll
from royaltable.games.fate.terms import OUTCOMES, ROLES, Severity
from royaltable.messages import tr
from royaltable.ui.games.fate.dialogs import DetailDialog
from royaltable.ui.games.fate.roll_draft import RollDraft
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


def offer(draft: RollDraft, text: str, move: Move, keys: str = "") -> Action:
    """A move in a menu, greyed out with the reason if it would be refused."""
    return Action(text, draft.doing(move), keys, partial(draft.host.obstacle, move))


def _submenu(text: str, items: list[Action]) -> list[Item]:
    return [Submenu(text, items)] if items else []


def aspect_menu(draft: RollDraft, parent: QWidget, aspect_id: str) -> list[Item]:
    state = draft.host.state
    owner, aspect = locate(state, aspect_id)
    items: list[Item] = []
    if state.night and any(aspect is other for _, other in state.in_play()):
        items += _invoking(draft, state.roll, aspect) if state.roll else []
        items += [*_compelling(draft, owner, aspect), SEPARATOR]
    items += [*_free_invokes(draft, aspect), SEPARATOR]
    if not isinstance(owner, Character):
        words = tr("Reveal to the table") if aspect.hidden else tr("Hide from the table")
        items.append(offer(draft, words, HideAspect(aspect=aspect_id, hidden=not aspect.hidden)))

    def reword(text: str) -> None:
        draft.host.do_or_raise(WriteAspect(aspect=aspect_id, text=text))

    prompt = tr("Its free invokes stay.")
    items.append(
        Action(
            tr("Reword…"),
            partial(ask_text, parent, tr("Reword an aspect"), prompt, tr("Reword"), reword, aspect.text),
        )
    )
    if owner is None or isinstance(aspect, Consequence):
        items.append(offer(draft, tr("Recover") if owner else tr("Remove"), RemoveAspect(aspect=aspect_id)))
    return items


def _invoking(draft: RollDraft, roll: Roll, aspect: Aspect) -> list[Item]:
    items: list[Item] = []
    bystanders = [actor for actor in draft.host.state.present if not roll.role_of(actor.id) and not actor.out]
    for role in ROLES:
        side, invoke = (
            draft.side_name(role),
            partial(Invoke, aspect=aspect.id, role=role, real=draft.host.real_dice),
        )
        items.append(offer(draft, tr("+2 for {side}", side=side), invoke()))
        if roll.side(role).who:
            items.append(offer(draft, tr("A reroll for {side}", side=side), invoke(reroll=True)))
        helpers = [offer(draft, actor.called, invoke(by=actor.id)) for actor in bystanders]
        items += _submenu(tr("+2 for {side}, invoked by", side=side), helpers)
    aim = SetAction(action="advantage", aspect=aspect.id)
    return [*items, offer(draft, tr("Make this roll an advantage on it"), aim), SEPARATOR]


def _compelling(draft: RollDraft, owner: Actor | None, aspect: Aspect) -> list[Item]:
    players = draft.host.state.players
    if aspect.boost:
        return []
    if isinstance(owner, Foe):
        compels = [
            offer(draft, p.called, OfferCompel(who=owner.id, aspect=aspect.id, by=p.id)) for p in players
        ]
        return _submenu(tr("Compelled by"), compels)
    return _submenu(
        tr("Compel"), [offer(draft, p.called, OfferCompel(who=p.id, aspect=aspect.id)) for p in players]
    )


def _free_invokes(draft: RollDraft, aspect: Aspect) -> list[Item]:
    def change(text: str, free: int, gm_free: int) -> Action:
        return Action(text, draft.doing(SetFreeInvokes(aspect=aspect.id, free=free, gm_free=gm_free)))

    free, gm_free = aspect.free, aspect.gm_free
    if aspect.boost:
        return [
            change(
                tr("Give it to the GM") if free else tr("Give it to the players"),
                int(not free),
                int(bool(free)),
            )
        ]
    return [
        change(tr("Add a free invoke for the players"), free + 1, gm_free),
        *([change(tr("Take one from the players"), free - 1, gm_free)] if free else []),
        change(tr("Add a free invoke for the GM"), free, gm_free + 1),
        *([change(tr("Take one from the GM"), free, gm_free - 1)] if gm_free else []),
    ]


def points_menu(draft: RollDraft, parent: QWidget, who: str | None) -> list[Item]:
    items: list[Item] = [
        offer(draft, tr("Give a Fate Point"), AdjustPoints(who=who, by=1)),
        offer(draft, tr("Take a Fate Point"), AdjustPoints(who=who, by=-1)),
    ]
    if who:
        items.append(Action(tr("Declare a story detail…"), partial(DetailDialog, parent, draft.host, who)))
    return items


def actor_menu(draft: RollDraft, parent: QWidget, who: str) -> list[Item]:
    state = draft.host.state
    actor = state.actor(who)
    items: list[Item] = [Action(tr("Open the sheet"), partial(draft.open_sheet, who))]
    if state.night and state.is_present(actor):
        items += _in_the_scene(draft, parent, actor)
    if isinstance(actor, Foe):
        from royaltable.games.fate.commands.opposition import RemoveFoe, StageFoe

        words = tr("Bring on stage") if actor.hidden else tr("Keep off stage")
        items += [
            SEPARATOR,
            offer(draft, words, StageFoe(who=who, hidden=not actor.hidden)),
            offer(draft, tr("Remove"), RemoveFoe(who=who)),
        ]
    return items


def _in_the_scene(draft: RollDraft, parent: QWidget, actor: Actor) -> list[Item]:
    who, items = actor.id, list[Item]()
    if isinstance(actor, Character):
        items.append(Action(tr("Declare a story detail…"), partial(DetailDialog, parent, draft.host, who)))
    for stunt in actor.stunts if isinstance(actor, Character) or not draft.host.secrets_hidden else []:
        if stunt.bonus is None:
            words = (
                tr("Give back “{name}”", name=stunt.name)
                if stunt.used
                else tr("Use “{name}”", name=stunt.name)
            )
            items.append(offer(draft, words, UseStunt(who=who, stunt=stunt.id)))
    zones = [
        offer(draft, zone.name, EnterZone(who=who, zone=zone.id)) for zone in draft.host.state.scene.zones
    ]
    hits = [offer(draft, count(shifts, "shift"), DealHit(who=who, shifts=shifts)) for shifts in range(1, 9)]
    wounds = [
        Action(f"{s.title()}…", partial(_ask_consequence, draft, parent, who, s))
        for s in free_severities(actor)
    ]
    return [
        *items,
        *_submenu(tr("Move to"), zones),
        SEPARATOR,
        *_submenu(tr("Deal a hit"), hits),
        *_submenu(tr("Add a consequence"), wounds),
        offer(
            draft,
            tr("Concede, for {points}", points=count(concession(actor), "Fate Point")),
            Concede(who=who),
        ),
        offer(draft, tr("Bring back") if actor.out else tr("Take out"), SetOut(who=who, out=not actor.out)),
    ]


def _ask_consequence(draft: RollDraft, parent: QWidget, who: str, severity: Severity) -> None:
    def add(name: str) -> None:
        draft.host.do_or_raise(AddConsequence(who=who, severity=severity, name=name))

    ask_text(parent, tr("Add a consequence"), tr("What is it called?"), tr("Add"), add)


def zone_menu(draft: RollDraft, zone_id: str) -> list[Item]:
    state = draft.host.state
    scene = next(scene for scene in state.scenes if any(zone.id == zone_id for zone in scene.zones))
    actors = state.present if scene is state.scene else scene.foes
    moves = [
        Action(tr("Move {name} here", name=actor.called), draft.doing(EnterZone(who=actor.id, zone=zone_id)))
        for actor in actors
        if actor.zone != zone_id
    ]
    return [*moves, SEPARATOR, offer(draft, tr("Remove the zone"), RemoveZone(zone=zone_id))]


def mark_menu(draft: RollDraft, place: int) -> list[Item]:
    """For a place in the turn order, an entrant or a task."""
    match draft.host.state.struggle:
        case Conflict(order=order):
            return [
                offer(draft, tr("Give them the turn"), GiveTurn(who=order[place])),
                offer(draft, tr("Earlier in the order"), Reorder(who=order[place], place=place - 1)),
                offer(draft, tr("Later in the order"), Reorder(who=order[place], place=place + 1)),
                offer(draft, tr("First in the order"), Reorder(who=order[place], place=0)),
            ]
        case Contest(entrants=entrants):
            return _entrant_menu(draft, entrants[place])
        case Challenge(tasks=tasks):
            mark = partial(MarkTask, task=tasks[place].id)
            marks = [offer(draft, words, mark(outcome=outcome)) for outcome, words in OUTCOMES.items()]
            return [*marks, offer(draft, tr("Still to roll"), mark(outcome=None))]
    return []


def _entrant_menu(draft: RollDraft, entrant: Entrant) -> list[Item]:
    def correct(text: str, total: int | None = entrant.total, victories: int = entrant.victories) -> Action:
        return offer(draft, text, CorrectEntrant(who=entrant.who, total=total, victories=victories))

    return [
        Submenu(tr("Set the total"), [correct(signed(total), total) for total in range(-4, 11)]),
        correct(tr("Still to roll"), None),
        correct(tr("Add a victory"), victories=entrant.victories + 1),
        correct(tr("Take a victory"), victories=entrant.victories - 1),
    ]


def every_aspect_menu(draft: RollDraft) -> list[Item]:
    """The usual click on each aspect in sight, for the keyboard."""
    groups: dict[str | None, list[Action]] = {}
    for owner, aspect in draft.in_sight():
        if draft.usual_move(aspect.id):
            action = Action(aspect.text, partial(draft.use_aspect, aspect.id))
            groups.setdefault(owner.id if owner else None, []).append(action)
    loose = groups.pop(None, [])
    return [
        *loose,
        *(Submenu(draft.host.state.actor(who or "").called, items) for who, items in groups.items()),
    ]
