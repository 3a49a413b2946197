"""The setting that is open in the editor: its undo steps, and saving it as it is typed."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from royaltable.errors import ChangedOnDisk, FileError
from royaltable.games.royal_heart.setting import Setting
from royaltable.messages import tr
from royaltable.storage.settings.setting_file import SettingFile

UNDO_STEPS = 200
_SAVE_WITHIN_MS, _RETRY_AFTER_MS = 400, 4000

Part = Literal["world", "suitors", "scenes"]


class Spot(NamedTuple):
    """A page of the editor."""

    part: Part = "world"
    place: int = 0


class _Revision(NamedTuple):
    setting: Setting
    spot: Spot


class Draft(QObject):
    moved = Signal()
    """The setting, the spot or the state of saving has changed."""
    saved = Signal()
    notified = Signal(str)

    def __init__(self, file: SettingFile) -> None:
        super().__init__()
        self.file, self.setting, self.spot = file, file.setting, Spot()
        self.unsaved = False
        self.problem = ""
        """Why the last save failed."""
        self.done: list[_Revision] = []
        self.undone: list[_Revision] = []
        self._typing_in: object = None
        self._saving = QTimer(self, singleShot=True)
        self._saving.timeout.connect(self.save)

    @property
    def obstacle(self) -> str | None:
        return (
            tr("A built-in setting stays as it is. Make a copy to change it.") if self.file.built_in else None
        )

    def go(self, spot: Spot) -> None:
        self.spot, self._typing_in = spot, None
        self.moved.emit()

    def edit(self, change: Callable[[], object], typing_in: object = None) -> None:
        """Every change goes through here. A run of typing in one box is undone as one."""
        if self.obstacle:
            self.notified.emit(self.obstacle)
            return
        if typing_in is None or typing_in != self._typing_in:
            self._remember()
        self._typing_in = typing_in
        change()
        self._changed()

    def put(self, owner: object, key: str, value: object) -> None:
        if getattr(owner, key) != value:
            self.edit(lambda: setattr(owner, key, value))

    def undo(self) -> None:
        self._step(self.done, self.undone)

    def redo(self) -> None:
        self._step(self.undone, self.done)

    def save(self) -> bool:
        """Whether everything is now on disk."""
        if not self.unsaved:
            return True
        self._saving.stop()
        try:
            self._write()
        except FileError as error:
            self.problem = str(error)
            self._saving.start(_RETRY_AFTER_MS)
        else:
            self.unsaved, self.problem = False, ""
            self.saved.emit()
        self.moved.emit()
        return not self.unsaved

    def give_up(self) -> None:
        self.unsaved = False
        self._saving.stop()

    def catch_up(self) -> None:
        """Take in what another program has made of the file. Raises `FileError` if it no longer loads."""
        if self.save() and self.file.changed_elsewhere:
            self.file = SettingFile(self.file.path)
            self._remember()
            self.setting = self.file.setting
            part, place = self.spot
            self.go(self.spot if part != "world" and place < len(getattr(self.setting, part)) else Spot())
            self.notified.emit(tr("The file was changed by another program, and is shown as it is now."))

    def _write(self) -> None:
        try:
            self.file.save(self.setting)
        except ChangedOnDisk as error:
            name = tr("{name} (my edits)", name=self.setting.name)
            self.file = SettingFile.create(self.setting.model_copy(update={"name": name}))
            self.setting.name = name
            self.notified.emit(
                tr("{cause} Both are kept: you are now in “{name}”.", cause=error.message, name=name)
            )

    def _remember(self) -> None:
        self.done = [*self.done[1 - UNDO_STEPS :], _Revision(self.setting.model_copy(deep=True), self.spot)]
        self.undone = []

    def _step(self, source: list[_Revision], target: list[_Revision]) -> None:
        if source:
            target.append(_Revision(self.setting, self.spot))
            self.setting, self.spot = source.pop()
            self._typing_in = None
            self._changed()

    def _changed(self) -> None:
        self.unsaved = True
        if not self._saving.isActive():
            self._saving.start(_SAVE_WITHIN_MS)
        self.moved.emit()
