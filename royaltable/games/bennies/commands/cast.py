"""Who is in the game: players and foes."""

import re
from collections.abc import Sequence

from pydantic import Field

from royaltable.core import roster
from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import NAME_LIMIT, clean_name, same_name, unused_name
from royaltable.games.bennies.audience import tell_gm
from royaltable.games.bennies.bestiary import HIDDEN_ALLY, Squad, check_squads
from royaltable.games.bennies.characters import Foe, Hero, capped, group_of, is_hidden
from royaltable.games.bennies.ordeals import overrule
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.stats import MOST_PARRY, USUAL_PARRY, USUAL_TOUGHNESS, Profile, check_toughness
from royaltable.games.bennies.turns import deal_in
from royaltable.messages import Message, msg, plural

MOST_PLAYERS = 12
# Undo shows it with secrets hidden too, so it must not tell hiding a foe from any other change.
CHANGE_FOES = msg("Change the foes")


def read_group(text: str) -> tuple[str, int]:
    """The name and the number in "Bandit x4"."""
    match = re.fullmatch(r"(.+?)\s+[x×*]\s*(\d{1,3})", text.strip(), re.IGNORECASE)
    return (match[1], int(match[2])) if match else (text, 1)


def _number(state: Campaign, foe: Foe, *, one_of_several: bool = False) -> None:
    # Only once in sight, and only among those in sight: a gap in the numbers would betray the hidden.
    if foe.hidden:
        return
    taken = [each.name for each in state.characters if each is not foe and not is_hidden(each)]
    first = f"{foe.name[: NAME_LIMIT - 2].rstrip()} 1"
    if any(same_name(name, other) for name in (foe.name, first) for other in taken):
        foe.name = unused_name(foe.name, [*taken, foe.name])
    elif one_of_several:
        foe.name = first


class AddPlayers(roster.AddPlayers[Campaign]):
    most = MOST_PLAYERS

    def seat(self, state: Campaign, names: Sequence[str], context: MoveContext) -> None:
        if not state.players:
            state.night_began = context.now
        players = [Hero(id=context.new_id("p"), name=name, bennies=state.rules.per_player) for name in names]
        state.players += players
        state.gm_bennies = capped(state.gm_bennies + state.rules.gm_per_player * len(players))
        for player in players:
            context.say(msg("{who} sits down.", who=player), story=False)
        deal_in(state, players, context)


class RemovePlayer(roster.RemovePlayer[Campaign]):
    def unseat(self, state: Campaign, context: MoveContext) -> None:
        player = state.player(self.player)
        state.forget(player)
        state.players.remove(player)
        if not player.away:
            state.gm_bennies = capped(state.gm_bennies - state.rules.gm_per_player)
        context.say(msg("{who} leaves the table.", who=player), story=False)


class SetAway(Command[Campaign]):
    """A player who is away gets no cards or Bennies, and is not counted as overlooked."""

    label = msg("Change who is here")
    player: str
    away: bool

    def check(self, state: Campaign) -> None:
        state.player(self.player)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        player = state.player(self.player)
        if player.away == self.away:
            return
        player.away, player.cards, player.holding, player.priority = self.away, [], False, 0
        share = state.rules.gm_per_player
        state.gm_bennies = capped(state.gm_bennies + (-share if self.away else share))
        if self.away:
            state.drop_request(player.id)
            context.say(msg("{who} is away.", who=player), story=False)
        else:
            context.say(msg("{who} is back.", who=player), story=False)
            deal_in(state, [player], context)


class BringFoes(Command[Campaign]):
    label = CHANGE_FOES
    squads: list[Squad]

    def check(self, state: Campaign) -> None:
        check_squads(self.squads, in_play=len(state.foes))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        before = len(state.foes)
        for squad in self.squads:
            profile = squad.profile
            grouped = squad.grouped and squad.number > 1 and not profile.wild_card
            group = context.new_id("g") if grouped else None
            for _ in range(squad.number):
                foe = Foe(
                    id=context.new_id("f"),
                    **dict(profile.tidied()),
                    bennies=state.rules.per_wild_card if profile.wild_card else 0,
                    hidden=squad.hidden,
                    ally=squad.ally,
                    group=group,
                )
                _number(state, foe, one_of_several=squad.number > 1)
                state.foes.append(foe)
            first = state.foes[-squad.number]
            tell_gm(context, first, _arrival(first, profile.tidied().name, squad.number))
        deal_in(state, state.foes[before:], context)


