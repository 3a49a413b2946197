"""The GM's own page: the scene on the table, those to come, and those that have been played."""

from collections.abc import Hashable
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtWidgets import QWidget

from royaltable.core.text import PHRASE_LIMIT
from royaltable.games.fate.cast import Scene
from royaltable.games.fate.commands.preparation import (
    DescribeScene,
    DuplicateScene,
    MoveScene,
    PrepareScene,
    RemoveScene,
)
from royaltable.games.fate.commands.scenes import CutTo, EndScene
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.table_view import aspect_view
from royaltable.games.fate.view import TableView
from royaltable.messages import joined, listed, plural, tr
from royaltable.ui.frame.page import Page
from royaltable.ui.games.fate.aspect_menus import carrying
from royaltable.ui.games.fate.dialogs import EndDialog
from royaltable.ui.games.fate.drawing import scene_name
from royaltable.ui.games.fate.roll_draft import FateHost, RollDraft, sight_of
from royaltable.ui.games.fate.widgets.foe_sheet import FoeSheet
from royaltable.ui.games.fate.widgets.scene_area import SceneArea
from royaltable.ui.games.fate.widgets.tiles import AspectCard, AspectLook, ListRow, RowLook
from royaltable.ui.kit.paint.type import TITLE
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.card import Secret
from royaltable.ui.kit.widgets.fields import Entry, Field, Notes, commit_typing
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row, scrolling
from royaltable.ui.kit.widgets.menus import Item


class _Remains(QWidget):
    """What a finished scene held, to be read and carried over."""

    def __init__(self, host: FateHost) -> None:
        super().__init__()
        self._host = host
        self._aspects = Keyed(Flow(cell=150), self._make_card)
        self._rest = paragraph()
        column((scrolling(column(self._aspects.layout, self._rest, STRETCH)), 1), on=self)

    def refresh(self, scene: Scene) -> None:
        host = self._host
        for card, aspect in zip(self._aspects.sync(a.id for a in scene.aspects), scene.aspects, strict=True):
            card.set(AspectLook(aspect_view(host.state, None, aspect), aspect.hidden, False, ""))
        zones = [zone.name for zone in scene.zones]
        foes = [foe.name for foe in (*scene.foes, *sight_of(host).guests(scene))]
        lines = [
            tr("Click an aspect to carry it over.") if scene.aspects else "",
            tr("Zones: {names}", names=listed(zones)) if zones else "",
            tr("With {names}", names=listed(foes)) if foes else "",
        ]
        self._rest.set("\n".join(filter(None, lines)))

    def _make_card(self, aspect: str) -> AspectCard:
        card = AspectCard(lambda: card.offer(), partial(carrying, self._host, aspect), str)
        return card


class SceneSheet(QWidget):
    def __init__(self, draft: RollDraft, key: tuple[str, bool]) -> None:
        super().__init__()
        self._host, (self._scene, self._finished) = draft.host, key
        self._title = Field(
            tr("Scene title"), partial(self._describe, "title"), tr("Name this scene"), limit=PHRASE_LIMIT
        )
        self._notes = Notes(
            tr("Scene notes"), partial(self._describe, "notes"), tr("What is at stake? What ends it?")
        )
        self._play = Button(tr("Go back to it…") if self._finished else tr("Play it next…"), icon="play")
        self._cut = Button(
            tr("Cut to it"), tip=tr("The scene on the table waits as it is, and nobody heals.")
        )
        self._copy = icon_button(tr("Duplicate this scene"), "copy")
        self._remove = icon_button(tr("Remove this scene"), "bin")
        self._area = _Remains(draft.host) if self._finished else SceneArea(draft, private=True)
        head = row((self._title, 1), self._play, self._cut, self._copy, self._remove, gap=6)
        column(head, (self._notes, int(self._finished)), (self._area, 1), on=self)

    def refresh(self, scene: Scene) -> None:
        host, other = self._host, scene is not self._host.state.scene
        self._title.set(scene.title)
        self._notes.set(scene.notes)
        host.bind(
            self._play, EndScene(following=scene.id), partial(EndDialog, self, host, following=scene.id)
        )
        host.bind(self._cut, CutTo(scene=scene.id))
        host.bind(self._copy, DuplicateScene(scene=scene.id))
        host.bind(self._remove, RemoveScene(scene=scene.id))
        self._play.setVisible(other)
        self._remove.setVisible(other)
        self._cut.setVisible(other and bool(host.state.night) and not self._finished)
        self._copy.setVisible(other or bool(host.state.night))
        self._area.refresh(scene)

    def _describe(self, part: Literal["title", "notes"], text: str) -> bool:
        return self._host.do(DescribeScene(scene=self._scene, part=part, text=text))


