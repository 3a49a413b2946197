"""The few dialogs: each says what it will change before it does."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import PROSE_LIMIT
from royaltable.games.fate.commands.contests import StartContest
from royaltable.games.fate.commands.harm import age
from royaltable.games.fate.commands.milestones import GAINS, OFFERS, ReachMilestone, healing
from royaltable.games.fate.commands.points import DeclareDetail
from royaltable.games.fate.commands.scenes import (
    EndScene,
    NewNight,
    mild_consequences,
    night_changes,
    scene_end_changes,
)
from royaltable.games.fate.state import Move
from royaltable.games.fate.terms import SIZE_NAMES, Size
from royaltable.messages import Message, listed, tr
from royaltable.ui.games.fate.drawing import in_words, scene_name
from royaltable.ui.games.fate.roll_draft import FateHost, sight_of
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.choices import Choice, Select, Toggle
from royaltable.ui.kit.widgets.fields import Line
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Item, group, row


def _bullets(lines: Iterable[Message | str]) -> str:
    return "\n".join(f"•  {line}" for line in lines)


def _switches(widgets: Iterable[QWidget], width: int) -> Flow:
    flow = Flow(cell=width)
    for widget in widgets:
        flow.addWidget(widget)
    return flow


class Question(Dialog):
    """Opens as it is made. Its gold button makes one move."""

    def ask(self, host: FateHost, verb: str, focus: QWidget | None = None) -> None:
        self.add_button(tr("Cancel"), self.reject, "quiet")
        self.add_button(verb, partial(self.attempt, lambda: host.do_or_raise(self.answer())), "gold")
        self.present(focus)

    def answer(self) -> Move:
        raise NotImplementedError


class EndDialog(Question):
    def __init__(
        self, parent: QWidget, host: FateHost, night: bool = False, following: str | None = None
    ) -> None:
        state, self._night = host.state, night
        changes = (night_changes(state) if night else []) + scene_end_changes(state)
        items: list[Item] = [paragraph(_bullets(changes), tone="text")]
        self._clear = Toggle(tr("They get to rest: clear mild consequences"), on=True)
        if mild := mild_consequences(state):
            items += [self._clear, paragraph(str(listed(mild)))]
        sight = sight_of(host)
        self._carry = {
            aspect.id: Toggle(str(aspect.words))
            for aspect in sight.loose_aspects(state.scene)
            if aspect in state.scene.aspects and not aspect.boost
        }
        if self._carry:
            items += [caption(tr("Carry over")), _switches(self._carry.values(), 240)]
        options = {"": tr("A blank scene"), **{scene.id: scene_name(scene) for scene in sight.coming}}
        options |= {s.id: tr("Back to {scene}", scene=scene_name(s)) for s in reversed(sight.finished)}
        self._next: Select[str] = Select(tr("Next scene"), options, lambda key: self._next.set(key))
        self._next.set(following or (sight.coming[0].id if sight.coming else ""))
        items += [caption(tr("Next scene")), self._next]
        if host.secrets_hidden:
            items.append(paragraph(tr("Show secrets first to go on to a scene that you have prepared.")))
        title = tr("Game night {number}", number=state.night + 1) if night else tr("End the scene")
        super().__init__(parent, title, *items, width=540)
        self.ask(host, tr("Start the night") if night else tr("End the scene"))

    def answer(self) -> Move:
        move = NewNight if self._night else EndScene
        carry = [aspect for aspect, switch in self._carry.items() if switch.isChecked()]
        return move(following=self._next.value or None, clear_mild=self._clear.isChecked(), carry=carry)


class MilestoneDialog(Question):
    def __init__(self, parent: QWidget, host: FateHost) -> None:
        self._state = host.state
        self._size = Choice(tr("Milestone"), in_words(SIZE_NAMES), self._choose)
        self._when, self._gains = paragraph(), paragraph(tone="text")
        super().__init__(
            parent,
            tr("Reach a milestone"),
            self._size,
            self._when,
            caption(tr("Each character gets")),
            (self._gains, 1),
            width=600,
        )
        # Sized for the longest list, so that choosing does not make it jump.
        self._choose("major")
        self.ask(host, tr("Reach it"))
        self._choose("minor")

    def answer(self) -> Move:
        return ReachMilestone(size=self._size.value or "minor")

    def _choose(self, size: Size) -> None:
        self._size.set(size)
        self._when.set(
            {
                "minor": tr("After a game night, or one piece of a story."),
                "significant": tr("After a whole story, or every two or three nights."),
                "major": tr("After something that changes the world."),
            }[size]
        )
        healed = [
            tr(
                "You may clear {name}'s “{text}”, {age}",
                name=player.called,
                text=wound.text,
                age=age(wound, self._state.night),
            )
            for player, wound in healing(self._state, size)
        ]
        self._gains.set(_bullets([*(OFFERS[gain] for gain in GAINS[size]), *healed]))


class ContestDialog(Question):
    def __init__(self, parent: QWidget, host: FateHost) -> None:
        standing = host.state.standing
        self._entrants = {actor.id: Toggle(actor.called, on=True) for actor in standing}
        self._sides: dict[str, Select[str]] = {}
        for actor in standing:
            leaders = {o.id: tr("Helps {name}", name=o.called) for o in standing if o is not actor}
            name, pick = tr("Side of {name}", name=actor.called), partial(self._join, actor.id)
            self._sides[actor.id] = Select(name, {"": tr("Rolls"), **leaders}, pick)
            self._sides[actor.id].set("")
            bound(self._sides[actor.id], QWidget.setFixedWidth, 130)
        lines = [group(row(self._entrants[who], STRETCH, side, gap=0)) for who, side in self._sides.items()]
        rule = tr(
            "Each exchange, every side rolls to overcome and the best scores. Each helper adds +1. The first"
            " to 3 wins."
        )
        super().__init__(
            parent, tr("Who is in the contest?"), paragraph(rule), _switches(lines, 410), width=880
        )
        self.ask(host, tr("Start the contest"))

    def answer(self) -> Move:
        sides = {who: self._sides[who].value for who, switch in self._entrants.items() if switch.isChecked()}
        helpers: dict[str, list[str]] = {}
        for who, leader in sides.items():
            if leader:
                helpers.setdefault(leader, []).append(who)
        return StartContest(entrants=[who for who, leader in sides.items() if not leader], helpers=helpers)

    def _join(self, who: str, leader: str) -> None:
        self._sides[who].set(leader)
        if leader:
            self._sides[leader].set("")
            for involved in (who, leader):
                self._entrants[involved].set(True)


class DetailDialog(Question):
    def __init__(self, parent: QWidget, host: FateHost, who: str | None = None) -> None:
        players = {player.id: player.called for player in host.state.party}
        self._who: Select[str] = Select(tr("Who declares it"), players, lambda key: self._who.set(key))
        self._who.set(who or next(iter(players), None))
        self._text = Line(tr("The detail"), tr("The guard and I went to school together"), limit=PROSE_LIMIT)
        self._aspect = Toggle(tr("Make it an aspect of the scene"))
        rule = tr(
            "For 1 Fate Point, a player makes something true. You may veto it, with a refund. This rule is "
            "from Fate Core."
        )
        super().__init__(
            parent, tr("Declare a story detail"), paragraph(rule), self._who, self._text, self._aspect
        )
        self.ask(host, tr("Spend the point"), self._text)

    def answer(self) -> Move:
        return DeclareDetail(
            player=self._who.value or "", text=self._text.text(), as_aspect=self._aspect.isChecked()
        )
