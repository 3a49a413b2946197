"""Choosing Suitors from the gallery, and answering for them."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.commands.seating import (
    Begin,
    ChooseSuitor,
    DrawSuitors,
    Highlight,
    RemovePlayer,
    ShowGallery,
)
from royaltable.games.royal_heart.lots import played_by, scenes_to_draw, suitors_to_draw
from royaltable.games.royal_heart.setting import Charm, Suitor
from royaltable.games.royal_heart.state import Seat
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.setting_library import SettingLibrary
from royaltable.ui.games.royal_heart.widgets.crest import Crest
from royaltable.ui.games.royal_heart.widgets.die_select import DieSelect
from royaltable.ui.games.royal_heart.widgets.gallery import PlayerTile, SuitorLook, SuitorTile
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost, CourtPage, Heading
from royaltable.ui.games.royal_heart.widgets.questions import Questions
from royaltable.ui.kit.paint.type import HEADING, SMALL, STRONG
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.choices import Select
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row, scrolling


class _CharmLine(QWidget):
    def __init__(self, _place: int) -> None:
        super().__init__()
        self._dice, self._text = Label("", STRONG, "gold_text"), paragraph("", SMALL, "text")
        bound(self._dice, QWidget.setFixedWidth, 18)
        row(column(self._dice, STRETCH), (self._text, 1), gap=2, on=self)

    def set(self, charm: Charm) -> None:
        self._dice.set(str(charm.dice))
        self._text.set(charm.text or charm.label)


class _Portrait(Card):
    """The Suitor of the player who is choosing."""

    def __init__(self, host: CourtHost) -> None:
        super().__init__()
        self._crest, self._name, self._virtues = (
            Crest(48),
            Label("", HEADING),
            Label("", SMALL, "muted", smallest=10),
        )
        self._about = ("", "")
        self._die = DieSelect(host)
        self._charms = Keyed(column(gap=4), _CharmLine)
        self._questions = Questions(host)
        self._description = paragraph("", SMALL)
        self._chosen = group(
            column(
                caption(tr("Charms, and their dice")),
                self._charms.layout,
                4,
                caption(tr("Answer a few")),
                self._questions,
                gap=6,
            )
        )
        top = row(self._crest, (column(self._name, self._virtues, gap=0), 1), margin=(0, 0, 6, 0))
        dice = row((Label(tr("His die"), SMALL, "muted"), 1), self._die)
        details = scrolling(column(self._description, dice, self._chosen, STRETCH, margin=(0, 0, 6, 0)))
        column(top, (details, 1), margin=(12, 10, 6, 10), on=self)

    def set(self, seat: Seat) -> None:
        suitor = seat.suitor or Suitor(name="")
        self._crest.set(suitor.crest, suitor.name)
        self._name.set(suitor.name or seat.name)
        self._virtues.set(str(prompts.his_virtues(suitor)) if seat.suitor else tr("Has yet to choose"))
        self._description.set(
            suitor.description or tr("Click a Suitor to see his Charms and questions here.")
        )
        self._die.show_seat(seat)
        if (seat.id, suitor.name) != self._about:
            # Out of sight, new rows are laid out together instead of one by one.
            self._about = (seat.id, suitor.name)
            self._chosen.hide()
        for line, charm in zip(self._charms.sync(range(len(suitor.charms))), suitor.charms, strict=True):
            line.set(charm)
        self._questions.set(seat.id, suitor.questions, seat.answers)
        self._chosen.setVisible(seat.suitor is not None)


class SuitorsPage(CourtPage):
    def __init__(self, host: CourtHost, library: SettingLibrary, go_back: Do) -> None:
        """Once the game has begun it serves latecomers, and `go_back` returns to the game."""
        super().__init__(host)
        self._library, self._go_back = library, go_back
        self._choosing = ""
        self._browsed: int | None = None
        heading = Heading(tr("Choose your Suitors"), tr("Pick a player, then the Suitor that he will be."))
        self._from = Select[int](tr("Suitors from"), {}, self._browse)
        bound(self._from, QWidget.setMinimumWidth, 160)
        self._by_lot = Button(tr("Draw the rest by lot"), icon="sparkle")
        self._gone = Button(tr("He is not coming"), kind="quiet")
        self.gold = self._next = Button(kind="gold")
        # Or the button beside it would move with the length of the next player's name.
        bound(self._next, QWidget.setFixedWidth, 160)
        self._players = Keyed(row(gap=6), partial(PlayerTile, self._choose_for))
        self._gallery = Keyed(Flow(gap=6, cell=200, across=3), partial(SuitorTile, self._highlight))
        self._portrait = _Portrait(host)
        gallery = scrolling(column(self._gallery.layout, STRETCH, margin=(0, 0, 4, 0)))
        column(
            heading.beside(self._from, self._gone, self._by_lot, self._next),
            row((self._players.layout, 100), STRETCH, gap=0),
            (row((gallery, 66), (self._portrait, 34), gap=6), 1),
            on=self,
        )

    def refresh(self) -> None:
        court, library, seat = self.host.state, self._library, self._seat()
        choosers = self._choosers()
        for tile, one in zip(self._players.sync(one.id for one in choosers), choosers, strict=True):
            tile.set(one, one is seat)
        place = library.shown(court, self._browsed)
        self._from.offer(library.names())
        self._from.set(place)
        early = court.phase == "suitors"
        offered = {suitor.name: suitor for suitor in library.settings[place].suitors}
        for card, suitor in zip(self._gallery.sync(offered), offered.values(), strict=True):
            taker = played_by(court, suitor)
            his = taker is not None and taker is seat
            card.set(SuitorLook(suitor, taker.name if taker else "", his))
            self.host.bind(
                card, ChooseSuitor(player=self._choosing, suitor=None if his and early else suitor)
            )
        if seat:
            self._portrait.set(seat)
        self._offer_next(seat)
        self._gone.setVisible(seat in court.arriving)
        self.host.bind(self._gone, RemovePlayer(player=self._choosing))

    def showEvent(self, event: QShowEvent) -> None:
        # Merely opening a saved game changes nothing.
        if self.window().testAttribute(Qt.WidgetAttribute.WA_Mapped) and not event.spontaneous():
            # Not while the page is being turned, which is itself the end of a move.
            QTimer.singleShot(0, self, self._show_gallery)

    def _show_gallery(self) -> None:
        court, library = self.host.state, self._library
        suitors = library.settings[library.shown(court, self._browsed)].suitors
        if suitors != court.gallery.value:
            self.host.do(ShowGallery(suitors=suitors))

    def _highlight(self, suitor: str) -> None:
        self._show_gallery()
        self.host.do(Highlight(suitor=suitor))

    def _choosers(self) -> list[Seat]:
        return list(filter(self.host.state.may_choose, self.host.state.players))

    def _offer_next(self, seat: Seat | None) -> None:
        court, settings, waiting = self.host.state, self._library.settings, self._waiting()
        on_show = self._library.shown(court, self._browsed)
        begin = Begin(
            suitors=suitors_to_draw(court, settings, on_show), scenes=scenes_to_draw(court, settings)
        )
        self._by_lot.setVisible(waiting is not None)
        self.host.bind(self._by_lot, DrawSuitors(suitors=begin.suitors))
        if court.phase != "suitors":
            self._next.set(tr("Back to the game"))
            self._next.on_click = self._go_back
            self._next.block(None)
            return
        following = self._waiting(besides=seat)
        self._next.set(tr("Next: {name}", name=following.name) if following else tr("Begin the game"))
        if waiting is None:
            self.host.bind(self._next, begin)
        else:
            self._next.on_click = partial(self._choose_for, waiting.id)
            undecided = tr("Choose a Suitor for {name}, or draw the rest by lot.", name=waiting.name)
            self._next.block(undecided if waiting is seat else None)

    def _seat(self) -> Seat | None:
        players = self._choosers()
        seat = next((seat for seat in players if seat.id == self._choosing), None)
        seat = seat or self._waiting() or next(iter(players), None)
        self._choosing = seat.id if seat else ""
        return seat

    def _waiting(self, besides: Seat | None = None) -> Seat | None:
        """The first who has no Suitor, starting with the one now choosing."""
        waiting = [seat for seat in self.host.state.players if seat.suitor is None and seat is not besides]
        return min(waiting, key=lambda seat: seat.id != self._choosing, default=None)

    def _choose_for(self, player: str) -> None:
        self._choosing = player
        self._show_gallery()
        if (seat := self._seat()) and seat.suitor:
            self.host.do(Highlight(suitor=seat.suitor.name))
        self.refresh()

    def _browse(self, place: int) -> None:
        self._browsed = place
        self._show_gallery()
        self.refresh()
