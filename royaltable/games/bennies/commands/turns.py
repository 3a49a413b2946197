"""Ending a turn, putting it off and cutting in. A group does each as one."""

from collections.abc import Collection

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.bennies.audience import tell_seen
from royaltable.games.bennies.characters import MOST_ACTIONS, is_enemy
from royaltable.games.bennies.commands.character_move import CharacterMove
from royaltable.games.bennies.commands.combat import DealNextRound, check_yet_to_act
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.traits import conviction_lapsing
from royaltable.games.bennies.turns import finish_turn, move_on
from royaltable.messages import msg


class SetActed(CharacterMove):
    """End a turn, or give it back, which only the GM can. Anyone may act out of order."""

    label = msg("Pass the turn")
    acted: bool = True

    def actors(self, state: Campaign) -> Collection[str]:
        return super().actors(state) if self.acted else ()

    def check(self, state: Campaign) -> None:
        who = state.character(self.character)
        if self.acted:
            check_yet_to_act(who)
        else:
            require(who.cards, msg("{name} has no action card.", name=who.name))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        if self.acted and state.is_acting(who):
            move_on(state, who, context)
        for each in state.group(who):
            if self.acted and each.waiting:
                finish_turn(each)
            each.acted = self.acted and not each.holding


def next_turn(state: Campaign, *, secrets: bool) -> SetActed | DealNextRound:
    """The move that takes a fight on. Without `secrets` it passes over the hidden."""
    acting = state.whose_turn(secrets=secrets)
    return SetActed(character=acting.id) if acting else DealNextRound()


class Hold(CharacterMove):
    """Those of a group who cannot hold take their turn now."""

    label = msg("Hold")

    def check(self, state: Campaign) -> None:
        who = state.character(self.character)
        check_yet_to_act(who)
        able = not (who.shaken or who.stunned or who.out)
        require(able, msg("Nobody can hold while Shaken, Stunned or out."))
        # An enemy's rolls are secret, and a refusal would tell of them.
        attacked = not is_enemy(who) and (who.strikes or (who.roll and who.roll.kind in ("attack", "damage")))
        require(not attacked, msg("{name} has attacked, so it is too late to hold.", name=who.name))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        holders = [each for each in state.group(who) if each.waiting and not (each.shaken or each.stunned)]
        for each in holders:
            if conviction_lapsing(state, each):
                each.convinced = 0
        if state.is_acting(who):
            move_on(state, who, context)
        for each in holders:
            each.holding, each.priority = True, 0
        tell_seen(context, who, msg("{who} goes on Hold.", who=who), story=False)


class ActNow(CharacterMove):
    """From Hold, or with a Joker. Whoever is interrupted has the turn back afterwards."""

    label = msg("Act now")

    def check(self, state: Campaign) -> None:
        who = state.character(self.character)
        if not who.holding:
            require(who.has_joker, msg("{name} is not on Hold, and has no Joker.", name=who.name))
            check_yet_to_act(who)
            require(not state.is_acting(who), msg("{name} is already acting.", name=who.name))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        ahead = max(0, *(each.priority for each in state.characters)) + 1
        for each in state.group(who):
            if each.holding or (each.waiting and each.has_joker):
                each.holding, each.priority = False, ahead
        tell_seen(context, who, msg("{who} acts now.", who=who), story=False)


class SetActions(CharacterMove):
    label = msg("Change the number of actions")
    actions: int

    def check(self, state: Campaign) -> None:
        state.character(self.character)
        require(state.combat.round, msg("Start a fight first."))
        require(1 <= self.actions <= MOST_ACTIONS, msg("A turn has 1 to {most} actions.", most=MOST_ACTIONS))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.character(self.character).actions = self.actions
