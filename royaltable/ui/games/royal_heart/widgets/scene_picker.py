"""Picking Scenes from any setting. Whoever shows this keeps it covered with the other secrets."""

import math
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.games.royal_heart.commands.preparing import AddScene, DropScene
from royaltable.games.royal_heart.setting import Scene
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.setting_library import SettingLibrary
from royaltable.ui.games.royal_heart.widgets.parts import NAME, CourtHost
from royaltable.ui.games.royal_heart.widgets.played_scenes import veterans
from royaltable.ui.games.royal_heart.widgets.scene_reader import cautions, read_scene
from royaltable.ui.kit.paint.canvas import Canvas, band, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.scaling import enlarged
from royaltable.ui.kit.paint.type import SMALL, fit
from royaltable.ui.kit.theme import bound, px, sized
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.choices import Select
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row, scrolling
from royaltable.ui.kit.widgets.tile import Tile

_ROOMY = 440
"""A tile that is wider than this is drawn larger."""


class SceneLook(NamedTuple):
    scene: Scene
    picked: bool
    played: bool


class SceneTile(Tile[SceneLook]):
    policy = (QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def __init__(self, height: int, _key: str) -> None:
        super().__init__(None)
        self._height, self.size_wanted = height, (160, height)
        self.setCheckable(True)
        self.read: Do | None = None

    def set(self, host: CourtHost, scene: Scene, picked: bool = False) -> None:
        self.setChecked(picked)
        tip = [
            *cautions(host, scene),
            scene.description,
            *([tr("Right-click to read it all.")] if self._brief else []),
        ]
        self.show_look(SceneLook(scene, picked, bool(veterans(host, scene))), scene.name, "\n".join(tip))

    def offer(self) -> None:
        if self.read:
            self.read()

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        scale, height = max(1, width / px(_ROOMY)), px(self._height)
        if not self._brief:
            rows = fit(self.look.scene.description, sized(SMALL), int(width / scale) - 24, 20).lines
            height = max(height, px(21) + 14 + len(rows) * sized(SMALL).line_height)
        return math.ceil(height * scale)

    @property
    def _brief(self) -> bool:
        return self._height < 50

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        with enlarged(canvas, rect, _ROOMY, self._height) as room:
            self._paint(*room)

    def _paint(self, canvas: Canvas, rect: QRectF) -> None:
        scene, picked, played = self.look
        fill = self.lit(canvas, "accent" if picked else "card") if self.isEnabled() else None
        canvas.box(rect, fill, None if picked else "line", dashed=not self.isEnabled())
        words = inset(rect, 10, 6)
        brief = self._brief
        title = QRectF(words) if brief else band(words, 0, px(20))
        if picked:
            canvas.picture(
                square(QPointF(title.left() + px(7), title.center().y()), px(14)), "ui/check", "on_accent"
            )
            title.setLeft(title.left() + px(20))
        quiet: Tone = "on_accent" if picked else "muted"
        notes = [tr("Played") if played else "", tr("Last") if scene.only_last else ""]
        if not brief:
            notes.insert(0, tr("Bereavement") if scene.bereavement else "")
            notes.append(tr("{minutes} min", minutes=scene.minutes) if scene.minutes else "")
        if note := " · ".join(filter(None, notes)):
            canvas.text(title, note, SMALL, quiet, "right")
            title.setWidth(title.width() - canvas.width_of(note, SMALL) - 6)
        if scene.bereavement:
            flag = square(QPointF(title.right() - px(7), title.center().y()), px(14))
            canvas.picture(flag, "ui/warning", "on_accent" if picked else "gold_text")
            title.setRight(flag.left() - 4)
        style = NAME._replace(size=13) if brief else NAME
        canvas.text(title, scene.name, style, "on_accent" if picked else "text", smallest=11, narrowest=0.7)
        if not brief:
            canvas.text(words.adjusted(0, px(21), 0, 0), scene.description, SMALL, quiet, lines=0, top=True)


class ScenePicker(QWidget):
    def __init__(self, host: CourtHost, library: SettingLibrary) -> None:
        super().__init__()
        self._host, self._library = host, library
        self._browsed: int | None = None
        self._count = caption()
        self._from = Select[int](tr("Scenes from"), {}, self.browse)
        bound(self._from, QWidget.setMinimumWidth, 160)
        self._tiles = Keyed(Flow(gap=5, cell=185), partial(SceneTile, 36))
        tiles = scrolling(column(self._tiles.layout, STRETCH, margin=(0, 0, 4, 0)))
        column(row((self._count, 1), self._from), (tiles, 1), gap=6, on=self)

    def browse(self, place: int | None) -> None:
        self._browsed = place
        self.refresh()

    def refresh(self) -> None:
        court, library = self._host.state, self._library
        place = library.shown(court, self._browsed)
        self._from.offer(library.names())
        self._from.set(place)
        if court.phase == "interlude":
            self._count.set(tr("{picked} to come", picked=len(court.planned)))
        else:
            self._count.set(
                tr("Scenes: {picked} of {wanted}", picked=len(court.planned), wanted=court.scenes_wanted)
            )
        picked = {planned.scene.name: planned.scene for planned in court.planned}
        listed = {scene.name: scene for scene in library.settings[place].scenes}
        # Picks from elsewhere go on top. The rest keep their places, so that nothing moves under the pointer.
        offered = {name: scene for name, scene in picked.items() if name not in listed} | listed | picked
        ids = {planned.scene.name: planned.id for planned in court.planned}
        for tile, (name, scene) in zip(self._tiles.sync(offered), offered.items(), strict=True):
            tile.set(self._host, scene, name in picked)
            move = DropScene(scene=ids[name]) if name in picked else AddScene(scene=scene)
            self._host.bind(tile, move, partial(self._do, move))
            verb = tr("Drop this Scene") if name in picked else tr("Pick this Scene")
            tile.read = partial(read_scene, self, self._host, scene, verb, move, self.refresh)

    def _do(self, move: AddScene | DropScene) -> None:
        if self._host.do(move) and isinstance(move, AddScene) and move.scene.bereavement:
            self._host.notify(cautions(self._host, move.scene)[0])
        # In a dialog, no page refreshes it.
        self.refresh()
