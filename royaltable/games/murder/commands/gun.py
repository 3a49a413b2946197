"""Showing and firing the gun. Every refusal rests on public facts, so none can test a bluff."""

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.murder import narration, order
from royaltable.games.murder.commands.ending import end_game
from royaltable.games.murder.state import Deal, Evening, Guest
from royaltable.games.murder.terms import Death


def _claim(state: Evening, deal: Deal, claimant: Guest, context: MoveContext) -> bool:
    """Whether the claimant has the gun. Either way, the whole table now knows."""
    if state.on_paper:
        holder = state.guest(deal.gun or claimant.id)
        require(holder == claimant, f"{holder.name} has the gun, so {claimant.name} cannot have it too.")
        deal.gun = claimant.id
    if deal.gun != claimant.id:
        deal.fouls[claimant.id] = deal.fouls.get(claimant.id, 0) + 1
        context.say("Foul: ", claimant, " reaches for the gun, and does not have it")
        return False
    deal.gun_known = True
    return True


class ShowGun(Command[Evening]):
    label = "Show the gun"
    player: str

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.during("speak", otherwise="The gun can be shown only while the table is speaking.")
        claimant = state.alive(self.player)
        require(not deal.gun_known, "Everyone already knows who has the gun.")
        if _claim(state, deal, claimant, context):
            context.say(claimant, " shows the gun")


class Shoot(Command[Evening]):
    label = "Shoot"
    player: str
    target: str

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.during("gun", otherwise="The gun fires only between the writing and the reading.")
        require(not deal.round.shot, "The gun has already fired this round.")
        require(order.loaded(state, deal), "The gun's one bullet is spent.")
        claimant, target = state.alive(self.player), state.alive(self.target)
        require(claimant != target, "The gun holder must aim at somebody else.")
        if not _claim(state, deal, claimant, context):
            return
        deal.round.shot = target.id
        if state.on_paper:
            deal.phase = "ask_shot"
        else:
            _land_shot(state, deal, target, context)


class AnswerShot(Command[Evening]):
    label = "Say who was shot"
    murderer: bool

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.during("ask_shot", otherwise="Nobody has just been shot.")
        target = state.guest(deal.round.shot)
        if self.murderer:
            deal.knife = target.id
        _land_shot(state, deal, target, context)


def _land_shot(state: Evening, deal: Deal, target: Guest, context: MoveContext) -> None:
    deal.deaths[target.id] = Death(round=len(deal.rounds), cause="shot")
    if target.id == deal.knife:
        end_game(state, deal, "shot", context)
    else:
        deal.phase = "gun"
        context.say(*narration.innocent_shot(state, deal))
