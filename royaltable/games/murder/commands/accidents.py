"""What goes wrong at a party: a slip is seen by the wrong eyes, or someone has to go."""

from royaltable.core.log import HOST
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.murder import asides, order
from royaltable.games.murder.commands.base import DealtInMove
from royaltable.games.murder.commands.draw import TOO_FEW, end_draw_if_done, fill_hat
from royaltable.games.murder.commands.ending import end_game, scrap
from royaltable.games.murder.commands.speak import add_round, open_notes
from royaltable.games.murder.state import Deal, Evening, Guest
from royaltable.games.murder.terms import FEWEST, Mishap, Role
from royaltable.messages import msg


class Misdeal(DealtInMove):
    label = msg("Misdeal")

    def check(self, state: Evening) -> None:
        require(state.deal and not state.deal.ending, msg("No game is in play."))
        too_late = msg("It is too late for a misdeal once the gun has fired or a note has been read.")
        deal = state.during("draw", "speak", "write", "gun", otherwise=too_late)
        require(len(deal.rounds) == 1 and not deal.round.shot, too_late)
        require(len(state.players) >= FEWEST, TOO_FEW)

    def apply(self, state: Evening, context: MoveContext) -> None:
        if context.by == HOST:
            context.say(msg("A misdeal, which counts for nothing"))
        else:
            context.say(msg("{name} calls a misdeal, which counts for nothing", name=state.guest(context.by)))
        scrap(state, "misdeal")
        fill_hat(state, context)


def check_going(state: Evening, deal: Deal, guest: Guest, slip: Role | None) -> None:
    require(deal.phase not in ("ask_shot", "ask_named"), msg("Answer the question first."))
    require(deal.phase != "reveal", msg("Finish reading the notes first."))
    require(len(deal.living) > 2, msg("Only two are left. Read the notes first, which ends the game."))
    if not state.on_paper:
        return
    require(slip, msg("Say which slip {name} turns up.", name=guest))
    if deal.gun:
        holder = state.guest(deal.gun)
        require((slip == "gun") == (holder is guest), msg("It is {name} who has the gun.", name=holder))


def go(state: Evening, deal: Deal, guest: Guest, slip: Role | None, context: MoveContext) -> None:
    """A living player turns up their slip, and the game goes on without them if it can."""
    role = slip if state.on_paper and slip else deal.role(guest.id)
    context.say(asides.TURNED_UP[role].filled(name=guest))
    if mishap := _spoils(state, deal, role):
        scrap(state, mishap)
        context.say(msg("The game ends, and counts for nothing"))
        if mishap == "gun_left" and len(state.players) >= FEWEST:
            fill_hat(state, context)
        return
    _take_out(deal, guest.id, role)
    if role == "gun":
        deal.gun = context.rng.choice([player for player in deal.living if player != deal.knife])
        deal.gun_known = False
    if len(deal.living) <= 2:
        deal.resume, deal.drawn = None, deal.living
        end_game(state, deal, "last_two", context)
    elif role == "gun":
        _look_again(deal, context)
    elif deal.phase == "draw":
        end_draw_if_done(state, deal, context)
    elif deal.phase in ("write", "gun"):
        open_notes(deal, context)
        context.say(asides.WRITE_AGAIN, story=False)


def _spoils(state: Evening, deal: Deal, role: Role) -> Mishap | None:
    if role == "knife":
        return "knife_left"
    if role == "gun" and state.on_paper:
        return "gun_left"
    return "too_few" if deal.first_draw and len(deal.living) <= FEWEST else None


def _take_out(deal: Deal, player: str, role: Role) -> None:
    now = deal.round
    now.spoken -= player in order.speakers(deal)[: now.spoken]
    deal.left[player] = role
    now.spoken = min(now.spoken, len(order.speakers(deal)) - 1)
    if not now.read:
        now.picks.clear()
        deal.open_notes.clear()


def _look_again(deal: Deal, context: MoveContext) -> None:
    if deal.phase == "aftermath":
        add_round(deal)
    elif deal.phase != "draw":
        deal.resume = "speak" if deal.phase == "speak" else "write"
    deal.phase, deal.drawn, deal.unseen = "draw", [], deal.living
    context.say(msg("A Bystander picks the gun up in secret, and everyone looks again"))
