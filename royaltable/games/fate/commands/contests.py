"""Starting and scoring a contest, in which each side makes one roll an exchange."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.errors import Refused
from royaltable.games.fate.commands.struggles import (
    VICTORIES_TO_WIN,
    entrant_rolling,
    pair,
    running,
    unpair,
    winner,
)
from royaltable.games.fate.matters import Contest, Entrant, Side
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import STYLE, check_bounds
from royaltable.messages import listed, msg, plural


class StartContest(Move):
    label = msg("Start a contest")
    entrants: list[str]
    helpers: dict[str, list[str]] = {}
    """The rest of an entrant's side."""

    def check(self, state: Campaign) -> None:
        state.require_no_struggle()
        members = [member for entrant in self._entrants() for member in entrant.members]
        for character in members:
            state.on_stage(character)
        require(len(set(self.entrants)) > 1, msg("A contest takes at least two."))
        require(len(set(members)) == len(members), msg("Nobody can be on two sides of a contest."))

    def _entrants(self) -> list[Entrant]:
        return [Entrant(character=c, helpers=self.helpers.get(c, [])) for c in dict.fromkeys(self.entrants)]

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.struggle, state.card = Contest(entrants=self._entrants()), None
        context.say(msg("A contest: the first to {number} victories wins.", number=VICTORIES_TO_WIN))


class CorrectEntrant(Move):
    label = msg("Correct the contest")
    character: str
    total: int | None
    victories: int

    def check(self, state: Campaign) -> None:
        self._entrant(state)
        check_bounds(self.total or 0)
        check_bounds(self.victories, 0)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        unpair(state)
        entrant = self._entrant(state)
        entrant.victories = self.victories
        if self.total is None:
            entrant.side = None
        elif entrant.side and entrant.side.character:
            entrant.side.extra += self.total - entrant.side.total
        else:
            entrant.side = Side(rating=self.total)
        if state.roll and (rolling := entrant_rolling(state, state.roll)):
            pair(state, state.roll, rolling)

    def _entrant(self, state: Campaign) -> Entrant:
        for entrant in running(state, Contest).entrants:
            if entrant.character == self.character:
                return entrant
        raise Refused(msg("They are not in this contest."))


class ScoreExchange(Move):
    label = msg("Score the exchange")

    def check(self, state: Campaign) -> None:
        contest = running(state, Contest)
        require(not winner(contest), msg("The contest is won."))
        for entrant in contest.entrants:
            require(
                entrant.total is not None, msg("Still to roll: {name}.", name=state.actor(entrant.character))
            )

    def apply(self, state: Campaign, context: MoveContext) -> None:
        contest = running(state, Contest)
        unpair(state)
        leader, second, *_ = sorted(contest.entrants, key=lambda entrant: -(entrant.total or 0))
        lead = (leader.total or 0) - (second.total or 0)
        for entrant in contest.entrants:
            entrant.side = None
        if lead:
            gained = 2 if lead >= STYLE else 1
            leader.victories += gained
            name, rival = (listed(map(state.actor, side.members)) for side in (leader, second))
            victories = plural("{count} victory", "{count} victories", gained)
            if winner(contest):
                line = msg("{name} scored {victories}, and won the contest.", name=name, victories=victories)
                context.say(line)
                state.record(msg("{name} won a contest against {rival}.", name=name, rival=rival))
            else:
                context.say(msg("{name} scored {victories}.", name=name, victories=victories))
        else:
            context.say(msg("A tie for the lead: no victory, and the GM adds a twist."))
        contest.exchange += not winner(contest)
