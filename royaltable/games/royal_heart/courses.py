"""Each Suitor's Affection, Scene by Scene: the lines of the chart."""

from collections.abc import Iterable

from royaltable.core.state import View
from royaltable.games.royal_heart.state import Court, Seat


class Course(View):
    player: str
    suitor: str
    crest: str
    points: list[tuple[int, int]]
    """Affection after each Scene that he played, from what he came with."""
    withdrawn: bool


def courses(court: Court, seats: Iterable[Seat]) -> list[Course]:
    return [
        Course(
            player=seat.name,
            suitor=seat.suitor.name,
            crest=seat.suitor.crest,
            points=_points(court, seat),
            withdrawn=seat.withdrawn,
        )
        for seat in seats
        if seat.suitor
    ]


def _points(court: Court, seat: Seat) -> list[tuple[int, int]]:
    points = [
        (n, one.affection[seat.id]) for n, one in enumerate(court.played, 1) if seat.id in one.affection
    ]
    points.insert(0, (points[0][0] - 1 if points else len(court.played), seat.start))
    if not seat.wooing.roll:
        points[-1] = (points[-1][0], seat.affection)
    return points
