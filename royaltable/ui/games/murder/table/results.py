"""A finished game as lists of entries and as slips turned face up, for both screens."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from royaltable.games.murder import story
from royaltable.games.murder.prompts import CANDLE, GUN, KNIFE
from royaltable.games.murder.terms import Role
from royaltable.games.murder.view import RoundStory, Story, TableView
from royaltable.messages import tr
from royaltable.ui.games.murder.table import art
from royaltable.ui.kit.paint.canvas import Canvas, inset
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import Type


class LedgerLine(NamedTuple):
    lead: str
    text: str
    tail: str = ""
    badge: str | int = ""
    """A picture, or a place in the standings."""
    lit: bool = False


def rounds(told: Story) -> list[LedgerLine]:
    return [
        LedgerLine(tr("Round {n}", n=n), str(story.round_line(told, past)), badge=_weapon(past))
        for n, past in enumerate(told.rounds, 1)
    ]


def suspicions(told: Story) -> list[LedgerLine]:
    """The best sleuth first."""
    return [
        LedgerLine(
            s.name,
            str(story.suspects_line(s)),
            tr("{right} right", right=s.right) if s.right else "",
            "ui/check" if s.right else "ui/close",
            lit=s.right > 0,
        )
        for s in sorted(told.suspicions, key=lambda s: -s.right)
    ]


def standings(view: TableView) -> list[LedgerLine]:
    contested = any(s.place > 1 for s in view.standings)
    return [
        LedgerLine(
            s.name,
            str(story.record(s)),
            str(story.score(view, s)),
            s.place,
            contested and s.place == 1,
        )
        for s in view.standings
    ]


def paint_badge(canvas: Canvas, rect: QRectF, entry: LedgerLine) -> None:
    canvas.oval(rect, "gold" if entry.lit else art.BAIZE)
    ink: Tone = "on_gold" if entry.lit else "paper"
    if isinstance(entry.badge, int):
        size = round(rect.height() / 2 / canvas.text_scale)
        canvas.text(rect, str(entry.badge), Type(size, bold=True), ink, "centre")
    else:
        canvas.picture(inset(rect, rect.width() * 0.18), entry.badge, ink)


def slips(view: TableView, told: Story) -> list[tuple[Role, str]]:
    found: list[tuple[Role, str]] = [("knife", told.murderer), ("gun", told.gun_holder)]
    found += [("bystander", chair.name) for chair in view.chairs if not (chair.role or chair.left)]
    return found


def paint_slips(canvas: Canvas, places: Sequence[QRectF], view: TableView, told: Story) -> None:
    """The Knife, the Gun, and as many Bystanders as there are places for."""
    for rect, (role, name), tilt in zip(places, slips(view, told), art.TILTS, strict=False):
        with art.tilted(canvas, rect, tilt / 2):
            art.paint_role(canvas, rect, role, name, Type(48, serif=True, italic=True), smallest=22)


def _weapon(past: RoundStory) -> str:
    return GUN if past.shot else KNIFE if past.note else CANDLE
