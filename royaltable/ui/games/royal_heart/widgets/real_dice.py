"""Real dice: their faces, or only how many succeeded."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from royaltable.core.dice_request import DiceRequest
from royaltable.games.royal_heart.rolls import RequestedRoll, read_successes, virtue_dice
from royaltable.games.royal_heart.setting import SuitorVirtue
from royaltable.games.royal_heart.state import Seat
from royaltable.games.royal_heart.terms import SUITOR_VIRTUE_NAMES, dice_text
from royaltable.messages import tr
from royaltable.ui.frame.dice_entry import DiceEntry
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.layout import column, row


class FacesOrSuccesses(QWidget):
    """In a Suitor's column the boxes are `stacked`, and the gold step enters what they hold."""

    def __init__(self, host: CourtHost, roll: type[RequestedRoll], *, stacked: bool = False) -> None:
        super().__init__()
        self._roll = roll
        self.by_successes = False
        """Which box the latest roll was typed in."""
        self.faces = DiceEntry(host, self._with_faces, eager=stacked)
        self.successes = Entry("", self._enter_successes, tr("or successes"), eager=stacked, passing=True)
        (column if stacked else row)(self.faces, self.successes, gap=4, on=self)

    def set(self, request: DiceRequest | None, name: str, *, focus: bool = False) -> None:
        if request is None or self.faces.request is None or request.id != self.faces.request.id:
            self.successes.clear()
        self.setHidden(request is None)
        self.faces.set(request, focus=focus)
        self.faces.box.setAccessibleName(tr("{name}: faces", name=name))
        self.successes.setAccessibleName(tr("{name}: successes", name=name))

    def _with_faces(self, request: DiceRequest, faces: list[int]) -> RequestedRoll:
        self.by_successes = False
        return self._roll(request=request.id, faces=faces)

    def _enter_successes(self, text: str) -> bool:
        self.by_successes = True
        return self.faces.enter(
            lambda request: self._roll(request=request.id, successes=read_successes(text))
        )


def ask_faces(parent: QWidget, seat: Seat, virtue: SuitorVirtue, then: Callable[[list[int]], object]) -> None:
    """Of a Virtue test. A refusal from `then` is shown in the dialog."""
    dice = virtue_dice(seat, virtue)
    prompt = tr(
        "{name} rolls {dice} for {virtue}.",
        name=seat.name,
        dice=dice_text(len(dice.sides)),
        virtue=SUITOR_VIRTUE_NAMES[virtue],
    )
    ask_text(
        parent,
        tr("The faces rolled"),
        prompt,
        tr("Enter them"),
        lambda text: then(dice.read(text)),
        passing=True,
    )
