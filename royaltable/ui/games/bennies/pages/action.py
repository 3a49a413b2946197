"""Rolls and fights: everyone in order of play, beside the panel of whoever is selected."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from royaltable.core.text import count
from royaltable.games.bennies import deck
from royaltable.games.bennies.commands.combat import Deal, EndCombat, SetActed
from royaltable.games.bennies.state import Character, Hero, is_hidden
from royaltable.games.bennies.view import figure
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost, BenniesPage
from royaltable.ui.games.bennies.widgets.character_panel import CharacterPanel
from royaltable.ui.games.bennies.widgets.figure_tile import SIZE, FigureTile, Showing
from royaltable.ui.games.bennies.widgets.foe_entry import FoeEntry
from royaltable.ui.games.bennies.widgets.grid import Grid
from royaltable.ui.games.bennies.widgets.roll_forms import victims
from royaltable.ui.kit.paint.type import SMALL, TITLE
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.card import Secret
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import column, row, scrolling
from royaltable.ui.kit.widgets.menus import Action, pop_up
from royaltable.ui.kit.widgets.tile import steady


class ActionPage(BenniesPage):
    def __init__(self, host: BenniesHost) -> None:
        super().__init__(host)
        self.selected: str | None = None
        self._followed: tuple[int, str | None] | None = None
        self._title, self._deck = steady(Label("", TITLE)), steady(Label("", SMALL, "muted"))
        self._end = Button(tr("End the fight"), partial(host.do, EndCombat()))
        self._next = Button("", self.go_on, "gold")
        self.grid = Grid(partial(FigureTile, host, self.select), SIZE, 1.8, gap=6)
        self._tiles = scrolling(self.grid)
        self.foes = FoeEntry(host)
        self.panel = CharacterPanel(host, self.select)
        self._cover = Secret(title=tr("A foe's numbers"))
        self._side = scrolling(column(self.panel, self._cover))
        self._side.verticalScrollBar().rangeChanged.connect(self._scroll_to_panel_foot)
        self._bar = row((column(self._title, self._deck, gap=0), 1), row(self._end, self._next))
        row((column(self._bar, (self._tiles, 1), self.foes, gap=6), 1), self._side, gap=10, on=self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = self.width() < px(820)
        self._side.setFixedWidth(px(345) if narrow else max(px(360), round(self.width() * 0.28)))
        for line in (self._bar, self.foes.halves):
            line.setDirection(
                QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight
            )

    def refresh(self) -> None:
        secrets = not self.host.secrets_hidden
        cast, acting = self._cast(), self._acting()
        self._follow(cast, acting)
        for tile, each in zip(self.grid.sync(each.id for each in cast), cast, strict=True):
            numbers = secrets or isinstance(each, Hero)
            shown = figure(each, acting=each is acting, numbers=numbers)
            toughness = each.toughness if numbers else None
            tile.set(Showing(shown, toughness, is_hidden(each), each.id == self.selected))
        chosen = next((each for each in cast if each.id == self.selected), None)
        open_to_view = chosen is not None and (secrets or isinstance(chosen, Hero))
        self.panel.setVisible(open_to_view)
        self._cover.setVisible(chosen is not None and not open_to_view)
        if chosen and open_to_view:
            self.panel.set(chosen, cast)
        self.foes.setVisible(secrets)
        self._show_round(acting, hit_waits=open_to_view and self.panel.hit.victim is not None)

    def select(self, who: str) -> None:
        self.selected = who
        self.refresh()
        self._scroll_to_selected()

    def select_next(self, by: int) -> None:
        if ids := list(self.grid.tiles):
            self.select(ids[(ids.index(self.selected or ids[0]) + by) % len(ids)])

    def select_next_foe(self) -> None:
        foes = [each.id for each in self._cast() if not isinstance(each, Hero) and not each.out]
        if not foes:
            self.host.notify(tr("No foe is standing."))
            return
        self.select(foes[(foes.index(self.selected) + 1) % len(foes) if self.selected in foes else 0])

    def offer_victims(self) -> None:
        if self.selected:
            names = victims(self.host.state.character(self.selected), self._cast())
            choices = [Action(name, partial(self.panel.aim_at, who)) for who, name in names.items()]
            pop_up(self.panel.condition, choices)

    def go_on(self) -> None:
        """To the next turn, or else to the next round."""
        # Out of the text box, so that Space passes the turn.
        if self.foes.entry.hasFocus():
            self.setFocus()
        acting = self._acting()
        self.host.do(SetActed(who=acting.id) if acting else Deal())

    def _cast(self) -> list[Character]:
        return self.host.state.order(secrets=not self.host.secrets_hidden)

    def _acting(self) -> Character | None:
        return self.host.state.whose_turn(secrets=not self.host.secrets_hidden)

    def _follow(self, cast: list[Character], acting: Character | None) -> None:
        """The selection moves on with the turn, and otherwise stays where the GM put it."""
        turn = (self.host.state.combat.round, acting.id if acting else None)
        if turn != self._followed or self.selected not in [each.id for each in cast]:
            self._followed = turn
            self.selected = acting.id if acting else cast[0].id if cast else None
            self._scroll_to_selected()

    def _scroll_to_selected(self) -> None:
        if tile := self.grid.tiles.get(self.selected or ""):
            self._tiles.ensureWidgetVisible(tile, 0, 0)

    def _scroll_to_panel_foot(self, _least: int, most: int) -> None:
        """With large text the panel overflows, and what is waiting for the GM is at its foot."""
        if self.panel.awaits_answer:
            self._side.verticalScrollBar().setValue(most)

    def _show_round(self, acting: Character | None, *, hit_waits: bool) -> None:
        state = self.host.state
        number = state.combat.round
        if acting:
            self._title.set(tr("Round {number}: {name}", number=number, name=acting.name))
        else:
            self._title.set(tr("Round {number} is over", number=number) if number else tr("Rolls and fights"))
        words = tr("Next turn") if acting else tr("Deal round {number}", number=number + 1)
        self._next.set(words, kind="plain" if hit_waits else "gold", tip=tr("Space") if number else "K")
        self._end.setVisible(bool(number))
        if self.host.secrets_hidden:
            self._deck.set(tr("Secrets are hidden. H shows the foes' numbers."), "muted")
            return
        facts = [tr("You have {bennies}", bennies=count(state.gm_bennies, "Benny", "Bennies"))]
        if number:
            facts.append(tr("{cards} left", cards=count(deck.cards_left(state), "card")))
        if deck.shuffle_due(state):
            facts.append(tr("shuffle next"))
        self._deck.set(" · ".join(facts), "secret_text")
