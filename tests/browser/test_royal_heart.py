"""A whole evening of Royal Heart: four Suitors on real phones, and Ed with none."""

from royaltable.games.royal_heart.commands.preparing import AddScene, DropScene, SetHouseRules
from royaltable.games.royal_heart.state import HouseRules
from tests.games.royal_heart.table import court_setting
from tests.support.app import click, dialog, press, type_into
from tests.support.bots import new_session

CAST = {"Ann": "Court Jester", "Bo": "Black Knight", "Cy": "Court Wizard", "Di": "Pirate Captain"}
SCENES = ("The Tournament", "The Royal Wedding")
GOLD = "Ctrl+Return"


class Evening:
    def __init__(self, app, open_phone):
        session = new_session("royal-heart")
        session.do(SetHouseRules(rules=HouseRules(duels=True)))
        for scene in court_setting().scenes:
            if scene.name in SCENES:
                session.do(AddScene(scene=scene))
        self.window = app.play(session)
        self.session, self.phones = self.window.session, {}
        link = app.phones(self.window)
        for name in CAST:
            self.phones[name] = phone = open_phone(link)
            phone.type("Your name", name)
            phone.tap("Join")
            phone.sees("How to play")
        self.ann, self.bo, self.cy, self.di = self.phones.values()
        type_into(self.window, "Add players", "Ed")

    @property
    def view(self):
        return self.session.view

    def he(self, name):
        return next(one for one in self.view.suitors if one.player == name)

    def choose_suitors(self):
        click(self.window, "Choose Suitors")
        self.ann.tap(CAST["Ann"])
        self.bo.sees("Taken by Ann")
        self.bo.photograph("heart-gallery")
        assert CAST["Ann"] not in self.bo.controls
        for name in ("Bo", "Cy", "Di"):
            self.phones[name].tap(CAST[name])
        self.ann.type(self.he("Ann").suitor.questions[0], "Falling off the throne.")
        self.bo.tap("Your die")
        self.bo.tap("d20")
        self.ann.until(lambda: self.he("Ann").answers)
        self.bo.photograph("heart-me")
        assert [one.answer for one in self.he("Ann").answers] == ["Falling off the throne."]
        assert [(one.name, one.sides) for one in self.view.suitors[:2]] == [
            (CAST["Ann"], 6),
            (CAST["Bo"], 20),
        ]

        click(self.window, "Draw the rest by lot")
        assert self.he("Ed").name not in ("", *CAST.values())
        click(self.window, "Begin the game")
        # An evening of two Scenes.
        for planned in self.session.state.planned:
            if planned.scene.name not in SCENES:
                self.session.do(DropScene(scene=planned.id))

    def open_scene(self):
        click(self.window, "Play the next Scene")
        self.cy.sees(self.view.scene.rule)
        self.cy.photograph("heart-opening")
        click(self.window, "Start the Scene")

    def claim(self, name, label, key="G"):
        phone = self.phones[name]
        phone.tap(label)
        phone.sees("Claimed")
        press(self.window, key)
        phone.stops_seeing("Claimed")

    def earn_charms(self):
        for name, phone in self.phones.items():
            charm = self.he(name).charms[0]
            phone.sees(charm.text)
            self.claim(name, charm.label)
        click(self.window, f"Ed: {self.he('Ed').charms[0].label}")
        assert [one.pool for one in self.view.suitors] == [one.charms[0].dice for one in self.view.suitors]

    def wave_off_and_swap(self):
        self.claim("Ann", "Burp", key="X")
        self.ann.sees("Not yet: Burp")
        spare = next(one for one in self.he("Ann").suitor.spare_charms if one.dice == 1)
        for name in ("Swap a Charm", "Instead of Burp", spare.label):
            self.ann.tap(name)
        self.ann.stops_seeing("Instead of Burp")
        self.ann.tap("Swap a Charm")
        self.claim("Ann", spare.label)
        assert [deed.label for deed in self.he("Ann").deeds] == ["Princess laughs", spare.label]
        self.ann.tap("Jingle")
        self.ann.sees("Claimed")
        self.ann.photograph("heart-charms")
        self.ann.tap("Jingle")
        assert self.session.state.claims == []

    def try_events(self):
        self.cy.tap("Events")
        for event in self.view.scene.events:
            self.cy.sees(event.text)
        self.cy.tap("Roll 4 dice: Cite the rules")
        test = self.he("Cy").last_test
        assert (test.label, len(test.throw.faces)) == ("Cite the rules", 4)
        self.cy.sees(test.narration)
        assert "Roll 4 dice: Cite the rules" not in self.cy.controls
        self.claim("Cy", "Handkerchief")
        self.cy.photograph("heart-events")
        for name in ("Events", "Challenge: Arm wrestle", "Ed", "Roll against him"):
            self.bo.tap(name)
        assert {self.he(name).events[0].standing for name in ("Bo", "Ed")} == {"earned", "failed"}

    def duel(self):
        before = self.he("Di").pool, self.he("Ann").pool
        for name in ("Challenge a rival to a duel", "Ann", "Suave"):
            self.di.tap(name)
        self.di.photograph("heart-duel")
        self.di.tap("Fight the duel")
        won = 1 if self.he("Di").last_test.passed else -1
        assert (self.he("Di").pool, self.he("Ann").pool) == (before[0] + won, before[1] - won)
        self.di.stops_seeing("Challenge a rival")

    def roll_for_affection(self):
        click(self.window, "Give Favor to Bo")
        click(self.window, "End the Scene")
        pool = self.he("Bo").pool
        self.bo.tap("Spend Favor")
        assert (self.he("Bo").pool, self.he("Bo").favor) == (pool + 1, 0)
        for phone in (self.ann, self.bo, self.cy):
            assert self.he("Ann").target is None
            phone.pick("Your vote on Ann", "Purity")
        assert self.he("Ann").target == "purity"
        self.bo.sees("Votes: 3 for Purity")
        self.bo.photograph("heart-debate")
        for name in ("Bo", "Cy", "Di", "Ed"):
            click(self.window, f"{name}: Intelligence")
        for name, phone in self.phones.items():
            phone.tap("Roll ")
            phone.sees("Your roll")
            phone.sees(f"{self.he(name).roll.successes} success")
        self.bo.photograph("heart-rolled")
        assert [one.player for one in self.view.suitors if not one.roll] == ["Ed"]
        press(self.window, GOLD)
        click(self.window, "Close the Scene")

    def proclaim(self):
        for left in (5, 4, 3):
            click(self.window, f"Reveal place {left}")
            self.choose_among(self.session.state.next_out)
            place = self.view.places[0]
            for phone in self.phones.values():
                phone.sees(place.epilogue)
                unplaced = [seat.suitor for seat in self.session.state.unrevealed]
                assert not any(one.name in phone.words for one in unplaced)
        self.di.sees("Her heart goes to…")
        click(self.window, "Proclaim…")
        click(dialog(self.window), "Proclaim")
        self.choose_among(self.session.state.leaders)

    def choose_among(self, tied):
        if asked := dialog(self.window):
            click(asked, tied[0].suitor.name)


def test_an_evening_with_four_phones_and_one_player_without(app, phone):
    evening = Evening(app, phone)
    evening.choose_suitors()

    evening.open_scene()
    evening.earn_charms()
    evening.wave_off_and_swap()
    evening.try_events()
    evening.duel()
    evening.roll_for_affection()

    evening.open_scene()
    evening.earn_charms()
    evening.roll_for_affection()

    evening.proclaim()
    winner = evening.view.places[0]
    assert winner.affection == max(seat.affection for seat in evening.session.state.players)
    for each in evening.phones.values():
        for words in (winner.suitor.suitor.if_he_wins, str(winner.title), "Her secret"):
            each.sees(words)
    evening.ann.photograph("heart-over")
