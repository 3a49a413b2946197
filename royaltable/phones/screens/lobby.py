"""What a phone shows until it has a seat."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from royaltable.core.session import AnySession
from royaltable.core.state import Player
from royaltable.core.text import NAME_LIMIT
from royaltable.games.registry import GAMES
from royaltable.messages import msg
from royaltable.phones.blocks import Block, Box, Button, ButtonStyle, Group, Heading, Offer, Screen, Tab, Text
from royaltable.phones.seating import Seating


def screen(session: AnySession, seating: Seating, phone: str, watch: Offer, leave: Offer) -> Screen:
    players = session.state.players
    blocks: list[Block]
    if wanted := next((player for player in players if player.id == seating.knocks.get(phone)), None):
        blocks = [
            Heading(msg("Waiting for the laptop")),
            Text(msg("Ask whoever is at the laptop to let you in as {player}.", player=wanted), "muted"),
        ]
        foot = Button(msg("Cancel"), offer=leave)
    else:
        blocks = [Heading(msg("Who are you?"))]
        if why := seating.why_unseated(phone):
            blocks.append(Text(why, "accent", key="why"))
        taken = seating.seats.values()
        if free := [_seat(seating, phone, each, "") for each in players if each.id not in taken]:
            blocks.append(Group(free, "grid", key="free"))
        blocks += _joining(session, seating, phone)
        # Last, so that the box stays under the thumb while others join.
        if held := [_seat(seating, phone, each, "quiet") for each in players if each.id in taken]:
            blocks += [Heading(msg("Already playing?"), small=True), Group(held, "grid", key="held")]
        foot = Button(msg("Just watch"), "quiet", offer=watch)
    return Screen(GAMES[session.game.id].title, [Tab(msg("Join"), blocks, [foot], key="lobby")])


def _seat(seating: Seating, phone: str, player: Player, style: ButtonStyle) -> Button:
    offer = Offer(then=lambda _: seating.ask(phone, player.id), about=("sit", player.id))
    return Button(player.name, style, offer=offer, key=player.id)


def _joining(session: AnySession, seating: Seating, phone: str) -> list[Block]:
    if obstacle := session.game.add_players(names=[]).closed_to_newcomers(session.state):
        return [Text(obstacle, "muted")]
    name = Box(msg("Your name"), limit=NAME_LIMIT, key="name")
    offer = Offer(inputs={"name": name}, then=partial(_join, seating, phone), about="join")
    return [name, Button(msg("Join"), "gold", offer=offer, key="join")]


def _join(seating: Seating, phone: str, given: Mapping[str, Any]) -> None:
    seating.join(phone, given["name"])