def _arrival(foe: Foe, kind: str, number: int) -> Message:
    who = kind if number > 1 else foe
    if foe.ally:
        return plural("{who} is among the allies.", "{who} × {count} are among the allies.", number, who=who)
    if foe.hidden:
        return plural("{who} lies in wait.", "{who} × {count} lie in wait.", number, who=who)
    return plural("{who} is among the foes.", "{who} × {count} are among the foes.", number, who=who)


class AddFoes(Command[Campaign]):
    """By name alone, with no stat block."""

    label = CHANGE_FOES
    name: str
    number: int = 1
    parry: int = Field(default=USUAL_PARRY, ge=0, le=MOST_PARRY)
    toughness: int = USUAL_TOUGHNESS
    wild_card: bool = False
    hidden: bool = False
    ally: bool = False
    grouped: bool = True

    def check(self, state: Campaign) -> None:
        check_toughness(self.toughness)
        self._move().check(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        self._move().apply(state, context)

    def _move(self) -> BringFoes:
        profile = Profile(
            name=self.name, wild_card=self.wild_card, parry=self.parry, toughness=self.toughness
        )
        number = max(0, self.number)
        squad = Squad(
            profile=profile, number=number, hidden=self.hidden, ally=self.ally, grouped=self.grouped
        )
        return BringFoes(squads=[squad])


class EditFoe(Command[Campaign]):
    """One that becomes a Wild Card leaves its group. A group changes sides as one."""

    label = CHANGE_FOES
    foe: str
    name: str | None = None
    wild_card: bool | None = None
    ally: bool | None = None
    leave_group: bool = False

    def check(self, state: Campaign) -> None:
        foe = state.foe(self.foe)
        require(not (self.ally and foe.hidden), HIDDEN_ALLY)
        if self.name is not None:
            clean_name(self.name)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        foe = state.foe(self.foe)
        if self.name is not None:
            foe.name = clean_name(self.name)
            _number(state, foe)
        if self.wild_card is not None and self.wild_card != foe.wild_card:
            felled, foe.wild_card = foe.felled, self.wild_card
            foe.wounds, foe.fate = foe.last_wound if felled else 0, None
            foe.bennies = state.rules.per_wild_card if foe.wild_card else 0
            overrule(foe, "out", "bleeding")
            # It asked for one die too few, or too many.
            state.drop_request(foe.id)
        if self.leave_group or foe.wild_card:
            foe.group = None
        for each in _fellows(state, foe):
            if self.ally is not None and self.ally != each.ally:
                state.forget(each)
                each.ally, each.roll = self.ally, None


def _fellows(state: Campaign, foe: Foe) -> list[Foe]:
    return [each for each in state.foes if group_of(each) == group_of(foe)]


class SetHidden(Command[Campaign]):
    """A group is hidden and revealed as one."""

    label = CHANGE_FOES
    foe: str
    hidden: bool

    def check(self, state: Campaign) -> None:
        require(not (state.foe(self.foe).ally and self.hidden), HIDDEN_ALLY)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        fellows = _fellows(state, state.foe(self.foe))
        names = [foe.name for foe in fellows]
        # The table was shown another's turn. Revealed in its own, a foe cuts in, and he keeps his hits.
        cutting_in = [foe for foe in fellows if foe.hidden and state.is_acting(foe)]
        for foe in fellows:
            if foe.hidden == self.hidden:
                continue
            if foe in cutting_in:
                foe.priority = max(1, foe.priority)
            foe.hidden = self.hidden
            if foe.hidden:
                tell_gm(context, foe, msg("{who} is hidden from the table.", who=foe))
                continue
            _number(state, foe, one_of_several=names.count(foe.name) > 1)
            # To the end of the list, so that its place does not tell how long it has been there.
            state.foes = [*(each for each in state.foes if each is not foe), foe]
            context.say(msg("{who} appears.", who=foe))


class RemoveFoes(Command[Campaign]):
    label = CHANGE_FOES
    foes: list[str]

    def check(self, state: Campaign) -> None:
        require(self.foes, msg("There is nobody to remove."))
        for foe in self.foes:
            state.foe(foe)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        for foe in map(state.foe, dict.fromkeys(self.foes)):
            state.forget(foe)
            state.foes.remove(foe)
            tell_gm(context, foe, msg("{who} is removed.", who=foe))
