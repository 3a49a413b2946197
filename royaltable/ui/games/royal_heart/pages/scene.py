"""The Scene grid: one click for each thing that a Suitor does."""

from functools import partial

from royaltable.dice.chances import percent
from royaltable.games.royal_heart import chances
from royaltable.games.royal_heart.commands.scenes import (
    AwardCharm,
    AwardEvent,
    EndScene,
    GiveFavor,
    TryEvent,
    event_obstacle,
)
from royaltable.games.royal_heart.moves import scene_of, suitor_of
from royaltable.games.royal_heart.state import Seat
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.pages.columns import Column, Columns
from royaltable.ui.games.royal_heart.widgets.deed_tile import Deed, DeedTile, Standing
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost, CourtPage, Heading, HerVirtues
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.choices import Switch
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import Keyed, column, row


class _SceneColumn(Column):
    def __init__(self, host: CourtHost, player: str) -> None:
        super().__init__(host, player)
        self._charms = Keyed(column(gap=3), partial(DeedTile, self._charm))
        self._events = Keyed(column(gap=3), partial(DeedTile, self._event))
        self._favor = Button("", partial(host.do, GiveFavor(player=player)), icon="star", small=True)
        column(
            self.head,
            self.pool,
            caption(tr("Charms")),
            (self._charms.layout, 1),
            caption(tr("Events")),
            (self._events.layout, 1),
            2,
            row((self._favor, 1), self.more, gap=3),
            gap=3,
            margin=6,
            on=self,
        )

    def set(self, seat: Seat, winning: str) -> None:
        super().set(seat, winning)
        court, charms = self.host.state, suitor_of(seat).charms
        for place, tile in enumerate(self._charms.sync(range(len(charms)))):
            charm, earned = charms[place], place in seat.wooing.charms
            tile.set(Deed(seat.name, charm.label, charm.text, charm.dice, "earned" if earned else "open"))
        for place, tile in enumerate(self._events.sync(range(len(scene_of(court).events)))):
            tile.set(self._event_deed(seat, place))
        self._favor.set(tr("Has {favor}", favor=seat.favor) if seat.favor else tr("Favor"))
        self._favor.describe(
            tr("Give Favor to {name}", name=seat.name),
            tr("Give him a Favor die. You have {left} left.", left=court.favor),
        )
        self._favor.block(None if court.favor else tr("You have given all your Favor."))

    def _event_deed(self, seat: Seat, place: int) -> Deed:
        court = self.host.state
        event, obstacle = scene_of(court).events[place], event_obstacle(court, seat, place)
        earned, failed = place in seat.wooing.events, place in seat.wooing.failed
        note = rating = ""
        if event.test:
            outcome = (
                tr("passed")
                if earned
                else tr("failed")
                if failed
                else percent(chances.to_pass(seat, event.test))
            )
            rating = f"{tr(event.test.title())} {suitor_of(seat).virtues.rating(event.test)}"
            note = f"{rating} · {outcome}"
        asks = rating if self.host.real_dice and not obstacle else ""
        standing: Standing = "earned" if earned else "lost" if obstacle else "open"
        return Deed(seat.name, event.label, event.text, event.dice, standing, note, obstacle, asks)

    def _charm(self, place: int, _passed: bool | None) -> None:
        self.host.do(AwardCharm(player=self.player, charm=place))

    def _event(self, place: int, passed: bool | None) -> None:
        if not scene_of(self.host.state).events[place].test:
            self.host.do(AwardEvent(player=self.player, event=place))
        elif self.host.real_dice and passed is None:
            self.host.notify(tr("He rolls his own dice: press Pass or Fail."))
        else:
            self.host.do(TryEvent(player=self.player, event=place, passed=passed))


class ScenePage(CourtPage):
    def __init__(self, host: CourtHost, read_card: Do) -> None:
        super().__init__(host)
        self._heading, self._virtues = Heading(crowded=True), HerVirtues()
        self._real, self._favor = Switch(tr("Real dice"), host.use_real_dice), caption()
        self._columns = Columns(host, _SceneColumn)
        controls = (
            icon_button(tr("Read the Scene's card (S)"), "help", read_card, small=False),
            self._virtues,
            column(self._real, row(4, self._favor, gap=0), gap=0),
            Button(tr("End the Scene"), self._end, "gold"),
        )
        column(self._heading.beside(*controls), (self._columns.layout, 1), gap=6, on=self)

    def refresh(self) -> None:
        court = self.host.state
        self._heading.title.set(scene_of(court).name)
        self._heading.hint.set(scene_of(court).ends)
        self._virtues.refresh(self.host)
        self._real.set(self.host.real_dice)
        self._favor.set(tr("Favor left: {favor}", favor=court.favor))
        self._columns.refresh()

    def _end(self) -> None:
        if self.host.do(EndScene()):
            self.host.timer.pause()
