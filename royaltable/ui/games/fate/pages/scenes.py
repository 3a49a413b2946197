"""The GM's own page: coming scenes, notes and the opposition's sheets."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from royaltable.core.text import NAME_LIMIT, PHRASE_LIMIT, PROSE_LIMIT
from royaltable.games.fate.cast import Foe, Scene
from royaltable.games.fate.commands.opposition import CountMooks, DescribeFoe, SetBoxes, StageFoe
from royaltable.games.fate.commands.preparation import DescribeScene, PrepareScene, RemoveScene
from royaltable.games.fate.commands.scenes import EndScene
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.view import TableView
from royaltable.messages import joined, plural, tr
from royaltable.ui.frame.page import Page
from royaltable.ui.games.fate.dialogs import EndDialog
from royaltable.ui.games.fate.roll_draft import FateHost, RollDraft
from royaltable.ui.games.fate.widgets.scene_area import SceneArea
from royaltable.ui.games.fate.widgets.sheet_parts import Approaches, AspectFields, Stunts
from royaltable.ui.games.fate.widgets.tiles import ListRow, RowLook
from royaltable.ui.kit.paint.type import TITLE
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.card import Secret
from royaltable.ui.kit.widgets.choices import Stepper, Switch
from royaltable.ui.kit.widgets.fields import Entry, Field, Notes, commit_typing
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row, scrolling


class SceneSheet(QWidget):
    def __init__(self, draft: RollDraft, scene: str) -> None:
        super().__init__()
        self._host, self._scene = draft.host, scene
        self._title = Field(
            tr("Scene title"), partial(self._describe, "title"), tr("Name this scene"), limit=PHRASE_LIMIT
        )
        self._notes = Notes(
            tr("Scene notes"), partial(self._describe, "notes"), tr("What is at stake? What ends it?")
        )
        self._play = Button(tr("Play it next…"), icon="play")
        self._remove = icon_button(tr("Remove this scene"), "bin")
        self._area = SceneArea(draft, private=True)
        column(row((self._title, 1), self._play, self._remove, gap=6), self._notes, (self._area, 1), on=self)

    def refresh(self, scene: Scene) -> None:
        state = self._host.state
        self._title.set(scene.title)
        self._notes.set(scene.notes)
        self._play.setVisible(scene is not state.scene)
        self._host.bind(
            self._play, EndScene(following=scene.id), partial(EndDialog, self, self._host, following=scene.id)
        )
        self._remove.setVisible(scene is not state.scene)
        self._host.bind(self._remove, RemoveScene(scene=scene.id))
        self._area.refresh(scene)

    def _describe(self, part: Literal["title", "notes"], text: str) -> bool:
        return self._host.do(DescribeScene(scene=self._scene, part=part, text=text))


class FoeSheet(QWidget):
    def __init__(self, host: FateHost, back: Do, who: str) -> None:
        super().__init__()
        self._host, self._who = host, who
        self._name = Field(tr("Opponent's name"), partial(self._describe, "name"), limit=NAME_LIMIT)
        self._off_stage = Switch(
            tr("Off stage"), self._stage, tr("The table does not see them until you bring them on.")
        )
        self._aspects, self._approaches, self._stunts = (
            AspectFields(host, prompts=False),
            Approaches(host),
            Stunts(host),
        )
        self._good = Field(
            tr("Good at"),
            partial(self._describe, "good_at"),
            tr("Looking fierce, guarding doors"),
            limit=PROSE_LIMIT,
        )
        self._bad = Field(
            tr("Bad at"), partial(self._describe, "bad_at"), tr("Thinking, stairs"), limit=PROSE_LIMIT
        )
        self._number, self._boxes = (
            Stepper(tr("Mooks"), self._count),
            Stepper(tr("Stress boxes"), self._add_box),
        )
        self._mooks = group(
            column(
                caption(tr("+2 at")),
                self._good,
                caption(tr("−2 at")),
                self._bad,
                row(Label(tr("How many")), STRETCH, self._number),
                paragraph(tr("A group has one stress box for every two. Mooks take no consequences.")),
                STRETCH,
                gap=6,
            )
        )
        self._full = group(column(self._approaches, (self._stunts, 1)))
        left = column(self._aspects, row(Label(tr("Stress boxes")), STRETCH, self._boxes), STRETCH)
        head = row(Button(tr("The scene"), back, icon="left"), (self._name, 1), self._off_stage)
        column(head, (row((left, 1), (self._mooks, 1), (self._full, 1), gap=18), 1), on=self)

    def refresh(self, foe: Foe) -> None:
        self._name.set(foe.name)
        self._off_stage.set(foe.hidden)
        self._good.set(foe.good_at)
        self._bad.set(foe.bad_at)
        self._number.set(foe.mooks)
        self._boxes.set(len(foe.stress))
        self._mooks.setVisible(foe.is_mook)
        self._full.setHidden(foe.is_mook)
        for part in (self._aspects, self._approaches, self._stunts):
            part.refresh(foe)
        self._foe = foe

    def _describe(self, part: Literal["name", "good_at", "bad_at"], text: str) -> bool:
        return self._host.do(DescribeFoe(character=self._who, part=part, text=text))

    def _stage(self, hidden: bool) -> None:
        self._host.do(StageFoe(character=self._who, hidden=hidden))

    def _count(self, step: int) -> None:
        self._host.do(CountMooks(character=self._who, mooks=self._foe.mooks + step))

    def _add_box(self, step: int) -> None:
        self._host.do(SetBoxes(character=self._who, boxes=len(self._foe.stress) + step))


class ScenesPage(Page[Campaign, TableView]):
    gold: Button

    def __init__(self, draft: RollDraft, go_on: Do) -> None:
        super().__init__(draft.host)
        self._open = ""
        """The id of the scene or the opponent whose sheet is showing."""
        self._scene = ""
        self._list = Keyed(column(gap=4), self._make_row)
        self._scene_sheet = Keyed(column(), partial(SceneSheet, draft))
        self._foe_sheet = Keyed(column(), partial(FoeSheet, self.host, self._back))
        entry = Entry(
            tr("Prepare a scene"), self._prepare, tr("A scene to come, then Enter"), limit=PHRASE_LIMIT
        )
        scenes = group(column(entry, (scrolling(column(self._list.layout, STRETCH)), 1), gap=6))
        scenes.setFixedWidth(px(216))
        sheets = column(self._scene_sheet.layout, self._foe_sheet.layout, gap=0)
        self._secret = Secret((row(scenes, (sheets, 1), gap=14), 1))
        self.gold = Button("", go_on, "gold")
        lead = Label(tr("Lay out aspects, zones and opposition ahead of time, or not at all."), tone="muted")
        column(
            row((column(Label(tr("Scenes"), TITLE), lead, gap=0), 1), self.gold), (self._secret, 1), on=self
        )

    def refresh(self) -> None:
        state = self.host.state
        self.gold.set(tr("Back to the table") if state.night else tr("Back to the characters"))
        self._secret.cover(self.host.secrets_hidden)
        if self.host.secrets_hidden:
            return
        foes = [foe for foe in state.foes if foe.id == self._open]
        scene = next(
            (s for s in state.scenes if s.id == self._open or any(f in s.foes for f in foes)), state.scene
        )
        self._scene = scene.id
        for tile, listed in zip(self._list.sync(s.id for s in state.scenes), state.scenes, strict=True):
            title = listed.title or tr("Untitled")
            look = RowLook(title, _contents(state, listed), listed is scene)
            tile.show_look(look, tr("Scene: {title}", title=title), title)
        for foe_sheet in self._foe_sheet.sync(foe.id for foe in foes):
            foe_sheet.refresh(foes[0])
        for sheet in self._scene_sheet.sync([] if foes else [scene.id]):
            sheet.refresh(scene)

    def open_sheet(self, thing: str) -> None:
        commit_typing(self.window())
        self._open = thing
        self.refresh()

    def _back(self) -> None:
        self.open_sheet(self._scene)

    def _prepare(self, title: str) -> bool:
        if prepared := self.host.do(PrepareScene(title=title)):
            self.open_sheet(self.host.state.coming[-1].id)
        return prepared

    def _make_row(self, scene: str) -> ListRow:
        return ListRow(partial(self.open_sheet, scene))


def _contents(state: Campaign, scene: Scene) -> str:
    aspects = plural("{count} aspect", "{count} aspects", len(scene.aspects))
    contents = joined([aspects, plural("{count} foe", "{count} foes", len(scene.foes))])
    if scene is not state.scene:
        return str(contents)
    return (
        tr("On the table: {contents}", contents=contents)
        if state.night
        else tr("First: {contents}", contents=contents)
    )
