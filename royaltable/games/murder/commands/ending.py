"""How a game ends, and what it adds to the evening's standings."""

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import count, signed
from royaltable.games.murder import narration
from royaltable.games.murder.state import Deal, Evening
from royaltable.games.murder.terms import WINNERS, Death, Ending


def points(state: Evening, deal: Deal) -> int:
    """The Murderer's score. A game that was dropped during the draw is worth nothing."""
    return len(deal.deaths) - len(state.living()) if deal.drawn >= len(state.players) else 0


def end_game(state: Evening, deal: Deal, ending: Ending, context: MoveContext) -> None:
    """On paper this stops at each role that cannot be worked out, and is called again with the answer."""
    deal.ending = ending
    unknown = [guest.id for guest in state.living() if guest.id not in (deal.knife, deal.gun)]
    if len(unknown) == 1 and (deal.knife or deal.gun):
        deal.knife, deal.gun = deal.knife or unknown[0], deal.gun or unknown[0]
    if not (deal.knife and deal.gun):
        deal.phase = "ask_roles"
    elif ending == "called_off":
        lay_open(state, deal, context)
    else:
        if ending != "shot":
            victim = deal.knife if ending == "backfired" else deal.gun
            deal.deaths[victim] = Death(round=len(deal.rounds), cause=ending)
        deal.phase, deal.gun_known = "aftermath", True
        context.say(*narration.ending(state, deal))


def lay_open(state: Evening, deal: Deal, context: MoveContext) -> None:
    """Every secret of the game becomes public, and it is scored."""
    deal.phase, state.games = "over", state.games + 1
    murderer, winner, score = state.guest(deal.knife), WINNERS.get(deal.ending), points(state, deal)
    for guest in state.players:
        guest.games += 1
        guest.wins += winner == ("murderer" if guest is murderer else "bystanders")
    murderer.knives += 1
    verdict = narration.VERDICTS[winner]
    context.say(f"{verdict}. ", murderer, " had the Knife, and ", state.guest(deal.gun), " the Gun")
    if state.setup.scoring:
        murderer.points += score
        context.say(murderer, f" scores {signed(score)}, with {count(len(deal.deaths), 'player')} dead")


class CallOff(Command[Evening]):
    label = "Call it off"

    def apply(self, state: Evening, context: MoveContext) -> None:
        require(state.deal and not state.deal.ending, "No game is in play.")
        deal = state.during(
            "draw", "speak", "write", "gun", "reveal", "aftermath", otherwise="Answer the question first."
        )
        end_game(state, deal, "called_off", context)


class Unmask(Command[Evening]):
    """On paper: who held the Knife, or if that is known, the Gun."""

    label = "Enter a role"
    player: str

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.during("ask_roles", otherwise="The app is not asking for a role.")
        guest, slip = state.guest(self.player), "Gun" if deal.knife else "Knife"
        require(guest.id not in deal.deaths, f"{guest.name} died a Bystander, so cannot have had the {slip}.")
        require(
            guest.id not in (deal.knife, deal.gun),
            f"{guest.name} had the {'Knife' if deal.knife else 'Gun'}, so cannot have had the {slip} too.",
        )
        if deal.knife:
            deal.gun = guest.id
        else:
            deal.knife = guest.id
        assert deal.ending
        end_game(state, deal, deal.ending, context)
