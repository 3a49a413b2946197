"""An exception in a slot reaches only `sys.excepthook`, and a windowed build has no stderr."""

import sys
import time
import traceback
from contextlib import suppress
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from royaltable import __version__, paths
from royaltable.errors import PlainError
from royaltable.messages import tr
from royaltable.ui.kit.dialogs import inform

LOG_LIMIT = 500_000


class CrashReporter:
    def __init__(self) -> None:
        self._telling = False

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            QApplication.closeAllWindows()
            return
        if isinstance(error, PlainError):
            text = str(error)
        else:
            _log(error)
            # Not the exception's own text, which may quote a secret.
            text = tr(
                "Royal Table met a fault of its own ({kind}). Your game is safe as of the last move that "
                "showed as saved, and you can carry on.\n\nThe details are in {log}",
                kind=kind.__name__,
                log=str(paths.error_log()),
            )
        # One at a time, and later: the fault may be in the middle of painting, and recur.
        if not self._telling:
            self._telling = True
            QTimer.singleShot(0, lambda: self._tell(text))

    def _tell(self, text: str) -> None:
        parent = QApplication.activeWindow()
        self._dialog = inform(parent, tr("Something went wrong"), text)
        self._dialog.destroyed.connect(self._told)

    def _told(self) -> None:
        self._telling = False


def _log(error: BaseException) -> None:
    report = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Royal Table {__version__} on {sys.platform}\n"
    report += "".join(traceback.format_exception(error))
    if sys.stderr:
        sys.stderr.write(report)
    with suppress(OSError):
        log = paths.error_log()
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > LOG_LIMIT:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(report + "\n")
