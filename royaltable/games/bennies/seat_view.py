"""What one player may know: their own character, and the chances of what they could do."""

from fractions import Fraction

from royaltable.core.dice_request import DiceRequest
from royaltable.core.state import View
from royaltable.games.bennies.characters import Character, Hero, Hit, is_enemy
from royaltable.games.bennies.harm import harm, waiting_harm
from royaltable.games.bennies.hits import open_strike
from royaltable.games.bennies.odds import Prospect, chance_of, prospect_words, redraw_chance, reroll_prospect
from royaltable.games.bennies.rolls import Ordeal, modifier_words
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.stats import TRAIT_DICE, VIGOR, Die, TraitDie, trait_name
from royaltable.games.bennies.traits import ORDEAL_TRAITS, attempt, conviction_lapsing, die_for
from royaltable.games.bennies.turns import ORDEAL_WORDS, owed
from royaltable.games.bennies.view import Figure, RollView, figures, roll_view, soak_chance
from royaltable.messages import Message, joined, msg, plural


class TraitView(View):
    name: str
    label: Message | str
    """Such as "Fighting d8"."""
    sides: TraitDie | None
    plus: int
    chance: Fraction


class OddsView(View):
    words: Message
    chance: Fraction
    risk: Fraction


class HitView(View):
    id: str
    words: Message
    account: list[Message]
    wounds: int
    soak: Fraction | None
    soak_all: Fraction | None
    vigor: TraitDie | None
    """None until it is known."""
    by_die: list[Fraction]
    """Until then, `soak` for each of the trait dice."""


class OwedView(View):
    ordeal: Ordeal
    words: Message
    trait: Message | str
    sides: TraitDie | None
    """None until it is known."""
    chance: Fraction
    by_die: list[Fraction]


class StrikeView(View):
    victim: str
    name: str
    raised: bool
    ranged: bool
    damage: str
    left: int
    """How many hits are still to roll their damage."""


class Someone(View):
    id: str
    name: str


class Friend(Someone):
    bennies: int


class SeatView(View):
    character: str
    away: bool
    me: Figure
    cards: list[str]
    parry: int
    toughness: int
    armour: int
    actions: int
    modifiers: list[Message | str]
    traits: list[TraitView]
    dice: list[TraitView]
    roll: RollView | None
    roll_id: str
    reroll: OddsView | None
    hit: HitView | None
    owed: list[OwedView]
    conviction_lapsing: bool
    redraw: Fraction | None
    request: DiceRequest | None
    request_for: Message | None
    friends: list[Friend]
    enemies: list[Someone]
    strike: StrikeView | None


def seat_view(state: Campaign, player: str) -> SeatView:
    me, asked = state.player(player), state.request_of(player)
    plain, odds = attempt(state, me, Die(sides=6)), prospect(state, me, secrets=False)
    in_sight = {card for each in state.order(secrets=False) for card in each.cards}
    friends = [each for each in state.present if state.rules.player_awards and each is not me]
    begun = state.is_acting(me) and bool(me.roll or me.tried)
    return SeatView(
        character=me.id,
        away=me.away,
        me=figures(state, [me], secrets=False)[0],
        cards=me.cards,
        parry=me.parry,
        toughness=me.toughness,
        armour=me.armour,
        actions=me.actions,
        modifiers=modifier_words(plain.modifiers, conviction=plain.conviction),
        traits=[_trait(state, me, name, die) for name, die in me.traits.items()],
        dice=[_trait(state, me, "", die) for die in (None, *(Die(sides=sides) for sides in TRAIT_DICE))],
        roll=roll_view(state, me),
        roll_id=me.roll.id if me.roll else "",
        reroll=OddsView(words=prospect_words(me.roll, odds), chance=odds.chance, risk=odds.risk)
        if me.roll and odds
        else None,
        hit=_hit(state, me),
        owed=[_owed(state, me, ordeal) for ordeal in owed(state, me)],
        conviction_lapsing=conviction_lapsing(state, me),
        redraw=redraw_chance(me.card, in_sight) if me.card and me.waiting and not begun else None,
        request=asked and DiceRequest(id=asked.id, character=me.id, kind=asked.kind, sides=asked.sides),
        request_for=asked.purpose if asked else None,
        friends=[Friend(id=each.id, name=each.name, bennies=each.bennies) for each in friends],
        enemies=[Someone(id=each.id, name=each.name) for each in state.enemies_in_sight],
        strike=_strike(state, me),
    )


