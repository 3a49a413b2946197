"""Character sheets on paper, one to a page, with room to write in what is blank."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from royaltable.core.text import signed
from royaltable.games.fate.cast import Aspect, Box, Character
from royaltable.games.fate.dials import GROWS_AT, Dials
from royaltable.games.fate.terms import ASPECT_SLOTS, LADDER, SHIFTS, method_name, track_name
from royaltable.messages import msg, tr
from royaltable.ui.games.fate.drawing import kind_name, paint_stress_box
from royaltable.ui.games.fate.files.cast_list import cast_pages
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset, square
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.printing import Page, preview

NOTICE = msg(
    "This work is based on Fate Core System and Fate Accelerated Edition (found at "
    "http://www.faterpg.com/), products of Evil Hat Productions, LLC, developed, authored, and edited by "
    "Leonard Balsera, Brian Engard, Jeremy Keller, Ryan Macklin, Mike Olson, Clark Valentine, Amanda "
    "Valentine, Fred Hicks, and Rob Donoghue, and licensed for our use under the Creative Commons "
    "Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/)."
)
_LABEL = Type(7, caps=True)
_WRITING = Type(13, serif=True)


def sheets(host: FateHost) -> list[Page]:
    state = host.state
    return [partial(paint_sheet, player, state.world.title, state.dials) for player in state.players]


def blank_sheet(world: str, dials: Dials) -> Page:
    aspects = [Aspect(id=str(slot)) for slot in range(ASPECT_SLOTS)]
    nobody = Character(id="", name="?", aspects=aspects, approaches=dict.fromkeys(dials.approaches, 0))
    # Every box that a rating could earn.
    best = dict.fromkeys(dials.approaches, max(GROWS_AT))
    nobody.stress = [Box(worth=w, track=track.name) for track in dials.tracks for w in track.worths(best)]
    return partial(paint_sheet, nobody, world, dials, blank=True)


def print_sheets(parent: QWidget, host: FateHost) -> None:
    preview(parent, host.preferences, tr("Character sheets"), sheets(host))


def print_blank(parent: QWidget, host: FateHost) -> None:
    page = blank_sheet(host.state.world.title, host.state.dials)
    preview(parent, host.preferences, tr("Blank character sheet"), [page])


def print_cast(parent: QWidget, host: FateHost) -> None:
    preview(parent, host.preferences, tr("The cast"), cast_pages(host.state.cast, host.state.world.title))


def paint_sheet(
    player: Character, world: str, dials: Dials, canvas: Canvas, page: QRectF, *, blank: bool = False
) -> None:
    _paint_heading(canvas, band(page, 0, 78), player, world, blank)
    traits, across = band(page, 88, 196), 1 if len(player.approaches) <= 10 else 2
    width = 154 if across == 1 else 230
    _paint_aspects(canvas, _section(canvas, traits.adjusted(0, 0, -width - 16, 0), tr("Aspects")), player)
    rated = _section(canvas, traits.adjusted(traits.width() - width, 0, 0, 0), str(dials.noun))
    if blank:
        spread = " ".join(signed(rating) for rating in dials.spread)
        canvas.text(
            band(rated, -19, 17).adjusted(80, 0, -6, 0), spread, Type(7), "muted", "right", smallest=5
        )
    _paint_approaches(canvas, rated, player, across, blank)
    foot = page.height() - 272
    _paint_stunts(canvas, _section(canvas, band(page, 296, foot - 306), tr("Stunts")), player)
    harm = band(page, foot, 112)
    boxes = _section(canvas, harm.adjusted(0, 0, 154 - harm.width(), 0), tr("Stress"))
    _paint_stress(canvas, boxes, player, dials, blank)
    wounds = _section(canvas, harm.adjusted(170, 0, 0, 0), tr("Consequences"))
    for (severity, shifts), line in zip(SHIFTS.items(), cells(wounds, 3, 1, 0), strict=True):
        text = next((wound.text for wound in player.consequences if wound.severity == severity), "")
        _write(canvas, line, f"{kind_name(severity)} · {shifts}", text)
    _paint_reminders(canvas, band(page, foot + 124, 112))
    canvas.text(band(page, page.height() - 28, 28), str(NOTICE), Type(6), "muted", lines=0)


def _section(canvas: Canvas, rect: QRectF, title: str) -> QRectF:
    canvas.box(band(rect, 0, 17), "wash", radius=4)
    canvas.text(inset(band(rect, 0, 17), 7, 0), title, Type(9, bold=True, caps=True), "accent_text")
    return rect.adjusted(0, 19, 0, 0)


def _write(canvas: Canvas, rect: QRectF, label: str, text: str) -> None:
    canvas.text(band(rect, 2, 10), label, _LABEL, "muted")
    canvas.text(rect.adjusted(0, 11, 0, 0), text, _WRITING, lines=0, smallest=7)
    canvas.line([rect.bottomLeft(), rect.bottomRight()], "line", 0.8)


def _paint_heading(canvas: Canvas, rect: QRectF, player: Character, world: str, blank: bool) -> None:
    canvas.picture(QRectF(rect.left(), rect.top() + 4, 58, 58), "emblems/fate")
    words = rect.adjusted(70, 0, -140, 0)
    kicker = " · ".join(filter(None, (world, player.character and tr("played by {name}", name=player.name))))
    canvas.text(band(words, 0, 14), kicker, Type(8, caps=True), "accent_text", smallest=6)
    if blank:
        _write(canvas, band(words, 16, 32), tr("Name"), "")
        _write(canvas, band(words, 50, 28), tr("Description"), "")
    else:
        canvas.text(band(words, 12, 38), player.called, Type(27, bold=True, serif=True), lines=0, smallest=10)
    canvas.text(
        band(words, 50, 28), player.description, Type(10, italic=True), "muted", lines=0, top=True, smallest=7
    )
    for label, number, right in (
        (tr("Refresh"), "" if blank else str(player.refresh), 68),
        (tr("Fate Points"), "", 0),
    ):
        spot = QRectF(rect.right() - right - 62, rect.top(), 62, 52)
        canvas.oval(square(spot.center(), 48), None, "gold", width=2)
        canvas.text(spot, number, Type(22, bold=True), align="centre", smallest=8)
        canvas.text(band(spot, 53, 12), label, _LABEL, "muted", "centre")


def _paint_aspects(canvas: Canvas, rect: QRectF, player: Character) -> None:
    labels = [kind_name("concept"), kind_name("trouble"), "", "", ""]
    for label, aspect, line in zip(labels, player.aspects, cells(rect, len(labels), 1, 0), strict=True):
        _write(canvas, line, label, aspect.text)


def _paint_approaches(canvas: Canvas, rect: QRectF, player: Character, across: int, blank: bool) -> None:
    down = -(-len(player.approaches) // across)
    columns = cells(rect.adjusted(0, 3, 0, 0), across, across, 6)
    lines = [line for column in columns for line in cells(column, down, 1, 4 if down <= 6 else 2)]
    for (approach, rating), line in zip(player.approaches.items(), lines, strict=False):
        size = min(13, round(line.height() * 0.68))
        box = line.adjusted(line.width() - 3 * size, 0, 0, 0)
        name = line.adjusted(7, 0, -box.width() - 2, 0)
        canvas.text(name, str(method_name(approach)), _WRITING._replace(size=size), lines=0, smallest=5)
        canvas.box(box, None, "muted", size / 3, width=0.8)
        if not blank:
            canvas.text(box, signed(rating), Type(size + 1, bold=True), align="centre", smallest=6)


def _paint_stress(canvas: Canvas, rect: QRectF, player: Character, dials: Dials, blank: bool) -> None:
    tracks = list(dict.fromkeys(box.track for box in player.stress))
    for track, line in zip(tracks, cells(band(rect, 2, 64), len(tracks), 1, 2), strict=False):
        worths = [box.worth for box in player.stress if box.track == track]
        dial = next((dial for dial in dials.tracks if dial.name == track), None)
        if len(tracks) > 1:
            label = str(track_name(track))
            if blank and dial and dial.skill:
                label = tr("{track} (by {skill})", track=label, skill=method_name(dial.skill))
            canvas.text(band(line, 0, 9), label, _LABEL, "muted", smallest=5)
            line.setTop(line.top() + 10)
        side = min(40, line.height(), line.width() / len(worths) - 3)
        for place, cell in enumerate(cells(line, len(worths), len(worths), 3, side * 1.2)):
            with canvas.layer(0.4 if blank and dial and place >= len(dial.boxes) else 1):
                paint_stress_box(canvas, square(cell.center(), side), worths[place], False)
    if dials.several_boxes:
        rule = tr("Any number of boxes for each hit. They clear when the scene ends.")
    else:
        rule = tr("One box for each hit. They clear when the scene ends.")
    canvas.text(band(rect, 68, 24), rule, Type(8), "muted", lines=2, smallest=6)


def _paint_stunts(canvas: Canvas, rect: QRectF, player: Character) -> None:
    for place, line in enumerate(cells(rect, max(4, len(player.stunts)), 1, 0)):
        canvas.line([line.bottomLeft(), line.bottomRight()], "line", 0.8)
        if place < len(player.stunts):
            stunt = player.stunts[place]
            canvas.text(
                line.adjusted(0, 0, 150 - line.width(), 0),
                stunt.name,
                Type(12, bold=True, serif=True),
                lines=0,
                smallest=7,
            )
            canvas.text(line.adjusted(170, 0, -22, 0), str(stunt.rule), Type(10), lines=0, smallest=6)
            if stunt.kind == "nightly":
                canvas.box(
                    square(QPointF(line.right() - 8, line.center().y()), 12), None, "muted", 2, width=0.8
                )


def _paint_reminders(canvas: Canvas, rect: QRectF) -> None:
    for place, cell in enumerate(cells(band(rect, 0, 28), len(LADDER), len(LADDER), 2)):
        canvas.box(cell, "panel", "line", 3, width=0.5)
        canvas.text(band(cell, 1, 15), signed(place - 2), Type(10, bold=True), align="centre")
        canvas.text(band(cell, 15, 11), str(LADDER[place]), Type(7), "muted", "centre")
    reminders = {
        tr("Roll"): tr(
            "Four Fate dice plus a rating. Beat the opposition to succeed, and by 3 for style. Overcome,"
            " create an advantage, attack or defend."
        ),
        tr("Spend a point"): tr(
            "Invoke an aspect for +2 or a reroll, to help an ally or to hinder a foe. Refuse a compel. "
            "Declare a story detail."
        ),
        tr("Earn a point"): tr(
            "Accept a compel, or propose one on yourself. Concede before the dice fall: 1 point, and 1 for "
            "each new consequence."
        ),
    }
    for (title, text), cell in zip(
        reminders.items(), cells(rect.adjusted(0, 36, 0, 0), 3, 3, 14), strict=True
    ):
        canvas.text(band(cell, 0, 14), title, Type(9, bold=True), "accent_text")
        canvas.text(cell.adjusted(0, 14, 0, 0), text, Type(9), lines=0, top=True, smallest=7)
