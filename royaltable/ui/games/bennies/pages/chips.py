"""Everyone's Bennies: the players' in the open, and the GM's behind the screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from royaltable.games.bennies.commands.cast import AddPlayers
from royaltable.games.bennies.commands.chips import AwardEveryone, NewNight
from royaltable.games.bennies.fairness import hints
from royaltable.messages import tr
from royaltable.ui.frame.name_entry import NameEntry
from royaltable.ui.games.bennies.character_menu import give, take
from royaltable.ui.games.bennies.host import BenniesHost, BenniesPage
from royaltable.ui.games.bennies.house_rules_dialog import awards_switch, change_rule, show_house_rules
from royaltable.ui.games.bennies.widgets.grid import Grid
from royaltable.ui.games.bennies.widgets.player_card import PlayerCard
from royaltable.ui.kit.paint.type import SMALL, TITLE
from royaltable.ui.kit.theme import bound, px
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.card import Secret
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row, scrolling
from royaltable.ui.kit.widgets.tokens import Tokens


class Purse(QWidget):
    """An enemy Wild Card's pile or, for None, the GM's."""

    def __init__(self, host: BenniesHost, who: str | None) -> None:
        super().__init__()
        self._name = Label("", SMALL)
        self._tokens = Tokens(partial(give, host, who), partial(take, host, who), side=22, ink="secret_text")
        column(self._name, self._tokens, gap=2, on=self)

    def set(self, name: str, bennies: int) -> None:
        self._name.set(name)
        self._tokens.set(
            bennies, tr("Give {name} a Benny", name=name), tr("{name} spends a Benny", name=name)
        )


class ChipsPage(BenniesPage):
    def __init__(self, host: BenniesHost, on_roll: Callable[[str], None]) -> None:
        super().__init__(host)
        self._night = Label("", TITLE)
        self.names = NameEntry(host.preferences, self._seat, tr("Another player"))
        bound(self.names, QWidget.setMaximumWidth, 230)
        self._awards = awards_switch(partial(change_rule, host, "player_awards"))
        self._rules = Button(tr("House rules…"), partial(show_house_rules, self, host))
        tip = tr("Every pile starts afresh (Ctrl+Shift+N)")
        self._new_night = Button(tr("New night"), tip=tip)
        self.gold = self._everyone = Button(tr("Give everyone one"), kind="gold")
        self._cards = Grid(partial(PlayerCard, host, on_roll), QSize(270, 138), 3, gap=10)
        self._purses: Keyed[str | None, Purse] = Keyed(Flow(10, cell=170), partial(Purse, host))
        self._hint = Label("", SMALL, "secret_text", lines=2)
        purses = scrolling(column(self._purses.layout, STRETCH, gap=0))
        self._secret = Secret((purses, 1), self._hint, gap=4, margin=(12, 8))
        bound(self._secret, QWidget.setFixedHeight, lambda: px(110) + 20)
        bar = row(
            self._night, 8, self.names, STRETCH, self._awards, self._rules, self._new_night, self._everyone
        )
        self._scroll = scrolling(self._cards)
        column(bar, (self._scroll, 1), self._secret, gap=10, on=self)
        # Someone can become overlooked by time alone.
        minutes = QTimer(self, interval=30_000)
        minutes.timeout.connect(self._show_hint)
        minutes.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Both are still to be had from the Game menu.
        for control in (self._awards, self._rules):
            control.setVisible(self.width() >= px(840))

    def refresh(self) -> None:
        state = self.host.state
        self._night.set(tr("Night {night}", night=state.night))
        self.names.set([player.name for player in state.players])
        self.host.bind(self._new_night, NewNight())
        self.host.bind(self._everyone, AwardEveryone())
        self._awards.set(state.rules.player_awards)
        cards = self._cards.sync(player.id for player in state.players)
        for card, player in zip(cards, state.players, strict=True):
            card.set(player)
        self._secret.cover(self.host.secrets_hidden)
        foes = [foe for foe in state.foes if foe.wild_card and not foe.out]
        own, *theirs = self._purses.sync([None, *(foe.id for foe in foes)])
        own.set(tr("The GM"), state.gm_bennies)
        for purse, foe in zip(theirs, foes, strict=True):
            purse.set(foe.name, foe.bennies)
        self._show_hint()

    @property
    def selected(self) -> str | None:
        """The player whose card has the focus."""
        focused = self.window().focusWidget()
        return next(
            (who for who, card in self._cards.tiles.items() if focused and card.isAncestorOf(focused)), None
        )

    def select(self, who: str) -> None:
        self._cards.tiles[who].pile.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self._scroll.ensureWidgetVisible(self._cards.tiles[who], 0, 0)

    def _show_hint(self) -> None:
        found = [str(hint.text) for hint in hints(self.host.state, self.host.now)]
        calm = tr(
            "Click a pile or a reason to award a Benny. If someone is being left out, a hint appears here."
        )
        self._hint.set(" ".join(found) or calm, "secret_text" if found else "muted")

    def _seat(self, names: list[str]) -> bool:
        return self.host.do(AddPlayers(names=names))
