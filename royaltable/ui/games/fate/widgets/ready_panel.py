"""Between rolls: the terms of the next one, the GM's notes and the next step."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import signed
from royaltable.games.fate.cast import Character
from royaltable.games.fate.commands.points import (
    OfferCompel,
    quiet_troubles,
)
from royaltable.games.fate.commands.preparation import DescribeScene
from royaltable.games.fate.commands.queue import TakeRoll, due_roll
from royaltable.games.fate.commands.scenes import EndScene
from royaltable.games.fate.commands.struggles import (
    EndStruggle,
    is_decided,
    task_at_hand,
)
from royaltable.games.fate.defaults import next_step, still_to_roll
from royaltable.games.fate.matters import Contest
from royaltable.games.fate.terms import ACTION_NAMES, APPROACHES, DIFFICULTIES, TROUBLE, rung
from royaltable.messages import listed, plural, tr
from royaltable.ui.games.fate.dialogs import EndDialog
from royaltable.ui.games.fate.drawing import in_words
from royaltable.ui.games.fate.roll_draft import RollDraft
from royaltable.ui.games.fate.widgets.tiles import Pill, PillLook, gold_button
from royaltable.ui.kit.paint.type import HEADING, SMALL
from royaltable.ui.kit.widgets.card import Secret
from royaltable.ui.kit.widgets.choices import Choice, Switch
from royaltable.ui.kit.widgets.fields import Notes
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row
from royaltable.ui.kit.widgets.tile import steady


class ReadyPanel(QWidget):
    def __init__(self, draft: RollDraft) -> None:
        super().__init__()
        self._draft, self._host = draft, draft.host
        self._action = Choice(tr("Action"), in_words(ACTION_NAMES), draft.choose_action, small=True)
        self._difficulty = Choice(
            tr("Difficulty"), {d: signed(d) for d in DIFFICULTIES}, draft.choose_difficulty, small=True
        )
        self._against = steady(Label("", HEADING, smallest=13))
        self._real = Switch(tr("Real dice"), self._host.use_real_dice)
        self._hint = steady(Label("", SMALL, "muted"))
        self._quiet = Keyed[str, Pill](row(gap=3), lambda _: Pill(None))
        self._troubles = steady(Label("", SMALL, "muted"))
        self._notes = Keyed(column(), self._make_notes)
        nudges = row(self._quiet.layout, STRETCH, gap=0)
        self._secret = Secret(self._troubles, nudges, (self._notes.layout, 1), gap=3, margin=(9, 6))
        self.gold = gold_button()
        column(
            self._action,
            self._difficulty,
            row((self._against, 1), self._real),
            self._hint,
            (self._secret, 1),
            row(STRETCH, self.gold),
            gap=5,
            on=self,
        )

    def refresh(self) -> None:
        draft, state = self._draft, self._host.state
        self._action.set(draft.action)
        self._difficulty.set(None if draft.opponent else state.difficulty)
        if isinstance(state.struggle, Contest) and draft.action == "overcome":
            self._against.set(tr("Against each other"))
        else:
            against = (
                state.short_name(state.actor(draft.opponent)) if draft.opponent else rung(state.difficulty)
            )
            self._against.set(tr("Against {opposition}", opposition=against))
        self._real.set(self._host.real_dice)
        self._hint.set(self._what_next())
        self._show_next_step()
        self._secret.cover(self._host.secrets_hidden)
        if not self._host.secrets_hidden:
            self._show_secrets()

    def _what_next(self) -> str:
        state = self._host.state
        if task := task_at_hand(state):
            return tr("Next task: {task}", task=task.text)
        if isinstance(state.struggle, Contest) and not is_decided(state):
            due = [state.short_name(actor) for actor in still_to_roll(state)]
            if due:
                return tr("Still to roll: {names}", names=listed(due))
            return tr("Everyone has rolled. Anyone may still invoke an aspect.")
        if len(state.dials.approaches) > len(APPROACHES):
            return tr("Click a skill to roll. Crossed swords pick an opponent.")
        return tr("Click an approach to roll. Crossed swords pick an opponent.")

    def _show_secrets(self) -> None:
        state = self._host.state
        quiet = quiet_troubles(state)[:3]
        for pill, (player, scenes) in zip(
            self._quiet.sync(player.id for player, _ in quiet), quiet, strict=True
        ):
            trouble = player.aspects[TROUBLE].text or tr("No trouble is written yet")
            advice = plural(
                "Not for {count} scene. Click to compel it.",
                "Not for {count} scenes. Click to compel it.",
                scenes,
            )
            name = tr("Quiet trouble: {name}", name=player.called)
            pill.show_look(PillLook(f"{scenes} · {state.short_name(player)}"), name, f"{trouble}\n{advice}")
            self._bind_nudge(pill, player)
        self._troubles.set(
            tr("Scenes since their trouble came up:") if quiet else tr("Nobody's trouble has gone quiet yet.")
        )
        for notes in self._notes.sync([state.scene.id]):
            notes.set(state.scene.notes)

    def _show_next_step(self) -> None:
        host, struggle = self._host, self._host.state.struggle
        if intent := due_roll(host.state):
            self.gold.set(
                tr("Roll for {name}", name=host.state.short_name(host.state.actor(intent.character)))
            )
            host.bind(self.gold, TakeRoll(intent=intent.id))
            return
        step = next_step(host.state)
        if step is None or struggle is None:
            self.gold.set(tr("End scene…"))
            host.bind(self.gold, EndScene(), partial(EndDialog, self, host))
            return
        endings = {
            "conflict": tr("End the conflict"),
            "contest": tr("End the contest"),
            "challenge": tr("End the challenge"),
        }
        self.gold.set(endings[struggle.kind] if isinstance(step, EndStruggle) else str(step.label))
        host.bind(self.gold, step)

    def _make_notes(self, scene: str) -> Notes:
        """One box for each scene, so that half-typed words never land in the next."""

        def write(text: str) -> bool:
            return self._host.do(DescribeScene(scene=scene, part="notes", text=text))

        return Notes(tr("Scene notes"), write, tr("Your notes for this scene"), 1)

    def _bind_nudge(self, pill: Pill, player: Character) -> None:
        trouble = player.aspects[TROUBLE]
        if trouble.text:
            self._host.bind(pill, OfferCompel(character=player.id, aspect=trouble.id))
        else:
            pill.on_click = partial(self._draft.open_sheet, player.id)
            pill.block(None)
