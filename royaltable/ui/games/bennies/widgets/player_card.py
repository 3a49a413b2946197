"""A player's place on the chips page: the pile, and one click for each reason to add to it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.games.bennies.characters import Hero, Reason
from royaltable.games.bennies.commands.chips import Award, Spend
from royaltable.games.bennies.commands.rolling import RollTrait
from royaltable.games.bennies.view import Figure, figures
from royaltable.messages import tr
from royaltable.ui.games.bennies.character_menu import character_menu, give, givers, take
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.paint.marks import condition, paint_condition, spoken
from royaltable.ui.games.bennies.reasons import FROM_A_PLAYER, ONE_CLICK, reason_names
from royaltable.ui.kit.paint.canvas import Canvas, band, inset, square
from royaltable.ui.kit.paint.type import HEADING, Type, text_width
from royaltable.ui.kit.theme import bound, px, sized
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.card import Card, Painted
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import column, row
from royaltable.ui.kit.widgets.menus import pop_up
from royaltable.ui.kit.widgets.tile import Tile
from royaltable.ui.kit.widgets.tokens import Pile


class ReasonLook(NamedTuple):
    reason: Reason
    words: str


class ReasonTile(Tile[ReasonLook]):
    size_wanted = (28, 44)
    policy = (QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self.underMouse() and self.isEnabled():
            canvas.box(rect, self.lit(canvas, "raised"), radius=7)
        icon = square(QPointF(rect.center().x(), rect.top() + px(15)), px(20))
        canvas.picture(icon, f"bennies/{self.look.reason}", "accent_text" if self.isEnabled() else "muted")
        canvas.text(band(rect, px(27), px(15)), self.look.words, Type(11), "muted", "centre", smallest=9)


def _width_of_condition(shown: Figure) -> int:
    badge = condition(shown)
    words = text_width(badge[0], sized(Type(11, bold=True))) + px(14) if badge else 0
    return round(words) + px(14) * (shown.wounds or 0) + 6


class Condition(Painted):
    def __init__(self) -> None:
        super().__init__()
        self._figure: Figure | None = None

    def set(self, shown: Figure) -> None:
        self.setVisible(bool(shown.wounds or shown.shaken or shown.incoming))
        if shown != self._figure:
            self._figure = shown
            bound(self, QWidget.setFixedWidth, partial(_width_of_condition, shown))
            self.setAccessibleName(spoken(shown))
            self.update()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self._figure:
            paint_condition(canvas, inset(rect, 0, (rect.height() - px(18)) / 2), self._figure)


class PlayerCard(Card):
    def __init__(self, host: BenniesHost, on_roll: Callable[[str], None], player: str) -> None:
        super().__init__()
        self._host, self._player = host, player
        self._named = ""
        self._name = Label("", HEADING)
        self._condition = Condition()
        self.pile = Pile(partial(give, host, player), partial(take, host, player), side=36)
        self.pile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._spend = Button(tr("Spend"), small=True)
        self._go_to_roll = partial(on_roll, player)
        self._roll = icon_button("", "die", self._go_to_roll)
        self._more = icon_button("", "more", self._offer_more)
        self._reasons = {reason: ReasonTile(None) for reason in (*ONE_CLICK, FROM_A_PLAYER)}
        head = row((self._name, 1), self._condition, self._spend, self._roll, self._more, gap=2)
        tiles = row(*((tile, 1) for tile in self._reasons.values()), gap=0)
        column(head, (self.pile, 1), tiles, gap=6, margin=(10, 8, 10, 4), on=self)

    def set(self, player: Hero) -> None:
        host, name, away = self._host, player.name, player.away
        self.tint("window" if away else "card")
        self._name.set(tr("{name} (away)", name=name) if away else name, "muted" if away else "text")
        self._condition.set(figures(self._host.state, [player], secrets=False)[0])
        self.pile.set(player.bennies)
        award = tr("Give {name} a Benny", name=name)
        self.pile.describe(award, tr("{action} (has {count})", action=award, count=player.bennies))
        if name != self._named:
            self._name_controls(name, award)
        host.bind(self.pile, Award(player=player.id))
        host.bind(self._spend, Spend(character=player.id))
        host.bind(self._roll, RollTrait(character=player.id, sides=None), self._go_to_roll)
        for reason in ONE_CLICK:
            host.bind(self._reasons[reason], Award(player=player.id, reason=reason))
        host.bind(self._reasons[FROM_A_PLAYER], Award(player=player.id), self._offer_givers)
        self._reasons[FROM_A_PLAYER].setVisible(host.view.player_awards)

    def _name_controls(self, name: str, award: str) -> None:
        self._named, names = name, reason_names()
        self._spend.describe(tr("{name} spends a Benny", name=name), tr("On anything that you allow"))
        self._roll.set(tr("Roll for {name}", name=name))
        self._more.set(tr("More for {name}", name=name))
        for reason, tile in self._reasons.items():
            look = ReasonLook(reason, tr("From…") if reason == FROM_A_PLAYER else names[reason])
            words = f"{names[reason]}: {award}"
            tile.show_look(look, words, words)

    def _offer_more(self) -> None:
        pop_up(self._more, character_menu(self, self._host, self._host.state.character(self._player)))

    def _offer_givers(self) -> None:
        if others := givers(self._host, self._player):
            pop_up(self._reasons[FROM_A_PLAYER], others)
        else:
            self._host.notify(tr("No other player is here to give it."))
