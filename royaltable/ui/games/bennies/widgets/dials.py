"""A stepper that keeps a value of its own, for a move that has not been made yet."""

from collections.abc import Callable

from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.choices import Stepper

MODIFIERS = range(-20, 21)


class Dial(Stepper):
    def __init__(
        self, name: str, usual: int, span: range, words: Callable[[int], str] = str, on_turn: Do | None = None
    ) -> None:
        super().__init__(name, self.step)
        self._usual, self._span, self._words, self._on_turn = usual, span, words, on_turn
        self.reset()

    def reset(self) -> None:
        self.value = self._usual
        self.set(self._words(self.value))

    def step(self, by: int) -> None:
        if self.value + by in self._span:
            self.value += by
            self.set(self._words(self.value))
            if self._on_turn:
                self._on_turn()
