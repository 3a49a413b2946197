"""Bennies from a phone, with no browser."""

from random import Random

import pytest

from royaltable.games.bennies.commands.cast import AddFoes, RemoveFoes
from royaltable.games.bennies.commands.chips import SetRules
from royaltable.games.bennies.commands.combat import Deal, DealNextRound
from royaltable.games.bennies.commands.conditions import SetConviction, SpendConviction
from royaltable.games.bennies.commands.real_dice import AskForDice
from royaltable.games.bennies.commands.rolling import Attack, RollDamage, RollToRecover, RollTrait
from royaltable.games.bennies.commands.turns import ActNow, Hold, SetActed
from royaltable.games.bennies.commands.wounds import SetShaken, SetWounds
from royaltable.games.bennies.deck import shuffle_due
from royaltable.games.bennies.state import Rules
from tests.games.bennies.table import apply_hit, piles, seated, soak, stack
from tests.support import phones
from tests.support.fakes import LoadedDice


def fight(*cards):
    session = seated("Ann", "Bo")
    session.do(AddFoes(name="Ogre", wild_card=True, parry=7, toughness=11))
    stack(session, *cards or ("KH", "9S", "4D"))
    session.do(Deal())
    room = phones.room_for(session)
    return session, phones.seated(room, "p1"), phones.seated(room, "p2")


def test_a_trait_is_named_as_it_is_first_rolled_and_is_then_one_tap_with_its_chance():
    session, ann, _ = fight()
    session.rng = LoadedDice(2, 3, 5, 1)
    given = {"Trait": "Notice", "Die": "d8", "Part of the die": "+0", "Modifier": "+0"}
    assert "shown" in ann.tap("Roll it", given)
    # A d8 and a d6 both miss 4 in 3/8 of 1/2 of rolls.
    assert ann.find("Notice")["text"] == "Notice d8 · 81%"
    assert "A reroll: 81% to succeed" in phones.words_in(
        [block for block in ann.screen["tabs"][0]["blocks"] if block.get("key") == "roll"]
    )
    ann.tap("Spend a Benny to reroll · 81%")
    assert (session.state.players[0].roll.total, piles(session)) == (5, [2, 3])


def test_a_benny_redraws_or_ends_being_shaken_and_each_says_its_chance():
    session, _, bo = fight()
    session.do(SetShaken(character="p2", shaken=True))
    # Of the 51 cards out of sight, 21 beat the 9 of spades: two Jokers, and five ranks less Ann's King.
    stack(session, "AS")
    bo.tap("Spend a Benny to redraw · 41% better")
    bo.tap("Spend a Benny to stop being Shaken · 100%")
    me = session.state.players[1]
    assert (me.card, me.shaken, me.bennies) == ("AS", False, 1)


def test_a_soak_asks_for_vigor_once_and_gives_its_chances():
    session, ann, _ = fight()
    ogre = session.state.foes[0].id
    session.do(RollDamage(character=ogre, damage="9", victims=["p1"]))
    assert ann.tap("Spend a Benny to Soak")["refused"] == "Pick one first."
    session.rng = LoadedDice(5, 1)
    ann.tap("Spend a Benny to Soak", {"Your Vigor die": "d8 · 81%"})
    assert (session.state.players[0].wounds, piles(session)) == (0, [2, 3])
    session.do(RollDamage(character=ogre, damage="13", victims=["p1"]))
    # Eight or more comes on 1 in 8 of the d8 and 5 in 36 of the d6.
    assert "Vigor d8 soaks at least one 81% of the time, and all of them 25%." in ann.words


def test_a_friend_is_awarded_one_only_with_the_switch_on():
    session, ann, _ = fight()
    assert "Award a friend" not in ann.words
    session.do(SetRules(rules=Rules(player_awards=True)))
    ann.room.publish()
    ann.tap("Bo · 3 Bennies")
    assert piles(session) == [3, 4]
    assert "Bo · 4 Bennies" in ann.words


