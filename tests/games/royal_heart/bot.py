"""Random play. See tests/support/bots.py."""

from typing import get_args

from royaltable.core.packed import Packed
from royaltable.core.roster import RenamePlayer
from royaltable.games.royal_heart.commands import (
    affection,
    claims,
    comings,
    duels,
    ending,
    mending,
    moments,
    pencil,
    preparing,
    scenes,
    seating,
)
from royaltable.games.royal_heart.rolls import affection_request
from royaltable.games.royal_heart.setting import SUITOR_VIRTUES, VIRTUES, Charm, Event, Suitor, Virtues
from royaltable.games.royal_heart.state import Answer, HouseRules, PastGame, Phase, Throw, VirtueTest, World
from tests.games.royal_heart.table import NAMES, court_setting

PHASES = get_args(Phase)
PUBLIC = (Answer, Charm, Event, HouseRules, PastGame, Suitor, Throw, Virtues, VirtueTest)


def phase(court):
    return court.phase


def comparable(court):
    return court.model_dump(exclude={"gallery", "highlighted"})


def moves(court, rng):
    setting = court_setting()
    player = rng.choice([seat.id for seat in court.players] or ["nobody"])
    rules = HouseRules(
        affection=rng.choice(["running", "latest"]),
        floor=rng.random() < 0.5,
        open_scores=rng.random() < 0.15,
        duels=rng.random() < 0.8,
        honour=rng.random() < 0.2,
    )
    question = rng.choice(setting.princess_questions)
    anytime = [
        preparing.SetHouseRules(rules=rules),
        preparing.AnswerQuestion(
            player=rng.choice([None, player]), question=question, answer="Cheese, mostly."
        ),
        seating.ChooseDie(player=player, sides=rng.choice([1, 2, 3, 6, 6, 20])),
        RenamePlayer(player=player, name=rng.choice([*NAMES, "", "Ida", "Jo"])),
        scenes.GiveFavor(player=player),
        affection.CorrectAffection(player=player, by=rng.choice([-1, 1])),
        scenes.EndScene(),
        scenes.TakeBackFavor(player=player),
        preparing.NamePrincess(name=rng.choice(["", "Wilhelmina"])),
        moments.StarMoment(text=rng.choice(["The goose got in.", "He meant to do that."])),
        moments.JotNote(text=rng.choice(["", "Bring back the goose."])),
        moments.ForgetMoment(moment=rng.choice([one.id for one in court.moments] or ["none"])),
        seating.ShowGallery(suitors=setting.suitors[:6]),
        seating.Highlight(suitor=rng.choice(setting.suitors).name),
    ]
    aside = rng.choice([_pencil, _mending, _comings])(court, rng, player)
    return [rng.choice(anytime), rng.choice(aside), *_BY_PHASE[court.phase](court, rng, player)]


def _pencil(court, rng, player):
    place, whose = rng.choice([None, 0, 1, 9]), rng.choice([None, player])
    test = rng.choice([None, *SUITOR_VIRTUES])
    return [
        pencil.SwapCharm(player=player, charm=rng.randrange(5), spare=rng.choice([0, 0, 1, 9])),
        pencil.WriteCharm(player=player, place=place, charm=Charm(label="Yodel", dice=rng.randint(1, 2))),
        pencil.StrikeCharm(player=player, place=rng.randrange(6)),
        pencil.WriteEvent(
            place=place, event=Event(label="Tug of war", test=test, opposed=rng.random() < 0.7)
        ),
        pencil.StrikeEvent(place=rng.randrange(5)),
        pencil.WriteQuestion(player=whose, old=rng.choice([None, "Why?"]), text=rng.choice(["Why?", "Who?"])),
        pencil.StrikeQuestion(player=whose, question="Why?"),
    ]


def _mending(court, rng, player):
    where = {"player": player, "scene": rng.choice([None, *range(len(court.played))])}
    return [
        mending.MendCharm(charm=rng.randrange(6), earned=rng.random() < 0.5, **where),
        mending.MendEvent(event=rng.randrange(5), outcome=rng.choice(get_args(mending.Outcome)), **where),
        mending.MendFavor(dice=rng.choice([1, 1, -1]), **where),
        mending.MendTarget(virtue=rng.choice(VIRTUES), **where),
        mending.MendRoll(successes=rng.choice([None, 0, 1]), **where),
    ]


def _comings(court, rng, player):
    suitors = [_with_spares(suitor) for suitor in court_setting().suitors]
    late = rng.choice([seat.id for seat in court.arriving] or [player])
    return [
        seating.AddPlayers(names=[rng.choice(NAMES)]),
        seating.ChooseSuitor(player=late, suitor=rng.choice(suitors)),
        seating.DrawSuitors(suitors=suitors),
        comings.Welcome(player=late),
        comings.Withdraw(player=player, scene=False),
        comings.Return(player=player),
    ]


def _with_spares(suitor):
    return suitor.model_copy(update={"spare_charms": suitor.spare_charms or [Charm(label="Hum")]})


def _plans(court, rng):
    planned = rng.choice([one.id for one in court.planned] or ["none"])
    return planned, [
        preparing.AddScene(scene=rng.choice(court_setting().scenes)),
        preparing.DropScene(scene=planned),
    ]


def _prepare(court, rng, player):
    setting = court_setting()
    return [
        preparing.ChooseWorld(world=World(name=setting.name, questions=setting.princess_questions)),
        preparing.ExpectSuitors(suitors=rng.randint(1, 5)),
        preparing.RateVirtue(virtue=rng.choice(VIRTUES), rating=rng.randint(0, 3)),
        preparing.SurpriseMe(scenes=setting.scenes),
        seating.AddPlayers(names=rng.sample(NAMES, 2))
        if len(court.players) < 4
        else seating.RemovePlayer(player=player),
        seating.AddPlayers(names=[rng.choice(NAMES)]),
        seating.GoToSuitors(),
        *_plans(court, rng)[1],
    ]


