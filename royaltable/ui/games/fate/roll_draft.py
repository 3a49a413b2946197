"""The GM's hand: what the next click on the table means, and the command that it becomes."""

from collections.abc import Callable
from functools import partial

from royaltable.games.fate.cast import Actor, Aspect, Character
from royaltable.games.fate.commands.invokes import Invoke, likely_role, players_role
from royaltable.games.fate.commands.points import OfferCompel
from royaltable.games.fate.commands.rolls import SetAction, SetMethod, SetOpposition, StartRoll
from royaltable.games.fate.state import Campaign, Conflict, Move
from royaltable.games.fate.terms import Action, Method, Role
from royaltable.games.fate.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.host_controller import HostController
from royaltable.ui.kit.widgets.button import Do

FateHost = HostController[Campaign, TableView]


def action_names() -> dict[Action, str]:
    return {
        "overcome": tr("Overcome"),
        "advantage": tr("Advantage"),
        "attack": tr("Attack"),
        "defend": tr("Defend"),
    }


class RollDraft:
    def __init__(self, host: FateHost, open_sheet: Callable[[str], None]) -> None:
        self.host, self.open_sheet = host, open_sheet
        self.action: Action = "overcome"
        self.difficulty = 2
        self.opponent: str | None = None
        self.role: Role | None = None
        """The side that the next invoke is for, if the GM has said."""
        self.reroll = False
        self._last_roller: Actor | None = None
        self._opponent_is_new = False
        self._setting: tuple[str, type] | None = None

    def doing(self, move: Move) -> Do:
        return partial(self.host.do, move)

    def can_see(self, aspect: Aspect) -> bool:
        return not (aspect.hidden and self.host.secrets_hidden)

    def in_sight(self) -> list[tuple[Actor | None, Aspect]]:
        return [(owner, aspect) for owner, aspect in self.host.state.in_play() if self.can_see(aspect)]

    def keep_up(self) -> None:
        """Follow the game: a new scene or struggle starts afresh, and nobody aims at those who left."""
        state = self.host.state
        setting = (state.scene.id, type(state.struggle))
        if setting != self._setting:
            self._setting, self.opponent, self._last_roller = setting, None, None
            self.action = "attack" if isinstance(state.struggle, Conflict) else "overcome"
        if state.roll:
            self.action, self.opponent = state.roll.action, state.roll.opposition.who
        else:
            self.role, self.reroll = None, False
        standing = {actor.id for actor in state.present if not actor.out}
        if self.opponent not in standing:
            self.opponent = None
        if self._last_roller and self._last_roller.id not in standing:
            self._last_roller = None

    def choose_action(self, action: Action) -> None:
        self.action = action
        self._amend(SetAction(action=action))

    def choose_difficulty(self, difficulty: int) -> None:
        self.difficulty, self.opponent = difficulty, None
        self._amend(SetOpposition(difficulty=difficulty))

    def oppose(self, who: str) -> None:
        """Pick the opponent, or go back to a difficulty if they are picked already."""
        self.opponent = None if who == self.opponent else who
        self._opponent_is_new = self.host.state.roll is None
        self._amend(
            SetOpposition(opponent=self.opponent, difficulty=self.difficulty, real=self.host.real_dice)
        )

    def choose_role(self, role: Role) -> None:
        self.role = None if role == self.role else role
        self.host.changed.emit()

    def choose_reroll(self, reroll: bool) -> None:
        self.reroll = reroll
        self.host.changed.emit()

    def use_method(self, who: str, method: Method) -> None:
        """Roll, or change the approach of someone who is in the open roll."""
        state = self.host.state
        if state.roll and (role := state.roll.role_of(who)):
            self.host.do(SetMethod(role=role, method=method))
            return
        actor = state.actor(who)
        move = StartRoll(
            who=who,
            method=method,
            action=self.action,
            difficulty=self.difficulty,
            opponent=self._opponent_for(actor),
            real=self.host.real_dice,
        )
        self.role, self.reroll = None, False
        if self.host.do(move):
            self._last_roller, self._opponent_is_new = actor, False

    def usual_move(self, aspect_id: str) -> Invoke | OfferCompel | None:
        """In a roll, an aspect is invoked. Otherwise a player character's is compelled."""
        state = self.host.state
        found = [(owner, aspect) for owner, aspect in state.in_play() if aspect.id == aspect_id]
        if not found or not state.night:
            return None
        owner, aspect = found[0]
        if state.roll:
            # A reroll goes to the side whose chance the GM was shown.
            shown = players_role(state, state.roll) if self.reroll else None
            role = self.role or shown or likely_role(state, state.roll, owner, aspect)
            return Invoke(aspect=aspect_id, role=role, reroll=self.reroll, real=self.host.real_dice)
        return OfferCompel(who=owner.id, aspect=aspect_id) if isinstance(owner, Character) else None

    def use_aspect(self, aspect_id: str) -> bool:
        """Make the usual move, or return False if there is none."""
        move = self.usual_move(aspect_id)
        if move:
            self.reroll = False
            if not self.host.do(move):
                self.host.changed.emit()
        return move is not None

    def promise(self, aspect_id: str) -> str:
        match self.usual_move(aspect_id):
            case Invoke(role=role, reroll=reroll):
                effect = tr("a reroll") if reroll else "+2"
                return tr(
                    "Click: {effect} for {side}. Right-click for more.",
                    effect=effect,
                    side=self.side_name(role),
                )
            case OfferCompel():
                return tr("Click to compel. Right-click for more.")
        return tr("Click for choices.")

    def side_name(self, role: Role) -> str:
        state = self.host.state
        who = state.open_roll().side(role).who
        return state.actor(who).called if who else tr("the difficulty")

    def _opponent_for(self, actor: Actor) -> str | None:
        """The last opponent stands until their own side rolls, which strikes back at the last roller."""
        if self.opponent is None:
            return None
        opponent = self.host.state.actor(self.opponent)
        if opponent.id != actor.id and (self._opponent_is_new or opponent.camp != actor.camp):
            return opponent.id
        last = self._last_roller
        return (
            last.id
            if last and last.id != actor.id and (opponent.id == actor.id or last.camp != actor.camp)
            else None
        )

    def _amend(self, move: Move) -> None:
        if not (self.host.state.roll and self.host.do(move)):
            self.host.changed.emit()
