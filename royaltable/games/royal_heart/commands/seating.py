"""Players take their seats and their Suitors; later, some arrive and some leave."""

from collections.abc import Sequence

from pydantic import Field

from royaltable.core import roster
from royaltable.core.command import Command
from royaltable.core.dice_request import MOST_SIDES
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.state import NO_SUCH_PLAYER
from royaltable.core.text import figure, unused_name
from royaltable.errors import Refused
from royaltable.games.royal_heart.commands.preparing import fill_in, plan, require_scenes
from royaltable.games.royal_heart.lots import free_suitors, played_by, spare_scenes
from royaltable.games.royal_heart.moves import SuitorCommand, during, seat_of, suitor_of
from royaltable.games.royal_heart.setting import MOST_DICE, Scene, Suitor
from royaltable.games.royal_heart.state import FEWEST_SUITORS, MOST_SUITORS, SETTING_UP, Court, Seat
from royaltable.messages import msg, plural


class AddPlayers(roster.AddPlayers[Court]):
    most = MOST_SUITORS

    def check_moment(self, court: Court) -> None:
        during(court, *SETTING_UP)

    def seats_taken(self, court: Court) -> int:
        return len(court.present)

    def seat(self, court: Court, names: Sequence[str], context: MoveContext) -> None:
        court.players += [Seat(id=context.new_id("p"), name=name) for name in names]


class RemovePlayer(roster.RemovePlayer[Court]):
    def check_moment(self, court: Court) -> None:
        during(court, *SETTING_UP)

    def unseat(self, court: Court, context: MoveContext) -> None:
        court.players = [seat for seat in court.players if seat.id != self.player]


class GoToSuitors(Command[Court]):
    label = msg("Go on to the Suitors")

    def check(self, court: Court) -> None:
        during(court, "prepare")
        _require_rivals(court)

    def apply(self, court: Court, context: MoveContext) -> None:
        court.phase = "suitors"


class BackToPreparing(Command[Court]):
    label = msg("Go back to preparing")

    def check(self, court: Court) -> None:
        during(court, "suitors")

    def apply(self, court: Court, context: MoveContext) -> None:
        court.phase = "prepare"


class ChooseSuitor(SuitorCommand):
    """With no Suitor, he puts his back."""

    label = msg("Choose a Suitor")
    suitor: Suitor | None

    def check(self, court: Court) -> None:
        during(court, *SETTING_UP)
        seat = seat_of(court, self.player)
        if self.suitor:
            _require_free(court, self.suitor, seat)

    def apply(self, court: Court, context: MoveContext) -> None:
        _cast(seat_of(court, self.player), self.suitor)


class ChooseDie(SuitorCommand):
    label = msg("Change a Suitor's die")
    sides: int

    def check(self, court: Court) -> None:
        require(
            2 <= self.sides <= MOST_SIDES,
            msg("A die has 2 to {most} sides. A coin has 2.", most=figure(MOST_SIDES)),
        )
        seat_of(court, self.player)

    def apply(self, court: Court, context: MoveContext) -> None:
        seat_of(court, self.player).sides = self.sides


class Begin(Command[Court]):
    """Whatever has not been chosen is drawn from these Suitors and Scenes."""

    label = msg("Begin the game")
    suitors: list[Suitor] = []
    scenes: list[Scene] = []

    def check(self, court: Court) -> None:
        during(court, *SETTING_UP)
        _require_rivals(court)
        spare = len(court.planned) - court.scenes_wanted
        require(
            spare <= 0,
            plural(
                "There is one Scene for each player, you included. Drop {count} Scene under Prepare.",
                "There is one Scene for each player, you included. Drop {count} Scenes under Prepare.",
                spare,
            ),
        )
        undecided = [seat for seat in court.players if seat.suitor is None]
        if left_out := undecided[len(free_suitors(court, self.suitors)) :]:
            raise Refused(msg("{name} has not chosen a Suitor yet.", name=left_out[0]))
        require_scenes(court, court.planned, self.scenes)

    def apply(self, court: Court, context: MoveContext) -> None:
        drawn = iter(free_suitors(court, context.rng.sample(self.suitors, len(self.suitors))))
        for seat in court.players:
            _cast(seat, seat.suitor or next(drawn))
            context.say(msg("{name} comes courting as {suitor}", name=seat, suitor=suitor_of(seat).name))
        fill_in(court, self.scenes, context)
        court.favor, court.phase = len(court.players), "interlude"


