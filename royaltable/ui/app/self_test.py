"""`--self-test`: proves that an installed copy is whole, by using it in a scratch home."""

import os
import socket
import sys
import tempfile
import wave
from concurrent.futures import ThreadPoolExecutor, wait
from fractions import Fraction
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QApplication, QWidget

from royaltable import __version__, paths
from royaltable.dice.notation import parse
from royaltable.dice.odds import odds
from royaltable.errors import PlainError
from royaltable.games.registry import GAMES
from royaltable.messages import msg, tr
from royaltable.storage.disk import make_folder
from royaltable.storage.settings.library import load_library
from royaltable.ui.app import application
from royaltable.ui.app.open_windows import OpenWindows
from royaltable.ui.frame.picture_reader import SIGNATURES
from royaltable.ui.games.royal_heart.print.cards import scene_cards
from royaltable.ui.kit.help import MarkdownPage
from royaltable.ui.kit.paint.pictures import ICONS, drawing
from royaltable.ui.kit.printing import Printout, save_pdf


def run(pictures: Path | None) -> int:
    with tempfile.TemporaryDirectory(prefix="royaltable-", ignore_cleanup_errors=True) as scratch:
        os.environ["ROYALTABLE_HOME"] = scratch
        test = _SelfTest(application.start()[1], pictures and make_folder(pictures))
        sys.excepthook = test.record
        try:
            test.run()
        finally:
            sys.excepthook = sys.__excepthook__
            QApplication.closeAllWindows()
            _settle()
    print(f"Royal Table {__version__} passed its self-test.")
    return 0


class _SelfTest:
    def __init__(self, windows: OpenWindows, pictures: Path | None) -> None:
        self._windows, self._pictures = windows, pictures
        self._faults: list[BaseException] = []

    def record(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """Qt carries on after an exception in a slot or in painting, so they are collected."""
        sys.__excepthook__(kind, error, trace)
        self._faults.append(error)

    def run(self) -> None:
        _load_resources()
        # This roll goes through icepool, which a bundler could have missed.
        _check(odds(parse("{1d2,1d2,1d2}kh2")).mean == Fraction(27, 8), "the odds are wrong")
        for game in GAMES:
            self._play(game)
        self._serve_phones()
        self._look_at(self._windows.show_dice(), "dice")
        self._look_at(self._windows.show_editor(), "setting-editor")
        self._look_at(self._windows.show_launcher(), "launcher")
        _check(not self._faults, f"a window raised {self._faults!r}")

    def _play(self, game: str) -> None:
        blank = self._windows.new_game(game)
        self._look_at(blank, f"{game}-new")
        blank.close()
        window = self._windows.open(paths.example(game))
        window.host.hide_secrets(False)
        self._look_at(window, game)
        self._look_at(window.table.open(None), f"{game}-table")
        window.session.note(msg("Self-test"))
        state, path = window.session.state, window.file.path
        _check(
            window.game.saver.now() and window.close(),
            f"{game} could not be saved: {window.game.saver.failure}",
        )
        again = self._windows.open(path)
        same = again.session.state == state and again.session.log.public()[-1] == tr("Self-test")
        _check(same, f"{game} did not reopen as it was saved")
        again.close()

    def _serve_phones(self) -> None:
        window = self._windows.new_game("murder")
        phones = window.game.phones
        phones.turn_on("127.0.0.1", 0)
        self._look_at(window.table.open(None), "phones-table")
        with ThreadPoolExecutor(1) as visitor:
            for path, sign in ((phones.code, b"<html"), ("view", b'"screen"'), ("tv", b'"picture"')):
                answer = visitor.submit(_fetch, phones.service.book.port, path, phones.code)
                while wait([answer], 0.005).not_done:
                    _settle()
                _check(not answer.exception() and sign in answer.result(), f"phones cannot fetch /{path}")
        window.close()

    def _look_at(self, window: QWidget, name: str) -> None:
        window.resize(1280, 720)
        _settle()
        picture = window.grab()
        if self._pictures:
            _check(picture.save(str(self._pictures / f"{name}.png")), f"{name}.png could not be written")


def _fetch(port: int, path: str, code: str) -> bytes:
    headers = f"Host: 127.0.0.1:{port}\r\nX-Code: {code}\r\nX-Token: {'0' * 32}"
    with socket.create_connection(("127.0.0.1", port), timeout=20) as connection:
        connection.sendall(f"GET /{path} HTTP/1.0\r\n{headers}\r\n\r\n".encode())
        return b"".join(iter(lambda: connection.recv(65536), b""))


def _load_resources() -> None:
    for path in ICONS.rglob("*.svg"):
        name = path.relative_to(ICONS).with_suffix("").as_posix()
        _check(drawing(name, "black").isValid(), f"the icon {name} is broken")
    for path in (paths.RESOURCES / "rules").glob("*.md"):
        _check(MarkdownPage(path.stem).toPlainText(), f"{path.name} is empty")
    for sound in ("warning", "over"):
        with wave.open(str(paths.RESOURCES / "sounds" / f"{sound}.wav")) as file:
            _check(file.getnframes(), f"the sound {sound} is empty")
    readable = {bytes(kind.data()).decode() for kind in QImageReader.supportedImageFormats()}
    for kind in SIGNATURES:
        _check(kind in readable, f"{kind} pictures cannot be read")
    found = load_library()
    _check(found.settings and not found.problems, f"the settings did not load: {found.problems}")
    setting, pdf = next(iter(found.settings.values())), paths.home() / "cards.pdf"
    save_pdf(Printout(setting.name, scene_cards(setting.scenes[:1]), setting.accent), "A4", pdf)
    _check(pdf.read_bytes().startswith(b"%PDF"), "printing to PDF does not work")


def _settle() -> None:
    for _ in range(4):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _check(condition: object, fault: str) -> None:
    if not condition:
        raise PlainError(msg("The self-test failed: {fault}.", fault=fault))
