"""The launcher's lower half: saved sessions, and what can be done with them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from royaltable import paths
from royaltable.core.text import searchable
from royaltable.messages import tr
from royaltable.storage.sessions import catalog
from royaltable.ui.kit.dialogs import ask_text, path_to_save
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.choices import Choice
from royaltable.ui.kit.widgets.layout import STRETCH, column, row
from royaltable.ui.kit.widgets.line_box import LineBox
from royaltable.ui.kit.widgets.menus import Action
from royaltable.ui.kit.window import Window
from royaltable.ui.launcher import loaders
from royaltable.ui.launcher.opener import Opener
from royaltable.ui.launcher.session_list import SessionList, describe


class SessionsPanel(QWidget):
    def __init__(self, window: Window, windows: Opener) -> None:
        super().__init__()
        self._window, self._windows = window, windows
        self._all: list[catalog.Listing] = []
        self._last_deleted: Path | None = None
        self.saved_count = 0
        self.list = SessionList()
        self._tabs = Choice(
            tr("Show"), {False: tr("Saved sessions"), True: tr("Deleted")}, self._show_deleted
        )
        self._tabs.set(False)
        self._search = LineBox(tr("Find a session"), tr("Find by name, game or player"))
        bound(self._search, QWidget.setFixedWidth, 240)
        self.commands = [
            self._command(tr("Rename…"), self._ask_name, "F2"),
            self._command(tr("Duplicate"), self._duplicate, "Ctrl+D"),
            self._command(tr("Save a copy…"), self._save_copy, "Ctrl+Shift+S"),
            self._command(tr("Backups…"), self._browse_backups, "Ctrl+B"),
            self._command(tr("Delete"), self._delete, "Del"),
        ]
        self.go = Action(tr("Continue"), self._go, "Ctrl+Return or Ctrl+Enter", self._nothing_picked)
        self.find_one = Action(tr("Find a session"), self._begin_search, "Ctrl+F")
        self.undo = Action(tr("Undo delete"), self._undo, "Ctrl+Z", self._nothing_deleted)
        self._buttons = [Button(action.text, partial(window.perform, action)) for action in self.commands]
        self._go_button = Button("", partial(window.perform, self.go), "gold")
        top = row(self._tabs, STRETCH, self._search)
        column(top, (self.list, 1), row(*self._buttons, STRETCH, self._go_button, gap=6), gap=10, on=self)
        self.list.picked.connect(self._offer)
        self.list.opened.connect(self._go_button.click)
        self._search.textChanged.connect(self._searched)
        self._search.returnPressed.connect(self._go_button.click)

    def refresh(self, select: Path | None = None) -> None:
        elsewhere = map(Path, self._windows.preferences.elsewhere)
        if self._tabs.value:
            self._all = catalog.recoverable(elsewhere)
        else:
            self._all = catalog.in_folder(paths.sessions(), elsewhere)
            self.saved_count = len(self._all)
        self._fill(select)

    def _fill(self, select: Path | None) -> None:
        wanted = searchable(self._search.text()).split()
        shown = self._all
        if wanted:
            texts = (searchable(f"{one.name} {describe(one)}") for one in shown)
            shown = [
                one for one, text in zip(shown, texts, strict=True) if all(word in text for word in wanted)
            ]
        if self._all:
            empty = tr("No session matches.")
        elif self._tabs.value:
            empty = tr("Deleted sessions wait here until you want them back.")
        else:
            empty = tr("Pick a game above, or look round an example.\nEvery move is saved, and listed here.")
        self.list.set(shown, empty, select)

    def _begin_search(self) -> None:
        self._search.setFocus()
        self._search.selectAll()

    def _searched(self) -> None:
        self._fill(None)

    def _show_deleted(self, deleted: bool) -> None:
        self._tabs.set(deleted)
        self.refresh()

    def _offer(self) -> None:
        self._go_button.set(tr("Restore") if self._tabs.value else tr("Continue"))
        self._go_button.block(self._nothing_picked())
        for button in self._buttons:
            button.block(self._nothing_saved_picked())

    def _command(self, text: str, run: Callable[[Path], None], keys: str) -> Action:
        return Action(text, partial(self._on_current, run), keys, self._nothing_saved_picked)

    def _on_current(self, run: Callable[[Path], None]) -> None:
        if self.list.current:
            run(self.list.current.path)

    def _nothing_picked(self) -> str | None:
        return None if self.list.current else tr("There is no session here yet.")

    def _nothing_saved_picked(self) -> str | None:
        return self._nothing_picked() or (tr("Restore it first.") if self._tabs.value else None)

    def _nothing_deleted(self) -> str | None:
        return None if self._last_deleted else tr("Nothing was just deleted.")

    def _go(self) -> None:
        if self.list.current and self.list.current.gone:
            self._on_current(self._browse_backups)
        else:
            self._on_current(self._undelete if self._tabs.value else self._windows.open_or_explain)

    def _ask_name(self, path: Path) -> None:
        prompt = tr("This is also the name of its file.")
        ask_text(self, tr("Rename the session"), prompt, tr("Rename"), partial(self._rename, path), path.stem)

    def _rename(self, path: Path, name: str) -> None:
        self.refresh(self._windows.rename(path, name))

    def _duplicate(self, path: Path) -> None:
        self.refresh(catalog.duplicate(path, loaders.stripped(path)))

    def _save_copy(self, path: Path) -> None:
        if target := path_to_save(
            self, tr("Save a copy"), path.stem, tr("Royal Table session"), paths.SUFFIX
        ):
            catalog.copy(path, target, loaders.stripped(path))
            self._window.notice.notify(
                tr("Saved a copy as “{name}”. It holds the secrets too.", name=target.name)
            )

    def _browse_backups(self, path: Path) -> None:
        loaders.browse_backups(self, path, self._windows.open)

    def _delete(self, path: Path) -> None:
        if not self._windows.close(path):
            return
        self._last_deleted = catalog.delete(path)
        self._windows.phone_service.forget(path)
        self.refresh()
        self._window.notice.notify(
            tr("“{name}” has moved to Deleted, where you can restore it.", name=path.stem)
        )

    def _undo(self) -> None:
        if self._last_deleted:
            self._undelete(self._last_deleted)

    def _undelete(self, path: Path) -> None:
        self._last_deleted = None
        restored = catalog.undelete(path)
        self._tabs.set(False)
        self.refresh(restored)