def _suitors(court, rng, player):
    setting = court_setting()
    return [
        *[seating.ChooseSuitor(player=player, suitor=_with_spares(rng.choice(setting.suitors)))] * 3,
        seating.Begin(suitors=setting.suitors, scenes=setting.scenes),
        rng.choice([seating.BackToPreparing(), _plans(court, rng)[1][1]]),
    ]


def _interlude(court, rng, player):
    setting, (planned, changes) = court_setting(), _plans(court, rng)
    extra = rng.choice([None, setting.scenes, [rng.choice(setting.scenes)]])
    return [
        scenes.ChooseScene(scene=rng.choice([None, planned])),
        scenes.ChooseScene(),
        rng.choice(changes),
        comings.Arrive(names=[rng.choice(NAMES)], suitor=rng.choice(setting.suitors), scenes=extra),
        comings.Withdraw(player=player, scene=rng.random() < 0.5),
        comings.Return(player=player),
        ending.EndCourtship(),
    ]


def _scene(court, rng, player):
    rival, real_dice = rng.choice(court.players).id, rng.random() < 0.6
    if court.duel:
        request = rng.choice([court.duel.id, court.duel.id, "stale"])
        return [
            duels.RollDuel(request=request, successes=rng.choice([None, 0, 1, 9])),
            duels.RollDuel(request=request, faces=[1, 2, 2]),
            duels.CallOffDuel(request=request),
            scenes.AdjustPool(player=player, dice=-1),
        ]
    claim = rng.choice([one.id for one in court.claims] or ["none"])
    contest = next((n for n, event in enumerate(court.events) if event.is_contest), 0)
    return [
        *[scenes.AwardCharm(player=player, charm=rng.randrange(6))] * 3,
        *[claims.ClaimDeed(player=player, kind=rng.choice(["charm", "event"]), place=rng.randrange(5))] * 2,
        rng.choice([claims.GrantClaim(claim=claim), claims.WaveOff(claim=claim)]),
        duels.Contest(challenger=player, defender=rival, event=contest, real_dice=real_dice),
        scenes.AwardEvent(player=player, event=rng.randrange(5)),
        scenes.TryEvent(player=player, event=rng.randrange(5), passed=rng.choice([None, None, True, False])),
        scenes.CallTest(player=player, virtue=rng.choice(SUITOR_VIRTUES)),
        scenes.AdjustPool(player=player, dice=rng.choice([-1, 1, 2])),
        duels.Duel(challenger=player, defender=rival, virtue=rng.choice(SUITOR_VIRTUES), real_dice=real_dice),
        scenes.EndScene(),
    ]


def _affection(court, rng, player):
    unnamed = next((seat.id for seat in court.present if not seat.wooing.target), player)
    request = affection_request(court, rng.choice(court.players))
    return [
        *[affection.NameTarget(player=unnamed, virtue=rng.choice(VIRTUES))] * 3,
        affection.RollAffection(request=request.id, successes=rng.choice([None, 0, 2])),
        affection.Vote(player=player, suitor=unnamed, virtue=rng.choice(VIRTUES)),
        affection.FollowVotes(),
        affection.RollForEveryone(),
        affection.CloseScene(),
        rng.choice([affection.SpendFavor(player=player, dice=rng.choice([1, 1, -1])), scenes.ResumeScene()]),
    ]


_BY_PHASE = {
    "prepare": _prepare,
    "suitors": _suitors,
    "interlude": _interlude,
    "opening": lambda court, rng, player: [scenes.OpenScene()],
    "scene": _scene,
    "affection": _affection,
    "proclaim": lambda court, rng, player: [
        *[ending.RevealPlace(player=court.next_out[0].id)] * 2,
        ending.Proclaim(player=player),
        ending.ShowChart(shown=rng.random() < 0.5),
    ],
    "over": lambda court, rng, player: [ending.PlayAgain()],
}


def swap_secrets(court, rng):
    if court.phase == "over":
        return
    if court.virtues:
        court.virtues = dict(zip(VIRTUES, rng.sample([1, 2, 3], 3), strict=True))
    for planned in court.planned:
        planned.scene.name = planned.scene.description = f"Secret {rng.random()}"
    if court.scene:
        court.scene.special = f"Secret {rng.random()}"
    for note in court.moments:
        note.text = note.text if note.starred else f"Secret {rng.random()}"
    if court.rules.open_scores:
        return
    hidden = [seat for seat in court.players if seat.id not in court.revealed]
    for seat in hidden:
        seat.affection, seat.start, seat.wooing.result = (rng.randint(-5, 9) for _ in range(3))
    for played in court.played:
        record = played.record.copy()
        for player in (seat.id for seat in hidden if seat.id in record.parts):
            played.affection[player], record.parts[player].wooing.result = (
                rng.randint(-5, 9),
                rng.randint(-3, 5),
            )
        played.record = Packed(record)


def reveals(court, command):
    # Naming a Scene meets the refusal of a repeat, which only the Princess sees.
    names_a_scene = isinstance(command, preparing.AddScene) or (
        isinstance(command, comings.Arrive) and command.scenes
    )
    opens_scores = isinstance(command, preparing.SetHouseRules) and command.rules.open_scores
    open_sum = court.rules.open_scores and isinstance(
        command, affection.RollAffection | affection.RollForEveryone | mending.Mend
    )
    return bool(
        names_a_scene
        or opens_scores
        or open_sum
        or isinstance(command, scenes.ChooseScene | ending.RevealPlace | ending.Proclaim)
    )
