"""Runs the app on a session, and keeps a file up to date with how its windows stand."""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QTimer

from royaltable.ui.app import application
from royaltable.ui.kit.displays import display_of


def report(app, window, path):
    table = window.table.screen
    seen = {
        "keyboard": "host" if window.isActiveWindow() else "table" if app.activeWindow() else None,
        "menu": app.activePopupWidget() is not None,
        "host_on": display_of(window).name(),
        "table": table and ("full" if table.full else "window"),
        "table_on": table and display_of(table).name(),
        "table_at": table and table.windowHandle().isExposed() and table.geometry().getRect(),
        "timer_runs": window.session.timer.running,
        "secrets_hidden": window.host.secrets_hidden,
    }
    draft = path.with_suffix(".draft")
    draft.write_text(json.dumps(seen))
    draft.replace(path)


if __name__ == "__main__":
    app, windows = application.start()
    window = windows.open(Path(sys.argv[2]))
    watch = QTimer(interval=50)
    watch.timeout.connect(lambda: report(app, window, Path(sys.argv[1])))
    watch.start()
    app.exec()
