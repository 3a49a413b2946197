"""Being ended from outside: by a signal, or because the user is logging out."""

import os
import signal
import sys
from types import FrameType

from PySide6.QtCore import QObject, QSocketNotifier, Qt, QTimer
from PySide6.QtGui import QSessionManager
from PySide6.QtWidgets import QApplication

from royaltable.ui.kit.window import Window

_ENDINGS = ("SIGTERM", "SIGHUP", "SIGINT")


class Shutdown(QObject):
    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        app.commitDataRequest.connect(log_out, Qt.ConnectionType.DirectConnection)
        # Python handles a signal only while it is running, so the signal has to wake Qt's loop.
        # Windows sends only a console's Ctrl+C, which can wait for the garbage collector's timer.
        if sys.platform != "win32":
            self._heard, told = os.pipe()
            os.set_blocking(told, False)
            signal.set_wakeup_fd(told)
            QSocketNotifier(self._heard, QSocketNotifier.Type.Read, self).activated.connect(self._wake)
        for name in _ENDINGS:
            # One that is ignored, as under nohup, stays ignored.
            if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._signalled)

    def _wake(self) -> None:
        os.read(self._heard, 64)

    def _signalled(self, _number: int, _frame: FrameType | None) -> None:
        # Later, since this may have interrupted a move.
        QTimer.singleShot(0, self, self._end)

    def _end(self) -> None:
        try:
            for window in _windows_at_risk():
                window.salvage()
        finally:
            QApplication.exit()


def log_out(manager: QSessionManager) -> None:
    """Save everything. What cannot be saved stops the logout and is asked about, if the system allows."""
    at_risk = _windows_at_risk()
    if at_risk and manager.allowsInteraction():
        manager.cancel()
        for window in at_risk:
            window.bring_forward()
            window.close()
    else:
        for window in at_risk:
            window.salvage()


def _windows_at_risk() -> list[Window]:
    windows = [w for w in QApplication.topLevelWidgets() if isinstance(w, Window) and w.isVisible()]
    return [window for window in windows if not window.save_everything()]
