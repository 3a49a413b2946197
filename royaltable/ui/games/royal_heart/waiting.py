"""Who is waiting on her: a claim to settle, or a latecomer to seat."""

from royaltable.games.royal_heart.deeds import deed_of
from royaltable.games.royal_heart.moves import seat_of
from royaltable.games.royal_heart.state import Court, Seat
from royaltable.messages import tr
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.speech import announce


def waiting_words(court: Court) -> str:
    if court.claims:
        first, *others = court.claims
        seat = seat_of(court, first.player)
        slots = {"name": seat.name, "deed": deed_of(court, seat, first.kind, first.place).label}
        if others:
            return tr(
                "{name} claims “{deed}” ({n} more waiting). Press G to grant it, X to wave it off.",
                n=len(others),
                **slots,
            )
        return tr("{name} claims “{deed}”. Press G to grant it, X to wave it off.", **slots)
    if late := latecomers(court):
        return tr("{name} has arrived. Press A to welcome him.", name=late[0].name)
    return ""


def latecomers(court: Court) -> list[Seat]:
    return [seat for seat in court.seated if seat.unwelcomed or seat in court.arriving]


def show_waiting(court: Court, hint: Label) -> bool:
    """In a page's hint, where it moves nothing. Whether there is anything to say."""
    words = waiting_words(court)
    if words and words != hint.text():
        hint.set(words, "gold_text")
        announce(words, hint)
    return bool(words)
