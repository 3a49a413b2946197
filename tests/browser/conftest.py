import os

import pytest

from tests.support import installed
from tests.support.browser import Phone, Worker
from tests.support.engines import Chromium, WebKitPage
from tests.ui.conftest import app, interfaces, no_system_dialogs, preferences, sounds  # noqa: F401


def needed(program, name):
    if not program:
        give_up = pytest.fail if os.environ.get("ROYALTABLE_NEEDS_BROWSER_TESTS") else pytest.skip
        give_up(f"This test of the phones' page needs {name}.")
    return program


@pytest.fixture(scope="session")
def worker(qapp):
    worker = Worker()
    yield worker
    worker.stop()


@pytest.fixture(scope="session")
def chromium(worker):
    browser = worker(Chromium, needed(installed.chromium(), "Chrome, Edge or Chromium"))
    yield browser
    worker(browser.stop)


def phones_of(worker, new_page):
    phones = []

    def open_phone(link):
        phones.append(Phone(worker(new_page, link), worker))
        return phones[-1].open(link)

    yield open_phone
    assert [error for phone in phones for error in phone.close()] == []


@pytest.fixture
def phone(app, worker, chromium):  # noqa: F811
    """Call with a link for a new phone in Chromium. An error in its console fails the test."""
    yield from phones_of(worker, lambda link: chromium.page())


@pytest.fixture
def webkit_phone(app, worker):  # noqa: F811
    """The same in WebKit, where each phone takes a few seconds to start."""
    program = needed(installed.webkit(), "WebKitWebDriver and Xvfb (webkit2gtk-driver and xvfb on Debian)")
    yield from phones_of(worker, lambda link: WebKitPage(program, link))
