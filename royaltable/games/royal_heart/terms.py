"""The game's own words, for the rules, the windows and the printouts alike."""

from royaltable.games.royal_heart.setting import SuitorVirtue, Virtue
from royaltable.messages import Message, msg, plural

SUITOR_VIRTUE_NAMES: dict[SuitorVirtue, Message] = {
    "machismo": msg("Machismo"),
    "suave": msg("Suave"),
    "cunning": msg("Cunning"),
}
HER_VIRTUE_NAMES: dict[Virtue, Message] = {
    "independence": msg("Independence"),
    "intelligence": msg("Intelligence"),
    "purity": msg("Purity"),
}
RESISTS: dict[Virtue, Message] = {
    "independence": msg("Resists being coddled or ordered about"),
    "intelligence": msg("Resists being outwitted or fooled"),
    "purity": msg("Resists crude advances"),
}
_ORDINALS = (
    msg("First"), msg("Second"), msg("Third"), msg("Fourth"),
    msg("Fifth"), msg("Sixth"), msg("Seventh"), msg("Eighth"),
)  # fmt: skip


def dice_text(dice: int) -> Message:
    return plural("{count} die", "{count} dice", dice)


def successes_text(successes: int) -> Message:
    return plural("{count} success", "{count} successes", successes)


def suitors_text(suitors: int) -> Message:
    return plural("{count} Suitor", "{count} Suitors", suitors)


def scenes_text(scenes: int) -> Message:
    return plural("{count} Scene", "{count} Scenes", scenes)


def die_name(sides: int) -> Message:
    return msg("coin") if sides == 2 else msg("d{sides}", sides=sides)


def ordinal(place: int) -> Message:
    return _ORDINALS[place - 1] if 0 < place <= len(_ORDINALS) else msg("Place {n}", n=place)
