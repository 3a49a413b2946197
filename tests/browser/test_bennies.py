"""A fight in Bennies, played from real browsers."""

from royaltable.games.bennies.commands.cast import AddFoes
from royaltable.games.bennies.commands.chips import SetRules
from royaltable.games.bennies.commands.combat import Deal
from royaltable.games.bennies.commands.rolling import RollDamage
from royaltable.games.bennies.commands.turns import next_turn
from royaltable.games.bennies.state import Rules
from tests.games.bennies.table import give, piles, seated, stack
from tests.support.fakes import LoadedDice


def test_an_attack_and_its_remembered_damage_are_rolled_from_a_phone(app, phone):
    session = seated("Ann")
    give(session, "p1", traits="Fighting d8", weapon="2d6")
    session.do(AddFoes(name="Guard", number=3))
    stack(session, "KH", "4D")
    session.do(Deal())
    window = app.play(session)
    app.phones(window)
    ann = phone(window.game.phones.link)
    session.rng = LoadedDice(5, 2, 5, 4)
    for name in ("Ann", "Attack in melee", "Guard 2", "Roll Fighting d8", "Roll damage"):
        ann.tap(name)
    ann.stops_seeing("You hit Guard 2")
    assert [foe.hit and foe.hit.damage for foe in session.state.foes] == [None, 9, None]


def test_three_rounds_with_a_hold_a_group_a_soak_and_a_bleeding_out(app, phone):
    window = app.play(seated("Ann", "Bo"))
    session, gm = window.session, window.host
    app.phones(window)
    ann, bo, watcher = (phone(window.game.phones.link) for _ in range(3))
    for player, seat in ((ann, "Ann"), (bo, "Bo"), (watcher, "Just watch")):
        player.tap(seat)
        player.sees("3 Bennies")

    def go_on(*cards):
        stack(session, *cards)
        assert gm.do(next_turn(gm.state, secrets=True))

    def throw(player, name, *faces):
        session.rng = LoadedDice(*faces)
        player.tap(name)

    def strike(victim, damage):
        assert gm.do(RollDamage(character=gm.state.foes[0].id, damage=damage, victims=[victim]))

    gm.do(SetRules(rules=Rules(player_awards=True)))
    gm.do(AddFoes(name="Guard", number=3))
    stack(session, "KH", "4D", "9S")
    gm.do(Deal())

    # Ann holds. The guards act on one card and hit Bo for two Wounds, and he soaks one.
    ann.sees("Your turn")
    ann.photograph("bennies-turn")
    ann.tap("Hold")
    bo.sees("You are next")
    watcher.sees("Guard: the group acts")
    watcher.sees("3 Extras")
    strike("p2", "13")
    bo.sees("Hit: 2 Wounds and Shaken")
    bo.photograph("bennies-hit")
    watcher.sees("Soak 75%")
    watcher.photograph("bennies-watcher")
    bo.tap("d8 · 81%")
    throw(bo, "Spend a Benny to Soak", 5, 2)
    bo.photograph("bennies-soaked")
    bo.tap("Take it")
    bo.sees("1 Wound · Shaken")
    go_on()
    bo.tap("d6 · 56%")
    throw(bo, "Roll Spirit", 5, 1)
    bo.tap("End my turn")
    assert not gm.state.players[1].shaken
    assert piles(session) == [3, 2]

    # She is dealt no card, and cuts in on the guards. Then they put Bo out.
    go_on("3C", "QS")
    ann.sees("Round 2")
    assert (gm.state.players[0].holding, gm.state.players[1].card) == (True, "3C")
    ann.tap("Act now")
    ann.tap("New roll")
    ann.type("Trait", "Fighting")
    ann.tap("d10")
    ann.photograph("bennies-new-roll")
    throw(ann, "Roll it", 2, 3)
    ann.sees("Fighting d10 · 85%")
    ann.photograph("bennies-rolled")
    throw(ann, "Spend a Benny to reroll", 9, 1)
    watcher.sees("raise")
    ann.tap("End my turn")
    watcher.stops_seeing("Fighting")
    strike("p2", "30")
    bo.tap("Take it")
    throw(bo, "Roll Vigor", 2, 3)
    bo.sees("Bleeding Out")
    go_on()
    bo.photograph("bennies-bleeding")
    throw(bo, "Roll Vigor", 7, 2)
    bo.tap("End my turn")

    # He is still dealt a card, and a raise stops the bleeding.
    go_on("5H", "AS", "2D")
    bo.sees("Round 3")
    assert gm.state.players[1].fate == "bleeding"
    throw(bo, "Roll Vigor", 8, 4, 2)
    bo.sees("Wounds · Out")
    assert gm.state.players[1].fate == "injured"
    bo.tap("End my turn")
    ann.sees("Your turn")
    ann.tap("Award a friend")
    ann.tap("Bo")
    ann.tap("End my turn")
    go_on()
    ann.tap("The order")
    ann.sees("The round is over")
    ann.photograph("bennies-order")
    assert (gm.view.round, piles(session)) == (3, [2, 3])


def test_a_long_name_beside_the_card_breaks_only_between_words(app, phone):
    session = seated("Maximiliana Featherstonehaugh")
    session.do(Deal())
    window = app.play(session)
    app.phones(window)
    ann = phone(window.game.phones.link)
    ann.tap("Maximiliana Featherstonehaugh")
    ann.sees("End my turn")
    surname_lines = """(() => {
        const range = new Range(), name = document.querySelector(".playing-card + * h1").firstChild;
        range.selectNode(name);
        range.setStart(name, "Maximiliana ".length);
        return range.getClientRects().length;
    })()"""
    for width in (320, 390):
        ann.look(width)
        assert ann.evaluate(surname_lines) == 1
