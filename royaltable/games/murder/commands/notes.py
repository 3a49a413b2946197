"""Writing the notes, reading them out, and what comes of them."""

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.murder import narration, order
from royaltable.games.murder.commands.ending import end_game, lay_open
from royaltable.games.murder.commands.speak import open_round
from royaltable.games.murder.state import Deal, Evening, Round
from royaltable.games.murder.terms import Death, Outcome


class BeginNotes(Command[Evening]):
    label = "Begin the notes"

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.during("speak", otherwise="The notes begin after the speeches.")
        deal.phase, deal.round.gun_was_known = "write", deal.gun_known
        # Every other note reads Innocent, so this is the whole shuffle, and it owes nothing to the deal.
        deal.round.place = context.rng.randrange(len(state.living()))
        context.say("Everyone writes a note")


class WriteNote(Command[Evening]):
    """Everyone picks by the same rules. Only the Murderer's pick will be read out."""

    label = "Write a note"
    player: str
    pick: str | None

    def apply(self, state: Evening, context: MoveContext) -> None:
        require(not state.on_paper, "The notes are written on paper.")
        deal = state.during("write", otherwise="It is not the time to write.")
        writer, *others = order.waiting(state, deal)
        require(writer.id == self.player, f"The next note is {writer.name}’s.")
        require(self.pick in order.choices(state, deal, writer.id), "That is not on this round's list.")
        deal.round.picks[writer.id] = self.pick
        if not others:
            _open_gun_window(deal, context)


class CollectNotes(Command[Evening]):
    label = "Collect the notes"

    def apply(self, state: Evening, context: MoveContext) -> None:
        require(state.on_paper, "Every living player must write a note first.")
        _open_gun_window(state.during("write", otherwise="Nobody is writing."), context)


class ReadNotes(Command[Evening]):
    """Reads the next note, or `all` that are left. On paper it only closes the gun window."""

    label = "Read the notes"
    all: bool = False

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.during("gun", "reveal", otherwise="There are no notes to read.")
        require(deal.phase == "gun" or not state.on_paper, "Read the notes aloud, and enter what they say.")
        if deal.phase == "gun" and not deal.round.shot:
            context.say("The gun stays silent")
        deal.phase = "reveal"
        if state.on_paper:
            return
        now, pile = deal.round, len(order.speakers(state, deal))
        now.read = pile if self.all else now.read + 1
        if now.read > now.place:
            now.named = now.picks.get(deal.knife or "")
        if now.read >= pile:
            _settle(state, deal, context)


class EnterNotes(Command[Evening]):
    """On paper: the name that was read out, or None if every note said Innocent."""

    label = "Enter the notes"
    named: str | None

    def apply(self, state: Evening, context: MoveContext) -> None:
        require(state.on_paper, "The app holds the notes, and reads them itself.")
        deal = state.during("reveal", otherwise="The notes are not being read.")
        writers = order.speakers(state, deal)
        if self.named:
            guest = state.guest(self.named)
            require(guest in writers, f"{guest.name} died in an earlier round, so no note can name them.")
            require(
                [other for other in state.living() if other.id != deal.gun] != [guest],
                f"Only {guest.name} can be the Murderer now, and a Murderer must name somebody else.",
            )
        deal.round.named, deal.round.read = self.named or None, len(writers)
        if self.named and not deal.gun_known:
            deal.phase = "ask_named"
        else:
            _settle(state, deal, context)


class AnswerNamed(Command[Evening]):
    label = "Say who was named"
    gun: bool

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.during("ask_named", otherwise="Nobody has just been named.")
        if self.gun:
            deal.gun = deal.round.named
        _settle(state, deal, context)


class GoOn(Command[Evening]):
    """From what the notes did to the next round, or to the whole story if the game has ended."""

    label = "Go on"

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.during("aftermath", otherwise="The round is not over.")
        if deal.ending:
            lay_open(state, deal, context)
            return
        last, *others = order.from_seat(state, deal.round.opener)
        opener = next((guest for guest in others if guest.id not in deal.deaths), last)
        deal.rounds.append(Round(opener=opener.id))
        open_round(state, deal, context)


def _open_gun_window(deal: Deal, context: MoveContext) -> None:
    deal.phase = "gun"
    context.say("The notes are in")


def _outcome(state: Evening, deal: Deal) -> Outcome:
    now, hidden_gun = deal.round, state.setup.rules.hidden_gun
    if now.named is None:
        return "quiet"
    if now.named != deal.gun:
        return "wasted" if now.named == now.shot else "stabbed"
    if now.gun_was_known:
        return "immune"
    if hidden_gun == "parry":
        return "parried"
    return "voided" if hidden_gun == "deadly_unless_fired" and now.shot else "backfired"


def _settle(state: Evening, deal: Deal, context: MoveContext) -> None:
    now = deal.round
    now.outcome = _outcome(state, deal)
    if now.named and now.named == deal.gun:
        deal.gun_known = True
    if now.outcome == "backfired":
        end_game(state, deal, "backfired", context)
        return
    if now.named and now.outcome == "stabbed":
        deal.deaths[now.named] = Death(round=len(deal.rounds), cause="stabbed")
    context.say(*narration.note(state, deal))
    if now.outcome in ("quiet", "immune") and order.restless(state, deal):
        context.say("Foul: the Murderer had to name someone this round")
    deal.phase = "aftermath"
    if len(state.living()) <= 2:
        end_game(state, deal, "last_two", context)
