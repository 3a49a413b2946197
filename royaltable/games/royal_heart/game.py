"""To Win the Royal Heart, by Gene Freak."""

from royaltable.core.game import Game, Section
from royaltable.core.move_context import MoveContext
from royaltable.core.text import figure
from royaltable.core.timer import Countdown
from royaltable.games.royal_heart.commands.seating import AddPlayers, RemovePlayer
from royaltable.games.royal_heart.state import Answer, Court, Phase
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES, ordinal
from royaltable.games.royal_heart.view import (
    Ending,
    Place,
    SeatView,
    SuitorView,
    TableView,
    seat_view,
    table_view,
)
from royaltable.messages import Message, joined, msg


class RoyalHeart(Game[Court, TableView]):
    id = "royal-heart"
    state_type = Court
    add_players = AddPlayers
    remove_player = RemovePlayer

    def new(self) -> Court:
        return Court()

    def table_view(self, state: Court) -> TableView:
        return table_view(state)

    def seat_view(self, state: Court, player: str) -> SeatView:
        return seat_view(state, player)

    def carry_over_undo(self, left: Court, reached: Court, context: MoveContext) -> None:
        reached.gallery, reached.highlighted = left.gallery, left.highlighted

    def play_so_far(self, view: TableView) -> object:
        return None if view.phase == "prepare" else view.model_copy(update={"rules": None})

    def countdown(self, view: TableView) -> Countdown | None:
        """Set as a Scene is read out, and running while it is played."""
        if view.scene is None:
            return None
        minutes = view.scene.minutes
        return Countdown("scene", minutes and minutes * 60, view.phase == "scene", counts_up=not minutes)

    def progress(self, view: TableView) -> Message:
        if view.ending:
            return msg("Won by {name}", name=view.standings[0].player)
        outside_scenes: dict[Phase, Message] = {
            "prepare": msg("Preparing"),
            "suitors": msg("Choosing Suitors"),
            "interlude": msg("Before Scene {n} of {all}", n=view.scene_number, all=view.scene_count),
            "proclaim": msg("Awaiting the proclamation"),
        }
        return outside_scenes.get(
            view.phase, msg("Scene {n} of {all}", n=view.scene_number, all=view.scene_count)
        )

    def world_name(self, view: TableView) -> str:
        return view.setting

    def house_rules(self, view: TableView) -> Message:
        rules = view.rules
        switches = {
            msg("Affection adds up"): rules.affection == "running",
            msg("Only the latest Scene counts"): rules.affection == "latest",
            msg("no result below 0"): rules.floor,
            msg("open scores"): rules.open_scores,
            msg("duels"): rules.duels,
            msg("on their honour"): rules.honour,
        }
        return joined((words for words, on in switches.items() if on), " · ")

    def recap(self, view: TableView) -> list[Section]:
        earlier = [
            msg("Won by {name} as {suitor}", name=game.player, suitor=game.suitor) for game in view.past
        ]
        her = msg("Princess {name}", name=view.princess) if view.princess else msg("The Princess")
        suitors = [joined([_introduce(one), *_answered(one.answers)], " ") for one in view.suitors]
        suitors += [
            joined([_introduce(one), msg("He withdrew."), *_answered(one.answers)], " ")
            for one in view.withdrawn
        ]
        verdict = _reveal(view.standings[0], view.ending) if view.ending else []
        return [
            Section(
                her,
                _answered(view.answers) or ([msg("She kept her story to herself.")] if view.princess else []),
            ),
            Section(msg("The Suitors"), suitors),
            Section(msg("The courtship"), [joined(chapter.lines, " ") for chapter in view.chronicle]),
            Section(msg("The proclamation"), [*map(_fate, reversed(view.places)), *verdict]),
            Section(msg("Earlier games"), earlier),
        ]


def _fate(place: Place) -> Message:
    line = msg(
        "{place}: {suitor} ({name}), {title}, with Affection {n}.",
        place=ordinal(place.place),
        suitor=place.suitor.name,
        name=place.suitor.player,
        title=place.title,
        n=figure(place.affection),
    )
    return joined(filter(None, [line, place.deed, place.epilogue]), " ")


def _reveal(winner: SuitorView, ending: Ending) -> list[Message]:
    who = {"suitor": winner.name, "name": winner.player}
    virtues = joined(
        joined([HER_VIRTUE_NAMES[virtue], rating], " ") for virtue, rating in ending.virtues.items()
    )
    return [
        msg("Her heart goes to {suitor} ({name}), whom she chose from a tie.", **who)
        if ending.tied
        else msg("Her heart goes to {suitor} ({name}).", **who),
        msg("Her Virtues were {virtues}.", virtues=virtues),
    ]


def _introduce(suitor: SuitorView) -> Message:
    if not suitor.name:
        return msg("{name}.", name=suitor.player)
    if suitor.affection is None:
        return msg("{name} as {suitor}.", name=suitor.player, suitor=suitor.name)
    return msg(
        "{name} as {suitor}, with Affection {n}.",
        name=suitor.player,
        suitor=suitor.name,
        n=figure(suitor.affection),
    )


def _answered(answers: list[Answer]) -> list[str]:
    return [f"{one.question} {one.answer}" for one in answers]
