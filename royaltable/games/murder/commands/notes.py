"""Writing the notes, reading them out, and what comes of them."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.murder import narration, order
from royaltable.games.murder.commands.base import OwnMove, TableMove
from royaltable.games.murder.commands.ending import end_game, lay_open
from royaltable.games.murder.commands.speak import add_round, open_notes, open_round
from royaltable.games.murder.state import Deal, Evening
from royaltable.games.murder.terms import Death, Outcome
from royaltable.messages import Message, msg


class BeginNotes(TableMove):
    label = msg("Begin the notes")

    def check(self, state: Evening) -> None:
        state.during("speak", otherwise=msg("The notes begin after the speeches."))

    def apply(self, state: Evening, context: MoveContext) -> None:
        open_notes(state.in_play, context)
        context.say(msg("Everyone writes a note"), story=False)


class UnfoldNote(OwnMove):
    """Shuffles the list afresh at each opening, so that where the pointer went says nothing."""

    label = msg("Open a note")
    undoable = False

    def check(self, state: Evening) -> None:
        _check_writer(state, self.player)

    def apply(self, state: Evening, context: MoveContext) -> None:
        choices = order.choices(state, state.in_play, self.player)
        context.rng.shuffle(choices)
        state.in_play.open_notes[self.player] = choices


class WriteNote(OwnMove):
    """Everyone picks by the same rules. Only the Murderer's pick will be read out."""

    label = msg("Write a note")
    pick: str | None

    def check(self, state: Evening) -> None:
        _check_writer(state, self.player)
        choices = order.choices(state, state.in_play, self.player)
        require(self.pick in choices, msg("That is not on this round’s list."))

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.in_play
        deal.round.picks[self.player] = self.pick
        deal.open_notes.pop(self.player, None)
        if not order.waiting(state, deal):
            _open_gun_window(deal, context)


class CollectNotes(TableMove):
    label = msg("Collect the notes")

    def check(self, state: Evening) -> None:
        require(state.on_paper, msg("Every living player must write a note first."))
        state.during("write", otherwise=msg("Nobody is writing."))

    def apply(self, state: Evening, context: MoveContext) -> None:
        _open_gun_window(state.in_play, context)


class ReadNotes(TableMove):
    """Reads the next note, or `all` that are left. On paper it only closes the gun window."""

    label = msg("Read the notes")
    all: bool = False

    def check(self, state: Evening) -> None:
        deal = state.during("gun", "reveal", otherwise=msg("There are no notes to read."))
        if state.on_paper:
            require(
                deal.phase == "gun" and not self.all, msg("Read the notes aloud, and enter what they say.")
            )

    def awaits_countdown(self, state: Evening) -> Message | None:
        deal = state.deal
        if deal and deal.phase == "gun" and order.loaded(state, deal):
            return msg("The gun has until the countdown ends.")
        return None

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.in_play
        if deal.phase == "gun" and not deal.round.shot:
            context.say(msg("The gun stays silent"))
        deal.phase = "reveal"
        if state.on_paper:
            return
        now, pile = deal.round, order.pile(deal)
        now.read = pile if self.all else now.read + 1
        if now.read > now.place:
            now.named = now.picks.get(deal.knife or "")
        if now.read >= pile:
            _settle(state, deal, context)


class EnterNotes(TableMove):
    """On paper: the name that was read out, or None if every note said Innocent."""

    label = msg("Enter the notes")
    named: str | None

    def check(self, state: Evening) -> None:
        require(state.on_paper, msg("The app holds the notes, and reads them itself."))
        deal = state.during("reveal", otherwise=msg("The notes are not being read."))
        if self.named:
            guest = state.guest(self.named)
            if guest.id not in deal.deaths:
                state.alive(guest.id)
            require(
                guest.id in order.speakers(deal),
                msg("{name} died in an earlier round, so no note can name them.", name=guest),
            )
            require(
                [other for other in deal.living if other != deal.gun] != [guest.id],
                msg(
                    "Only {name} can be the Murderer now, and a Murderer must name somebody else.", name=guest
                ),
            )

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.in_play
        deal.round.named, deal.round.read = self.named or None, order.pile(deal)
        if self.named and not deal.gun_known:
            deal.phase = "ask_named"
        else:
            _settle(state, deal, context)


class AnswerNamed(TableMove):
    """On paper: whether the player who was just named holds the gun."""

    label = msg("Say who was named")
    player: str
    gun: bool

    def check(self, state: Evening) -> None:
        deal = state.during("ask_named", otherwise=msg("Nobody has just been named."))
        require(self.player == deal.round.named, msg("It is another player who was named."))

    def apply(self, state: Evening, context: MoveContext) -> None:
        if self.gun:
            state.in_play.gun = self.player
        _settle(state, state.in_play, context)


class GoOn(TableMove):
    """From what the notes did to the next round, or to the whole story if the game has ended."""

    label = msg("Go on")

    def check(self, state: Evening) -> None:
        state.during("aftermath", otherwise=msg("The round is not over."))

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.in_play
        if deal.ending:
            lay_open(state, deal, context)
            return
        add_round(deal)
        open_round(state, deal, context)


def _check_writer(state: Evening, player: str) -> None:
    require(not state.on_paper, msg("The notes are written on paper."))
    deal = state.during("write", otherwise=msg("It is not the time to write."))
    writer = state.alive(player)
    require(player not in deal.round.picks, msg("{name} has already written a note.", name=writer))


def _open_gun_window(deal: Deal, context: MoveContext) -> None:
    deal.phase = "gun"
    context.say(msg("The notes are in"), story=False)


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
    context.say(narration.note(deal, state.guest))
    if now.outcome in ("quiet", "immune") and order.restless(state, deal):
        context.say(msg("Foul: the Murderer had to name someone this round"))
    deal.phase = "aftermath"
    if len(deal.living) <= 2:
        end_game(state, deal, "last_two", context)
