"""One running app for each home. A later launch leaves a request in its inbox, and ends.

Files carry the requests because they are as private as the home is, and need no networking library.
"""

import ctypes
import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from royaltable import paths
from royaltable.games.registry import GAMES
from royaltable.ui.app.phones_flag import Where, read_where

PATIENCE = 5.0
"""Seconds that a launch waits for the running app before it opens a window of its own."""
FORGOTTEN_AFTER = 60.0


class Request(NamedTuple):
    """What a launch was asked to open. With neither, the launcher."""

    file: Path | None = None
    game: str | None = None
    phones: Where | None = None
    reply_to: Path | None = None
    """Where the launch that handed it over waits for the phones' link."""


class Reply(NamedTuple):
    link: str = ""
    failure: str = ""


class SingleInstance(QObject):
    requested = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._inbox = paths.home() / "inbox"
        self._lock = QLockFile(str(paths.home() / "running.lock"))
        self._lock.setStaleLockTime(0)
        self._name = ""

    def hand_over(self, request: Request) -> bool:
        """Whether a running app took the request. If not, this launch must open it."""
        try:
            self._inbox.mkdir(parents=True, exist_ok=True)
            if not self._another_is_running():
                return False
            letter = self._post(request)
        except OSError:
            # Play can go on in a home that cannot be written.
            return False
        deadline = time.monotonic() + PATIENCE
        while letter.exists() and self._another_is_running() and time.monotonic() < deadline:
            time.sleep(0.02)
        return not _take(letter) and not letter.exists()

    def await_reply(self) -> Reply:
        """After handing over a request for phones."""
        path, deadline = self._inbox / f"{self._name}.reply", time.monotonic() + 3 * PATIENCE
        while not path.exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        with suppress(OSError, ValueError, TypeError):
            reply = Reply(*json.loads(path.read_bytes()))
            path.unlink()
            return reply
        return Reply()

    def listen(self) -> None:
        """Emit `requested` for each later launch, and for any that are already waiting."""
        if self._lock.isLocked():
            watcher = QFileSystemWatcher([str(self._inbox)], self)
            watcher.directoryChanged.connect(self._read_inbox)
            self._read_inbox()

    def release(self) -> None:
        self._lock.unlock()

    def _another_is_running(self) -> bool:
        # A crash's lock can pass for a live one if its process id is reused. Removing it settles the
        # matter, since the system refuses that only while its owner runs.
        if self._lock.tryLock(0) or (self._lock.removeStaleLockFile() and self._lock.tryLock(0)):
            return False
        return self._lock.error() == QLockFile.LockError.LockFailedError

    def _post(self, request: Request) -> Path:
        _let_others_come_forward()
        self._name = f"{time.time_ns()}-{os.getpid()}"
        draft = self._inbox / f"{self._name}.tmp"
        file = request.file and str(request.file.absolute())
        draft.write_text(
            json.dumps(
                {"file": file, "game": request.game, "phones": request.phones and str(request.phones)}
            ),
            "utf-8",
        )
        return draft.replace(draft.with_suffix(".json"))

    def _read_inbox(self) -> None:
        for letter in sorted(self._inbox.glob("*.json")):
            request = _read(letter)
            if _take(letter) and request:
                self.requested.emit(request)


def send_reply(path: Path, reply: Reply) -> None:
    with suppress(OSError):
        draft = path.with_suffix(".tmp")
        draft.write_text(json.dumps(reply), "utf-8")
        draft.replace(path)


def _read(letter: Path) -> Request | None:
    with suppress(OSError, ValueError, TypeError, KeyError):
        if time.time() - letter.stat().st_mtime < FORGOTTEN_AFTER:
            fields = json.loads(letter.read_bytes())
            file, game = fields["file"], fields["game"]
            request = Request(Path(file) if file else None, game if game in GAMES else None)
            if (where := fields.get("phones")) is None:
                return request
            return request._replace(phones=read_where(str(where)), reply_to=letter.with_suffix(".reply"))
    return None


def _take(letter: Path) -> bool:
    """Only one process can delete a file, so no request is opened twice."""
    try:
        letter.unlink()
    except OSError:
        return False
    return True


def _let_others_come_forward() -> None:
    # Windows lets only the program that the user has just started raise a window.
    if sys.platform == "win32":
        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)
