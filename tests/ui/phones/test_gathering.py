"""The table screen gives itself to the code until play begins, in every game."""

import pytest

from royaltable.games.bennies.commands.chips import SetRules, Spend
from royaltable.games.bennies.state import Rules
from royaltable.games.fate.commands.dials import SetDials
from royaltable.games.fate.commands.scenes import Begin
from royaltable.games.fate.dials import Dials
from royaltable.games.murder.commands.draw import FillHat
from royaltable.games.murder.commands.seating import Configure, MoveSeat
from royaltable.games.murder.terms import Setup
from royaltable.games.royal_heart.commands.preparing import NamePrincess, SetHouseRules
from royaltable.games.royal_heart.commands.seating import GoToSuitors
from royaltable.games.royal_heart.state import HouseRules
from tests.support.app import pixels, settle
from tests.support.visitor import read_qr

EVENINGS = {
    "murder": ([Configure(setup=Setup(medium="paper")), MoveSeat(player="p1", to=1)], FillHat()),
    "royal-heart": (
        [SetHouseRules(rules=HouseRules(duels=True)), NamePrincess(name="Isolde")],
        GoToSuitors(),
    ),
    "fate": ([SetDials(dials=Dials(several_boxes=True))], Begin()),
    "bennies": ([SetRules(rules=Rules(per_player=4, player_awards=True))], Spend(character="p1")),
}


@pytest.mark.parametrize("game", EVENINGS)
def test_the_code_stays_large_through_setting_up(app, game):
    setting_up, first_move = EVENINGS[game]
    window = app.play(game)
    session, screen = window.session, app.table(window)
    app.phones(window)

    def width_after(move):
        session.do(move)
        settle()
        return read_qr(pixels(screen))[1]

    for move in (session.game.add_players(names=["Ann", "Bo", "Cy"]), *setting_up):
        assert width_after(move) > 350, move
    assert width_after(first_move) < 120
