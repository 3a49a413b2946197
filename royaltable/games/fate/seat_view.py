"""What one player's phone needs, beyond the table view."""

from royaltable.games.fate.cast import Character
from royaltable.games.fate.commands.characters import spread_hint
from royaltable.games.fate.commands.harm import concession
from royaltable.games.fate.commands.milestones import sheet_writers
from royaltable.games.fate.commands.rolls import fits
from royaltable.games.fate.commands.struggles import entrant_of
from royaltable.games.fate.matters import Conflict
from royaltable.games.fate.odds import odds
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.table_view import aspect_view, character_view, compel_view, hit_view, intent_view
from royaltable.games.fate.view import InvokeView, SeatView


def seat_view(state: Campaign, player: str) -> SeatView:
    me, roll = state.player(player), state.roll
    role = roll.role_of(player) if roll else None
    entrant = entrant_of(state, player)
    compel = next((c for c in state.compels if c.character == player and not c.proposed), None)
    intent = next((intent for intent in state.queue if intent.character == player), None)
    return SeatView(
        me=character_view(state, me),
        may_edit=bool(sheet_writers(state, player)),
        hint=None if me.ready and state.night else spread_hint(me, state.dials),
        my_turn=isinstance(state.struggle, Conflict) and state.struggle.turn == player,
        role=role,
        odds=odds(state, roll, role) if roll and role and not roll.waiting else None,
        invokes=_invokes(state, me),
        stunts=[
            stunt.id
            for stunt in me.stunts
            if (roll and role and fits(stunt, roll, role)) or (stunt.kind != "bonus" and not stunt.used)
        ],
        in_contest=bool(entrant and entrant.side and not role),
        hit=hit_view(state, state.hit) if state.hit and state.hit.character == player else None,
        compel=compel_view(state, compel) if compel else None,
        intent=intent_view(state, intent) if intent else None,
        concession=concession(me),
    )


def _invokes(state: Campaign, me: Character) -> list[InvokeView]:
    """The free ones first, and then the player's own aspects."""
    known = [(owner, aspect) for owner, aspect in state.in_play() if not aspect.hidden]
    invokes = [
        InvokeView(
            aspect=aspect_view(state, owner, aspect),
            owner=owner.called if owner else "",
            free=state.free_invokes(aspect, me, "players") > 0,
            used=bool(state.roll and state.roll.uses(aspect.id)),
            mine=aspect.holders.count(me.id),
        )
        for owner, aspect in sorted(known, key=lambda found: found[0] is not me)
    ]
    return sorted(invokes, key=lambda invoke: not invoke.free)
