"""Using the page as a player does, in a real browser. tests/browser/conftest.py has the fixtures."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

PATIENCE = 20
PROBE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
BOXES = ".box input, textarea"


def spin(until):
    """Let the app run until something is so."""
    loop, timer = QEventLoop(), QTimer(interval=4)
    timer.timeout.connect(lambda: until() and loop.quit())
    timer.start()
    loop.exec()
    timer.stop()


class Worker:
    """A browser's calls block, and the app must answer them meanwhile, so they get a thread."""

    def __init__(self):
        self._thread = ThreadPoolExecutor(1, "browser")

    def __call__(self, job, *args, **options):
        future = self._thread.submit(job, *args, **options)
        spin(future.done)
        return future.result()

    def stop(self):
        self._thread.shutdown()


class Phone:
    """Names match whole, or else by their start. Whatever needs something on the page waits for it."""

    def __init__(self, page, worker):
        self.page, self._run, self._errors = page, worker, []

    def open(self, link):
        """By a name, since 127.0.0.1 is a secure context and a phone's is not."""
        self._load(self.page.open, link.replace("127.0.0.1", "table.test"))
        assert self.evaluate("isSecureContext") is False
        return self

    def reload(self):
        self._errors += self.evaluate("probe.errors")
        self._load(self.page.reload)

    def evaluate(self, expression):
        return self._run(self.page.evaluate, expression)

    @property
    def words(self):
        """All the text of the header and the tab in front."""
        return self._ask("words")

    @property
    def controls(self):
        return self._ask("controls")

    @property
    def picked(self):
        return self._ask("picked")

    @property
    def errors(self):
        return self._errors + self.page.errors + self.evaluate("window.probe?.errors ?? []")

    def value(self, label):
        return self._ask("value", label)

    def until(self, check, what="it"):
        """Wait for `check` to give something true, and give that."""
        deadline = time.monotonic() + PATIENCE
        while not (found := check()):
            assert time.monotonic() < deadline, f"Waited in vain for {what}. {self.errors}\n{self.words}"
            self._run(time.sleep, 0.02)
        return found

    def sees(self, text):
        """Without regard to case, since the header is in capitals."""
        self.until(lambda: text.casefold() in self.words.casefold(), repr(text))

    def stops_seeing(self, text):
        self.until(lambda: text.casefold() not in self.words.casefold(), f"{text!r} to go")

    def tap(self, name, enabled=True, selector=""):
        """Tap a button, card, option, fold or tab, and wait for the answer."""

        def heard():
            self._run(self.page.tap, *self.aim(name, selector, enabled))
            return self.until(lambda: self._ask("heard"), f"the tap on {name!r}") == "heard"

        # The page ignores a tap on a control that moved just before it.
        self.until(heard, f"{name!r} to take a tap")
        self.settle()

    def touch(self, selector):
        """Tap the middle of something that has no name."""
        box = self.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")
        self._run(self.page.tap, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def pick(self, label, option):
        """For an option that several lists share."""
        self.tap(option, selector=self.until(lambda: self._ask("optionsOf", label), repr(label)))

    def double_tap(self, name):
        self._run(self.page.double_tap, *self.aim(name))
        self.settle()

    def type(self, label, text):
        """Replace what a box holds."""

        def entered():
            self._run(self.page.tap, *self.aim(label, BOXES))
            return self._ask("focused")

        # A fold that has just opened may scroll between the aim and the tap.
        self.until(entered, f"{label!r} to take the focus")
        self._ask("selectAll")
        self.keys(text)

    def keys(self, text):
        """Type wherever the focus is. A line break is Enter."""
        self._run(self.page.keys, text)

    @contextmanager
    def holding(self, name):
        self._run(self.page.press, *self.aim(name))
        self.until(lambda: self.evaluate("!!document.querySelector('.secret > *')"), f"{name!r} to show")
        yield
        self._run(self.page.release)
        self.until(lambda: self.evaluate("!document.querySelector('.secret > *')"), f"{name!r} to cover")

    def hold(self, name):
        """Press, read and let go. Gives the words that only the press showed."""
        with self.holding(name):
            return self.evaluate("document.querySelector('.secret:not(:empty)').innerText")

    def lock(self):
        """A browser under test is never hidden, so the page is told that it is."""
        self._ask("lock")

    def wake(self):
        self._ask("wake")

    def lose_next_reply(self):
        """The next offer reaches the app, and its answer never reaches the page."""
        self._ask("loseNextReply")

    def aim(self, name, selector="", enabled=True):
        return self.until(lambda: self._ask("aim", [name, selector, enabled]), f"the control {name!r}")

    def settle(self):
        self.until(lambda: self._ask("idle"), "an answer")

    def look(self, width=390, theme="dark"):
        """Chromium only. Gives what runs off the side or is too small for a thumb."""
        self._run(self.page.look, width, theme)
        return self._ask("faults")

    def photograph(self, name, widths=(320, 390), themes=("dark", "light")):
        """Check that it fits, and keep pictures if ROYALTABLE_PICTURES names a folder. Chromium only."""
        folder = os.environ.get("ROYALTABLE_PICTURES")
        for width in widths:
            for theme in themes if folder else themes[:1]:
                faults = self.look(width, theme)
                if folder:
                    self._run(self.page.photograph, Path(folder) / f"{name}-{width}-{theme}.png")
                assert faults == []
        self.look()

    def close(self):
        try:
            return self.errors
        finally:
            self._run(self.page.close)

    def _load(self, job, *args):
        self._run(job, *args)
        self.evaluate(f"(() => {{ if (!window.probe) {{ {PROBE} }} }})()")
        self.until(lambda: self._ask("ready"), "the first screen")

    def _ask(self, job, given=None):
        return self.evaluate(f"probe.{job}({json.dumps(given)})")
