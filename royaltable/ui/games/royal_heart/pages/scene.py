"""The Scene grid: one click for each thing that a Suitor does."""

from functools import partial
from itertools import zip_longest

from royaltable.dice.chances import percent
from royaltable.games.royal_heart import chances
from royaltable.games.royal_heart.commands.scenes import (
    AwardCharm,
    AwardEvent,
    EndScene,
    GiveFavor,
    TryEvent,
)
from royaltable.games.royal_heart.moves import scene_of, seat_of, suitor_of
from royaltable.games.royal_heart.prospects import Prospects
from royaltable.games.royal_heart.setting import SuitorVirtue
from royaltable.games.royal_heart.state import Seat
from royaltable.games.royal_heart.terms import SUITOR_VIRTUE_NAMES
from royaltable.games.royal_heart.view import DeedView
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.deed_menus import charm_menu, event_menu, favor_menu, rivals_menu
from royaltable.ui.games.royal_heart.pages.columns import Column, Columns
from royaltable.ui.games.royal_heart.waiting import show_waiting
from royaltable.ui.games.royal_heart.widgets.deed_tile import DeedLook, DeedTile, Standing
from royaltable.ui.games.royal_heart.widgets.duel_bar import DuelBar
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost, CourtPage, Heading, HerVirtues
from royaltable.ui.games.royal_heart.widgets.real_dice import ask_faces
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.choices import Switch
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import Keyed, OnDemand, column, group, row
from royaltable.ui.kit.widgets.menus import pop_up

_STANDINGS: dict[str, Standing] = {"open": "open", "claimed": "claimed", "earned": "earned"}


class _SceneColumn(Column):
    def __init__(self, host: CourtHost, player: str) -> None:
        super().__init__(host, player)
        self._charms = Keyed(column(gap=3), partial(DeedTile, partial(charm_menu, self, host, player)))
        self._events = Keyed(column(gap=3), partial(DeedTile, partial(event_menu, self, host, player)))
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
        court, view = self.host.state, self.host.view.suitor(seat.id)
        rows = max(len(one.charms) for one in court.present)
        for tile, charm in zip_longest(self._charms.sync(range(rows)), view.charms):
            tile.setVisible(charm is not None)
            if charm:
                self.host.bind(tile, AwardCharm(player=seat.id, charm=charm.place))
                tile.set(seat.name, _look(charm))
        for tile, event in zip(self._events.sync(range(len(view.events))), view.events, strict=True):
            if event.test:
                self._show_test(tile, seat, event, event.test)
            else:
                self.host.bind(tile, AwardEvent(player=seat.id, event=event.place))
                tile.set(seat.name, _look(event))
        self._show_favor(seat)

    def _show_favor(self, seat: Seat) -> None:
        if seat.favor:
            self._favor.set(tr("Has {favor}", favor=seat.favor))
            self._favor.describe(
                tr("{name} has {favor} Favor", name=seat.name, favor=seat.favor),
                tr("Give another, or take one back."),
            )
            self._favor.on_click = self._offer_favor
            self._favor.block(None)
            return
        self._favor.set(tr("Favor"))
        self._favor.describe(
            tr("Give Favor to {name}", name=seat.name),
            tr("Give him a Favor die. You have {left} left.", left=self.host.state.favor),
        )
        self.host.bind(self._favor, GiveFavor(player=seat.id))

    def _offer_favor(self) -> None:
        pop_up(self._favor, favor_menu(self.host, self.player))

    def _show_test(self, tile: DeedTile, seat: Seat, event: DeedView, virtue: SuitorVirtue) -> None:
        host, test = self.host, TryEvent(player=seat.id, event=event.place)
        tried = event.standing in ("earned", "failed")
        if tried:
            outcome = tr("passed") if event.standing == "earned" else tr("failed")
            tile.on_click = tile.offer
            tile.block(None)
        elif event.opposed and event.standing == "open":
            outcome = tr("contest")
            tile.on_click = partial(self._offer_rivals, tile, event.place, virtue)
            tile.block(None)
        else:
            outcome = tr("contest") if event.opposed else percent(chances.to_pass(seat, virtue))
            host.bind(
                tile,
                test,
                partial(self._ask_faces, test, virtue) if host.real_dice else partial(self._try, test),
            )
        look = _look(event)._replace(
            virtue=str(SUITOR_VIRTUE_NAMES[virtue]),
            rating=suitor_of(seat).virtues.rating(virtue),
            outcome=outcome,
            real_dice=host.real_dice and event.standing == "open" and not event.opposed,
        )
        tile.set(seat.name, look)
        for passed, button in tile.verdicts.items():
            verdict = TryEvent(player=seat.id, event=event.place, passed=passed)
            host.bind(button, verdict, partial(self._try, verdict))

    def _offer_rivals(self, tile: DeedTile, place: int, virtue: SuitorVirtue) -> None:
        pop_up(tile, rivals_menu(self.host, self.player, place, virtue))

    def _try(self, test: TryEvent) -> None:
        tile = self._events.widgets[test.event]
        if self.host.do(test):
            self._narrate()
            if tile.hasFocus():
                tile.focusNextChild()

    def _ask_faces(self, test: TryEvent, virtue: SuitorVirtue) -> None:
        def enter(faces: list[int]) -> None:
            self.host.do_or_raise(test.model_copy(update={"faces": faces}))
            self._narrate()

        ask_faces(self, seat_of(self.host.state, self.player), virtue, enter)

    def _narrate(self) -> None:
        test = seat_of(self.host.state, self.player).wooing.last_test
        if test and test.narration:
            self.host.notify(test.narration)


def _look(deed: DeedView) -> DeedLook:
    return DeedLook(deed.label, deed.text, deed.dice, _STANDINGS.get(deed.standing, "lost"))


class ScenePage(CourtPage):
    def __init__(self, host: CourtHost, read_card: Do) -> None:
        super().__init__(host)
        self._heading, self._virtues = Heading(crowded=True), HerVirtues()
        self._real, self._favor = Switch(tr("Real dice"), host.use_real_dice), caption()
        self._columns = Columns(host, _SceneColumn)
        self._duel = OnDemand(partial(DuelBar, host))
        self.gold = self._end = Button(tr("End the Scene"), kind="gold")
        controls = (
            icon_button(tr("Read the Scene's card (S)"), "help", read_card, small=False),
            self._virtues,
            column(self._real, row(4, self._favor, gap=0), gap=0),
            self._end,
        )
        self._top = group(self._heading.beside(*controls))
        column(self._duel.place, self._top, (self._columns.layout, 1), gap=6, on=self)

    def refresh(self) -> None:
        court = self.host.state
        self._heading.title.set(scene_of(court).name)
        if not show_waiting(court, self._heading.hint):
            self._heading.hint.set(scene_of(court).ends, "muted")
        self._virtues.refresh(self.host)
        self._real.set(self.host.real_dice)
        self._favor.set(tr("Favor left: {favor}", favor=court.favor))
        self._columns.refresh()
        self.host.bind(self._end, EndScene())
        if duel := self._duel.when(court.duel):
            # It takes the heading's place, since a full grid leaves no other room.
            duel.setFixedHeight(self._top.sizeHint().height())
            self._top.setHidden(court.duel is not None)
            duel.refresh()
