"""Murder, as the frame sees it."""

from royaltable.core.game import Game, Section
from royaltable.core.move_context import MoveContext
from royaltable.games.murder import hindsight, story, view_builder
from royaltable.games.murder.state import Evening
from royaltable.games.murder.terms import preset_of
from royaltable.games.murder.view import TableView

_HIDDEN_GUN = {"deadly": "", "deadly_unless_fired": "firing voids the note", "parry": "a hidden gun parries"}


class Murder(Game[Evening, TableView]):
    id = "murder"
    state_type = Evening
    host_sees_secrets = False

    def new(self) -> Evening:
        return Evening()

    def table_view(self, state: Evening) -> TableView:
        return view_builder.table_view(state)

    def names(self, state: Evening) -> dict[str, str]:
        return {guest.id: guest.name for guest in (*state.players, *state.departed)}

    def carry_over_undo(self, left: Evening, reached: Evening, context: MoveContext) -> None:
        hindsight.carry_over(left, reached, context)

    def progress(self, view: TableView) -> str:
        if view.phase == "seat":
            return f"Taking seats for game {view.game}"
        if view.phase == "draw":
            return f"Game {view.game}, the draw"
        return (
            f"Game {view.game}: {story.verdict(view)}"
            if view.story
            else f"Game {view.game}, round {view.round}"
        )

    def house_rules(self, view: TableView) -> str:
        rules, preset = view.setup.rules, preset_of(view.setup.rules)
        switches = [
            _HIDDEN_GUN[rules.hidden_gun],
            "one bullet" if rules.bullets == "one" else "",
            "restless" if rules.restless else "",
        ]
        parts = [preset.lower()] if preset else switches
        parts += ["scoring" if view.setup.scoring else "", f"on {view.setup.medium}"]
        return "Rules: " + ", ".join(filter(None, parts))

    def recap(self, view: TableView) -> list[Section]:
        sections = [Section("At the table", [chair.name for chair in view.chairs])]
        if told := view.story:
            rounds = [f"Round {n}: {story.round_line(told, past)}" for n, past in enumerate(told.rounds, 1)]
            roles = f"{told.murderer} had the Knife, and {told.gun_holder} the Gun."
            sections += [
                Section(f"Game {view.game}", [roles, story.summary(view, told), *rounds]),
                Section("Suspicions", [f"{s.name}: {story.suspects_line(s)}" for s in told.suspicions]),
            ]
        standings = [
            f"{s.name}: {story.record(s)}" + (f", score {story.score(s)}" if view.setup.scoring else "")
            for s in view.standings
        ]
        return [*sections, Section("The evening", standings)]
