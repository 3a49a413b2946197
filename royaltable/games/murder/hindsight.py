"""What undo cannot take back: looks, and the fact that something was seen and then undone."""

from royaltable.core.move_context import MoveContext
from royaltable.games.murder.state import Deal, Evening
from royaltable.messages import msg


def carry_over(left: Evening, reached: Evening, context: MoveContext) -> None:
    reached.corrections = dict(left.corrections)
    was, now = left.deal, reached.deal
    if now:
        # With a list in its old order, anyone who had watched the pointer would learn the pick.
        now.open_notes.clear()
    if was is None:
        return
    if now and now.number == was.number:
        for player, looks in was.looks.items():
            if any(guest.id == player for guest in reached.players):
                now.looks[player] = max(looks, now.looks.get(player, 0))
        corrected = _committed(now) < _committed(was)
    else:
        # Undoing a deal that someone has seen is a way to fish for a better slip.
        corrected = was.phase != "over" and bool(was.looks)
    if corrected:
        reached.corrections[was.number] = reached.corrections.get(was.number, 0) + 1
        context.say(msg("Correction: a move was taken back after it was made known"), story=False)


def _committed(deal: Deal) -> int:
    """Rises with each note written or read, each claim on the gun, and each step of the ending."""
    in_rounds = sum(len(r.picks) + r.read + bool(r.shot) + bool(r.outcome) for r in deal.rounds)
    claims = deal.gun_known + sum(deal.fouls.values())
    return in_rounds + claims + len(deal.deaths) + bool(deal.ending) + (deal.phase == "over")
