"""Rolling for Affection: Favor first, then the Virtue that he targeted, then his pool."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.core.text import score_text
from royaltable.dice.chances import percent
from royaltable.games.royal_heart.commands.affection import (
    CloseScene,
    FollowVotes,
    NameTarget,
    RollAffection,
    RollForEveryone,
    SpendFavor,
)
from royaltable.games.royal_heart.commands.mending import MendTarget
from royaltable.games.royal_heart.commands.scenes import GiveFavor
from royaltable.games.royal_heart.prospects import Prospects
from royaltable.games.royal_heart.rolls import affection_request
from royaltable.games.royal_heart.setting import VIRTUES, Virtue
from royaltable.games.royal_heart.state import Seat
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES, successes_text
from royaltable.messages import listed, plural, tr
from royaltable.ui.games.royal_heart.pages.columns import Column, Columns
from royaltable.ui.games.royal_heart.waiting import show_waiting
from royaltable.ui.games.royal_heart.widgets.die_select import DieSelect
from royaltable.ui.games.royal_heart.widgets.parts import (
    CourtHost,
    CourtPage,
    Heading,
    HerVirtues,
    die,
    faces_of,
)
from royaltable.ui.games.royal_heart.widgets.real_dice import FacesOrSuccesses
from royaltable.ui.kit.paint.canvas import Canvas, band, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.scaling import enlarged
from royaltable.ui.kit.paint.type import BODY, SMALL, STRONG, Type
from royaltable.ui.kit.theme import bound, px, sized
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.choices import Switch
from royaltable.ui.kit.widgets.dice_row import DiceRow
from royaltable.ui.kit.widgets.label import Label, caption
from royaltable.ui.kit.widgets.layout import STRETCH, column, group, row
from royaltable.ui.kit.widgets.tile import Tile


class _VirtueLook(NamedTuple):
    name: str
    chosen: bool
    chances: str
    votes: int


class _VirtueTile(Tile[_VirtueLook]):
    size_wanted = (80, 44)
    policy = (QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def __init__(self) -> None:
        super().__init__(None)
        self.setCheckable(True)

    def set(self, seat: Seat, virtue: Virtue, shown: Prospects) -> None:
        name, chosen, chances, tip = str(HER_VIRTUE_NAMES[virtue]), seat.wooing.target == virtue, "", ""
        if shown.now and shown.with_a_die_more:
            now, more = percent(shown.now.to_gain[virtue]), percent(shown.with_a_die_more.to_gain[virtue])
            chances = tr("{now} · +1 die {more}", now=now, more=more)
            tip = tr(
                "His chance to gain Affection is {now}, or {more} with one more die.", now=now, more=more
            )
        self.setChecked(chosen)
        votes = sum(vote == virtue for vote in seat.wooing.votes.values())
        if votes:
            counted = plural("{count} vote.", "{count} votes.", votes)
            tip = f"{counted} {tip}".strip()
        self.show_look(_VirtueLook(name, chosen, chances, votes), f"{seat.name}: {name}", tip)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        with enlarged(canvas, rect, 140, 44) as room:
            self._paint(*room)

    def _paint(self, canvas: Canvas, rect: QRectF) -> None:
        name, chosen, chances, votes = self.look
        canvas.box(
            rect,
            self.lit(canvas, "accent" if chosen else "raised") if chosen or self.isEnabled() else None,
            radius=6,
        )
        words = inset(rect, 4, px(4))
        if chances:
            tone: Tone = "on_accent" if chosen else "secret_text"
            canvas.text(band(words, px(18), px(16)), chances, Type(11), tone, "centre", smallest=9)
            words.setHeight(px(18))
        ink: Tone = "on_accent" if chosen else "text" if self.isEnabled() else "muted"
        if votes:
            badge = square(QPointF(words.right() - px(7), words.center().y()), px(16))
            canvas.oval(badge, "gold")
            canvas.text(badge, str(votes), Type(11, bold=True), "on_gold", "centre")
            words.setRight(badge.left() - 2)
        canvas.text(words, name, STRONG if chosen else BODY, ink, "centre", smallest=10)


class _AffectionColumn(Column):
    def __init__(self, host: CourtHost, player: str) -> None:
        super().__init__(host, player)
        self._favor = Button(icon="star", small=True)
        self._targets = {virtue: _VirtueTile() for virtue in VIRTUES}
        self._deeds = Label("", SMALL, "gold_text", lines=3)
        bound(self._deeds, QWidget.setFixedHeight, lambda: 3 * sized(SMALL).line_height)
        self._die, self._dice = DieSelect(host), DiceRow(36, rows=3, align="centre")
        # On a small screen the dice give way to the boxes for real ones.
        self._dice.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        bound(self._dice, QWidget.setMinimumHeight, 40)
        self._roll = Button(tr("Roll"), icon="die")
        self._typed = FacesOrSuccesses(host, RollAffection, stacked=True)
        self._typed.faces.entered.connect(self._move_on)
        self._outcome = Label("", Type(15, bold=True), align="centre")
        self._result = Label("", SMALL, "secret_text", "centre", lines=2)
        self._before = group(column(self._die, self._roll, self._typed, gap=4))
        column(
            self.head,
            self.pool,
            row((self._favor, 1), self.more, gap=3),
            self._deeds,
            caption(tr("He targeted")),
            *self._targets.values(),
            8,
            (self._dice, 100),
            self._before,
            self._outcome,
            self._result,
            STRETCH,
            gap=3,
            margin=6,
            on=self,
        )

    def set(self, seat: Seat, shown: Prospects) -> None:
        super().set(seat, shown)
        for virtue, tile in self._targets.items():
            tile.set(seat, virtue, shown)
            mends = seat.wooing.roll and virtue != seat.wooing.target
            self.host.bind(tile, (MendTarget if mends else NameTarget)(player=seat.id, virtue=virtue))
        self._show_deeds(seat)
        self._show_favor(seat)
        self._show_roll(seat)
        self._result.set(_result(seat, shown))

    def enlarge(self, factor: float) -> None:
        for part in (self._dice, self._outcome, self._result):
            part.enlarge(factor)
        self._dice.setMaximumHeight(self._dice.sizeHint().height())
        for tile in self._targets.values():
            bound(tile, QWidget.setFixedHeight, 44 * factor)

    def _show_deeds(self, seat: Seat) -> None:
        deeds = self.host.view.suitor(seat.id).deeds
        leanings = (
            tr("{deed}: leans on her {virtue}", deed=deed.label, virtue=HER_VIRTUE_NAMES[deed.leans])
            if deed.leans
            else deed.label
            for deed in deeds
        )
        idle = tr("He joins in from the next Scene.") if seat.wooing.sits_out else tr("No Charms or Events")
        self._deeds.set(
            " · ".join(deed.label for deed in deeds) or idle,
            "gold_text" if deeds else "muted",
            "\n".join(leanings),
        )

    def _show_favor(self, seat: Seat) -> None:
        spent, holds = seat.wooing.favor, bool(seat.favor) and not seat.wooing.roll
        move: SpendFavor | GiveFavor = SpendFavor(player=seat.id, dice=1 if holds else -spent)
        if holds:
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
            # Once he has rolled, it could not be spent here.
            move = move if seat.wooing.roll else GiveFavor(player=seat.id)
        self._favor.set(text)
        self._favor.describe(tr("{name}: Favor, {action}", name=seat.name, action=text), tip)
        self._favor.select(holds)
        self.host.bind(self._favor, move)

    def _show_roll(self, seat: Seat) -> None:
        rolled, request = seat.wooing.roll, affection_request(self.host.state, seat)
        typed = self.host.real_dice and bool(request.sides) and not rolled
        self._typed.set(request if typed else None, seat.name)
        self._before.setHidden(rolled is not None or seat.wooing.sits_out)
        self._roll.setHidden(typed)
        self._roll.setAccessibleName(tr("Roll for {name}", name=seat.name))
        self.host.bind(self._roll, RollAffection(request=request.id))
        self._die.show_seat(seat)
        self._dice.set(faces_of(rolled) if rolled else [die(sides, look="plain") for sides in request.sides])
        self._outcome.setVisible(rolled is not None)
        if rolled:
            self._outcome.set(str(successes_text(rolled.successes)))

    def _move_on(self) -> None:
        """To the same box of the next Suitor who has yet to roll."""
        waiting = [one for one in self.window().findChildren(FacesOrSuccesses) if one.isVisible()]
        if waiting:
            (waiting[0].successes if self._typed.by_successes else waiting[0].faces.box).setFocus()
        else:
            self.setFocus()


def _result(seat: Seat, shown: Prospects) -> str:
    if seat.wooing.roll:
        return "" if shown.result is None else tr("Result {result}", result=score_text(shown.result))
    now, more = (outlook.to_win if outlook else None for outlook in (shown.now, shown.with_a_die_more))
    if now is None or more is None:
        return ""
    return tr("To win {now}\n+1 die {more}", now=percent(now), more=percent(more))


class AffectionPage(CourtPage):
    def __init__(self, host: CourtHost) -> None:
        super().__init__(host)
        self._heading, self._virtues = Heading(tr("Roll for Affection"), crowded=True), HerVirtues()
        self._real = Switch(tr("Real dice"), host.use_real_dice)
        self.gold = self._next = Button(kind="gold")
        self._columns = Columns(host, _AffectionColumn)
        column(
            self._heading.beside(self._virtues, self._real, self._next),
            (self._columns.layout, 1),
            gap=6,
            on=self,
        )

    def refresh(self) -> None:
        waiting = self.host.state.yet_to_roll
        if not show_waiting(self.host.state, self._heading.hint):
            self._show_hint(waiting)
        self._virtues.refresh(self.host)
        self._real.set(self.host.real_dice)
        if not self.host.obstacle(FollowVotes()):
            self._next.set(tr("Follow the votes"))
            self.host.bind(self._next, FollowVotes())
        elif waiting and not self.host.real_dice:
            self._next.set(tr("Roll for everyone"))
            self.host.bind(self._next, RollForEveryone())
        else:
            self._next.set(tr("Close the Scene"))
            self._next.on_click = partial(self.host.do, CloseScene())
            # Never blocked: pressing it first enters the real dice that have been typed.
            self._next.block(None)
        self._columns.refresh()
        self._enlarge()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._enlarge()

    def _enlarge(self) -> None:
        for suitor in self._columns.widgets:
            suitor.enlarge(self.roominess)

    def _show_hint(self, waiting: list[Seat]) -> None:
        if holders := [seat.name for seat in waiting if seat.favor]:
            asking = tr("Favor to spend first? {names}", names=listed(holders))
            legend = "" if self.host.secrets_hidden else tr("Each figure is his chance to gain Affection.")
            self._heading.hint.set(f"{asking}\n{legend}".strip(), "gold_text")
        else:
            done = tr("Everyone has rolled. Click another Virtue to mend one; his dice stand.")
            self._heading.hint.set(self._advice() if waiting else done, "muted")

    def _advice(self) -> str:
        if self.host.secrets_hidden:
            return tr("Agree which Virtue each one targeted.")
        return tr("Agree which Virtue each one targeted. Under each is his chance to gain Affection.")
