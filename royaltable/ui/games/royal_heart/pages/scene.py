"""The Scene grid: one click for each thing that a Suitor does."""

from royaltable.dice.chances import percent
from royaltable.games.royal_heart import chances
from royaltable.games.royal_heart.commands.scenes import (
    AwardCharm,
    AwardEvent,
    EndScene,
    GiveFavor,
    TryEvent,
)
from royaltable.games.royal_heart.moves import scene_of, suitor_of
from royaltable.games.royal_heart.prospects import Prospects
from royaltable.games.royal_heart.state import Seat
from royaltable.games.royal_heart.terms import SUITOR_VIRTUE_NAMES
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.pages.columns import Column, Columns
from royaltable.ui.games.royal_heart.widgets.deed_tile import DeedLook, DeedTile, Standing
from royaltable.ui.games.royal_heart.widgets.duel_bar import DuelBar
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost, CourtPage, Heading, HerVirtues
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.choices import Switch
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import Keyed, column, group, row


class _SceneColumn(Column):
    def __init__(self, host: CourtHost, player: str) -> None:
        super().__init__(host, player)
        self._charms = Keyed(column(gap=3), DeedTile)
        self._events = Keyed(column(gap=3), DeedTile)
        self._favor = Button(icon="star", small=True)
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

    def set(self, seat: Seat, shown: Prospects) -> None:
        super().set(seat, shown)
        court, charms = self.host.state, suitor_of(seat).charms
        for place, tile in enumerate(self._charms.sync(range(len(charms)))):
            charm, earned = charms[place], place in seat.wooing.charms
            self.host.bind(tile, AwardCharm(player=seat.id, charm=place))
            tile.set(seat.name, DeedLook(charm.label, charm.text, charm.dice, "earned" if earned else "open"))
        for place, tile in enumerate(self._events.sync(range(len(scene_of(court).events)))):
            self._show_event(tile, seat, place)
        self._favor.set(tr("Has {favor}", favor=seat.favor) if seat.favor else tr("Favor"))
        self._favor.describe(
            tr("Give Favor to {name}", name=seat.name),
            tr("Give him a Favor die. You have {left} left.", left=court.favor),
        )
        self.host.bind(self._favor, GiveFavor(player=seat.id))

    def _show_event(self, tile: DeedTile, seat: Seat, place: int) -> None:
        host, event, earned = self.host, scene_of(self.host.state).events[place], place in seat.wooing.events
        if event.test:
            host.bind(tile, TryEvent(player=seat.id, event=place), self._remind if host.real_dice else None)
        else:
            host.bind(tile, AwardEvent(player=seat.id, event=place))
        standing: Standing = "earned" if earned else "lost" if tile.obstacle else "open"
        look = DeedLook(event.label, event.text, event.dice, standing)
        if event.test:
            if earned or place in seat.wooing.failed:
                outcome = tr("passed") if earned else tr("failed")
            else:
                outcome = percent(chances.to_pass(seat, event.test))
            look = look._replace(
                virtue=str(SUITOR_VIRTUE_NAMES[event.test]),
                rating=suitor_of(seat).virtues.rating(event.test),
                outcome=outcome,
                real_dice=host.real_dice and not tile.obstacle,
            )
        tile.set(seat.name, look)
        for passed, button in tile.verdicts.items():
            host.bind(button, TryEvent(player=seat.id, event=place, passed=passed))

    def _remind(self) -> None:
        self.host.notify(tr("He rolls his own dice: press Pass or Fail."))


class ScenePage(CourtPage):
    def __init__(self, host: CourtHost, read_card: Do) -> None:
        super().__init__(host)
        self._heading, self._virtues = Heading(crowded=True), HerVirtues()
        self._real, self._favor = Switch(tr("Real dice"), host.use_real_dice), caption()
        self._columns = Columns(host, _SceneColumn)
        self._duel: DuelBar | None = None
        self.gold = self._end = Button(tr("End the Scene"), kind="gold")
        controls = (
            icon_button(tr("Read the Scene's card (S)"), "help", read_card, small=False),
            self._virtues,
            column(self._real, row(4, self._favor, gap=0), gap=0),
            self._end,
        )
        self._top = group(self._heading.beside(*controls))
        self._rows = column(self._top, (self._columns.layout, 1), gap=6, on=self)

    def refresh(self) -> None:
        court = self.host.state
        self._heading.title.set(scene_of(court).name)
        self._heading.hint.set(scene_of(court).ends)
        self._virtues.refresh(self.host)
        self._real.set(self.host.real_dice)
        self._favor.set(tr("Favor left: {favor}", favor=court.favor))
        self._columns.refresh()
        self.host.bind(self._end, EndScene())
        if court.duel and not self._duel:
            self._duel = DuelBar(self.host)
            self._rows.insertWidget(0, self._duel)
        if self._duel:
            # It takes the heading's place, since a full grid leaves no other room.
            self._duel.setFixedHeight(self._top.sizeHint().height())
            self._top.setHidden(court.duel is not None)
            self._duel.refresh()
