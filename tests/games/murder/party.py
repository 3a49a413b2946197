"""Plays Murder by real commands, with people called by name and the deal fixed in advance."""

from random import Random

from royaltable.core.session import Session
from royaltable.games.murder import order
from royaltable.games.murder.commands.draw import FillHat, KeepSlip, LookAtSlip, PassHat
from royaltable.games.murder.commands.ending import Unmask
from royaltable.games.murder.commands.gun import AnswerShot, Shoot, ShowGun
from royaltable.games.murder.commands.notes import (
    AnswerNamed,
    BeginNotes,
    CollectNotes,
    EnterNotes,
    GoOn,
    ReadNotes,
    WriteNote,
)
from royaltable.games.murder.commands.seating import AddPlayers, Configure, RemovePlayer
from royaltable.games.murder.game import Murder
from royaltable.games.murder.terms import Rules, Setup
from tests.support.bots import run_out_countdown, why_not
from tests.support.fakes import FrozenClock

NAMES = "Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lu Max Nia Oz Pia".split()  # noqa: SIM905


class RiggedHat(Random):
    """Deals the Knife and the Gun to the seats in `seats`. All else is seeded."""

    seats = (0, 1)

    def sample(self, population, k):
        return [population[seat] for seat in self.seats]


class Party:
    def __init__(self, names=NAMES[:5], knife="Ann", gun="Bo", medium="screen", scoring=True, **rules):
        self.session = Session(Murder(), rng=RiggedHat(3), clock=FrozenClock())
        self.do = self.session.do
        self.do(AddPlayers(names=names))
        self.do(Configure(setup=Setup(medium=medium, scoring=scoring, rules=Rules(**rules))))
        self.rig(knife, gun)

    @property
    def view(self):
        return self.session.view

    @property
    def choices(self):
        """The next writer's list, in the order of the seats."""
        state = self.session.state
        return order.choices(state, state.deal, self.view.turn)

    def why_not(self, command):
        return why_not(self.session, command)

    def seat_view(self, name):
        return self.session.game.seat_view(self.session.state, self.id(name))

    def wait(self):
        run_out_countdown(self.session)
        return self

    def id(self, name):
        return name and next(chair.id for chair in self.view.chairs if chair.name == name)

    def chair(self, name):
        return next(chair for chair in self.view.chairs if chair.name == name)

    def dead(self):
        return [chair.name for chair in self.view.chairs if chair.death]

    def rig(self, knife, gun):
        self.knife, self.gun = knife, gun
        names = [chair.name for chair in self.view.chairs]
        self.session.rng.seats = (names.index(knife), names.index(gun))

    def draw(self):
        self.do(FillHat())
        return self.look()

    def look(self):
        while self.view.phase == "draw":
            if player := self.view.turn:
                self.do(LookAtSlip(player=player))
            self.do(KeepSlip(player=player) if player else PassHat())
        return self

    def go(self, name, slip=None):
        self.do(RemovePlayer(player=self.id(name), slip=slip))
        return self

    def write(self, note=None):
        """Each Bystander suspects whoever heads the list."""
        self.do(BeginNotes())
        if self.view.on_paper:
            self.do(CollectNotes())
        while writer := self.view.turn:
            pick = self.id(note) if writer == self.id(self.knife) else self.choices[0]
            self.do(WriteNote(player=writer, pick=pick))
        return self

    def shoot(self, target):
        self.do(Shoot(player=self.id(self.gun), target=self.id(target)))
        if self.view.phase == "ask_shot":
            self.do(AnswerShot(player=self.id(target), murderer=target == self.knife))

    def read(self, note=None):
        self.wait().do(ReadNotes(all=not self.view.on_paper))
        if self.view.on_paper:
            self.do(EnterNotes(named=self.id(note)))
        if self.view.phase == "ask_named":
            self.do(AnswerNamed(player=self.id(note), gun=note == self.gun))
        while role := self.view.wanted_role:
            self.do(Unmask(player=self.id(getattr(self, role)), role=role))

    def round(self, note=None, shot=None, show_gun=False):
        if show_gun:
            self.do(ShowGun(player=self.id(self.gun)))
        self.write(note)
        if shot:
            self.shoot(shot)
        if self.view.phase == "gun":
            self.read(note)
        self.do(GoOn())
        return self