def test_a_hit_is_accounted_for_without_a_foes_name_or_total():
    session, ann, bo = fight()
    session.do(RollDamage(character=session.state.foes[0].id, damage="14", victims=["p1"]))
    assert "It beats your Toughness by 2 raises." in ann.words
    assert not any(secret in phones.words_in(ann.screen["tabs"][0]["blocks"][1]) for secret in ("14", "Ogre"))
    session.do(soak(session, "p1", faces=[5, 2]))
    assert "You have soaked 1 of 2." in ann.words
    assert "A reroll Soaks it 26% of the time." in bo.words
    session.do(apply_hit(session, "p1"))
    session.do(RollDamage(character="p2", damage="6", victims=["p1"]))
    assert "Bo deals you 6 damage. It reaches your Toughness, and you are Shaken already." in ann.words
    assert "You would have 2 Wounds in all." in ann.words


def test_real_dice_that_the_gm_asks_for_are_typed_on_the_phone_and_the_foes_parry_is_not_shown():
    session, ann, _ = fight()
    session.do(AskForDice(move=Attack(character="p1", sides=8, victim=session.state.foes[0].id)))
    assert "missing" in ann.tap("Enter them", {"The faces": "5"})["refused"]
    ann.tap("Enter them", {"The faces": "5 2"})
    assert (session.state.players[0].roll.total, session.state.requests) == (5, [])
    assert "7" not in phones.words_in(ann.screen["tabs"][0]["blocks"][1])


def test_a_player_attacks_a_foe_in_sight_against_its_parry_and_rolls_the_damage():
    session, ann, bo = fight()
    session.do(AddFoes(name="Ghost", hidden=True))
    assert "Attack in melee" not in bo.words
    assert ann.find("Attack whom")["options"] == ["Ogre"]
    session.rng = LoadedDice(8, 3, 2, 5, 4, 3)
    ann.tap("Roll Fighting", {"Attack whom": "Ogre", "Your Fighting die": "d8", "Add to this roll": "+0"})
    assert "You hit Ogre with a raise" in ann.words
    assert "against 7" not in ann.words
    assert "redraw" not in ann.words
    assert "Spend a Benny to reroll" not in ann.words
    ann.tap("Roll damage", {"Damage": "d8+d6"})
    assert (session.state.foes[0].hit.damage, session.state.players[0].weapon) == (12, "d8+d6")
    assert ann.find("Roll Fighting")["text"] == "Roll Fighting d8"


def test_a_player_can_neither_find_a_hidden_foe_nor_deal_damage_without_a_hit():
    session, _, _ = fight()
    session.do(AddFoes(name="Ghost", hidden=True))
    ogre, ghost = (foe.id for foe in session.state.foes)
    moves = [Attack(character="p1", sides=8, victim=victim) for victim in (ghost, "nobody")]
    moves.append(RollDamage(character="p1", damage="9", victims=[ogre]))
    assert {str(session.obstacle(move, "p1")) for move in moves} == {"That move is not yours to make."}


def test_a_roll_to_recover_takes_a_modifier():
    session, ann, _ = fight()
    session.do(SetShaken(character="p1", shaken=True))
    session.rng = LoadedDice(2, 1)
    ann.tap("Roll Spirit", {"Your Spirit die": "d6 · 75%", "Add to this roll": "+2"})
    assert not session.state.players[0].shaken


class LowCards(Random):
    """Draws from the bottom of the deck, which leaves the high cards for those in sight."""

    def randint(self, a, b):
        return b if b > 12 else super().randint(a, b)


class Wire:
    """A fight, and every reply that a long poll or a tap would bring to each phone."""

    def __init__(self):
        self.session = session = seated("Ann", "Bo")
        self.room = phones.room_for(session)
        self.phones = [
            phones.seated(self.room, "p1"),
            phones.seated(self.room, "p2"),
            phones.Handset(self.room, "watcher"),
            phones.Handset(self.room, "visitor"),
        ]
        self.phones[2].tap("Just watch")
        self.sent = [self.room.visit(phone.name) for phone in self.phones]

    def do(self, command):
        self.session.do(command)
        self.sent += self.room.publish().items()

    def tap(self, seat, name):
        self.sent.append(self.phones[seat].tap(name))
        self.sent += self.room.publish().items()


