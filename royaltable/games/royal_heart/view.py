"""What the table may know. Affection, her Virtues and the coming Scenes are left out until the end."""

from collections import Counter
from collections.abc import Collection
from typing import Literal, Self

from royaltable.core.model import find
from royaltable.core.state import NO_SUCH_PLAYER, View
from royaltable.games.royal_heart.chronicle import Chapter, chapters
from royaltable.games.royal_heart.commands.duels import duel_request
from royaltable.games.royal_heart.courses import Course, courses
from royaltable.games.royal_heart.deeds import claim_on, earned_places, taken_by
from royaltable.games.royal_heart.lots import played_by
from royaltable.games.royal_heart.moves import suitor_of
from royaltable.games.royal_heart.rolls import affection_id
from royaltable.games.royal_heart.setting import Charm, Event, Scene, Suitor, SuitorVirtue, Virtue
from royaltable.games.royal_heart.state import (
    SETTING_UP,
    Answer,
    Court,
    DeedKind,
    HouseRules,
    OpenDuel,
    PastGame,
    Phase,
    Seat,
    Throw,
    VirtueTest,
)
from royaltable.games.royal_heart.titles import titles
from royaltable.messages import Message

Standing = Literal["open", "claimed", "earned", "failed", "gone"]


class DeedView(View):
    """A Charm or an Event, as it stands for one Suitor. One that a rival has won is gone."""

    kind: DeedKind
    place: int
    label: str
    text: str
    dice: int
    leans: Virtue | None
    test: SuitorVirtue | None
    opposed: bool
    claim: str
    standing: Standing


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
    suitor: Suitor | None
    charms: list[DeedView]
    events: list[DeedView]
    may_choose: bool
    challenged: bool
    favor_spent: int
    sits_out: bool
    request: str
    """Of his roll for Affection."""
    votes: dict[str, Virtue]
    """By voter, on the Virtue that he targeted."""
    waved_off: str

    @property
    def deeds(self) -> list[DeedView]:
        return [deed for deed in (*self.charms, *self.events) if deed.standing == "earned"]

    @property
    def tally(self) -> Counter[Virtue]:
        return Counter(self.votes.values())


class GalleryEntry(View):
    suitor: Suitor
    player: str
    """The id of whoever has taken him, and `taken_by` is the name."""
    taken_by: str


class DuelView(View):
    request: str
    challenger: str
    defender: str
    roller: str
    virtue: SuitorVirtue
    dice: int
    attack: Throw | None
    event: str
    """The label of the Event, if it is a contest."""


class Place(View):
    place: int
    suitor: SuitorView
    affection: int
    title: Message
    deed: Message
    """What earned him the title."""
    epilogue: str


class SceneView(View):
    name: str
    description: str
    ends: str
    rule: str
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
    princess: str
    arriving: list[SuitorView]
    withdrawn: list[SuitorView]
    gallery: list[GalleryEntry]
    highlighted: Suitor | None
    duel: DuelView | None
    tested: str | None
    places: list[Place]
    """Those that she has revealed, best first."""
    courses: list[Course]
    chart_shown: bool
    chronicle: list[Chapter]
    on_phones: list[str] = []

    def among(self, on_phones: Collection[str], now: float) -> Self:
        return self.model_copy(update={"on_phones": sorted(on_phones)}) if on_phones else self

    def without_phones(self, suitors: list[SuitorView]) -> list[SuitorView]:
        """Those who have only the table screen to read."""
        return [one for one in suitors if one.id not in self.on_phones]

    def suitor(self, player: str) -> SuitorView:
        return find([*self.suitors, *self.arriving, *self.withdrawn], player, NO_SUCH_PLAYER)

    @property
    def scene_number(self) -> int:
        return min(len(self.played) + 1, self.scene_count)

    @property
    def standings(self) -> list[SuitorView]:
        """The winner first. In seat order while Affection is secret."""
        if self.ending:
            return [place.suitor for place in self.places]
        return sorted(self.suitors, key=lambda one: -(one.affection or 0) if self.rules.open_scores else 0)


class SeatView(View):
    """Suitors keep no secrets from each other."""

    me: SuitorView
    table: TableView


def seat_view(court: Court, player: str) -> SeatView:
    table = table_view(court)
    return SeatView(me=table.suitor(player), table=table)


