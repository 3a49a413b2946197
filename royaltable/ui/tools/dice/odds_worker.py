"""Works out odds away from the window's thread. Nothing here may hold a Qt object."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from threading import Event, Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from royaltable.dice.odds import Odds
    from royaltable.dice.tree import Expression

Reckon = Callable[["Expression", Callable[[], bool]], "Odds"]
"""Takes a roll, and a way to ask whether its odds are no longer wanted."""


def in_background(work: Callable[[], None]) -> None:
    # A daemon, unlike an executor's thread, is not waited for on quitting.
    Thread(target=work, name="odds", daemon=True).start()


class OddsWorker:
    """Each question has its own answer slot and only the newest is kept, so a late answer goes nowhere."""

    def __init__(self, reckon: Reckon) -> None:
        self._reckon = reckon
        self._answer: Future[Odds] | None = None
        self._unwanted = Event()

    def ask(self, expression: "Expression") -> None:
        self.cancel()
        answer: Future[Odds] = Future()
        unwanted = Event()
        self._answer, self._unwanted = answer, unwanted
        in_background(partial(_work_out, self._reckon, expression, answer, unwanted))

    def cancel(self) -> None:
        self._unwanted.set()
        self._answer = None

    @property
    def answer(self) -> "Future[Odds] | None":
        """The answer to the newest question, once there is one."""
        return self._answer if self._answer and self._answer.done() else None


def _work_out(reckon: Reckon, expression: "Expression", answer: "Future[Odds]", unwanted: Event) -> None:
    try:
        answer.set_result(reckon(expression, unwanted.is_set))
    except Exception as error:
        # Nobody reads a cancelled answer. Any other failure is raised again in the window's thread.
        answer.set_exception(error)
