"""What players have sent and the GM has yet to answer: rolls that wait, compels and story details."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from royaltable.games.fate.commands.points import AllowDetail, ApproveCompel, VetoDetail, WithdrawCompel
from royaltable.games.fate.commands.queue import CancelRoll, TakeRoll
from royaltable.games.fate.state import Move
from royaltable.games.fate.view import CompelView
from royaltable.messages import plural, tr
from royaltable.ui.games.fate.roll_draft import RollDraft
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.theme import bound, px
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row
from royaltable.ui.kit.widgets.menus import Item, Submenu, pop_up

_LINES = 2
_BRIEF = 72
"""Letters. A longer request takes the room of two, so that she can read what she is allowing."""


class Request(NamedTuple):
    words: str
    answers: dict[str, Move]
    """Yes, then no."""


def requests(draft: RollDraft) -> dict[str, Request]:
    view, found = draft.host.view, {}
    for intent in view.queue:
        take = TakeRoll(intent=intent.id)
        found[f"roll {intent.id}"] = Request(
            tr("{name} waits to roll: {what}", name=intent.name, what=intent.words),
            {tr("Roll"): take, tr("Drop"): CancelRoll(intent=intent.id)},
        )
    for compel in view.compels:
        if compel.proposed:
            found[f"compel {compel.id}"] = Request(
                _proposal(compel),
                {tr("Allow"): ApproveCompel(compel=compel.id), tr("Veto"): WithdrawCompel(compel=compel.id)},
            )
    for detail in view.details:
        found[f"detail {detail.id}"] = Request(
            tr("{name} declares: {text}", name=detail.name, text=detail.text),
            {tr("Allow"): AllowDetail(detail=detail.id), tr("Veto"): VetoDetail(detail=detail.id)},
        )
    return found


def _proposal(compel: CompelView) -> str:
    words = tr(
        "{by} would compel {name}: “{aspect}”", by=compel.by_name, name=compel.name, aspect=compel.aspect
    )
    return " – ".join(filter(None, (words, compel.complication)))


class _Line(QWidget):
    def __init__(self, _key: str) -> None:
        super().__init__()
        self.words = Label("", SMALL, lines=0)
        self.buttons = [Button(small=True), Button(kind="quiet", small=True)]
        answers = group(row(*self.buttons, gap=3))
        bound(answers, QWidget.setFixedHeight, 32)
        row((column(STRETCH, self.words, STRETCH, gap=0), 1), column(answers, STRETCH, gap=0), gap=3, on=self)


class Inbox(Card):
    """While players have phones it keeps its room, so that nothing moves when something arrives."""

    def __init__(self, draft: RollDraft) -> None:
        super().__init__()
        self._draft = draft
        self._waiting: dict[str, Request] = {}
        self._lines = Keyed(column(gap=0), _Line)
        quiet = Label(
            tr("Rolls that wait, compels and story details from the phones will show here."),
            SMALL,
            "muted",
            "centre",
            lines=2,
        )
        self._idle = group(column(STRETCH, quiet, STRETCH, gap=0, margin=(30, 0)))
        self._more = Button("", self._offer_the_rest, small=True)
        lines = column(self._lines.layout, (self._idle, 99), STRETCH, gap=0)
        row((lines, 1), self._more, gap=4, margin=(8, 3, 4, 3), on=self)

    def refresh(self) -> None:
        host, now = self._draft.host, requests(self._draft)
        # In the order of arrival, so that what she is about to click stays where it is.
        self._waiting = {key: now[key] for key in (*self._waiting, *now) if key in now}
        shown = list(self._waiting)[:_LINES]
        if any(len(now[key].words) > _BRIEF for key in shown):
            shown = shown[:1]
        height = px(32) * (_LINES if shown and len(now[shown[0]].words) > _BRIEF else 1)
        for line, key in zip(self._lines.sync(shown), shown, strict=True):
            words, answers = now[key]
            line.setFixedHeight(height)
            line.words.set(words, tip=words)
            for button, (verb, move) in zip(line.buttons, answers.items(), strict=True):
                button.set(verb)
                button.setAccessibleName(f"{verb}: {words}")
                host.bind(button, move)
        rest = len(now) - len(shown)
        self._more.set(f"+{rest}")
        self._more.setAccessibleName(str(plural("{count} more waits", "{count} more wait", rest)))
        self._more.setVisible(rest > 0)
        self._idle.setHidden(bool(now))
        self.tint("wash" if now else "card", "accent" if now else "line")
        self.setFixedHeight((px(32) * _LINES if host.on_phones else height * len(shown)) + 6)
        self.setVisible(bool(now or host.on_phones))

    def menu(self) -> list[Item]:
        return [
            Submenu(words, [self._draft.host.action(verb, move) for verb, move in answers.items()])
            for words, answers in self._waiting.values()
        ]

    def _offer_the_rest(self) -> None:
        pop_up(self._more, self.menu()[len(self._lines.widgets) :])
