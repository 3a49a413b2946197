"""The character sheets: making them, filling in blanks, and growing at a milestone."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from royaltable.core.text import NAME_LIMIT, PROSE_LIMIT
from royaltable.games.fate.cast import Character, Consequence
from royaltable.games.fate.commands.aspects import RemoveAspect
from royaltable.games.fate.commands.characters import (
    AddCharacters,
    AdjustRefresh,
    DescribeCharacter,
    RemoveCharacter,
)
from royaltable.games.fate.commands.harm import age
from royaltable.games.fate.commands.milestones import GAINS, OFFERS, FinishMilestone, TakeBackGains
from royaltable.games.fate.commands.scenes import Begin
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.terms import FREE_STUNTS, HIGH_CONCEPT
from royaltable.games.fate.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.name_entry import NameEntry
from royaltable.ui.frame.page import Page
from royaltable.ui.games.fate.drawing import MILESTONE_TITLES
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.games.fate.widgets.sheet_parts import Approaches, AspectFields, Stunts
from royaltable.ui.games.fate.widgets.tiles import ListRow, RowLook
from royaltable.ui.kit.paint.type import HEADING, LEAD, SMALL, TITLE
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.card import Card, Picture, card
from royaltable.ui.kit.widgets.choices import Stepper
from royaltable.ui.kit.widgets.fields import Field, commit_typing
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row, scrolling
from royaltable.ui.kit.widgets.tile import steady
from royaltable.ui.kit.widgets.typed import name_owner


class CharacterSheet(Card):
    """One for each character, so that half-typed words never land on another's sheet."""

    def __init__(self, host: FateHost, who: str) -> None:
        super().__init__()
        self._host, self._who = host, who
        self._name = Field(tr("Character's name"), partial(self._describe, "character"), limit=NAME_LIMIT)
        self._look = Field(
            tr("Description"),
            partial(self._describe, "description"),
            tr("What do people notice first?"),
            limit=PROSE_LIMIT,
        )
        self._remove = icon_button("", "bin")
        self.aspects, self._approaches, self._stunts = (
            AspectFields(host, prompts=True),
            Approaches(host),
            Stunts(host),
        )
        self._refresh = Stepper(tr("Refresh"), self._adjust_refresh)
        self._wounds = Keyed[str, Button](column(gap=2), lambda _: Button(small=True))
        cost = steady(Label(tr("Each stunt after {free} costs 1.", free=FREE_STUNTS), SMALL, "muted"))
        self._advice = paragraph(
            tr(
                "The best aspects cut both ways: you can invoke them when they help, and they earn you Fate"
                " Points when they hurt."
            ),
            SMALL,
        )
        bound(self, QWidget.setMinimumWidth, 420)
        left = column((self.aspects, 1), self._advice, self._wounds.layout, gap=0)
        right = column(
            self._approaches, (self._stunts, 1), row(caption(tr("Refresh")), self._refresh, (cost, 1)), gap=6
        )
        head = row((self._name, 2), (self._look, 3), self._remove, gap=6)
        column(head, (row((left, 1), (right, 1), gap=18), 1), gap=6, margin=12, on=self)

    def refresh(self, player: Character) -> None:
        name_owner(self, player.called)
        self._name.set(player.character)
        self._name.setPlaceholderText(tr("{name}'s character is called…", name=player.name))
        self._look.set(player.description)
        self._remove.set(tr("Remove {name}", name=player.called))
        self._host.bind(self._remove, RemoveCharacter(player=player.id))
        for part in (self.aspects, self._approaches, self._stunts):
            part.refresh(player)
        self._refresh.set(player.refresh)
        self._host.bind(self._refresh.less, AdjustRefresh(player=player.id, by=-1))
        self._host.bind(self._refresh.more, AdjustRefresh(player=player.id, by=1))
        wounds = player.consequences
        self._advice.setHidden(bool(wounds))
        for button, wound in zip(self._wounds.sync(wound.id for wound in wounds), wounds, strict=True):
            button.set(_clearing(wound, self._host.state.night))
            self._host.bind(button, RemoveAspect(aspect=wound.id))

    def _describe(self, part: Literal["character", "description"], text: str) -> bool:
        return self._host.do(DescribeCharacter(player=self._who, part=part, text=text))

    def _adjust_refresh(self, by: int) -> None:
        self._host.do(AdjustRefresh(player=self._who, by=by))


