"""Fate's vocabulary: approaches, actions, the ladder, outcomes and dice."""

from typing import Literal, get_args

from royaltable.core.model import require
from royaltable.core.text import signed
from royaltable.messages import Message, msg, plural

Approach = Literal["careful", "clever", "flashy", "forceful", "quick", "sneaky"]
Knack = Literal["good", "plain", "bad"]
"""What mooks have instead of approaches."""
Method = Approach | Knack
Action = Literal["overcome", "advantage", "attack", "defend"]
Outcome = Literal["fail", "tie", "success", "style"]
Severity = Literal["mild", "moderate", "severe"]
Camp = Literal["players", "gm"]
Role = Literal["actor", "opposition"]
Size = Literal["minor", "significant", "major"]
Gain = Literal["change", "raise", "concept", "stunt"]

APPROACHES: tuple[Approach, ...] = get_args(Approach)
ROLES: tuple[Role, ...] = get_args(Role)
KNACKS: dict[Method, int] = {"good": 2, "plain": 0, "bad": -2}
SHIFTS: dict[Severity, int] = {"mild": 2, "moderate": 4, "severe": 6}
METHOD_NAMES: dict[Method, Message] = {
    "careful": msg("Careful"),
    "clever": msg("Clever"),
    "flashy": msg("Flashy"),
    "forceful": msg("Forceful"),
    "quick": msg("Quick"),
    "sneaky": msg("Sneaky"),
    "good": msg("Good"),
    "plain": msg("Plain"),
    "bad": msg("Bad"),
}
ACTION_NAMES: dict[Action, Message] = {
    "overcome": msg("Overcome"),
    "advantage": msg("Advantage"),
    "attack": msg("Attack"),
    "defend": msg("Defend"),
}
ACTIONS: dict[Action, Message] = {
    "overcome": msg("overcome"),
    "advantage": msg("create an advantage"),
    "attack": msg("attack"),
    "defend": msg("defend"),
}
"""As a stunt words them."""
ADVERBS: dict[Approach, Message] = {
    "careful": msg("Carefully"),
    "clever": msg("Cleverly"),
    "flashy": msg("Flashily"),
    "forceful": msg("Forcefully"),
    "quick": msg("Quickly"),
    "sneaky": msg("Sneakily"),
}
OUTCOMES: dict[Outcome, Message] = {
    "fail": msg("Failure"),
    "tie": msg("Tie"),
    "success": msg("Success"),
    "style": msg("Success with style"),
}
SEVERITY_NAMES: dict[Severity, Message] = {
    "mild": msg("Mild"),
    "moderate": msg("Moderate"),
    "severe": msg("Severe"),
}
SIZE_NAMES: dict[Size, Message] = {
    "minor": msg("Minor"),
    "significant": msg("Significant"),
    "major": msg("Major"),
}
LADDER = (
    msg("Terrible"), msg("Poor"), msg("Mediocre"), msg("Average"), msg("Fair"), msg("Good"),
    msg("Great"), msg("Superb"), msg("Fantastic"), msg("Epic"), msg("Legendary"),
)  # fmt: skip

HIGH_CONCEPT, TROUBLE, ASPECT_SLOTS = 0, 1, 5
STARTING_SPREAD = (3, 2, 2, 1, 1, 0)
STARTING_REFRESH = 3
FREE_STUNTS = 3
DIFFICULTIES = range(9)
USUAL_DIFFICULTY = 2
STYLE = 3
"""Shifts over the opposition that make a success one with style."""
BONUS = 2
"""What an invoke or a stunt adds."""
LIMIT = 99
"""No number that the GM corrects goes beyond this, either way."""


def ladder_word(total: int) -> Message:
    if total < -2:
        return msg("Beyond Terrible")
    return msg("Beyond Legendary") if total > 8 else LADDER[total + 2]


def rung(total: int) -> Message:
    return msg("{word} ({total})", word=ladder_word(total), total=signed(total))


def rated(method: Method, rating: int) -> Message:
    return msg("{approach} {rating}", approach=METHOD_NAMES[method], rating=signed(rating))


def quoted(words: Message | str) -> Message:
    return msg("“{words}”", words=words)


def fate_points(number: int) -> Message:
    return plural("{count} Fate Point", "{count} Fate Points", number)


def shift_count(number: int) -> Message:
    return plural("{count} shift", "{count} shifts", number)


def outcome(margin: int) -> Outcome:
    if margin <= 0:
        return "fail" if margin else "tie"
    return "style" if margin >= STYLE else "success"


def other(role: Role) -> Role:
    return "opposition" if role == "actor" else "actor"


def check_bounds(number: int, least: int = -LIMIT) -> None:
    require(
        least <= number <= LIMIT, msg("That number runs from {least} to {most}.", least=least, most=LIMIT)
    )
