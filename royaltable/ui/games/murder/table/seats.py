"""A player's place card, as the host's window and the table screen both draw it."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from royaltable.games.murder import prompts
from royaltable.games.murder.view import Chair, TableView
from royaltable.messages import tr
from royaltable.ui.games.murder.table.ring import SEAT_HEIGHT, SEAT_WIDTH
from royaltable.ui.kit.paint.canvas import Canvas, Ink, band, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.scaling import scaled
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.theme import look

SMALLEST_NAME = 13
"""A name that is too long at this size takes two lines."""


class Seat(NamedTuple):
    chair: Chair
    status: str
    lit: bool
    connected: bool | None
    """Whether its phone is, if it has one."""

    @property
    def fill(self) -> Tone:
        return (
            "accent" if self.lit else "window" if not self.chair.living else "raised" if look.dark else "card"
        )

    @property
    def description(self) -> str:
        chair = self.chair
        holds = {"knife": tr("holds the Knife"), "gun": tr("holds the Gun")}
        facts = [
            self.status,
            holds.get(chair.role or ""),
            *map(str, prompts.marks(chair)),
            {True: tr("on a phone"), False: tr("phone asleep or away"), None: ""}[self.connected],
        ]
        return f"{chair.name}: {', '.join(filter(None, facts))}"


def seats_of(
    view: TableView, connected: Mapping[str, bool], chosen: tuple[str, ...] | None = None
) -> list[Seat]:
    asked = {"ask_shot": view.shot, "ask_named": view.named}.get(view.phase)
    lit = (None if view.at_once else view.turn, asked) if chosen is None else chosen
    return [
        Seat(chair, str(prompts.status(view, chair)), chair.id in lit, connected.get(chair.id))
        for chair in view.chairs
    ]


def paint_seat(canvas: Canvas, rect: QRectF, seat: Seat, fill: Ink, *, on_offer: bool = False) -> None:
    chair = seat.chair
    ink: Tone = "on_accent" if seat.lit else "text" if chair.living else "muted"
    quiet: Tone = "on_accent" if seat.lit else "muted"
    with scaled(canvas, rect, SEAT_WIDTH, SEAT_HEIGHT) as (card, room):
        edge: Tone = "gold" if on_offer or (chair.role and not chair.death) else "line"
        card.box(room, fill, None if seat.lit else edge, 9, width=2 if on_offer else 1.2)
        words = inset(room, 8, 3)
        if picture := f"murder/{chair.role}" if chair.role else chair.death and "crests/skull":
            tone: Tone = "gold_text" if chair.role and not seat.lit else quiet
            card.picture(square(QPointF(20, room.center().y()), 24), picture, tone)
            words.setLeft(35)
        marks = [(icon, n) for icon, n in (("eye", chair.second_looks), ("warning", chair.fouls)) if n]
        for line, (icon, number) in enumerate(marks):
            mark = QRectF(room.right() - 33, 5 + 14 * line, 30, 14)
            tone = "on_accent" if seat.lit else "bad"
            card.picture(square(QPointF(mark.left() + 7, mark.center().y()), 13), f"ui/{icon}", tone)
            card.text(mark.adjusted(15, 0, 2, 0), str(number), Type(11, True), tone)
        name, style = band(words, 1, 31), Type(20, bold=True, serif=True, struck=bool(chair.death))
        if marks and card.width_of(chair.name, style) > name.width() - 52:
            name.setRight(name.right() - 26)
        least = style._replace(size=SMALLEST_NAME)
        if card.width_of(chair.name, least) <= name.width():
            card.text(name, chair.name, style, ink, "centre", smallest=SMALLEST_NAME)
            status, size = band(words, 30, 18), 15
        else:
            name.setTop(1)
            name.setHeight(2 * least.line_height)
            card.text(name, chair.name, least, ink, "centre", lines=2, smallest=11)
            status, size = band(words, 33, 18), 13
        if seat.connected is not None:
            _paint_phone(card, square(QPointF(room.right() - 13, room.bottom() - 13), 19), seat)
            status = status.adjusted(0 if picture else 15, 0, -15, 0)
        card.text(status, seat.status, Type(size), quiet, "centre", smallest=10)


def _paint_phone(canvas: Canvas, rect: QRectF, seat: Seat) -> None:
    live: Tone = "on_accent" if seat.lit else "accent"
    if seat.connected:
        canvas.oval(rect, live)
        canvas.picture(inset(rect, 3), "ui/phone", "accent" if seat.lit else "on_accent")
    else:
        tone: Tone = "on_accent" if seat.lit else "bad"
        canvas.picture(inset(rect, 2), "ui/phone", tone)
        canvas.line([inset(rect, 3).bottomLeft(), inset(rect, 3).topRight()], tone, 1.5)
