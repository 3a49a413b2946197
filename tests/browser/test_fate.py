"""A night of Fate in real browsers."""

from royaltable.games.fate.commands.aspects import AddAspect
from royaltable.games.fate.commands.harm import Absorb, DealHit
from royaltable.games.fate.commands.milestones import FinishMilestone, ReachMilestone
from royaltable.games.fate.commands.opposition import AddFoe
from royaltable.games.fate.commands.points import OfferCompel
from royaltable.games.fate.commands.results import Settle
from royaltable.games.fate.commands.rolls import AdjustTotal
from royaltable.games.fate.commands.scenes import Begin, NewNight
from royaltable.games.fate.commands.struggles import GiveTurn, StartConflict
from royaltable.games.fate.commands.zones import AddZone

CHARACTERS = {
    "Ann": ("Wren Thistledown", "Apprentice Librarian of the Drowned Archive", "I Read It Aloud"),
    "Bo": ("Osric", "Seventh Son of a Storm Witch", "Owes the Ferryman More Than Money"),
}


def make_character(phone, player):
    name, concept, trouble = CHARACTERS[player]
    phone.type("Your name", player)
    phone.tap("Join")
    phone.type("Your character’s name", name)
    phone.type("High concept", concept)
    phone.type("Trouble", trouble)
    phone.tap("Pick a ready-made set")
    phone.tap("The Bruiser")
    phone.tap("Add a stunt")
    phone.type("The stunt’s name", "Pocket Squall")
    phone.type("When it applies, or what it does", "under an open sky")
    phone.tap("Forceful")
    phone.tap("Attack")
    phone.tap("Keep it as +2")


def test_from_making_characters_through_a_conflict_to_the_next_night(app, phone):
    window = app.play("fate")
    session, link = window.session, app.phones(window)
    ann, bo = phone(link), phone(link)
    make_character(ann, "Ann")
    make_character(bo, "Bo")
    ann.photograph("fate-making")
    for each in (ann, bo):
        each.tap("I am ready")
    bo.sees("You are ready")
    made = [(each.character, *(aspect.text for aspect in each.aspects[:2])) for each in session.state.players]
    assert made == list(CHARACTERS.values())

    session.do(AddFoe(scene="s0", name="4 biting books", mooks=True))
    session.do(AddAspect(scene="s0", text="Ladders Spinning Loose"))
    for name in ("The stacks", "The gallery"):
        session.do(AddZone(scene="s0", name=name))
    session.do(Begin())
    session.do(StartConflict())
    session.do(GiveTurn(character="p2"))
    bo.sees("Your turn")
    bo.tap("The scene")
    bo.tap("The gallery")
    bo.photograph("fate-scene")
    bo.tap("Now")
    bo.photograph("fate-turn")
    bo.tap("Forceful +3")
    roll = session.state.roll
    session.do(AdjustTotal(roll=roll.id, role="actor", by=-1 - roll.margin()))
    bo.tap("Pocket Squall")
    bo.tap("Seventh Son")
    ann.tap("Help Osric")
    bo.photograph("fate-roll")
    ann.photograph("fate-helping")
    assert (session.state.roll.margin(), session.state.players[1].points) == (4, 2)
    session.do(Settle(roll=roll.id))
    if hit := session.state.hit:
        session.do(Absorb(hit=hit.id))

    session.do(DealHit(character="p1", shifts=4))
    ann.type("Name the consequence", "Papercuts Everywhere")
    ann.photograph("fate-hit")
    ann.tap("Moderate")
    session.do(OfferCompel(character="p1", aspect=session.state.players[0].aspects[1].id))
    ann.sees("I Read It Aloud")
    ann.photograph("fate-compel")
    ann.tap("Accept")
    session.do(ReachMilestone(size="significant"))
    ann.tap("Raise one")
    ann.photograph("fate-milestone")
    ann.tap("Forceful +4")
    session.do(FinishMilestone())
    session.do(NewNight())
    bo.sees("Night 2")
    bo.sees("3 Fate Points")
    ann.tap("My sheet")
    ann.sees("Papercuts Everywhere")
    ann.photograph("fate-sheet")
    assert (session.state.players[0].approaches["forceful"], session.state.players[0].points) == (4, 4)
