"""Rolls and fights: everyone in order of play, beside the panel of whoever is selected."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from royaltable.games.bennies.commands.combat import Deal, EndCombat, StartFight
from royaltable.games.bennies.commands.turns import SetActed, next_turn
from royaltable.games.bennies.gm_view import Lineup, Sheet, lineup, sheet
from royaltable.games.bennies.lineup import Place
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost, BenniesPage
from royaltable.ui.games.bennies.widgets.character_panel import CharacterPanel
from royaltable.ui.games.bennies.widgets.figure_tile import SIZE, FigureTile
from royaltable.ui.games.bennies.widgets.foe_entry import FoeEntry
from royaltable.ui.games.bennies.widgets.grid import Grid
from royaltable.ui.kit.paint.type import SMALL, TITLE
from royaltable.ui.kit.theme import bound, px
from royaltable.ui.kit.widgets.button import Button, ButtonKind, Do
from royaltable.ui.kit.widgets.card import Secret
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import column, row, scrolling
from royaltable.ui.kit.widgets.tile import steady


class ActionPage(BenniesPage):
    def __init__(self, host: BenniesHost, open_kept: Do, paste: Callable[[str], object]) -> None:
        super().__init__(host)
        self.selected = host.state.awaited
        self._followed = self._turn(self._lineup()) if self.selected else None
        self._watched: list[str] = []
        """Whose hits are on show. A phone's move must not take them out of the GM's sight."""
        self._title, self._deck = steady(Label("", TITLE)), steady(Label("", SMALL, "muted"))
        self._end = Button(tr("End the fight"))
        self._next = Button(kind="gold")
        self.grid = Grid(partial(FigureTile, host, self._click_tile), SIZE, 1.8, gap=6)
        self._tiles = scrolling(self.grid)
        bound(self._tiles, QWidget.setMinimumWidth, 2 * SIZE.width() + 16)
        self._tiles.verticalScrollBar().rangeChanged.connect(self._scroll_to_selected)
        self.foes = FoeEntry(host, open_kept, paste)
        self.panel = CharacterPanel(host, self.select, self.refresh)
        self._cover = Secret(title=tr("A foe's numbers"))
        self._side = scrolling(column(self.panel, self._cover))
        self._side.verticalScrollBar().rangeChanged.connect(self._scroll_to_panel_foot)
        self._bar = row((column(self._title, self._deck, gap=0), 1), row(self._end, self._next))
        row((column(self._bar, (self._tiles, 1), self.foes, gap=6), 1), self._side, gap=10, on=self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = px(350) if self.width() < px(820) else max(px(375), round(self.width() * 0.28))
        self._side.setFixedWidth(side)
        for line, needed in ((self._bar, 440), (self.foes.halves, 540)):
            narrow = self.width() - side < px(needed)
            line.setDirection(
                QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight
            )

    def refresh(self) -> None:
        shown = self._lineup()
        place = (self.selected, list(self.grid.tiles))
        self._follow(shown)
        chosen = self._sheet()
        self.panel.setVisible(chosen is not None)
        self._cover.setVisible(self.selected is not None and chosen is None)
        if chosen:
            self._watched = chosen.watched
            self.panel.set(chosen)
        aimed = self.panel.aimed if chosen else []
        for tile, (who, each) in zip(self.grid.sync(shown.combatants), shown.combatants.items(), strict=True):
            tile.set(each, selected=who == self.selected, aimed=who in aimed)
        if place != (self.selected, list(self.grid.tiles)):
            self._scroll_to_selected()
        self.foes.setVisible(self._secrets)
        kept = self.host.state.bestiary.value
        self.foes.kept.setVisible(bool(kept.foes or kept.encounters))
        self.gold = self.panel.gold if chosen and (self.panel.gold or self.panel.awaits_faces) else self._next
        # A foe's name that is still in its box joins the next deal, and nothing in mid-round.
        self.foes.entry.eager = self.gold is self._next and not shown.acting
        self._show_round(shown)

    def space(self) -> None:
        if self.host.view.round:
            self.go_on()

    def select(self, who: str) -> None:
        self.selected, self._watched = who, []
        self.refresh()
        self._scroll_to_selected()

    def select_next(self, by: int) -> None:
        if ids := list(self.grid.tiles):
            self.select(ids[(ids.index(self.selected or ids[0]) + by) % len(ids)])

    def select_next_foe(self) -> None:
        foes = [
            who for who, each in self._lineup().combatants.items() if each.figure.foe and not each.figure.out
        ]
        if not foes:
            self.host.notify(tr("No foe is standing."))
            return
        self.select(foes[(foes.index(self.selected) + 1) % len(foes) if self.selected in foes else 0])

    def go_on(self) -> None:
        """To the next turn, or else to the next round."""
        # Out of the text box, so that Space passes the turn.
        if self.foes.entry.hasFocus() or self.panel.damage.damage.hasFocus():
            self.setFocus()
        self._watched = []
        self.host.do(self._next_move())

    @property
    def _secrets(self) -> bool:
        return not self.host.secrets_hidden

    def _click_tile(self, who: str) -> None:
        if not self.panel.aim_at(who):
            self.select(who)

    def _lineup(self) -> Lineup:
        return lineup(self.host.state, secrets=self._secrets)

    def _sheet(self) -> Sheet | None:
        if not self.selected:
            return None
        return sheet(self.host.state, self.selected, secrets=self._secrets, watched=self._watched)

    def _next_move(self) -> SetActed | Deal:
        return next_turn(self.host.state, secrets=self._secrets) if self.host.view.round else StartFight()

    def _turn(self, shown: Lineup) -> tuple[int, str | None]:
        return self.host.view.round, shown.acting

    def _follow(self, shown: Lineup) -> None:
        """The selection moves on with the turn, and otherwise stays where the GM put it."""
        followed, self._followed = self._followed, self._turn(shown)
        if self.selected in shown.combatants and (self._followed == followed or self._is_busy()):
            return
        owing = (who for who, each in shown.combatants.items() if each.figure.acting and each.figure.owes)
        self.selected = next(owing, None) or shown.acting or next(iter(shown.combatants), None)

    def _is_busy(self) -> bool:
        """With typing that a phone's move must not take away, or a death that a Benny could still undo."""
        roll = (
            self.host.state.character(self.selected).roll
            if self.selected and self.panel.isVisible()
            else None
        )
        dying = roll is not None and roll.kind == "bleeding" and not roll.successes
        return dying or self.panel.damage.damage.hasFocus()

    def _scroll_to_selected(self) -> None:
        if tile := self.grid.tiles.get(self.selected or ""):
            self._tiles.ensureWidgetVisible(tile, 0, 0)

    def _scroll_to_panel_foot(self, _least: int, most: int) -> None:
        """With large text the panel overflows, and what is waiting for the GM is at its foot."""
        if self.panel.awaits_answer:
            self._side.verticalScrollBar().setValue(most)

    def _show_round(self, shown: Lineup) -> None:
        number = self.host.view.round
        if shown.acting:
            acting = [each.figure for each in shown.combatants.values() if each.figure.acting]
            name = Place(acting).name + (f" +{len(acting) - 1}" if acting[1:] else "")
            self._title.set(tr("Round {number}: {name}", number=number, name=name))
        else:
            self._title.set(tr("Round {number} is over", number=number) if number else tr("Rolls and fights"))
        words = tr("Next turn") if shown.acting else tr("Deal round {number}", number=number + 1)
        kind: ButtonKind = "gold" if self.gold is self._next else "plain"
        self._next.set(words, kind=kind, tip=tr("Space") if number else "K")
        self.host.bind(self._next, self._next_move(), self.go_on)
        self.host.bind(self._end, EndCombat())
        self._end.setHidden(bool(self._end.obstacle))
        if shown.supplies:
            self._deck.set(str(shown.supplies), "secret_text")
        else:
            self._deck.set(tr("Secrets are hidden. H shows the foes' numbers."), "muted")
