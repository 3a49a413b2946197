"""The first window: a card for each game, and the saved sessions."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QResizeEvent

from royaltable import paths
from royaltable.errors import FileError
from royaltable.games.registry import GAMES
from royaltable.messages import tr
from royaltable.ui.kit.paint.type import TITLE
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.card import Picture
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, row, scrolling
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action
from royaltable.ui.kit.window import Window
from royaltable.ui.launcher import loaders
from royaltable.ui.launcher.game_card import GameCard
from royaltable.ui.launcher.opener import Opener
from royaltable.ui.launcher.sessions_panel import SessionsPanel


class LauncherWindow(Window):
    def __init__(self, windows: Opener) -> None:
        super().__init__(windows.preferences, QSize(1080, 700))
        self.setWindowTitle("Royal Table")
        self.setAcceptDrops(True)
        self._windows = windows
        self.sessions = SessionsPanel(self, windows)
        self.cards = {
            game: GameCard(game, partial(windows.new_game, game), partial(self._open_example, game))
            for game in GAMES
        }
        dice = Action(tr("Dice and timer"), windows.show_dice, "Ctrl+R")
        opening = Action(tr("Open a file…"), windows.ask_for_file, "Ctrl+O")
        heading = row(
            Picture("app", 44),
            column(Label("Royal Table", TITLE), Label(tr("What shall we play?"), tone="muted"), gap=0),
            STRETCH,
            Button(dice.text, dice.run, icon="die"),
            Button(opening.text, opening.run, icon="folder"),
            gap=10,
        )
        cards = row(*((card, 1) for card in self.cards.values()), gap=12)
        page = column(heading, cards, (self.sessions, 1), gap=14, margin=(24, 14, 24, 16))
        column(scrolling(page, sideways=True), on=self.body)

        new = [
            Action(tr("New game of {game}", game=entry.title), self.cards[game].click, f"Ctrl+{place}")
            for place, (game, entry) in enumerate(GAMES.items(), 1)
        ]
        writing = Action(tr("Write a Royal Heart setting…"), windows.show_editor)
        self.add_menu(tr("&File"), [*new, SEPARATOR, dice, writing, opening, *self.closing_items()])
        panel = self.sessions
        self.add_menu(tr("&Session"), [panel.go, panel.find_one, SEPARATOR, *panel.commands, panel.undo])
        self.add_menu(tr("&View"), self.look_items())
        self.add_menu(tr("&Help"), [self.about_item()])
        self._stale = False
        self.refresh()
        if self.sessions.list.listings:
            self.sessions.list.setFocus()

    def refresh(self, select: Path | None = None) -> None:
        self.sessions.refresh(select)
        self._fit()

    def explain(self, path: Path, error: FileError) -> None:
        loaders.explain(self, path, error, self._windows.open)

    def changeEvent(self, event: QEvent) -> None:
        # Games are played while it is behind them, so it looks again on coming back.
        if event.type() == QEvent.Type.ActivationChange:
            if self.isActiveWindow() and self._stale:
                self.refresh()
            self._stale = not self.isActiveWindow()
        elif event.type() == QEvent.Type.StyleChange:
            self._fit()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self._windows.open_or_explain(Path(url.toLocalFile()))

    def _fit(self) -> None:
        # Someone with sessions to go back to knows the games already.
        for card in self.cards.values():
            card.shorten(self.height() < px(640) and self.sessions.saved_count > 1)

    def _open_example(self, game: str) -> None:
        self._windows.open_or_explain(paths.example(game))
