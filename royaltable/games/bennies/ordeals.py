"""What comes of a roll against being Shaken, Stunned, put out or Bleeding Out."""

from royaltable.core.move_context import MoveContext
from royaltable.games.bennies.audience import tell_seen
from royaltable.games.bennies.characters import Character, Fate
from royaltable.games.bennies.hits import shaken_line
from royaltable.games.bennies.rolls import Roll
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.turns import wait_for_turn_to_end
from royaltable.messages import Message, msg


def come_through(state: Campaign, who: Character, roll: Roll, context: MoveContext) -> None:
    """The outcome takes effect at once. Short of the best, a reroll can still change it."""
    fate: Fate
    if roll.kind == "out":
        fate = "dead" if roll.critical else "injured" if roll.successes else "bleeding"
        set_fate(state, who, fate, context)
        roll.settled = fate == "injured"
    elif roll.kind == "bleeding":
        fate = "injured" if roll.raises else "bleeding" if roll.successes else "dead"
        set_fate(state, who, fate, context)
        roll.settled = fate == "injured"
    elif roll.kind == "shaken" and roll.successes:
        who.shaken, roll.settled = False, True
        tell_seen(context, who, shaken_line(who))
    elif roll.kind == "stunned" and roll.successes:
        who.stunned, roll.settled = False, True
        tell_seen(context, who, stunned_line(who))


def overrule(who: Character, *kinds: str) -> None:
    """The condition has been changed some other way, so no reroll may change it back."""
    if who.roll and who.roll.kind in kinds:
        who.roll.settled = True


def set_fate(state: Campaign, who: Character, fate: Fate, context: MoveContext) -> None:
    if fate == who.fate:
        return
    # One who fell in his own turn, or whom a reroll brings back from death, still has that turn.
    if fate == "bleeding" and "bleeding" not in who.tried:
        wait_for_turn_to_end(state, [who])
    who.fate = fate
    news = {
        "injured": msg("{who} will live, with an injury.", who=who),
        "bleeding": msg("{who} is Bleeding Out.", who=who),
        "dead": msg("{who} dies.", who=who),
    }
    tell_seen(context, who, news[fate])


def stunned_line(who: Character) -> Message:
    return msg("{who} is Stunned.", who=who) if who.stunned else msg("{who} is no longer Stunned.", who=who)
