"""A game's card in the launcher."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QLinearGradient
from PySide6.QtWidgets import QSizePolicy

from royaltable.games.registry import GAMES
from royaltable.messages import tr
from royaltable.ui.games.registry import SCREENS
from royaltable.ui.kit.paint.canvas import Canvas, band, inset, square
from royaltable.ui.kit.paint.colours import faded
from royaltable.ui.kit.paint.type import BODY, HEADING, SMALL, STRONG
from royaltable.ui.kit.theme import look, px, tones_for
from royaltable.ui.kit.widgets.button import Button, Do, Pressable
from royaltable.ui.kit.widgets.layout import STRETCH, column, row


class GameCard(Pressable):
    """A click anywhere starts a new game."""

    def __init__(self, game: str, start: Do, open_example: Do) -> None:
        super().__init__(start)
        self._game, self._short = game, False
        title = GAMES[game].title
        self.describe(tr("New game of {game}", game=title))
        self.example = Button(
            tr("Example"), open_example, small=True, tip=tr("Open a copy of a game in progress")
        )
        self.example.setAccessibleName(tr("Example of {game}", game=title))
        column(STRETCH, row(STRETCH, self.example), margin=12, on=self)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(150)

    def shorten(self, short: bool) -> None:
        """Do without the words under the title, and most of the emblem."""
        if short != self._short:
            self._short = short
            self.updateGeometry()
            self.update()

    @property
    def _saved(self) -> int:
        """The emblem gives way, to larger text too, so that the sessions stay in sight."""
        return px(88) - 44 if self._short else round(150 * (look.text_scale - 1))

    def sizeHint(self) -> QSize:
        return QSize(px(220), px(176 if self._short else 244) - self._saved)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        entry = SCREENS[self._game]
        canvas.colours = tones_for(entry.accent)
        canvas.box(rect, "card", "accent" if self.underMouse() else "line", 12)
        glow = QLinearGradient(rect.topLeft(), QPointF(0, px(150)))
        glow.setColorAt(0, faded(canvas.colour("accent"), 0.34 if self.underMouse() else 0.22))
        glow.setColorAt(1, faded(canvas.colour("accent"), 0))
        canvas.painter.setBrush(glow)
        canvas.painter.drawRoundedRect(inset(rect, 0.5), 12, 12)
        emblem = px(88) - self._saved
        canvas.picture(
            square(QPointF(rect.center().x(), px(14) + emblem / 2), emblem), f"emblems/{self._game}"
        )
        words = inset(rect, 12).translated(0, -self._saved)
        canvas.text(
            band(words, px(96), px(26)), str(GAMES[self._game].title), HEADING, align="centre", smallest=12
        )
        if not self._short:
            players, blurb = band(words, px(122), px(18)), band(words, px(144), px(38))
            canvas.text(players, str(entry.players), SMALL, "accent_text", "centre", smallest=10)
            canvas.text(blurb, str(entry.blurb), BODY, "muted", "centre", lines=2, smallest=10)
        foot = QRectF(16, self.example.y(), self.example.x() - 20, self.example.height())
        canvas.picture(
            square(QPointF(foot.left() + px(7), foot.center().y()), px(14)), "ui/plus", "accent_text"
        )
        canvas.text(foot.adjusted(px(20), 0, 0, 0), tr("New game"), STRONG, "accent_text", smallest=10)
