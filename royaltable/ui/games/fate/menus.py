"""The pop-up menus of people and zones: all that can be done besides the usual click."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import PHRASE_LIMIT
from royaltable.games.fate.cast import Actor, Character, Foe
from royaltable.games.fate.commands.cast import DropGuest
from royaltable.games.fate.commands.characters import SetPresence
from royaltable.games.fate.commands.harm import (
    AddConsequence,
    Concede,
    DealHit,
    SetOut,
    concession,
    free_severities,
)
from royaltable.games.fate.commands.invokes import UseStunt
from royaltable.games.fate.commands.opposition import RemoveFoe, StageFoe
from royaltable.games.fate.commands.points import AdjustPoints
from royaltable.games.fate.commands.rolls import Help
from royaltable.games.fate.commands.zones import EnterZone, PlaceAspect, RemoveZone, RenameZone
from royaltable.games.fate.defaults import bystanders
from royaltable.games.fate.matters import Roll
from royaltable.games.fate.terms import ROLES, SEVERITY_NAMES, Presence, Severity, fate_points, shift_count
from royaltable.messages import tr
from royaltable.ui.games.fate import loaders
from royaltable.ui.games.fate.places import Thing, destinations
from royaltable.ui.games.fate.roll_draft import FateHost, RollDraft, sight_of
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


def submenu(text: str, items: Sequence[Item]) -> list[Item]:
    return [Submenu(text, items)] if items else []


def allowed(*actions: Action) -> list[Item]:
    """For choices that would only puzzle if they were greyed out."""
    return [action for action in actions if not (action.obstacle and action.obstacle())]


def points_menu(host: FateHost, parent: QWidget, who: str | None) -> list[Item]:
    items: list[Item] = [
        host.action(tr("Give a Fate Point"), AdjustPoints(player=who, by=1)),
        host.action(tr("Take a Fate Point"), AdjustPoints(player=who, by=-1)),
    ]
    if who:
        items.append(Action(tr("Declare a story detail…"), partial(loaders.detail, parent, host, who)))
    return items


def actor_menu(draft: RollDraft, parent: QWidget, who: str) -> list[Item]:
    host, state = draft.host, draft.host.state
    actor = state.actor(who)
    items: list[Item] = [Action(tr("Open the sheet"), partial(draft.open_sheet, who))]
    if state.night and state.is_present(actor):
        items += _in_the_scene(host, parent, actor)
    else:
        items += submenu(tr("Move to"), destinations(host, Thing("person", who)))
    if isinstance(actor, Foe):
        words = tr("Bring on stage") if actor.hidden else tr("Keep off stage")
        items += [
            SEPARATOR,
            host.action(words, StageFoe(character=who, hidden=not actor.hidden)),
            host.action(tr("Back to the cast"), RemoveFoe(character=who)),
        ]
    else:
        items += [SEPARATOR, *presence_menu(host, who)]
    return items


def presence_menu(host: FateHost, who: str) -> list[Item]:
    now = host.state.player(who).presence
    choices: dict[Presence, str] = {
        "here": tr("Bring into the scene"),
        "elsewhere": tr("Not in this scene"),
        "away": tr("Away until brought back"),
    }
    return [
        host.action(words, SetPresence(player=who, presence=p)) for p, words in choices.items() if p != now
    ]


def guest_menu(draft: RollDraft, scene: str, who: str) -> list[Item]:
    return [
        Action(tr("Open the sheet"), partial(draft.open_sheet, who)),
        draft.host.action(tr("Leave them out of this scene"), DropGuest(scene=scene, character=who)),
    ]


def helpers_menu(host: FateHost, roll: Roll) -> list[Item]:
    """Allies of each side come first, and picking a helper again takes the help back."""
    state, items = host.state, list[Item]()
    for role in ROLES:
        side = roll.side(role)
        if side.character is None:
            continue
        helped = state.actor(side.character)
        for actor in sorted(bystanders(state, roll), key=lambda actor: actor.camp != helped.camp):
            words = tr("{helper} helps {name}", helper=actor.called, name=helped.called)
            action = host.action(words, Help(roll=roll.id, character=actor.id, role=role))
            items.append(action._replace(checked=partial(side.helpers.__contains__, actor.id)))
        items.append(SEPARATOR)
    return items


def _in_the_scene(host: FateHost, parent: QWidget, actor: Actor) -> list[Item]:
    who, items = actor.id, list[Item]()
    if isinstance(actor, Character):
        items.append(Action(tr("Declare a story detail…"), partial(loaders.detail, parent, host, who)))
    for stunt in sight_of(host).stunts(actor):
        if stunt.kind != "bonus":
            words = (
                tr("Give back “{name}”", name=stunt.name)
                if stunt.used
                else tr("Use “{name}”", name=stunt.name)
            )
            items.append(host.action(words, UseStunt(character=who, stunt=stunt.id)))
    hits = [
        host.action(str(shift_count(shifts)), DealHit(character=who, shifts=shifts)) for shifts in range(1, 9)
    ]
    wounds = [
        Action(f"{SEVERITY_NAMES[s]}…", partial(_ask_consequence, host, parent, who, s))
        for s in free_severities(actor)
    ]
    return [
        *items,
        *submenu(tr("Move to"), destinations(host, Thing("person", who))),
        SEPARATOR,
        *submenu(tr("Deal a hit"), hits),
        *submenu(tr("Add a consequence"), wounds),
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

    name = host.state.actor(who).called
    prompt = tr("{severity}, for {name}. What is it called?", severity=SEVERITY_NAMES[severity], name=name)
    ask_text(parent, tr("Add a consequence"), prompt, tr("Add"), add, limit=PHRASE_LIMIT)


def zone_menu(host: FateHost, parent: QWidget, zone_id: str) -> list[Item]:
    state = host.state
    scene, zone = next((s, zone) for s in state.scenes for zone in s.zones if zone.id == zone_id)
    moves = [
        host.action(tr("Move {name} here", name=actor.called), EnterZone(character=actor.id, zone=zone_id))
        for actor in (state.present if scene is state.scene else scene.foes)
        if actor.zone != zone_id
    ]
    aspects = [
        host.action(str(aspect.words), PlaceAspect(aspect=aspect.id, on=zone_id))
        for aspect in sight_of(host).loose_aspects(scene)
        if aspect.on != zone_id
    ]

    def rename(name: str) -> None:
        host.do_or_raise(RenameZone(zone=zone_id, name=name))

    ask = partial(ask_text, parent, tr("Rename the zone"), tr("What is it called?"), tr("Rename"), rename)
    return [
        *moves,
        *submenu(tr("Put an aspect here"), allowed(*aspects)),
        SEPARATOR,
        Action(tr("Rename…"), partial(ask, zone.name, PHRASE_LIMIT)),
        host.action(tr("Remove the zone"), RemoveZone(zone=zone_id)),
    ]


def moving_menu(host: FateHost) -> list[Item]:
    """Everyone and everywhere that they could go, for the keyboard."""
    people = host.state.present if host.state.scene.zones else []
    return [Submenu(actor.called, destinations(host, Thing("person", actor.id))) for actor in people]
