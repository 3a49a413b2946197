"""The scene timer. It is computed from a clock, and never makes a move."""

import math
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from royaltable.core.clock import Clock
from royaltable.core.model import Model, require
from royaltable.messages import msg

LONGEST = 10 * 3600
# This many seconds unaccounted for between two polls mean that the machine slept.
SLEEP_GAP = 10.0

Cue = Literal["calm", "warning", "over"]
Event = Literal["warning", "over", "slept"]


class SavedTimer(Model):
    length: Annotated[int, Field(ge=1, le=LONGEST)] | None = 300
    """In seconds; None counts up."""
    elapsed: float = Field(default=0, ge=0, le=10**9)
    purpose: str | None = None


class Countdown(NamedTuple):
    """What the rules want of the timer at some moment of a game. The host can still overrule it."""

    key: str
    """Names the moment. A new one sets the timer afresh."""
    seconds: int | None
    """None keeps the length that the host chose."""
    running: bool = True
    counts_up: bool = False
    """For a moment that has no set length."""


class Timer:
    def __init__(self, clock: Clock, saved: SavedTimer | None = None) -> None:
        saved = saved or SavedTimer()
        self._clock = clock
        self.length = self._preset = saved.length
        self.purpose = saved.purpose
        """The key of the countdown that it was last set for."""
        self._banked = saved.elapsed
        self._since: float | None = None
        self._polled = (0.0, 0.0)
        self._announced = self.cue
        self.put_away = False
        """The rules have stopped it, and keep its time only in case play goes back."""

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> float:
        elapsed = self._banked if self._since is None else self._banked + self._awake_until() - self._since
        return elapsed if self.length is None else min(elapsed, self.length)

    @property
    def in_use(self) -> bool:
        return self.running or (self.elapsed > 0 and not self.put_away)

    @property
    def share_left(self) -> float:
        return 1.0 if self.length is None else 1 - self.elapsed / self.length

    @property
    def warning(self) -> float:
        """With how many seconds left it warns."""
        return min(60, (self.length or 0) / 5)

    @property
    def setting(self) -> tuple[object, ...]:
        """Changes when it is set, started or stopped, and never merely with time."""
        return self.length, self._banked, self._since, self.put_away

    @property
    def cue(self) -> Cue:
        if self.length is None:
            return "calm"
        left = self.length - self.elapsed
        if left <= 0:
            return "over"
        return "warning" if left <= self.warning else "calm"

    @property
    def reading(self) -> str:
        return clock_text(int(self.elapsed) if self.length is None else math.ceil(self.length - self.elapsed))

    def set(self, length: int | None) -> None:
        """Stop, ready to count down from `length` seconds, or up if it is None."""
        require(length is None or 0 < length <= LONGEST, msg("The timer runs for 1 second to 10 hours."))
        self.length = self._preset = length
        self._banked, self._since, self._announced = 0.0, None, "calm"

    def reset(self) -> None:
        self.set(self._preset)

    def start(self) -> None:
        if self.cue == "over":
            self.reset()
        if not self.running:
            self.put_away = False
            self._since = self._clock.monotonic()
            self._polled = (self._clock.wall(), self._since)

    def pause(self) -> None:
        self._banked, self._since = self.elapsed, None

    def begin(self, countdown: Countdown) -> None:
        self.set(None if countdown.counts_up else countdown.seconds or self._preset)
        self.purpose = countdown.key
        if countdown.running:
            self.start()

    def follow(self, before: Countdown | None, now: Countdown | None) -> None:
        """Keep up with a move that changed what the rules want."""
        if now is None:
            if before and self.purpose:
                self.purpose = None
                self.reset()
        elif before is None or before.key != now.key:
            self.begin(now)
        elif before.running != now.running:
            self.put_away = not now.running
            if self.put_away:
                self.pause()
            elif self.cue != "over":
                self.start()

    def add_minute(self) -> None:
        if self.length is None:
            return
        resume = self.running or self.cue == "over"
        self.pause()
        self.length = min(self.length + 60, LONGEST)
        self._announced = self.cue
        if resume:
            self.start()

    def poll(self) -> Event | None:
        """Call a few times a second while it runs. Tells of each event once."""
        if not self.running:
            return None
        if self._slept():
            self.pause()
            return "slept"
        self._polled = (self._clock.wall(), self._clock.monotonic())
        cue = self.cue
        if cue == "over":
            self.pause()
        if cue in ("calm", self._announced):
            return None
        self._announced = cue
        return "over" if cue == "over" else "warning"

    def saved(self) -> SavedTimer:
        return SavedTimer(length=self.length, elapsed=round(self.elapsed, 1), purpose=self.purpose)

    def _slept(self) -> bool:
        wall, monotonic = self._clock.wall() - self._polled[0], self._clock.monotonic() - self._polled[1]
        if self._clock.counts_sleep:
            return max(wall, monotonic) > SLEEP_GAP
        # A late poll, as in a Mac's App Nap, moves both clocks. Sleep moves only the wall's.
        return wall - monotonic > SLEEP_GAP

    def _awake_until(self) -> float:
        return self._polled[1] if self._slept() else self._clock.monotonic()


def clock_text(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"
