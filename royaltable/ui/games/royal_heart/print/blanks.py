"""What is left on paper for a pencil: boxes to tick and lines to write on."""

from PySide6.QtCore import QPointF, QRectF

from royaltable.ui.games.royal_heart.print.typesetting import BODY, PROSE, Column
from royaltable.ui.kit.paint.canvas import SHARE_BEFORE, Align, Canvas, square

_TICK_PER_LINE = 0.7
TICK = 22
"""Room enough for each box on a line of STRONG type."""


def tick_boxes(count: int, canvas: Canvas, line: QRectF, align: Align = "left") -> None:
    step = min(line.height() * _TICK_PER_LINE, line.width() / max(1, count))
    left = line.left() + (line.width() - count * step) * SHARE_BEFORE[align]
    for place in range(count):
        centre = QPointF(left + (place + 0.5) * step, line.center().y())
        canvas.box(square(centre, step * 0.8), None, "muted", 2, width=1)


def rule(canvas: Canvas, rect: QRectF) -> None:
    canvas.line([rect.bottomLeft(), rect.bottomRight()], "line", 1.2)


def question_and_answer(column: Column, question: str, answer: str) -> None:
    """With a line to write on, if it has no answer."""
    column.gap(10)
    column.text(question, BODY._replace(size=18), "muted" if answer else "text", keep=True)
    if answer:
        column.text(answer, PROSE)
    else:
        column.picture(38, rule)
