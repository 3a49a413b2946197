"""Whose turn it is and what is open to them, worked out from public facts alone."""

from royaltable.games.murder.state import Deal, Evening


def from_seat(deal: Deal, first: str) -> list[str]:
    """Everyone who was dealt in, clockwise from that player."""
    start = deal.seats.index(first)
    return deal.seats[start:] + deal.seats[:start]


def speakers(deal: Deal) -> list[str]:
    """This round's speakers and writers in order, among them any who have died in it since."""
    gone = {*deal.left, *(player for player, death in deal.deaths.items() if death.round < len(deal.rounds))}
    return [player for player in from_seat(deal, deal.round.opener) if player not in gone]


def waiting(state: Evening, deal: Deal) -> list[str]:
    """Those yet to speak, draw or write. They speak in this order, and draw and write in any."""
    if deal.phase == "speak":
        return speakers(deal)[deal.round.spoken :]
    if deal.phase == "draw" and not state.on_paper:
        return [player for player in deal.living if player not in deal.drawn]
    if deal.phase == "write" and not state.on_paper:
        done = {*deal.deaths, *deal.round.picks}
        return [player for player in speakers(deal) if player not in done]
    return []


def pile(deal: Deal) -> int:
    """How many notes this round has, or will have."""
    if deal.phase == "write":
        return len(deal.living)
    return len(deal.round.picks) or deal.round.read or len(speakers(deal))


def restless(state: Evening, deal: Deal) -> bool:
    """Whether the Murderer must name someone this round."""
    quiet = [past.outcome in ("quiet", "immune") for past in deal.rounds[-3:-1]]
    return state.setup.rules.restless and quiet == [True, True]


def loaded(state: Evening, deal: Deal) -> bool:
    counted = deal.rounds if state.setup.rules.bullets == "one" else [deal.round]
    return not any(past.shot for past in counted)


def choices(state: Evening, deal: Deal, writer: str | None = None) -> list[str | None]:
    """What a writer may pick, None being Innocent. It is the same whatever slip they drew."""
    targets = [player for player in deal.living if player not in (writer, deal.known_gun)]
    return [*targets] if restless(state, deal) else [*targets, None]
