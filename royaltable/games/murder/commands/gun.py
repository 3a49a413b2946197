"""Showing and firing the gun. Every refusal rests on public facts, so none can test a bluff."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.murder import asides, narration, order
from royaltable.games.murder.commands.base import OwnMove, TableMove
from royaltable.games.murder.commands.ending import end_game
from royaltable.games.murder.state import Deal, Evening, Guest
from royaltable.games.murder.terms import Death
from royaltable.messages import msg


class ShowGun(OwnMove):
    label = msg("Show the gun")

    def check(self, state: Evening) -> None:
        deal = state.during("speak", otherwise=msg("The gun can be shown only while the table is speaking."))
        state.alive(self.player)
        require(not deal.gun_known, msg("Everyone already knows who has the gun."))

    def apply(self, state: Evening, context: MoveContext) -> None:
        claimant = state.guest(self.player)
        if _claim(state, state.in_play, claimant, context):
            context.say(msg("{name} shows the gun", name=claimant))


class Shoot(OwnMove):
    label = msg("Shoot")
    target: str

    def check(self, state: Evening) -> None:
        deal = state.during("gun", otherwise=msg("The gun fires only between the writing and the reading."))
        require(not deal.round.shot, msg("The gun has already fired this round."))
        require(order.loaded(state, deal), msg("The gun’s one bullet is spent."))
        claimant, target = state.alive(self.player), state.alive(self.target)
        require(claimant is not target, msg("The gun holder must aim at somebody else."))
        if state.on_paper and deal.gun:
            holder = state.guest(deal.gun)
            taken = msg("{holder} has the gun, so {name} cannot have it too.", holder=holder, name=claimant)
            require(holder is claimant, taken)

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.in_play
        if not _claim(state, deal, state.guest(self.player), context):
            return
        deal.round.shooter, deal.round.shot = self.player, self.target
        if state.on_paper:
            deal.phase = "ask_shot"
        else:
            _land_shot(state, deal, self.target, context)


class AnswerShot(TableMove):
    """On paper: whether the player who was just shot is the Murderer."""

    label = msg("Say who was shot")
    player: str
    murderer: bool

    def check(self, state: Evening) -> None:
        deal = state.during("ask_shot", otherwise=msg("Nobody has just been shot."))
        require(self.player == deal.round.shot, msg("It is another player who was shot."))

    def apply(self, state: Evening, context: MoveContext) -> None:
        if self.murderer:
            state.in_play.knife = self.player
        _land_shot(state, state.in_play, self.player, context)


def _claim(state: Evening, deal: Deal, claimant: Guest, context: MoveContext) -> bool:
    """Whether the claimant has the gun. Either way, the whole table now knows."""
    if state.on_paper:
        deal.gun = claimant.id
    if deal.gun != claimant.id:
        deal.fouls[claimant.id] = deal.fouls.get(claimant.id, 0) + 1
        context.say(asides.FOUL.filled(name=claimant))
        return False
    deal.gun_known = True
    return True


def _land_shot(state: Evening, deal: Deal, target: str, context: MoveContext) -> None:
    deal.deaths[target] = Death(round=len(deal.rounds), cause="shot")
    if target == deal.knife:
        end_game(state, deal, "shot", context)
    else:
        deal.phase = "gun"
        context.say(narration.innocent_shot(deal, state.guest))
