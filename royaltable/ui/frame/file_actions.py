"""A game window's dealings with files: copies, the recap, and a save that has failed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from royaltable import paths
from royaltable.core.recap import recap
from royaltable.errors import ChangedOnDisk
from royaltable.messages import tr
from royaltable.storage.disk import make_folder, write_safely
from royaltable.storage.file_names import free_path
from royaltable.storage.sessions import catalog, copies, session_format
from royaltable.ui.frame.saver import Saver
from royaltable.ui.kit.dialogs import ask_text, choose, path_to_save
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.menus import Action, Item
from royaltable.ui.kit.window import Window


class FileActions:
    def __init__(self, window: Window, saver: Saver) -> None:
        self._window, self._saver, self._file = window, saver, saver.file

    def menu(self) -> list[Item]:
        return [
            Action(tr("Save now"), self._save, "Ctrl+S"),
            Action(tr("Rename…"), self._ask_name),
            Action(tr("Save a copy…"), self._save_copy, "Ctrl+Shift+S"),
            Action(tr("Export the recap…"), self._export_recap, "Ctrl+E"),
        ]

    def rename(self, name: str) -> None:
        self._save()
        self._file.path = catalog.rename(self._file.path, name)
        self._saver.changed.emit()

    def rescue(self, then: Do | None = None) -> None:
        """Offer other places for a game that cannot be saved. With `then`, leaving it unsaved is one."""
        options: dict[str, Do] = {}
        if then:
            options[tr("Close without saving")] = partial(self._and_then, self._saver.give_up, then)
        ways = [
            (tr("Keep as a new session"), self.save_as_new),
            (tr("Choose a place…"), self._save_elsewhere),
        ]
        # The last is gold. Where only the file is in the way, its folder will do.
        if isinstance(self._saver.failure, ChangedOnDisk):
            ways.reverse()
        options |= {words: partial(self._and_then, way, then) for words, way in ways}
        text = tr("{cause}\n\nThe game is still here, and saving is retried.", cause=str(self._saver.failure))
        choose(self._window, tr("The last moves are not saved"), text, options)

    def _and_then(self, first: Callable[[], None], then: Do | None) -> None:
        first()
        if then and not self._saver.unsaved:
            then()

    def _save(self) -> None:
        self._saver.soon()
        if not self._saver.now() and self._saver.failure:
            raise self._saver.failure

    def save_as_new(self) -> None:
        self._saver.move_to(free_path(make_folder(paths.sessions()), self._file.path.stem, paths.SUFFIX))

    def _save_elsewhere(self) -> None:
        if path := self._ask_place(tr("Save somewhere else"), self._file.path.stem):
            self._saver.move_to(path)

    def _save_copy(self) -> None:
        if path := self._ask_place(tr("Save a copy"), self._file.path.stem):
            told = tr("Saved a copy as “{name}”. It holds the secrets too.", name=path.name)
            if path.resolve() == self._file.path:
                self._save()
            else:
                data = session_format.dump(self._file.session)
                if stripped := copies.stripped(self._file.path, data):
                    told = tr("Saved a copy as “{name}”, without the game that is in play.", name=path.name)
                write_safely(path, stripped or data, like=self._file.path)
            self._window.notice.notify(told)

    def _export_recap(self) -> None:
        name = self._file.path.stem
        if path := path_to_save(self._window, tr("Export the recap"), name, "Markdown", ".md"):
            write_safely(path, recap(self._file.session, name).encode())
            self._window.notice.notify(tr("Saved “{name}”. It holds no secrets.", name=path.name))

    def _ask_name(self) -> None:
        prompt = tr("This is also the name of its file.")
        ask_text(
            self._window, tr("Rename the session"), prompt, tr("Rename"), self.rename, self._file.path.stem
        )

    def _ask_place(self, title: str, name: str) -> Path | None:
        return path_to_save(self._window, title, name, tr("Royal Table session"), paths.SUFFIX)
