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
from royaltable.ui.games.fate.dialogs import DetailSheet
from royaltable.ui.games.fate.roll_draft import Hand
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.menus import SEPARATOR, Action, Item, Submenu
from royaltable.ui.kit.words import tr


def offer(hand: Hand, text: str, move: Move, keys: str = "") -> Action:
    """A move in a menu, greyed out with the reason if it would be refused."""
    return Action(text, hand.doing(move), keys, partial(hand.desk.obstacle, move))


def _submenu(text: str, items: list[Action]) -> list[Item]:
    return [Submenu(text, items)] if items else []


def aspect_menu(hand: Hand, parent: QWidget, aspect_id: str) -> list[Item]:
    state = hand.desk.state
    owner, aspect = locate(state, aspect_id)
    items: list[Item] = []
    if state.night and any(aspect is other for _, other in state.in_play()):
        items += _invoking(hand, state.roll, aspect) if state.roll else []
        items += [*_compelling(hand, owner, aspect), SEPARATOR]
    items += [*_free_invokes(hand, aspect), SEPARATOR]
    if not isinstance(owner, Character):
        words = tr("Reveal to the table") if aspect.hidden else tr("Hide from the table")
        items.append(offer(hand, words, HideAspect(aspect=aspect_id, hidden=not aspect.hidden)))

    def reword(text: str) -> None:
        hand.desk.insist(WriteAspect(aspect=aspect_id, text=text))

    prompt = tr("Its free invokes stay.")
    items.append(
        Action(
            tr("Reword…"),
            partial(ask_text, parent, tr("Reword an aspect"), prompt, tr("Reword"), reword, aspect.text),
        )
    )
    if owner is None or isinstance(aspect, Consequence):
        items.append(offer(hand, tr("Recover") if owner else tr("Remove"), RemoveAspect(aspect=aspect_id)))
    return items


def _invoking(hand: Hand, roll: Roll, aspect: Aspect) -> list[Item]:
    items: list[Item] = []
    bystanders = [actor for actor in hand.desk.state.present if not roll.role_of(actor.id) and not actor.out]
    for role in ROLES:
        side, invoke = (
            hand.side_name(role),
            partial(Invoke, aspect=aspect.id, role=role, real=hand.desk.real_dice),
        )
        items.append(offer(hand, tr("+2 for {side}", side=side), invoke()))
        if roll.side(role).who:
            items.append(offer(hand, tr("A reroll for {side}", side=side), invoke(reroll=True)))
        helpers = [offer(hand, actor.called, invoke(by=actor.id)) for actor in bystanders]
        items += _submenu(tr("+2 for {side}, invoked by", side=side), helpers)
    aim = SetAction(action="advantage", aspect=aspect.id)
    return [*items, offer(hand, tr("Make this roll an advantage on it"), aim), SEPARATOR]


def _compelling(hand: Hand, owner: Actor | None, aspect: Aspect) -> list[Item]:
    players = hand.desk.state.players
    if aspect.boost:
        return []
    if isinstance(owner, Foe):
        compels = [
            offer(hand, p.called, OfferCompel(who=owner.id, aspect=aspect.id, by=p.id)) for p in players
        ]
        return _submenu(tr("Compelled by"), compels)
    return _submenu(
        tr("Compel"), [offer(hand, p.called, OfferCompel(who=p.id, aspect=aspect.id)) for p in players]
    )


def _free_invokes(hand: Hand, aspect: Aspect) -> list[Item]:
    def change(text: str, free: int, gm_free: int) -> Action:
        return Action(text, hand.doing(SetFreeInvokes(aspect=aspect.id, free=free, gm_free=gm_free)))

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


def points_menu(hand: Hand, parent: QWidget, who: str | None) -> list[Item]:
    items: list[Item] = [
        offer(hand, tr("Give a Fate Point"), AdjustPoints(who=who, by=1)),
        offer(hand, tr("Take a Fate Point"), AdjustPoints(who=who, by=-1)),
    ]
    if who:
        items.append(Action(tr("Declare a story detail…"), partial(DetailSheet, parent, hand.desk, who)))
    return items


def actor_menu(hand: Hand, parent: QWidget, who: str) -> list[Item]:
    state = hand.desk.state
    actor = state.actor(who)
    items: list[Item] = [Action(tr("Open the sheet"), partial(hand.open_sheet, who))]
    if state.night and state.is_present(actor):
        items += _in_the_scene(hand, parent, actor)
    if isinstance(actor, Foe):
        from royaltable.games.fate.commands.opposition import RemoveFoe, StageFoe

        words = tr("Bring on stage") if actor.hidden else tr("Keep off stage")
        items += [
            SEPARATOR,
            offer(hand, words, StageFoe(who=who, hidden=not actor.hidden)),
            offer(hand, tr("Remove"), RemoveFoe(who=who)),
        ]
    return items


