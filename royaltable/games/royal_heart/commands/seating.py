"""Players take their seats and their Suitors; later, some arrive and some leave."""

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.roster import distinct_name
from royaltable.core.text import count, same_name
from royaltable.games.royal_heart.commands.preparing import drop, fill_in, plan
from royaltable.games.royal_heart.moves import Move, during, seat_of, suitor_of
from royaltable.games.royal_heart.setting import MOST_DICE, Scene, Suitor
from royaltable.games.royal_heart.state import (
    FEWEST_SUITORS,
    MOST_SIDES,
    MOST_SUITORS,
    SETTING_UP,
    Court,
    Seat,
)


class AddPlayers(Move):
    label = "Add players"
    names: list[str]

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, *SETTING_UP)
        for name in self.names:
            _seat(court, name, context)


class RemovePlayer(Move):
    label = "Remove a player"
    player: str

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, *SETTING_UP)
        court.players.remove(seat_of(court, self.player))


class GoToSuitors(Move):
    label = "Go on to the Suitors"

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "prepare")
        _require_rivals(court)
        court.phase = "suitors"


class BackToPreparing(Move):
    label = "Go back to preparing"

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "suitors")
        court.phase = "prepare"


class ChooseSuitor(Move):
    """With no Suitor, he puts his back."""

    label = "Choose a Suitor"
    player: str
    suitor: Suitor | None

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, *SETTING_UP)
        _cast(court, seat_of(court, self.player), self.suitor)


class ChooseDie(Move):
    label = "Change a Suitor's die"
    player: str
    sides: int

    def apply(self, court: Court, context: MoveContext) -> None:
        require(2 <= self.sides <= MOST_SIDES, f"A die has 2 to {MOST_SIDES:,} sides. A coin has 2.")
        seat_of(court, self.player).sides = self.sides


class Begin(Move):
    """Whatever has not been chosen is drawn from these Suitors and Scenes."""

    label = "Begin the game"
    suitors: list[Suitor] = []
    scenes: list[Scene] = []

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, *SETTING_UP)
        _require_rivals(court)
        spare = len(court.planned) - court.scenes_wanted
        require(
            spare <= 0,
            f"There is one Scene for each player, you included. Drop {count(spare, 'Scene')} under Prepare.",
        )
        shuffled = context.rng.sample(self.suitors, len(self.suitors))
        for seat in court.players:
            if seat.suitor is None:
                _cast(court, seat, next((free for free in shuffled if not played_by(court, free)), None))
            context.say(seat, f" comes courting as {suitor_of(seat).name}")
        fill_in(court, self.scenes, context)
        court.favor, court.phase = len(court.players), "interlude"


class Arrive(Move):
    """A late player, with the extra Scene and Favor die if she wants them."""

    label = "Add a late Suitor"
    name: str
    suitor: Suitor
    scene: Scene | None = None
    favor: bool = True

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "interlude")
        seat = _seat(court, self.name, context)
        _cast(court, seat, self.suitor)
        _match_arrival(court, self.scene, self.favor, context)
        context.say(seat, f" arrives late as {self.suitor.name}")


class Return(Move):
    label = "Bring a Suitor back"
    player: str
    scene: Scene | None = None
    favor: bool = True

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "interlude")
        seat = find(court.players, self.player, "player")
        require(seat.withdrawn, f"{seat.name} has not withdrawn.")
        _require_room(court)
        seat.withdrawn = False
        _match_arrival(court, self.scene, self.favor, context)
        context.say(seat, " returns to court")


class Withdraw(Move):
    """A player leaves, taking one unplayed Scene and one of her Favor dice if she wants."""

    label = "Withdraw a Suitor"
    player: str
    scene: str | None = None
    favor: bool = True

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "interlude")
        seat = seat_of(court, self.player)
        require(len(court.present) > FEWEST_SUITORS, "The game needs two Suitors. Proclaim a winner instead.")
        seat.withdrawn = True
        if self.scene:
            drop(court, self.scene)
        court.favor = max(0, court.favor - self.favor)
        context.say(seat, " withdraws from court")


def played_by(court: Court, suitor: Suitor) -> Seat | None:
    return next(
        (seat for seat in court.players if seat.suitor and same_name(seat.suitor.name, suitor.name)), None
    )


def _seat(court: Court, name: str, context: MoveContext) -> Seat:
    _require_room(court)
    seat = Seat(id=context.new_id("p"), name=distinct_name(name, court.players))
    court.players.append(seat)
    return seat


def _cast(court: Court, seat: Seat, suitor: Suitor | None) -> None:
    if suitor and (rival := played_by(court, suitor)):
        require(rival is seat, f"{rival.name} is already playing {suitor.name}.")
    if suitor != seat.suitor:
        seat.suitor, seat.answers = suitor, []


def _match_arrival(court: Court, scene: Scene | None, favor: bool, context: MoveContext) -> None:
    if scene:
        plan(court, scene, context)
    court.favor = min(MOST_DICE, court.favor + favor)


def _require_room(court: Court) -> None:
    require(len(court.present) < MOST_SUITORS, f"There is room for {MOST_SUITORS} Suitors at most.")


def _require_rivals(court: Court) -> None:
    require(len(court.players) >= FEWEST_SUITORS, "Add at least two players to be Suitors.")
