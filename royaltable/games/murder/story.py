"""A finished game in words, for the recap and the last screen alike."""

from collections.abc import Sequence
from itertools import groupby

from royaltable.core.text import score_text
from royaltable.games.murder.terms import VERDICTS
from royaltable.games.murder.view import RoundStory, Standing, Story, Suspicions, TableView
from royaltable.messages import Message, joined, msg, plural


def verdict(view: TableView) -> Message:
    return VERDICTS[view.winner]


def summary(view: TableView, story: Story) -> Message:
    knife = story.murderer
    match view.ending:
        case "shot":
            how = msg("{gun} shot {knife} in round {n}.", gun=story.gun_holder, knife=knife, n=view.round)
        case "backfired":
            how = msg("{knife} went for the hidden gun in round {n}.", knife=knife, n=view.round)
        case "last_two":
            how = plural(
                "{knife} outlived everyone, in {count} round.",
                "{knife} outlived everyone, in {count} rounds.",
                view.round,
                knife=knife,
            )
        case _:
            how = msg("Nobody wins. {knife} was never caught.", knife=knife)
    scored = msg("{knife} scores {points}.", knife=knife, points=score_text(story.points))
    return joined([how, scored], " ") if view.setup.scoring else how


def round_line(story: Story, past: RoundStory) -> Message:
    shot = msg("{gun} shot {shot}.", gun=past.shooter or "", shot=past.shot) if past.shot else msg("No shot.")
    return joined([shot, _note_line(story.murderer, past)], " ")


def suspects_line(suspicions: Suspicions) -> Message:
    alive = _suspects(suspicions.picks)
    if not suspicions.guesses:
        return alive
    dead = msg("from the grave: {suspects}", suspects=_suspects(suspicions.guesses))
    return joined([alive, dead], "; ") if suspicions.picks else dead


def record(standing: Standing) -> Message:
    tally = {"wins": standing.wins, "games": standing.games}
    if standing.knives:
        return msg("won {wins} of {games}, Murderer in {knives}", knives=standing.knives, **tally)
    return msg("won {wins} of {games}", **tally)


def score(view: TableView, standing: Standing) -> Message | str:
    """Only for those who have had the Knife. A bare figure by every name would pass for what ranks them."""
    if not (view.setup.scoring and standing.knives):
        return ""
    return plural("{points} pt", "{points} pts", standing.points, points=score_text(standing.points))


def _note_line(knife: str, past: RoundStory) -> Message:
    if not past.note:
        return msg("{knife} wrote Innocent.", knife=knife) if past.written else msg("No note was read.")
    both = {"knife": knife, "named": past.note}
    return {
        "stabbed": msg("{knife} named {named}, who was stabbed.", **both),
        "wasted": msg("{knife} named {named}, too late.", **both),
        "immune": msg("{knife} named {named}, which counted as Innocent.", **both),
        "backfired": msg("{knife} named {named}, and was shot for it.", **both),
        "voided": msg("{knife} named {named}, and the shot voided it.", **both),
        "parried": msg("{knife} named {named}, who parried.", **both),
    }.get(past.outcome or "", msg("{knife} named {named}, and never struck.", **both))


def _suspects(names: Sequence[str | None]) -> Message:
    runs = [(name or msg("nobody"), len(list(run))) for name, run in groupby(names)]
    return _in_turn([joined([name] if times == 1 else [name, times], " ×") for name, times in runs])


def _in_turn(items: list[Message]) -> Message:
    # Side by side, not nested: a game may run to any number of rounds.
    return joined([*items[:1], *(msg("then {suspect}", suspect=item) for item in items[1:])])
