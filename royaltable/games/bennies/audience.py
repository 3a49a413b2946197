"""Who hears what. Every log line about a character goes through here."""

from royaltable.core.log import Part
from royaltable.core.move_context import Turn
from royaltable.games.bennies.state import Character, Hero, is_hidden


def mention(character: Character) -> Part:
    # By name while hidden: renaming such a foe must not change lines that the table has seen.
    return character.name if is_hidden(character) else character


def tell_seen(turn: Turn, character: Character, news: str) -> None:
    """What anyone watching would notice: public unless the character is hidden."""
    (turn.whisper if is_hidden(character) else turn.say)(mention(character), news)


def tell_numbers(turn: Turn, character: Character, news: str) -> None:
    """Dice, stats and chips: public for a player, and behind the screen for any foe."""
    (turn.say if isinstance(character, Hero) else turn.whisper)(mention(character), news)
