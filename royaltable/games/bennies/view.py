"""What the table may know. It holds no ids, since a gap in them would betray a hidden foe."""

from royaltable.core.state import View
from royaltable.games.bennies.harm import waiting_harm
from royaltable.games.bennies.rolls import Roll, RollKind
from royaltable.games.bennies.state import Campaign, Character, Hero
from royaltable.messages import Message


class Figure(View):
    """A character as seen from across the table. A foe's Bennies and Wounds are None."""

    name: str
    foe: bool
    bennies: int | None
    wounds: int | None
    incoming: int
    """Wounds that are waiting for a player to Soak or take them."""
    shaken: bool
    out: bool
    card: str | None
    acted: bool
    acting: bool


class RollView(View):
    name: str
    kind: RollKind
    dice: list[int]
    throw: list[int]
    """The latest throw, which is not always the one that counts."""
    latest: int
    total: int
    rerolls: int
    formula: Message
    outcome: Message
    success: bool
    critical: bool


class TableView(View):
    night: int
    round: int
    figures: list[Figure]
    """In order of play. Foes are here only during a fight."""
    roll: RollView | None
    per_player: int
    player_awards: bool


def figure(character: Character, *, acting: bool, numbers: bool) -> Figure:
    return Figure(
        name=character.name,
        foe=not isinstance(character, Hero),
        bennies=character.bennies if numbers and character.wild_card else None,
        wounds=character.wounds if numbers else None,
        incoming=waiting_harm(character).wounds if numbers and character.hit else 0,
        shaken=character.shaken and not character.out,
        out=character.out,
        card=character.card,
        acted=character.acted,
        acting=acting,
    )


def roll_view(name: str, roll: Roll) -> RollView:
    return RollView(
        name=name,
        kind=roll.kind,
        dice=roll.dice,
        throw=roll.last,
        latest=roll.total_of(roll.last),
        total=roll.total,
        rerolls=roll.rerolls,
        formula=roll.formula,
        outcome=roll.outcome,
        success=roll.kind != "damage" and roll.successes > 0,
        critical=roll.critical,
    )


def table_view(state: Campaign) -> TableView:
    acting = state.whose_turn(secrets=False)
    cast = state.order(secrets=False) if state.combat.round else state.present
    roller = state.character(state.roller) if state.roller else None
    return TableView(
        night=state.night,
        round=state.combat.round,
        figures=[figure(each, acting=each is acting, numbers=isinstance(each, Hero)) for each in cast],
        roll=roll_view(roller.name, roller.roll) if roller and roller.roll else None,
        per_player=state.rules.per_player,
        player_awards=state.rules.player_awards,
    )
