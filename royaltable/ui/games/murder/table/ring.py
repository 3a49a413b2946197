"""Where the table and its seats go in a given space."""

import math
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from royaltable.ui.kit.paint.canvas import inset

# The table is a superellipse: 2 would be an ellipse, and more squares the corners to make room for seats.
SQUARENESS = 2.7
SEAT_WIDTH, SEAT_HEIGHT = 156, 56


class Ring(NamedTuple):
    table: QRectF
    centre: QRectF
    """The part of the cloth that no seat can cover."""
    seats: list[QRectF]


def outline(rect: QRectF) -> QPolygonF:
    centre = rect.center()
    return QPolygonF(
        [centre + QPointF(x * rect.width() / 2, y * rect.height() / 2) for x, y in _unit_curve()]
    )


@lru_cache(maxsize=16)
def ring(width: float, height: float, count: int, zoom: float) -> Ring:
    """Seats clockwise from the top, at `zoom` times their usual size or as near as they fit."""
    while True:
        across, down = SEAT_WIDTH * zoom, SEAT_HEIGHT * zoom
        track = inset(QRectF(0, 0, width, height), across / 2, down / 2)
        seats = [QRectF(p.x() - across / 2, p.y() - down / 2, across, down) for p in _spread(track, count)]
        crowded = any(inset(one, -4).intersects(other) for one, other in combinations(seats, 2))
        if not crowded or zoom < 0.3:
            break
        zoom *= 0.95
    clear = (1 - 0.5 ** (1 / SQUARENESS)) / 2
    centre = inset(track, track.width() * clear + across * 0.4, track.height() * clear + down * 0.3)
    return Ring(inset(track, -across * 0.18, -down * 0.22), centre, seats)


@lru_cache(maxsize=1)
def _unit_curve() -> list[tuple[float, float]]:
    def bulge(value: float) -> float:
        return math.copysign(abs(value) ** (2 / SQUARENESS), value)

    angles = (math.radians(degrees) for degrees in range(361))
    return [(bulge(math.sin(angle)), -bulge(math.cos(angle))) for angle in angles]


def _spread(track: QRectF, count: int) -> list[QPointF]:
    """Evenly along the curve, counting height for more than width, since seats are wide."""
    points = outline(track).toList()
    steps = (math.hypot(b.x() - a.x(), (b.y() - a.y()) * 1.6) for a, b in pairwise(points))
    along = [0.0, *accumulate(steps)]
    found = []
    for place in range(count):
        distance = along[-1] * place / count
        near = bisect_right(along, distance, hi=len(along) - 1) - 1
        share = (distance - along[near]) / (along[near + 1] - along[near] or 1)
        found.append(points[near] + (points[near + 1] - points[near]) * share)
    return found
