"""Landing a hit, settling it, and what is said of it."""

from royaltable.core.move_context import MoveContext
from royaltable.games.bennies.audience import tell_gm, tell_seen
from royaltable.games.bennies.characters import Character, Hit, Strike, is_enemy
from royaltable.games.bennies.harm import Harm, harm, waiting_harm
from royaltable.games.bennies.rolls import Roll
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.turns import break_hold, set_wounds
from royaltable.messages import Message, msg, plural


def new_id(context: MoveContext, character: Character, kind: str) -> str:
    """Counted for each player apart, since a gap in a shared count would betray a hidden foe."""
    return context.new_id(kind if is_enemy(character) else character.id + kind)


def open_strike(state: Campaign, player: Character) -> Strike | None:
    """The hit whose damage a player may roll next."""
    in_sight = {foe.id for foe in state.enemies_in_sight}
    return next((strike for strike in player.strikes[:1] if strike.victim in in_sight), None)


def land(state: Campaign, roll: Roll, context: MoveContext) -> None:
    """Bring the victims' hits up to the damage. Where it does no harm, nothing is left waiting."""
    for victim in map(state.character, roll.victims):
        if victim.hit:
            victim.hit.damage = roll.total
        elif harm(victim, roll.total, piercing=roll.piercing).lands:
            state.settle_rolls(victim, but=roll)
            victim.hit = Hit(id=new_id(context, victim, "h"), damage=roll.total, piercing=roll.piercing)
        else:
            tell_gm(context, victim, msg("{who} is unharmed.", who=victim))


def drop_hit(state: Campaign, victim: Character) -> None:
    state.settle_rolls(victim)
    victim.hit = None
    if (request := state.request_of(victim.id)) and request.terms.kind == "soak":
        state.drop_request(victim.id)


def drop_if_harmless(state: Campaign, victim: Character) -> None:
    """After a change to Toughness."""
    if victim.hit and not waiting_harm(victim).lands:
        drop_hit(state, victim)


def apply_hit(state: Campaign, victim: Character, context: MoveContext) -> None:
    done = waiting_harm(victim)
    drop_hit(state, victim)
    victim.shaken = done.shaken
    set_wounds(state, victim, victim.wounds + done.wounds)
    _tell_harm(context, victim, done)
    break_hold(victim, context)


def shaken_line(who: Character) -> Message:
    return msg("{who} is Shaken.", who=who) if who.shaken else msg("{who} is no longer Shaken.", who=who)


def out_line(who: Character) -> Message:
    return msg("{who} is out of the fight.", who=who) if who.out else msg("{who} is back up.", who=who)


def _wounded_line(who: Character, wounds: int) -> Message:
    if who.out:
        return plural(
            "{who} takes {count} Wound and is out of the fight.",
            "{who} takes {count} Wounds and is out of the fight.",
            wounds,
            who=who,
        )
    return plural(
        "{who} takes {count} Wound and is Shaken.",
        "{who} takes {count} Wounds and is Shaken.",
        wounds,
        who=who,
    )


def _tell_harm(context: MoveContext, who: Character, done: Harm) -> None:
    if not done.wounds:
        tell_seen(context, who, shaken_line(who) if who.shaken else msg("{who} shrugs off the hit.", who=who))
    elif not is_enemy(who):
        context.say(_wounded_line(who, done.wounds))
    else:
        news = plural("{who} takes {count} Wound.", "{who} takes {count} Wounds.", done.wounds, who=who)
        tell_gm(context, who, news)
        tell_seen(context, who, out_line(who) if who.out else shaken_line(who))