def prospect(state: Campaign, who: Character, *, secrets: bool) -> Prospect | None:
    """What a reroll could do, if one is still possible."""
    roll = who.roll
    if roll is None or not roll.dice or roll.settled or roll.critical:
        return None
    # The chance to hurt a foe would give away its Toughness.
    victims = (each for each in map(state.character, roll.victims) if secrets or not is_enemy(each))
    return reroll_prospect(roll, next(victims, None), secrets=secrets)


def _trait(state: Campaign, me: Hero, name: str, die: Die | None) -> TraitView:
    size = str(die) if die else msg("Unskilled")
    return TraitView(
        name=name,
        label=joined([trait_name(name), size], " ") if name else size,
        sides=die.sides if die else None,
        plus=die.plus if die else 0,
        chance=chance_of(attempt(state, me, die)),
    )


def _by_die(state: Campaign, me: Hero) -> list[Fraction]:
    return [chance_of(attempt(state, me, Die(sides=sides), action=False)) for sides in TRAIT_DICE]


def _hit(state: Campaign, me: Hero) -> HitView | None:
    if me.hit is None:
        return None
    done, vigor = waiting_harm(me), me.die(VIGOR)
    return HitView(
        id=me.hit.id,
        words=done.words,
        account=_account(state, me, me.hit),
        wounds=done.wounds,
        soak=soak_chance(state, me),
        soak_all=soak_chance(state, me, done.wounds),
        vigor=vigor.sides if vigor else None,
        by_die=[] if vigor else _by_die(state, me),
    )


def _account(state: Campaign, me: Hero, hit: Hit) -> list[Message]:
    """A foe's name and total are left out: they would betray its dice, or one that is hidden."""
    lines = [
        msg("{name} deals you {damage} damage.", name=each.name, damage=hit.damage)
        for each in state.characters
        if not is_enemy(each) and each.roll and each.roll.kind == "damage" and me.id in each.roll.victims
    ]
    dealt, done = harm(me, hit.damage, piercing=hit.piercing).wounds, waiting_harm(me)
    if hit.soaked is not None:
        lines.append(msg("You have soaked {soaked} of {dealt}.", soaked=hit.soaked, dealt=dealt))
    elif me.shaken and dealt == 1:
        lines.append(msg("It reaches your Toughness, and you are Shaken already."))
    elif dealt:
        lines.append(
            plural("It beats your Toughness by a raise.", "It beats your Toughness by {count} raises.", dealt)
        )
    else:
        lines.append(msg("It reaches your Toughness, with no raise."))
    if me.wounds and done.wounds and not done.out:
        lines.append(msg("You would have {wounds} Wounds in all.", wounds=me.wounds + done.wounds))
    return lines


def _strike(state: Campaign, me: Hero) -> StrikeView | None:
    if (strike := open_strike(state, me)) is None:
        return None
    name, damage = state.character(strike.victim).name, me.damage(ranged=strike.ranged)
    return StrikeView(**dict(strike), name=name, damage=damage, left=len(me.strikes))


def _owed(state: Campaign, me: Hero, ordeal: Ordeal) -> OwedView:
    trait = ORDEAL_TRAITS[ordeal]
    known = me.die(trait)
    return OwedView(
        ordeal=ordeal,
        words=ORDEAL_WORDS[ordeal],
        trait=trait_name(trait),
        sides=known.sides if known else None,
        chance=chance_of(attempt(state, me, die_for(me, trait), action=False)),
        by_die=[] if known else _by_die(state, me),
    )
