import pytest

from royaltable.games.murder.commands.ending import CallOff, Unmask
from royaltable.games.murder.commands.gun import AnswerShot, Shoot
from royaltable.games.murder.commands.notes import AnswerNamed, EnterNotes, ReadNotes
from tests.games.murder.party import NAMES, Party


def on_paper(names=NAMES[:5], **rules):
    return Party(names, medium="paper", **rules).draw()


def reading(party):
    party.write().wait()
    party.do(ReadNotes())
    return party


def test_the_app_knows_no_roles():
    deal = on_paper().round(note="Cy").session.state.deal
    assert (deal.knife, deal.gun) == (None, None)


@pytest.mark.parametrize(("shown", "phase"), [(False, "ask_named"), (True, "aftermath")])
def test_it_asks_about_the_gun_only_while_that_is_hidden(shown, phase):
    party = reading(on_paper().round(show_gun=shown))
    party.do(EnterNotes(named=party.id("Cy")))
    assert party.view.phase == phase


def test_a_note_that_names_the_known_gun_counts_as_innocent():
    party = on_paper(restless=True).round(note="Bo", show_gun=True).round()
    assert party.dead() == []
    assert party.view.restless


def test_a_quiet_restless_round_is_a_foul_and_play_goes_on():
    party = on_paper(restless=True).round().round().round()
    assert party.session.log.public().count("Foul: the Murderer had to name someone this round") == 1
    assert (party.view.round, party.view.restless) == (4, True)


def test_it_works_out_the_last_role_for_itself():
    party = reading(on_paper(NAMES[:3]))
    party.do(EnterNotes(named=party.id("Cy")))
    party.do(AnswerNamed(player=party.id("Cy"), gun=False))
    party.do(Unmask(player=party.id("Ann"), role="knife"))
    assert (party.view.winner, party.chair("Bo").role) == ("murderer", "gun")


def test_impossible_entries_say_why():
    party = on_paper(NAMES[:4]).round(note="Di", show_gun=True).write()
    why = party.why_not
    assert why(Shoot(player=party.id("Cy"), target=party.id("Ann"))) == (
        "Bo has the gun, so Cy cannot have it too."
    )
    party.shoot("Cy")
    party.do(ReadNotes())
    assert why(EnterNotes(named=party.id("Di"))).startswith("Di died in an earlier round")
    assert why(EnterNotes(named=party.id("Ann"))).startswith("Only Ann can be the Murderer now")


def test_an_answer_to_another_question_is_refused():
    party = on_paper().write()
    why, ed = party.why_not, party.id("Ed")
    party.do(Shoot(player=party.id("Bo"), target=party.id("Cy")))
    assert why(AnswerShot(player=ed, murderer=True)) == "It is another player who was shot."
    party = reading(on_paper())
    party.do(EnterNotes(named=party.id("Cy")))
    assert party.why_not(AnswerNamed(player=ed, gun=True)) == "It is another player who was named."
    party = on_paper()
    party.do(CallOff())
    assert party.why_not(Unmask(player=ed, role="gun")) == "The app is asking for another role."


def test_impossible_roles_say_why():
    party = on_paper().round(note="Ed")
    party.do(CallOff())
    why = party.why_not
    assert (
        why(Unmask(player=party.id("Ed"), role="knife"))
        == "Ed died a Bystander, so cannot have had the Knife."
    )
    party.do(Unmask(player=party.id("Ann"), role="knife"))
    assert (
        why(Unmask(player=party.id("Ann"), role="gun"))
        == "Ann had the Knife, so cannot have had the Gun too."
    )
    party.do(Unmask(player=party.id("Di"), role="gun"))
    assert (party.view.story.murderer, party.view.story.gun_holder) == ("Ann", "Di")
