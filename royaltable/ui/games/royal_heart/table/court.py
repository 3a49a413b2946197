"""The table screen outside the Scenes: how to play, the gallery, and who is who."""

from PySide6.QtCore import QPointF, QRectF

from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.setting import Suitor
from royaltable.games.royal_heart.view import GalleryEntry, TableView
from royaltable.messages import listed, tr
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.games.royal_heart.table import sections
from royaltable.ui.games.royal_heart.table.reading import BOLD, PLAIN, paint_sections, prose, roll_call
from royaltable.ui.games.royal_heart.table.roster import paint_roster
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.kit.paint.canvas import band, square
from royaltable.ui.kit.paint.type import Type

_GALLERY_ROWS, _GALLERY_WIDTH = 10, 400


def paint_welcome(canvas: TableCanvas, view: TableView) -> None:
    subtitle = tr("The Princess is preparing. Whoever wins her heart wins the throne.")
    body = canvas.heading(view.setting or tr("Hear ye, hear ye"), tr("To Win the Royal Heart"), subtitle)
    side = QRectF(body.left(), body.top(), 290, body.height())
    canvas.picture(square(QPointF(side.center().x(), side.top() + 150), 270), "emblems/royal-heart")
    players = str(listed(one.player for one in view.suitors)) or tr("Suitors wanted. No experience needed.")
    prose(canvas, side.adjusted(0, 300, 0, 0), players, Type(28, serif=True), "muted", "centre")
    paint_sections(
        canvas, body.adjusted(310, 0, 0, 0), [sections.how_to_play(view), sections.her_story(view)]
    )


def paint_gallery(canvas: TableCanvas, view: TableView, shown: Suitor) -> None:
    undecided = [one.player for one in (*view.suitors, *view.arriving) if not one.name]
    subtitle = (
        tr("Still choosing: {names}", names=listed(undecided))
        if undecided
        else tr("Everyone has a Suitor. Answer a few of his questions.")
    )
    body = canvas.heading(view.setting or tr("Hear ye, hear ye"), tr("Who will you be?"))
    roll_call(canvas, subtitle)
    pages = [view.gallery[n : n + _GALLERY_ROWS] for n in range(0, len(view.gallery), _GALLERY_ROWS)]
    pitch = (body.height() + 4) / max(8, len(pages[0]))
    for place, entry in enumerate(canvas.page(pages)):
        rect = QRectF(body.left(), body.top() + place * pitch, _GALLERY_WIDTH, pitch - 4)
        _paint_entry(canvas, rect, entry, lit=entry.suitor.name == shown.name)
    body.setLeft(body.left() + _GALLERY_WIDTH + 16)
    virtues, top = str(prompts.his_virtues(shown)), band(body, -4, 42)
    canvas.text(top, virtues, PLAIN, "gold_text", "right")
    prose(
        canvas, top.adjusted(0, 0, -canvas.width_of(virtues, PLAIN) - 12, 0), shown.name, Type(30, serif=True)
    )
    prose(canvas, band(body, 38, 56), shown.description, PLAIN, "muted")
    paint_sections(canvas, body.adjusted(0, 100, 0, 0), sections.on_offer(shown))


def paint_interlude(canvas: TableCanvas, view: TableView) -> None:
    kicker = str(prompts.scene_number(view)) if view.scene_count else view.setting
    favor = tr("Favor left to give: {n}", n=view.favor) if view.scene_count else ""
    body = canvas.heading(kicker, tr("The court holds its breath"), favor)
    reading = [sections.her_story(view)]
    reading += [section for suitor in view.suitors for section in sections.between_scenes(view, suitor)]
    reading.insert(len(reading) if view.played else 0, sections.how_to_play(view))
    paint_sections(canvas, paint_roster(canvas, body, view).adjusted(0, 4, 0, 0), reading)


def _paint_entry(canvas: TableCanvas, rect: QRectF, entry: GalleryEntry, *, lit: bool) -> None:
    suitor = entry.suitor
    canvas.box(rect, "wash" if lit else "card", "gold" if lit else "line", 8, width=3 if lit else 1)
    paint_crest(canvas, square(QPointF(rect.left() + 26, rect.center().y()), 38), suitor.crest, suitor.name)
    words = rect.adjusted(52, 0, -10, 0)
    spare = words.width() - canvas.width_of(suitor.name, Type(20, serif=True)) - 8
    taken = min(max(90, spare), canvas.width_of(entry.taken_by, BOLD) + 2)
    canvas.text(words.adjusted(words.width() - taken, 0, 0, 0), entry.taken_by, BOLD, "accent_text", "right")
    if entry.player:
        # Nobody needs the rest of a name that is taken, and half of one at a time reads as another.
        canvas.text(words.adjusted(0, 0, -taken - 4, 0), suitor.name, Type(20, serif=True), "muted")
    else:
        prose(canvas, words, suitor.name, Type(22, serif=True))
