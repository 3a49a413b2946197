"""Random play. See tests/support/bots.py."""

from typing import get_args

from royaltable.core.roster import RenamePlayer
from royaltable.games.royal_heart.commands import affection, duels, preparing, scenes, seating
from royaltable.games.royal_heart.setting import SUITOR_VIRTUES, VIRTUES, Event
from royaltable.games.royal_heart.state import Answer, HouseRules, PastGame, Phase, Throw, VirtueTest, World
from tests.games.royal_heart.table import NAMES, court_setting

PHASES = get_args(Phase)
PUBLIC = (Answer, Event, HouseRules, PastGame, Throw, VirtueTest)


def phase(court):
    return court.phase


def moves(court, rng):
    setting = court_setting()
    player = rng.choice([seat.id for seat in court.players] or ["nobody"])
    rules = HouseRules(
        affection=rng.choice(["running", "latest"]),
        floor=rng.random() < 0.5,
        open_scores=rng.random() < 0.15,
        duels=rng.random() < 0.8,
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
    ]
    return [rng.choice(anytime), *_BY_PHASE[court.phase](court, rng, player)]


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
        *[seating.ChooseSuitor(player=player, suitor=rng.choice(setting.suitors))] * 3,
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
        seating.Arrive(names=[rng.choice(NAMES)], suitor=rng.choice(setting.suitors), scenes=extra),
        seating.Withdraw(player=player, scene=rng.random() < 0.5),
        seating.Return(player=player),
        affection.EndCourtship(),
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
    return [
        *[scenes.AwardCharm(player=player, charm=rng.randrange(6))] * 3,
        scenes.AwardEvent(player=player, event=rng.randrange(5)),
        scenes.TryEvent(player=player, event=rng.randrange(5), passed=rng.choice([None, None, True, False])),
        scenes.CallTest(player=player, virtue=rng.choice(SUITOR_VIRTUES)),
        scenes.AdjustPool(player=player, dice=rng.choice([-1, 1, 2])),
        duels.Duel(challenger=player, defender=rival, virtue=rng.choice(SUITOR_VIRTUES), real_dice=real_dice),
        scenes.EndScene(),
    ]


def _affection(court, rng, player):
    unnamed = next((seat.id for seat in court.present if not seat.wooing.target), player)
    request = affection.affection_request(court, rng.choice(court.players))
    return [
        *[affection.NameTarget(player=unnamed, virtue=rng.choice(VIRTUES))] * 3,
        affection.RollAffection(request=request.id, successes=rng.choice([None, 0, 2])),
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
    "proclaim": lambda court, rng, player: [affection.Proclaim(player=player)],
    "over": lambda court, rng, player: [affection.PlayAgain()],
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
    if not court.rules.open_scores:
        for seat in court.players:
            seat.affection, seat.wooing.result = rng.randint(-5, 9), rng.randint(-3, 5)
        for played in court.played:
            played.affection = {player: rng.randint(-5, 9) for player in played.affection}


def reveals(court, command):
    # Naming a Scene meets the refusal of a repeat, which only the Princess sees.
    names_a_scene = isinstance(command, preparing.AddScene) or (
        isinstance(command, seating.Arrive) and command.scenes
    )
    opens_scores = isinstance(command, preparing.SetHouseRules) and command.rules.open_scores
    open_sum = court.rules.open_scores and isinstance(
        command, affection.RollAffection | affection.RollForEveryone
    )
    return bool(
        names_a_scene
        or opens_scores
        or open_sum
        or isinstance(command, scenes.ChooseScene | affection.Proclaim)
    )
