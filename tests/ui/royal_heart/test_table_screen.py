"""Evenings with no phones and no printouts: the table screen is all that a Suitor has."""

import pytest

from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.commands.affection import CloseScene, NameTarget, RollForEveryone
from royaltable.games.royal_heart.commands.duels import Contest, Duel, RollDuel
from royaltable.games.royal_heart.commands.ending import Proclaim, RevealPlace, ShowChart
from royaltable.games.royal_heart.commands.pencil import WriteCharm, WriteEvent
from royaltable.games.royal_heart.commands.preparing import (
    AddScene,
    AnswerQuestion,
    ChooseWorld,
    SetHouseRules,
)
from royaltable.games.royal_heart.commands.scenes import (
    AwardCharm,
    AwardEvent,
    ChooseScene,
    EndScene,
    GiveFavor,
    OpenScene,
    TryEvent,
)
from royaltable.games.royal_heart.commands.seating import (
    AddPlayers,
    Begin,
    ChooseSuitor,
    GoToSuitors,
    Highlight,
    ShowGallery,
)
from royaltable.games.royal_heart.lots import world_of
from royaltable.games.royal_heart.setting import VIRTUES, Charm, Event
from royaltable.games.royal_heart.state import HouseRules
from royaltable.games.royal_heart.terms import RESISTS
from royaltable.paths import RESOURCES
from royaltable.storage.settings.library import read_setting
from tests.games.royal_heart.table import NAMES, court_setting, in_scene
from tests.support.app import click, photograph, pixels, settle
from tests.support.spectator import Spectator


def in_full(deeds):
    return [words for deed in deeds for words in (deed.label, deed.text)]


class Evening:
    def __init__(self, app, monkeypatch, session="royal-heart", name=""):
        window = app.play(session)
        self.session, self.screen, self.name = window.session, app.table(window), name
        self.spectator = Spectator(self.screen, monkeypatch)

    @property
    def view(self):
        return self.session.view

    def do(self, *commands):
        for command in commands:
            self.session.do(command)
        settle()

    def shows(self, picture, *needed):
        self.screen.playing.start(0)
        photograph(self.screen, f"heart-{self.name}-{picture}")
        assert self.spectator.misses(*map(str, needed)) == []

    def choose(self, setting):
        self.do(ChooseWorld(world=world_of(setting)), GoToSuitors())
        for suitor in setting.suitors:
            self.do(Highlight(suitor=suitor.name))
            about = [suitor.description, prompts.his_virtues(suitor), *suitor.questions]
            self.shows("gallery", *(one.name for one in setting.suitors), *about, *in_full(suitor.charms))
        for one, suitor in zip(self.view.suitors, reversed(setting.suitors), strict=False):
            self.do(ChooseSuitor(player=one.id, suitor=suitor))
        self.shows("chosen", *(one.player for one in self.view.suitors))
        self.do(Begin())
        spares = [spare for one in self.view.suitors for spare in one.suitor.spare_charms]
        self.shows("interlude", *in_full(spares), *prompts.HOW_TO_PLAY.values())

    def play_scene(self):
        self.do(ChooseScene())
        scene = self.view.scene
        card = [scene.name, "Ends when", scene.ends, scene.rule, *in_full(scene.events)]
        self.shows("opening", scene.description, *card, *map(prompts.worth, scene.events))
        self.do(OpenScene())
        self.woo()
        suitors, tested = self.view.suitors, self.view.suitor(self.view.tested).last_test
        cards = [
            words
            for one in suitors
            for words in (one.player, one.name, prompts.his_virtues(one.suitor), *in_full(one.charms))
        ]
        self.shows("scene", *card, *cards, tested.narration, *(one.pool for one in suitors))
        self.do(EndScene())
        self.shows("debate", *RESISTS.values(), *(deed.label for one in suitors for deed in one.deeds))
        self.do(*(NameTarget(player=one.id, virtue=VIRTUES[n % 3]) for n, one in enumerate(suitors)))
        self.do(RollForEveryone())
        self.shows("rolled", *(f"{one.roll.successes} success" for one in self.view.suitors))
        self.do(CloseScene())

    def woo(self):
        players = [one.id for one in self.view.suitors]
        for n, player in enumerate(players):
            moves = [AwardCharm(player=player, charm=charm) for charm in range(n % 3, 5, 1 + n % 2)]
            for event in range(n % 2, len(self.view.scene.events)):
                moves += [
                    TryEvent(player=player, event=event),
                    AwardEvent(player=player, event=event),
                    Contest(challenger=player, defender=players[n - 1], event=event),
                ]
            for move in [*moves, GiveFavor(player=player)][: None if n == 1 else -1]:
                if not self.session.obstacle(move):
                    self.session.do(move)
        settle()

    def proclaim(self):
        self.shows("proclaim", "Still hoping")
        while len(self.session.state.unrevealed) > 2:
            self.do(RevealPlace(player=self.session.state.next_out[0].id))
            place = self.view.places[0]
            self.shows("place", prompts.styled(place), place.deed, place.epilogue)
            assert self.spectator.misses("Her secret") == ["Her secret"]
        self.shows("suspense", "Her heart goes to…")
        self.do(Proclaim(player=self.session.state.leaders[0].id))
        fates = [words for one in self.view.places for words in (one.title, one.deed, one.epilogue)]
        self.shows("winner", "Her secret", *fates)
        self.do(ShowChart(shown=True))
        self.shows("chart", "Scene by Scene", *(one.player for one in self.view.suitors))


