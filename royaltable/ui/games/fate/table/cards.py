"""What fills the whole screen for a moment: the story so far, and the rules at a glance."""

from PySide6.QtCore import QRectF

from royaltable.core.text import signed
from royaltable.games.fate.terms import ACTION_GUIDE, ACTION_NAMES, LADDER
from royaltable.games.fate.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.games.fate.table.slips import BOLD, PLAIN, Slip, lines_of, show
from royaltable.ui.kit.paint.canvas import band, cells, inset
from royaltable.ui.kit.paint.colours import mix
from royaltable.ui.kit.paint.type import Type


def paint_last_time(canvas: TableCanvas, view: TableView) -> None:
    body = canvas.heading(view.world, tr("Last time…"))
    told = [paragraph for line in view.last_time for paragraph in str(line).splitlines()]
    slips = [Slip(line, Type(24, serif=True)) for line in told or [tr("The story has only just begun.")]]
    show(canvas, body, lines_of(*slips), 30)


def paint_ladder(canvas: TableCanvas, view: TableView) -> None:
    outcomes = tr("Lower fails, level ties, higher succeeds, and 3 higher succeeds with style.")
    body = canvas.heading(view.world, tr("The ladder and the four actions"), outcomes)
    rungs = cells(QRectF(body.left(), body.top(), 280, body.height()), len(LADDER), 1, 4)
    for place, (word, rung) in enumerate(zip(LADDER, reversed(rungs), strict=True)):
        canvas.box(rung, mix(canvas.colour("card"), canvas.colour("accent"), place / 36), radius=6)
        canvas.text(rung.adjusted(0, 0, -216, 0), signed(place - 2), Type(26, bold=True), align="right")
        canvas.text(rung.adjusted(84, 0, 0, 0), str(word), Type(26, serif=True), smallest=20)
    actions = body.adjusted(300, 0, 0, -70)
    for (action, name), cell in zip(ACTION_NAMES.items(), cells(actions, 4, 2, 12), strict=True):
        canvas.box(cell, "card", "line", 12)
        cell = inset(cell, 18, 12)
        canvas.text(band(cell, 0, 46), str(name), Type(34, bold=True, serif=True), "gold_text", smallest=20)
        guide = str(ACTION_GUIDE[action])
        canvas.text(cell.adjusted(0, 48, 0, 0), guide, Type(30), lines=0, top=True, smallest=PLAIN.size)
    invoke = tr("Invoke an aspect for +2 or a reroll, with a Fate Point or a free invoke.")
    foot = band(body.adjusted(300, 0, 0, 0), body.height() - 62, 62)
    canvas.text(foot, invoke, BOLD._replace(size=22), "accent_text", "centre", lines=2, smallest=BOLD.size)