class _Coming(NamedTuple):
    scene: str


class _ComingRow(ListRow):
    """It can be dragged onto another, to take that one's place in the order."""

    def __init__(self, host: FateHost, open_sheet: Do, scene: str) -> None:
        super().__init__(open_sheet, self._moves)
        self._host, self._scene = host, scene
        self.carry(_Coming(scene), lambda by: host.do(self._stepped(by)))

    def landing(self, load: Hashable) -> Do | None:
        if not isinstance(load, _Coming):
            return None
        return partial(self._host.do, MoveScene(scene=load.scene, place=self._place))

    @property
    def _place(self) -> int:
        return [scene.id for scene in self._host.state.coming].index(self._scene)

    def _stepped(self, by: int) -> MoveScene:
        return MoveScene(scene=self._scene, place=self._place + by)

    def _moves(self) -> list[Item]:
        return [
            self._host.action(tr("Earlier"), self._stepped(-1)),
            self._host.action(tr("Later"), self._stepped(1)),
            self._host.action(tr("Duplicate"), DuplicateScene(scene=self._scene)),
        ]


class ScenesPage(Page[Campaign, TableView]):
    gold: Button

    def __init__(self, draft: RollDraft, go_on: Do) -> None:
        super().__init__(draft.host)
        host = self.host
        self._open = ""
        """The id of the scene or the opponent whose sheet is showing."""
        self._scene = ""
        self._now, self._played = (Keyed(column(gap=4), self._make_row) for _ in range(2))
        self._coming = Keyed[str, ListRow](
            column(gap=4), lambda scene: _ComingRow(host, partial(self.open_sheet, scene), scene)
        )
        self._captions = (caption(tr("To come: drag to reorder")), caption(tr("Played")))
        self._scene_sheet = Keyed(column(), partial(SceneSheet, draft))
        self._foe_sheet = Keyed(column(), partial(FoeSheet, host, back=self._back))
        entry = Entry(
            tr("Prepare a scene"), self._prepare, tr("A scene to come, then Enter"), limit=PHRASE_LIMIT
        )
        to_come, played = self._captions
        rows = column(
            self._now.layout, to_come, self._coming.layout, played, self._played.layout, STRETCH, gap=6
        )
        scenes = group(column(entry, (scrolling(rows), 1), gap=6))
        bound(scenes, QWidget.setFixedWidth, 216)
        sheets = column(self._scene_sheet.layout, self._foe_sheet.layout, gap=0)
        self._secret = Secret((row(scenes, (sheets, 1), gap=14), 1))
        bound(self._secret, QWidget.setMinimumWidth, 680)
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
        played = state.finished[::-1]
        homes = [(scene, foe) for scene in state.scenes for foe in scene.foes if foe.id == self._open]
        opened = (scene for scene in (*state.scenes, *played) if scene.id == self._open)
        scene = homes[0][0] if homes else next(opened, state.scene)
        self._scene = scene.id
        for rows, scenes in (
            (self._now, [state.scene]),
            (self._coming, state.coming),
            (self._played, played),
        ):
            for tile, each in zip(rows.sync(s.id for s in scenes), scenes, strict=True):
                title = scene_name(each)
                look = RowLook(title, _standing(state, each, rows is self._played), each is scene)
                tile.show_look(look, tr("Scene: {title}", title=title), title)
        self._captions[0].setVisible(len(state.coming) > 1)
        self._captions[1].setVisible(bool(played))
        for foe_sheet in self._foe_sheet.sync(foe.id for _, foe in homes):
            foe_sheet.refresh(homes[0][1])
        for sheet in self._scene_sheet.sync([] if homes else [(scene.id, scene.id in self._played.widgets)]):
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


def _standing(state: Campaign, scene: Scene, finished: bool) -> str:
    aspects = plural("{count} aspect", "{count} aspects", len(scene.aspects))
    contents = joined([aspects, plural("{count} foe", "{count} foes", len(scene.foes) + len(scene.guests))])
    if finished:
        return tr("Night {night}: {contents}", night=scene.night, contents=contents)
    if state.is_paused(scene.id):
        return tr("Paused: {contents}", contents=contents)
    if scene is not state.scene:
        return str(contents)
    return (
        tr("On the table: {contents}", contents=contents)
        if state.night
        else tr("First: {contents}", contents=contents)
    )
