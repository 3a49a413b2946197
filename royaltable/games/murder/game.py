"""Murder, as the frame sees it."""

from royaltable.core.game import Game, Section
from royaltable.core.move_context import MoveContext
from royaltable.core.text import score_text
from royaltable.core.timer import Countdown
from royaltable.games.murder import hindsight, story, view_builder
from royaltable.games.murder.commands.ending import scrap
from royaltable.games.murder.commands.seating import AddPlayers, RemovePlayer
from royaltable.games.murder.state import Evening
from royaltable.games.murder.terms import preset_of
from royaltable.games.murder.view import SeatView, TableView
from royaltable.messages import Message, joined, msg

_PRESETS = {"as_written": msg("as written"), "lively": msg("lively")}
_HIDDEN_GUN = {"deadly_unless_fired": msg("firing voids the note"), "parry": msg("a hidden gun parries")}


class Murder(Game[Evening, TableView]):
    id = "murder"
    state_type = Evening
    add_players = AddPlayers
    remove_player = RemovePlayer
    host_sees_secrets = False

    def new(self) -> Evening:
        return Evening()

    def table_view(self, state: Evening) -> TableView:
        return view_builder.table_view(state)

    def seat_view(self, state: Evening, player: str) -> SeatView:
        return view_builder.seat_view(state, player)

    def seats_hold_secrets(self, view: TableView) -> bool:
        return view.phase != "seat" and not view.on_paper and not view.ending

    def play_so_far(self, view: TableView) -> object:
        return None if view.phase == "seat" else view.model_copy(update={"setup": None})

    def countdown(self, view: TableView) -> Countdown | None:
        if view.gun_may_fire:
            return Countdown(f"gun {view.game}.{view.round}", view.setup.gun_seconds)
        if view.phase == "speak" and view.setup.speech_seconds:
            return Countdown(f"speech {view.game}.{view.round} {view.turn}", view.setup.speech_seconds)
        return None

    def names(self, state: Evening) -> dict[str, str]:
        return {guest.id: guest.name for guest in state.everyone}

    def carry_over_undo(self, left: Evening, reached: Evening, context: MoveContext) -> None:
        hindsight.carry_over(left, reached, context)

    def strip_for_copy(self, state: Evening, context: MoveContext) -> None:
        if state.deal and not state.deal.ending and not state.on_paper:
            scrap(state, "copy")
            context.say(msg("This copy comes without the unfinished deal"))

    def progress(self, view: TableView) -> Message:
        if view.phase == "seat":
            return msg("Taking seats for game {game}", game=view.game)
        if view.phase == "draw":
            return msg("Game {game}, the draw", game=view.game)
        if view.story:
            return msg("Game {game}: {verdict}", game=view.game, verdict=story.verdict(view))
        return msg("Game {game}, round {n}", game=view.game, n=view.round)

    def house_rules(self, view: TableView) -> Message:
        rules, preset = view.setup.rules, preset_of(view.setup.rules)
        switches = [
            _HIDDEN_GUN.get(rules.hidden_gun),
            msg("one bullet") if rules.bullets == "one" else None,
            msg("restless") if rules.restless else None,
        ]
        parts = [
            *([_PRESETS[preset]] if preset else switches),
            msg("scoring") if view.setup.scoring else None,
            msg("on paper") if view.on_paper else msg("on screen"),
        ]
        return msg("Rules: {rules}", rules=joined(part for part in parts if part))

    def recap(self, view: TableView) -> list[Section]:
        sections = [Section(msg("At the table"), [chair.name for chair in view.chairs])]
        if told := view.story:
            roles = msg("{knife} had the Knife, and {gun} the Gun.", knife=told.murderer, gun=told.gun_holder)
            rounds = [
                msg("Round {n}: {events}", n=n, events=story.round_line(told, past))
                for n, past in enumerate(told.rounds, 1)
            ]
            suspicions = [joined([s.name, story.suspects_line(s)], ": ") for s in told.suspicions]
            sections += [
                Section(msg("Game {n}", n=view.game), [roles, story.summary(view, told), *rounds]),
                Section(msg("Suspicions"), suspicions),
            ]
        standings = [
            msg(
                "{name}: {record}, score {score}",
                name=s.name,
                record=story.record(s),
                score=score_text(s.points),
            )
            if view.setup.scoring
            else joined([s.name, story.record(s)], ": ")
            for s in view.standings
        ]
        return [*sections, Section(msg("The evening"), standings)]
