"""The balance of the page being written, kept up as it is typed."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from royaltable.games.royal_heart.balance import Check
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.editor.draft import Part
from royaltable.ui.kit.paint.type import HEADING, SMALL, STRONG
from royaltable.ui.kit.widgets.card import Picture
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row


class _Line(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._tick, self._warning = Picture("ui/check", 16, "good"), Picture("ui/warning", 16, "gold_text")
        self._figure, self._advice = paragraph(style=STRONG, tone="text"), paragraph(style=SMALL)
        marks = column(1, self._tick, self._warning, STRETCH, gap=0)
        row(marks, (column(self._figure, self._advice, gap=1), 1), gap=9, on=self)

    def set(self, check: Check) -> None:
        self._figure.set(str(check.figure), "muted" if check.met else "text")
        self._advice.set(str(check.advice))
        self._tick.setVisible(check.met)
        self._warning.setHidden(check.met)
        self._advice.setHidden(check.met)


class Hints(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._verdict, self._craft = Label("", HEADING), paragraph()
        self._lines: Keyed[int, _Line] = Keyed(column(gap=9), lambda _: _Line())
        column(
            caption(tr("Balance")),
            self._verdict,
            self._lines.layout,
            paragraph(tr("Hints never stop you from playing."), SMALL),
            14,
            caption(tr("What plays well")),
            self._craft,
            STRETCH,
            margin=14,
            on=self,
        )

    def set(self, part: Part, checks: Sequence[Check]) -> None:
        met = sum(check.met for check in checks)
        if met == len(checks):
            self._verdict.set(tr("Well balanced"), "good")
        else:
            self._verdict.set(tr("{met} of {all} in order", met=met, all=len(checks)), "text")
        for line, check in zip(self._lines.sync(range(len(checks))), checks, strict=True):
            line.set(check)
        self._craft.set(_craft(part))


def _craft(part: Part) -> str:
    if part == "suitors":
        return tr(
            "A Charm is something the player really does at the table.\n\n"
            "Pay 2 dice when it takes someone else's reaction. "
            "Make two Charms so easy that the shyest player will try them.\n\n"
            "Joke about the Suitor, and never about the player's own body."
        )
    if part == "scenes":
        return tr(
            "Give the others a part while one Suitor speaks: a mob, a horse, the weather.\n\n"
            "A test is narrated, so what must be acted should not be one.\n\n"
            "Whatever might mean touching needs a way to play it without."
        )
    return tr(
        "Her answers are public, and give the Suitors something to use against each other.\n\n"
        "One Suitor and one Scene are enough to try: a game can mix them with any other setting."
    )
