"""How each Suitor stands with her, as far as her window may show it."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from royaltable.games.royal_heart import chances
from royaltable.games.royal_heart.setting import VIRTUES, Virtue
from royaltable.games.royal_heart.state import Court


class Outlook(NamedTuple):
    """His chances with some pool."""

    to_gain: Mapping[Virtue, Fraction]
    to_win: Fraction | None
    """Only in the last Scene."""


class Prospects(NamedTuple):
    """Whatever is None is not to be shown."""

    affection: int | None = None
    result: int | None = None
    now: Outlook | None = None
    with_a_die_more: Outlook | None = None
    """Only while rolling for Affection, when Favor can be spent."""


def prospects(court: Court, *, secrets: bool) -> dict[str, Prospects]:
    """By player. Without `secrets`, only what the table may know."""
    if not (secrets or court.rules.open_scores):
        return {seat.id: Prospects() for seat in court.present}
    now = _outlooks(court, 0) if secrets else {}
    more = _outlooks(court, 1) if secrets and court.phase == "affection" else {}
    return {
        seat.id: Prospects(seat.affection, seat.wooing.result, now.get(seat.id), more.get(seat.id))
        for seat in court.present
    }


def _outlooks(court: Court, more_dice: int) -> dict[str, Outlook]:
    """Of those who have yet to roll."""
    wins = {} if court.planned else chances.to_win(court, more_dice)
    return {
        seat.id: Outlook({v: chances.to_gain(court, seat, v, more_dice) for v in VIRTUES}, wins.get(seat.id))
        for seat in court.yet_to_roll
    }
