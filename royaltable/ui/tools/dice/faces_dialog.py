"""A dialog with every face of a roll, however many there are."""

import math
from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from royaltable.dice.rolling import Status
from royaltable.dice.words import describe
from royaltable.messages import tr
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.paint.canvas import Canvas, inset
from royaltable.ui.kit.paint.dice import Face, paint_die
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import scrolling
from royaltable.ui.tools.dice.tray_throw import TrayThrow


class _Faces(Painted):
    """Every face at one size. Only the rows in sight are painted, as there may be thousands."""

    def __init__(self, faces: Sequence[Face]) -> None:
        super().__init__()
        self._faces = faces
        self._pitch = px(46 if any(face.sides > 999 for face in faces) else 40)
        self.setAccessibleName(" ".join(face.reading for face in faces))
        policy = self.sizePolicy()
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return math.ceil(len(self._faces) / self._across(width)) * self._pitch

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        pitch, across = self._pitch, self._across(self.width())
        seen = self.visibleRegion().boundingRect()
        last = min(len(self._faces), (seen.bottom() // pitch + 1) * across)
        for place in range(seen.top() // pitch * across, last):
            down, along = divmod(place, across)
            paint_die(canvas, inset(QRectF(along * pitch, down * pitch, pitch, pitch), 2), self._faces[place])

    def _across(self, width: int) -> int:
        return max(1, width // self._pitch)


def show_faces(parent: QWidget, throw: TrayThrow) -> Dialog:
    faces = _Faces(throw.faces)
    area = scrolling(faces)
    area.setMinimumHeight(min(px(320), faces.heightForWidth(px(540)) + 4))
    words = paragraph(str(describe(throw.expression)), tone="text")
    dialog = Dialog(parent, str(throw.result), words, (area, 1), paragraph(_key(throw)), width=620)
    dialog.add_button(tr("Close"), dialog.accept, "gold")
    dialog.present(area)
    return dialog


def _key(throw: TrayThrow) -> str:
    """How many dice met each fate, and how each is drawn."""
    dice = throw.roll.dice
    fates = Counter(die.status for die in dice)
    counts = {
        tr("Kept"): fates[Status.KEPT],
        tr("Successes (gold)"): sum(die.success is True for die in dice),
        tr("Misses (hollow)"): sum(die.success is False for die in dice),
        tr("Exploded (star)"): sum(die.exploded for die in dice),
        tr("Dropped (struck out)"): fates[Status.DROPPED],
        tr("Rerolled (struck out)"): fates[Status.REROLLED],
    }
    return " · ".join(f"{name}: {count:,}" for name, count in counts.items() if count)
