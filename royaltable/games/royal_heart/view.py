"""What the table may know. Affection, her Virtues and the coming Scenes are left out until the end."""

from royaltable.core.state import View
from royaltable.games.royal_heart.setting import Event, Scene, Virtue
from royaltable.games.royal_heart.state import (
    SETTING_UP,
    Answer,
    Court,
    HouseRules,
    PastGame,
    Phase,
    Seat,
    Throw,
    VirtueTest,
)


class SuitorView(View):
    id: str
    player: str
    name: str
    """Empty until he has chosen."""
    description: str
    crest: str
    answers: list[Answer]
    sides: int
    pool: int
    favor: int
    last_test: VirtueTest | None
    target: Virtue | None
    roll: Throw | None
    affection: int | None


class SceneView(View):
    name: str
    description: str
    ends: str
    minutes: int | None
    events: list[Event]


class Ending(View):
    winner: str
    tied: bool
    virtues: dict[Virtue, int]


class TableView(View):
    phase: Phase
    rules: HouseRules
    setting: str
    answers: list[Answer]
    suitors: list[SuitorView]
    scene: SceneView | None
    played: list[str]
    scene_count: int
    favor: int
    ending: Ending | None
    past: list[PastGame]

    @property
    def scene_number(self) -> int:
        return min(len(self.played) + 1, self.scene_count)

    @property
    def standings(self) -> list[SuitorView]:
        """The winner first. In seat order while Affection is secret."""
        winner = self.ending.winner if self.ending else None
        return sorted(self.suitors, key=lambda suitor: (suitor.id != winner, -(suitor.affection or 0)))


def table_view(court: Court) -> TableView:
    ending = None
    if court.winner:
        ending = Ending(winner=court.winner, tied=len(court.leaders) > 1, virtues=court.virtues)
    return TableView(
        phase=court.phase,
        rules=court.rules,
        setting=court.world.name,
        answers=court.answers,
        suitors=[_suitor_view(court, seat) for seat in court.present],
        scene=_scene_view(court.scene) if court.scene else None,
        played=[played.name for played in court.played],
        scene_count=0 if court.phase in SETTING_UP else court.scene_count,
        favor=court.favor,
        ending=ending,
        past=court.past,
    )


def _scene_view(scene: Scene) -> SceneView:
    return SceneView(
        name=scene.name,
        description=scene.description,
        ends=scene.ends,
        minutes=scene.minutes,
        events=scene.events,
    )


def _suitor_view(court: Court, seat: Seat) -> SuitorView:
    suitor = seat.suitor
    return SuitorView(
        id=seat.id,
        player=seat.name,
        name=suitor.name if suitor else "",
        description=suitor.description if suitor else "",
        crest=suitor.crest if suitor else "",
        answers=seat.answers,
        sides=seat.sides,
        pool=court.pool(seat),
        favor=seat.favor,
        last_test=seat.wooing.last_test,
        target=seat.wooing.target,
        roll=seat.wooing.roll,
        affection=seat.affection if court.rules.open_scores or court.phase == "over" else None,
    )
