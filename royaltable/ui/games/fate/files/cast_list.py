"""The cast on paper, for the GM: each one whole, on as many pages as that takes."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF

from royaltable.games.fate.cast import Foe
from royaltable.games.fate.table_view import billing
from royaltable.games.fate.terms import SEVERITY_NAMES, SHIFTS, rated, track_name
from royaltable.messages import joined, tr
from royaltable.ui.kit.paint.canvas import Canvas, band, inset
from royaltable.ui.kit.paint.type import Type, fit
from royaltable.ui.kit.printing import Page

# What fits on both A4 and Letter, in points.
_WIDTH, _HEIGHT = 505, 684
_NAME = Type(15, bold=True, serif=True)
_TEXT = Type(10)
_GAP = 12


class _Line(NamedTuple):
    text: str
    style: Type

    @property
    def height(self) -> int:
        return self.style.line_height + (_GAP + 3 if self.style == _NAME else 0)


def cast_pages(cast: Sequence[Foe], world: str) -> list[Page]:
    pages: list[list[_Line]] = [[]]
    room = _HEIGHT
    for foe in cast:
        lines = [
            _Line(text, style)
            for words, style in _paragraphs(foe)
            for text, _ in fit(words, style, _WIDTH, 0).lines
        ]
        whole = sum(line.height for line in lines)
        for line in lines:
            if pages[-1] and room < (whole if line is lines[0] else line.height):
                pages.append([])
                room = _HEIGHT
            pages[-1].append(line)
            room -= line.height
    return [partial(_paint_page, lines, world) for lines in pages]


def _paragraphs(foe: Foe) -> Iterator[tuple[str, Type]]:
    yield tr("{name} (an ally)", name=billing(foe)) if foe.friendly else str(billing(foe)), _NAME
    for aspect in foe.aspects:
        if aspect.text:
            words = tr("{aspect} (hidden)", aspect=aspect.text) if aspect.hidden else aspect.text
            yield words, Type(11, bold=True, serif=True)
    if foe.is_mook:
        yield tr("Good at: {things}", things=foe.good_at), _TEXT
        yield tr("Bad at: {things}", things=foe.bad_at), _TEXT
    else:
        best_first = sorted(foe.approaches.items(), key=lambda pair: -pair[1])
        yield (
            str(joined((rated(*pair) for pair in best_first if pair[1] or len(best_first) <= 6), " · ")),
            _TEXT,
        )
    for stunt in foe.stunts:
        yield f"{stunt.name}: {stunt.rule}", _TEXT
    for track in dict.fromkeys(box.track for box in foe.stress):
        boxes = "  ".join(f"[ {box.worth} ]" for box in foe.stress if box.track == track)
        yield f"{track_name(track)}:  {boxes}", _TEXT
    if not foe.is_mook:
        taken = {wound.severity: wound.text for wound in foe.consequences}
        yield "   ".join(f"{SEVERITY_NAMES[s]} {SHIFTS[s]}: {taken.get(s, '_' * 18)}" for s in SHIFTS), _TEXT
    if foe.notes:
        yield foe.notes, Type(10, italic=True)


def _paint_page(lines: Sequence[_Line], world: str, canvas: Canvas, page: QRectF) -> None:
    heading = " · ".join(filter(None, (tr("The cast, for the GM's eyes only"), world)))
    canvas.text(band(page, 0, 20), heading, Type(10, bold=True, caps=True), "accent_text", smallest=6)
    down = 24
    for line in lines:
        rect = band(page, down, line.height)
        if line.style == _NAME:
            rect.adjust(0, _GAP, 0, -3)
            canvas.box(rect, "wash", radius=4)
        canvas.text(inset(rect, 7, 0), line.text, line.style)
        down += line.height
