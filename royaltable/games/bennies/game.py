"""Bennies: an unofficial token and dice companion for Savage Worlds."""

from royaltable.core.game import Game, Section
from royaltable.core.move_context import MoveContext
from royaltable.games.bennies.characters import is_hidden
from royaltable.games.bennies.commands.cast import AddPlayers, RemovePlayer
from royaltable.games.bennies.seat_view import SeatView, seat_view
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.view import Figure, TableView, table_view
from royaltable.messages import Message, joined, msg, plural


class Bennies(Game[Campaign, TableView]):
    id = "bennies"
    state_type = Campaign
    add_players = AddPlayers
    remove_player = RemovePlayer

    def new(self) -> Campaign:
        return Campaign()

    def table_view(self, state: Campaign) -> TableView:
        return table_view(state)

    def seat_view(self, state: Campaign, player: str) -> SeatView:
        return seat_view(state, player)

    def play_so_far(self, view: TableView) -> object:
        return view.model_copy(update={"per_player": None, "player_awards": None})

    def progress(self, view: TableView) -> Message:
        if view.round:
            return msg("Night {night}, round {round}", night=view.night, round=view.round)
        return msg("Night {night}", night=view.night)

    def house_rules(self, view: TableView) -> Message:
        nightly = plural("{count} Benny a night", "{count} Bennies a night", view.per_player)
        awards = msg("Players may award them") if view.player_awards else msg("Only the GM awards them")
        return joined([nightly, awards], " · ")

    def recap(self, view: TableView) -> list[Section]:
        return [
            Section(msg("The players"), [_standing(each) for each in view.figures if each.kind == "hero"])
        ]

    def names(self, state: Campaign) -> dict[str, str]:
        return dict(each.mention for each in state.characters if not is_hidden(each))

    def carry_over_undo(self, left: Campaign, reached: Campaign, context: MoveContext) -> None:
        """Asking for real dice is no step, so one undo takes back a whole roll."""
        cast = {each.id for each in reached.characters}
        reached.requests = [request for request in left.requests if request.character in cast]


def _standing(player: Figure) -> Message:
    facts = [plural("{count} Benny", "{count} Bennies", player.bennies or 0)]
    if player.wounds:
        facts.append(plural("{count} Wound", "{count} Wounds", player.wounds))
    if player.conviction:
        facts.append(msg("{tokens} Conviction", tokens=player.conviction))
    facts += (
        [msg("out of the fight")] if player.out and player.fate in (None, "injured") else player.conditions
    )
    return joined([player.name, joined(facts)], ": ")