@pytest.mark.parametrize(
    ("world", "players", "scenes"), [("court", 4, 5), ("gothic", 8, 3), ("shogun", 2, 3), ("shogun", 5, 1)]
)
def test_all_that_a_suitor_needs_is_on_the_table_screen_whole_and_large(
    app, monkeypatch, world, players, scenes
):
    setting = read_setting(RESOURCES / "settings" / f"{world}.toml")
    evening = Evening(app, monkeypatch, name=f"{world}-{players}")
    question = setting.princess_questions[0]
    evening.do(
        AddPlayers(names=NAMES[:players]),
        SetHouseRules(rules=HouseRules(duels=True)),
        AnswerQuestion(question=question, answer="A goose, and everyone knows it."),
        *(AddScene(scene=scene) for scene in setting.scenes[-scenes:]),
    )
    evening.shows("welcome", *prompts.HOW_TO_PLAY.values(), prompts.DUELS, question, "A goose")
    evening.choose(setting)
    while evening.view.phase == "interlude":
        evening.play_scene()
    evening.proclaim()


def test_what_her_pencil_adds_is_paged_and_never_shrunk(app, monkeypatch):
    evening = Evening(app, monkeypatch, in_scene(NAMES), "crowded")
    long = "Tell her, at the greatest length and without drawing breath, about drains. " * 3
    charms = [Charm(label=f"A long new Charm {n}", text=f"{long}{n}") for n in range(4)]
    events = [Event(label=f"A long new Event {n}", text=f"{n} {long}".strip()) for n in range(4)]
    evening.do(*(WriteCharm(player="p8", charm=one) for one in charms))
    evening.do(*(WriteEvent(event=one) for one in events))
    evening.shows("scene", *in_full(charms), *in_full(events))


def test_charms_are_ticked_and_events_marked_as_used_or_gone(app, monkeypatch):
    evening = Evening(app, monkeypatch, in_scene())

    def row(place):
        """Without his pool, which is at the right."""
        return pixels(evening.screen).copy(48, 156 + 60 * place, 1100, 57)

    for move, changed in (
        (AwardCharm(player="p1", charm=2), [0]),
        (TryEvent(player="p2", event=0, passed=False), [1]),
        (AwardEvent(player="p3", event=3), [2]),
        (AwardEvent(player="p1", event=4), [0, 1, 2]),
    ):
        before = [row(place) for place in range(3)]
        evening.do(move)
        assert [place for place in range(3) if row(place) != before[place]] == changed
    evening.shows("marks", "Won by Ann")


