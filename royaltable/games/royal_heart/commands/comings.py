"""Players arrive late, leave and come back, at any moment. She is offered the matching Scene and Favor."""

from collections.abc import Sequence

from pydantic import Field

from royaltable.core.command import Command
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.state import NO_SUCH_PLAYER
from royaltable.core.text import unused_name
from royaltable.games.royal_heart.commands.preparing import plan
from royaltable.games.royal_heart.commands.seating import AddPlayers, cast, require_free
from royaltable.games.royal_heart.deeds import drop_moot_claims
from royaltable.games.royal_heart.lots import spare_scenes
from royaltable.games.royal_heart.moves import before_the_places, courting, seat_of
from royaltable.games.royal_heart.setting import MOST_DICE, Scene, Suitor
from royaltable.games.royal_heart.state import FEWEST_SUITORS, MOST_SUITORS, Court
from royaltable.messages import msg


class _Joining(Command[Court]):
    """If she wants them, he brings a Favor die and one more Scene, drawn by lot from `scenes`."""

    scenes: list[Scene] | None = None
    favor: bool = True

    def _check_scene(self, court: Court) -> None:
        if self.scenes is not None:
            require(spare_scenes(court, self.scenes), msg("Every Scene is already in this game."))
            wedding = court.phase == "proclaim" or (court.scene and court.scene.only_last)
            require(not wedding, msg("It is too late for another Scene."))

    def _bring(self, court: Court, context: MoveContext) -> None:
        if self.scenes:
            plan(court, context.rng.choice(spare_scenes(court, self.scenes)), context)
        court.favor = min(MOST_DICE, court.favor + self.favor)


class Arrive(AddPlayers, _Joining):
    """With no Suitor, he chooses one as anyone else does."""

    label = msg("Add a late Suitor")
    names: list[str] = Field(max_length=1)
    suitor: Suitor | None = None

    def check_moment(self, court: Court) -> None:
        before_the_places(court)

    def check(self, court: Court) -> None:
        super().check(court)
        if self.suitor:
            require_free(court, self.suitor)
        self._check_scene(court)

    def seat(self, court: Court, names: Sequence[str], context: MoveContext) -> None:
        super().seat(court, names, context)
        seat = court.players[-1]
        seat.unwelcomed = False
        cast(court, seat, self.suitor, context)
        self._bring(court, context)


class Welcome(_Joining):
    """For a latecomer who took a seat himself."""

    label = msg("Welcome a late Suitor")
    player: str

    def check(self, court: Court) -> None:
        before_the_places(court)
        seat = seat_of(court, self.player)
        require(seat.unwelcomed, msg("{name} has been welcomed.", name=seat))
        self._check_scene(court)

    def apply(self, court: Court, context: MoveContext) -> None:
        seat_of(court, self.player).unwelcomed = False
        self._bring(court, context)


class Return(_Joining):
    label = msg("Bring a Suitor back")
    player: str

    def check(self, court: Court) -> None:
        before_the_places(court)
        seat = find(court.players, self.player, NO_SUCH_PLAYER)
        require(seat.withdrawn, msg("{name} has not withdrawn.", name=seat))
        require(
            len(court.seated) < MOST_SUITORS,
            msg("There is room for {most} Suitors at most.", most=MOST_SUITORS),
        )
        self._check_scene(court)

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = find(court.players, self.player, NO_SUCH_PLAYER)
        seat.withdrawn = False
        seat.wooing.sits_out = court.phase == "affection" and not (seat.wooing.roll or court.pool(seat))
        self._bring(court, context)
        context.say(msg("{name} returns to court", name=seat))


class Withdraw(Command[Court]):
    """If she wants, he takes with him a Favor die of hers and her last Scene that is not a wedding."""

    label = msg("Withdraw a Suitor")
    player: str
    scene: bool = True
    favor: bool = True

    def check(self, court: Court) -> None:
        before_the_places(court)
        courting(court, self.player)
        require(
            len(court.present) > FEWEST_SUITORS, msg("The game needs two Suitors. Proclaim a winner instead.")
        )

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = seat_of(court, self.player)
        seat.withdrawn, seat.unwelcomed = True, False
        if not seat.wooing.roll:
            seat.favor, seat.wooing.favor = seat.favor + seat.wooing.favor, 0
        if court.duel and seat.id in (court.duel.challenger, court.duel.defender):
            court.duel = None
        drop_moot_claims(court)
        for other in court.players:
            other.wooing.votes.pop(seat.id, None)
        if self.scene and (spare := [planned for planned in court.planned if not planned.scene.only_last]):
            court.planned.remove(spare[-1])
        court.favor = max(0, court.favor - self.favor)
        context.say(msg("{name} withdraws from court", name=seat))


def any_arrival(court: Court) -> Arrive:
    """Stands for a late player before it is known who he is, to learn whether anyone could arrive."""
    return Arrive(names=[unused_name("?", (seat.name for seat in court.players))])