@pytest.mark.parametrize("seed", range(6))
def test_hidden_foes_leave_no_trace_in_the_bytes_or_the_number_of_replies(seed):
    plain, haunted, rng = Wire(), Wire(), LowCards(seed)
    session, lurkers = haunted.session, ("XR", "AH", "QD")[seed % 3]

    def haunt():
        """They are added, dealt cards, act, are hurt and are removed, and no phone is woken."""
        before, session.rng = len(haunted.sent), rng
        haunted.do(AddFoes(name="Ghost", number=rng.randint(1, 2), wild_card=rng.random() < 0.5, hidden=True))
        ghost, *_ = ghosts = [foe.id for foe in session.state.foes if foe.hidden]
        moves = [
            RollTrait(character=ghost, sides=8, trait="Stealth"),
            Attack(character=ghost, sides=6, victim="p1"),
            RollDamage(character=ghost, damage="9", victims=ghosts[-1:]),
            Hold(character=ghost),
            ActNow(character=ghost),
            SetActed(character=ghost),
        ]
        for move in moves[: rng.randint(0, len(moves))]:
            if not session.obstacle(move):
                haunted.do(move)
        haunted.do(RemoveFoes(foes=ghosts))
        haunted.do(AddFoes(name="Lurker", hidden=True))
        assert len(haunted.sent) == before

    def both(step, cards=(), dice=(), *, new_round=False):
        haunt()
        for wire in (plain, haunted):
            wire.session.rng = LoadedDice(*dice)
            if cards:
                stack(wire.session, *cards, shuffled=new_round and shuffle_due(wire.session.state))
            step(wire)

    def guard(wire):
        return next(foe.id for foe in wire.session.state.foes if not foe.hidden)

    both(lambda wire: wire.do(AddFoes(name="Guard", number=3)))
    both(lambda wire: wire.do(Deal()), cards=("KH", "QS", "JD", lurkers))
    assert session.state.foes[-1].card == lurkers
    both(lambda wire: wire.tap(0, "d8 · 81%"), dice=(2, 3))
    both(lambda wire: wire.tap(0, "Spend a Benny to reroll"), dice=(5, 1))
    both(lambda wire: wire.tap(0, "Hold"))
    both(lambda wire: wire.tap(1, "Spend a Benny to redraw"), cards=("QC",))
    both(lambda wire: wire.tap(1, "End my turn"))
    both(lambda wire: wire.do(RollDamage(character=guard(wire), damage="10", victims=["p2"])))
    both(lambda wire: wire.do(apply_hit(wire.session, "p2")))
    both(lambda wire: wire.do(SetActed(character=guard(wire))))
    both(lambda wire: wire.do(DealNextRound()), cards=("JC", "AD", "AC"), new_round=True)
    both(lambda wire: wire.tap(0, "Act now"))
    assert len(plain.sent) > 30
    assert haunted.sent == plain.sent


def test_conviction_does_not_look_like_harm():
    session, ann, _ = fight()
    session.do(SetShaken(character="p1", shaken=True))
    session.do(SetConviction(character="p1", conviction=2))
    session.do(SpendConviction(character="p1"))
    about = ann.screen["tabs"][0]["blocks"][0]["blocks"][-1]["blocks"]
    tones = {block.get("text"): block.get("tone") for block in about}
    assert (tones["Shaken"], tones["Conviction +d6 · 1 Conviction"]) == ("bad", "gold")


def test_a_hit_whose_damage_was_never_rolled_is_logged_as_the_turn_passes():
    session, ann, _ = fight()
    assert not ann.find("End my turn").get("confirm")
    session.do(Attack(character="p1", victim=session.state.foes[0].id, sides=8, faces=[7, 2]))
    assert ann.find("End my turn")["confirm"] == "Tap again to give up the hit"
    ann.tap("End my turn")
    assert session.log.public()[-1] == "Ann rolled no damage for 1 hit."


def test_the_dead_are_offered_no_rolls():
    session, ann, _ = fight()
    assert "Roll a trait" in ann.words
    session.do(SetWounds(character="p1", wounds=4))
    session.do(RollToRecover(character="p1", ordeal="out", faces=[1, 1]))
    assert session.state.players[0].fate == "dead"
    assert "Roll a trait" not in ann.words
    assert "dice" not in [tab["key"] for tab in ann.screen["tabs"]]


def test_a_death_that_a_benny_could_undo_is_not_passed_over_with_one_tap():
    session, ann, _ = fight()
    session.do(SetWounds(character="p1", wounds=4))
    session.do(RollToRecover(character="p1", ordeal="out", faces=[2, 3]))
    session.do(RollToRecover(character="p1", ordeal="bleeding", faces=[2, 3]))
    assert session.state.players[0].fate == "dead"
    assert ann.find("End my turn")["confirm"] == "Tap again to give up the reroll"