def test_a_latecomer_does_not_wait_for_his_pages(app, monkeypatch):
    evening = Evening(app, monkeypatch, in_scene(NAMES[:4]), "late")
    knight = court_setting().suitors[1]
    evening.screen.turn_page()
    evening.do(ShowGallery(suitors=court_setting().suitors), AddPlayers(names=["Zed"]))
    assert any("Court Jester, Black Knight" in text for text in evening.spectator.pages()[0])
    evening.do(ChooseSuitor(player=evening.view.arriving[0].id, suitor=knight))
    assert knight.charms[0].text in evening.spectator.pages()[0]


def test_those_with_phones_take_no_turns_on_the_table_screen(app, monkeypatch):
    evening = Evening(app, monkeypatch, in_scene())
    evening.screen.present(evening.view.among({"p1", "p3"}, 0), "", ())
    sheets = ("Ann as Suitor 1", "Bo as Suitor 2", "Cy as Suitor 3")
    assert evening.spectator.misses("Events, open to all", *sheets) == [sheets[0], sheets[2]]


@pytest.mark.parametrize(
    ("hits", "told"), [((2, 1), "Ann beat Bo, 2 to 1: Suave."), ((1, 1), "Bo held off Ann, 1 to 1: Suave.")]
)
def test_a_duel_is_told_with_both_names_and_the_score(app, monkeypatch, hits, told):
    evening = Evening(app, monkeypatch, in_scene(duels=True), "duel")
    evening.do(AwardEvent(player="p1", event=3), AwardEvent(player="p2", event=3))
    evening.do(Duel(challenger="p1", defender="p2", virtue="suave", real_dice=True))
    for successes in hits:
        evening.do(RollDuel(request=evening.view.duel.request, successes=successes))
    evening.shows("won", told)


def test_a_long_surname_is_whole_at_the_roll(app, monkeypatch):
    name = "Bartholomew Featherstonehaugh"
    evening = Evening(app, monkeypatch, in_scene([name, *NAMES[:4]]), "surname")
    evening.do(EndScene())
    evening.shows("debate", name)


LONG_NAMES = [
    f"{name} Featherstonehaugh" for name in ("Wilhelmina", "Bartholomew", "Anastasia", "Maximilian")
]


def test_the_first_favor_moves_nothing(app, monkeypatch):
    evening = Evening(app, monkeypatch, in_scene())
    before = pixels(evening.screen).copy(48, 156, 1130, 180)
    evening.do(GiveFavor(player="p1"))
    assert pixels(evening.screen).copy(48, 156, 1130, 180) == before


def test_long_names_stand_still_in_their_rows(app, monkeypatch):
    evening = Evening(app, monkeypatch, in_scene(LONG_NAMES))
    before = pixels(evening.screen).copy(48, 156, 1184, 29)
    evening.screen.turn_page()
    assert pixels(evening.screen).copy(48, 156, 1184, 29) == before


def test_all_who_are_still_choosing_are_named_at_once(app, monkeypatch):
    evening = Evening(app, monkeypatch, name="long")
    evening.do(AddPlayers(names=LONG_NAMES), ChooseWorld(world=world_of(court_setting())), GoToSuitors())
    evening.shows("choosing", f"Still choosing: {', '.join(LONG_NAMES[:3])} and {LONG_NAMES[3]}")


def test_the_clock_is_put_away_for_the_roll_until_play_goes_back(app):
    window = app.play(in_scene())
    window.session.timer.start()
    window.session.clock.advance(5)
    click(window, "End the Scene")
    assert not window.session.timer.in_use
    window = app.reopen(window)
    assert not window.session.timer.in_use
    click(window, "Undo")
    assert (window.session.timer.in_use, window.session.timer.elapsed) == (True, 5)
