"""Starting the application."""

import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from royaltable import __version__, paths
from royaltable.errors import PlainError
from royaltable.messages import joined
from royaltable.storage.preferences import Preferences
from royaltable.ui.app.crash import CrashReporter
from royaltable.ui.app.garbage import GarbageCollector
from royaltable.ui.app.open_windows import OpenWindows
from royaltable.ui.app.phones_flag import Where
from royaltable.ui.app.shutdown import Shutdown
from royaltable.ui.app.single_instance import Reply, Request, SingleInstance, send_reply
from royaltable.ui.kit import theme
from royaltable.ui.kit.paint.pictures import window_icon
from royaltable.ui.kit.widgets.speech import give_roles


class Application(QApplication):
    """Finder opens a file with an event, not an argument. Unlike a filter, this sees no widget's events."""

    requested = Signal(object)

    def event(self, event: QEvent) -> bool:
        # macOS also sends stray command-line arguments this way.
        if isinstance(event, QFileOpenEvent) and event.file().lower().endswith(paths.SUFFIX):
            self.requested.emit(Request(Path(event.file())))
            return True
        return super().event(event)


def start() -> tuple[QApplication, OpenWindows]:
    app = QApplication.instance() or Application([sys.argv[0], "-style", "Fusion"])
    assert isinstance(app, QApplication)
    app.setApplicationName("Royal Table")
    app.setApplicationVersion(__version__)
    app.setWindowIcon(window_icon())
    preferences = Preferences()
    theme.apply(preferences)
    theme.follow_system(preferences)
    give_roles()
    return app, OpenWindows(preferences)


def run(file: Path | None, game: str | None, phones: Where | None, garbage: GarbageCollector) -> int:
    request, instance = Request(file, game, phones), SingleInstance()
    if instance.hand_over(request):
        print("Royal Table is already running, and has taken over from here.")
        if phones:
            _print(instance.await_reply())
        return 0
    app, windows = start()
    sys.excepthook = CrashReporter()
    garbage.start(app)
    Shutdown(app)
    answer = partial(_answer, windows)
    instance.requested.connect(answer)
    if isinstance(app, Application):
        app.requested.connect(answer)
    try:
        answer(request)
        # Inside the event loop, where a fault in a request is reported and is not fatal.
        QTimer.singleShot(0, instance.listen)
        return app.exec()
    finally:
        instance.release()


def _answer(windows: OpenWindows, request: Request) -> None:
    if not request.phones:
        _open(windows, request)
        return
    replies: list[Reply] = []
    windows.phones_wanted = (request.phones, replies.append)
    _open(windows, request)
    if windows.phones_wanted:
        # No game has opened, so they are for the next that does.
        windows.phones_wanted = (request.phones, _print_link)
    reply = replies[0] if replies else Reply()
    if request.reply_to:
        send_reply(request.reply_to, reply)
    else:
        _print(reply)


def _print(reply: Reply) -> None:
    if reply.failure:
        raise PlainError(joined([reply.failure]))
    _print_link(reply)


def _print_link(reply: Reply) -> None:
    if reply.link:
        print(reply.link, flush=True)


def _open(windows: OpenWindows, request: Request) -> None:
    if request.game:
        windows.new_game(request.game)
    elif request.file:
        windows.open_or_explain(request.file)
    else:
        windows.show_launcher()
