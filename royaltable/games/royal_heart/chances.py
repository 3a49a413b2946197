"""Exact chances. All but those of tests and duels depend on her Virtues, and are for her eyes."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import prod

from royaltable.dice.chances import success_chance, successes
from royaltable.games.royal_heart.moves import suitor_of
from royaltable.games.royal_heart.setting import VIRTUES, SuitorVirtue, Virtue
from royaltable.games.royal_heart.state import Court, Seat


def to_pass(seat: Seat, virtue: SuitorVirtue) -> Fraction:
    return 1 - (1 - success_chance(seat.sides)) ** suitor_of(seat).virtues.rating(virtue)


def to_outduel(seat: Seat, rival: Seat, virtue: SuitorVirtue) -> Fraction:
    """That he wins as the challenger, who needs more successes. Otherwise the defender does."""
    own, other = (_ways(suitor_of(one).virtues.rating(virtue), one.sides) for one in (seat, rival))
    return Fraction(sum(ways * sum(other[:hits]) for hits, ways in enumerate(own)), sum(own) * sum(other))


def to_gain(court: Court, seat: Seat, virtue: Virtue, more_dice: int = 0) -> Fraction:
    """That his Affection rises if he rolls his pool against this Virtue."""
    rules, rating, before = court.rules, court.virtues[virtue], seat.affection
    ways = _ways(court.pool(seat) + more_dice, seat.sides)
    # More successes never do worse, so the first number that gains is all that is needed.
    gains = (n for n in range(len(ways)) if rules.affection_after(before, rules.result(n, rating)) > before)
    return Fraction(sum(ways[next(gains, len(ways)) :]), sum(ways))


def to_win(court: Court, more_dice: int = 0) -> dict[str, Fraction]:
    """By player: that he ends this Scene with the highest Affection, alone or tied.

    `more_dice` go to each in turn, never to his rivals. A Virtue not yet named is any of the three alike.
    """
    ends = {seat.id: _endings(court, seat, 0) for seat in court.present}
    chances = {}
    for seat in court.present:
        own = _endings(court, seat, more_dice) if more_dice else ends[seat.id]
        rivals = [end for player, end in ends.items() if player != seat.id]
        wins = sum(
            ways * prod(sum(n for other, n in rival.items() if other <= after) for rival in rivals)
            for after, ways in own.items()
        )
        chances[seat.id] = Fraction(wins, own.total() * prod(rival.total() for rival in rivals))
    return chances


def _endings(court: Court, seat: Seat, more_dice: int) -> Counter[int]:
    if seat.wooing.roll or seat.wooing.sits_out:
        return Counter([seat.affection])
    rules, endings = court.rules, Counter[int]()
    for hits, ways in enumerate(_ways(court.pool(seat) + more_dice, seat.sides)):
        for virtue in (seat.wooing.target,) if seat.wooing.target else VIRTUES:
            endings[rules.affection_after(seat.affection, rules.result(hits, court.virtues[virtue]))] += ways
    return endings


@lru_cache(maxsize=256)
def _ways(dice: int, sides: int) -> tuple[int, ...]:
    """The ways to roll each number of successes. Whole numbers multiply far faster than fractions."""
    all_ways = success_chance(sides).denominator ** dice
    return tuple(int(chance * all_ways) for chance in successes(dice, sides).values())
