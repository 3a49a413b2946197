"""Short sounds through the system's own player, since QtMultimedia would double the download."""

import shutil
import sys
from typing import Literal

from PySide6 import QtCore
from PySide6.QtWidgets import QApplication

from royaltable.paths import RESOURCES


def play(name: Literal["warning", "over"]) -> None:
    path = str(RESOURCES / "sounds" / f"{name}.wav")
    if not _start(path):
        QApplication.beep()


if sys.platform == "win32":
    import winsound

    def _start(path: str) -> bool:
        try:
            winsound.PlaySound(path, winsound.SND_FILENAME | winsound.SND_ASYNC)
        except RuntimeError:
            return False
        return True

else:

    def _start(path: str) -> bool:
        player = next(filter(None, map(shutil.which, ("afplay", "pw-play", "paplay", "aplay"))), None)
        return player is not None and QtCore.QProcess.startDetached(player, [path])[0]
