"""What the launcher asks of the app around it."""

from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from royaltable.storage.preferences import Preferences

if TYPE_CHECKING:
    from royaltable.ui.frame.phones.service import PhoneService


class Opener(Protocol):
    preferences: Preferences

    @property
    def phone_service(self) -> "PhoneService": ...

    def new_game(self, game: str) -> object: ...

    def show_dice(self) -> object: ...

    def show_editor(self) -> object: ...

    def ask_for_file(self) -> None: ...

    def open(self, path: Path) -> object: ...

    def open_or_explain(self, path: Path) -> None: ...

    def rename(self, path: Path, name: str) -> Path:
        """Whether or not the session is open."""

    def close(self, path: Path) -> bool:
        """False if the session is open and cannot be closed."""
