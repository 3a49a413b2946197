"""The hat, and looking at what came out of it."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.murder import asides
from royaltable.games.murder.commands.base import OwnMove, TableMove
from royaltable.games.murder.commands.speak import open_notes, open_round
from royaltable.games.murder.state import Deal, Evening, Round
from royaltable.games.murder.terms import FEWEST, STILL_PLAYING
from royaltable.messages import msg, plural

TOO_FEW = msg("Murder needs at least {fewest} players.", fewest=FEWEST)


def fill_hat(state: Evening, context: MoveContext) -> None:
    seats = [guest.id for guest in state.players]
    opener = seats[state.games % len(seats)]
    state.deal = Deal(number=state.games + 1, seats=seats, rounds=[Round(opener=opener)])
    if not state.on_paper:
        state.deal.knife, state.deal.gun = context.rng.sample(seats, 2)
    context.say(
        plural(
            "Game {game}: {count} slip goes into the hat",
            "Game {game}: {count} slips go into the hat",
            len(seats),
            game=state.deal.number,
        )
    )


def end_draw_if_done(state: Evening, deal: Deal, context: MoveContext) -> None:
    if any(player not in deal.drawn for player in deal.living):
        return
    resume, deal.resume = deal.resume, None
    if resume == "write":
        open_notes(deal, context)
    elif resume == "speak":
        deal.phase = "speak"
    else:
        open_round(state, deal, context)


class FillHat(TableMove):
    label = msg("Deal")

    def check(self, state: Evening) -> None:
        require(not state.deal or state.deal.phase == "over", STILL_PLAYING)
        require(len(state.players) >= FEWEST, TOO_FEW)

    def apply(self, state: Evening, context: MoveContext) -> None:
        state.mishap = None
        fill_hat(state, context)


class LookAtSlip(OwnMove):
    """Counts a look at a slip. A seat's view holds no role without it."""

    label = msg("Look at a slip")
    undoable = False

    def check(self, state: Evening) -> None:
        require(not state.on_paper, msg("The slips are on paper, and the app has not seen them."))
        too_late = msg("Slips can be looked at until the notes are read.")
        state.during("draw", "speak", "write", "gun", otherwise=too_late)
        state.alive(self.player)

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal, guest = state.in_play, state.guest(self.player)
        deal.open_notes.pop(guest.id, None)
        if deal.has_looked(guest.id):
            deal.looks[guest.id] += 1
            # The app cannot know by whom.
            context.say(asides.OPENED_AGAIN.filled(name=guest), story=False)
        else:
            deal.looks[guest.id] = deal.looks.get(guest.id) or 1
            deal.unseen = [player for player in deal.unseen if player != guest.id]


class KeepSlip(OwnMove):
    """On screen: one player has drawn. Players draw in any order."""

    label = msg("Draw a slip")

    def check(self, state: Evening) -> None:
        require(not state.on_paper, msg("The slips are on paper, and the app has not seen them."))
        deal = state.during("draw", otherwise=msg("The hat is not going round."))
        guest = state.alive(self.player)
        require(guest.id not in deal.drawn, msg("{name} has already drawn.", name=guest))
        require(deal.has_looked(guest.id), msg("{name} has not looked at the slip yet.", name=guest))

    def apply(self, state: Evening, context: MoveContext) -> None:
        state.in_play.drawn.append(self.player)
        end_draw_if_done(state, state.in_play, context)


class PassHat(TableMove):
    """On paper: the hat has been all the way round."""

    label = msg("Pass the hat")

    def check(self, state: Evening) -> None:
        require(state.on_paper, msg("Every player must look at a slip first."))
        state.during("draw", otherwise=msg("The hat is not going round."))

    def apply(self, state: Evening, context: MoveContext) -> None:
        state.in_play.drawn = state.in_play.living
        end_draw_if_done(state, state.in_play, context)
