"""A laptop and a TV under Xvfb and Openbox, with the real app on them."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from royaltable import paths

TOOLS = ("Xvfb", "openbox", "xdotool", "xrandr")
PATIENCE = 60
ROOT = Path(__file__).resolve().parents[2]


class Displays(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._report = folder / "report.json"
        self._folder, self._environment = folder, {**os.environ, "QT_QPA_PLATFORM": "xcb"}

    def set_up(self, side):
        """With the TV on that side of the laptop. With None, there is only the laptop."""
        laptop = [1280 if side == "left" else 0, 0, 1366, 768]
        self.tv = [0 if side == "left" else 1366, 0, 1280, 720]
        # Xvfb picks a free number itself, and prints it once it is ready.
        size = "2646x768x24" if side else "1366x768x24"
        options = ["-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset"]
        number = int(self._start("Xvfb", *options, stdout=subprocess.PIPE).stdout.readline())
        self._environment["DISPLAY"] = f":{number}"
        if side:
            self._monitor("*laptop", laptop, "screen")
            self.plug_in()
        ready = self._folder / "ready"
        self._start("openbox", "--sm-disable", "--startup", f"touch '{ready}'")
        self._wait(ready.exists, lambda: "Openbox did not start")

    def play(self, game):
        self._start(sys.executable, "-m", "tests.display.watched", self._report, paths.example(game))
        self.expect(keyboard="host")

    def plug_in(self, name="tv"):
        self._monitor(name, self.tv)

    def unplug(self):
        self.run("xrandr", "--delmonitor", "tv")

    def mirror(self):
        """As systems do it: the laptop takes the TV's size, and there is no new display."""
        self.run("xrandr", "--newmode", "720p", 74.25, 1280, 1390, 1430, 1650, 720, 725, 730, 750)
        self.run("xrandr", "--addmode", "screen", "720p")
        self.run("xrandr", "--output", "screen", "--mode", "720p")

    def press(self, *keys):
        self.run("xdotool", "key", *keys)

    def click_the_tv(self, times=1):
        self.run("xdotool", "mousemove", self.tv[0] + 600, 300, "click", "--repeat", times, "--delay", 60, 1)

    def expect(self, **wanted):
        """Wait until the app reports all this."""
        self._wait(
            lambda: wanted.items() <= self._seen().items(), lambda: f"{wanted} is not in {self._seen()}"
        )

    def run(self, *command):
        subprocess.run(list(map(str, command)), env=self._environment, check=True, timeout=PATIENCE)

    def _seen(self):
        return json.loads(self._report.read_text()) if self._report.exists() else {}

    def _monitor(self, name, place, output="none"):
        left, top, width, height = place
        self.run(
            "xrandr",
            "--setmonitor",
            name,
            f"{width}/{width // 4}x{height}/{height // 4}+{left}+{top}",
            output,
        )

    def _start(self, *command, **options):
        process = subprocess.Popen(list(map(str, command)), env=self._environment, cwd=ROOT, **options)
        self.enter_context(process)
        # Xvfb must be asked, so that it frees its number.
        self.callback(process.terminate if command[0] == "Xvfb" else process.kill)
        return process

    def _wait(self, condition, failure):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, failure()
            time.sleep(0.05)
