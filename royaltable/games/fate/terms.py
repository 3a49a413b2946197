"""Fate's vocabulary: approaches, actions, the ladder, outcomes and dice."""

from typing import Literal, get_args

from royaltable.core.model import require
from royaltable.core.text import signed, tidy
from royaltable.messages import Message, joined, msg, plural

Approach = str
"""The key of an approach or a skill, such as "quick", or else the group's own word for it."""
Method = str
"""An approach, or one of the `KNACKS` that mooks have instead."""
Action = Literal["overcome", "advantage", "attack", "defend"]
Outcome = Literal["fail", "tie", "success", "style"]
TaskOutcome = Literal["fail", "cost", "tie", "success", "style"]
StuntKind = Literal["bonus", "nightly", "free"]
Presence = Literal["here", "elsewhere", "away"]
Card = Literal["last_time", "ladder"]
Severity = Literal["mild", "moderate", "severe"]
Camp = Literal["players", "gm"]
Role = Literal["actor", "opposition"]
Size = Literal["minor", "significant", "major"]
Gain = Literal["change", "raise", "concept", "stunt"]

APPROACHES: tuple[Approach, ...] = ("careful", "clever", "flashy", "forceful", "quick", "sneaky")
ROLES: tuple[Role, ...] = get_args(Role)
KNACKS: dict[Method, int] = {"good": 2, "plain": 0, "bad": -2}
SHIFTS: dict[Severity, int] = {"mild": 2, "moderate": 4, "severe": 6}
SKILLS: dict[Approach, Message] = {
    "academics": msg("Academics"),
    "athletics": msg("Athletics"),
    "burglary": msg("Burglary"),
    "contacts": msg("Contacts"),
    "crafts": msg("Crafts"),
    "deceive": msg("Deceive"),
    "drive": msg("Drive"),
    "empathy": msg("Empathy"),
    "fight": msg("Fight"),
    "investigate": msg("Investigate"),
    "lore": msg("Lore"),
    "notice": msg("Notice"),
    "physique": msg("Physique"),
    "provoke": msg("Provoke"),
    "rapport": msg("Rapport"),
    "resources": msg("Resources"),
    "shoot": msg("Shoot"),
    "stealth": msg("Stealth"),
    "will": msg("Will"),
}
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
    **SKILLS,
}
_TRACK_NAMES = {"": msg("Stress"), "physical": msg("Physical"), "mental": msg("Mental")}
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
ACTION_GUIDE: dict[Action, Message] = {
    "overcome": msg("Get past something that is in your way"),
    "advantage": msg("Make or find an aspect, and invoke it for free"),
    "attack": msg("Try to hurt someone in a conflict"),
    "defend": msg("Stop what someone else is trying"),
}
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
TASK_OUTCOMES: dict[TaskOutcome, Message] = {
    "fail": OUTCOMES["fail"],
    "cost": msg("Serious cost"),
    "tie": OUTCOMES["tie"],
    "success": OUTCOMES["success"],
    "style": OUTCOMES["style"],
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


def method_name(method: Method) -> Message:
    return METHOD_NAMES.get(method) or joined([method])


def approach_key(words: str) -> Approach:
    """The books' own approaches and skills are known in any case of letters."""
    words = tidy(words)
    if words in KNACKS:
        return words.capitalize()
    return words.lower() if words.lower() in (*APPROACHES, *SKILLS) else words


def track_name(track: str) -> Message:
    return _TRACK_NAMES.get(track) or joined([track])


def track_key(words: str) -> str:
    words = tidy(words)
    known = words.lower().removesuffix("stress").strip()
    return known if known in _TRACK_NAMES else words


def rated(method: Method, rating: int) -> Message:
    return msg("{approach} {rating}", approach=method_name(method), rating=signed(rating))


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
