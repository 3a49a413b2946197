"""Who hears what. Every log line about a character goes through here."""

from royaltable.core.log import Part
from royaltable.core.move_context import MoveContext
from royaltable.games.bennies.state import Character, Hero, is_hidden


def mention(character: Character) -> Part:
    # By name while hidden: renaming such a foe must not change lines that the table has seen.
    return character.name if is_hidden(character) else character


def tell_seen(context: MoveContext, character: Character, news: str) -> None:
    """What anyone watching would notice: public unless the character is hidden."""
    (context.whisper if is_hidden(character) else context.say)(mention(character), news)


def tell_numbers(context: MoveContext, character: Character, news: str) -> None:
    """Dice, stats and chips: public for a player, and behind the screen for any foe."""
    (context.say if isinstance(character, Hero) else context.whisper)(mention(character), news)
