"""What the table may know. It holds no ids, since a gap in them would betray a hidden foe."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from royaltable.core.state import View
from royaltable.games.bennies.characters import Character, Fate, Hero, group_of, is_enemy, is_hidden
from royaltable.games.bennies.harm import waiting_harm
from royaltable.games.bennies.odds import chance_of, reroll_prospect
from royaltable.games.bennies.rolls import Roll, RollKind
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.stats import VIGOR
from royaltable.games.bennies.traits import attempt, die_for, is_convinced
from royaltable.games.bennies.turns import ORDEAL_WORDS, owed
from royaltable.messages import Message, msg

Kind = Literal["hero", "ally", "wild_card", "extra"]


class Figure(View):
    """A character as seen from across the table. A foe's numbers are None."""

    name: str
    kind: Kind
    foe: bool
    wild_card: bool
    group: int | None
    """The same for all who share a card."""
    bennies: int | None
    conviction: int | None
    wounds: int | None
    fatigue: int | None
    struck: bool
    """Whether a hit is waiting."""
    incoming: int
    """The Wounds that it would deal."""
    soak: Fraction | None
    """The chance to cancel at least one, while a Soak can be tried."""
    soak_again: Fraction | None
    """The chance to cancel more, while that Soak can be rerolled."""
    shaken: bool
    out: bool
    fate: Fate | None
    conditions: list[Message]
    """The most pressing first."""
    boons: list[Message]
    """Conviction, at work and in hand."""
    owes: Message | None
    """The free roll that is due."""
    card: str | None
    holding: bool
    acted: bool
    acting: bool


class RollView(View):
    name: str
    kind: RollKind
    title: Message | str
    against: str | None
    target: int | None
    dice: list[int]
    labels: list[Message | str]
    throw: list[int]
    """The latest throw, which is not always the one that counts."""
    counted: list[bool]
    latest: int
    total: int
    totals: list[int]
    rerolls: int
    formula: Message
    outcome: Message
    success: bool
    critical: bool


class TableView(View):
    night: int
    round: int
    figures: list[Figure]
    """In order of play. Foes and allies are here only during a fight."""
    roll: RollView | None
    per_player: int
    player_awards: bool


def figures(state: Campaign, cast: Sequence[Character], *, secrets: bool) -> list[Figure]:
    acting = {each.id for each in state.acting(secrets=secrets)}
    groups = [group for group, size in Counter(map(group_of, cast)).items() if size > 1]
    numbers = {group: number for number, group in enumerate(groups, 1)}
    return [
        _figure(state, each, each.id in acting, numbers.get(group_of(each)), secrets or not is_enemy(each))
        for each in cast
    ]


def _figure(state: Campaign, who: Character, acting: bool, group: int | None, numbers: bool) -> Figure:
    struck, out, enemy = numbers and who.hit is not None, who.out, is_enemy(who)
    foe: Kind = "wild_card" if who.wild_card else "extra"
    return Figure(
        name=who.name,
        kind="hero" if isinstance(who, Hero) else foe if enemy else "ally",
        foe=enemy,
        wild_card=who.wild_card,
        group=group,
        bennies=who.bennies if numbers and who.wild_card else None,
        conviction=who.conviction if numbers else None,
        wounds=who.wounds if numbers else None,
        fatigue=who.fatigue if numbers else None,
        struck=struck,
        incoming=waiting_harm(who).wounds if struck else 0,
        soak=soak_chance(state, who) if struck else None,
        soak_again=_soak_again(who) if struck else None,
        shaken=who.shaken and not out,
        out=out,
        fate=who.fate,
        conditions=_conditions(who, numbers),
        boons=_boons(state, who) if numbers and not out else [],
        owes=ORDEAL_WORDS[due[0]] if numbers and (due := owed(state, who)) else None,
        card=who.card,
        holding=who.holding,
        acted=who.acted,
        acting=acting,
    )


def _conditions(who: Character, numbers: bool) -> list[Message]:
    if who.out:
        return [{"dead": msg("Dead"), "bleeding": msg("Bleeding Out")}.get(who.fate or "", msg("Out"))]
    conditions = (
        who.stunned and msg("Stunned"),
        who.shaken and msg("Shaken"),
        who.holding and msg("On Hold"),
        who.distracted and msg("Distracted"),
        who.vulnerable and msg("Vulnerable"),
        numbers and who.fatigue and msg("Fatigue {level}", level=who.fatigue),
    )
    return [words for words in conditions if isinstance(words, Message)]


def _boons(state: Campaign, who: Character) -> list[Message]:
    boons = (
        is_convinced(state, who) and msg("Conviction +d6"),
        who.conviction and msg("{tokens} Conviction", tokens=who.conviction),
    )
    return [words for words in boons if isinstance(words, Message)]


def soak_chance(state: Campaign, who: Character, wounds: int = 1) -> Fraction | None:
    """Of cancelling that many Wounds. None if there is no Soak to try, or no Benny of their own for it."""
    if not (who.hit and who.hit.soaked is None and who.bennies and waiting_harm(who).wounds):
        return None
    return chance_of(attempt(state, who, die_for(who, VIGOR), action=False), raises=wounds - 1)


def _soak_again(who: Character) -> Fraction | None:
    roll = who.roll
    if not (roll and roll.kind == "soak" and who.bennies) or roll.settled or roll.critical:
        return None
    odds = reroll_prospect(roll)
    return odds.chance if odds else None


def roll_view(state: Campaign, who: Character, *, secrets: bool = False) -> RollView | None:
    if (roll := who.roll) is None:
        return None
    aimed = [] if roll.kind == "soak" else map(state.character, roll.victims)
    return RollView(
        name=who.name,
        kind=roll.kind,
        title=roll.title,
        against=", ".join(each.name for each in aimed if secrets or not is_hidden(each)) or None,
        target=None if roll.kind == "damage" or (roll.secret and not secrets) else roll.target,
        dice=roll.dice,
        labels=_labels(roll),
        throw=roll.last,
        counted=_counted(roll),
        latest=roll.totals_of(roll.last)[0],
        total=roll.total,
        totals=roll.totals_of(roll.best),
        rerolls=roll.rerolls,
        formula=roll.formula(secrets=secrets),
        outcome=roll.outcome,
        success=roll.kind != "damage" and roll.successes > 0,
        critical=roll.critical,
    )


def _labels(roll: Roll) -> list[Message | str]:
    labels: list[Message | str] = [f"d{sides}" for sides in roll.rivals]
    if roll.kind != "damage" and len(labels) > roll.shots:
        labels[-1] = msg("Wild")
    return [*labels, msg("Conviction")] if roll.conviction else labels


def _counted(roll: Roll) -> list[bool]:
    places = range(len(roll.dice))
    if roll.totals_of(roll.last) != roll.totals_of(roll.best):
        return [False for _ in places]
    rivals = sorted(places[: len(roll.rivals)], key=lambda place: -roll.last[place])
    return [roll.kind == "damage" or roll.critical or place not in rivals[roll.shots :] for place in places]


def table_view(state: Campaign) -> TableView:
    cast = state.order(secrets=False) if state.combat.round else state.present
    return TableView(
        night=state.night,
        round=state.combat.round,
        figures=figures(state, cast, secrets=False),
        roll=roll_view(state, state.character(state.roller)) if state.roller else None,
        per_player=state.rules.per_player,
        player_awards=state.rules.player_awards,
    )
