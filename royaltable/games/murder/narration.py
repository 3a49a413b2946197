"""The sentences that are read aloud. Which one is used follows from the game and round numbers alone."""

from collections.abc import Callable

from royaltable.games.murder.state import Deal, Evening
from royaltable.messages import Argument, Message, msg

Naming = Callable[[str | None], Argument]
"""From a player's id: a mention for the log, or a plain name for a view."""


def innocent_shot(deal: Deal, name: Naming) -> Message:
    both = {"gun": name(deal.round.shooter), "shot": name(deal.round.shot)}
    return _one_of(
        deal,
        msg("{gun} fires. “But I am innocent!” cries {shot}, and it is true.", **both),
        msg(
            "{gun} takes aim, and {shot} has just breath enough to say “Wrong again.” An innocent is dead.",
            **both,
        ),
        msg(
            "The smoke clears from {gun}’s gun. “I never touched a knife,” whispers {shot}, who never had.",
            **both,
        ),
    )


def note(deal: Deal, name: Naming) -> Message:
    """What came of the notes, unless one backfired: the ending tells of that."""
    if deal.round.outcome == "quiet":
        return _one_of(
            deal,
            msg("Every note says Innocent. Somebody here is being patient."),
            msg("Every note says Innocent. The knife stays in its sleeve."),
        )
    named = name(deal.round.named)
    match deal.round.outcome:
        case "wasted":
            return msg("A note names {named}, but the bullet got there first.", named=named)
        case "immune":
            return msg(
                "A note names {named}, whose gun is in plain sight. It counts as Innocent.", named=named
            )
        case "voided":
            return msg(
                "A note names {named}, but that gun is still smoking, and the Murderer thinks again.",
                named=named,
            )
        case "parried":
            return msg(
                "A knife comes for {named}, and glances off a gun. Nobody dies, and now you know.",
                named=named,
            )
    return _one_of(
        deal,
        msg("The lights flicker. When they steady, {named} lies stabbed across the table.", named=named),
        msg("{named} went to fetch more ice, and is found in the pantry, stabbed.", named=named),
        msg("Somebody asks {named} to pass the salt. {named} has been stabbed, and does not.", named=named),
        msg("A glass rolls from {named}’s hand. Nobody saw the knife go in.", named=named),
        msg("{named} has been very quiet for a while. The knife in the back explains it.", named=named),
        msg("A scream, a thud, a door swinging shut: {named} has been stabbed.", named=named),
    )


def ending(deal: Deal, name: Naming) -> Message:
    """For a game that was played to its end."""
    both = {"gun": name(deal.gun), "knife": name(deal.knife)}
    if deal.ending == "backfired":
        return msg(
            "{knife} creeps up on {gun}, knife raised, and finds a gun. The Murderer is shot dead.", **both
        )
    if deal.ending == "last_two":
        return msg("Only two are left. {gun} reaches for the gun, but {knife}’s knife is quicker.", **both)
    return _one_of(
        deal,
        msg("{gun} fires, and a knife clatters from {knife}’s hand. The Murderer is dead.", **both),
        msg("One shot from {gun}, and {knife} will never finish that alibi. The Murderer is dead.", **both),
    )


def to_read_aloud(state: Evening, deal: Deal) -> list[Message]:
    def name(player: str | None) -> str:
        return state.guest(player).name

    sentences = []
    if deal.phase == "gun" and deal.round.shot:
        sentences.append(innocent_shot(deal, name))
    if deal.phase == "aftermath":
        if deal.round.outcome not in (None, "backfired"):
            sentences.append(note(deal, name))
        if deal.ending not in (None, "called_off"):
            sentences.append(ending(deal, name))
    return sentences


def _one_of(deal: Deal, *sentences: Message) -> Message:
    return sentences[(deal.number + len(deal.rounds)) % len(sentences)]
