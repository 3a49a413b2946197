"""The open windows. Games and their rules are imported only when one is opened."""

import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from royaltable import paths
from royaltable.core.text import day_of
from royaltable.errors import FileError, PlainError
from royaltable.games.registry import GAMES
from royaltable.messages import tr
from royaltable.storage.preferences import Preferences
from royaltable.storage.sessions import catalog
from royaltable.ui.app.phones_flag import Where
from royaltable.ui.app.single_instance import Reply
from royaltable.ui.games.registry import SCREENS
from royaltable.ui.kit.dialogs import path_to_open
from royaltable.ui.kit.widgets.type_ahead import TypeAhead
from royaltable.ui.kit.window import Window

if TYPE_CHECKING:
    from royaltable.storage.sessions.session_file import SessionFile
    from royaltable.ui.frame.game_window import GameWindow
    from royaltable.ui.frame.phones.service import PhoneService
    from royaltable.ui.games.royal_heart.editor.editor_window import EditorWindow
    from royaltable.ui.launcher.launcher_window import LauncherWindow

REMEMBERED_ELSEWHERE = 30

W = TypeVar("W", bound=Window)


class OpenWindows(QObject):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.games: list[GameWindow] = []
        self.phones_wanted: tuple[Where, Callable[[Reply], None]] | None = None
        """For the next game that is opened, with whom to tell how it went."""
        self._singles: dict[type[Window], Window] = {}

    @cached_property
    def phone_service(self) -> "PhoneService":
        from royaltable.ui.frame.phones.service import PhoneService

        return PhoneService(self)

    def show_launcher(self) -> "LauncherWindow":
        from royaltable.ui.launcher.launcher_window import LauncherWindow

        launcher = self._single(LauncherWindow) or self._keep(LauncherWindow(self))
        launcher.bring_forward()
        return launcher

    def show_dice(self) -> Window:
        from royaltable.ui.tools.dice_window import DiceWindow

        window = self._single(DiceWindow) or self._keep(DiceWindow(self.preferences))
        window.bring_forward()
        return window

    def show_editor(self) -> "EditorWindow":
        from royaltable.ui.games.royal_heart.editor.editor_window import EditorWindow

        window = self._single(EditorWindow) or self._keep(EditorWindow(self.preferences, self.new_game))
        window.bring_forward()
        return window

    def new_game(self, game: str) -> "GameWindow":
        from royaltable.core.session import Session
        from royaltable.storage.sessions.session_file import SessionFile

        name = f"{GAMES[game].title}, {day_of(time.time())}"
        window = self.play(SessionFile.named(name, Session(GAMES[game].load()), for_now=True))
        TypeAhead(window)
        return window

    def open(self, path: Path) -> "GameWindow":
        """Raises `FileError`, leaving the file as it is."""
        from royaltable.storage.sessions.session_file import SessionFile

        if window := self.window_of(path):
            window.bring_forward()
            if self.phones_wanted:
                self._start_phones(window)
            return window
        if path.stem in GAMES and path.resolve() == paths.example(path.stem):
            return self._open_copy(path)
        file = SessionFile.open(path)
        self.remember(file.path)
        return self.play(file)

    def open_or_explain(self, path: Path) -> None:
        if paths.is_setting(path):
            self.show_editor().import_file(path)
            return
        try:
            self.open(path)
        except FileError as error:
            self.show_launcher().explain(path, error)

    def _open_copy(self, example: Path) -> "GameWindow":
        game = GAMES[example.stem].title
        return self.open(catalog.copy_into(paths.sessions(), example, tr("{game} example", game=game)))

    def ask_for_file(self) -> None:
        parent = QApplication.activeWindow() or self.show_launcher()
        if path := path_to_open(parent, tr("Open a session"), tr("Royal Table session"), paths.SUFFIX):
            self.open_or_explain(path)

    def play(self, file: "SessionFile") -> "GameWindow":
        from royaltable.ui.frame.game_window import GameWindow
        from royaltable.ui.frame.open_game import OpenGame

        screens = SCREENS[file.session.game.id]
        window = GameWindow(OpenGame(file, self.preferences, self.phone_service, screens.accent), screens)
        window.wants_launcher.connect(self.show_launcher)
        window.wants_file.connect(self.ask_for_file)
        window.panel.wants_editor.connect(self.show_editor)
        window.closed.connect(self._game_closed)
        self.games.append(window)
        window.bring_forward()
        self._start_phones(window)
        return window

    def window_of(self, path: Path) -> "GameWindow | None":
        return next((w for w in self.games if w.file.written and w.file.path == path.resolve()), None)

    def rename(self, path: Path, name: str) -> Path:
        if window := self.window_of(path):
            window.files.rename(name)
            path = window.file.path
        else:
            old, path = path, catalog.rename(path, name)
            self.phone_service.follow(old, path)
        self.remember(path)
        return path

    def close(self, path: Path) -> bool:
        window = self.window_of(path)
        return window is None or window.close()

    def remember(self, path: Path) -> None:
        """So that the launcher lists a session that is kept outside its folder."""
        elsewhere = self.preferences.elsewhere
        if path.parent != paths.sessions() and str(path) not in elsewhere:
            self.preferences.elsewhere = [str(path), *elsewhere][:REMEMBERED_ELSEWHERE]
            self.preferences.save()

    def _start_phones(self, window: "GameWindow") -> None:
        phones, wanted, self.phones_wanted = window.game.phones, self.phones_wanted, None
        if not wanted:
            phones.resume()
            return
        where, tell = wanted
        try:
            phones.turn_on(*where)
        except PlainError as error:
            window.notice.notify(str(error))
            tell(Reply(failure=str(error)))
        else:
            tell(Reply(phones.link))

    def _single(self, kind: type[W]) -> W | None:
        window = self._singles.get(kind)
        return window if isinstance(window, kind) else None

    def _keep(self, window: W) -> W:
        self._singles[type(window)] = window
        window.closed.connect(self._single_closed)
        return window

    def _single_closed(self, window: Window) -> None:
        self._singles.pop(type(window), None)

    def _game_closed(self, window: "GameWindow") -> None:
        from royaltable.ui.launcher.launcher_window import LauncherWindow

        if window in self.games:
            self.games.remove(window)
            window.game.deleteLater()
        self.remember(window.file.path)
        if launcher := self._single(LauncherWindow):
            launcher.refresh(window.file.path)
