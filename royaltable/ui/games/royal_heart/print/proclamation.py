"""The royal proclamation, for the winner to keep."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QRectF

from royaltable.core.text import figure
from royaltable.games.royal_heart.view import SuitorView, TableView
from royaltable.messages import listed, plural, tr
from royaltable.ui.games.royal_heart.print.ornaments import flourish, frame, seal
from royaltable.ui.games.royal_heart.print.typesetting import (
    CAPTION,
    HEIGHT,
    WIDTH,
    Column,
    Strip,
    draw_column,
    sheet,
    typeset,
)
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset, square
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.printing import Page

_TEXT = QRectF(0, 0, WIDTH, HEIGHT).adjusted(100, 60, -100, -230)
_DECREE = Type(26, serif=True, italic=True)
_ROLL = Type(21, serif=True)


def proclamation(view: TableView, now: float) -> list[Page]:
    """For a game that has its winner."""
    day = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(now)).date(), "d MMMM yyyy")
    columns = typeset(partial(_decree, view), _TEXT.width(), _TEXT.height())
    return [partial(_page, strips, day, view.princess) for strips in columns]


def _decree(view: TableView, column: Column) -> None:
    winner, *rivals = view.standings
    column.picture(70, lambda canvas, rect: canvas.picture(rect, "crests/crown", "gold"))
    column.text(tr("Royal Proclamation"), Type(68, bold=True, serif=True), align="centre")
    column.text(view.setting, CAPTION._replace(size=19), "accent_text", "centre")
    column.picture(50, flourish)
    opening = plural(
        "Be it known throughout the realm that the Princess, having sat through {count} Scene "
        "of courtship, gives her heart and half her throne to",
        "Be it known throughout the realm that the Princess, having sat through {count} Scenes "
        "of courtship, gives her heart and half her throne to",
        len(view.played),
    )
    column.text(str(opening), _DECREE, align="centre")
    column.gap(22)
    column.picture(190, lambda canvas, rect: paint_crest(canvas, rect, winner.crest, winner.name))
    column.gap(6)
    column.text(winner.name, Type(62, bold=True, serif=True), "accent_text", "centre")
    column.text(tr("as played by {player}", player=winner.player), Type(32, serif=True), align="centre")
    column.gap(16)
    column.text(_grounds(view, winner), _DECREE, align="centre")
    if epilogue := view.places[0].epilogue:
        column.gap(16)
        column.text(epilogue, _ROLL, "accent_text", "centre")
    if view.played:
        column.gap(26)
        column.caption(tr("He proved himself at"), "centre")
        column.text(str(listed(view.played)), _ROLL, align="centre")
    if rivals:
        column.gap(22)
        column.caption(tr("Thanked, and shown the door"), "centre")
    for rival in rivals:
        line = tr(
            "{suitor} ({player}), Affection {affection}",
            suitor=rival.name,
            player=rival.player,
            affection=_affection(rival),
        )
        column.text(line, _ROLL, align="centre")


def _grounds(view: TableView, winner: SuitorView) -> str:
    if view.ending and view.ending.tied:
        return tr(
            "His Affection of {affection} was equalled, but she knows her mind.", affection=_affection(winner)
        )
    return tr(
        "His Affection of {affection} had no equal. There will be no appeal.", affection=_affection(winner)
    )


def _affection(suitor: SuitorView) -> str:
    return figure(suitor.affection or 0)


def _page(strips: Sequence[Strip], day: str, princess: str, canvas: Canvas, page: QRectF) -> None:
    with sheet(canvas, page) as room:
        frame(canvas, room, 34)
        draw_column(canvas, _TEXT, strips, centred=True)
        foot = band(_TEXT, _TEXT.height() + 20, 150)
        left, centre, right = cells(foot, 3, 3, 0)
        seal(canvas, square(centre.center(), 140))
        for place, written, label in (
            (left, day, tr("Given this day")),
            (right, "", princess or tr("The Princess")),
        ):
            line = inset(band(place, 50, 40), 4, 0)
            canvas.text(line, written, _DECREE, align="centre", smallest=14)
            canvas.line([line.bottomLeft(), line.bottomRight()], "muted", 1)
            below = band(line, 48, 44)
            canvas.text(below, label, CAPTION, "muted", "centre", lines=2, smallest=10, top=True)
