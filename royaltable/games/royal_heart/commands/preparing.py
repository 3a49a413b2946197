"""The Princess prepares: her world, her Virtues and her Scenes."""

from collections.abc import Collection, Hashable, Sequence

from royaltable.core.command import Command
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import A_NAME, NAME_LIMIT, NOTES_LIMIT, PROSE_LIMIT, clean_name, clean_text
from royaltable.games.royal_heart.lots import additions, in_game
from royaltable.games.royal_heart.moves import NO_SUCH_SCENE, during, seat_of
from royaltable.games.royal_heart.setting import VIRTUES, Scene, Virtue
from royaltable.games.royal_heart.state import (
    FEWEST_SUITORS,
    MOST_SUITORS,
    SETTING_UP,
    Answer,
    Court,
    HouseRules,
    Planned,
    World,
)
from royaltable.messages import msg


class ChooseWorld(Command[Court]):
    """Before the game begins, or later if none was ever named."""

    label = msg("Choose the setting")
    world: World

    def check(self, court: Court) -> None:
        if court.world.name:
            during(court, *SETTING_UP)

    def apply(self, court: Court, context: MoveContext) -> None:
        court.world = self.world


class NamePrincess(Command[Court]):
    label = msg("Name the Princess")
    name: str

    def rewrites(self) -> Hashable:
        return "princess"

    def check(self, court: Court) -> None:
        clean_text(self.name, A_NAME, NAME_LIMIT)

    def apply(self, court: Court, context: MoveContext) -> None:
        court.princess = clean_text(self.name, A_NAME, NAME_LIMIT)


class SetHouseRules(Command[Court]):
    """A change in scoring applies from the next roll on."""

    label = msg("Change the house rules")
    rules: HouseRules

    def check(self, court: Court) -> None:
        require(court.phase != "over", msg("The game is over."))

    def apply(self, court: Court, context: MoveContext) -> None:
        if self.rules != court.rules and court.phase not in SETTING_UP:
            context.say(msg("The house rules changed"), story=False)
        court.rules = self.rules


class AnswerQuestion(Command[Court]):
    """For a Suitor, or with no player for the Princess. An empty answer is withdrawn."""

    label = msg("Answer a question")
    player: str | None = None
    question: str
    answer: str

    def rewrites(self) -> Hashable:
        return self.player, self.question

    def actors(self, court: Court) -> Collection[str]:
        return (self.player,) if self.player else ()

    def check(self, court: Court) -> None:
        self._answers(court)
        clean_name(self.question, msg("A question"), NOTES_LIMIT)
        self._text()

    def apply(self, court: Court, context: MoveContext) -> None:
        answers = self._answers(court)
        answers[:] = [old for old in answers if old.question != self.question]
        if text := self._text():
            answers.append(Answer(question=self.question, answer=text))

    def _answers(self, court: Court) -> list[Answer]:
        return seat_of(court, self.player).answers if self.player else court.answers

    def _text(self) -> str:
        return clean_text(self.answer, msg("An answer"), PROSE_LIMIT)


class ExpectSuitors(Command[Court]):
    label = msg("Change the number of Suitors")
    suitors: int

    def check(self, court: Court) -> None:
        during(court, *SETTING_UP)
        require(
            FEWEST_SUITORS <= self.suitors <= MOST_SUITORS,
            msg("The game is for {fewest} to {most} Suitors.", fewest=FEWEST_SUITORS, most=MOST_SUITORS),
        )

    def apply(self, court: Court, context: MoveContext) -> None:
        court.expected = self.suitors


class RateVirtue(Command[Court]):
    """The Virtue that had this rating takes the other's, so they always stand at 3, 2 and 1."""

    label = msg("Rate her Virtues")
    virtue: Virtue
    rating: int

    def check(self, court: Court) -> None:
        during(court, *SETTING_UP)
        require(self.rating in (1, 2, 3), msg("Her Virtues are rated 3, 2 and 1."))

    def apply(self, court: Court, context: MoveContext) -> None:
        ratings = court.virtues or dict(zip(VIRTUES, (3, 2, 1), strict=True))
        old = ratings[self.virtue]
        court.virtues = {
            virtue: old if rating == self.rating else rating for virtue, rating in ratings.items()
        }
        court.virtues[self.virtue] = self.rating


class AddScene(Command[Court]):
    label = msg("Pick a Scene")
    scene: Scene

    def check(self, court: Court) -> None:
        during(court, *SETTING_UP, "interlude")
        require(not in_game(court, self.scene), msg("That Scene is already in this game."))
        require(
            not (self.scene.only_last and any(planned.scene.only_last for planned in court.planned)),
            msg("Only one Scene can be the last, and you have picked one. Drop that first."),
        )

    def apply(self, court: Court, context: MoveContext) -> None:
        plan(court, self.scene, context)


class DropScene(Command[Court]):
    label = msg("Drop a Scene")
    scene: str

    def check(self, court: Court) -> None:
        during(court, *SETTING_UP, "interlude")
        find(court.planned, self.scene, NO_SUCH_SCENE)

    def apply(self, court: Court, context: MoveContext) -> None:
        court.planned = [planned for planned in court.planned if planned.id != self.scene]


class SurpriseMe(Command[Court]):
    """Fills in what she has not chosen. If she has chosen everything, it chooses afresh."""

    label = msg("Surprise me")
    scenes: list[Scene]

    def check(self, court: Court) -> None:
        during(court, "prepare")
        require_scenes(court, [] if _all_chosen(court) else court.planned, self.scenes)

    def apply(self, court: Court, context: MoveContext) -> None:
        if _all_chosen(court):
            court.virtues, court.planned = {}, []
        fill_in(court, self.scenes, context)


def plan(court: Court, scene: Scene, context: MoveContext) -> None:
    court.planned.append(Planned(id=context.new_id("s"), scene=scene))
    court.planned.sort(key=lambda planned: planned.scene.only_last)


def require_scenes(court: Court, kept: Sequence[Planned], scenes: Sequence[Scene]) -> None:
    """That `fill_in` will find enough to add to those that are kept."""
    require(
        len(kept) + len(additions([planned.scene for planned in kept], scenes)) >= court.scenes_wanted,
        msg(
            "This game needs {n} Scenes, and the setting has too few. Pick some from another.",
            n=court.scenes_wanted,
        ),
    )


def fill_in(court: Court, scenes: Sequence[Scene], context: MoveContext) -> None:
    if not court.virtues:
        court.virtues = dict(zip(VIRTUES, context.rng.sample((1, 2, 3), 3), strict=True))
    shuffled = context.rng.sample(scenes, len(scenes))
    for scene in additions([planned.scene for planned in court.planned], shuffled):
        if len(court.planned) < court.scenes_wanted:
            plan(court, scene, context)


def _all_chosen(court: Court) -> bool:
    return bool(court.virtues) and len(court.planned) >= court.scenes_wanted
