"""What the GM has picked for the next click on the table, and the command that the click becomes."""

from collections.abc import Callable
from functools import partial

from royaltable.errors import Refused
from royaltable.games.fate.commands.invokes import Invoke, InvokeInContest
from royaltable.games.fate.commands.points import OfferCompel
from royaltable.games.fate.commands.rolls import SetAction, SetDifficulty, SetMethod, SetOpposition, StartRoll
from royaltable.games.fate.defaults import stepped_difficulty, usual_action, usual_move, usual_opponent
from royaltable.games.fate.sight import Sight
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import Action, Method, Role
from royaltable.games.fate.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.host_controller import HostController

FateHost = HostController[Campaign, TableView]


def sight_of(host: FateHost) -> Sight:
    return Sight(host.state, host.secrets_hidden)


class RollDraft:
    def __init__(self, host: FateHost, open_sheet: Callable[[str], None]) -> None:
        self.host, self.open_sheet = host, open_sheet
        self.action: Action = usual_action(host.state)
        self.opponent: str | None = None
        self.role: Role | None = None
        """The side that the next invoke is for, if the GM has said."""
        self.reroll = False
        self._last_roller: str | None = None
        self._just_picked = False
        self._setting: tuple[str, type] | None = None

    def unmet(self, rule: Callable[[Campaign], object]) -> str | None:
        """The refusal by one of the state's rules, for a control whose command is not known yet."""
        try:
            rule(self.host.state)
        except Refused as refusal:
            return str(refusal)
        return None

    def not_playing(self) -> str | None:
        return self.unmet(Campaign.require_playing)

    def keep_up(self) -> None:
        """Follow the game: a new scene or struggle starts afresh, and nobody aims at those who left."""
        state = self.host.state
        setting = (state.scene.id, type(state.struggle))
        if setting != self._setting:
            self._setting, self.opponent, self._last_roller = setting, None, None
            self.action = usual_action(state)
        if state.roll:
            self.action, self.opponent = state.roll.action, state.roll.opposition.character
        else:
            self.role, self.reroll = None, False
        standing = {actor.id for actor in state.standing}
        if self.opponent not in standing:
            self.opponent = None
        if self._last_roller not in standing:
            self._last_roller = None

    def choose_action(self, action: Action) -> None:
        self.action = action
        self._amend(partial(SetAction, action=action))

    def choose_difficulty(self, difficulty: int) -> None:
        state, self.opponent = self.host.state, None
        if not state.roll and difficulty != state.difficulty:
            self.host.do(SetDifficulty(difficulty=difficulty))
        self._amend(partial(SetOpposition, difficulty=difficulty))

    def step_difficulty(self, step: int) -> None:
        self.choose_difficulty(stepped_difficulty(self.host.state, step))

    def oppose(self, who: str) -> None:
        """Pick the opponent, or go back to a difficulty if they are picked already."""
        self.opponent = None if who == self.opponent else who
        self._just_picked = self.host.state.roll is None
        real, difficulty = self.host.real_dice, self.host.state.difficulty
        self._amend(partial(SetOpposition, opponent=self.opponent, difficulty=difficulty, real=real))

    def choose_role(self, role: Role) -> None:
        self.role = None if role == self.role else role
        self.host.changed.emit()

    def choose_reroll(self, reroll: bool) -> None:
        self.reroll = reroll
        self.host.changed.emit()

    def aim_obstacle(self, who: str) -> str | None:
        """Why they cannot be picked as the opponent."""
        state = self.host.state
        if state.actor(who).out:
            return tr("They are out of this scene.")
        opponent = None if who == self.opponent else who
        return (
            self.host.obstacle(SetOpposition(roll=state.roll.id, opponent=opponent)) if state.roll else None
        )

    def move_with(self, who: str, method: Method) -> StartRoll | SetMethod:
        """A roll, or another approach for someone who is in the open roll."""
        state = self.host.state
        if state.roll and (role := state.roll.role_of(who)):
            return SetMethod(roll=state.roll.id, role=role, method=method)
        return StartRoll(
            character=who,
            method=method,
            action=self.action,
            opponent=usual_opponent(
                state, who, self.opponent, self._last_roller, just_picked=self._just_picked
            ),
            real=self.host.real_dice,
        )

    def use_method(self, who: str, method: Method) -> None:
        move = self.move_with(who, method)
        if isinstance(move, SetMethod):
            self.host.do(move)
            return
        self.role, self.reroll = None, False
        if self.host.do(move):
            self._last_roller, self._just_picked = who, False

    def move_for(self, aspect_id: str) -> Invoke | InvokeInContest | OfferCompel | None:
        return usual_move(self.host.state, aspect_id, self.role, reroll=self.reroll, real=self.host.real_dice)

    def use_aspect(self, aspect_id: str) -> bool:
        """Make the usual move, or return False if there is none."""
        move = self.move_for(aspect_id)
        if move:
            self.reroll = False
            if not self.host.do(move):
                self.host.changed.emit()
        return move is not None

    def promise(self, aspect_id: str) -> str:
        match self.move_for(aspect_id):
            case Invoke(role=role, reroll=True):
                return tr("Click: a reroll for {side}. Right-click for more.", side=self.side_name(role))
            case Invoke(role=role):
                return tr("Click: +2 for {side}. Right-click for more.", side=self.side_name(role))
            case InvokeInContest(character=who):
                return tr(
                    "Click: +2 for {side}. Right-click for more.", side=self.host.state.actor(who).called
                )
            case OfferCompel():
                return tr("Click to compel. Right-click for more.")
        return tr("Click for choices.")

    def side_name(self, role: Role) -> str:
        state = self.host.state
        who = state.roll and state.roll.side(role).character
        return state.short_name(state.actor(who)) if who else tr("the difficulty")

    def _amend(self, move: Callable[..., Move]) -> None:
        """Change the open roll too, if there is one."""
        roll = self.host.state.roll
        if not (roll and self.host.do(move(roll=roll.id))):
            self.host.changed.emit()
