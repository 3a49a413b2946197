"""Rolling for Affection: Favor first, then the Virtue that he targeted, then his pool."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from royaltable.core.faces import read_faces
from royaltable.core.text import listed, signed
from royaltable.dice.chances import percent
from royaltable.errors import Refused
from royaltable.games.royal_heart import chances
from royaltable.games.royal_heart.commands.affection import (
    CloseScene,
    NameTarget,
    RollAffection,
    RollForEveryone,
    SpendFavor,
)
from royaltable.games.royal_heart.commands.scenes import GiveFavor
from royaltable.games.royal_heart.moves import read_successes, seat_of, successes_text
from royaltable.games.royal_heart.state import VIRTUES, Seat, Virtue
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.pages.columns import Column, Columns
from royaltable.ui.games.royal_heart.widgets.die_select import DieSelect
from royaltable.ui.games.royal_heart.widgets.parts import (
    CourtHost,
    CourtPage,
    Heading,
    HerVirtues,
    die,
    faces_of,
    shows_affection,
)
from royaltable.ui.kit.paint.canvas import Canvas, band, inset
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.scaling import enlarged
from royaltable.ui.kit.paint.type import BODY, SMALL, STRONG, Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, Pressable
from royaltable.ui.kit.widgets.choices import Switch
from royaltable.ui.kit.widgets.dice_row import DiceRow
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.label import Label, caption
from royaltable.ui.kit.widgets.layout import STRETCH, column, group, row


class _VirtueTile(Pressable):
    def __init__(self, virtue: Virtue, on_click: Callable[[], object]) -> None:
        super().__init__(on_click)
        self._name, self._chances = tr(virtue.title()), ""
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set(self, player: str, chosen: bool, now: str, with_favor: str) -> None:
        tip = tr(
            "His chance to gain Affection is {now}, or {more} with one more die.", now=now, more=with_favor
        )
        self.describe(f"{player}: {self._name}", tip if now else "")
        self.setChecked(chosen)
        shown = tr("{now} · +1 die {more}", now=now, more=with_favor) if now else ""
        if shown != self._chances:
            self._chances = shown
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(80), px(44))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        with enlarged(canvas, rect, 140, 44) as room:
            self._paint(*room)

    def _paint(self, canvas: Canvas, rect: QRectF) -> None:
        chosen = self.isChecked()
        canvas.box(
            rect,
            self.lit(canvas, "accent" if chosen else "raised") if chosen or self.isEnabled() else None,
            radius=6,
        )
        words = inset(rect, 4, px(4))
        if self._chances:
            tone: Tone = "on_accent" if chosen else "secret_text"
            canvas.text(band(words, px(18), px(16)), self._chances, Type(11), tone, "centre", smallest=9)
            words.setHeight(px(18))
        ink: Tone = "on_accent" if chosen else "text" if self.isEnabled() else "muted"
        canvas.text(words, self._name, STRONG if chosen else BODY, ink, "centre", smallest=10)


class _AffectionColumn(Column):
    def __init__(self, host: CourtHost, player: str) -> None:
        super().__init__(host, player)
        self._favor = Button("", self._use_favor, icon="star", small=True)
        self._targets = {
            v: _VirtueTile(v, partial(host.do, NameTarget(player=player, virtue=v))) for v in VIRTUES
        }
        self._die, self._dice = DieSelect(host), DiceRow(36, rows=3, align="centre")
        self._roll = Button(tr("Roll"), partial(host.do, RollAffection(player=player)), icon="die")
        self._faces = Entry("", self._enter_faces, tr("His faces"), eager=True)
        self._successes = Entry("", self._enter_successes, tr("or successes"), eager=True)
        self._typed = group(column(self._faces, self._successes, gap=4))
        self._outcome = Label("", Type(15, bold=True), align="centre")
        self._result = Label("", SMALL, "secret_text", "centre", lines=2)
        self._before = group(column(self._die, self._roll, self._typed, gap=4))
        column(
            self.head,
            self.pool,
            row((self._favor, 1), self.more, gap=3),
            3,
            caption(tr("He targeted")),
            *self._targets.values(),
            8,
            self._dice,
            self._before,
            self._outcome,
            self._result,
            STRETCH,
            gap=3,
            margin=6,
            on=self,
        )

    def set(self, seat: Seat, winning: str) -> None:
        super().set(seat, winning)
        court, wooing = self.host.state, seat.wooing
        done = tr("{name} has rolled. Undo takes the roll back.", name=seat.name) if wooing.roll else None
        for button in (self.pool.less, self.pool.more, *self._targets.values()):
            button.block(done)
        for virtue, tile in self._targets.items():
            blank = done or self.host.secrets_hidden
            now, more = ("" if blank else percent(chances.to_gain(court, seat, virtue, n)) for n in (0, 1))
            tile.set(seat.name, wooing.target == virtue, now, more)
        self._show_favor(seat, done)
        self._show_roll(seat, winning)

    def enlarge(self, factor: float) -> None:
        for part in (self._dice, self._outcome, self._result):
            part.enlarge(factor)
        for tile in self._targets.values():
            tile.setFixedHeight(px(44 * factor))

    def _show_favor(self, seat: Seat, done: str | None) -> None:
        spent = seat.wooing.favor
        if seat.favor and not done:
            text, tip = (
                tr("Spend"),
                tr("He holds {n} Favor. Spend one on this roll, or keep it.", n=seat.favor),
            )
        elif spent:
            text, tip = tr("{n} spent", n=spent), tr("Click to keep it for later after all.")
        else:
            text, tip = (
                tr("Give"),
                tr("Give him a Favor die. You have {left} left.", left=self.host.state.favor),
            )
        self._favor.set(text)
        self._favor.describe(tr("{name}: Favor, {action}", name=seat.name, action=text), tip)
        self._favor.select(bool(seat.favor) and not done)
        nothing = not (seat.favor or spent or self.host.state.favor)
        self._favor.block(done or (tr("You have given all your Favor.") if nothing else None))

    def _show_roll(self, seat: Seat, winning: str) -> None:
        court, wooing = self.host.state, seat.wooing
        typed = self.host.real_dice and court.pool(seat) > 0
        if wooing.roll:
            self._faces.clear()
            self._successes.clear()
        self._before.setHidden(wooing.roll is not None)
        self._typed.setVisible(typed)
        self._roll.setHidden(typed)
        self._roll.setAccessibleName(tr("Roll for {name}", name=seat.name))
        self._roll.block(None if wooing.target else tr("First agree which Virtue he targeted."))
        self._faces.setAccessibleName(tr("{name}: faces", name=seat.name))
        self._successes.setAccessibleName(tr("{name}: successes", name=seat.name))
        self._die.show_seat(seat)
        self._dice.set(
            faces_of(wooing.roll) if wooing.roll else [die(seat.sides, look="plain")] * court.pool(seat)
        )
        self._outcome.setVisible(wooing.roll is not None)
        if wooing.roll:
            self._outcome.set(successes_text(wooing.roll.successes))
            result = tr("Result {result}", result=signed(wooing.result))
            self._result.set(result if shows_affection(self.host) else "")
        elif winning:
            more = percent(chances.to_win(court, 1)[seat.id])
            self._result.set(tr("To win {now}\n+1 die {more}", now=winning, more=more))
        else:
            self._result.set("")

    def _use_favor(self) -> None:
        seat = seat_of(self.host.state, self.player)
        if seat.favor or seat.wooing.favor:
            self.host.do(SpendFavor(player=seat.id, dice=1 if seat.favor else -seat.wooing.favor))
        else:
            self.host.do(GiveFavor(player=seat.id))

    def _enter_faces(self, text: str) -> bool:
        return self._enter(self._faces)

    def _enter_successes(self, text: str) -> bool:
        return self._enter(self._successes)

    def _enter(self, box: Entry) -> bool:
        roll = RollAffection(player=self.player)
        try:
            if box is self._faces:
                roll.faces = read_faces(box.text(), seat_of(self.host.state, self.player).sides)
            else:
                roll.successes = read_successes(box.text())
            self.host.do_or_raise(roll)
        except Refused as refusal:
            self.host.notify(str(refusal))
            return False
        # On to the same box of the next Suitor who has yet to roll.
        boxes = self.window().findChildren(Entry)
        alike = [one for one in boxes if one.isVisible() and one.placeholderText() == box.placeholderText()]
        (alike[0] if alike else self).setFocus()
        return True


class AffectionPage(CourtPage):
    def __init__(self, host: CourtHost) -> None:
        super().__init__(host)
        self._heading, self._virtues = Heading(tr("Roll for Affection"), crowded=True), HerVirtues()
        self._real = Switch(tr("Real dice"), host.use_real_dice)
        self._next = Button("", self._go_on, "gold")
        self._columns = Columns(host, _AffectionColumn)
        column(
            self._heading.beside(self._virtues, self._real, self._next),
            (self._columns.layout, 1),
            gap=6,
            on=self,
        )

    def refresh(self) -> None:
        court = self.host.state
        waiting = [seat for seat in court.present if not seat.wooing.roll]
        if holders := [seat.name for seat in waiting if seat.favor]:
            self._heading.hint.set(tr("Favor to spend first? {names}", names=listed(holders)), "gold_text")
        else:
            hint = tr("Agree which Virtue each one targeted.") if waiting else tr("Everyone has rolled.")
            if waiting and not self.host.secrets_hidden:
                hint += " " + tr("Under each is his chance to gain Affection.")
            self._heading.hint.set(hint, "muted")
        self._virtues.refresh(self.host)
        self._real.set(self.host.real_dice)
        if self._rolling():
            self._next.set(tr("Roll for everyone"))
            unnamed = listed(seat.name for seat in waiting if not seat.wooing.target)
            self._next.block(tr("First name a Virtue for {names}.", names=unnamed) if unnamed else None)
        else:
            self._next.set(tr("Close the Scene"))
            # Never blocked: pressing it enters the real dice that have been typed.
            self._next.block(None)
        self._columns.refresh()
        self._enlarge()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._enlarge()

    def _enlarge(self) -> None:
        for suitor in self._columns.widgets:
            suitor.enlarge(self.roominess)

    def _rolling(self) -> bool:
        return not self.host.real_dice and any(not seat.wooing.roll for seat in self.host.state.present)

    def _go_on(self) -> None:
        if self._rolling():
            self.host.do(RollForEveryone())
        elif self.host.do(CloseScene()):
            self.host.timer.reset()
