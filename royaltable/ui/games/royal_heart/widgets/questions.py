"""Background questions, the Princess's or a Suitor's. The answers are public."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import PROSE_LIMIT
from royaltable.games.royal_heart.commands.preparing import AnswerQuestion
from royaltable.games.royal_heart.state import Answer
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.widgets.button import icon_button
from royaltable.ui.kit.widgets.fields import Field
from royaltable.ui.kit.widgets.focus import to_next_box
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import Keyed, column, row

Key = tuple[str | None, str]
Reword = Callable[[str], object]


class _Question(QWidget):
    def __init__(self, host: CourtHost, reword: Reword | None, key: Key) -> None:
        super().__init__()
        self._host, (self._player, self._question) = host, key
        self.field = Field(self._question, self._answer, tr("Answer, or leave it"), limit=PROSE_LIMIT)
        self.field.returnPressed.connect(self._move_on)
        asked = row((paragraph(self._question, SMALL, "text"), 1))
        if reword:
            name = tr("Reword or strike: {question}", question=self._question)
            asked.addWidget(icon_button(name, "edit", partial(reword, self._question)))
        column(asked, self.field, gap=3, on=self)

    def _move_on(self) -> None:
        if questions := self.parentWidget():
            to_next_box(questions)

    def _answer(self, text: str) -> bool:
        return self._host.do(AnswerQuestion(player=self._player, question=self._question, answer=text))


class Questions(QWidget):
    def __init__(self, host: CourtHost, reword: Reword | None = None) -> None:
        super().__init__()
        self._rows: Keyed[Key, _Question] = Keyed(column(gap=10, on=self), partial(_Question, host, reword))

    def set(self, player: str | None, questions: Sequence[str], answers: Sequence[Answer]) -> None:
        given = {one.question: one.answer for one in answers}
        # An answer outlives a change of setting, so its question stays on the list.
        asked = list(dict.fromkeys([*questions, *given]))
        for question, widget in zip(asked, self._rows.sync((player, one) for one in asked), strict=True):
            widget.field.set(given.get(question, ""))
