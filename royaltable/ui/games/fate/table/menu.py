"""The Game menu's items that put a card on the table screen, and take it off again."""

from royaltable.games.fate.commands.journal import ShowCard
from royaltable.games.fate.terms import Card
from royaltable.messages import tr
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.kit.widgets.menus import Action, Item


def card_menu(host: FateHost) -> list[Item]:
    def item(card: Card, words: str, key: str) -> Action:
        def move() -> ShowCard:
            return ShowCard(card=None if host.state.card == card else card)

        return Action(
            words,
            lambda: host.do(move()),
            key,
            lambda: host.obstacle(move()),
            lambda: host.state.card == card,
        )

    return [
        item("ladder", tr("Show the ladder and actions"), "Shift+L"),
        item("last_time", tr("Show “Last time…”"), "J"),
    ]
