"""Royal Heart's phones, in the corners that a plain evening does not reach."""

from royaltable.games.royal_heart.commands.affection import CloseScene, NameTarget
from royaltable.games.royal_heart.commands.claims import WaveOff
from royaltable.games.royal_heart.commands.comings import Withdraw
from royaltable.games.royal_heart.commands.duels import Duel
from royaltable.games.royal_heart.commands.ending import EndCourtship, Proclaim, RevealPlace
from royaltable.games.royal_heart.commands.pencil import StrikeEvent
from royaltable.games.royal_heart.commands.scenes import AdjustPool, AwardEvent, EndScene
from royaltable.games.royal_heart.commands.seating import AddPlayers, ShowGallery
from tests.games.royal_heart.table import court_setting, his_roll, in_scene
from tests.support.phones import Handset, room_for, seated


def test_a_latecomer_chooses_like_anyone_else_and_joins_the_scene():
    session = in_scene()
    session.do(ShowGallery(suitors=court_setting().suitors))
    session.do(AddPlayers(names=["Di"]))
    di = seated(room_for(session), session.view.arriving[0].id)
    di.tap("Court Jester")
    di.tap("Burp")
    assert [deed.standing for deed in session.view.suitors[3].charms if deed.label == "Burp"] == ["claimed"]


def test_on_their_honour_a_tap_earns_and_an_event_with_one_winner_is_then_gone():
    session = in_scene(honour=True)
    room = room_for(session)
    ann, bo = seated(room, "p1"), seated(room, "p2")
    ann.tap("First to ask")
    assert (ann.find("First to ask")["badge"], ann.screen["status"]) == ("✓ 1", "1 die")
    assert bo.find("First to ask")["text"] == "A rival has won this."
    assert "offer" not in bo.find("First to ask")


def test_a_tap_on_an_event_that_she_has_struck_does_not_claim_the_next():
    session = in_scene()
    ann = seated(room_for(session), "p1")
    toast = ann.find("Toast")["offer"]
    session.do(StrikeEvent(place=3))
    assert "no longer on offer" in ann.send(toast)["refused"]
    assert session.state.claims == []


def test_each_side_of_a_waiting_duel_rolls_in_his_turn():
    session = in_scene(duels=True)
    for player in ("p1", "p2"):
        session.do(AwardEvent(player=player, event=3))
    session.do(Duel(challenger="p1", defender="p2", virtue="suave", real_dice=True))
    room = room_for(session)
    ann, bo = seated(room, "p1"), seated(room, "p2")
    assert "Roll 3 dice" not in bo.words.splitlines()
    ann.tap("Roll 3 dice")
    assert "Roll 3 dice" not in ann.words.splitlines()
    bo.tap("Roll 3 dice")
    assert sorted(one.pool for one in session.view.suitors[:2]) == [0, 2]


def test_a_phone_has_no_more_of_the_ending_than_the_table():
    def screens(targets, winner):
        """The same dice, but against Virtues that she rates differently."""
        session = in_scene(
            virtues=dict(zip(("purity", "intelligence", "independence"), targets, strict=True))
        )
        session.do(EndScene())
        for player, virtue, hits in (
            ("p1", "purity", 5),
            ("p2", "intelligence", 5),
            ("p3", "independence", 0),
        ):
            session.do(AdjustPool(player=player, dice=5))
            session.do(NameTarget(player=player, virtue=virtue))
            session.do(his_roll(session, player, successes=hits))
        room = room_for(session)
        watcher = Handset(room, "watcher")
        watcher.tap("Just watch")
        phones = [watcher, seated(room, "p1")]
        for move in (CloseScene(), EndCourtship(), RevealPlace(player="p3"), Proclaim(player=winner)):
            session.do(move)
            yield [phone.screen for phone in phones]

    pairs = zip(screens((1, 2, 3), "p1"), screens((2, 1, 3), "p2"), strict=True)
    assert [one == other for one, other in pairs] == [True, True, True, False]


def test_a_phone_says_where_he_stands():
    session = in_scene()
    room = room_for(session)
    ann, bo = seated(room, "p1"), seated(room, "p2")
    ann.tap("Toast")
    session.do(WaveOff(claim=session.state.claims[0].id))
    assert "Not yet" in ann.find("Toast")["text"]
    session.do(Withdraw(player="p2"))
    assert "You have withdrawn" in bo.words
    session.do(EndScene())
    assert "You roll once your Virtue is agreed" in ann.words
