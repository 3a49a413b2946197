"""Six Suitors, halfway through the Masked Ball."""

from royaltable.games.royal_heart.commands import affection, preparing, scenes, seating
from royaltable.games.royal_heart.setting import VIRTUES
from royaltable.games.royal_heart.state import World
from tests.games.royal_heart.table import NAMES, court_setting
from tests.support.bots import why_not

ANSWERS = [
    "Wilhelmina, Keeper of the Lesser Pond.",
    "Decorative gravel. They already have gravel.",
    "A bet about how much a balcony could hold.",
    "No lutes before noon. He knows what he did.",
]


def play(session):
    setting, do = court_setting(), session.do
    do(
        preparing.ChooseWorld(
            world=World(name=setting.name, accent=setting.accent, questions=setting.princess_questions)
        )
    )
    do(seating.AddPlayers(names=NAMES[:6]))
    for question, answer in zip(setting.princess_questions, ANSWERS, strict=False):
        do(preparing.AnswerQuestion(question=question, answer=answer))
    do(preparing.RateVirtue(virtue="purity", rating=2))
    for scene in (setting.scenes[0], setting.scenes[2], setting.scenes[1]):
        do(preparing.AddScene(scene=scene))
    do(preparing.SurpriseMe(scenes=setting.scenes))
    do(seating.GoToSuitors())
    for seat, suitor in zip(session.state.players, setting.suitors, strict=False):
        do(seating.ChooseSuitor(player=seat.id, suitor=suitor))
    do(
        preparing.AnswerQuestion(
            player="p1", question=setting.suitors[0].questions[0], answer="Falling down a well."
        )
    )
    do(seating.ChooseDie(player="p3", sides=20))
    do(seating.ChooseDie(player="p5", sides=2))
    do(seating.Begin())
    for _ in range(2):
        _woo(session, 0.65)
        do(scenes.EndScene())
        for seat in session.state.players:
            do(affection.NameTarget(player=seat.id, virtue=session.rng.choice(VIRTUES)))
        do(affection.RollForEveryone())
        do(affection.CloseScene())
    _woo(session, 0.4)
    do(scenes.GiveFavor(player="p2"))
    for _ in range(228):
        session.clock.advance(1)
        session.timer.poll()


def _woo(session, keenness):
    session.do(scenes.ChooseScene())
    session.do(scenes.OpenScene())
    deeds = []
    for seat in session.state.players:
        deeds += [scenes.AwardCharm(player=seat.id, charm=n) for n in range(len(seat.suitor.charms))]
        for n, event in enumerate(session.state.scene.events):
            deeds.append((scenes.TryEvent if event.test else scenes.AwardEvent)(player=seat.id, event=n))
    for deed in session.rng.sample(deeds, round(len(deeds) * keenness)):
        if why_not(session, deed) is None:
            session.do(deed)
