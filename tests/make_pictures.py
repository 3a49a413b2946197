"""Redraws docs/pictures from the real windows: `python -m tests.make_pictures`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter
from PySide6.QtTest import QTest

from royaltable import paths
from royaltable.games.registry import GAMES
from royaltable.ui.app import application
from royaltable.ui.kit import theme
from tests.support import installed
from tests.support.app import App, pixels, type_into
from tests.support.browser import Phone, Worker
from tests.support.engines import Chromium

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
SEATS = {"fate": "p2"}
"""By game, whose phone is shown, if not the first player's."""


def keep(window, name):
    window.resize(1280, 720)
    window.setFocus()
    QTest.qWait(600)
    pixels(window).save(str(FOLDER / f"{name}.png"))


def keep_phones(windows):
    """A player's phone in each example, side by side. It needs Chrome, Edge or Chromium."""
    worker, shots = Worker(), []
    browser = worker(Chromium, installed.chromium())
    for game in GAMES:
        window = windows.open(paths.example(game))
        session = window.session
        phone = Phone(worker(browser.page), worker).open(App(windows).phones(window))
        seat = next(player for player in session.state.players if player.id == SEATS.get(game, player.id))
        phone.tap(seat.name)
        seating = window.game.phones.room.seating
        for knocking in list(seating.knocks):
            seating.answer(knocking, yes=True)
        phone.sees("More")
        phone.look(390, "dark")
        QTest.qWait(600)
        worker(phone.page.photograph, paths.home() / f"{game}.png")
        shots.append(QImage(str(paths.home() / f"{game}.png")))
        phone.close()
        window.close()
    worker(browser.stop)
    worker.stop()
    side_by_side(shots).save(str(FOLDER / "phones.png"))


def side_by_side(shots, width=320, gap=20):
    shots = [shot.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation) for shot in shots]
    sheet = QImage(len(shots) * (width + gap) + gap, shots[0].height() + 2 * gap, QImage.Format.Format_RGB32)
    sheet.fill("#0b0910")
    with QPainter(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor("#463e5c"))
        for place, shot in enumerate(shots):
            painter.resetTransform()
            painter.translate(gap + place * (width + gap), gap)
            painter.setBrush(QBrush(shot))
            painter.drawRoundedRect(shot.rect(), 18, 18)
    return sheet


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
    keep_phones(windows)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ROYALTABLE_HOME=home, QT_QPA_PLATFORM="offscreen", WAKEPY_FAKE_SUCCESS="1")
        main()
