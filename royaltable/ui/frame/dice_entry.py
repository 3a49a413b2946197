"""Typing in what real dice show, in every game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from royaltable.core.command import AnyCommand
from royaltable.core.dice_request import DiceRequest
from royaltable.core.faces import fate_faces_for
from royaltable.core.text import signed
from royaltable.errors import Refused
from royaltable.messages import tr
from royaltable.ui.frame.host_controller import AnyHost
from royaltable.ui.kit.paint.type import STRONG
from royaltable.ui.kit.widgets.choices import Choice
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.focus import bring_into_sight
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import Item, column, row
from royaltable.ui.kit.widgets.tile import steady

Answer = Callable[[DiceRequest, list[int]], AnyCommand]
"""Makes the move that brings a request its faces."""


class DiceEntry(QWidget):
    """In sight only while there is a request. What is `beside` it shares the row with its box."""

    entered = Signal()
    """What was given here has been accepted."""

    def __init__(self, host: AnyHost, answer: Answer, *beside: Item, eager: bool = False) -> None:
        super().__init__()
        self._host, self._answer = host, answer
        self.request: DiceRequest | None = None
        self.prompt = steady(Label("", STRONG, smallest=10))
        self.box = Entry(tr("The faces rolled"), self._enter, eager=eager, passing=True)
        self._totals: Choice[int] = Choice(tr("Dice total"), {}, self._enter_total, small=True)
        column(self.prompt, self._totals, row((self.box, 1), *beside, gap=4), gap=4, on=self)

    def set(self, request: DiceRequest | None, prompt: str = "", *, focus: bool = True) -> None:
        fresh = request is not None and (self.request is None or self.request.id != request.id)
        if request is None and self.box.hasFocus():
            # Out of the text box, so that single keys work again.
            (self.parentWidget() or self).setFocus()
        self.request = request
        self.setHidden(request is None)
        if request is None:
            return
        self.prompt.set(prompt)
        self.prompt.setHidden(not prompt)
        if fresh:
            self._totals.offer({n: signed(n) for n in range(-4, 5)} if request.kind == "fate" else {})
            self._totals.setHidden(request.kind != "fate")
            self.box.setPlaceholderText(_hint(request))
            self.box.clear()
            if focus:
                self.box.setFocus()
                # Later, once it has been laid out.
                QTimer.singleShot(0, self, partial(bring_into_sight, self.box))

    def enter(self, answer: Callable[[DiceRequest], AnyCommand]) -> bool:
        """Answer the request with a move. If `answer` or the rules refuse, the host is told why."""
        if self.request is None:
            return False
        try:
            self._host.do_or_raise(answer(self.request))
        except Refused as refusal:
            self._host.notify(str(refusal))
            return False
        self.entered.emit()
        return True

    def _enter(self, text: str) -> bool:
        return self.enter(lambda request: self._answer(request, request.read(text)))

    def _enter_total(self, total: int) -> None:
        self.enter(lambda request: self._answer(request, fate_faces_for(total)))


def _hint(request: DiceRequest) -> str:
    if request.kind == "fate":
        return tr("Or type them: +-0+")
    return tr("Faces with spaces; an ace, then its next face") if request.kind == "acing" else tr("The faces")
