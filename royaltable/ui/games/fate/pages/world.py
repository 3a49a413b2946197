"""The first question for a new group: where are we, and what is wrong there?"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtGui import QShowEvent

from royaltable.core.text import PHRASE_LIMIT, PROSE_LIMIT
from royaltable.games.fate.commands.aspects import AddAspect
from royaltable.games.fate.commands.characters import DescribeWorld
from royaltable.games.fate.prompts import SEEDS
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.page import Page
from royaltable.ui.games.fate.roll_draft import RollDraft, sight_of
from royaltable.ui.games.fate.widgets.tiles import SeedCard, TitleLook
from royaltable.ui.kit.paint.type import HEADING, TITLE
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.card import Picture, Secret, card
from royaltable.ui.kit.widgets.fields import Entry, Field, Notes
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row, scrolling

if TYPE_CHECKING:
    from royaltable.ui.games.fate.widgets.world_aspects import WorldAspects


class WorldPage(Page[Campaign, TableView]):
    gold: Button

    def __init__(self, draft: RollDraft, go_on: Do, make_aspects: Callable[[], "WorldAspects"]) -> None:
        super().__init__(draft.host)
        self._title = Field(
            tr("The world's name"), partial(self._describe, "title"), tr("Give it a name"), limit=PHRASE_LIMIT
        )
        self._premise = Notes(
            tr("The premise"),
            partial(self._describe, "premise"),
            tr("Who are the heroes? What are they up against? How serious is it?"),
            4,
            limit=PROSE_LIMIT,
        )
        self._notes = Notes(
            tr("Your notes"), partial(self._describe, "notes"), tr("What is really going on?")
        )
        self._secret = Secret((self._notes, 1))
        self._aspects = Keyed[str, "WorldAspects"](column(), lambda _: make_aspects())
        entry = Entry(
            tr("Add an aspect of the world"),
            self._add,
            tr("The Crown Is Empty, then Enter"),
            limit=PHRASE_LIMIT,
        )
        self._ideas = [TitleLook(str(seed.title), str(seed.premise)) for seed in SEEDS]
        seeds = [SeedCard(partial(self._plant, idea)) for idea in self._ideas]
        for tile, idea in zip(seeds, self._ideas, strict=True):
            tile.show_look(idea, tr("Start from {title}", title=idea.title), idea.note)
        self._seeds = group(column(caption(tr("Or start from one of these")), row(*seeds), gap=6))
        lead = Label(
            tr("Five minutes, all together. Any of it can wait until you are playing."), tone="muted"
        )
        self.gold = Button("", go_on, "gold")
        heading = row(
            Picture("emblems/fate", 52),
            (column(Label(tr("Make a world"), TITLE), lead, gap=0), 1),
            self.gold,
            gap=12,
        )
        story = card(Label(tr("What is this story?"), HEADING), self._title, (self._premise, 1))
        truths = card(
            Label(tr("What is true everywhere?"), HEADING),
            paragraph(tr("A threat, or a law of the place. These aspects stay on the table in every scene.")),
            entry,
            (scrolling(column(self._aspects.layout, STRETCH)), 1),
        )
        column(
            heading,
            (row((story, 1), (truths, 1), gap=10), 3),
            self._seeds,
            (self._secret, 1),
            gap=10,
            on=self,
        )

    def refresh(self) -> None:
        world, hidden = self.host.state.world, self.host.secrets_hidden
        self.gold.set(tr("Back to the table") if self.host.state.night else tr("Make characters"))
        self._title.set(world.title)
        self._premise.set(world.premise)
        self._notes.set(world.notes)
        self._secret.cover(hidden)
        self._seeds.setVisible((world.title, world.premise) in (("", ""), *self._ideas))
        # Made with the first aspect, since a card brings all the table's menus with it.
        for cards in self._aspects.sync(["cards"] if sight_of(self.host).world_aspects else []):
            cards.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if not (self.host.state.world.title or self.host.state.players or self.host.secrets_hidden):
            self._title.setFocus()

    def _describe(self, part: Literal["title", "premise", "notes"], text: str) -> bool:
        return self.host.do(DescribeWorld(part=part, text=text))

    def _plant(self, idea: TitleLook) -> None:
        self._describe("title", idea.title)
        self._describe("premise", idea.note)

    def _add(self, text: str) -> bool:
        return self.host.do(AddAspect(scene=None, text=text))
