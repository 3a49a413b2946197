"""The centre of the table: a picture or the notes, and the words that go with them."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from royaltable.games.murder.prompts import GUN, KNIFE, QUILL, Prompt
from royaltable.games.murder.view import TableView
from royaltable.messages import tr
from royaltable.ui.games.murder.table import art
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset, square
from royaltable.ui.kit.paint.colours import faded
from royaltable.ui.kit.paint.scaling import scaled
from royaltable.ui.kit.paint.stamp import paint_kept
from royaltable.ui.kit.paint.type import CAPTION, Type
from royaltable.ui.kit.theme import px

HEIGHT, PILE_WIDTH = 320, 400


class TableCentre(NamedTuple):
    prompt: Prompt
    read_aloud: str = ""
    notes: tuple[str | None, ...] = ()
    """The names on those that have been read, None being Innocent."""
    pile: int = 0
    """How many notes lie on the table, read or not."""
    countdown: float | None = None
    """The share of the gun's time that is left."""

    @property
    def description(self) -> str:
        last = (self.notes[-1] or tr("Innocent")) if 0 < len(self.notes) < self.pile else ""
        return "\n".join(
            filter(None, (str(self.prompt.title), last, self.read_aloud or str(self.prompt.line)))
        )


class _PileLook(NamedTuple):
    notes: int
    named: list[bool]
    """Of each note that has been read, whether it bore a name."""


def centre_of(view: TableView, prompt: Prompt) -> TableCentre:
    on_table = view.phase in ("gun", "reveal") or (view.notes and view.phase in ("ask_named", "aftermath"))
    notes = tuple(view.name(note) or None for note in view.notes) if on_table else ()
    return TableCentre(prompt, " ".join(map(str, view.read_aloud)), notes, view.pile if on_table else 0)


def paint_centre(
    canvas: Canvas, rect: QRectF, centre: TableCentre, *, titled: bool, arrival: float = 1
) -> None:
    """Untitled, it leaves the prompt's words to a heading. `arrival` runs from 0 to 1 as news comes in."""
    with scaled(canvas, rect, 420 if centre.pile or centre.read_aloud else 240, HEIGHT) as (cloth, room):
        words = 118 * bool(centre.read_aloud) + titled * (46 if centre.read_aloud else 110)
        pile = 44 * bool(centre.pile)
        height = min(
            HEIGHT - words - pile, (130 if titled else 200) if centre.notes else 170 if titled else 260
        )
        top = (room.height() - pile - height - words) / 2
        if centre.pile:
            named = [note is not None for note in centre.notes]
            paint_kept(cloth, band(room, top - 1, 42), _paint_pile, _PileLook(centre.pile, named))
        _paint_feature(cloth, inset(band(room, top + pile, height), 0, 4), centre, arrival)
        top += pile + height
        if titled:
            style = Type(26 if centre.read_aloud else 34, bold=True, serif=True)
            title = band(room, top, 46 if centre.read_aloud else 54)
            cloth.text(title, str(centre.prompt.title), style, "paper", "centre", lines=2, smallest=18)
            top = title.bottom()
        if centre.read_aloud:
            with cloth.layer(arrival):
                quote, style = band(room, top + 4, 114), Type(22 if titled else 28, serif=True, italic=True)
                if titled:
                    cloth.text(band(quote, -4, 18), tr("Read aloud"), CAPTION, art.CHALK, "centre")
                    quote.setTop(quote.top() + 16)
                cloth.text(quote, centre.read_aloud, style, "gold", "centre", lines=0, top=True, smallest=12)
        elif titled:
            line, style = band(room, top, 66), Type(min(px(16), 20))
            cloth.text(
                line, str(centre.prompt.line), style, art.CHALK, "centre", lines=0, top=True, smallest=13
            )


def _paint_pile(canvas: Canvas, rect: QRectF, look: _PileLook) -> None:
    pile, read = look
    row = inset(rect, max(0, rect.width() - PILE_WIDTH) / 2, 6)
    for place, cell in enumerate(cells(row, pile, pile, 6, widest=44)):
        slip = inset(cell, 0, (cell.height() - cell.width() * 0.66) / 2)
        with art.tilted(canvas, slip, art.TILTS[place % len(art.TILTS)]):
            if place >= len(read):
                art.paint_folded(canvas, slip)
                continue
            named = read[place]
            canvas.box(slip, art.BLOOD if named else None, "paper" if named else faded(art.CHALK, 0.4), 2)
            mark = square(slip.center(), slip.height() * 0.72)
            canvas.picture(mark, KNIFE if named else "ui/check", "paper" if named else art.CHALK)


def _paint_feature(canvas: Canvas, rect: QRectF, centre: TableCentre, arrival: float) -> None:
    if centre.notes:
        finished = len(centre.notes) >= centre.pile
        name = next(filter(None, centre.notes), None) if finished else centre.notes[-1]
        note = inset(rect, (rect.width() - rect.height() * 2.5) / 2, 6)
        with art.tilted(canvas, note, art.TILTS[len(centre.notes) % len(art.TILTS)] / 2):
            art.paint_note(canvas, inset(note, 0, note.height() / 4 * (1 - arrival)), name)
        return
    spot = square(rect.center(), rect.height())
    if centre.prompt.picture in (GUN, KNIFE, QUILL):
        dial = inset(spot, spot.width() * 0.07)
        canvas.oval(dial, art.SHADOW, faded(canvas.colour("gold"), 0.3), width=2)
        if centre.countdown:
            arc = QPainterPath(QPointF(dial.center().x(), dial.top()))
            arc.arcTo(dial, 90, 360 * centre.countdown)
            canvas.shape(arc, None, "gold", width=6)
        spot = inset(spot, spot.width() * 0.22)
    canvas.picture(spot, centre.prompt.picture, "paper")
