"""Redraws docs/pictures from the real windows: `python -m tests.make_pictures`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest

from royaltable import paths
from royaltable.games.registry import GAMES
from royaltable.ui.app import application
from royaltable.ui.kit import theme
from tests.support.app import pixels, type_into

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"


def keep(window, name):
    window.resize(1280, 720)
    window.setFocus()
    QTest.qWait(600)
    pixels(window).save(str(FOLDER / f"{name}.png"))


def main():
    _, windows = application.start()
    windows.preferences.theme = "dark"
    theme.apply(windows.preferences)
    for game in GAMES:
        window = windows.open(paths.example(game))
        window.host.hide_secrets(False)
        keep(window, game)
        if game == "royal-heart":
            keep(window.table.open(None), f"{game}-table")
        window.game.saver.soon()
        window.close()
    dice = windows.show_dice()
    type_into(dice, "Dice to roll", "4d6kh3+2")
    keep(dice, "dice")
    keep(windows.show_launcher(), "launcher")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ROYALTABLE_HOME=home, QT_QPA_PLATFORM="offscreen", WAKEPY_FAKE_SUCCESS="1")
        main()
