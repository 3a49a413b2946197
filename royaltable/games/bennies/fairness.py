"""Who has been getting the Bennies, and why. For the GM's eyes only."""

from collections import Counter
from typing import Literal, NamedTuple

from royaltable.games.bennies.characters import GM_REASONS, Hero, Reason
from royaltable.games.bennies.state import Campaign
from royaltable.messages import Message, listed, msg, plural

Span = Literal["tonight", "campaign"]

LONG_WAIT = 45 * 60
JOKE_RUN, JOKE_WINDOW = 3, 30 * 60


class Hint(NamedTuple):
    kind: Literal["overlooked", "favourite", "jokes"]
    text: Message
    players: tuple[str, ...] = ()


def awards(player: Hero, span: Span) -> Counter[Reason]:
    return Counter(player.tonight) + Counter(player.earlier if span == "campaign" else {})


def nights(player: Hero) -> int:
    """Those attended, counting tonight."""
    return player.earlier_nights + (bool(player.tonight) or not player.away)


def since_last(player: Hero, now: float, span: Span = "campaign") -> Message:
    """The time since the last Benny that was meant for this player alone."""
    if span == "tonight" and not player.tonight.keys() - {"everyone"}:
        return msg("none tonight")
    if player.last_award is None:
        return msg("none yet")
    minutes = int(now - player.last_award) // 60
    if minutes < 1:
        return msg("just now")
    if minutes < 60:
        return msg("{minutes} min ago", minutes=minutes)
    hours = minutes // 60
    if hours < 24:
        return msg("{hours} h {minutes} min ago", hours=hours, minutes=str(minutes % 60).zfill(2))
    return plural("{count} day ago", "{count} days ago", hours // 24)


def most_due(state: Campaign, now: float) -> Hero | None:
    """Whoever the hints say is overlooked, if anyone is."""
    named = (player for hint in hints(state, now) if hint.kind == "overlooked" for player in hint.players)
    return min(map(state.player, named), key=lambda each: each.last_award or 0, default=None)


def hints(state: Campaign, now: float) -> list[Hint]:
    """The most pressing first. They weigh only what the GM chose to give to one player."""
    found = [_jokes(state, now)]
    if len(state.present) > 1:
        found = [
            _overlooked_tonight(state, now) or _overlooked_for_long(state),
            _favourite(state, "tonight") or _favourite(state, "campaign"),
            *found,
        ]
    return [hint for hint in found if hint]


def _from_gm(player: Hero, span: Span) -> int:
    return sum(number for reason, number in awards(player, span).items() if reason in GM_REASONS)


def _rate(player: Hero, span: Span) -> float:
    return _from_gm(player, span) / (nights(player) if span == "campaign" else 1)


def _others_rate(state: Campaign, player: Hero, span: Span) -> float:
    rates = [_rate(other, span) for other in state.present if other is not player]
    return sum(rates) / len(rates)


def _overlooked_tonight(state: Campaign, now: float) -> Hint | None:
    def overlooked(player: Hero) -> bool:
        waited = now - max(player.last_award or 0, state.night_began)
        enough = 2 if waited >= LONG_WAIT else max(3, len(state.present))
        return player.passed_over >= enough and _rate(player, "tonight") < _others_rate(
            state, player, "tonight"
        )

    if not (players := [player for player in state.present if overlooked(player)]):
        return None
    longest = max(player.passed_over for player in players)
    players = [player for player in players if player.passed_over == longest]
    names = listed(player.name for player in players)
    text = msg(
        "{names} may be overlooked: your last {awards} awards went to others.", names=names, awards=longest
    )
    return Hint("overlooked", text, tuple(player.id for player in players))


def _overlooked_for_long(state: Campaign) -> Hint | None:
    regulars = [player for player in state.present if player.earlier_nights >= 2]
    for player in sorted(regulars, key=lambda each: _rate(each, "campaign")):
        others = _others_rate(state, player, "campaign")
        if others >= 1 and 2 * _rate(player, "campaign") < others:
            text = msg("{name} gets under half as many awards a night as the others.", name=player.name)
            return Hint("overlooked", text, (player.id,))
    return None


def _favourite(state: Campaign, span: Span) -> Hint | None:
    top, second, *_ = sorted(state.present, key=lambda each: -_rate(each, span))
    total, lead = _from_gm(top, span), _rate(top, span) - _rate(second, span)
    if _rate(top, span) < 2 * _others_rate(state, top, span):
        return None
    if span == "tonight" and total >= 3 and lead >= 2:
        given = sum(_from_gm(player, span) for player in state.players)
        text = msg(
            "{name} may be a favourite, with {total} of your {given} awards tonight.",
            name=top.name,
            total=total,
            given=given,
        )
    elif span == "campaign" and top.earlier_nights and total >= 6 and lead >= 1:
        text = msg(
            "{name} may be a favourite, with at least twice the others' awards a night.", name=top.name
        )
    else:
        return None
    return Hint("favourite", text, (top.id,))


def _jokes(state: Campaign, now: float) -> Hint | None:
    jokes = sum(given.reason == "joke" and now - given.at <= JOKE_WINDOW for given in state.recent)
    if jokes < JOKE_RUN:
        return None
    text = msg(
        "{jokes} of your last {awards} awards were for jokes. Try rewarding something else.",
        jokes=jokes,
        awards=len(state.recent),
    )
    return Hint("jokes", text)
