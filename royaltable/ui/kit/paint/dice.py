"""Dice that look like dice."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import SHARE_BEFORE, Align, Canvas, inset, square
from royaltable.ui.kit.paint.colours import Tone, mix
from royaltable.ui.kit.paint.type import Type

FaceStyle = Literal["plain", "success", "miss", "dropped"]


class Face(NamedTuple):
    sides: int
    value: int | None = None
    """None for a die that has not been rolled."""
    look: FaceStyle = "plain"
    kind: Literal["numbered", "coin", "fate"] = "numbered"
    """A coin's heads is 2. A Fate die shows -1, 0 or 1."""
    exploded: bool = False

    @property
    def reading(self) -> str:
        if self.value is None:
            return ""
        if self.kind == "coin":
            return tr("H") if self.value == 2 else tr("T")
        return {-1: "−", 0: "0", 1: "+"}.get(self.value, "") if self.kind == "fate" else str(self.value)


def _regular(corners: int, turn: float = 0) -> list[tuple[float, float]]:
    angles = ((corner + turn) * math.tau / corners for corner in range(corners))
    return [(math.sin(angle), -math.cos(angle)) for angle in angles]


_OUTLINES: dict[int, Sequence[tuple[float, float]]] = {
    4: [(0, -0.95), (1, 0.8), (-1, 0.8)],
    8: _regular(4),
    10: [(0, -1), (0.97, 0), (0.9, 0.35), (0, 1), (-0.9, 0.35), (-0.97, 0)],
    12: [(x, y + 0.07) for x, y in _regular(5)],
    20: _regular(6),
}
_OTHER = _regular(8, 0.5)
_PIPS: dict[int, list[tuple[int, int]]] = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
# Filled, hollow and crossed out differ in more than colour.
_INKS: dict[FaceStyle, tuple[Tone | None, Tone]] = {
    "plain": ("paper", "ink"),
    "success": ("gold", "on_gold"),
    "miss": (None, "muted"),
    "dropped": (None, "muted"),
}
_SMALLEST = 14


def paint_die(canvas: Canvas, rect: QRectF, face: Face) -> None:
    fill, ink = _INKS[face.look]
    edge = mix(canvas.colour(fill), canvas.colour("ink"), 0.35) if fill else canvas.colour("muted")
    side, centre = rect.width(), rect.center()
    line = max(1, side / 28)
    if face.kind == "coin":
        canvas.oval(inset(rect, line), fill, edge, width=line)
        canvas.oval(inset(rect, side * 0.14), None, edge, width=line * 0.6)
    elif face.sides == 6 or face.kind == "fate":
        canvas.box(inset(rect, side * 0.04), fill, edge, side * 0.2, width=line)
    else:
        corners = _OUTLINES.get(face.sides, _OTHER)
        canvas.shape(
            [centre + QPointF(x, y) * (side / 2 - line / 2) for x, y in corners], fill, edge, width=line
        )
    _paint_value(canvas, rect, face, ink)
    if face.look == "dropped":
        slash = inset(rect, side * 0.08)
        canvas.line([slash.bottomLeft(), slash.topRight()], "bad", line * 1.5)
    if face.exploded:
        badge = square(rect.topRight() + QPointF(-side * 0.15, side * 0.15), side * 0.42)
        canvas.oval(badge, "accent")
        canvas.picture(inset(badge, side * 0.06), "ui/star", "on_accent")


def _paint_value(canvas: Canvas, rect: QRectF, face: Face, ink: Tone) -> None:
    side, centre = rect.width(), rect.center()
    if face.kind == "fate":
        arms = [QPointF(1, 0), QPointF(0, 1)][: {1: 2, -1: 1}.get(face.value or 0, 0)]
        for arm in arms:
            canvas.line([centre - arm * side * 0.22, centre + arm * side * 0.22], ink, side * 0.11)
    elif face.sides == 6 and face.value in _PIPS:
        for x, y in _PIPS[face.value]:
            canvas.oval(square(centre + QPointF(x, y) * side * 0.22, side * 0.17), ink)
    elif face.value is not None:
        size = side * min(0.42, 1.05 / len(face.reading))
        drop = side * 0.14 if face.sides == 4 else 0
        style = Type(max(4, round(size / canvas.text_scale)), bold=True)
        canvas.text(rect.translated(0, drop), face.reading, style, ink, "centre")


def paint_dice(
    canvas: Canvas, rect: QRectF, faces: Sequence[Face], side: float, align: Align = "left"
) -> None:
    """Rows of dice from the top of `rect`. They shrink to fit, and any still left over are counted."""
    side = min(side, rect.height())
    while side > _SMALLEST and _across(rect.width(), side) * _across(rect.height(), side) < len(faces):
        side -= 1
    across, pitch = _across(rect.width(), side), side * 1.14
    room = across * _across(rect.height(), side)
    shown = faces if len(faces) <= room else faces[: max(0, room - 3)]
    for index, face in enumerate(shown):
        row, column = divmod(index, across)
        in_row = min(across, len(faces) - row * across)
        left = rect.left() + (rect.width() - (in_row * pitch - pitch + side)) * SHARE_BEFORE[align]
        paint_die(canvas, QRectF(left + column * pitch, rect.top() + row * pitch, side, side), face)
    if len(shown) < len(faces):
        last_row = QRectF(rect.left(), rect.top() + (room // across - 1) * pitch, rect.width(), side)
        canvas.text(last_row, f"+{len(faces) - len(shown)}", Type(11), "muted", "right")


def _across(length: float, side: float) -> int:
    return max(1, int((length + side * 0.14 + 0.01) / (side * 1.14)))
