"""Fate Accelerated, as the frame sees it."""

from royaltable.core.game import Game, Section
from royaltable.games.fate.commands.characters import AddCharacters, RemoveCharacter
from royaltable.games.fate.seat_view import seat_view
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.table_view import table_view
from royaltable.games.fate.terms import fate_points
from royaltable.games.fate.view import CharacterView, SeatView, TableView
from royaltable.messages import Message, joined, msg


class Fate(Game[Campaign, TableView]):
    id = "fate"
    state_type = Campaign
    add_players = AddCharacters
    remove_player = RemoveCharacter

    def new(self) -> Campaign:
        return Campaign()

    def table_view(self, state: Campaign) -> TableView:
        return table_view(state)

    def seat_view(self, state: Campaign, player: str) -> SeatView:
        return seat_view(state, player)

    def play_so_far(self, view: TableView) -> object:
        return view.model_copy(update={"rules": None}) if view.night else None

    def progress(self, view: TableView) -> Message:
        if not view.night:
            return msg("Making the group")
        return msg("Night {night}, scene {scene}", night=view.night, scene=view.scene_number)

    def world_name(self, view: TableView) -> str:
        return view.world

    def house_rules(self, view: TableView) -> Message:
        return view.rules

    def recap(self, view: TableView) -> list[Section]:
        return [
            Section(msg("The world"), [line for line in (view.world, view.premise) if line]),
            Section(msg("The characters"), [_summary(character) for character in view.characters]),
            Section(msg("Aspects in play"), [aspect.text for aspect in view.aspects]),
            Section(msg("Last time"), view.last_time),
            Section(msg("Tonight in brief"), view.tonight),
        ]

    def names(self, state: Campaign) -> dict[str, str]:
        return dict(actor.mention for actor in (*state.players, *state.present))


def _summary(character: CharacterView) -> Message:
    name, points = character.name, fate_points(character.points)
    if not character.aspects:
        return msg("{name}, with {points}", name=name, points=points)
    aspects = joined((aspect.text for aspect in character.aspects), "; ")
    return msg("{name}, with {points}: {aspects}", name=name, points=points, aspects=aspects)
