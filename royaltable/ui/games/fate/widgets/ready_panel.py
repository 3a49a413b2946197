"""Between rolls: the terms of the next one, the GM's notes and the next step."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import count, listed, signed
from royaltable.games.fate.commands.points import (
    OfferCompel,
    VetoDetail,
    quiet_troubles,
)
from royaltable.games.fate.commands.scenes import DescribeScene
from royaltable.games.fate.commands.struggles import (
    EndStruggle,
    NextTurn,
    ScoreExchange,
    is_decided,
    task_at_hand,
)
from royaltable.games.fate.state import Conflict, Contest, Move
from royaltable.games.fate.terms import TROUBLE, rung
from royaltable.messages import tr
from royaltable.ui.games.fate.dialogs import EndDialog
from royaltable.ui.games.fate.roll_draft import RollDraft, action_names
from royaltable.ui.games.fate.widgets.tiles import Pill
from royaltable.ui.kit.paint.type import HEADING, SMALL
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.card import Secret
from royaltable.ui.kit.widgets.choices import Choice, Switch
from royaltable.ui.kit.widgets.fields import Notes
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row
from royaltable.ui.kit.widgets.tile import steady

DIFFICULTIES = range(9)


class ReadyPanel(QWidget):
    def __init__(self, draft: RollDraft) -> None:
        super().__init__()
        self._draft, self._host = draft, draft.host
        self._step: Move | None = None
        self._action = Choice(tr("Action"), action_names(), draft.choose_action, small=True)
        self._difficulty = Choice(
            tr("Difficulty"), {d: signed(d) for d in DIFFICULTIES}, draft.choose_difficulty, small=True
        )
        self._against = steady(Label("", HEADING))
        self._real = Switch(tr("Real dice"), self._host.use_real_dice)
        self._hint = steady(Label("", SMALL, "muted"))
        self._quiet = Keyed(row(gap=3), self._make_nudge)
        self._troubles = steady(Label("", SMALL, "muted"))
        self._notes = Keyed(column(), self._make_notes)
        nudges = row(self._quiet.layout, STRETCH, gap=0)
        self._secret = Secret(self._troubles, nudges, (self._notes.layout, 1), gap=3, margin=(9, 6))
        self._veto = Button("", draft.doing(VetoDetail()))
        self._gold = Button("", self._go_on, "gold")
        column(
            self._action,
            self._difficulty,
            row((self._against, 1), self._real),
            self._hint,
            (self._secret, 1),
            row(self._veto, STRETCH, self._gold),
            gap=5,
            on=self,
        )

    def refresh(self) -> None:
        draft, state = self._draft, self._host.state
        self._action.set(draft.action)
        self._difficulty.set(None if draft.opponent else draft.difficulty)
        against = state.actor(draft.opponent).called if draft.opponent else rung(draft.difficulty)
        if isinstance(state.struggle, Contest) and draft.action == "overcome":
            against = tr("each other")
        self._against.set(tr("Against {opposition}", opposition=against))
        self._real.set(self._host.real_dice)
        self._hint.set(self._what_next())
        self._veto.setVisible(state.detail is not None)
        if state.detail:
            self._veto.set(tr("Veto “{detail}”", detail=state.detail.text), tip=tr("The point is refunded."))
        words, self._step = self._next_step()
        self._gold.set(words)
        self._gold.block(self._host.obstacle(self._step) if isinstance(self._step, ScoreExchange) else None)
        self._secret.cover(self._host.secrets_hidden)
        if not self._host.secrets_hidden:
            self._show_secrets()

    def _what_next(self) -> str:
        state = self._host.state
        if task := task_at_hand(state):
            return tr("Next task: {task}", task=task.text)
        if isinstance(state.struggle, Contest) and not is_decided(state):
            due = [state.actor(e.who).called for e in state.struggle.entrants if e.total is None]
            return tr("Still to roll: {names}", names=listed(due)) if due else tr("Everyone has rolled.")
        return tr("Click an approach to roll. Crossed swords pick an opponent.")

    def _show_secrets(self) -> None:
        state = self._host.state
        quiet = quiet_troubles(state)[:3]
        for pill, (player, scenes) in zip(
            self._quiet.sync(player.id for player, _ in quiet), quiet, strict=True
        ):
            trouble = player.aspects[TROUBLE].text or tr("No trouble is written yet")
            tip = tr(
                "{trouble}\nNot for {scenes}. Click to compel it.",
                trouble=trouble,
                scenes=count(scenes, "scene"),
            )
            pill.show_look(
                (f"{player.called} · {scenes}", False, False),
                tr("Quiet trouble: {name}", name=player.called),
                tip,
            )
        self._troubles.set(
            tr("Scenes since their trouble came up:") if quiet else tr("Nobody's trouble has gone quiet yet.")
        )
        for notes in self._notes.sync([state.scene.id]):
            notes.set(state.scene.notes)

    def _next_step(self) -> tuple[str, Move | None]:
        state = self._host.state
        if state.struggle is None:
            return tr("End scene…"), None
        if isinstance(state.struggle, Conflict) and not is_decided(state):
            return tr("Next turn"), NextTurn()
        if isinstance(state.struggle, Contest) and not is_decided(state):
            return tr("Score the exchange"), ScoreExchange()
        return tr("End the {struggle}", struggle=state.struggle.kind), EndStruggle()

    def _go_on(self) -> None:
        if self._step:
            self._host.do(self._step)
        else:
            EndDialog(self, self._host)

    def _make_notes(self, scene: str) -> Notes:
        """One box for each scene, so that half-typed words never land in the next."""

        def write(text: str) -> bool:
            return self._host.do(DescribeScene(scene=scene, part="notes", text=text))

        return Notes(tr("Scene notes"), write, tr("Your notes for this scene"), 1)

    def _make_nudge(self, who: str) -> Pill:
        return Pill(partial(self._compel_trouble, who))

    def _compel_trouble(self, who: str) -> None:
        trouble = self._host.state.player(who).aspects[TROUBLE]
        if trouble.text:
            self._host.do(OfferCompel(who=who, aspect=trouble.id))
        else:
            self._draft.open_sheet(who)
