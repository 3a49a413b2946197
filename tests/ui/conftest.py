import gettext

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog

from royaltable import messages
from royaltable.phones.addresses import Interface
from royaltable.storage.preferences import Preferences
from royaltable.ui.app.open_windows import OpenWindows
from royaltable.ui.frame.phones import network
from royaltable.ui.kit import theme
from royaltable.ui.kit.paint.canvas import Canvas
from royaltable.ui.kit.widgets.speech import give_roles
from royaltable.ui.kit.window import Window
from royaltable.ui.tools.timer import sound
from tests.support import pseudo
from tests.support.app import App
from tests.support.reader import Reader


@pytest.fixture(autouse=True)
def sounds(monkeypatch):
    """The names of the sounds played."""
    played = []
    monkeypatch.setattr(sound, "play", played.append)
    return played


@pytest.fixture(autouse=True)
def no_system_dialogs(monkeypatch):
    """They would wait for ever, so each is cancelled unless a test says otherwise."""
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *args: ("", ""))
    monkeypatch.setattr(QPrintDialog, "exec", lambda dialog: 0)


@pytest.fixture(autouse=True, scope="session")
def roles(qapp):
    give_roles()


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    """The laptop's addresses, made up, so that no test listens on a real network."""
    found = [Interface("Wi-Fi", "127.0.0.1", wifi=True)]
    monkeypatch.setattr(network, "interfaces", lambda: found)
    return found


@pytest.fixture
def preferences(qapp, home):
    preferences = Preferences()
    preferences.theme, preferences.animations = "dark", False
    theme.apply(preferences)
    return preferences


@pytest.fixture
def app(qapp, qtbot, preferences):
    app = App(OpenWindows(preferences))
    yield app
    for window in list(app.windows.games):
        window.typing.abandon()
        window.game.saver.give_up()
        window.close()
    for widget in qapp.topLevelWidgets():
        if isinstance(widget, Window):
            widget.typing.abandon()
        widget.close()
    app.windows.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def chosen_file(monkeypatch):
    """Call with the path that the system's file dialog is to give."""

    def choose(path):
        for name in ("getSaveFileName", "getOpenFileName"):
            monkeypatch.setattr(QFileDialog, name, lambda *args: (str(path), ""))

    return choose


@pytest.fixture
def reader(monkeypatch):
    """The app speaks the pseudo-language, and whatever it paints is read."""
    reader, draw = Reader(), Canvas.text

    def text(canvas, rect, words, *args, **options):
        reader.texts.add(words)
        return draw(canvas, rect, words, *args, **options)

    monkeypatch.setattr(Canvas, "text", text)
    messages.speak(pseudo.language())
    yield reader
    messages.speak(gettext.NullTranslations())
