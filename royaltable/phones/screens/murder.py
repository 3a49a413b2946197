"""Murder in the hand. It is made from the table view, so every living player's phone is alike.

The one secret, the slip, is no part of a screen. It comes only in the answer to a `Hold`.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from royaltable.core.command import AnyCommand
from royaltable.games.murder import asides, prompts
from royaltable.games.murder.commands.accidents import Misdeal
from royaltable.games.murder.commands.draw import FillHat, KeepSlip, LookAtSlip, PassHat
from royaltable.games.murder.commands.ending import CallOff, Unmask
from royaltable.games.murder.commands.guess import Guess
from royaltable.games.murder.commands.gun import AnswerShot, Shoot, ShowGun
from royaltable.games.murder.commands.notes import (
    AnswerNamed,
    BeginNotes,
    CollectNotes,
    EnterNotes,
    GoOn,
    ReadNotes,
    WriteNote,
)
from royaltable.games.murder.commands.seating import RemovePlayer, Reseat
from royaltable.games.murder.commands.speak import NextSpeaker
from royaltable.games.murder.terms import SLIPS
from royaltable.games.murder.view import SeatView, TableView
from royaltable.messages import Message, joined, msg
from royaltable.phones.blocks import (
    Block,
    Button,
    Card,
    Choices,
    Fold,
    Group,
    Heading,
    Hold,
    Screen,
    Tab,
    Text,
)
from royaltable.phones.screens import murder_table
from royaltable.phones.seat import Seat


class _Part(NamedTuple):
    blocks: Sequence[Block]
    foot: Sequence[Block] = ()


def screen(seat: Seat[TableView]) -> Screen:
    view = seat.table.among(seat.on_phones, seat.now)
    seated = _Seated(seat, view, seat.player) if seat.player else None
    now = seated.now() if seated else _Part(murder_table.happening(view))
    table = [*murder_table.seats(view), *(seated.accidents() if seated else ())]
    # In the foot, which grows upwards, so that news moves nothing from under a thumb.
    news = [Text(line, "accent", key="news") for line in seat.news(asides.ALL)]
    return Screen(
        joined([msg("Murder"), _stage(view)], " · "),
        [
            Tab(msg("Now"), now.blocks, [*news, *now.foot], key="now"),
            Tab(msg("The table"), table, key="table"),
        ],
        prompts.tally(view) if view.at_once else "",
        moment=f"{_call(view)} {view.turn if view.phase == 'speak' else ''} {len(view.notes)} {view.points}",
        call=_call(view),
    )


def _call(view: TableView) -> str:
    return f"{view.deal} {view.round} {view.phase} {sum(chair.left for chair in view.chairs)}"


def _stage(view: TableView) -> Message:
    if view.phase in ("seat", "over"):
        return msg("Game {n}", n=view.game)
    return msg("The draw") if view.first_draw else msg("Round {n}", n=view.round)


def _slip(held: SeatView) -> list[Block]:
    assert held.role
    name, advice = prompts.role_name(held.role), prompts.role_advice(held.role)
    return [Card(name, advice, icon=f"murder/{held.role}", style="slip")]


class _Seated:
    """What one seated player can do."""

    def __init__(self, seat: Seat[TableView], view: TableView, player: str) -> None:
        self.seat, self.view, self.player = seat, view, player

    def now(self) -> _Part:
        view = self.view
        if view.at_once and self.player in view.waiting:
            return self._draw() if view.phase == "draw" else self._note()
        asked, gun, look = self._question(), self._gun(), self._second_look()
        aside = self._aside()
        blocks = [*murder_table.happening(view, self.player), *aside.blocks]
        if aside.foot and not asked.foot:
            return _Part(blocks, [*aside.foot, *self._steps()])
        blocks += [*aside.foot, *asked.blocks, *gun.blocks]
        if gun.foot:
            # The trigger must stay in reach under a long list of targets, and the foot has room for two.
            return _Part([*blocks, *look], [*gun.foot, *self._steps()])
        return _Part(blocks, [*look, *asked.foot, *self._steps()])

    def accidents(self) -> list[Block]:
        view, blocks = self.view, self._going()
        for title, verb, warning, move in (
            (msg("Misdeal"), msg("Deal afresh"), prompts.misdeal(), Misdeal()),
            (msg("Call it off"), msg("End the game"), prompts.calling_off(view), CallOff()),
        ):
            if self._may(move):
                button = self.seat.button(verb, move, confirm=msg("Tap again to end this deal for everyone"))
                blocks.append(Fold(title, [Text(warning), button], key=type(move).__name__))
        return blocks

    def _may(self, move: AnyCommand) -> bool:
        return not self.seat.obstacle(move)

    def _pick(self, key: str, label: Message, picks: Sequence[str | None]) -> Choices:
        # A key for each step, so that a pick is never carried into the next.
        options = [(pick, prompts.on_a_note(self.view, pick)) for pick in picks]
        return Choices(label, options, key=f"{key} {_call(self.view)}")

    def _hold(self, text: Message, *, large: bool = False) -> Hold:
        offer = self.seat.reveal("slip", _slip, LookAtSlip(player=self.player))
        return Hold(text, large, offer=offer, key="slip")

    def _second_look(self) -> list[Block]:
        allowed = self._may(LookAtSlip(player=self.player))
        return [self._hold(msg("Hold to look again"))] if allowed else []

    def _draw(self) -> _Part:
        again = msg("Hold to look again. The table will be told.")
        blocks = [
            Heading(msg("Your slip, {name}", name=self.view.name(self.player))),
            Text(joined([msg("Shield your phone."), prompts.passing(self.view, None).line], " "), "muted"),
            self._hold(
                again if self.player in self.view.looked else msg("Hold to see your slip"), large=True
            ),
        ]
        return _Part(blocks, [self.seat.button(msg("I have seen it"), KeepSlip(player=self.player), "gold")])

    def _note(self) -> _Part:
        picks = [pick for pick in self.view.choices if pick != self.player]
        # Each list has an order of its own, so that where a thumb lands tells a neighbour nothing.
        Random(f"{self.player} {self.view.notes_began}").shuffle(picks)
        note = self._pick("note", msg("Your note"), picks)
        blocks = [Heading(msg("Write your note")), Text(prompts.HOW_TO_WRITE, "muted")]
        blocks += murder_table.known_gun(self.view)
        if self.view.restless:
            blocks.append(Text(prompts.RESTLESS, "gold"))
        fold = self.seat.button(msg("Fold it"), WriteNote(player=self.player, pick=None), "gold", pick=note)
        return _Part([*blocks, note], [*self._second_look(), fold])

    def _aside(self) -> _Part:
        """For those who are out of this game."""
        view = self.view
        if view.phase == "seat" or view.ending or self.player in view.living:
            return _Part([])
        if self.player in view.latecomers:
            return _Part(
                [Card(msg("You are in the next deal"), msg("Watch this one, and see who lies well."))]
            )
        guess = Guess(player=self.player, suspect=view.living[0])
        if obstacle := self.seat.obstacle(guess):
            return _Part([Card(msg("You are dead"), obstacle, icon=prompts.SKULL)])
        suspects = [(each, view.name(each)) for each in view.living]
        key = f"guess {view.deal} {view.round} {len(suspects)}"
        suspect = Choices(msg("Who is the Murderer?"), suspects, key=key)
        return _Part(
            [Text(msg("You are dead. Guesses are shown afterwards."), "accent"), suspect],
            [self.seat.button(msg("Guess"), guess, "accent", suspect=suspect)],
        )

    def _gun(self) -> _Part:
        """Everyone has these until the gun is known, so that reaching for them gives nothing away."""
        view, player = self.view, self.player
        if view.gun_holder not in (None, player):
            return _Part([])
        sure = msg("Tap again. A false claim is a foul, for all to see.")
        if self._may(show := ShowGun(player=player)):
            return _Part([self.seat.button(msg("Show the gun"), show, confirm=sure)])
        others = [other for other in view.living if other != player]
        if not others or not self._may(shoot := Shoot(player=player, target=others[0])):
            return _Part([])
        aim = msg("Take aim") if view.gun_holder else msg("If you have the gun, take aim")
        target = self._pick("target", aim, others)
        sure = msg("Tap again to fire") if view.gun_holder else sure
        return _Part([target], [self.seat.button(msg("Fire"), shoot, "accent", confirm=sure, target=target)])

    def _question(self) -> _Part:
        """On paper, what the app has to be told."""
        view, button = self.view, self.seat.button
        if view.phase == "ask_shot" and (shot := view.shot):
            yes = button(msg("Yes, the Murderer"), AnswerShot(player=shot, murderer=True))
            return _Part(
                [], [yes, button(msg("No, innocent"), AnswerShot(player=shot, murderer=False), "gold")]
            )
        if view.phase == "ask_named" and (named := view.named):
            yes = button(msg("Yes, the gun"), AnswerNamed(player=named, gun=True))
            return _Part([], [yes, button(msg("No gun"), AnswerNamed(player=named, gun=False), "gold")])
        if role := view.wanted_role:
            holders = [each for each in view.living if self._may(Unmask(player=each, role=role))]
            holder = self._pick(role, prompts.role_name(role), holders)
            return _Part(
                [holder], [button(msg("Enter it"), Unmask(player="", role=role), "gold", player=holder)]
            )
        if self._may(EnterNotes(named=None)):
            names = [chair.id for chair in view.chairs if self._may(EnterNotes(named=chair.id))]
            read = self._pick("named", msg("The notes say"), [None, *names])
            return _Part([read], [button(msg("Enter it"), EnterNotes(named=None), "gold", named=read)])
        return _Part([])

    def _steps(self) -> list[Block]:
        """Nobody is in charge, so every seat has the next step."""
        view, button = self.view, self.seat.button
        if view.phase == "seat":
            return [button(msg("Deal"), FillHat(), "gold")]
        if view.phase == "over":
            return [
                button(msg("Back to the seats"), Reseat(), "quiet"),
                button(msg("Deal again"), FillHat(), "gold"),
            ]
        if view.phase == "gun" or self._may(ReadNotes()):
            return self._reading()
        if self._may(NextSpeaker()):
            skip = button(msg("Skip to the notes"), BeginNotes(), confirm=msg("Tap again to skip"))
            return [Group([skip, button(msg("Next speaker"), NextSpeaker(), "gold")], "row")]
        steps: list[tuple[Message, AnyCommand]] = [
            (msg("Everyone has drawn"), PassHat()),
            (msg("Begin the notes"), BeginNotes()),
            (msg("The notes are in"), CollectNotes()),
            (msg("The whole story") if view.ending else msg("Round {n}", n=view.round + 1), GoOn()),
        ]
        return [button(text, move, "gold") for text, move in steps if self._may(move)]

    def _reading(self) -> list[Block]:
        view, button = self.view, self.seat.button
        if view.gun_may_fire and (resume := self.seat.resuming_countdown()):
            return [Button(msg("Resume the countdown"), "gold", offer=resume)]
        if not view.notes:
            return [button(msg("Read the first note"), ReadNotes(), "gold")]
        rest = button(msg("Read the rest"), ReadNotes(all=True))
        return [Group([rest, button(msg("Next note"), ReadNotes(), "gold")], "row")]

    def _going(self) -> list[Block]:
        view, text = self.view, msg("Leave the table")
        move, sure = RemovePlayer(player=self.player), msg("Tap again to leave")
        playing = view.phase != "seat" and not view.ending and self.player in view.living
        blocks: list[Block] = [Text(prompts.going(view) if playing else prompts.KEEPS_PLACE)]
        if playing and view.on_paper:
            slips = [(role, prompts.role_name(role)) for role in SLIPS]
            slip = Choices(msg("The slip that you turn up"), slips, key="turned up")
            blocks += [slip, self.seat.button(text, move, confirm=sure, slip=slip)]
        else:
            blocks.append(self.seat.button(text, move, confirm=sure))
        return [Fold(msg("I have to go"), blocks, key="going")]
