"""Turning the dials, and fitting every sheet to them."""

import re
from collections.abc import Sequence
from itertools import chain

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.packed import Packed
from royaltable.core.text import NAME_LIMIT, clean_name, clean_text
from royaltable.games.fate.cast import Actor
from royaltable.games.fate.commands.characters import starting_ratings
from royaltable.games.fate.commands.opposition import FOE_SEAT
from royaltable.games.fate.dials import Dials
from royaltable.games.fate.state import ROLL_IS_OPEN, Campaign, Move
from royaltable.games.fate.terms import approach_key, check_bounds, track_key
from royaltable.messages import msg

MOST_APPROACHES = 30
MOST_TRACKS = 4
LONGEST_TRACK = 10


def read_names(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",") if name.strip()]
    require(
        1 <= len(names) <= MOST_APPROACHES,
        msg("Name 1 to {most} approaches or skills, with commas between.", most=MOST_APPROACHES),
    )
    return names


def read_numbers(text: str) -> list[int]:
    """A spread, or the boxes of a track."""
    words = text.replace(",", " ").replace("\N{MINUS SIGN}", "-").split()
    for word in words:
        require(re.fullmatch("[+-]?[0-9]{1,2}", word), msg("“{word}” is not a number under 100.", word=word))
    require(len(words) <= MOST_APPROACHES, msg("That is more than {most} numbers.", most=MOST_APPROACHES))
    return [int(word) for word in words]


def tidy_dials(dials: Dials) -> Dials:
    """With the group's words as keys, or else a refusal that says what is wrong with them."""
    approaches = [approach_key(clean_name(words, msg("An approach"))) for words in dials.approaches]
    names = [track_key(clean_text(track.name, msg("A track's name"), NAME_LIMIT)) for track in dials.tracks]
    require(
        len(approaches) <= MOST_APPROACHES,
        msg("A game has up to {most} approaches or skills.", most=MOST_APPROACHES),
    )
    require(_differ(approaches), msg("Two approaches or skills have the same name."))
    require(len(dials.spread) <= len(approaches), msg("The spread has more ratings than the list has names."))
    require(1 <= len(names) <= MOST_TRACKS, msg("A game has 1 to {most} stress tracks.", most=MOST_TRACKS))
    require(_differ(names), msg("Two stress tracks have the same name."))
    for rating in dials.spread:
        check_bounds(rating)
    tracks = []
    for name, track in zip(names, dials.tracks, strict=True):
        worths = [*track.boxes, *chain(*track.more)]
        require(len(worths) <= LONGEST_TRACK, msg("A track has up to {most} boxes.", most=LONGEST_TRACK))
        for worth in worths:
            check_bounds(worth, 1)
        tracks.append(
            track.model_copy(update={"name": name, "skill": track.skill and approach_key(track.skill)})
        )
    return dials.model_copy(update={"approaches": approaches, "tracks": tracks})


def _differ(names: Sequence[str]) -> bool:
    return len({name.casefold() for name in names}) == len(names)


def _refit(actor: Actor, old: Dials, new: Dials, seat: int) -> None:
    boxes = actor.boxes_by(old)
    # In a list of the same length, a new word in an old one's place is a new name for it.
    pairs = (
        zip(old.approaches, new.approaches, strict=False)
        if len(old.approaches) == len(new.approaches)
        else ()
    )
    renamed = {was: now for was, now in pairs if was not in new.approaches and now not in old.approaches}
    actor.approaches = {renamed.get(approach, approach): n for approach, n in actor.approaches.items()}
    for stunt in actor.stunts:
        stunt.approaches = [renamed.get(approach, approach) for approach in stunt.approaches]
    actor.fit(new)
    if old.approaches != new.approaches and not any(actor.approaches.values()):
        actor.approaches = starting_ratings(new, seat)
    if not actor.is_mook and actor.boxes_by(new) != boxes:
        actor.give_boxes(actor.boxes_by(new))


def check_dials(state: Campaign, dials: Dials) -> None:
    if tidy_dials(dials) != state.dials:
        require(state.roll is None, ROLL_IS_OPEN)
        state.require_no_hit()


def turn_dials(state: Campaign, dials: Dials, context: MoveContext) -> None:
    old, new = state.dials, tidy_dials(dials)
    if new == old:
        return
    state.dials, state.queue = new, []
    for seat, player in enumerate(state.players):
        _refit(player, old, new, seat)
    shelved = [foe.copy() for foe in state.shelf.value]
    for foe in (*state.foes, *shelved):
        _refit(foe, old, new, FOE_SEAT)
    state.shelf = Packed([Packed(foe) for foe in shelved])
    if state.night:
        context.say(msg("The GM turned the dials."), story=False)


class SetDials(Move):
    label = msg("Turn the dials")
    dials: Dials

    def check(self, state: Campaign) -> None:
        check_dials(state, self.dials)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        turn_dials(state, self.dials, context)
