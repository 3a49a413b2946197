"""Preparing: who is coming, her secrets, and her story."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from royaltable.core.text import NAME_LIMIT
from royaltable.games.royal_heart.commands.preparing import (
    ChooseWorld,
    ExpectSuitors,
    NamePrincess,
    RateVirtue,
    SurpriseMe,
)
from royaltable.games.royal_heart.commands.seating import AddPlayers, GoToSuitors, RemovePlayer
from royaltable.games.royal_heart.lots import scenes_to_draw, world_of
from royaltable.games.royal_heart.setting import VIRTUES, Virtue
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES, RESISTS
from royaltable.messages import tr
from royaltable.ui.frame.name_entry import NameEntry
from royaltable.ui.games.royal_heart.setting_library import SettingLibrary
from royaltable.ui.games.royal_heart.widgets.house_rules import HouseRulesPanel
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost, CourtPage, Heading
from royaltable.ui.games.royal_heart.widgets.questions import Questions
from royaltable.ui.games.royal_heart.widgets.scene_picker import ScenePicker
from royaltable.ui.kit.paint.type import SMALL, STRONG
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.card import Picture, Secret, card
from royaltable.ui.kit.widgets.choices import Choice, Select, Stepper
from royaltable.ui.kit.widgets.fields import Field
from royaltable.ui.kit.widgets.focus import to_next_box
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row, scrolling


class _PlayerRow(QWidget):
    def __init__(self, host: CourtHost, player: str) -> None:
        super().__init__()
        self._name = Label()
        self._remove = icon_button("", "close", partial(host.do, RemovePlayer(player=player)))
        row(Picture("ui/person", 14, "accent_text"), (self._name, 1), self._remove, gap=6, on=self)

    def set(self, name: str) -> None:
        self._name.set(name)
        self._remove.set(tr("Remove {name}", name=name))


class PreparePage(CourtPage):
    def __init__(self, host: CourtHost, library: SettingLibrary) -> None:
        super().__init__(host)
        self._library = library
        self._heading = Heading(tr("Prepare the evening"))
        self._setting = Select[int](tr("Setting"), {}, self._choose_setting)
        bound(self._setting, QWidget.setMinimumWidth, 180)
        self.gold = self._next = Button(tr("Choose Suitors"), kind="gold")
        self._questions = Questions(host)
        self._name = Field(tr("Her name"), lambda name: host.do(NamePrincess(name=name)), limit=NAME_LIMIT)
        self._invitation = paragraph(tr("Answer as many as you like. They go on the table screen."), SMALL)
        story = card(
            caption(tr("Her story")),
            self._name,
            self._invitation,
            (scrolling(column(self._questions, STRETCH, margin=(0, 0, 6, 0))), 1),
            margin=(14, 12, 8, 12),
        )
        self._name.returnPressed.connect(partial(to_next_box, story))
        bound(story, QWidget.setMinimumWidth, 160)
        columns = row((self._make_table(), 27), (self._make_secrets(), 43), (story, 30), gap=10)
        column(self._heading.beside(caption(tr("Setting")), self._setting, self._next), (columns, 1), on=self)

    def refresh(self) -> None:
        court, library = self.host.state, self._library
        place = library.shown(court)
        self._setting.offer(library.names())
        self._setting.set(place)
        if problems := library.library.problems:
            self._heading.hint.set(problems[0], "bad", "\n".join(problems))
        else:
            self._heading.hint.set(
                tr("Do it days ahead, or skip it: what you leave open is drawn by lot."), "muted"
            )
        self.host.bind(self._next, GoToSuitors())
        self._names.set([seat.name for seat in court.players])
        for widget, seat in zip(
            self._players.sync(seat.id for seat in court.players), court.players, strict=True
        ):
            widget.set(seat.name)
        self._expecting.setHidden(bool(court.players))
        self._expected.set(court.expected)
        self.host.bind(self._expected.less, self._expectation(-1))
        self.host.bind(self._expected.more, self._expectation(1))
        self.host.bind(self._surprise, SurpriseMe(scenes=scenes_to_draw(court, library.settings)))
        self._rules.refresh()
        self._name.set(court.princess)
        self._secrets.cover(self.host.secrets_hidden)
        for virtue, choice in self._ratings.items():
            choice.set(court.virtues.get(virtue))
        self._scenes.refresh()
        world = court.world if court.world.name else world_of(library.settings[place])
        self._questions.set(None, world.questions, court.answers)
        self._invitation.setVisible(bool(world.questions))

    def showEvent(self, event: QShowEvent) -> None:
        # The cover says to press H, which the box for names would swallow.
        if self.host.secrets_hidden:
            self.setFocus()

    def _make_table(self) -> QWidget:
        self._names = NameEntry(self.host.preferences, self._add_players, tr("A name, or a list"))
        self._players = Keyed(column(gap=2), partial(_PlayerRow, self.host))
        self._expected = Stepper(tr("Suitors expected"), lambda step: self.host.do(self._expectation(step)))
        unknown = paragraph(tr("No names yet? Say how many to prepare for."), SMALL)
        self._expecting = group(column(unknown, row(self._expected, STRETCH)))
        self._rules = HouseRulesPanel(self.host)
        seated = scrolling(column(self._players.layout, self._expecting, STRETCH))
        suitors = card(caption(tr("Who will be Suitors?")), self._names, (seated, 1), margin=(14, 12))
        return group(
            column((suitors, 1), card(caption(tr("House rules")), self._rules, margin=(12, 12)), gap=10)
        )

    def _make_secrets(self) -> QWidget:
        self._ratings = {
            virtue: Choice(
                str(HER_VIRTUE_NAMES[virtue]), {n: str(n) for n in (3, 2, 1)}, partial(self._rate, virtue)
            )
            for virtue in VIRTUES
        }
        rows = [
            row(
                (
                    column(
                        Label(str(HER_VIRTUE_NAMES[virtue]), STRONG),
                        Label(str(RESISTS[virtue]), SMALL, "muted"),
                        gap=0,
                    ),
                    1,
                ),
                choice,
            )
            for virtue, choice in self._ratings.items()
        ]
        self._scenes = ScenePicker(self.host, self._library)
        tip = tr("Fills in her Virtues and Scenes. Press it again for others.")
        self._surprise = Button(tr("Surprise me"), icon="sparkle", tip=tip)
        self._secrets = Secret(*rows, 2, (self._scenes, 1), self._surprise, gap=6)
        return self._secrets

    def _choose_setting(self, place: int) -> None:
        self.host.do(ChooseWorld(world=world_of(self._library.settings[place])))
        self._scenes.browse(None)

    def _add_players(self, names: list[str]) -> bool:
        return self.host.do(AddPlayers(names=names))

    def _expectation(self, step: int) -> ExpectSuitors:
        return ExpectSuitors(suitors=self.host.state.expected + step)

    def _rate(self, virtue: Virtue, rating: int) -> None:
        self.host.do(RateVirtue(virtue=virtue, rating=rating))
