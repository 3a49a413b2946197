"""The few dialogs: each says what it will change before it does."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import PHRASE_LIMIT, PROSE_LIMIT
from royaltable.games.fate.cast import Stunt
from royaltable.games.fate.commands.characters import WriteStunt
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
from royaltable.games.fate.terms import ACTIONS, ADVERBS, SIZE_NAMES, Action, Approach, Size
from royaltable.messages import Message, listed, tr
from royaltable.ui.games.fate.drawing import in_words
from royaltable.ui.games.fate.roll_draft import FateHost, sight_of
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.widgets.choices import Choice, Select, Toggle
from royaltable.ui.kit.widgets.fields import Line
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Item, column, group, row


def _bullets(lines: Iterable[Message | str]) -> str:
    return "\n".join(f"•  {line}" for line in lines)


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
        coming = sight_of(host).coming
        options = {"": tr("A blank scene"), **{scene.id: scene.title or tr("Untitled") for scene in coming}}
        self._next: Select[str] = Select(tr("Next scene"), options, lambda key: self._next.set(key))
        self._next.set(following or (coming[0].id if coming else ""))
        items += [caption(tr("Next scene")), self._next]
        if host.secrets_hidden:
            items.append(paragraph(tr("Show secrets first to go on to a scene that you have prepared.")))
        title = tr("Game night {number}", number=state.night + 1) if night else tr("End the scene")
        super().__init__(parent, title, *items, width=540)
        self.ask(host, tr("Start the night") if night else tr("End the scene"))

    def answer(self) -> Move:
        move = NewNight if self._night else EndScene
        return move(following=self._next.value or None, clear_mild=self._clear.isChecked())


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
        self._entrants = {actor.id: Toggle(actor.called, on=True) for actor in host.state.standing}
        switches = Flow(cell=190)
        for switch in self._entrants.values():
            switches.addWidget(switch)
        rule = tr("Each exchange, everyone rolls to overcome and the best scores. The first to 3 wins.")
        super().__init__(parent, tr("Who is in the contest?"), paragraph(rule), switches)
        self.ask(host, tr("Start the contest"))

    def answer(self) -> Move:
        return StartContest(entrants=[who for who, switch in self._entrants.items() if switch.isChecked()])


class DetailDialog(Question):
    def __init__(self, parent: QWidget, host: FateHost, who: str | None = None) -> None:
        players = {player.id: player.called for player in host.state.players}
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


class StuntDialog(Question):
    """A sentence with blanks to fill in."""

    def __init__(self, parent: QWidget, host: FateHost, who: str, stunt: Stunt | None = None) -> None:
        self._who, self._replaces = who, stunt.id if stunt else None
        approaches = host.state.actor(who).approaches
        approach = (
            stunt.approaches[0] if stunt and stunt.approaches else max(approaches, key=approaches.__getitem__)
        )
        action: Action = stunt.actions[0] if stunt and stunt.actions else "overcome"
        self._kind = Choice(tr("Kind"), {False: tr("+2 to a roll"), True: tr("Once a night")}, self._choose)
        self._name = Line(
            tr("Stunt name"),
            tr("a Rooftop Runner, a Pocket Squall…"),
            stunt.name if stunt else "",
            limit=PHRASE_LIMIT,
        )
        self._approach: Choice[Approach] = Choice(
            tr("Approach"), in_words(ADVERBS), lambda key: self._approach.set(key), small=True
        )
        self._action: Choice[Action] = Choice(
            tr("Action"), in_words(ACTIONS), lambda key: self._action.set(key), small=True
        )
        self._approach.set(approach)
        self._action.set(action)
        self._bonus = group(column(Label(tr("I get +2 when I")), self._approach, self._action, gap=6))
        self._lead, self._text = (
            Label(),
            Line(tr("Stunt text"), "", stunt.text if stunt else "", limit=PROSE_LIMIT),
        )
        items: list[Item] = [
            row(self._kind, STRETCH),
            Label(tr("Because I am, or have,")),
            self._name,
            self._bonus,
            self._lead,
            self._text,
            STRETCH,
        ]
        super().__init__(parent, tr("Write a stunt"), *items, width=560)
        self.subject = who
        self.ask(host, tr("Keep the stunt"), self._name)
        self._choose(stunt is not None and stunt.kind != "bonus")

    def answer(self) -> Move:
        approach, action = self._approach.value, self._action.value
        return WriteStunt(
            character=self._who,
            name=self._name.text(),
            text=self._text.text(),
            kind="nightly" if self._kind.value else "bonus",
            approaches=[approach] if approach else [],
            actions=[action] if action else [],
            replaces=self._replaces,
        )

    def _choose(self, nightly: bool) -> None:
        self._kind.set(nightly)
        self._bonus.setHidden(nightly)
        self._lead.set(tr("once a night I can") if nightly else tr("but only when"))
        self._text.setPlaceholderText(
            tr("turn up exactly where I am needed") if nightly else tr("I am above the street")
        )
