"""How a game ends, and what it adds to the evening's standings."""

from royaltable.core.log import HOST
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import score_text
from royaltable.games.murder import narration
from royaltable.games.murder.commands.base import DealtInMove, TableMove
from royaltable.games.murder.state import Deal, Evening
from royaltable.games.murder.terms import VERDICTS, WINNERS, Death, Ending, Mishap, Role
from royaltable.messages import msg, plural


def points(deal: Deal) -> int:
    """The Murderer's score as the game stands. It is worth nothing until the draw is over."""
    return 0 if deal.first_draw else len(deal.deaths) - len(deal.living)


def scrap(state: Evening, why: Mishap) -> None:
    """The deal counts for nothing, in the standings or the score."""
    state.deal, state.mishap = None, why
    state.scrapped += 1


def end_game(state: Evening, deal: Deal, ending: Ending, context: MoveContext) -> None:
    """On paper this stops at each role that cannot be worked out, and is called again with the answer."""
    deal.ending = ending
    unknown = [player for player in deal.living if player not in (deal.knife, deal.gun)]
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
        context.say(narration.ending(deal, state.guest))


def lay_open(state: Evening, deal: Deal, context: MoveContext) -> None:
    """Every secret of the game becomes public, and it is scored."""
    deal.phase, state.games = "over", state.games + 1
    murderer, winner, score = state.guest(deal.knife), WINNERS.get(deal.ending), points(deal)
    for guest in (state.guest(player) for player in deal.seats if player not in deal.left):
        guest.games += 1
        guest.wins += winner == ("murderer" if guest is murderer else "bystanders")
    murderer.knives += 1
    roles = {"knife": murderer, "gun": state.guest(deal.gun)}
    context.say(msg("{verdict}. {knife} had the Knife, and {gun} the Gun", verdict=VERDICTS[winner], **roles))
    if state.setup.scoring:
        murderer.points += score
        context.say(
            plural(
                "{knife} scores {points}, with {count} player dead",
                "{knife} scores {points}, with {count} players dead",
                len(deal.deaths),
                knife=murderer,
                points=score_text(score),
            )
        )


class CallOff(DealtInMove):
    label = msg("Call it off")

    def check(self, state: Evening) -> None:
        require(state.deal and not state.deal.ending, msg("No game is in play."))
        require(state.in_play.phase not in ("ask_shot", "ask_named"), msg("Answer the question first."))

    def apply(self, state: Evening, context: MoveContext) -> None:
        if context.by != HOST:
            context.say(msg("{name} calls the game off", name=state.guest(context.by)))
        if state.in_play.first_draw:
            scrap(state, "misdeal")
            context.say(msg("The draw is called off, and counts for nothing"))
        else:
            end_game(state, state.in_play, "called_off", context)


class Unmask(TableMove):
    """On paper: who held the Knife, or if that is known, the Gun."""

    label = msg("Enter a role")
    player: str
    role: Role

    def check(self, state: Evening) -> None:
        deal = state.during("ask_roles", otherwise=msg("The app is not asking for a role."))
        require(self.role == deal.wanted_role, msg("The app is asking for another role."))
        guest = state.guest(self.player)
        if self.role == "gun":
            dead = msg("{name} died a Bystander, so cannot have had the Gun.", name=guest)
            both = msg("{name} had the Knife, so cannot have had the Gun too.", name=guest)
        else:
            dead = msg("{name} died a Bystander, so cannot have had the Knife.", name=guest)
            both = msg("{name} had the Gun, so cannot have had the Knife too.", name=guest)
        require(guest.id not in deal.deaths, dead)
        state.alive(guest.id)
        require(guest.id not in (deal.knife, deal.gun), both)

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.in_play
        if self.role == "gun":
            deal.gun = self.player
        else:
            deal.knife = self.player
        assert deal.ending
        end_game(state, deal, deal.ending, context)