def table_view(court: Court) -> TableView:
    ending = None
    if court.winner:
        ending = Ending(winner=court.winner, tied=len(court.leaders) > 1, virtues=court.virtues)
    gallery = _gallery(court)
    charted = [seat for seat in court.players if _affection_known(court, seat)]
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
        princess=court.princess,
        arriving=[_suitor_view(court, seat) for seat in court.arriving],
        withdrawn=[_suitor_view(court, seat) for seat in court.players if seat.withdrawn],
        gallery=gallery,
        highlighted=_highlighted(court, gallery),
        duel=_duel_view(court, court.duel) if court.duel else None,
        tested=court.tested,
        places=_places(court) if court.revealed else [],
        courses=courses(court, charted),
        chart_shown=court.chart_shown,
        chronicle=chapters(court),
    )


def _affection_known(court: Court, seat: Seat) -> bool:
    return court.rules.open_scores or court.phase == "over" or seat.id in court.revealed


def _gallery(court: Court) -> list[GalleryEntry]:
    if not any(map(court.may_choose, court.players)):
        return []
    takers = ((suitor, played_by(court, suitor)) for suitor in court.gallery.value)
    return [
        GalleryEntry(suitor=suitor, player=seat.id if seat else "", taken_by=seat.name if seat else "")
        for suitor, seat in takers
    ]


def _highlighted(court: Court, gallery: list[GalleryEntry]) -> Suitor | None:
    if not gallery:
        return None
    # A Suitor in play comes first, since his Charms may have been swapped or reworded.
    known = [*(seat.suitor for seat in court.players if seat.suitor), *(one.suitor for one in gallery)]
    first_free = min(gallery, key=lambda one: bool(one.player)).suitor
    return next((suitor for suitor in known if suitor.name == court.highlighted), first_free)


def _duel_view(court: Court, duel: OpenDuel) -> DuelView:
    request = duel_request(court, duel)
    return DuelView(
        request=request.id,
        challenger=duel.challenger,
        defender=duel.defender,
        roller=request.character,
        virtue=duel.virtue,
        dice=len(request.sides),
        attack=duel.attack,
        event="" if duel.event is None else court.events[duel.event].label,
    )


def _places(court: Court) -> list[Place]:
    earned, places = titles(court), []
    for place, player in enumerate(reversed(court.revealed), len(court.unrevealed) + 1):
        seat = find(court.players, player, NO_SUCH_PLAYER)
        suitor = suitor_of(seat)
        places.append(
            Place(
                place=place,
                suitor=_suitor_view(court, seat),
                affection=seat.affection,
                title=earned[player].name,
                deed=earned[player].deed,
                epilogue=suitor.if_he_wins if place == 1 else suitor.if_he_loses,
            )
        )
    return places


def _scene_view(scene: Scene) -> SceneView:
    return SceneView(
        name=scene.name,
        description=scene.description,
        ends=scene.ends,
        rule=scene.rule,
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
        affection=seat.affection if _affection_known(court, seat) else None,
        suitor=suitor,
        charms=[_deed_view(court, seat, place, charm) for place, charm in enumerate(seat.charms)],
        events=[_deed_view(court, seat, place, event) for place, event in enumerate(court.events)],
        may_choose=court.may_choose(seat),
        challenged=seat.wooing.challenged,
        favor_spent=seat.wooing.favor,
        sits_out=seat.wooing.sits_out,
        request=affection_id(court, seat),
        votes=seat.wooing.votes,
        waved_off=seat.wooing.waved_off,
    )


def _deed_view(court: Court, seat: Seat, place: int, deed: Charm | Event) -> DeedView:
    event = deed if isinstance(deed, Event) else None
    kind: DeedKind = "event" if event else "charm"
    claim = claim_on(court, seat, kind, place)
    standing: Standing = "claimed" if claim else "open"
    if place in earned_places(seat, kind):
        standing = "earned"
    elif event and place in seat.wooing.failed:
        standing = "failed"
    elif event and taken_by(court, seat, place):
        standing = "gone"
    return DeedView(
        kind=kind,
        place=place,
        label=deed.label,
        text=deed.text,
        dice=deed.dice,
        leans=deed.leans,
        test=event.test if event else None,
        opposed=bool(event and event.is_contest),
        claim=claim.id if claim else "",
        standing=standing,
    )
