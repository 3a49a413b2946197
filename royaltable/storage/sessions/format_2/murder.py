"""From format 1 to 2: a deal of Murder lists who was dealt in, who has drawn and who has left."""

from royaltable.storage.sessions.document import Document, each_state


def migrate(document: Document) -> None:
    each_state(document, _migrate_state)


def _migrate_state(state: Document) -> None:
    state.update(scrapped=0, mishap=None)
    if deal := state.get("deal"):
        seats = [player["id"] for player in state["players"]]
        deal.update(
            seats=seats, drawn=seats[: deal.get("drawn", 0)], left={}, unseen=[], resume=None, open_notes={}
        )
        for past in deal["rounds"]:
            past.update(notes_began=0, guesses={}, shooter=deal.get("gun") if past.get("shot") else None)
