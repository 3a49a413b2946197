"""Who hears what. Every log line about a character who may be a foe goes through here."""

from royaltable.core.move_context import MoveContext
from royaltable.games.bennies.characters import Character, is_enemy, is_hidden
from royaltable.messages import Message


def tell_gm(context: MoveContext, character: Character, news: Message) -> None:
    if is_hidden(character):
        # By name, since the log's list of names keeps only what the table last knew this foe as.
        args = {slot: character.name if arg == character.mention else arg for slot, arg in news.args.items()}
        news = Message(news.text, args, news.many)
    context.whisper(news)


def tell_seen(context: MoveContext, character: Character, news: Message, *, story: bool = True) -> None:
    """What anyone watching would notice: public unless the character is hidden."""
    if is_hidden(character):
        tell_gm(context, character, news)
    else:
        context.say(news, story=story)


def tell_numbers(context: MoveContext, character: Character, news: Message, *, story: bool = True) -> None:
    """Dice, stats and chips: public for the players' side, and behind the screen for any foe."""
    if not is_enemy(character):
        context.say(news, story=story)
    else:
        tell_gm(context, character, news)