def _in_the_scene(hand: Hand, parent: QWidget, actor: Actor) -> list[Item]:
    who, items = actor.id, list[Item]()
    if isinstance(actor, Character):
        items.append(Action(tr("Declare a story detail…"), partial(DetailSheet, parent, hand.desk, who)))
    for stunt in actor.stunts if isinstance(actor, Character) or not hand.desk.secrets_hidden else []:
        if stunt.bonus is None:
            words = (
                tr("Give back “{name}”", name=stunt.name)
                if stunt.used
                else tr("Use “{name}”", name=stunt.name)
            )
            items.append(offer(hand, words, UseStunt(who=who, stunt=stunt.id)))
    zones = [offer(hand, zone.name, EnterZone(who=who, zone=zone.id)) for zone in hand.desk.state.scene.zones]
    hits = [offer(hand, count(shifts, "shift"), DealHit(who=who, shifts=shifts)) for shifts in range(1, 9)]
    wounds = [
        Action(f"{s.title()}…", partial(_ask_consequence, hand, parent, who, s))
        for s in free_severities(actor)
    ]
    return [
        *items,
        *_submenu(tr("Move to"), zones),
        SEPARATOR,
        *_submenu(tr("Deal a hit"), hits),
        *_submenu(tr("Add a consequence"), wounds),
        offer(
            hand, tr("Concede, for {points}", points=count(concession(actor), "Fate Point")), Concede(who=who)
        ),
        offer(hand, tr("Bring back") if actor.out else tr("Take out"), SetOut(who=who, out=not actor.out)),
    ]


def _ask_consequence(hand: Hand, parent: QWidget, who: str, severity: Severity) -> None:
    def add(name: str) -> None:
        hand.desk.insist(AddConsequence(who=who, severity=severity, name=name))

    ask_text(parent, tr("Add a consequence"), tr("What is it called?"), tr("Add"), add)


def zone_menu(hand: Hand, zone_id: str) -> list[Item]:
    state = hand.desk.state
    scene = next(scene for scene in state.scenes if any(zone.id == zone_id for zone in scene.zones))
    actors = state.present if scene is state.scene else scene.foes
    moves = [
        Action(tr("Move {name} here", name=actor.called), hand.doing(EnterZone(who=actor.id, zone=zone_id)))
        for actor in actors
        if actor.zone != zone_id
    ]
    return [*moves, SEPARATOR, offer(hand, tr("Remove the zone"), RemoveZone(zone=zone_id))]


def mark_menu(hand: Hand, place: int) -> list[Item]:
    """For a place in the turn order, an entrant or a task."""
    match hand.desk.state.struggle:
        case Conflict(order=order):
            return [
                offer(hand, tr("Give them the turn"), GiveTurn(who=order[place])),
                offer(hand, tr("Earlier in the order"), Reorder(who=order[place], place=place - 1)),
                offer(hand, tr("Later in the order"), Reorder(who=order[place], place=place + 1)),
                offer(hand, tr("First in the order"), Reorder(who=order[place], place=0)),
            ]
        case Contest(entrants=entrants):
            return _entrant_menu(hand, entrants[place])
        case Challenge(tasks=tasks):
            mark = partial(MarkTask, task=tasks[place].id)
            marks = [offer(hand, words, mark(outcome=outcome)) for outcome, words in OUTCOMES.items()]
            return [*marks, offer(hand, tr("Still to roll"), mark(outcome=None))]
    return []


def _entrant_menu(hand: Hand, entrant: Entrant) -> list[Item]:
    def correct(text: str, total: int | None = entrant.total, victories: int = entrant.victories) -> Action:
        return offer(hand, text, CorrectEntrant(who=entrant.who, total=total, victories=victories))

    return [
        Submenu(tr("Set the total"), [correct(signed(total), total) for total in range(-4, 11)]),
        correct(tr("Still to roll"), None),
        correct(tr("Add a victory"), victories=entrant.victories + 1),
        correct(tr("Take a victory"), victories=entrant.victories - 1),
    ]


def every_aspect_menu(hand: Hand) -> list[Item]:
    """The usual click on each aspect in sight, for the keyboard."""
    groups: dict[str | None, list[Action]] = {}
    for owner, aspect in hand.in_sight():
        if hand.usual_move(aspect.id):
            action = Action(aspect.text, partial(hand.use_aspect, aspect.id))
            groups.setdefault(owner.id if owner else None, []).append(action)
    loose = groups.pop(None, [])
    return [
        *loose,
        *(Submenu(hand.desk.state.actor(who or "").called, items) for who, items in groups.items()),
    ]
