"""Stand-ins for time and chance."""

from random import Random

from royaltable.core.clock import Clock


class FrozenClock(Clock):
    counts_sleep = False

    def __init__(self, now=1_790_000_000.0):
        self.now, self.uptime = now, 1000.0

    def wall(self):
        return self.now

    def monotonic(self):
        return self.uptime

    def advance(self, seconds):
        self.now += seconds
        self.uptime += seconds


class LoadedDice(Random):
    """`randint` gives the queued faces first, and seeded ones after that."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def __new__(cls, *faces):
        return super().__new__(cls)

    def randint(self, a, b):
        return self.faces.pop(0) if self.faces else super().randint(a, b)
