"""Each Suitor's Affection, Scene by Scene."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QSizePolicy

from royaltable.core.text import figure
from royaltable.games.royal_heart.courses import Course, courses
from royaltable.games.royal_heart.state import Court
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.widgets.crest import field_colour, paint_crest
from royaltable.ui.kit.paint.canvas import Canvas, square
from royaltable.ui.kit.paint.type import BODY, SMALL, STRONG, Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.words import tooltip


class AffectionChart(Painted):
    def __init__(self) -> None:
        super().__init__()
        self._courses: list[Course] = []
        self._scenes = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, court: Court) -> None:
        shown = (courses(court, court.players), len(court.played))
        if shown != (self._courses, self._scenes):
            self._courses, self._scenes = shown
            totals = ", ".join(f"{course.player} {course.points[-1][1]}" for course in self._courses)
            self.setAccessibleName(tr("Affection by Scene: {totals}", totals=totals))
            self.setToolTip(tooltip("\n".join(f"{n}. {one.name}" for n, one in enumerate(court.played, 1))))
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(260), px(200))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if not self._scenes:
            words = tr("Her Affection for each Suitor will be charted here, once a Scene has been played.")
            canvas.text(rect.adjusted(24, 0, -24, 0), words, BODY, "muted", "centre", lines=3)
            return
        paint_chart(canvas, rect, self._courses, self._scenes)


def line_colours(courses: Sequence[Course], *, dark: bool) -> list[QColor]:
    """Each has the hue of his crest. Where crests are alike, the later lines take other shades."""
    hues = [field_colour(course.suitor).hslHue() for course in courses]
    shades = (155, 205, 105) if dark else (95, 160, 50)
    alike = (sum(abs(hue - other) < 12 for other in hues[:n]) for n, hue in enumerate(hues))
    return [QColor.fromHsl(hue, 160, shades[n % len(shades)]) for hue, n in zip(hues, alike, strict=True)]


def paint_chart(canvas: Canvas, rect: QRectF, courses: Sequence[Course], scenes: int) -> None:
    """Of at least one course and one Scene. A line is dashed if he withdrew."""
    inks = line_colours(courses, dark=canvas.colour("window").lightness() < 128)
    values = [value for course in courses for _, value in course.points]
    step = math.ceil(max(4, max(values) - min(values)) / 6)
    low = min(0, *values) // step * step
    high = max(low + 4 * step, -(-max(values) // step) * step)
    plot = rect.adjusted(px(28), px(12), -min(px(170), rect.width() * 0.36), -px(26))

    def at(scene: float, value: float) -> QPointF:
        x = plot.left() + plot.width() * scene / scenes
        return QPointF(x, plot.bottom() - plot.height() * (value - low) / (high - low))

    for value in range(low, high + 1, step):
        canvas.line([at(0, value), at(scenes, value)], "line" if value else "muted")
        label = QRectF(rect.left(), at(0, value).y() - px(8), px(22), px(16))
        canvas.text(label, figure(value), Type(11), "muted", "right", smallest=8)
    for scene in range(1, scenes + 1):
        label = QRectF(at(scene, 0).x() - px(40), plot.bottom() + px(8), px(80), px(18))
        roomy = plot.width() / scenes > px(60)
        canvas.text(label, tr("Scene {n}", n=scene) if roomy else str(scene), Type(11), "muted", "centre")
    ranked = sorted(enumerate(courses), key=lambda pair: -pair[1].points[-1][1])
    heights = _spread([at(*course.points[-1]).y() for _, course in ranked], px(24), plot.bottom() - px(2))
    for (place, course), y in zip(ranked, heights, strict=True):
        ink = inks[place]
        line = [at(*point) for point in course.points]
        canvas.line(line, ink, 2.2, dashed=course.withdrawn)
        for point in line[1:]:
            canvas.oval(square(point, 7), ink)
        canvas.line([line[-1], QPointF(plot.right() + px(18), y)], ink, dashed=True)
        _paint_key(
            canvas,
            QRectF(plot.right() + px(18), y - px(11), rect.right() - plot.right() - px(18), px(22)),
            course,
        )


def _paint_key(canvas: Canvas, rect: QRectF, course: Course) -> None:
    paint_crest(canvas, QRectF(rect.left(), rect.top(), px(22), px(22)), course.crest, course.suitor)
    rect = rect.adjusted(px(26), 0, 0, 0)
    total = figure(course.points[-1][1])
    canvas.text(rect, total, STRONG)
    name = tr("{name} (left)", name=course.player) if course.withdrawn else course.player
    canvas.text(rect.adjusted(max(px(24), canvas.width_of(total, STRONG) + 6), 0, 0, 0), name, SMALL, "muted")


def _spread(heights: list[float], gap: float, lowest: float) -> list[float]:
    """Push labels apart, top to bottom, and then back up from the foot of the chart."""
    for index in range(1, len(heights)):
        heights[index] = max(heights[index], heights[index - 1] + gap)
    return [min(y, lowest - gap * (len(heights) - 1 - index)) for index, y in enumerate(heights)]