class _Joining(Command[Court]):
    """If she wants them, he brings a Favor die and one more Scene, drawn by lot from `scenes`."""

    scenes: list[Scene] | None = None
    favor: bool = True

    def _check_scene(self, court: Court) -> None:
        if self.scenes is not None:
            require(spare_scenes(court, self.scenes), msg("Every Scene is already in this game."))

    def _bring(self, court: Court, context: MoveContext) -> None:
        if self.scenes:
            plan(court, context.rng.choice(spare_scenes(court, self.scenes)), context)
        court.favor = min(MOST_DICE, court.favor + self.favor)


class Arrive(AddPlayers, _Joining):
    label = msg("Add a late Suitor")
    names: list[str] = Field(max_length=1)
    suitor: Suitor

    def check_moment(self, court: Court) -> None:
        during(court, "interlude")

    def check(self, court: Court) -> None:
        super().check(court)
        _require_free(court, self.suitor)
        self._check_scene(court)

    def seat(self, court: Court, names: Sequence[str], context: MoveContext) -> None:
        super().seat(court, names, context)
        seat = court.players[-1]
        _cast(seat, self.suitor)
        self._bring(court, context)
        context.say(msg("{name} arrives late as {suitor}", name=seat, suitor=self.suitor.name))


class Return(_Joining):
    label = msg("Bring a Suitor back")
    player: str

    def check(self, court: Court) -> None:
        during(court, "interlude")
        seat = find(court.players, self.player, NO_SUCH_PLAYER)
        require(seat.withdrawn, msg("{name} has not withdrawn.", name=seat))
        require(
            len(court.present) < MOST_SUITORS,
            msg("There is room for {most} Suitors at most.", most=MOST_SUITORS),
        )
        self._check_scene(court)

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = find(court.players, self.player, NO_SUCH_PLAYER)
        seat.withdrawn = False
        self._bring(court, context)
        context.say(msg("{name} returns to court", name=seat))


class Withdraw(Command[Court]):
    """If she wants, he takes with him a Favor die of hers and her last Scene that is not a wedding."""

    label = msg("Withdraw a Suitor")
    player: str
    scene: bool = True
    favor: bool = True

    def check(self, court: Court) -> None:
        during(court, "interlude")
        seat_of(court, self.player)
        require(
            len(court.present) > FEWEST_SUITORS, msg("The game needs two Suitors. Proclaim a winner instead.")
        )

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = seat_of(court, self.player)
        seat.withdrawn = True
        if self.scene and (spare := [planned for planned in court.planned if not planned.scene.only_last]):
            court.planned.remove(spare[-1])
        court.favor = max(0, court.favor - self.favor)
        context.say(msg("{name} withdraws from court", name=seat))


def any_arrival(court: Court) -> Arrive:
    """Stands for a late player before it is known who he is, to learn whether anyone could arrive."""
    return Arrive(names=[unused_name("?", (seat.name for seat in court.players))], suitor=Suitor(name=""))


def _cast(seat: Seat, suitor: Suitor | None) -> None:
    if suitor != seat.suitor:
        if seat.suitor and seat.answers:
            seat.earlier_answers[seat.suitor.name] = seat.answers
        seat.suitor, seat.answers = suitor, seat.earlier_answers.pop(suitor.name, []) if suitor else []


def _require_free(court: Court, suitor: Suitor, chooser: Seat | None = None) -> None:
    if (rival := played_by(court, suitor)) and rival is not chooser:
        raise Refused(msg("{name} is already playing {suitor}.", name=rival, suitor=suitor.name))


def _require_rivals(court: Court) -> None:
    require(len(court.players) >= FEWEST_SUITORS, msg("Add at least two players to be Suitors."))
