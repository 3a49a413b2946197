"""A zone, with the people and the aspects that are in it."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtWidgets import QWidget

from royaltable.games.fate.cast import Actor, Aspect, Zone
from royaltable.messages import tr
from royaltable.ui.games.fate.drawing import close_height, write
from royaltable.ui.games.fate.menus import actor_menu, zone_menu
from royaltable.ui.games.fate.places import Thing, landing, make_movable
from royaltable.ui.games.fate.roll_draft import RollDraft
from royaltable.ui.games.fate.widgets.actors import aspect_look, aspect_tile
from royaltable.ui.games.fate.widgets.tiles import AspectSlip, PillLook, TitleLook
from royaltable.ui.kit.paint.canvas import Canvas, inset, square
from royaltable.ui.kit.paint.type import Type, text_width
from royaltable.ui.kit.theme import bound, px, sized
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.widgets.dragging import Draggable
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column
from royaltable.ui.kit.widgets.tile import Tile

_NAME, _TOKEN = Type(12, bold=True), Type(11)


class _Heading(Tile[TitleLook]):
    size_wanted = (100, 19)
    policy = AspectSlip.policy

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(self.look.title, sized(_NAME))) + px(18), px(19))

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max(px(19), close_height(self.look.title, sized(_NAME), width - px(18)) + px(3))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self.underMouse():
            canvas.box(rect, "raised", radius=5)
        canvas.picture(square(QPointF(px(8), rect.center().y()), px(13)), "fate/zone", "muted")
        write(canvas, rect.adjusted(px(18), 0, 0, 0), self.look.title, _NAME, "text", "left", 10)


class _Token(Draggable[PillLook]):
    """Somebody in a zone: round and lit for the players' side, square for the GM's."""

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(self.look.words, sized(_TOKEN))) + px(10), px(18))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(16), px(18))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        words, friend, out = self.look
        fill, radius = self.lit(canvas, "wash" if friend else "raised"), rect.height() / 2 if friend else 2
        canvas.box(rect, fill, "accent" if friend else "bad", radius)
        canvas.text(
            inset(rect, 3, 0),
            words,
            _TOKEN._replace(struck=out),
            "muted" if out else "text",
            "centre",
            narrowest=0.75,
        )


class ZoneCard(Painted):
    def __init__(self, draft: RollDraft, zone: str) -> None:
        super().__init__()
        self._draft, self._zone = draft, zone
        self._heading = _Heading(None, partial(zone_menu, draft.host, self, zone))
        self._people = Keyed(Flow(gap=2), self._make_token)
        self._aspects = Keyed(Flow(gap=2), partial(aspect_tile, AspectSlip, draft, self))
        contents = column(self._people.layout, self._aspects.layout, gap=2)
        column(self._heading, contents, STRETCH, gap=0, margin=(4, 2, 4, 3), on=self)
        bound(self, QWidget.setMinimumHeight, 43)

    def refresh(self, zone: Zone, people: list[Actor], aspects: list[Aspect]) -> None:
        tip = tr("Drag names and aspects here, or click for choices.")
        self._heading.show_look(
            TitleLook(zone.name, ""), tr("Zone: {name}", name=zone.name), f"{zone.name}\n{tip}"
        )
        for token, actor in zip(self._people.sync(actor.id for actor in people), people, strict=True):
            name = tr("In {zone}: {name}", zone=zone.name, name=actor.called)
            tip = tr("Drag to another zone, or press Shift and an arrow.")
            token.show_look(
                PillLook(self._draft.host.state.short_name(actor), actor.camp == "players", actor.out),
                name,
                tip,
            )
        for slip, aspect in zip(self._aspects.sync(aspect.id for aspect in aspects), aspects, strict=True):
            slip.set(aspect_look(self._draft, None, aspect))

    def landing(self, load: Hashable) -> Do | None:
        return landing(self._draft.host, load, self._zone)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "panel", "muted", 8, dashed=True)

    def _make_token(self, who: str) -> _Token:
        token = _Token(None, partial(actor_menu, self._draft, self, who))
        make_movable(token, self._draft.host, Thing("person", who))
        return token
