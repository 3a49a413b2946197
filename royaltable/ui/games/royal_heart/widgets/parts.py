"""Pieces that several of the game's pages use."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from royaltable.games.royal_heart.moves import suitor_of
from royaltable.games.royal_heart.rolls import succeeds
from royaltable.games.royal_heart.setting import Event, Virtue
from royaltable.games.royal_heart.state import Court, Seat, Throw
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES
from royaltable.games.royal_heart.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.host_controller import HostController
from royaltable.ui.frame.page import Page
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.kit.paint.canvas import Canvas, band, square
from royaltable.ui.kit.paint.dice import Face, FaceStyle
from royaltable.ui.kit.paint.stamp import paint_kept
from royaltable.ui.kit.paint.type import SMALL, STRONG, TITLE, Type
from royaltable.ui.kit.theme import bound, px, sized
from royaltable.ui.kit.widgets.card import Painted, Secret
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import Item, column, group, row
from royaltable.ui.kit.words import tooltip

CourtHost = HostController[Court, TableView]
CourtPage = Page[Court, TableView]

NAME = Type(15, bold=True, serif=True)
_CROWDED_TITLE = TITLE._replace(size=19)


def die(sides: int, value: int | None = None, look: FaceStyle = "success") -> Face:
    return Face(sides, value, look, "coin" if sides == 2 else "numbered")


def faces_of(rolled: Throw) -> list[Face]:
    """Blank dice stand in for real ones whose faces were not typed."""
    if rolled.faces is None:
        return [
            die(rolled.sides, None, "success" if n < rolled.successes else "miss") for n in range(rolled.dice)
        ]
    return [die(rolled.sides, n, "success" if succeeds(n, rolled.sides) else "miss") for n in rolled.faces]


def event_story(event: Event) -> str:
    """What it asks, and what to narrate after its test."""
    passed = event.passed and tr("Passed: {story}", story=event.passed)
    failed = event.failed and tr("Failed: {story}", story=event.failed)
    return "\n".join(filter(None, (event.text, passed, failed)))


def her_ratings(virtues: Mapping[Virtue, int], letters: int | None = None) -> str:
    return " · ".join(f"{str(name)[:letters]} {virtues[virtue]}" for virtue, name in HER_VIRTUE_NAMES.items())


def both_names(seat: Seat) -> str:
    return f"{suitor_of(seat).name} ({seat.name})"


class Heading:
    """A page's title and what to do on it, with its controls to the right."""

    def __init__(self, title: str = "", hint: str = "", *, crowded: bool = False) -> None:
        self.title = Label(title, _CROWDED_TITLE if crowded else TITLE)
        self.hint = Label(hint, SMALL, "muted", lines=2) if crowded else Label(hint, tone="muted")
        if crowded:
            bound(self.hint, QWidget.setFixedHeight, lambda: 2 * sized(SMALL).line_height)
        for label in (self.title, self.hint):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            bound(label, QWidget.setMinimumWidth, 130 if crowded else 200)

    def beside(self, *items: Item) -> QBoxLayout:
        words = group(column(self.title, self.hint, gap=0))
        bound(words, QWidget.setFixedHeight, _heading_height)
        return row((words, 1), *items, gap=10)


def _heading_height() -> int:
    """The same on every page, so that the gold button never moves."""
    return sized(_CROWDED_TITLE).line_height + 2 * sized(SMALL).line_height + 2


class HerVirtues(Secret):
    def __init__(self) -> None:
        self._line = Label("", SMALL)
        super().__init__(self._line, gap=0, margin=(10, 6))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(146), super().minimumSizeHint().height())

    def refresh(self, host: CourtHost) -> None:
        self.cover(host.secrets_hidden)
        self._line.set(her_ratings(host.state.virtues))
        self._line.brief = her_ratings(host.state.virtues, letters=3)


class HeadLook(NamedTuple):
    crest: str = ""
    suitor: str = ""
    player: str = ""
    affection: str = ""


class SuitorHead(Painted):
    """His crest, his name and his player's, and his Affection if that may be shown."""

    def __init__(self) -> None:
        super().__init__()
        self._look = HeadLook()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set(self, seat: Seat, affection: str = "", tip: str = "") -> None:
        look = HeadLook(suitor_of(seat).crest, suitor_of(seat).name, seat.name, affection)
        names = f"{look.suitor}, {look.player}"
        self.setToolTip(tooltip(f"{names}\n{tip}".strip()))
        if look != self._look:
            self._look = look
            self.setAccessibleName(
                tr("{names}, Affection {value}", names=names, value=affection) if affection else names
            )
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(90), px(46))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        _paint_head(canvas, rect, *self._look)


def _crest(canvas: Canvas, rect: QRectF, look: tuple[str, str]) -> None:
    paint_crest(canvas, rect, *look)


def _paint_head(canvas: Canvas, rect: QRectF, crest: str, name: str, player: str, affection: str) -> None:
    foot = band(rect, rect.height() - px(17), px(17))
    top = band(rect, 0, rect.height() - foot.height())
    # In a narrow column the crest shrinks, and the player's name runs underneath it.
    side = rect.height() - 4 if rect.width() > px(170) else top.height() - 2
    paint_kept(canvas, QRectF(rect.left() - side * 0.06, rect.top() + 1, side, side), _crest, (crest, name))
    top.setLeft(rect.left() + side + 3)
    if side > top.height():
        foot.setLeft(top.left())
    canvas.text(top, name, NAME, lines=2, smallest=11)
    if affection:
        width = canvas.width_of(affection, STRONG)
        canvas.text(foot, affection, STRONG, "secret_text", "right")
        heart = square(QPointF(foot.right() - width - px(9), foot.center().y()), px(12))
        canvas.picture(heart, "ui/heart", "secret_text")
        foot.setRight(heart.left() - 3)
    canvas.text(foot, player, SMALL, "muted")


def why_no_mending(host: CourtHost) -> str | None:
    court = host.state
    if court.revealed:
        return tr("The places stand once the table has seen one.")
    return None if court.scene or court.played else tr("No Scene has been played yet.")
