"""All that can be done with an aspect besides the usual click."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.faces import fate_faces_for
from royaltable.core.text import signed
from royaltable.games.fate.cast import Actor, Aspect, Consequence, Foe
from royaltable.games.fate.commands.aspects import (
    HideAspect,
    RemoveAspect,
    SetFreeInvokes,
    WriteAspect,
    locate,
)
from royaltable.games.fate.commands.invokes import Invoke, InvokeInContest, PassInvoke
from royaltable.games.fate.commands.points import OfferCompel
from royaltable.games.fate.commands.preparation import CarryAspect
from royaltable.games.fate.commands.rolls import SetAction
from royaltable.games.fate.defaults import bystanders
from royaltable.games.fate.matters import Roll
from royaltable.games.fate.terms import ROLES
from royaltable.messages import tr
from royaltable.ui.games.fate.drawing import scene_name
from royaltable.ui.games.fate.menus import allowed, submenu
from royaltable.ui.games.fate.places import Thing, destinations
from royaltable.ui.games.fate.roll_draft import FateHost, RollDraft, sight_of
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


def aspect_menu(draft: RollDraft, parent: QWidget, aspect_id: str) -> list[Item]:
    host, state = draft.host, draft.host.state
    owner, aspect = locate(state, aspect_id)
    items: list[Item] = []
    if state.night and state.is_in_play(aspect):
        items += _invoking(draft, state.roll, aspect) if state.roll else _in_a_contest(host, aspect)
        items += [*_compelling(host, owner, aspect), SEPARATOR]

    def reword(text: str) -> None:
        host.do_or_raise(WriteAspect(aspect=aspect_id, text=text))

    hiding = tr("Reveal to the table") if aspect.hidden else tr("Hide from the table")
    prompt = tr("Its free invokes stay.")
    ask = partial(ask_text, parent, tr("Reword an aspect"), prompt, tr("Reword"), reword, str(aspect.words))
    items += [*_passing(host, aspect), *_free_invokes(host, aspect), SEPARATOR]
    items += submenu(tr("Put it on"), destinations(host, Thing("aspect", aspect_id)))
    if owner is None and aspect not in state.world.aspects:
        items += submenu(tr("Carry it over to"), allowed(*carrying(host, aspect_id)))
    items += allowed(host.action(hiding, HideAspect(aspect=aspect_id, hidden=not aspect.hidden)))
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
        if aspect.holders:
            lent = tr("+2 for {side}, with an ally's free invoke", side=side)
            items += allowed(host.action(lent, invoke(lent=True)))
        if roll.side(role).character:
            items.append(host.action(tr("A reroll for {side}", side=side), invoke(reroll=True)))
        helpers = [host.action(actor.called, invoke(by=actor.id)) for actor in bystanders(host.state, roll)]
        items += submenu(tr("+2 for {side}, invoked by", side=side), helpers)
    aim = SetAction(roll=roll.id, action="advantage", aspect=aspect.id)
    return [*items, host.action(tr("Make this roll an advantage on it"), aim), SEPARATOR]


def _in_a_contest(host: FateHost, aspect: Aspect) -> list[Item]:
    """Whoever has rolled may still invoke, until the exchange is scored."""
    items: list[Item] = []
    for actor in host.state.standing:
        invoke = partial(InvokeInContest, character=actor.id, aspect=aspect.id)
        if host.obstacle(invoke()):
            continue
        items.append(host.action(tr("+2 for {side}", side=actor.called), invoke()))
        reroll = tr("A reroll for {side}", side=actor.called)
        if host.real_dice:
            rolls = {signed(total): fate_faces_for(total) for total in range(-4, 5)}
            items += submenu(reroll, [host.action(t, invoke(reroll=True, faces=f)) for t, f in rolls.items()])
        else:
            items.append(host.action(reroll, invoke(reroll=True)))
    return items


def _passing(host: FateHost, aspect: Aspect) -> list[Item]:
    present, items = host.state.present, list[Item]()
    for holder in (actor for actor in present if actor.id in aspect.holders):
        give = partial(PassInvoke, aspect=aspect.id, character=holder.id)
        allies = allowed(
            *(host.action(ally.called, give(to=ally.id)) for ally in present if ally is not holder)
        )
        items += submenu(tr("Pass the free invoke of {name} to", name=holder.called), allies)
    return items


def carrying(host: FateHost, aspect_id: str) -> list[Action]:
    """To any other scene that is yet to end, or to the world."""
    scenes = [host.state.scene, *sight_of(host).coming]
    places = {s.id: scene_name(s) for s in scenes if all(aspect.id != aspect_id for aspect in s.aspects)}
    return [
        *(host.action(name, CarryAspect(aspect=aspect_id, scene=scene)) for scene, name in places.items()),
        host.action(tr("The world, for every scene"), CarryAspect(aspect=aspect_id, scene=None)),
    ]


def _compelling(host: FateHost, owner: Actor | None, aspect: Aspect) -> list[Item]:
    players, compel = host.state.party, partial(OfferCompel, aspect=aspect.id)
    if aspect.boost:
        return []
    if isinstance(owner, Foe):
        compels = [host.action(p.called, compel(character=owner.id, by=p.id)) for p in players]
        return submenu(tr("Compelled by"), compels)
    return submenu(tr("Compel"), [host.action(p.called, compel(character=p.id)) for p in players])


def _free_invokes(host: FateHost, aspect: Aspect) -> list[Item]:
    def change(text: str, free: int, gm_free: int) -> Action:
        return host.action(text, SetFreeInvokes(aspect=aspect.id, free=free, gm_free=gm_free))

    free, gm_free = aspect.free, aspect.gm_free
    if aspect.boost:
        return [change(tr("Give it to the GM"), 0, 1) if free else change(tr("Give it to the players"), 1, 0)]
    return allowed(
        change(tr("Add a free invoke for the players"), free + 1, gm_free),
        change(tr("Take one from the players"), free - 1, gm_free),
        change(tr("Add a free invoke for the GM"), free, gm_free + 1),
        change(tr("Take one from the GM"), free, gm_free - 1),
    )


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
