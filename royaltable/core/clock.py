"""Time, as something to pass in."""

import sys
import time


class Clock:
    counts_sleep = sys.platform == "win32"
    """Whether monotonic time runs on while the computer sleeps."""

    def wall(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()
