import pytest

from royaltable.ui.tools.dice import odds_worker
from tests.support.app import click, settle
from tests.support.bots import new_session
from tests.support.fakes import LoadedDice


class Jobs(list):
    """Work that would have gone to a thread, for a test to finish in the order it likes."""

    def finish(self, tray, place=-1):
        self.pop(place)()
        tray.drawer.forecast.poll()
        settle()


@pytest.fixture
def jobs(monkeypatch):
    jobs = Jobs()
    monkeypatch.setattr(odds_worker, "in_background", jobs.append)
    return jobs


@pytest.fixture
def dice():
    return LoadedDice()


@pytest.fixture
def window(app, jobs, dice):
    session = new_session("royal-heart")
    session.rng = dice
    window = app.play(session)
    # Out of the box for names, so that single keys are shortcuts.
    window.body.setFocus()
    return window


@pytest.fixture
def tray(window):
    click(window, "Open the dice tray")
    return window.side.tray
