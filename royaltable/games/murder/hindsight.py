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
    if reached.scrapped != left.scrapped:
        # Once a deal is scrapped, people say what they had.
        corrected = reached.scrapped < left.scrapped
    elif was is None:
        return
    elif now and now.number == was.number:
        for player in now.seats:
            if looks := was.looks.get(player):
                now.looks[player] = max(looks, now.looks.get(player, 0))
        if now.left == was.left:
            now.unseen = [player for player in now.unseen if player in was.unseen]
        corrected = _committed(now) < _committed(was)
    else:
        # Undoing a deal that someone has seen is a way to fish for a better slip.
        corrected = was.phase != "over" and bool(was.looks)
    if corrected:
        game = was.number if was else left.games + 1
        reached.corrections[game] = reached.corrections.get(game, 0) + 1
        context.say(msg("Correction: a move was taken back after it was made known"), story=False)


def _committed(deal: Deal) -> tuple[int, int]:
    """Rises with each slip drawn or turned up, each note written or read, each claim, and the ending."""
    in_rounds = sum(len(r.picks) + r.read + bool(r.shot) + bool(r.outcome) for r in deal.rounds)
    claims = deal.gun_known + sum(deal.fouls.values())
    ending = len(deal.deaths) + bool(deal.ending) + (deal.phase == "over")
    # A hat of paper opens no slip when it is undone.
    drawn = len(deal.drawn) if deal.looks else 0
    return len(deal.left), drawn + in_rounds + claims + ending
