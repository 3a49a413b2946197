"""The Princess prepares: her world, her Virtues and her Scenes."""

from collections.abc import Sequence

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import clean_name, clean_text, same_name
from royaltable.games.royal_heart.moves import Move, during, seat_of
from royaltable.games.royal_heart.setting import Scene
from royaltable.games.royal_heart.state import (
    FEWEST_SUITORS,
    MOST_SUITORS,
    SETTING_UP,
    VIRTUES,
    Answer,
    Court,
    HouseRules,
    Planned,
    Virtue,
    World,
)


class ChooseWorld(Move):
    label = "Choose the setting"
    world: World

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, *SETTING_UP)
        court.world = self.world


class SetHouseRules(Move):
    """A change in scoring applies from the next roll on."""

    label = "Change the house rules"
    rules: HouseRules

    def apply(self, court: Court, context: MoveContext) -> None:
        require(court.phase != "over", "The game is over.")
        if self.rules != court.rules and court.phase not in SETTING_UP:
            context.say("The house rules changed")
        court.rules = self.rules


class AnswerQuestion(Move):
    """For a Suitor, or with no player for the Princess. An empty answer is withdrawn."""

    label = "Answer a question"
    player: str | None = None
    question: str
    answer: str

    def apply(self, court: Court, context: MoveContext) -> None:
        answers = seat_of(court, self.player).answers if self.player else court.answers
        clean_name(self.question, "A question", 2000)
        text = clean_text(self.answer, "An answer", 300)
        answers[:] = [old for old in answers if old.question != self.question]
        if text:
            answers.append(Answer(question=self.question, answer=text))


class ExpectSuitors(Move):
    label = "Change the number of Suitors"
    suitors: int

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, *SETTING_UP)
        require(FEWEST_SUITORS <= self.suitors <= MOST_SUITORS, "The game is for 2 to 8 Suitors.")
        court.expected = self.suitors


class RateVirtue(Move):
    """The Virtue that had this rating takes the other's, so they always stand at 3, 2 and 1."""

    label = "Rate her Virtues"
    virtue: Virtue
    rating: int

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, *SETTING_UP)
        require(self.rating in (1, 2, 3), "Her Virtues are rated 3, 2 and 1.")
        ratings = court.virtues or dict(zip(VIRTUES, (3, 2, 1), strict=True))
        old = ratings[self.virtue]
        court.virtues = {
            virtue: old if rating == self.rating else rating for virtue, rating in ratings.items()
        }
        court.virtues[self.virtue] = self.rating


class AddScene(Move):
    label = "Pick a Scene"
    scene: Scene

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, *SETTING_UP, "interlude")
        plan(court, self.scene, context)


class DropScene(Move):
    label = "Drop a Scene"
    scene: str

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, *SETTING_UP, "interlude")
        drop(court, self.scene)


class SurpriseMe(Move):
    """Fills in what she has not chosen. If she has chosen everything, it chooses afresh."""

    label = "Surprise me"
    scenes: list[Scene]

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, *SETTING_UP)
        if court.virtues and len(court.planned) >= court.scenes_wanted:
            court.virtues, court.planned = {}, []
        fill_in(court, self.scenes, context)


def scene_obstacle(court: Court, scene: Scene) -> str | None:
    """Why this Scene cannot be added to her plans."""
    names = [planned.scene.name for planned in court.planned] + [played.name for played in court.played]
    if any(same_name(scene.name, name) for name in names):
        return "That Scene is already in this game."
    if scene.only_last and any(planned.scene.only_last for planned in court.planned):
        return "Only one Scene can be the last, and you have picked one. Drop that first."
    return None


def plan(court: Court, scene: Scene, context: MoveContext) -> None:
    obstacle = scene_obstacle(court, scene)
    require(obstacle is None, obstacle or "")
    court.planned.append(Planned(id=context.new_id("s"), scene=scene))
    court.planned.sort(key=lambda planned: planned.scene.only_last)


def drop(court: Court, scene: str) -> None:
    court.planned.remove(find(court.planned, scene, "Scene"))


def fill_in(court: Court, scenes: Sequence[Scene], context: MoveContext) -> None:
    if not court.virtues:
        court.virtues = dict(zip(VIRTUES, context.rng.sample((1, 2, 3), 3), strict=True))
    # A wedding is drawn first, so that the evening ends on one if the setting has any.
    for scene in sorted(context.rng.sample(scenes, len(scenes)), key=lambda scene: not scene.only_last):
        if len(court.planned) < court.scenes_wanted and scene_obstacle(court, scene) is None:
            plan(court, scene, context)
    require(
        len(court.planned) >= court.scenes_wanted,
        f"This game needs {court.scenes_wanted} Scenes, and the setting has too few. Pick some from another.",
    )
