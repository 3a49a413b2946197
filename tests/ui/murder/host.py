"""Plays Murder in its window with the mouse, calling `watch` at each step that is not private."""

from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.app import click, find, settle

LEFT = Qt.MouseButton.LeftButton


class Host:
    def __init__(self, app, party, watch=lambda host: None):
        self.party, self._watch = party, watch
        self.window = app.play(party.session)

    @property
    def view(self):
        return self.window.session.view

    @property
    def panel(self):
        return self.window.panel

    @property
    def slip(self):
        return self.panel.page.cover.slip

    def can(self, name):
        return find(self.panel, name).isEnabled()

    def click(self, *names):
        for name in names:
            click(self.panel, name)
            self._watch(self)

    def seat(self, *names):
        self.click(*(f"{name}:" for name in names))

    def wait(self, seconds):
        for _ in range(seconds):
            self.window.session.clock.advance(1)
            self.window.host.timer.poll()
        self.window.refresh()

    @contextmanager
    def holding(self):
        slip = self.slip
        QTest.mousePress(slip, LEFT)
        settle()
        yield slip.role
        QTest.mouseRelease(slip, LEFT)
        settle()

    def draw(self):
        """The roles, as each player saw their own."""
        self.click("Deal")
        roles = {}
        while player := self.view.phase == "draw" and self.view.turn:
            self.wait(1)
            with self.holding() as role:
                roles[self.view.name(player)] = role
            self.wait(2)
            self._watch(self)
            self.click(self.panel.page.gold.accessibleName())
        if self.view.on_paper:
            self.click("Everyone has drawn")
        return roles

    def open_note(self):
        self.wait(1)
        click(self.panel, "Open my note")
        return [line.accessibleName() for line in self.panel.page.note.lines if line.isVisible()]

    def write(self, note="Innocent"):
        self.click("Skip to the notes")
        while writer := self.view.name(self.view.turn):
            options = self.open_note()
            click(self.panel, note if writer == self.party.knife else options[0])
            self.wait(3)
            self.click("Fold the note")
        if self.view.on_paper:
            self.click("The notes are in")

    def first_note(self):
        self.wait(10)
        self.click("Read the first note")
