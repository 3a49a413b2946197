"""A roll, with each die's aces laid out after it."""

from PySide6.QtCore import QRectF

from royaltable.core.text import figure
from royaltable.games.bennies.rolls import faces_of
from royaltable.games.bennies.view import RollView
from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import Canvas, band
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.dice import Face, FaceStyle, paint_dice
from royaltable.ui.kit.paint.type import Type


def tone(roll: RollView) -> Tone:
    return "text" if roll.kind == "damage" else "good" if roll.success else "bad"


def history(roll: RollView) -> str:
    if not roll.rerolls or roll.critical:
        return str(roll.formula)
    latest, total = figure(roll.latest), figure(roll.total)
    return tr("Reroll: {latest}. Best so far: {total}. {dice}", latest=latest, total=total, dice=roll.formula)


def paint_throw(canvas: Canvas, rect: QRectF, roll: RollView, caption: Type) -> None:
    """The dice from the left, each over its name. The die that counts is filled in."""
    chains = [_chain(roll, place) for place in range(len(roll.dice))]
    if not chains:
        return
    label = caption.scaled(canvas.text_scale).line_height
    lengths = [1.14 * min(len(chain), 8) + 0.25 for chain in chains]
    side = min(rect.height() - label, rect.width() / sum(lengths))
    if side < label * 1.6:
        # No room for one row with names: a heap, in the order rolled.
        paint_dice(canvas, rect, [face for chain in chains for face in chain], rect.height())
        return
    place = band(rect, (rect.height() - label - side) / 2, side)
    for index, (chain, length) in enumerate(zip(chains, lengths, strict=True)):
        place.setWidth(side * (length - 0.25))
        paint_dice(canvas, place, chain, side, "centre")
        name = str(roll.labels[index])
        if len(chain) > 1:
            name += f" = {roll.throw[index]}"
        canvas.text(band(place, side, label), name, caption, "muted", "centre", smallest=8)
        place.translate(side * length, 0)


def _chain(roll: RollView, place: int) -> list[Face]:
    sides, look = roll.dice[place], _look(roll, place)
    faces = faces_of(roll.throw[place], sides)
    return [Face(sides, face, look, exploded=face == sides) for face in faces]


def _look(roll: RollView, place: int) -> FaceStyle:
    if not roll.counted[place]:
        return "miss"
    return "success" if roll.success else "plain"
