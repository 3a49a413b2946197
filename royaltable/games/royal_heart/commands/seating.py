"""Players take their seats and their Suitors, at the start or late."""

from collections.abc import Sequence

from royaltable.core import roster
from royaltable.core.command import Command
from royaltable.core.dice_request import MOST_SIDES
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.packed import Packed
from royaltable.core.text import figure
from royaltable.errors import Refused
from royaltable.games.royal_heart.commands.preparing import fill_in
from royaltable.games.royal_heart.lots import additions, free_suitors, played_by
from royaltable.games.royal_heart.moves import SuitorCommand, before_the_places, during, seat_of, suitor_of
from royaltable.games.royal_heart.setting import Scene, Suitor
from royaltable.games.royal_heart.state import FEWEST_SUITORS, MOST_SUITORS, SETTING_UP, Court, Seat
from royaltable.messages import msg


class AddPlayers(roster.AddPlayers[Court]):
    most = MOST_SUITORS

    def seats_taken(self, court: Court) -> int:
        return len(court.seated)

    def seat(self, court: Court, names: Sequence[str], context: MoveContext) -> None:
        late = court.phase not in SETTING_UP
        court.players += [
            Seat(id=context.new_id("p"), name=name, late=late, unwelcomed=late) for name in names
        ]


class RemovePlayer(roster.RemovePlayer[Court]):
    def check_moment(self, court: Court) -> None:
        if not any(seat.id == self.player for seat in court.arriving):
            during(court, *SETTING_UP)

    def unseat(self, court: Court, context: MoveContext) -> None:
        court.players = [seat for seat in court.players if seat.id != self.player]


class GoToSuitors(Command[Court]):
    label = msg("Go on to the Suitors")
    suitors: list[Suitor] = []
    """For the gallery."""

    def check(self, court: Court) -> None:
        during(court, "prepare")
        _require_rivals(court)

    def apply(self, court: Court, context: MoveContext) -> None:
        court.phase = "suitors"
        if self.suitors:
            court.gallery = Packed(self.suitors)


class ShowGallery(Command[Court]):
    """The Suitors that the table and the phones choose from."""

    label = msg("Show the gallery")
    undoable = False
    suitors: list[Suitor]

    def apply(self, court: Court, context: MoveContext) -> None:
        court.gallery = Packed(self.suitors)


class Highlight(Command[Court]):
    """The Suitor, by name, whose Charms and questions the table screen shows."""

    label = msg("Highlight a Suitor")
    undoable = False
    suitor: str

    def apply(self, court: Court, context: MoveContext) -> None:
        court.highlighted = self.suitor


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
        seat = seat_of(court, self.player)
        if not (self.suitor and court.may_choose(seat)):
            during(court, *SETTING_UP)
        if self.suitor:
            require_free(court, self.suitor, seat)

    def apply(self, court: Court, context: MoveContext) -> None:
        cast(court, seat_of(court, self.player), self.suitor, context)


class DrawSuitors(Command[Court]):
    """By lot, for everyone who has none."""

    label = msg("Draw Suitors by lot")
    suitors: list[Suitor]

    def check(self, court: Court) -> None:
        if court.phase not in SETTING_UP:
            before_the_places(court)
        require(not all(seat.suitor for seat in court.players), msg("Everyone has a Suitor."))
        _require_enough(court, self.suitors)

    def apply(self, court: Court, context: MoveContext) -> None:
        _draw(court, self.suitors, context)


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
    """Whatever has not been chosen is drawn from these Suitors and Scenes, up to one Scene a player."""

    label = msg("Begin the game")
    suitors: list[Suitor] = []
    scenes: list[Scene] = []

    def check(self, court: Court) -> None:
        during(court, *SETTING_UP)
        _require_rivals(court)
        _require_enough(court, self.suitors)
        require(court.planned or additions([], self.scenes), msg("Pick at least one Scene."))

    def apply(self, court: Court, context: MoveContext) -> None:
        _draw(court, self.suitors, context)
        for seat in court.players:
            context.say(msg("{name} comes courting as {suitor}", name=seat, suitor=suitor_of(seat).name))
        fill_in(court, self.scenes, context)
        court.favor, court.phase = len(court.players), "interlude"
        if not court.gallery.value:
            court.gallery = Packed(self.suitors)


def cast(court: Court, seat: Seat, suitor: Suitor | None, context: MoveContext) -> None:
    if suitor == seat.suitor:
        return
    if suitor and court.phase not in SETTING_UP:
        if seat.suitor is None:
            seat.affection = seat.start = min(one.affection for one in court.present)
            seat.wooing.sits_out = court.phase == "affection"
        context.say(msg("{name} arrives late as {suitor}", name=seat, suitor=suitor.name))
    if seat.suitor and seat.answers:
        seat.earlier_answers[seat.suitor.name] = seat.answers
    seat.suitor, seat.answers = suitor, seat.earlier_answers.pop(suitor.name, []) if suitor else []
    # The table screen is for those with no phone, so a choice made on one leaves it alone.
    if suitor and context.by != seat.id:
        court.highlighted = suitor.name


def _draw(court: Court, suitors: Sequence[Suitor], context: MoveContext) -> None:
    drawn = iter(free_suitors(court, context.rng.sample(suitors, len(suitors))))
    for seat in court.players:
        cast(court, seat, seat.suitor or next(drawn), context)


def _require_enough(court: Court, suitors: Sequence[Suitor]) -> None:
    undecided = [seat for seat in court.players if seat.suitor is None]
    if left_out := undecided[len(free_suitors(court, suitors)) :]:
        raise Refused(msg("{name} has not chosen a Suitor yet.", name=left_out[0]))


def require_free(court: Court, suitor: Suitor, chooser: Seat | None = None) -> None:
    if (rival := played_by(court, suitor)) and rival is not chooser:
        raise Refused(msg("{name} is already playing {suitor}.", name=rival, suitor=suitor.name))


def _require_rivals(court: Court) -> None:
    require(len(court.players) >= FEWEST_SUITORS, msg("Add at least two players to be Suitors."))