class CharactersPage(Page[Campaign, TableView]):
    gold: Button

    def __init__(self, host: FateHost, to_the_table: Do, print_sheets: Do) -> None:
        super().__init__(host)
        self._to_the_table, self.who = to_the_table, ""
        self._title, self._lead = steady(Label("", TITLE)), steady(Label("", tone="muted"))
        self._print = Button(tr("Print sheets"), print_sheets, icon="print")
        self.gold = Button(kind="gold")
        self._names = NameEntry(host.preferences, self._add, tr("A player's name"))
        self._list = Keyed(column(gap=4), self._make_row)
        self._gains = Keyed(column(gap=6), self._make_gain)
        self._take_back = Button(tr("Choose again"), icon="undo", small=True)
        self._allowance = card(
            caption(tr("Each may take"), "gold_text"), self._gains.layout, self._take_back, gap=4, margin=10
        )
        self._sheets = Keyed(column(), partial(CharacterSheet, host))
        self._empty = _invitation()
        roster = group(
            column(self._names, self._allowance, (scrolling(column(self._list.layout, STRETCH)), 1), gap=6)
        )
        bound(roster, QWidget.setFixedWidth, 216)
        heading = row((column(self._title, self._lead, gap=0), 1), self._print, self.gold)
        column(
            heading, (row(roster, (column(self._sheets.layout, self._empty, gap=0), 1), gap=10), 1), on=self
        )

    def refresh(self) -> None:
        state = self.host.state
        players = state.players
        shown = [player for player in players if player.id == self.who] or players[:1]
        self.who = shown[0].id if shown else ""
        self._show_heading()
        self._names.set([player.name for player in players])
        self._names.setHidden(state.milestone is not None)
        for tile, player in zip(self._list.sync(player.id for player in players), players, strict=True):
            note = player.aspects[HIGH_CONCEPT].text or tr("No high concept yet")
            if state.milestone:
                note = tr("{done} of {all} chosen", done=len(player.gains), all=len(GAINS[state.milestone]))
            elif player.presence == "away":
                note = tr("Away")
            elif player.ready and not state.night:
                note = tr("Ready: {concept}", concept=note)
            if player.character:
                note = f"{note} · {player.name}" if state.milestone else f"{player.name} · {note}"
            tile.show_look(
                RowLook(player.called, note, player.id == self.who),
                tr("Sheet of {name}", name=player.called),
                f"{player.called}\n{note}",
            )
        for sheet, player in zip(self._sheets.sync(player.id for player in shown), shown, strict=True):
            sheet.refresh(player)
        gains = GAINS[state.milestone] if state.milestone and shown else ()
        for label, gain in zip(self._gains.sync(gains), gains, strict=True):
            taken = gain in shown[0].gains
            label.set(
                tr("Chosen: {gain}", gain=OFFERS[gain]) if taken else str(OFFERS[gain]),
                "good" if taken else "text",
            )
        if gains:
            self.host.bind(self._take_back, TakeBackGains(player=self.who))
        self._allowance.setVisible(bool(gains))
        self._empty.setHidden(bool(players))

    def open_sheet(self, who: str) -> None:
        commit_typing(self.window())
        self.who = who
        self.refresh()

    def focus_first_blank(self) -> None:
        for sheet in self._sheets.widgets.values():
            if blanks := [field for field in sheet.aspects.fields if not field.text()]:
                blanks[0].setFocus()

    def _show_heading(self) -> None:
        host, state = self.host, self.host.state
        if state.milestone:
            self._title.set(str(MILESTONE_TITLES[state.milestone]))
            self._lead.set(tr("Change each sheet as the list on the left allows."))
            self.gold.set(tr("Finish the milestone"))
            host.bind(self.gold, FinishMilestone())
        elif state.night:
            self._title.set(tr("The characters"))
            self._lead.set(tr("Fill in blanks, or correct anything."))
            self.gold.set(tr("Back to the table"))
            self.gold.on_click = self._to_the_table
            self.gold.block(None)
        else:
            self._title.set(tr("Make the characters"))
            self._lead.set(tr("A name is enough to start. Blanks can be filled in during play."))
            self.gold.set(tr("Begin play"))
            host.bind(self.gold, Begin())
        self._print.block(None if state.players else tr("Add a character first. A name is enough."))

    def _add(self, names: list[str]) -> bool:
        return self.host.do(AddCharacters(names=names))

    def _make_row(self, who: str) -> ListRow:
        return ListRow(partial(self.open_sheet, who))

    def _make_gain(self, _gain: str) -> Label:
        return paragraph(style=SMALL)


def _clearing(wound: Consequence, night: int) -> str:
    text, how_old = wound.text, age(wound, night)
    return {
        "mild": tr("Clear “{text}”: mild, {age}", text=text, age=how_old),
        "moderate": tr("Clear “{text}”: moderate, {age}", text=text, age=how_old),
        "severe": tr("Clear “{text}”: severe, {age}", text=text, age=how_old),
    }[wound.severity]


def _invitation() -> QWidget:
    words = tr(
        "Type each player's name on the left, or paste a list. Everyone gets a sheet that is ready to play,"
        " and questions that tie them to the others."
    )
    emblem = row(STRETCH, Picture("emblems/fate", 96), STRETCH)
    title = Label(tr("Who is at the table?"), HEADING, align="centre")
    return card(STRETCH, emblem, title, paragraph(words, LEAD, align="centre"), STRETCH, margin=(120, 14))
