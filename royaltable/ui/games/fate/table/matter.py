"""What is being decided: a hit, a compel or a roll. Between those, the sheet of whoever acts."""

from PySide6.QtCore import QPointF, QRectF

from royaltable.core.text import signed
from royaltable.games.fate.terms import ACTION_NAMES, ladder_word, quoted
from royaltable.games.fate.view import CharacterView, CompelView, HitView, RollView, SideView, TableView
from royaltable.messages import plural, tr
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.games.fate.drawing import OUTCOME_TONES, fate_faces
from royaltable.ui.games.fate.table.slips import (
    BOLD,
    PLAIN,
    Group,
    Slip,
    height_of,
    lines_of,
    pages_of,
    paint_dots,
    paint_slips,
    show,
    show_pages,
    title,
)
from royaltable.ui.kit.paint.canvas import band, inset, square
from royaltable.ui.kit.paint.dice import paint_die
from royaltable.ui.kit.paint.type import Type

LANDING = 0.5
_SIDE = 37
_VERDICT = 54


def paint_matter(canvas: TableCanvas, rect: QRectF, view: TableView) -> None:
    compel = next((compel for compel in view.compels if not compel.proposed), None)
    asking = bool(view.hit or compel or view.roll)
    canvas.box(rect, "card", "accent" if asking else "line", 12, width=1 + asking)
    rect = rect.adjusted(7, 6, -7, -9)
    if view.hit:
        show(canvas, rect, _hit(view.hit))
    elif compel:
        show(canvas, rect, _compel(compel))
    elif view.roll:
        _paint_roll(canvas, rect, view.roll, view)
    else:
        _paint_sheets(canvas, rect, view)


def ratings(player: CharacterView) -> list[Slip]:
    """Best first. Of a long list of skills, those at +0 go without saying."""
    rated = [rating for rating in player.approaches if rating.rating or len(player.approaches) <= 6]
    return [
        Slip(f"{rating.name} {signed(rating.rating)}", fill="raised")
        for rating in sorted(rated, key=lambda rating: -rating.rating)
    ]


def stunts(player: CharacterView) -> list[Group]:
    return lines_of(
        *(
            Slip(f"{stunt.name}: {stunt.rule}", PLAIN._replace(struck=stunt.used), "accent_text")
            for stunt in player.stunts
        )
    )


def _hit(hit: HitView) -> list[Group]:
    heading = plural(
        "{name} must absorb {count} shift", "{name} must absorb {count} shifts", hit.shifts, name=hit.name
    )
    if hit.ways is None:
        return lines_of(title(str(heading)))
    ways = [Slip(str(way.words), BOLD, "gold_text", "raised") for way in hit.ways]
    out = tr("Or be taken out.") if ways else tr("Nothing can absorb it, so they are taken out.")
    return [Group([title(str(heading))]), Group([*ways, Slip(out, ink="muted")])]


def _compel(compel: CompelView) -> list[Group]:
    return lines_of(
        title(tr("A compel for {name}", name=compel.name)),
        Slip(str(quoted(compel.aspect)), Type(22, serif=True), "gold_text"),
        Slip(compel.complication),
        Slip(tr("Accept and gain a Fate Point, or pay one to refuse."), ink="muted"),
    )


def _paint_sheets(canvas: TableCanvas, rect: QRectF, view: TableView) -> None:
    """When it is no player's turn, each has a turn here."""
    here = [player for player in view.characters if player.presence == "here"]
    body = rect.adjusted(0, 30, 0, 0)
    topics = [
        (tr("{name} declares", name=detail.name), lines_of(Slip(detail.text, ink="gold_text")))
        for detail in view.details
    ]
    for player in [player for player in here if player.id == view.spotlight] or here:
        gains = [
            Slip(tr("Chosen: {gain}", gain=gain.words), ink="good") for gain in player.gains if gain.taken
        ]
        topics.append((str(player.name), [Group(ratings(player)), *lines_of(*gains), *stunts(player)]))
    pages = [(heading, page) for heading, groups in topics for page in pages_of(body, groups, 24)]
    if pages:
        number = canvas.page(range(len(pages)))
        heading, page = pages[number]
        canvas.text(inset(band(rect, 0, 28), 7, 0), heading, Type(24, bold=True, serif=True), smallest=20)
        paint_slips(canvas, body, page)
        paint_dots(canvas, body, number, len(pages))


def _paint_roll(canvas: TableCanvas, rect: QRectF, roll: RollView, view: TableView) -> None:
    sides = (roll.actor, roll.opposition)
    for place, side in enumerate(sides):
        _paint_side(canvas, inset(band(rect, place * _SIDE, _SIDE), 7, 0), side)
    verdict = Slip(str(roll.verdict), Type(22, bold=True, serif=True), OUTCOME_TONES[roll.outcome])
    working = [Slip(str(ACTION_NAMES[roll.action]), BOLD, "accent_text")]
    working += [Slip(str(side.working), ink="muted") for side in sides if side.working]
    rolling = [player for player in view.characters if player.id in (side.character for side in sides)]
    unused = [group for player in rolling for group in stunts(player)]
    with canvas.layer(canvas.progress(LANDING / 2, LANDING / 2)):
        # The verdict stays, while what is under it turns.
        rect = rect.adjusted(0, 2 * _SIDE, 0, 0)
        pages = pages_of(band(rect, 0, _VERDICT), [Group([verdict])], 20)
        show_pages(canvas, rect, pages)
        rect.setTop(rect.top() + max(map(height_of, pages)))
        show(canvas, rect, [Group(working), *unused], 22)


def _paint_side(canvas: TableCanvas, rect: QRectF, side: SideView) -> None:
    score = rect.adjusted(rect.width() - 172, 0, 0, 0)
    if side.total is not None:
        number = score.adjusted(0, 0, -112, 0)
        canvas.text(number, signed(side.total), Type(32, bold=True), align="right", smallest=20)
        word = str(ladder_word(side.total))
        if canvas.width_of(word, PLAIN) <= 110:
            canvas.text(score.adjusted(66, 0, 4, 0), word, PLAIN, "muted")
    rect = rect.adjusted(0, 0, -172, 0)
    if side.has_dice:
        rect.setRight(rect.right() - 152)
        for place, face in enumerate(fate_faces(side.dice)):
            landed = canvas.progress(place * LANDING / 8, LANDING / 2)
            with canvas.layer(landed) as painter:
                painter.translate(rect.right() + 20 + place * 38, rect.center().y())
                painter.rotate(90 * (1 - landed))
                paint_die(canvas, square(QPointF(), 34), face)
    canvas.text(rect, str(side.name), Type(24, bold=True, serif=True), smallest=20)
